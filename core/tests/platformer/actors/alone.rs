//! One actor, with no set.

use springtail::actors::{Actor, Settings};
use springtail::collision::{Contacts, NoTiles, Obstacle, Rect, Side, Tile};
use springtail::{Decimal, Number, Problem, Vec2};
use test_kit::{Random, assert_near, for_every_number};

use super::{actor, area, hall, moving, platform, shift};
use crate::play::{Room, TWO_STEPS};

for_every_number!(
    it_fits_in_64_bytes,
    a_throw_follows_the_parabola_up_to_the_top_fall_speed,
    friction_stops_it_in_the_textbook_distance,
    each_bounce_keeps_its_share_of_the_height_and_they_end,
    a_perfect_bounce_gains_nothing,
    only_a_real_drop_is_a_ledge,
    it_stays_on_a_sinking_lift,
    a_hop_from_a_lift_is_the_same_hop,
    it_feels_each_material,
    it_rests_until_something_changes,
    a_shot_stops_at_a_slope_that_a_walker_climbs,
    a_shot_is_reflected_by_a_slope,
    a_shot_bounces_straight_out_of_a_groove,
    meaningless_settings_are_refused_by_name,
    extreme_values_neither_panic_nor_wrap,
);

const BOUNCY: Settings = Settings::WALKER.with_max_fall(Decimal::from_int(2000));

/// Its height above y = 64 after each tick.
fn heights<N: Number>(actor: &mut Actor<N>, room: &Room, ticks: usize) -> Vec<f64> {
    let mut step = || {
        actor.step(&room.level(), &[]);
        64.0 - area(actor).bottom
    };
    (0..ticks).map(|_| step()).collect()
}

fn peaks(heights: &[f64]) -> Vec<f64> {
    let tops = heights.windows(3).filter(|h| h[0] < h[1] && h[1] >= h[2]);
    tops.map(|h| h[1]).collect()
}

fn it_fits_in_64_bytes<N: Number>() {
    assert!(size_of::<Actor<N>>() <= 64);
}

fn a_throw_follows_the_parabola_up_to_the_top_fall_speed<N: Number>() {
    for settings in [Settings::WALKER, Settings::SHOT.with_gravity(900.into())] {
        let settings = settings.with_max_fall(300.into());
        let mut ball = moving(actor::<N>(settings, [0, 0, 4, 4]), 70.0, -300.0);
        for tick in 1..=60 {
            ball.step(&NoTiles, &[]);
            // It reaches 300 px/s after 2/3 s.
            let (time, curved) = (f64::from(tick) / 60.0, f64::from(tick.min(40)) / 60.0);
            let y = -300.0 * curved + 450.0 * curved * curved + 300.0 * (time - curved);
            assert_near!(area(&ball).left, 70.0 * time, TWO_STEPS);
            assert_near!(area(&ball).top, y, TWO_STEPS);
        }
        assert_eq!(ball.velocity(), Vec2::from_ints(70, 300));
    }
}

fn friction_stops_it_in_the_textbook_distance<N: Number>() {
    for (floor, grip) in [("", 1.0), ("@define # # grip=0.25\n", 0.25)] {
        let room = Room::new(&(floor.to_owned() + &hall(40)));
        let mut puck = actor::<N>(Settings::WALKER.with_friction(120.into()), [0, 60, 4, 4]);
        puck.step(&room.level(), &[]);
        let mut puck = moving(puck, 120.0, 0.0);
        heights(&mut puck, &room, 250);
        assert_near!(area(&puck).left, 120.0 * 120.0 / (240.0 * grip), 0.02);
        assert!(puck.is_resting());
    }
}

fn each_bounce_keeps_its_share_of_the_height_and_they_end<N: Number>() {
    for settings in [BOUNCY, Settings::SHOT.with_gravity(900.into())] {
        let mut ball = actor::<N>(settings.with_bounce(0.5.into()), [4, -196, 4, 4]);
        let peaks = peaks(&heights(&mut ball, &Room::new(&hall(2)), 200));
        for (peak, expected) in peaks.iter().zip([64.0, 16.0, 4.0, 1.0]) {
            assert_near!(*peak, expected, 0.06);
        }
        assert!(peaks.len() >= 4 && ball.is_resting(), "{peaks:?}");
    }
}

fn a_perfect_bounce_gains_nothing<N: Number>() {
    let mut ball = actor::<N>(BOUNCY.with_bounce(Decimal::ONE), [4, 23, 4, 4]);
    let peaks = peaks(&heights(&mut ball, &Room::new(&hall(2)), 3000));
    assert!(peaks.len() > 80);
    assert!(
        peaks.iter().all(|peak| (36.0..=37.01).contains(peak)),
        "{peaks:?}"
    );
}

