//! Stacks and piles come to rest, whatever is thrown in.

use springtail::bodies::{Ball, Settings, Walls, World};
use springtail::{I16F16, I24F8, Number, Time, Vec2};
use test_kit::{DT, Point, Random, for_every_number, max};

use crate::ball_figures::{ball, usual_walls};
use crate::ball_properties::{any_ball, any_settings, mirror_image};
use crate::plane::{flipped, hostile_vector, is_in_range, vector};
use crate::world_energy::step_with_no_gain;

for_every_number!(
    upright_stacks_sleep,
    toppling_stacks_sleep,
    random_piles_sleep,
    a_pile_that_could_rock_sleeps,
    a_jar_of_coins_sleeps,
    gravity_may_point_anywhere,
    a_crowd_from_one_point_spreads_and_sleeps,
    a_row_too_long_for_the_floor_buckles,
    balls_that_do_not_fit_stay_inside,
    a_mirrored_world_has_a_mirrored_future,
    hostile_input_leaves_the_state_in_range,
);

pub type Jar<N> = World<N, 32>;

pub fn jar<N: Number>(gravity: f64, balls: &[Ball<N>]) -> Jar<N> {
    filled(usual_walls(), vector(0.0, gravity), DT, balls)
}

fn filled<N: Number>(walls: Walls<N>, gravity: Vec2<N>, dt: Time, balls: &[Ball<N>]) -> Jar<N> {
    let mut world = World::new(&Settings::DEFAULT, walls, gravity, dt).unwrap();
    for &ball in balls {
        world.add(ball).unwrap();
    }
    world
}

/// The gap between two balls, as a share of the smaller radius.
pub fn gap<N: Number>(a: &Ball<N>, b: &Ball<N>) -> f64 {
    let distance = (Point::of(a.position()) - Point::of(b.position())).length();
    let (first, second) = (a.radius().as_f64(), b.radius().as_f64());
    (distance - first - second) / first.min(second)
}

/// How far the ball is from each wall: left, right, top and bottom.
fn clearances<N: Number>(world: &Jar<N>, ball: &Ball<N>) -> [f64; 4] {
    let centre = Point::of(ball.position());
    let (low, high) = (
        centre - Point::of(world.walls().min()),
        Point::of(world.walls().max()) - centre,
    );
    [low.0, high.0, low.1, high.1].map(|room| room - ball.radius().as_f64())
}

#[track_caller]
fn step_inside<N: Number>(world: &mut Jar<N>) {
    world.step(|_| ());
    assert_inside(world);
}

#[track_caller]
fn assert_inside<N: Number>(world: &Jar<N>) {
    for ball in world.balls() {
        assert!(
            clearances(world, ball).iter().all(|&room| room > -1e-5),
            "{ball:?}"
        );
    }
}

/// Steps until all sleep, checks that they lie properly, and gives the steps taken.
/// Unless they start in overlap, no step may add energy.
#[track_caller]
pub fn settle<N: Number>(world: &mut Jar<N>, most_steps: u32) -> u32 {
    let start = world.balls().to_vec();
    let fits = |(index, ball)| {
        let is_inside = clearances(world, ball).iter().all(|&room| room >= 0.0);
        is_inside && start[..index].iter().all(|other| gap(ball, other) > -0.01)
    };
    let starts_apart = start.iter().enumerate().all(fits);
    let steps = (1..=most_steps).find(|_| {
        if starts_apart {
            step_with_no_gain(world);
        } else {
            world.step(|_| ());
        }
        assert_inside(world);
        world.is_asleep()
    });
    let (balls, gravity) = (world.balls().to_vec(), Point::of(world.gravity()));
    let steps = steps.unwrap_or_else(|| panic!("from {start:?}\nstill awake: {balls:?}"));
    for (index, ball) in balls.iter().enumerate() {
        assert!(
            balls[..index].iter().all(|other| gap(ball, other) > -0.02),
            "{balls:?}"
        );
        let pulls = [-gravity.0, gravity.0, -gravity.1, gravity.1];
        let mut walls = clearances(world, ball).into_iter().zip(pulls);
        let depth = |ball: &Ball<N>| Point::of(ball.position()).dot(gravity);
        let bears = |other: &Ball<N>| gap(ball, other) < 0.02 && depth(other) > depth(ball);
        assert!(
            walls.any(|(room, pull)| pull > 0.0 && room < 0.01 * ball.radius().as_f64())
                || balls.iter().any(bears),
            "{ball:?} hangs in the air"
        );
        assert_eq!(ball.velocity(), Vec2::ZERO);
    }
    world.step(|contact| panic!("{contact:?} among sleepers"));
    assert_eq!(world.balls(), balls);
    steps
}

