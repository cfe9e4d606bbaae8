//! A world's flight, impacts, waking and contents.

use springtail::bodies::{Ball, Contact, Rules, Settings, Walls, World};
use springtail::hash::hash_of;
use springtail::{Decimal, Number, Problem, Time, Vec2};
use test_kit::{DT, Point, Random, assert_near, for_every_number};

use crate::ball_figures::{ball, usual_walls};
use crate::plane::vector;
use crate::world_piles::{Jar, jar, settle, stack};

for_every_number!(
    a_ball_in_flight_follows_its_parabola,
    weak_gravity_puts_nothing_to_sleep_in_the_air,
    a_supported_ball_sleeps_after_the_sleep_time,
    with_no_gravity_a_slow_ball_stops_anywhere,
    a_wall_impact_rebounds_and_is_reported_once,
    an_impact_matches_the_model_at_any_speed,
    a_near_miss_leaves_a_sleeper_untouched,
    a_hit_wakes_the_whole_stack,
    losing_its_support_wakes_a_sleeper,
    only_real_changes_wake,
    a_full_world_refuses_and_removal_keeps_the_order,
    a_restored_world_has_the_same_future,
    a_step_of_zero_changes_nothing,
);

fn contacts<N: Number>(world: &mut Jar<N>, steps: u32) -> Vec<Contact<N>> {
    let mut contacts = Vec::new();
    (0..steps).for_each(|_| world.step(|contact| contacts.push(contact)));
    contacts
}

/// Open on every side, with no gravity or damping.
fn table<N: Number>(restitution: f64) -> Jar<N> {
    let settings = Settings::DEFAULT
        .with_velocity_kept(Decimal::ONE)
        .with_restitution(Decimal::new(restitution));
    let corner = Vec2::new(N::MAX, N::MAX);
    World::new(
        &settings,
        Walls::new(-corner, corner).unwrap(),
        Vec2::ZERO,
        DT,
    )
    .unwrap()
}

fn sleeping_stack<N: Number>() -> Jar<N> {
    let mut world = jar(250.0, &stack(&[9.0, 4.0, 9.0], 0.0, 0.0));
    settle(&mut world, 60);
    world
}

fn a_ball_in_flight_follows_its_parabola<N: Number>() {
    let mut world = table::<N>(0.1);
    world.set_gravity(vector(0.0, 250.0));
    world
        .add(ball(10.0, 50.0, 4.0).with_velocity(vector(33.25, -120.0)))
        .unwrap();
    for tick in 1..=60 {
        assert_eq!(contacts(&mut world, 1), []);
        let time = f64::from(tick) / 60.0;
        let place = Point(10.0 + 33.25 * time, 50.0 + (125.0 * time - 120.0) * time);
        assert_near!(world.balls()[0].position(), place, 0.004);
    }

    // Its velocity is damped as the single rules damp it.
    let mut alone = ball::<N>(10.0, 50.0, 4.0).with_velocity(vector(33.3, -120.0));
    let mut world = jar(250.0, &[alone]);
    let rules = Rules::new(&Settings::DEFAULT, DT).unwrap();
    for _ in 0..60 {
        rules.integrate(&mut alone, world.gravity());
        rules.settle(&mut alone);
        assert_eq!(contacts(&mut world, 1), []);
        assert_eq!(world.balls()[0].velocity(), alone.velocity());
    }
}

fn weak_gravity_puts_nothing_to_sleep_in_the_air<N: Number>() {
    // Two touch each other and one touches a side wall, but none is borne.
    let balls = [
        ball(50.0, 10.0, 4.0),
        ball(50.0, 18.0, 4.0),
        ball(4.0, 10.0, 4.0),
    ];
    let mut world = jar::<N>(9.8, &balls);
    assert!(settle(&mut world, 600) > 240);

    let (mut alone, rules) = (balls[0], Rules::new(&Settings::DEFAULT, DT).unwrap());
    for _ in 0..30 {
        rules.integrate(&mut alone, world.gravity());
        rules.settle(&mut alone);
    }
    assert_eq!(alone.velocity(), Vec2::ZERO, "as the single rules do");
}

