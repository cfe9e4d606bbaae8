//! Collision without the controller.

use springtail::collision::{Body, Contacts, NoTiles, Platform, Rect, Tile};
use springtail::{Number, Problem, Vec2};
use test_kit::for_every_number;

use crate::play::{Room, vector};

for_every_number!(
    moving_away_from_a_touching_corner_is_no_contact,
    it_rests_on_the_higher_of_two_boxes,
    a_second_solid_does_not_throw_it_out_of_the_far_side,
    boxes_side_by_side_have_no_seam,
    the_largest_move_does_not_tunnel_or_wrap,
    the_cost_grows_with_tiles_and_not_with_pixels,
    it_follows_slopes_and_reports_tiles,
    a_platform_moved_by_hand_carries_and_crushes,
    meaningless_boxes_are_refused_by_name,
);

fn body<N: Number>(x: i32, y: i32, width: i32, height: i32) -> Body<N> {
    Body::new(Rect::from_ints(x, y, width, height)).unwrap()
}

fn solid<N: Number>(x: i32, y: i32, width: i32, height: i32) -> Platform<N> {
    Platform::solid(Rect::from_ints(x, y, width, height)).unwrap()
}

fn moving_away_from_a_touching_corner_is_no_contact<N: Number>() {
    let mut body = body::<N>(0, 32, 16, 16);
    let outcome = body.move_by(Vec2::from_ints(-2, -3), &NoTiles, &[solid(16, 0, 32, 32)]);
    assert!(outcome.contacts.is_empty() && !outcome.crushed && !outcome.fell);
    assert_eq!(body.bounds(), Rect::from_ints(-2, 29, 16, 16));
}

fn it_rests_on_the_higher_of_two_boxes<N: Number>() {
    let (low, high) = (solid::<N>(-50, 104, 60, 40), solid(10, 100, 60, 40));
    for boxes in [[low, high], [high, low]] {
        let mut body = body(0, 75, 20, 20);
        let outcome = body.move_by(Vec2::from_ints(0, 900 / 60), &NoTiles, &boxes);
        assert_eq!(
            (body.bounds(), outcome.contacts),
            (Rect::from_ints(0, 80, 20, 20), Contacts::FLOOR)
        );
    }
}

fn a_second_solid_does_not_throw_it_out_of_the_far_side<N: Number>() {
    let (near, far) = (solid::<N>(20, 0, 10, 10), solid(24, -5, 10, 20));
    for boxes in [[near, far], [far, near]] {
        let mut body = body(0, 0, 10, 10);
        let outcome = body.move_by(Vec2::from_ints(22, 0), &NoTiles, &boxes);
        assert_eq!(
            (body.bounds(), outcome.contacts),
            (Rect::from_ints(10, 0, 10, 10), Contacts::RIGHT)
        );
    }
}

fn boxes_side_by_side_have_no_seam<N: Number>() {
    let rect = |x, y, width, height| {
        Rect::new(
            N::nearest(x),
            N::nearest(y),
            N::nearest(width),
            N::nearest(height),
        )
    };
    let plank = |index| Platform::solid(rect(f64::from(index) * 3.3, 10.1, 3.3, 0.7)).unwrap();
    let floor: Vec<_> = (0..30).map(plank).collect();
    let mut body = Body::new(rect(0.0, 0.0, 2.9, 4.3)).unwrap();
    body.move_by(vector(0.0, 20.0), &NoTiles, &floor);
    for _ in 0..100 {
        assert_eq!(
            body.move_by(vector(0.9, 0.3), &NoTiles, &floor).contacts,
            Contacts::FLOOR
        );
    }
}

