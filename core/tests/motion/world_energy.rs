//! A world keeps the bounce that it is given, and never gains energy.

use springtail::bodies::{Ball, Settings, World};
use springtail::{Decimal, Number, Time, Vec2};
use test_kit::{Point, Random, assert_near, for_every_number, step};

use crate::ball_figures::{ball, usual_walls};
use crate::plane::vector;
use crate::world_piles::{Jar, gap, scattered};

for_every_number!(
    an_elastic_ball_keeps_its_height,
    each_bounce_keeps_the_restitution_squared,
    an_elastic_ball_keeps_its_energy_on_every_wall,
    a_ball_bounces_on_another_as_on_the_floor,
    a_collision_in_free_fall_keeps_its_restitution,
    an_impact_runs_through_a_row,
    four_elastic_balls_keep_their_energy,
    a_crowd_gains_no_energy_and_an_elastic_one_keeps_it,
    a_struck_ball_does_not_pass_through_a_third,
    a_deflected_ball_does_not_enter_a_sleeper,
    a_full_world_of_fast_balls_stays_apart,
);

const RATES: [u32; 4] = [30, 60, 144, 240];
const DOWN: Point = Point(0.0, 250.0);
const WEIGHTLESS: Point = Point(0.0, 0.0);

/// The usual box, with no damping, and the same restitution at every speed.
fn bouncy<N: Number>(restitution: f64, gravity: Point, rate: u32, balls: &[Ball<N>]) -> Jar<N> {
    let settings = Settings::DEFAULT
        .with_velocity_kept(Decimal::ONE)
        .with_restitution(Decimal::new(restitution))
        .with_bounce_speed(Decimal::ZERO);
    let mut world = World::new(
        &settings,
        usual_walls(),
        gravity.nearest(),
        Time::hertz(rate),
    )
    .unwrap();
    world.restore(balls).unwrap();
    world
}

fn thrown<N: Number>([x, y, radius, across, down]: [f64; 5]) -> Ball<N> {
    ball(x, y, radius).with_velocity(vector(across, down))
}

/// The mean of `value` over the balls, by mass.
fn mean<N: Number>(world: &Jar<N>, value: impl Fn(Point, Point) -> f64) -> f64 {
    let mass = |ball: &Ball<N>| ball.radius().as_f64().powi(2);
    let weighted =
        |ball| mass(ball) * value(Point::of(Ball::position(ball)), Point::of(ball.velocity()));
    world.balls().iter().map(weighted).sum::<f64>() / world.balls().iter().map(mass).sum::<f64>()
}

/// Kinetic plus potential, for each unit of mass, from the box's last corner.
fn energy<N: Number>(world: &Jar<N>) -> f64 {
    let gravity = Point::of(world.gravity());
    mean(world, |at, velocity| {
        velocity.dot(velocity) / 2.0 + gravity.dot(Point(100.0, 100.0) - at)
    })
}

/// Steps, and checks that the energy rises by no more than rounding gives: two ulps
/// of each position and velocity, and a millionth.
#[track_caller]
pub fn step_with_no_gain<N: Number>(world: &mut Jar<N>) {
    let before = energy(world);
    world.step(|_| ());
    let weight = Point::of(world.gravity()).length();
    let rounding = mean(world, |at, velocity| {
        weight * step::<N>(at.length()) + velocity.length() * step::<N>(velocity.length())
    });
    let gain = energy(world) - before;
    assert!(
        gain <= 2.0 * rounding + 1e-6 * before.abs(),
        "{gain} more in {:?}",
        world.balls()
    );
}

/// The height of the last ball's next peak above `rest`, between steps if need be.
fn next_peak<N: Number>(world: &mut Jar<N>, rest: f64) -> f64 {
    let falling = |world: &Jar<N>| world.balls().last().unwrap().velocity().y.as_f64();
    for rises in [true, false] {
        let turned = (0..2_000).any(|_| {
            step_with_no_gain(world);
            (falling(world) < 0.0) == rises
        });
        assert!(turned, "{:?}", world.balls());
    }
    rest - world.balls().last().unwrap().position().y.as_f64() + falling(world).powi(2) / 500.0
}

