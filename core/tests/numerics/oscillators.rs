use std::f64::consts::{LN_2, TAU};

use springtail::spring::{Oscillation, Oscillator};
use springtail::{Decimal, Number, Particle, Time, Vec2};
use test_kit::*;

/// The gap to the point of balance and the velocity after `t`, by the three textbook cases.
fn model(stiffness: f64, damping: f64, gap: f64, velocity: f64, t: f64) -> (f64, f64) {
    let y = damping / 2.0;
    let w = (stiffness - y * y).abs().sqrt();
    let (c, s) = if w == 0.0 {
        ((-y * t).exp(), (-y * t).exp() * t)
    } else if stiffness > y * y {
        (
            (-y * t).exp() * (w * t).cos(),
            (-y * t).exp() * (w * t).sin() / w,
        )
    } else {
        let (k, m) = ((-stiffness * t / (y + w)).exp(), -(-2.0 * w * t).exp_m1());
        (k * (1.0 - m / 2.0), k * m / (2.0 * w))
    };
    (
        c * gap + s * (velocity + y * gap),
        c * velocity - s * (stiffness * gap + y * velocity),
    )
}

/// A spring given in one of the three ways, with its stiffness and damping.
fn oscillation(random: &mut Random) -> (Oscillation, f64, f64) {
    let half_life = random.half_life();
    let ratio = Decimal::new(match random.bits() % 8 {
        0 => 1.0,
        1 => 1.0 + random.between(-1e-4, 1e-4),
        _ => random.scale(0.1, 4.0),
    });
    let damping = 4.0 * LN_2 / half_life.as_f64();
    let rate = damping / (2.0 * ratio.as_f64());
    match random.bits() % 3 {
        0 => (
            Oscillation::from_damping_ratio(ratio, half_life),
            rate * rate,
            damping,
        ),
        1 => {
            let frequency = Decimal::new(rate / TAU);
            (
                Oscillation::from_frequency(frequency, half_life),
                (TAU * frequency.as_f64()).powi(2),
                damping,
            )
        }
        _ => {
            let (stiffness, damping) = (Decimal::new(rate * rate), Decimal::new(damping));
            (
                Oscillation::from_stiffness(stiffness, damping),
                stiffness.as_f64(),
                damping.as_f64(),
            )
        }
    }
}

fn every_kind_of_damping_keeps_its_bound<N: Number>() {
    let mut random = Random(30);
    for case in 0..2000 {
        let ((shape, s, d), dt) = (oscillation(&mut random), random.dt());
        let most = max::<N>().min(1e30) / 4.0;
        let [x, goal] = [(); 2].map(|()| random.value::<N>(most / s.sqrt().max(1.0)));
        let v = random.value::<N>(most * s.sqrt().min(1.0));
        let q = if case % 2 == 0 {
            N::ZERO
        } else {
            random.value(most / (d / s * s.sqrt().max(1.0)).max(1.0))
        };
        let balance = goal.as_f64() + d * q.as_f64() / s;
        let (gap, spring) = (x.as_f64() - balance, Oscillator::new(shape, dt).unwrap());
        let reach = gap.abs() + v.as_f64().abs() / s.sqrt();
        let size = goal.as_f64().abs() + (balance - goal.as_f64()).abs() + reach;
        let bound = (3.0 + d / s) * spring_step::<N>(size)
            + 1e-5 * reach
            + 2e-7 * (balance - goal.as_f64()).abs();
        let mut particle = Particle::new(x, v);
        for tick in 1..=if case < 40 { 40_000 } else { 400 } {
            let (e, velocity) = model(s, d, gap, v.as_f64(), f64::from(tick) * dt.as_f64());
            if velocity.abs().max((balance + e).abs()) >= max::<N>() {
                break;
            }
            spring.step_moving(&mut particle, goal, q);
            assert_near!(particle.position(), balance + e, bound);
        }
    }
}

fn damped_ones_mirror_exactly_and_come_to_rest<N: Number>() {
    let mut random = Random(31);
    for _ in 0..300 {
        let ((shape, s, d), dt) = (oscillation(&mut random), random.dt());
        let slowest_decay = (d / 2.0).min(s / d);
        let ticks = 45.0 / slowest_decay / dt.as_f64() + 3.0;
        if ticks > 200_000.0 {
            continue;
        }
        let [x, v, goal] = [(); 3]
            .map(|()| random.value::<N>(10_000.0))
            .map(|value| Vec2::new(value, mirrored(value)));
        let (spring, mut particle) = (Oscillator::new(shape, dt).unwrap(), Particle::new(x, v));
        for _ in 0..ticks as u32 {
            spring.step(&mut particle, goal);
            assert_eq!(particle.position().x, mirrored(particle.position().y));
        }
        assert_eq!(particle, Particle::at(goal), "{shape:?} {dt:?}");
    }
}