fn a_supported_ball_sleeps_after_the_sleep_time<N: Number>() {
    let mut world = jar::<N>(
        250.0,
        &[ball(50.0, 96.0, 4.0).with_velocity(vector(6.0, 0.0))],
    );
    contacts(&mut world, 30);
    let rested = world.balls()[0];
    assert_eq!(
        (rested.resting_time(), rested.is_asleep()),
        (Time::millis(500), false)
    );
    assert_eq!(settle(&mut world, 1), 1);
    assert_eq!(world.balls()[0].position(), rested.position());

    let hasty = Settings::DEFAULT.with_sleep_time(Time::ZERO);
    let mut world = Jar::new(&hasty, usual_walls(), world.gravity(), DT).unwrap();
    world.add(rested.with_velocity(vector(20.0, 0.0))).unwrap();
    contacts(&mut world, 10);
    assert!(!world.is_asleep(), "it is not quiet");
}

fn with_no_gravity_a_slow_ball_stops_anywhere<N: Number>() {
    let mut world = table::<N>(0.1);
    world
        .add(ball(0.0, 0.0, 4.0).with_velocity(vector(6.0, 0.0)))
        .unwrap();
    contacts(&mut world, 40);
    assert!(world.is_asleep());
    assert_near!(world.balls()[0].position(), Point(3.0, 0.0), 0.01);
}

fn a_wall_impact_rebounds_and_is_reported_once<N: Number>() {
    for (speed, back) in [(7.5, 0.375), (100.0, 10.0), (30_000.0, 3000.0)] {
        for way in [
            Point(1.0, 0.0),
            Point(-1.0, 0.0),
            Point(0.0, 1.0),
            Point(0.0, -1.0),
        ] {
            let mut world = table::<N>(0.1);
            world.set_walls(Walls::new(vector(-99.0, -99.0), vector(99.0, 99.0)).unwrap());
            let ball = Ball::new((way * 94.8).nearest(), N::from_int(4)).unwrap();
            world
                .add(ball.with_velocity((way * speed).nearest()))
                .unwrap();
            let [contact] = contacts(&mut world, 3)[..] else {
                panic!("not one contact at {speed}");
            };
            assert_eq!((contact.ball, contact.other), (0, None));
            assert_eq!(
                (contact.normal, contact.speed),
                (-way.nearest(), N::nearest(speed))
            );
            assert_near!(world.balls()[0].velocity(), way * -back, 0.004);
        }
    }
}

/// A ball of radius 4 flies along x and strikes a still one, `aside` off its line.
fn an_impact_matches_the_model_at_any_speed<N: Number>() {
    let mut random = Random(81);
    for _ in 0..300 {
        let (speed, radius) = (random.scale(20.0, 20_000.0), random.between(2.0, 12.0));
        let radius = N::nearest(radius).as_f64();
        let (restitution, sine) = (random.between(0.0, 1.0), random.between(-0.8, 0.8));
        let normal = Point((1.0 - sine * sine).sqrt(), sine);
        let target = normal * (4.0 + radius) + Point(random.between(1.0, 9.0), 0.0);
        let mut world = table::<N>(restitution);
        world.add(ball(target.0, target.1, radius)).unwrap();
        world
            .add(ball(0.0, 0.0, 4.0).with_velocity(vector(speed, 0.0)))
            .unwrap();
        let contact = (0..40).find_map(|_| contacts(&mut world, 1).pop()).unwrap();

        // A slow ball takes the line of centres from up to a step earlier.
        let travel = speed / 60.0 / (4.0 + radius);
        let error = 0.004 + if travel < 0.3 { travel } else { 0.0 };
        let closing = speed * normal.0;
        assert_eq!((contact.ball, contact.other), (0, Some(1)));
        assert_near!(contact.normal, normal, error);
        assert_near!(contact.speed, closing, speed * error);
        let parting = closing * (1.0 + restitution * (closing / 15.0).min(1.0));
        let share = 16.0 / (16.0 + radius * radius);
        let [struck, striker] = [0, 1].map(|index| world.balls()[index].velocity());
        assert_near!(struck, normal * (parting * share), 3.0 * speed * error);
        let momentum = Point::of(struck) * (1.0 - share) + Point::of(striker) * share;
        assert!((momentum - Point(speed * share, 0.0)).length() < 0.01 + speed * 2e-4);
    }
}