/// From the floor up, each `apart` above the last and `aside` further right.
pub fn stack<N: Number>(radii: &[f64], apart: f64, aside: f64) -> Vec<Ball<N>> {
    let (mut x, mut top) = (50.0 - aside, 100.0);
    let place = |&radius: &f64| {
        (x, top) = (x + aside, top - apart - 2.0 * radius);
        ball(x, top + radius, radius)
    };
    radii.iter().map(place).collect()
}

const STACKS: [&[f64]; 6] = [
    &[4.0, 9.0],
    &[9.0; 5],
    &[4.0, 24.0],
    &[24.0, 4.0],
    &[4.0, 4.0, 9.0, 24.0],
    &[4.0; 10],
];

fn upright_stacks_sleep<N: Number>() {
    for radii in STACKS {
        let spare = (100.0 - 2.0 * radii.iter().sum::<f64>()) / radii.len() as f64;
        for rate in [10, 30, 60, 144, 1000] {
            for apart in [0.0, spare / 4.0, spare] {
                let mut balls = stack::<N>(radii, apart, 0.0);
                for _ in 0..2 {
                    let (gravity, dt) = (vector(0.0, 250.0), Time::hertz(rate));
                    let mut world = filled(usual_walls(), gravity, dt, &balls);
                    settle(&mut world, 5 * rate);
                    let stands = |ball: &Ball<N>| ball.position().x == N::from_int(50);
                    assert!(world.balls().iter().all(stands));
                    balls.reverse();
                }
            }
        }
    }
}

fn toppling_stacks_sleep<N: Number>() {
    for radii in STACKS {
        for aside in [0.01, 0.1, 0.5, 1.0, 3.0] {
            for apart in [0.0, 1.5] {
                // With no grip, a fallen ball may slide across the floor first.
                settle(&mut jar::<N>(250.0, &stack(radii, apart, aside)), 6 * 60);
            }
        }
    }
}

/// Balls that do not overlap, covering at most half of the usual box.
pub fn scattered<N: Number>(random: &mut Random) -> Vec<Ball<N>> {
    let (mut balls, mut area) = (Vec::new(), 0.0);
    let (count, largest) = (
        random.between(2.0, 31.0) as usize,
        random.between(4.0, 24.0),
    );
    for _ in 0..200 {
        let radius = random.scale(4.0, largest);
        let mut coordinate = || random.between(radius, 100.0 - radius);
        let ball = ball(coordinate(), coordinate(), radius);
        let velocity = vector(random.between(-150.0, 150.0), random.between(-150.0, 150.0));
        let fits = balls.iter().all(|other| gap(&ball, other) > 0.0);
        if fits && balls.len() < count && area + 3.2 * radius * radius < 5000.0 {
            area += 3.2 * radius * radius;
            balls.push(ball.with_velocity(velocity));
        }
    }
    balls
}

fn random_piles_sleep<N: Number>() {
    let mut random = Random(71);
    let mut steps: Vec<_> = (0..150)
        .map(|_| settle(&mut jar::<N>(250.0, &scattered(&mut random)), 10 * 60))
        .collect();
    steps.sort_unstable();
    assert!(steps[steps.len() * 9 / 10] < 4 * 60, "{steps:?}");
}

fn a_pile_that_could_rock_sleeps<N: Number>() {
    let xs = [28, 64, 78, 14, 40, 78, 53, 68, 17, 52, 80, 36];
    let ys = [34, 61, 18, 19, 72, 52, 51, 42, 55, 33, 83, 92];
    let radii = [9, 5, 17, 6, 12, 5, 4, 7, 6, 10, 15, 8];
    let balls: Vec<_> = (0..12)
        .map(|at| ball(xs[at].into(), ys[at].into(), radii[at].into()))
        .collect();
    for rate in [30, 60, 144, 240] {
        let mut world = filled::<N>(usual_walls(), vector(0.0, 250.0), Time::hertz(rate), &balls);
        settle(&mut world, 10 * rate);
    }
}

/// For a change to the solver: `cargo test --release --test motion -- --ignored`.
#[test]
#[ignore = "takes minutes"]
fn many_thousands_of_piles_sleep_within_30_seconds() {
    fn piles<N: Number>(random: &mut Random) {
        for (rate, count) in [(30, 2_000), (60, 4_000), (240, 500)] {
            for _ in 0..count {
                let (gravity, balls) = (vector(0.0, 250.0), scattered::<N>(random));
                settle(
                    &mut filled(usual_walls(), gravity, Time::hertz(rate), &balls),
                    30 * rate,
                );
            }
        }
    }
    let mut random = Random(78);
    piles::<I16F16>(&mut random);
    piles::<I24F8>(&mut random);
    piles::<f32>(&mut random);
}

