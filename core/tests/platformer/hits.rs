//! What a tick or a move says stopped it.

use springtail::Number;
use springtail::collision::{Body, Contacts, Hit, Obstacle, Rect, Side, Tile};
use springtail::controller::{Buttons, Events, Input};
use test_kit::{assert_near, for_every_number};

use crate::play::{Play, Room, vector};

for_every_number!(
    a_head_hits_the_most_overlapped_block_first,
    a_corner_that_is_slid_round_is_no_hit,
    a_landing_gives_the_speed_the_normal_and_the_material,
    a_body_reports_platforms_and_the_boundary,
    a_wall_is_found_within_a_distance,
);

fn tile(column: u32, row: u32, tile: Tile) -> Obstacle {
    Obstacle::Tile { column, row, tile }
}

/// Holds buttons until something stops the player.
fn first_hits<N: Number>(play: &mut Play<N>, buttons: Buttons) -> Vec<Hit<N>> {
    let mut ticks = (0..200).map(|_| play.tick_with(Input::new(buttons)));
    ticks.find(|hits| !hits.is_empty()).unwrap()
}

fn a_head_hits_the_most_overlapped_block_first<N: Number>() {
    for (x, columns) in [(15.0, [1, 2]), (17.0, [2, 1])] {
        let mut play = Play::<N>::new("####\n....\n.P..\n####", "");
        play.place(x, 24.0);
        play.tick(Buttons::NONE);
        let hits = first_hits(&mut play, Buttons::JUMP);
        let obstacles = Vec::from_iter(hits.iter().map(|hit| hit.obstacle));
        assert_eq!(
            obstacles,
            columns.map(|column| tile(column, 0, Tile::Solid))
        );
        assert_eq!(
            (hits[0].side, hits[0].normal),
            (Contacts::CEILING, vector(0.0, 1.0))
        );
        // It is the fourth tick of a rise that slows from 160 px/s to 0 in 21.
        assert_near!(hits[0].speed.as_f64(), 160.0 * 17.0 / 21.0, 0.1);
    }
}

fn a_corner_that_is_slid_round_is_no_hit<N: Number>() {
    let mut play = Play::<N>::new("#...\n....\n.P..\n####", "");
    play.place(10.0, 24.0);
    play.tick(Buttons::NONE);
    assert_eq!(
        first_hits(&mut play, Buttons::JUMP)[0].side,
        Contacts::FLOOR
    );
    assert!(play.saw(Events::CORNER));
}

fn a_landing_gives_the_speed_the_normal_and_the_material<N: Number>() {
    for (symbol, gradient) in [('#', 0.0), ('/', 1.0), (']', -0.5)] {
        let mut play = Play::<N>::new(&format!("@define x {symbol} id=7\nP\nx\n#"), "");
        play.place(4.0, -100.0);
        let [hit] = first_hits(&mut play, Buttons::NONE)[..] else {
            panic!()
        };
        assert_eq!((hit.speed.as_f64(), hit.material.id()), (240.0, 7));
        assert_eq!(hit.obstacle, tile(0, 1, Tile::from_symbol(symbol).unwrap()));
        let length = f64::hypot(1.0, gradient);
        assert_near!(hit.normal.x.as_f64(), -gradient / length, 1.0 / 512.0);
        assert_near!(hit.normal.y.as_f64(), -1.0 / length, 1.0 / 512.0);
        assert!(play.tick_with(Input::default()).is_empty());
    }
}

fn a_body_reports_platforms_and_the_boundary<N: Number>() {
    let play = Play::<N>::new(
        "@platform 0 0 1 1 0 0 1\n@platform 0 30 40 4 0 0 1\n.P..\n....\n....",
        "",
    );
    let mut body = Body::<N>::new(Rect::from_ints(8, 4, 6, 18)).unwrap();
    let mut hits = Vec::new();
    body.move_with(
        vector(50.0, 20.0),
        &play.room.level(),
        play.simulation.platforms(),
        |hit| {
            hits.push((hit.side, hit.obstacle, hit.speed.as_f64()));
        },
    );
    assert_eq!(
        hits,
        [
            (Contacts::RIGHT, Obstacle::Boundary, 50.0),
            (Contacts::FLOOR, Obstacle::Platform(1), 20.0)
        ]
    );
}

fn a_wall_is_found_within_a_distance<N: Number>() {
    let room = Room::new("....\n#../\n####");
    let body = Body::<N>::new(Rect::from_ints(11, 8, 6, 8)).unwrap();
    let wall = |side, distance| {
        body.wall(side, N::nearest(distance), &room.level(), &[])
            .map(|hit| hit.obstacle)
    };
    assert_eq!(
        [wall(Side::Left, 2.99), wall(Side::Left, 3.0)],
        [None, Some(tile(0, 1, Tile::Solid))]
    );
    assert_eq!(wall(Side::Right, 10.0), None);
}