fn a_near_miss_leaves_a_sleeper_untouched<N: Number>() {
    for speed in [200.0, 1000.0, 9000.0] {
        let mut world = table::<N>(0.1);
        world.add(ball(30.0, 8.25, 4.0)).unwrap();
        contacts(&mut world, 40);
        let sleeper = world.balls()[0];
        world
            .add(ball(0.0, 0.0, 4.0).with_velocity(vector(speed, 0.0)))
            .unwrap();
        assert_eq!(contacts(&mut world, 20), []);
        assert!(sleeper.is_asleep() && world.balls()[0] == sleeper);
        assert_eq!(world.balls()[1].velocity(), vector(speed, 0.0));
    }
}

fn a_hit_wakes_the_whole_stack<N: Number>() {
    let mut world = sleeping_stack::<N>();
    world.add(ball(90.0, 96.0, 4.0)).unwrap();
    settle(&mut world, 60);
    let before = world.balls().to_vec();
    world
        .add(ball(25.0, 91.0, 9.0).with_velocity(vector(90.0, 0.0)))
        .unwrap();
    while contacts(&mut world, 1)
        .iter()
        .all(|contact| contact.other.is_none())
    {
        assert_eq!(world.balls()[..3], before[..3]);
    }
    assert!(world.balls()[..3].iter().all(|ball| !ball.is_asleep()));
    assert!(world.balls()[0].velocity().x > N::from_int(20));
    assert_eq!(world.balls()[3], before[3]);
    settle(&mut world, 600);
}

fn losing_its_support_wakes_a_sleeper<N: Number>() {
    let changes: [fn(&mut Jar<N>); 4] = [
        |world| assert!(world.remove(0).is_some()),
        |world| {
            world
                .update(0, |ball| ball.set_position(vector(20.0, 91.0)))
                .unwrap()
        },
        |world| {
            world
                .update(0, |ball| ball.set_radius(N::from_int(2)))
                .unwrap()
                .unwrap()
        },
        |world| world.set_walls(Walls::new(Vec2::ZERO, vector(100.0, 130.0)).unwrap()),
    ];
    for change in changes {
        let mut world = sleeping_stack::<N>();
        let top = |world: &Jar<N>| world.balls().last().unwrap().position().y.as_f64();
        let before = top(&world);
        change(&mut world);
        settle(&mut world, 300);
        assert!(top(&world) > before + 13.0);
    }
}

fn only_real_changes_wake<N: Number>() {
    let mut world = sleeping_stack::<N>();
    world.set_gravity(world.gravity());
    world.set_walls(world.walls());
    world.update(1, |ball| ball.set_kind(7));
    world.update(1, |ball| ball.set_velocity(Vec2::ZERO));
    assert!(world.is_asleep() && world.balls()[1].kind() == 7);
    world.set_gravity(-world.gravity());
    settle(&mut world, 300);
    assert_eq!(world.balls()[2].position(), vector(50.0, 9.0));
}

