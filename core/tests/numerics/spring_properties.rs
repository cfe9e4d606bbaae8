use std::f64::consts::LN_2;

use springtail::spring::*;
use springtail::{Number, Particle, Time, Vec2};
use test_kit::*;

/// The critically damped spring's gap and velocity after `t`.
pub fn model(gap: f64, velocity: f64, y: f64, t: f64) -> (f64, f64) {
    let (u, kept) = (y * t, (-y * t).exp());
    (
        kept * ((1.0 + u) * gap + t * velocity),
        kept * ((1.0 - u) * velocity - y * u * gap),
    )
}

pub fn ticks_in(half_lives: f64, half_life: Time, dt: Time) -> u32 {
    (half_lives * half_life.as_f64() / dt.as_f64()).ceil() as u32
}

fn the_spring_keeps_its_bound_and_comes_to_rest<N: Number>() {
    let mut random = Random(21);
    for case in 0..700 {
        let (half_life, dt) = (random.half_life(), random.dt());
        let [x, v, goal] = [(); 3].map(|()| random.any::<N>());
        let (h, g) = (half_life.as_f64(), goal.as_f64());
        let (y, gap) = (2.0 * LN_2 / h, x.as_f64() - g);
        let reach = gap.abs() + v.as_f64().abs() / y;
        let spring = Spring::new(half_life, dt).unwrap();
        let mut particle = Particle::new(x, v);
        let mut saturates = false;
        for tick in 1..=ticks_in(40.0, half_life, dt) {
            spring.step(&mut particle, goal);
            if tick > 2000 && tick % 64 != 0 && reach * y.max(1.0) + g.abs() < max::<N>() {
                continue;
            }
            let (e, velocity) = model(gap, v.as_f64(), y, f64::from(tick) * dt.as_f64());
            saturates |= velocity.abs().max((g + e).abs()) >= max::<N>() * 0.999
                || (!is_fixed::<N>() && reach * y.max(1.0) > max::<N>() / 2.0);
            if !saturates {
                let bound = (2.0 + 2.0 * h) * spring_step::<N>(g.abs() + reach) + 1e-6 * reach;
                assert_near!(particle.position(), g + e, bound);
                assert_near!(
                    particle.velocity(),
                    velocity,
                    2.0 * spring_step::<N>(velocity) + y * bound
                );
            }
        }
        if !saturates && reach < 1e12 {
            assert_eq!(
                particle,
                Particle::at(goal),
                "case {case}: {half_life:?} {dt:?} from {x} at {v}"
            );
        }
    }
}

fn the_damper_keeps_its_bound_and_comes_to_rest<N: Number>() {
    let mut random = Random(22);
    for _ in 0..700 {
        let (half_life, dt) = (random.half_life(), random.dt());
        let (x, goal) = (random.any::<N>(), random.any::<N>());
        let (g, gap) = (goal.as_f64(), x.as_f64() - goal.as_f64());
        let damper = Damper::new(half_life, dt).unwrap();
        let mut damped = Damped::new(x);
        for tick in 1..=ticks_in(40.0, half_life, dt) {
            damper.step(&mut damped, goal);
            if (tick < 2000 || tick % 64 == 0) && gap.abs() <= 2.0 * max::<N>().min(1e38) {
                let exact = g + gap * (-f64::from(tick) * dt.as_f64() / half_life.as_f64()).exp2();
                assert_near!(
                    damped.value(),
                    exact,
                    2.0 * spring_step::<N>(exact) + 2e-7 * gap.abs()
                );
            }
        }
        if is_fixed::<N>() || gap.abs() <= 1e6 {
            damper.step(&mut damped, goal);
            assert_eq!(damped, Damped::new(goal), "{half_life:?} {dt:?} from {x}");
        }
    }
}

fn the_double_spring_keeps_its_bound_and_comes_to_rest<N: Number>() {
    let mut random = Random(23);
    for _ in 0..200 {
        let (half_life, dt) = (random.half_life(), random.dt());
        let (h, y) = (half_life.as_f64(), 4.0 * LN_2 / half_life.as_f64());
        let [x, goal] = [(); 2].map(|()| random.value::<N>(max::<N>().min(1e9) / y.max(2.0)));
        let (g, gap) = (goal.as_f64(), x.as_f64() - goal.as_f64());
        let spring = DoubleSpring::new(half_life, dt).unwrap();
        let mut particle = DoubleParticle::at(x);
        let (mut inner, mut outer) = ((gap, 0.0), (gap, 0.0));
        let bound =
            3.0 * ((2.0 + 2.0 * h) * spring_step::<N>(g.abs() + gap.abs()) + 1e-6 * gap.abs());
        for _ in 0..ticks_in(40.0, half_life, dt) {
            spring.step(&mut particle, goal);
            inner = model(inner.0, inner.1, y, dt.as_f64());
            let (behind, velocity) = model(outer.0 - inner.0, outer.1, y, dt.as_f64());
            outer = (inner.0 + behind, velocity);
            assert_near!(particle.position(), g + outer.0, bound);
        }
        spring.step(&mut particle, goal);
        assert_eq!(particle, DoubleParticle::at(goal));
    }
}