fn an_elastic_ball_keeps_its_height<N: Number>() {
    for rate in RATES {
        let mut world = bouncy::<N>(1.0, DOWN, rate, &[ball(50.0, 10.0, 4.0)]);
        (0..100).for_each(|_| assert_near!(next_peak(&mut world, 96.0), 86.0, 0.1));
    }
}

fn each_bounce_keeps_the_restitution_squared<N: Number>() {
    for rate in RATES {
        for restitution in [0.1, 0.3, 0.5, 0.8, 0.95] {
            let mut world = bouncy::<N>(
                restitution,
                DOWN,
                rate,
                &[thrown([5.0, 10.0, 4.0, 9.0, 0.0])],
            );
            let mut height = 86.0;
            for _ in 0..4 {
                height *= restitution * restitution;
                if height > 0.5 {
                    assert_near!(next_peak(&mut world, 96.0), height, 0.02);
                    assert_near!(world.balls()[0].velocity().x, 9.0, 0.004);
                }
            }
        }
    }
}

fn an_elastic_ball_keeps_its_energy_on_every_wall<N: Number>() {
    for rate in RATES {
        for gravity in [
            DOWN,
            Point(-250.0, 0.0),
            Point(150.0, -200.0),
            Point(0.0, 2000.0),
        ] {
            let mut world = bouncy::<N>(
                1.0,
                gravity,
                rate,
                &[thrown([50.0, 50.0, 4.0, 230.0, -470.0])],
            );
            let start = energy(&world);
            (0..10 * rate).for_each(|_| step_with_no_gain(&mut world));
            assert_near!(energy(&world), start, 0.001 * start);
        }
    }
}

fn a_ball_bounces_on_another_as_on_the_floor<N: Number>() {
    for rate in RATES {
        for (below, above) in [(8.0, 8.0), (4.0, 16.0), (16.0, 4.0)] {
            for restitution in [0.4, 0.8, 1.0] {
                let rest = 100.0 - 2.0 * below - above;
                let balls = [
                    ball(50.0, 100.0 - below, below),
                    ball(50.0, rest - 50.0, above),
                ];
                let mut world = bouncy::<N>(restitution, DOWN, rate, &balls);
                for bounce in 1..=2 {
                    let height = 50.0 * restitution.powi(2 * bounce);
                    assert_near!(next_peak(&mut world, rest), height, 0.1 + 0.01 * height);
                }
            }
        }
    }
}

fn a_collision_in_free_fall_keeps_its_restitution<N: Number>() {
    for rate in RATES {
        for radius in [2.0, 4.0, 12.0] {
            for restitution in [0.0, 0.3, 0.6, 1.0] {
                let balls = [
                    ball(50.0, 20.0, radius),
                    thrown([50.0, 31.0 + radius, 4.0, 0.0, -100.0]),
                ];
                let mut world = bouncy::<N>(restitution, DOWN, rate, &balls);
                let falling = |world: &Jar<N>| mean(world, |_, velocity| velocity.1);
                let (start, steps) = (falling(&world), rate / 6);
                (0..steps).for_each(|_| step_with_no_gain(&mut world));
                let parting = world.balls()[1].velocity() - world.balls()[0].velocity();
                assert_near!(parting.y, 100.0 * restitution, 0.1);
                assert_near!(falling(&world), start + 250.0 / 6.0, 0.05);
            }
        }
    }
}

fn an_impact_runs_through_a_row<N: Number>() {
    for rate in RATES {
        for (gravity, y) in [(WEIGHTLESS, 50.0), (DOWN, 96.0)] {
            let mut balls = [10.0, 25.0, 33.0, 41.0, 49.0].map(|x| ball::<N>(x, y, 4.0));
            balls[0].set_velocity(vector(50.0, 0.0));
            let mut world = bouncy(1.0, gravity, rate, &balls);
            (0..rate / 2).for_each(|_| step_with_no_gain(&mut world));
            for (ball, speed) in world.balls().iter().zip([0.0, 0.0, 0.0, 0.0, 50.0]) {
                assert_near!(ball.velocity(), Point(speed, 0.0), 0.02);
            }
        }
    }
}