fn a_full_world_refuses_and_removal_keeps_the_order<N: Number>() {
    let mut world = World::<N, 3>::new(&Settings::DEFAULT, usual_walls(), Vec2::ZERO, DT).unwrap();
    let tagged = |kind| ball(50.0, 50.0, 4.0).with_kind(kind);
    let kinds = |world: &World<N, 3>| world.balls().iter().map(Ball::kind).collect::<Vec<_>>();
    assert_eq!(
        [0, 1, 2].map(|kind| world.add(tagged(kind))),
        [Ok(0), Ok(1), Ok(2)]
    );
    assert_eq!(world.add(tagged(3)).unwrap_err().problem(), Problem::Full);
    assert_eq!(
        world.restore(&[tagged(9); 4]).unwrap_err().problem(),
        Problem::Full
    );
    assert_eq!(
        (world.remove(3), world.remove(9), world.update(3, |_| ())),
        (None, None, None)
    );
    assert_eq!(kinds(&world), [0, 1, 2]);
    assert_eq!(world.remove(0), Some(tagged(0)));
    assert_eq!(kinds(&world), [1, 2]);
    world.clear();
    assert!(world.balls().is_empty() && world.is_asleep());
}

fn a_restored_world_has_the_same_future<N: Number>() {
    let mut world = sleeping_stack::<N>();
    world.add(ball(53.0, 10.0, 6.0)).unwrap();
    for _ in 0..300 {
        let mut restored = jar(250.0, &[]);
        restored.restore(world.balls()).unwrap();
        let (before, was_asleep) = (hash_of(&world), world.is_asleep());
        assert_eq!(contacts(&mut restored, 1), contacts(&mut world, 1));
        assert_eq!(hash_of(&restored), hash_of(&world));
        assert_eq!(hash_of(&world) == before, was_asleep);
    }
}

fn a_step_of_zero_changes_nothing<N: Number>() {
    let gravity = vector(0.0, 250.0);
    let mut world = Jar::<N>::new(&Settings::DEFAULT, usual_walls(), gravity, Time::ZERO).unwrap();
    let balls = [
        ball(-5.0, 50.0, 4.0).with_velocity(gravity),
        ball(-4.0, 50.0, 4.0),
    ];
    world.restore(&balls).unwrap();
    assert_eq!(contacts(&mut world, 1), []);
    assert_eq!(world.balls(), balls);
}

#[cfg(feature = "serde")]
#[test]
fn a_stored_world_has_the_same_future_and_is_checked() {
    type Small = World<f32, 4>;
    let settings = Settings::DEFAULT.with_restitution(Decimal::new(0.6));
    let mut world = Small::new(&settings, usual_walls(), vector(0.0, 250.0), DT).unwrap();
    world.restore(sleeping_stack().balls()).unwrap();
    world.add(ball(53.0, 10.0, 6.0)).unwrap();
    world.step(|_| ());
    let stored = serde_json::to_value(&world).unwrap();
    let mut restored: Small = serde_json::from_value(stored.clone()).unwrap();
    for _ in 0..200 {
        assert_eq!(hash_of(&restored), hash_of(&world));
        restored.step(|_| ());
        world.step(|_| ());
    }

    let error = serde_json::from_value::<World<f32, 3>>(stored.clone()).unwrap_err();
    assert_eq!(
        error.to_string(),
        "balls does not fit: the container is full"
    );
    for (field, value, message) in [
        ("/dt", (-1).into(), "dt must not be negative"),
        (
            "/walls/max/0",
            0.into(),
            "max contradicts another parameter",
        ),
        (
            "/gravity/1",
            f32::NAN.to_bits().into(),
            "not a value of this number type",
        ),
        (
            "/balls/0/resting",
            (-1).into(),
            "resting must not be negative",
        ),
        (
            "/balls/3/asleep",
            true.into(),
            "asleep contradicts another parameter",
        ),
    ] {
        let mut stored = stored.clone();
        *stored.pointer_mut(field).unwrap() = value;
        let error = serde_json::from_value::<Small>(stored).unwrap_err();
        assert_eq!(error.to_string(), message);
    }
}