fn a_jar_of_coins_sleeps<N: Number>() {
    let mut random = Random(72);
    for width in (9..70).step_by(2) {
        let walls = Walls::new(vector(0.0, -200.0), vector(f64::from(width), 100.0)).unwrap();
        let mut world = filled::<N>(walls, vector(0.0, 250.0), DT, &[]);
        for _ in 0..20 {
            let x = random.between(4.0, f64::from(width) - 4.0);
            world.add(ball(x, -100.0, 4.0)).unwrap();
            (0..16).for_each(|_| step_inside(&mut world));
        }
        settle(&mut world, 5 * 60);
    }
}

fn gravity_may_point_anywhere<N: Number>() {
    let mut random = Random(73);
    for (x, y) in [(0.0, -250.0), (250.0, 0.0), (-150.0, 200.0), (30.0, -240.0)] {
        for _ in 0..5 {
            let balls = scattered::<N>(&mut random);
            settle(&mut filled(usual_walls(), vector(x, y), DT, &balls), 900);
        }
    }
}

fn a_crowd_from_one_point_spreads_and_sleeps<N: Number>() {
    let mut world = jar::<N>(250.0, &[ball(50.0, 20.0, 4.0); 32]);
    world.step(|_| ());
    assert!(
        world
            .balls()
            .iter()
            .all(|ball| ball.velocity().length() < N::from_int(9))
    );
    settle(&mut world, 900);
}

/// Exactly level, so that no push along a line of centres lifts any of them.
fn a_row_too_long_for_the_floor_buckles<N: Number>() {
    let mut random = Random(77);
    for count in 13..20 {
        let spacing = 92.0 / f64::from(count - 1);
        let mut row: Vec<_> = (0..count)
            .map(|index| ball(4.0 + spacing * f64::from(index), 96.0, 4.0))
            .collect();
        for _ in 0..4 {
            settle(&mut jar::<N>(250.0, &row), 10 * 60);
            row.sort_by_cached_key(|_| random.bits());
        }
    }
}

fn balls_that_do_not_fit_stay_inside<N: Number>() {
    let balls: Vec<_> = (0..12)
        .map(|index| ball(30.0 + f64::from(index), 70.0, 24.0))
        .collect();
    let mut world = jar::<N>(250.0, &balls);
    (0..300).for_each(|_| step_inside(&mut world));
    assert!(!world.is_asleep());
}

fn a_mirrored_world_has_a_mirrored_future<N: Number>() {
    let mut random = Random(75);
    for _ in 0..20 {
        let (balls, gravity) = (scattered::<N>(&mut random), vector(20.0, 250.0));
        let images: Vec<_> = balls.iter().map(mirror_image).collect();
        let walls = Walls::new(vector(-100.0, 0.0), vector(0.0, 100.0)).unwrap();
        let mut world = filled(usual_walls(), gravity, DT, &balls);
        let mut mirror = filled(walls, flipped(gravity), DT, &images);
        for _ in 0..300 {
            world.step(|_| ());
            mirror.step(|_| ());
        }
        for (ball, image) in world.balls().iter().zip(mirror.balls()) {
            assert!(
                mirror_image(ball).is_close_to(image, N::ZERO),
                "{ball:?} {image:?}"
            );
            assert_eq!(ball.is_asleep(), image.is_asleep());
        }
    }
}

fn hostile_input_leaves_the_state_in_range<N: Number>() {
    let mut random = Random(76);
    for round in 0..1_000 {
        let corner = Vec2::new(any_ball(&mut random, max::<N>()).radius(), N::MAX);
        let (walls, gravity) = (
            Walls::new(-corner, corner).unwrap(),
            hostile_vector(&mut random),
        );
        let dt = if round % 2 == 0 {
            random.dt()
        } else {
            random.any_time()
        };
        let mut world = Jar::new(&any_settings(&mut random), walls, gravity, dt).unwrap();
        for _ in 0..1 + round % 32 {
            let ball = any_ball(&mut random, max::<N>());
            world
                .add(ball.with_velocity(hostile_vector(&mut random)))
                .unwrap();
        }
        for _ in 0..4 {
            world.step(|contact| {
                assert!(contact.speed >= N::ZERO && contact.speed <= N::MAX);
                assert!(is_in_range(contact.normal));
            });
            for ball in world.balls() {
                assert!(is_in_range(ball.position()) && is_in_range(ball.velocity()));
                let inside = ball.position().x.as_f64().abs() <= corner.x.as_f64();
                assert!(inside || dt == Time::ZERO);
            }
        }
    }
}