fn only_a_real_drop_is_a_ledge<N: Number>() {
    // The first x at which a walker's front finds a ledge, as it sets out from the left.
    let turn = |width, rows: &str| {
        let room = Room::new(rows);
        let walker = actor::<N>(Settings::WALKER, [0, 4, width, 4]);
        let mut walker = moving(walker, 30.0, 0.0);
        (0..400).find_map(|_| {
            walker.step(&room.level(), &[]);
            let is_at_ledge = walker.is_at_ledge(Side::Right, &room.level(), &[]);
            is_at_ledge.then(|| area(&walker).right)
        })
    };
    assert_eq!(turn(6, "......\n###...\n###..."), Some(24.5));
    assert_eq!(turn(8, "......\n###...\n######"), Some(24.5));
    assert_eq!(turn(6, "......\n#=H...\n..H..."), Some(24.5));
    assert_eq!(turn(6, "../\\.(]..\n######\\./\n#########"), None);
    assert_eq!(turn(6, "......\n##\\...\n###..."), Some(24.0));
    assert_eq!(turn(12, ".......\n###.###\n#######"), None);
}

fn it_stays_on_a_sinking_lift<N: Number>() {
    let mut lift = [platform::<N>([0, 10, 200, 4])];
    let mut walker = moving(actor(Settings::WALKER, [0, 6, 4, 4]), 30.0, 0.0);
    for _ in 0..60 {
        shift(&mut lift[0], 0.5, 7.0);
        assert_eq!(walker.step(&NoTiles, &lift).contacts, Contacts::FLOOR);
    }
    assert_eq!(walker.bounds(), Rect::from_ints(60, 426, 4, 4));
}

fn a_hop_from_a_lift_is_the_same_hop<N: Number>() {
    let hop = |pace: f64| {
        let mut lift = [platform::<N>([0, 10, 20, 4])];
        let mut frog = actor(Settings::WALKER.with_max_fall(900.into()), [0, 6, 4, 4]);
        let mut heights = Vec::new();
        for tick in 0..30 {
            if tick == 2 {
                frog = moving(frog, 0.0, -150.0);
            }
            shift(&mut lift[0], 0.0, pace);
            frog.step(&NoTiles, &lift);
            heights.push(lift[0].bounds().y.as_f64() - area(&frog).bottom);
        }
        heights
    };
    assert_eq!(peaks(&hop(0.0)), [12.5]);
    assert_eq!([hop(-1.5), hop(-4.0)], [hop(0.0), hop(0.0)]);
}

fn it_feels_each_material<N: Number>() {
    let after = |define: &str, top: i32, ticks| {
        let room = Room::new(&format!("@define {define}\n{}", hall(20)));
        let mut walker = actor::<N>(Settings::WALKER, [40, top, 4, 4]);
        let heights = heights(&mut walker, &room, ticks);
        (walker, heights)
    };
    // It lands on the first tick, and is carried on the other 60.
    let (rider, _) = after("# # conveyor=30", 60, 61);
    assert_eq!((area(&rider).left, rider.velocity().x), (70.0, N::ZERO));
    assert_eq!(area(&after(". . wind.x=-15", 60, 60).0).left, 25.0);
    assert_near!(
        peaks(&after("# # bounce=48", 50, 50).1)[0],
        48.0,
        1.0 / 64.0
    );
    let (light, _) = after(". . gravity=0.2", 2, 30);
    assert_near!(area(&light).top, 2.0 + 0.5 * 180.0 * 0.25, 0.01);
    assert_near!(after(". . max_fall=40", 2, 30).0.velocity().y, 40.0, 0.01);
}

fn it_rests_until_something_changes<N: Number>() {
    let mut room = Room::new(&hall(3));
    let mut coin = actor::<N>(Settings::WALKER, [10, 40, 4, 4]);
    heights(&mut coin, &room, 30);
    assert!(coin.is_resting());

    let (mut pushed, mut plough) = (coin, [platform([0, 56, 8, 8])]);
    shift(&mut plough[0], 5.0, 0.0);
    pushed.step(&room.level(), &plough);
    assert_eq!(area(&pushed).left, 13.0);

    room.tiles[8 * 3 + 1] = Tile::Empty;
    heights(&mut coin, &room, 30);
    assert!(coin.outcome().fell);
}

const RAMP: &str = "
    ........
    ........
    ....../#
    ########";

