use std::f64::consts::{LN_2, TAU};

use springtail::spring::*;
use springtail::{Decimal, Number, NumberKind, Particle, Problem, Time, Vec2};
use test_kit::*;

fn spring<N: Number>(half_life: f64) -> Spring<N> {
    Spring::new(Time::seconds(half_life), DT).unwrap()
}

/// The first sample of the greatest value. A coarse type may reach it a few samples early.
#[track_caller]
fn assert_peak<N: Number>(samples: &[N], index: usize, figure: &str) {
    assert_figure(samples[index], figure);
    assert!(samples.iter().all(|&sample| sample <= samples[index]));
}

#[track_caller]
fn assert_within_one_percent_from<N: Number>(samples: &[N], index: usize) {
    let first = samples
        .iter()
        .position(|sample| sample.as_f64() >= 0.99)
        .unwrap();
    let slack = if N::KIND == NumberKind::I24F8 { 1 } else { 0 };
    assert!(first.abs_diff(index) <= slack, "from {first}");
}

fn the_goal_steps_from_0_to_1<N: Number>() {
    let damper = Damper::new(Time::seconds(0.2), DT).unwrap();
    let (mut damped, mut particle) = (Damped::new(N::ZERO), Particle::at(N::ZERO));
    let (mut values, mut positions, mut speeds) = (vec![], vec![], vec![]);
    for update in 0..300 {
        let goal = N::from_int(i32::from(update >= 30));
        damper.step(&mut damped, goal);
        spring(0.2).step(&mut particle, goal);
        values.push(damped.value());
        positions.push(particle.position());
        speeds.push(particle.velocity());
    }
    assert_figure(values[41], "0.5");
    assert_figure(values[53], "0.7500");
    assert_within_one_percent_from(&values, 109);
    assert_figure(positions[41], "0.4034");
    assert_figure(positions[53], "0.7642");
    assert_peak(&speeds, 38, "2.548");
    assert_within_one_percent_from(&positions, 87);
    assert!(positions.iter().all(|&position| position <= N::from_int(1)));

    let mut particle = Particle::at(N::ZERO);
    Spring::new(Time::seconds(1.0), Time::seconds(1.21))
        .unwrap()
        .step(&mut particle, N::from_int(1));
    assert_figure(particle.position(), "0.500");
}

fn a_moving_goal_is_trailed_by_the_lag<N: Number>() {
    let lag = half_life_to_lag(Time::seconds(0.2)).unwrap().as_f64();
    assert!((300.0 * lag - 86.56).abs() < 0.005);
    for (lags_ahead, lead) in [(0.0, "-84.06"), (1.0, "2.50"), (1.5, "45.78")] {
        let mut particle = Particle::at(N::ZERO);
        for update in 1..=240 {
            spring(0.2).step(
                &mut particle,
                N::nearest(f64::from(5 * update) + 300.0 * lag * lags_ahead),
            );
        }
        assert_figure(N::nearest(particle.position().as_f64() - 1200.0), lead);
    }
}

fn a_known_goal_velocity_leaves_no_lag<N: Number>() {
    let mut particle = Particle::at(Vec2::ZERO);
    for update in 0..240 {
        spring::<N>(0.2).step_moving(
            &mut particle,
            Vec2::from_ints(5 * update, 40),
            Vec2::from_ints(300, 0),
        );
    }
    assert_near!(particle.position().x, 1200.0, 2.0 * step::<N>(1200.0));
    assert_near!(particle.velocity().x, 300.0, 0.001);
    assert_eq!(
        (particle.position().y, particle.velocity().y),
        (N::from_int(40), N::ZERO)
    );
}

fn an_angle_takes_the_short_way<N: Number>() {
    let (goal, mut single) = (N::from_int(-3), Particle::at(N::from_int(3)));
    let mut double = DoubleParticle::at(N::from_int(3));
    for _ in 0..300 {
        spring(0.12).step_angle(&mut single, goal);
        DoubleSpring::new(Time::seconds(0.12), DT)
            .unwrap()
            .step_angle(&mut double, goal);
        for (position, velocity) in [
            (single.position(), single.velocity()),
            (double.position(), double.velocity()),
        ] {
            assert!(velocity >= N::ZERO && position <= goal && position.as_f64() > -3.29);
        }
    }
    assert_eq!(
        (single, double),
        (Particle::at(goal), DoubleParticle::at(goal))
    );
    assert_figure(N::nearest(single.position().as_f64() + TAU - 3.0), "0.2832");
}