fn four_elastic_balls_keep_their_energy<N: Number>() {
    let balls = [
        [10.0, 30.0, 4.0, 50.0, 60.0],
        [30.0, 60.0, 6.0, 120.0, 80.0],
        [50.0, 70.0, 7.0, 80.0, -50.0],
        [70.0, 40.0, 9.0, -120.0, 20.0],
    ];
    for rate in RATES {
        let mut world = bouncy::<N>(1.0, WEIGHTLESS, rate, &balls.map(thrown));
        let start = energy(&world);
        (0..20 * rate).for_each(|_| step_with_no_gain(&mut world));
        assert_near!(energy(&world), start, 0.01 * start);
    }
}

fn a_crowd_gains_no_energy_and_an_elastic_one_keeps_it<N: Number>() {
    let mut random = Random(74);
    for restitution in [0.0, 0.3, 0.7, 0.9, 1.0, 1.0] {
        for rate in RATES {
            for gravity in [WEIGHTLESS, DOWN, Point(150.0, 200.0)] {
                let mut world = bouncy::<N>(restitution, gravity, rate, &scattered(&mut random));
                let start = energy(&world);
                (0..2 * rate).for_each(|_| step_with_no_gain(&mut world));
                assert!(restitution < 1.0 || energy(&world) > 0.95 * start);
            }
        }
    }
}

#[track_caller]
fn step_apart<N: Number>(world: &mut Jar<N>) {
    step_with_no_gain(world);
    for (index, ball) in world.balls().iter().enumerate() {
        assert!(
            world.balls()[..index]
                .iter()
                .all(|other| gap(ball, other) > -0.02)
        );
    }
}

fn a_struck_ball_does_not_pass_through_a_third<N: Number>() {
    for speed in [300.0, 900.0, 3000.0] {
        let balls = [
            thrown([12.0, 50.0, 12.0, speed, 0.0]),
            ball(29.0, 50.0, 4.0),
            ball(38.0, 50.0, 4.0),
        ];
        let mut world = bouncy::<N>(0.5, WEIGHTLESS, 60, &balls);
        for _ in 0..30 {
            step_apart(&mut world);
            assert!(world.balls().is_sorted_by_key(|ball| ball.position().x));
        }
    }
}

fn a_deflected_ball_does_not_enter_a_sleeper<N: Number>() {
    // The wall turns it from a near miss toward the sleeper.
    let mut world = bouncy::<N>(0.1, WEIGHTLESS, 30, &[ball(50.0, 89.0, 4.0)]);
    (0..30).for_each(|_| world.step(|_| ()));
    assert!(world.is_asleep());
    world.add(thrown([43.0, 95.5, 4.0, 200.0, 250.0])).unwrap();
    (0..10).for_each(|_| step_apart(&mut world));
    assert_ne!(world.balls()[0].position(), Vec2::from_ints(50, 89));
}

/// Every ball can reach every other, which is more pairs than a step has room for.
fn a_full_world_of_fast_balls_stays_apart<N: Number>() {
    let mut random = Random(79);
    for restitution in [0.1, 1.0] {
        let place = |index: u32| {
            let [x, y] = [index % 6, index / 6].map(|line| 10.0 + 16.0 * f64::from(line));
            let [across, down] = [(); 2].map(|()| random.between(-1500.0, 1500.0));
            thrown([x, y, 4.0, across, down])
        };
        let balls: Vec<_> = (0..32).map(place).collect();
        let mut world = bouncy::<N>(restitution, DOWN, 30, &balls);
        let start = energy(&world);
        (0..60).for_each(|_| step_apart(&mut world));
        assert!(restitution < 1.0 || energy(&world) > 0.95 * start);
    }
}