fn one_step_lands_where_fifty_do<N: Number>() {
    let mut random = Random(32);
    for _ in 0..3000 {
        let (shape, short) = (
            oscillation(&mut random).0,
            Time::seconds(random.scale(0.001, 0.5) / 50.0),
        );
        let run = |dt: Time, steps: u32| {
            let (spring, mut particle) =
                (Oscillator::new(shape, dt).unwrap(), Particle::at(N::ZERO));
            (0..steps).for_each(|_| spring.step(&mut particle, N::from_int(1)));
            particle.position()
        };
        let once = run(Time::from_bits(50 * short.to_bits()), 1);
        assert_near!(
            once,
            run(short, 50).as_f64(),
            (2.0 * step::<N>(1.0)).max(0.0001)
        );
    }
}

fn with_no_damping_it_swings_for_ever<N: Number>() {
    let spring = Oscillator::new(
        Oscillation::from_stiffness(Decimal::from_int(100), Decimal::ZERO),
        DT,
    )
    .unwrap();
    let mut particle = Particle::at(N::from_int(100));
    for tick in 1..=3600 {
        spring.step(&mut particle, N::ZERO);
        let exact = 100.0 * (10.0 * f64::from(tick) * DT.as_f64()).cos();
        assert_near!(particle.position(), exact, 0.01 + 10.0 * step::<N>(0.0));
    }
}

fn a_hair_from_the_goal_the_velocity_keeps_its_sign<N: Number>() {
    let spring = Oscillator::new(
        Oscillation::from_frequency(Decimal::ONE, Time::seconds(0.5)),
        DT,
    )
    .unwrap();
    for hair in [-1.0, 0.0, 1.0] {
        let mut particle = Particle::new(N::nearest(1.0 + hair * step::<N>(1.0)), N::from_int(-5));
        spring.step(&mut particle, N::from_int(1));
        assert_near!(
            particle.velocity(),
            model(TAU * TAU, 8.0 * LN_2, 0.0, -5.0, DT.as_f64()).1,
            0.01
        );
    }
}

fn limiting_and_meaningless_parameters<N: Number>() {
    let start = Particle::new(N::from_int(4), N::from_int(9));
    let after = |half_life, dt| {
        let mut particle = start;
        Oscillator::new(
            Oscillation::from_damping_ratio(Decimal::new(0.5), half_life),
            dt,
        )
        .unwrap()
        .step(&mut particle, N::MAX);
        particle
    };
    assert_eq!(
        [after(DT, Time::ZERO), after(Time::ZERO, Time::ZERO)],
        [start; 2]
    );
    assert_eq!(after(Time::ZERO, DT), Particle::at(N::MAX));

    let refusal = |shape| Oscillator::<N>::new(shape, DT).unwrap_err().to_string();
    assert_eq!(
        refusal(Oscillation::from_stiffness(Decimal::ZERO, Decimal::ONE)),
        "stiffness must be above zero"
    );
    assert_eq!(
        refusal(Oscillation::from_stiffness(
            Decimal::ONE,
            Decimal::new(-1.0)
        )),
        "damping must not be negative"
    );
    assert_eq!(
        refusal(Oscillation::from_frequency(Decimal::new(f64::NAN), DT)),
        "frequency must be a finite number"
    );
    assert_eq!(
        refusal(Oscillation::from_frequency(Decimal::new(1e9), DT)),
        "frequency is outside its range"
    );
    assert_eq!(
        refusal(Oscillation::from_damping_ratio(Decimal::ZERO, DT)),
        "damping_ratio must be above zero"
    );
}

fn hostile_values_leave_finite_state<N: Number>() {
    let mut random = Random(33);
    let mut accepted = 0;
    for _ in 0..10_000 {
        let [a, b] = [(); 2].map(|()| Decimal::from_millionths(random.any_time().to_bits()));
        let shapes = [
            Oscillation::from_stiffness(a, b),
            Oscillation::from_frequency(a, random.any_time()),
        ];
        if let Ok(spring) = Oscillator::<N>::new(shapes[accepted % 2], random.any_time()) {
            accepted += 1;
            let mut particle = Particle::<N>::new(random.hostile(), random.hostile());
            spring.step_moving(&mut particle, random.hostile(), random.hostile());
            assert!(is_in_range(particle.position()) && is_in_range(particle.velocity()));
        }
    }
    assert!(accepted > 3000);
}

for_every_number!(
    every_kind_of_damping_keeps_its_bound,
    damped_ones_mirror_exactly_and_come_to_rest,
    one_step_lands_where_fifty_do,
    with_no_damping_it_swings_for_ever,
    a_hair_from_the_goal_the_velocity_keeps_its_sign,
    limiting_and_meaningless_parameters,
    hostile_values_leave_finite_state,
);