fn the_largest_move_does_not_tunnel_or_wrap<N: Number>() {
    let (far, back) = (Vec2::new(N::MAX, N::MAX), -Vec2::new(N::MAX, N::MAX));
    let walls = [
        solid::<N>(20_000, -5, 1, 20),
        solid(19_000, 25_000, 2000, 1),
    ];
    let mut stopped = body(0, 0, 4, 4);
    assert_eq!(
        stopped.move_by(far, &NoTiles, &walls).contacts,
        Contacts::RIGHT | Contacts::FLOOR
    );
    assert_eq!(stopped.bounds(), Rect::from_ints(19_996, 24_996, 4, 4));

    let mut free = body::<N>(0, 0, 4, 4);
    for (motion, sign) in [(far, 1.0), (back, -1.0)] {
        for _ in 0..3 {
            free.move_by(motion, &NoTiles, &[]);
        }
        assert!(
            free.bounds().x.as_f64() * sign > 30_000.0
                && free.bounds().y.as_f64() * sign > 30_000.0
        );
    }
}

fn the_cost_grows_with_tiles_and_not_with_pixels<N: Number>() {
    struct Counting(u16, std::cell::Cell<u32>);
    impl springtail::collision::TileMap for Counting {
        fn tile_size(&self) -> u16 {
            self.0
        }
        fn columns(&self) -> u32 {
            100
        }
        fn rows(&self) -> u32 {
            100
        }
        fn tile(&self, column: u32, row: u32) -> Tile {
            assert!(column < 100 && row < 100);
            self.1.set(self.1.get() + 1);
            Tile::Empty
        }
    }
    let reads = |size: i32, tiles: i32| {
        let map = Counting(size as u16, 0.into());
        body::<N>(0, 0, size, size).move_by(Vec2::from_ints(tiles * size, tiles * size), &map, &[]);
        map.1.get()
    };
    assert_eq!(reads(2, 20), reads(250, 20));
    assert!(reads(8, 80) <= 4 * reads(8, 20));
}

fn it_follows_slopes_and_reports_tiles<N: Number>() {
    let room = Room::new("...o...\n../#\\.^\n#######");
    let mut body = body::<N>(0, 12, 4, 4);
    let outcome = body.move_by(Vec2::from_ints(42, 0), &room.level(), &[]);
    assert_eq!(
        (body.bounds(), outcome.contacts),
        (Rect::from_ints(42, 12, 4, 4), Contacts::FLOOR)
    );
    assert!(outcome.touched(Tile::Coin) && !outcome.touched(Tile::Hazard));
}

fn a_platform_moved_by_hand_carries_and_crushes<N: Number>() {
    let mut boxes = [solid::<N>(0, 20, 10, 2), solid(-100, 0, 200, 2)];
    let mut body = body(3, 16, 4, 4);
    boxes[0].move_to(Vec2::from_ints(50, 6));
    assert_eq!(boxes[0].motion(), Vec2::from_ints(50, -14));
    assert!(!body.move_by(Vec2::ZERO, &NoTiles, &boxes).crushed);
    assert_eq!(body.bounds(), Rect::from_ints(53, 2, 4, 4));
    boxes[0].move_to(Vec2::from_ints(50, 5));
    assert!(body.move_by(Vec2::ZERO, &NoTiles, &boxes).crushed);
}

fn meaningless_boxes_are_refused_by_name<N: Number>() {
    let refusal = |rect| Body::<N>::new(rect).map_err(|error| (error.parameter(), error.problem()));
    assert_eq!(
        refusal(Rect::from_ints(0, 0, 0, 1)),
        Err(("width", Problem::NotPositive))
    );
    assert_eq!(
        refusal(Rect::from_ints(0, 0, 1, -1)),
        Err(("height", Problem::NotPositive))
    );
    assert_eq!(
        refusal(Rect::from_ints(0, i32::MIN, 1, 1)),
        Err(("y", Problem::TooLarge))
    );
}

#[test]
fn nan_is_refused_as_a_place_and_ignored_as_a_move() {
    let error = Platform::one_way(Rect::new(f32::NAN, 0.0, 1.0, 1.0)).unwrap_err();
    assert_eq!(error.to_string(), "x must be a finite number");
    let mut body = body::<f32>(1, 2, 3, 4);
    body.move_by(Vec2::new(f32::NAN, 1.0), &NoTiles, &[]);
    assert_eq!(body.bounds(), Rect::from_ints(1, 3, 3, 4));
}