fn a_shot_stops_at_a_slope_that_a_walker_climbs<N: Number>() {
    let room = Room::new(RAMP);
    for speed in [100.0, 9000.0] {
        let mut shot = moving(actor::<N>(Settings::SHOT, [0, 18, 2, 2]), speed, 0.0);
        let hit = (0..60).find_map(|_| {
            shot.step(&room.level(), &[]);
            shot.hit(&room.level(), &[])
        });
        let (column, row, tile) = (6, 2, Tile::SlopeUp);
        assert_eq!(hit.unwrap().obstacle, Obstacle::Tile { column, row, tile });
        heights(&mut shot, &room, 5);
        assert_eq!(shot.bounds(), Rect::from_ints(50, 18, 2, 2));
        assert!(shot.is_resting());
    }
    let mut walker = moving(actor::<N>(Settings::WALKER, [0, 22, 2, 2]), 100.0, 0.0);
    heights(&mut walker, &room, 60);
    assert_eq!(walker.bounds(), Rect::from_ints(62, 14, 2, 2));
}

fn a_shot_is_reflected_by_a_slope<N: Number>() {
    // By v − (1 + bounce)·(v·n)·n, for normals along (−1, −1) and (−1, −2).
    let cases = [
        ("/", 1.0, (0.0, -100.0)),
        ("/", 0.5, (25.0, -75.0)),
        ("(", 1.0, (60.0, -80.0)),
    ];
    for (slope, bounce, (vx, vy)) in cases {
        let room = Room::new(&RAMP.replace('/', slope));
        let shot = actor::<N>(Settings::SHOT.with_bounce(bounce.into()), [0, 20, 2, 2]);
        let mut shot = moving(shot, 100.0, 0.0);
        while shot.step(&room.level(), &[]).contacts.is_empty() {}
        assert_near!(shot.velocity().x, vx, 0.01);
        assert_near!(shot.velocity().y, vy, 0.01);
    }
}

fn a_shot_bounces_straight_out_of_a_groove<N: Number>() {
    let room = Room::new("..\n\\/\n##");
    let shot = actor::<N>(Settings::SHOT.with_bounce(Decimal::ONE), [6, 0, 4, 4]);
    let mut shot = moving(shot, 0.0, 100.0);
    while shot.step(&room.level(), &[]).contacts.is_empty() {}
    assert_eq!(shot.velocity(), Vec2::from_ints(0, -100));
}

fn meaningless_settings_are_refused_by_name<N: Number>() {
    let base = Settings::WALKER;
    let cases = [
        (base.with_tick_rate(0), "tick_rate", Problem::OutOfRange),
        (base.with_gravity((-1).into()), "gravity", Problem::Negative),
        (
            base.with_max_fall(f64::NAN.into()),
            "max_fall",
            Problem::NotFinite,
        ),
        (
            base.with_friction(1e9.into()),
            "friction",
            Problem::TooLarge,
        ),
        (base.with_bounce(1.5.into()), "bounce", Problem::OutOfRange),
        (
            base.with_push_speed((-1).into()),
            "push_speed",
            Problem::Negative,
        ),
    ];
    for (settings, name, problem) in cases {
        let error = Actor::<N>::new(&settings, Rect::from_ints(0, 0, 4, 4)).unwrap_err();
        assert_eq!((error.parameter(), error.problem()), (name, problem));
    }
}

/// Overflow checks are on in tests, so a wrap would panic.
fn extreme_values_neither_panic_nor_wrap<N: Number>() {
    let mut random = Random(14);
    let mut meetings = 0;
    for _ in 0..300 {
        let (mut actors, mut lift) = (springtail::actors::Actors::<N, 6>::new(), Vec::new());
        let rect = |random: &mut Random| {
            let [width, height] = [(); 2].map(|()| N::nearest(random.pick(&[0.004, 8.0, 900.0])));
            Rect::new(random.hostile(), random.hostile(), width, height)
        };
        while actors.iter().count() < 6 {
            let mut any = || Decimal::new(random.pick(&[0.0, 1e-6, 900.0, 8e6]));
            let (gravity, max_fall, friction, push_speed) = (any(), any(), any(), any());
            let settings = (random.pick(&[Settings::WALKER, Settings::SOLID, Settings::SHOT]))
                .with_tick_rate(random.pick(&[1, 60, 1000]))
                .with_bounce(random.pick(&[0, 1]).into())
                .with_gravity(gravity)
                .with_max_fall(max_fall)
                .with_friction(friction)
                .with_push_speed(push_speed);
            if let Ok(mut actor) = Actor::new(&settings, rect(&mut random)) {
                actor.set_velocity(Vec2::new(random.hostile(), random.hostile()));
                actors.add(actor).unwrap();
            }
            if lift.is_empty() {
                lift.extend(springtail::collision::Platform::solid(rect(&mut random)));
            }
        }
        for _ in 0..10 {
            for lift in &mut lift {
                lift.move_to(Vec2::new(random.hostile(), random.hostile()));
            }
            actors.step(&NoTiles, &lift).unwrap();
            actors.meet(|_, _| meetings += 1);
        }
    }
    assert!(meetings > 50, "{meetings}");
}
