use springtail::spring::{VelocityParticle, VelocitySpring};
use springtail::{Number, Time, Vec2};
use test_kit::*;

use super::{frequency, spring_bound};
use crate::spring_properties::{model, ticks_in};

/// The position, velocity and acceleration after `t`.
fn integral([x, v, a]: [f64; 3], w: f64, y: f64, t: f64) -> [f64; 3] {
    let (e, kept) = (v - w, (-y * t).exp());
    let (b, lost) = (a + y * e, -(-y * t).exp_m1());
    let (gap, acceleration) = model(e, a, y, t);
    let travel = w * t + (e / y + b / (y * y)) * lost - b * t * kept / y;
    [x + travel, w + gap, acceleration]
}

fn the_worked_figures_hold<N: Number>() {
    let spring = VelocitySpring::new(Time::seconds(0.2), DT).unwrap();
    let (mut stepped, wanted) = (VelocityParticle::at(N::ZERO), N::from_int(100));
    let predicted = spring.predict(&stepped, wanted, Time::seconds(0.5));
    (0..30).for_each(|_| spring.step(&mut stepped, wanted));
    for particle in [stepped, predicted.unwrap()] {
        assert_figure(particle.position(), "23.6103");
        assert_figure(particle.velocity(), "86.0446");
        assert_figure(particle.acceleration(), "75.0708");
    }

    let mut stepped = VelocityParticle::new(N::ZERO, wanted);
    let for_ever = spring.predict(&stepped, N::ZERO, Time::from_bits(i64::MAX));
    (0..480).for_each(|_| spring.step(&mut stepped, N::ZERO));
    for mut particle in [stepped, for_ever.unwrap()] {
        assert_figure(particle.position(), "28.854");
        let stopped = particle;
        spring.step(&mut particle, N::ZERO);
        assert_eq!(particle, stopped);
    }
}

fn steps_and_predictions_keep_their_bounds_and_mirror<N: Number>() {
    let mut random = Random(36);
    let pair = |value: N| Vec2::new(value, mirrored(value));
    for _ in 0..200 {
        let (half_life, dt) = (random.half_life(), random.dt());
        let (y, most) = (frequency(half_life), max::<N>().min(1e9));
        let [v, first, second] = [(); 3].map(|()| random.value::<N>(most / y.max(2.0) / 4.0));
        let spring = VelocitySpring::new(half_life, dt).unwrap();
        let x = random.value::<N>(most / 2.0);
        let mut particle = VelocityParticle::new(pair(x), pair(v));
        // A few steps toward another velocity first, so that it has an acceleration.
        (0..3).for_each(|_| spring.step(&mut particle, pair(first)));
        let ([x, v, first, w], early) = ([x, v, first, second].map(N::as_f64), 3.0 * dt.as_f64());
        let start = integral([x, v, 0.0], first, y, early);
        let reach = (v - first).abs() + (start[1] - w).abs() + start[2].abs() / y;
        let fastest = w.abs().max(first.abs());
        let bound = spring_bound::<N>(half_life, fastest, reach);
        let check = |it: &VelocityParticle<Vec2<N>>, t: f64| {
            let parts = [it.position(), it.velocity(), it.acceleration()];
            assert_eq!(parts, parts.map(|part| pair(part.x)));
            let [x, v, a] = integral(start, w, y, t);
            assert_near!(parts[1].x, v, bound);
            assert_near!(parts[2].x, a, 2.0 * spring_step::<N>(a) + y * bound);
            if (fastest + reach) * t < max::<N>() / 4.0 {
                let drift = (early + t) * (bound + 1e-6 * fastest);
                assert_near!(parts[0].x, x, step::<N>(x) + drift);
            }
        };
        for _ in 0..50 {
            let time = Time::seconds(random.scale(1e-6, 1e6));
            check(
                &spring.predict(&particle, pair(second), time).unwrap(),
                time.as_f64(),
            );
        }
        for tick in 1..=ticks_in(40.0, half_life, dt) {
            spring.step(&mut particle, pair(second));
            if tick < 500 || tick % 64 == 0 {
                check(&particle, f64::from(tick) * dt.as_f64());
            }
        }
        assert_eq!(
            (particle.velocity(), particle.acceleration()),
            (pair(second), Vec2::ZERO)
        );
    }
}

fn a_wall_can_move_and_stop_it<N: Number>() {
    let spring = VelocitySpring::new(Time::seconds(0.2), DT).unwrap();
    let mut particle = VelocityParticle::at(N::ZERO);
    (0..30).for_each(|_| spring.step(&mut particle, N::from_int(100)));
    particle.set_position(N::from_int(20));
    particle.set_velocity(N::ZERO);
    assert_eq!(
        (particle.position(), particle.velocity()),
        (N::from_int(20), N::ZERO)
    );
    assert_figure(particle.acceleration(), "75.0708");
}

for_every_number!(
    the_worked_figures_hold,
    steps_and_predictions_keep_their_bounds_and_mirror,
    a_wall_can_move_and_stop_it,
);
