//! The calls between ticks, what a tick can leave to the game, and open sides.

use springtail::collision::{Body, Contacts, Rect, Side};
use springtail::controller::{Buttons, Events, Input, Manual, Tuning};
use springtail::{Decimal, Number};
use test_kit::{assert_near, for_every_number};

use crate::play::{FLAT, Play, Room, play, script, vector};

for_every_number!(
    hooks_that_do_nothing_change_nothing,
    a_gust_does_not_end_a_jump,
    a_nudge_is_swept_and_not_carried_twice,
    an_ordered_jump_reaches_its_share_and_can_be_cut,
    a_tick_leaves_alone_what_it_is_told_to,
    push_out_takes_the_shortest_way,
    an_open_side_carries_the_floor_on,
);

fn hooks_that_do_nothing_change_nothing<N: Number>() {
    let level =
        "@platform 40 20 16 4 9 -7 0.7\n..H......\n..H......\n..H......\nP.H......\n#########";
    let moves = "12 right, 15 up, 9 right jump, 12 right dash, 8 left, 3 jump, 30 left jump";
    let mut hooked = Play::<N>::new(level, "dash.speed = 100");
    for buttons in script(moves) {
        hooked.tick(buttons);
        let level = hooked.room.level();
        let (player, platforms) = hooked.simulation.player_and_platforms();
        player.add_velocity(vector(0.0, 0.0));
        player.translate(vector(8.0, 3.0)).unwrap();
        player.translate(vector(-8.0, -3.0)).unwrap();
        player.nudge(vector(0.0, 0.0), &level, platforms);
        assert_eq!(
            player.push_out(N::from_int(1), &level, platforms),
            Ok(vector(0.0, 0.0))
        );
    }
    let plain = play::<N>(level, "dash.speed = 100", moves);
    assert_eq!(hooked.simulation.hash(), plain.simulation.hash());
    assert!(plain.saw(Events::GRAB) && plain.saw(Events::DASH));
}

fn a_gust_does_not_end_a_jump<N: Number>() {
    for (tuning, moves) in [(Tuning::ALPINE, "60 jump"), (Tuning::DEFAULT, "3 jump, 40")] {
        let peak = |gust: f64| {
            let mut play = Play::<N>::in_room(Room::new(FLAT), &tuning);
            for buttons in script(moves) {
                play.simulation.player_mut().add_velocity(vector(0.0, gust));
                play.tick(buttons);
            }
            play.peak()
        };
        assert_near!(peak(0.01), peak(0.0), 0.1);
    }
}

fn a_nudge_is_swept_and_not_carried_twice<N: Number>() {
    let mut play = play::<N>("@platform 0 8 24 4 6 6 1 one-way\nP..#\n...#", "", "10");
    let level = play.room.level();
    let (player, platforms) = play.simulation.player_and_platforms();
    assert_eq!(
        player.nudge(vector(2.0, 5.0), &level, platforms).contacts,
        Contacts::FLOOR
    );
    assert_near!(player.position().x.as_f64(), 7.0, 0.01);
    assert_eq!(
        player.nudge(vector(900.0, 0.0), &level, platforms).contacts,
        Contacts::FLOOR | Contacts::RIGHT
    );
    assert_eq!(player.position().x.as_f64(), 21.0);
    assert!(play.tick(Buttons::NONE).events.is_empty());
}

fn an_ordered_jump_reaches_its_share_and_can_be_cut<N: Number>() {
    let jump = |tuning: &Tuning, share: f64, moves: &str| {
        let mut play = Play::<N>::in_room(Room::new("P"), tuning);
        play.simulation
            .player_mut()
            .start_jump(Decimal::new(share))
            .unwrap();
        play.run(moves);
        assert_eq!(play.ticks_with(Events::JUMP), [1]);
        play.peak()
    };
    for (tuning, full) in [
        (Tuning::DEFAULT, 28.0),
        (Tuning::ALPINE, 27.0),
        (Tuning::FLOATY, 28.0),
    ] {
        for share in [0.125, 0.5, 1.0, 2.5] {
            assert_near!(jump(&tuning, share, "90 jump"), full * share, 1.0 / 32.0);
        }
        let mut tap = Play::<N>::in_room(Room::new(FLAT), &tuning);
        tap.run("2 jump, 40");
        assert_eq!(jump(&tuning, 1.0, "2 jump, 40"), tap.peak());
    }
    let mut play = Play::<N>::new("P", "");
    for share in [0.0, -1.0, 4.0, f64::NAN] {
        let refused = play.simulation.player_mut().start_jump(Decimal::new(share));
        assert_eq!(refused.unwrap_err().parameter(), "share");
    }
}

fn a_tick_leaves_alone_what_it_is_told_to<N: Number>() {
    let mut play = Play::<N>::new(FLAT, "jump.buffer = 0");
    let frame = play.hold(1, Input::new(Buttons::JUMP).with_manual(Manual::JUMPING));
    assert!(
        frame.grounded && frame.refusal.is_none() && play.simulation.player().is_jump_waiting()
    );
    play.simulation
        .player_mut()
        .start_jump(Decimal::ONE)
        .unwrap();
    assert!(!play.simulation.player().is_jump_waiting());

    play.throw(30.0, -15.0);
    let frame = play.hold(
        60,
        Input::new(Buttons::LEFT).with_manual(Manual::STEERING | Manual::GRAVITY),
    );
    assert_eq!(
        (frame.x, frame.y, frame.vx, frame.vy),
        (274.0, -7.0, 30.0, -15.0)
    );
}

fn push_out_takes_the_shortest_way<N: Number>() {
    let room = Room::new(".......\n.#.../#\n#######");
    let hair = 1.0 / 256.0;
    let way = |x: f64, y: f64, limit: f64| {
        let mut body = Body::<N>::new(Rect::new(
            N::nearest(x),
            N::nearest(y),
            N::from_int(6),
            N::from_int(8),
        ))
        .unwrap();
        let before = body;
        let way = body.push_out(N::nearest(limit), &room.level(), &[]).ok();
        assert!(way.is_some() || body == before);
        way
    };
    assert_eq!(way(20.0, 8.0 + hair, 1.0), Some(vector(0.0, -hair)));
    assert_eq!(way(15.0, 8.0, 4.0), Some(vector(1.0, 0.0)));
    assert_eq!(way(15.0, 9.0, 4.0), Some(vector(1.0, -1.0)));
    assert_eq!(way(37.0, 8.0, 4.0), Some(vector(0.0, -3.0)));
    assert_eq!(way(-2.0, 0.0, 4.0), Some(vector(2.0, 0.0)));
    assert_eq!(way(15.0, 9.0, 1.4), None);
    // Left and right are equally near, so it goes over the top or not at all.
    assert_eq!(
        [way(9.0, 8.0, 7.5), way(9.0, 8.0, 8.0)],
        [None, Some(vector(0.0, -8.0))]
    );
}

fn an_open_side_carries_the_floor_on<N: Number>() {
    let room = Room::new("...\n###");
    let level = room.level().with_open_side(Side::Left);
    let slide = |dx: f64| {
        let mut body = Body::<N>::new(Rect::from_ints(8, 0, 6, 8)).unwrap();
        let contacts = body.move_by(vector(dx, 1.0), &level, &[]).contacts;
        (body.bounds().x.as_f64(), contacts)
    };
    assert_eq!(slide(-40.0), (-32.0, Contacts::FLOOR));
    assert_eq!(slide(40.0), (18.0, Contacts::FLOOR | Contacts::RIGHT));
}
