use springtail::spring::{TimedParticle, TimedSpring};
use springtail::{Number, Time, Vec2};
use test_kit::*;

use super::ticks_of;

/// The gap and the velocity after `t`.
fn model(e: f64, w: f64, duration: f64, t: f64) -> (f64, f64) {
    let u = (t / duration).min(1.0);
    (
        (1.0 - u).powi(2) * (e * (1.0 + 2.0 * u) + w * duration * u),
        (1.0 - u) * (w * (1.0 - 3.0 * u) - 6.0 * e * u / duration),
    )
}

fn the_worked_figures_hold<N: Number>() {
    let spring = TimedSpring::new(Time::seconds(0.5), Time::hertz(120)).unwrap();
    let mut particle = TimedParticle::new(N::from_int(10), N::from_int(40));
    for (gap, speed) in [("11.2500", "-15.0000"), ("7.5000", "-40.0000")] {
        (0..15).for_each(|_| spring.step(&mut particle, N::ZERO));
        assert_figure(particle.position(), gap);
        assert_figure(particle.velocity(), speed);
    }
}

fn it_arrives_on_the_very_tick_at_any_whole_rate<N: Number>() {
    let goal = N::from_int(1000);
    for rate in (2..=1000).step_by(14).chain([30, 50, 60, 120, 144]) {
        let spring = TimedSpring::new(Time::seconds(1.5), Time::hertz(rate)).unwrap();
        let mut particle = TimedParticle::at(N::ZERO);
        (1..rate * 3 / 2).for_each(|_| spring.step(&mut particle, goal));
        assert!(particle.velocity() > N::ZERO, "early at {rate} Hz");
        for _ in 0..2 {
            spring.step(&mut particle, goal);
            assert_eq!(particle, TimedParticle::at(goal), "late at {rate} Hz");
        }
    }
}

fn it_keeps_its_bound_and_mirrors<N: Number>() {
    let mut random = Random(31);
    let pair = |value: N| Vec2::new(value, mirrored(value));
    for _ in 0..500 {
        let (duration, dt) = (random.half_life(), random.dt());
        let most = max::<N>() / if is_fixed::<N>() { 1.0 } else { 2000.0 };
        let [x, w, goal] = [(); 3].map(|()| random.value::<N>(most));
        let (g, e, total) = (goal.as_f64(), x.as_f64() - goal.as_f64(), duration.as_f64());
        let reach = e.abs() + w.as_f64().abs() * total;
        let fastest = 3.0 * e.abs() / total + w.as_f64().abs();
        let spring = TimedSpring::new(duration, dt).unwrap();
        let mut particle = TimedParticle::new(pair(x), pair(w));
        for tick in 1..ticks_of(duration, dt) {
            spring.step(&mut particle, pair(goal));
            let (gap, v) = model(e, w.as_f64(), total, f64::from(tick) * dt.as_f64());
            let (position, velocity) = (particle.position(), particle.velocity());
            assert_near!(
                position.x,
                saturated::<N>(g + gap),
                step::<N>(g + gap) + 1e-6 * reach
            );
            assert_near!(velocity.x, saturated::<N>(v), step::<N>(v) + 1e-6 * fastest);
            assert_eq!((position, velocity), (pair(position.x), pair(velocity.x)));
        }
        spring.step(&mut particle, pair(goal));
        assert_eq!(particle, TimedParticle::at(pair(goal)));
    }
}

fn a_new_goal_restarts_it_from_the_present_state<N: Number>() {
    // Restarting on every tick moves it by less than an ulp at first, which must not be lost.
    for (rate, ticks_per_goal) in [(60, 20), (1000, 1)] {
        let dt = Time::hertz(rate);
        let spring = TimedSpring::new(Time::seconds(0.5), dt).unwrap();
        let (mut particle, mut x, mut v) = (TimedParticle::at(N::ZERO), 0.0, 0.0);
        for goal in [3, 5].into_iter().cycle().take(1000) {
            (0..ticks_per_goal).for_each(|_| spring.step(&mut particle, N::from_int(goal)));
            let t = f64::from(ticks_per_goal) * dt.as_f64();
            let (gap, velocity) = model(x - f64::from(goal), v, 0.5, t);
            (x, v) = (f64::from(goal) + gap, velocity);
            assert_near!(particle.position(), x, step::<N>(x) + 2e-5);
        }
    }
}

fn a_move_keeps_its_duration_when_the_step_varies<N: Number>() {
    let (mut particle, goal) = (TimedParticle::at(N::from_int(8)), N::ZERO);
    for (duration, dt, gap) in [
        (1.0, 0.25, 6.75),
        (9.0, 0.25, 4.0),
        (9.0, 0.5, 0.0),
        (9.0, 1.0, 0.0),
    ] {
        let spring = TimedSpring::new(Time::seconds(duration), Time::seconds(dt)).unwrap();
        spring.step(&mut particle, goal);
        assert_eq!(particle.position().as_f64(), gap);
    }
}

for_every_number!(
    the_worked_figures_hold,
    it_arrives_on_the_very_tick_at_any_whole_rate,
    it_keeps_its_bound_and_mirrors,
    a_new_goal_restarts_it_from_the_present_state,
    a_move_keeps_its_duration_when_the_step_varies,
);