fn a_double_spring_starts_more_gently<N: Number>() {
    let (mut single, mut double) = (Particle::at(N::ZERO), DoubleParticle::at(N::ZERO));
    let (mut single_speeds, mut double_speeds) = (vec![], vec![]);
    for _ in 0..60 {
        spring(0.25).step_angle(&mut single, N::from_int(1));
        DoubleSpring::new(Time::seconds(0.25), DT)
            .unwrap()
            .step_angle(&mut double, N::from_int(1));
        single_speeds.push(single.velocity());
        double_speeds.push(double.velocity());
    }
    assert_figure(single_speeds[0], "0.4672");
    assert_peak(&single_speeds, 10, "2.040");
    assert_figure(double_speeds[0], "0.0258");
    assert_peak(&double_speeds, 15, "2.478");
}

fn an_inertializer_shows_the_input_plus_a_decaying_offset<N: Number>() {
    let (old, new) = (
        Particle::new(N::from_int(10), N::from_int(30)),
        Particle::at(N::from_int(50)),
    );
    let mut blend = Inertializer::new();
    blend.transition(&old, &new);
    assert_eq!(blend.apply(&new), old);
    let y = 2.0 * LN_2 / 0.1;
    for tick in 1..=240 {
        blend.step(&spring(0.1));
        let t = f64::from(tick) / 60.0;
        let offset = (-y * t).exp() * (-40.0 + (30.0 - 40.0 * y) * t);
        assert_near!(
            blend.apply(&new).position(),
            50.0 + offset,
            3.0 * step::<N>(50.0) + 5e-5
        );
    }
    assert_eq!(blend, Inertializer::new());
}

fn a_meaningless_time_is_named<N: Number>() {
    let bad = [
        (Time::seconds(-1.0), Problem::Negative),
        (Time::seconds(f64::NAN), Problem::NotFinite),
    ];
    for (time, problem) in bad {
        for (half_life, dt, name) in [(time, DT, "half_life"), (DT, time, "dt")] {
            let errors = [
                Spring::<N>::new(half_life, dt).err(),
                Damper::<N>::new(half_life, dt).err(),
                DoubleSpring::<N>::new(half_life, dt).err(),
                Oscillator::<N>::new(Oscillation::from_frequency(Decimal::ONE, half_life), dt)
                    .err(),
            ];
            assert_eq!(
                errors.map(|error| error.map(|error| (error.parameter(), error.problem()))),
                [Some((name, problem)); 4]
            );
        }
    }
}

for_every_number!(
    the_goal_steps_from_0_to_1,
    a_moving_goal_is_trailed_by_the_lag,
    a_known_goal_velocity_leaves_no_lag,
    an_angle_takes_the_short_way,
    a_double_spring_starts_more_gently,
    an_inertializer_shows_the_input_plus_a_decaying_offset,
    a_meaningless_time_is_named,
);

#[test]
fn half_lives_convert_both_ways() {
    let mut random = Random(20);
    let close =
        |got: f64, exact: f64, digit: f64| assert_near!(got, exact, digit + exact / 2_f64.powi(28));
    for _ in 0..5000 {
        let time = Time::seconds(random.scale(1e-4, 1e4));
        let (seconds, tick) = (time.as_f64(), 2_f64.powi(-32));
        let damping = half_life_to_damping(time).unwrap();
        close(damping.as_f64(), 4.0 * LN_2 / seconds, 1e-6);
        close(
            damping_to_half_life(damping).unwrap().as_f64(),
            4.0 * LN_2 / damping.as_f64(),
            tick,
        );
        close(
            half_life_to_lag(time).unwrap().as_f64(),
            seconds / LN_2,
            tick,
        );
        close(
            lag_to_half_life(time).unwrap().as_f64(),
            seconds * LN_2,
            tick,
        );
    }
    assert_eq!(
        half_life_to_damping(Time::ZERO).unwrap_err().to_string(),
        "half_life must be above zero"
    );
    assert_eq!(
        damping_to_half_life(Decimal::ZERO).unwrap_err().parameter(),
        "damping"
    );
}
