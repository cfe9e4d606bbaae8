//! Worked figures and single behaviours of the rules for round bodies.

use springtail::bodies::{Ball, Rules, Settings, Walls};
use springtail::{Decimal, I16F16, Number, Problem, Time, Vec2};
use test_kit::{DT, assert_figure, assert_near, for_every_number};

use crate::plane::vector;

for_every_number!(
    integrating_is_semi_implicit,
    damping_is_the_same_at_any_rate,
    half_a_second_of_quiet_is_thirty_steps,
    speed_clears_the_resting_time,
    a_crawling_ball_stops_at_once,
    loose_equality,
    walls_clamp_and_rebound_inward,
    a_ball_too_wide_is_held_half_way,
    a_pair_parts_by_mass,
    a_parting_pair_gets_no_impulse,
    each_bad_parameter_is_named,
);

pub fn ball<N: Number>(x: f64, y: f64, radius: f64) -> Ball<N> {
    Ball::new(vector(x, y), N::nearest(radius)).unwrap()
}

/// From (0, 0) to (100, 100).
pub fn usual_walls<N: Number>() -> Walls<N> {
    Walls::new(Vec2::ZERO, vector(100.0, 100.0)).unwrap()
}

fn moving<N: Number>(x: f64, y: f64) -> Ball<N> {
    ball(0.0, 0.0, 1.0).with_velocity(vector(x, y))
}

fn usual_rules<N: Number>(dt: Time) -> Rules<N> {
    Rules::new(&Settings::DEFAULT, dt).unwrap()
}

fn integrating_is_semi_implicit<N: Number>() {
    let (mut ball, gravity) = (moving::<N>(0.0, 0.0), vector(0.0, -9.8));
    usual_rules(Time::hertz(1)).integrate(&mut ball, gravity);
    assert_eq!((ball.position(), ball.velocity()), (gravity, gravity));
}

fn damping_is_the_same_at_any_rate<N: Number>() {
    for (kept, percent) in [(0.997, 83.5), (0.98, 29.8)] {
        for rate in [10, 60, 144, 1000] {
            let settings = Settings::DEFAULT.with_velocity_kept(Decimal::new(kept));
            let rules = Rules::<N>::new(&settings, Time::hertz(rate)).unwrap();
            let mut ball = moving(100.0, -100.0);
            (0..rate).for_each(|_| rules.settle(&mut ball));
            assert_near!(ball.velocity().x, percent, 0.05);
            assert_eq!(ball.velocity().x, (-ball.velocity()).y);
        }
    }
}

fn half_a_second_of_quiet_is_thirty_steps<N: Number>() {
    for (rate, steps) in [(60, 30), (10, 5), (144, 72), (1000, 500), (3, 2)] {
        let (rules, mut ball) = (usual_rules::<N>(Time::hertz(rate)), moving(5.0, 5.0));
        let stopped_after = (1..1000).find(|_| {
            rules.settle(&mut ball);
            ball.velocity() == Vec2::ZERO
        });
        assert_eq!(stopped_after, Some(steps));
        rules.settle(&mut ball);
        assert_eq!(ball.resting_time(), Time::millis(500));
    }
}

fn speed_clears_the_resting_time<N: Number>() {
    let (rules, mut ball) = (usual_rules::<N>(DT), moving(0.0, 7.0));
    rules.settle(&mut ball);
    assert_eq!(ball.resting_time(), DT);
    // Each axis is below the quiet speed, but the length is not.
    rules.integrate(&mut ball, vector(300.0, 0.0));
    rules.settle(&mut ball);
    assert_eq!(ball.resting_time(), Time::ZERO);
}

fn a_crawling_ball_stops_at_once<N: Number>() {
    for (speed, stops) in [(0.04, true), (0.06, false)] {
        let mut ball = moving::<N>(0.0, speed);
        usual_rules(DT).settle(&mut ball);
        assert_eq!(ball.velocity() == Vec2::ZERO, stops);
    }
}

fn loose_equality<N: Number>() {
    let base = moving::<N>(0.0, 0.0);
    for other in [
        ball(0.25, 0.0, 1.0),
        ball(0.0, -0.25, 1.0),
        ball(0.0, 0.0, 1.25),
        moving(-0.25, 0.0),
        moving(0.0, 0.25),
    ] {
        assert!(base.is_close_to(&other, N::nearest(0.25)));
        assert!(!base.is_close_to(&other, N::nearest(0.24)));
    }
    assert!(!base.is_close_to(&base.with_kind(1), N::MAX));
}

fn walls_clamp_and_rebound_inward<N: Number>() {
    let (rules, walls) = (usual_rules::<N>(DT), usual_walls());
    let confined = |x, y, velocity| {
        let mut ball = ball::<N>(x, y, 4.0).with_velocity(velocity);
        let impact = rules.confine(&mut ball, &walls).map(N::as_f64);
        (impact, ball.position(), ball.velocity())
    };
    let (impact, position, velocity) = confined(50.0, 99.0, vector(3.0, 7.5));
    assert_eq!((impact, position), (Some(7.5), vector(50.0, 96.0)));
    assert_eq!(velocity.x, N::from_int(3));
    assert_figure(velocity.y, "-0.375");

    let (impact, position, velocity) = confined(-9.0, 2.0, vector(-40.0, -20.0));
    assert_eq!((impact, position), (Some(40.0), vector(4.0, 4.0)));
    assert_figure(velocity.x, "4");
    assert_figure(velocity.y, "2");

    let inward = vector(-5.0, 0.0);
    assert_eq!(
        confined(98.0, 9.0, inward),
        (Some(0.0), vector(96.0, 9.0), inward)
    );
    assert_eq!(
        confined(95.0, 9.0, inward),
        (None, vector(95.0, 9.0), inward)
    );
}