fn one_step_lands_where_fifty_do<N: Number>() {
    let mut random = Random(24);
    let (one, bound) = (N::from_int(1), (2.0 * step::<N>(1.0)).max(0.0001));
    for _ in 0..5000 {
        let (half_life, short) = (
            random.half_life(),
            Time::seconds(random.scale(0.001, 0.5) / 50.0),
        );
        let run = |dt: Time, steps: u32| {
            let (spring, damper) = (
                Spring::new(half_life, dt).unwrap(),
                Damper::new(half_life, dt).unwrap(),
            );
            let (mut particle, mut damped) = (Particle::at(N::ZERO), Damped::new(N::ZERO));
            for _ in 0..steps {
                spring.step(&mut particle, one);
                damper.step(&mut damped, one);
            }
            [particle.position(), damped.value()]
        };
        for (once, fifty) in run(Time::from_bits(50 * short.to_bits()), 1)
            .into_iter()
            .zip(run(short, 50))
        {
            assert_near!(once, fifty.as_f64(), bound);
        }
    }
}

fn no_time_changes_nothing_and_no_half_life_arrives<N: Number>() {
    let mut random = Random(25);
    for _ in 0..5000 {
        let (half_life, [x, v, goal]) = (random.any_time(), [(); 3].map(|()| random.any::<N>()));
        let (mut particle, mut damped, mut double) =
            (Particle::new(x, v), Damped::new(x), DoubleParticle::at(x));
        let mut step = |half_life, dt| {
            let spring = Spring::new(half_life, dt).unwrap();
            spring.step_moving(&mut particle, goal, v);
            spring.step_angle(&mut particle, goal);
            spring.step(&mut particle, goal);
            Damper::new(half_life, dt).unwrap().step(&mut damped, goal);
            DoubleSpring::new(half_life, dt)
                .unwrap()
                .step(&mut double, goal);
            (particle, damped, double)
        };
        let moving = step(Time::seconds(0.3), DT);
        assert_eq!(step(half_life, Time::ZERO), moving);
        assert_eq!(step(Time::ZERO, Time::ZERO), moving);
        assert_eq!(
            step(Time::ZERO, random.dt()),
            (
                Particle::at(goal),
                Damped::new(goal),
                DoubleParticle::at(goal)
            )
        );
    }
}

fn mirrored_runs_are_exact<N: Number>() {
    let mut random = Random(26);
    for _ in 0..2000 {
        let (half_life, dt) = (random.half_life(), random.dt());
        let [x, v, goal, q] = [(); 4]
            .map(|()| random.any::<N>())
            .map(|value| Vec2::new(value, mirrored(value)));
        let (spring, damper) = (
            Spring::new(half_life, dt).unwrap(),
            Damper::new(half_life, dt).unwrap(),
        );
        let (mut still, mut moving, mut damped) =
            (Particle::new(x, v), Particle::new(x, v), Damped::new(x));
        for _ in 0..300 {
            spring.step(&mut still, goal);
            spring.step_moving(&mut moving, goal, q);
            damper.step(&mut damped, goal);
            for pair in [
                still.position(),
                still.velocity(),
                moving.position(),
                moving.velocity(),
                damped.value(),
            ] {
                assert_eq!(pair.x, mirrored(pair.y));
            }
        }
    }
}

fn one_call_gives_the_prepared_bits<N: Number>() {
    let mut random = Random(28);
    for _ in 0..20_000 {
        let (half_life, dt) = (random.half_life(), random.dt());
        let (start, goal) = (Particle::<N>::new(random.any(), random.any()), random.any());
        let (mut prepared, mut once) = (start, start);
        Spring::new(half_life, dt)
            .unwrap()
            .step(&mut prepared, goal);
        Spring::step_once(&mut once, goal, half_life, dt).unwrap();
        assert!(Spring::step_once(&mut once, goal, half_life, Time::seconds(-1.0)).is_err());
        assert_eq!(once, prepared);
    }
}

fn a_velocity_too_large_saturates_and_the_spring_still_arrives<N: Number>() {
    let spring = Spring::new(Time::seconds(0.05), DT).unwrap();
    let mut particle = Particle::at(mirrored(N::MAX));
    spring.step(&mut particle, N::MAX);
    assert_eq!(particle.velocity(), N::MAX);
    for _ in 0..600 {
        let before = particle.position();
        spring.step(&mut particle, N::MAX);
        assert!(particle.position() >= before);
    }
    assert_eq!(particle, Particle::at(N::MAX));
}

fn hostile_values_leave_finite_state<N: Number>() {
    let mut random = Random(27);
    for _ in 0..30_000 {
        let (half_life, dt) = (random.any_time(), random.any_time());
        let (mut particle, mut damped) = (
            Particle::<N>::new(random.hostile(), random.hostile()),
            Damped::new(random.hostile()),
        );
        Damper::<N>::new(half_life, dt)
            .unwrap()
            .step(&mut damped, random.hostile::<N>());
        match Spring::new(half_life, dt) {
            Ok(spring) => {
                spring.step(&mut particle, random.hostile());
                spring.step_moving(&mut particle, random.hostile(), random.hostile());
                spring.step_angle(&mut particle, random.hostile());
            }
            Err(error) => assert!(
                half_life.as_f64() < 1e-8 || dt.as_f64() > 1e7,
                "{error} at {half_life:?}, {dt:?}"
            ),
        }
        for value in [particle.position(), particle.velocity(), damped.value()] {
            assert!(is_in_range(value));
        }
    }
}

for_every_number!(
    the_spring_keeps_its_bound_and_comes_to_rest,
    the_damper_keeps_its_bound_and_comes_to_rest,
    the_double_spring_keeps_its_bound_and_comes_to_rest,
    one_step_lands_where_fifty_do,
    no_time_changes_nothing_and_no_half_life_arrives,
    mirrored_runs_are_exact,
    one_call_gives_the_prepared_bits,
    a_velocity_too_large_saturates_and_the_spring_still_arrives,
    hostile_values_leave_finite_state,
);