fn a_ball_too_wide_is_held_half_way<N: Number>() {
    let mut ball = ball::<N>(0.0, 900.0, 70.0);
    usual_rules(DT).confine(&mut ball, &usual_walls());
    assert_eq!(ball.position(), vector(50.0, 50.0));
}

fn a_pair_parts_by_mass<N: Number>() {
    let (mut small, mut large) = (moving::<N>(20.0, 0.0), ball(2.5, 0.0, 2.0));
    let impact = usual_rules(DT).collide(&mut small, &mut large);
    assert_eq!(impact, Some(N::from_int(20)));
    assert_figure(small.position().x, "-0.4000");
    assert_figure(large.position().x, "2.6000");
    assert_figure(small.velocity().x, "2.4000");
    assert_figure(large.velocity().x, "4.4000");
}

fn a_parting_pair_gets_no_impulse<N: Number>() {
    let rules = usual_rules::<N>(DT);
    let (mut first, mut second) = (moving(-20.0, 3.0), moving(0.0, 0.0));
    assert_eq!(rules.collide(&mut first, &mut second), Some(N::ZERO));
    assert_eq!(
        first,
        ball(-1.0, 0.0, 1.0).with_velocity(vector(-20.0, 3.0))
    );
    assert_eq!(second, ball(1.0, 0.0, 1.0));
    assert_eq!(rules.collide(&mut first, &mut second), None);
}

fn each_bad_parameter_is_named<N: Number>() {
    let refusal = |settings: Settings, dt| {
        let error = Rules::<N>::new(&settings, dt).unwrap_err();
        (error.parameter(), error.problem())
    };
    let base = Settings::DEFAULT;
    for (bad, problem) in [(-1.0, Problem::Negative), (f64::NAN, Problem::NotFinite)] {
        let (amount, time) = (Decimal::new(bad), Time::seconds(bad));
        for (settings, name) in [
            (base.with_velocity_kept(amount), "velocity_kept"),
            (base.with_rest_speed(amount), "rest_speed"),
            (base.with_quiet_speed(amount), "quiet_speed"),
            (base.with_sleep_time(time), "sleep_time"),
            (base.with_restitution(amount), "restitution"),
            (base.with_bounce_speed(amount), "bounce_speed"),
        ] {
            assert_eq!(refusal(settings, DT), (name, problem));
        }
        assert_eq!(refusal(base, time), ("dt", problem));
    }
    let beyond = Decimal::new(1.01);
    assert_eq!(
        refusal(base.with_velocity_kept(beyond), DT).1,
        Problem::OutOfRange
    );
    assert_eq!(
        refusal(base.with_restitution(beyond), DT).1,
        Problem::OutOfRange
    );

    let mut ball = moving::<N>(0.0, 0.0);
    let error = ball.set_radius(N::ZERO).unwrap_err();
    assert_eq!(error.to_string(), "radius must be above zero");
    assert_eq!(ball.radius(), N::from_int(1));
    let error = Walls::<N>::new(Vec2::ZERO, vector(9.0, 0.0)).unwrap_err();
    assert_eq!(
        (error.parameter(), error.problem()),
        ("max", Problem::Inconsistent)
    );
}

#[test]
fn values_that_a_type_cannot_hold_are_refused() {
    for radius in [f32::NAN, f32::INFINITY] {
        let error = Ball::new(Vec2::ZERO, radius).unwrap_err();
        assert_eq!(error.to_string(), "radius must be a finite number");
    }
    let error = Walls::new(Vec2::new(0.0, f32::NAN), Vec2::new(1.0, 1.0)).unwrap_err();
    assert_eq!(error.to_string(), "min must be a finite number");
    let settings = Settings::DEFAULT.with_quiet_speed(Decimal::from_int(40_000));
    let error = Rules::<I16F16>::new(&settings, DT).unwrap_err();
    assert_eq!(
        error.to_string(),
        "quiet_speed is too large for the number type"
    );
}

#[cfg(feature = "serde")]
#[test]
fn a_stored_ball_comes_back_whole_and_is_checked() {
    let mut ball = moving::<I16F16>(1.0, 2.0).with_kind(7);
    usual_rules(DT).settle(&mut ball);
    let mut stored = serde_json::to_value(ball).unwrap();
    assert_eq!(
        serde_json::from_value::<Ball<I16F16>>(stored.clone()).unwrap(),
        ball
    );
    stored["radius"][0] = 0.into();
    let error = serde_json::from_value::<Ball<I16F16>>(stored).unwrap_err();
    assert_eq!(error.to_string(), "radius must be above zero");
}
