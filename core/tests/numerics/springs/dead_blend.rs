use springtail::spring::{DeadBlend, TimedSpring};
use springtail::{Number, Particle, Time, Vec2};
use test_kit::*;

use super::ticks_of;

fn the_worked_figures_hold<N: Number>() {
    let spring = TimedSpring::new(Time::seconds(0.4), DT).unwrap();
    let (mut blend, input) = (DeadBlend::new(), Particle::at(N::ZERO));
    blend.transition(&Particle::new(N::from_int(10), N::from_int(50)));
    for figure in ["12.65625", "10.00000", "3.90625", "0.00000"] {
        (0..6).for_each(|_| blend.step(&spring));
        assert_figure(blend.apply(&input).position(), figure);
    }
    assert_eq!(blend, DeadBlend::new());
}

fn it_keeps_its_bound_and_mirrors<N: Number>() {
    let mut random = Random(32);
    let pair = |value: N| Vec2::new(value, mirrored(value));
    for _ in 0..300 {
        let (duration, dt) = (random.half_life(), random.dt());
        let (total, most) = (duration.as_f64(), max::<N>().min(1e30));
        let (z, rate) = (
            random.value::<N>(most / 2.0),
            random.value::<N>(most / 21.0),
        );
        let spring = TimedSpring::new(duration, dt).unwrap();
        let mut blend = DeadBlend::new();
        blend.transition(&Particle::new(pair(z), pair(rate)));
        let (z, rate) = (z.as_f64(), rate.as_f64());
        for tick in 1..ticks_of(duration, dt) {
            blend.step(&spring);
            let [x, v] = [(); 2].map(|()| random.value::<N>(most));
            let shown = blend.apply(&Particle::new(pair(x), pair(v)));
            let (position, velocity) = (shown.position(), shown.velocity());
            assert_eq!((position, velocity), (pair(position.x), pair(velocity.x)));

            let (x, v, t) = (x.as_f64(), v.as_f64(), f64::from(tick) * dt.as_f64());
            let (u, z) = (t / total, z + rate * t);
            let (s, slope) = (u * u * (3.0 - 2.0 * u), 6.0 * u * (1.0 - u) / total);
            let exact = (1.0 - s) * z + s * x;
            let bound =
                step::<N>(exact.abs().max(1e-30)) + 1e-6 * ((z - x).abs() + rate.abs() * total);
            assert_near!(position.x, exact, bound);
            let exact = saturated::<N>((1.0 - s) * rate + s * v + slope * (x - z));
            let bound = step::<N>(exact) + 1e-6 * (rate - v).abs() + 3.0 / total * bound;
            assert_near!(velocity.x, exact, bound);
        }
        blend.step(&spring);
        assert_eq!(blend, DeadBlend::new());
    }
}

fn a_switch_in_the_middle_of_a_blend_does_not_show<N: Number>() {
    let spring = TimedSpring::new(Time::seconds(0.4), DT).unwrap();
    let [first, second, third] =
        [(10, 50), (-30, 7), (400, 0)].map(|(x, v)| Particle::new(N::from_int(x), N::from_int(v)));
    let mut blend = DeadBlend::new();
    blend.transition(&first);
    (0..9).for_each(|_| blend.step(&spring));
    let before = blend.apply(&second);
    blend.transition(&second);
    assert_eq!(blend.apply(&third), before);
    // The second blend takes its whole time.
    (0..23).for_each(|_| blend.step(&spring));
    assert_ne!(blend.apply(&third), third);
    blend.step(&spring);
    assert_eq!(blend.apply(&third), third);
}

for_every_number!(
    the_worked_figures_hold,
    it_keeps_its_bound_and_mirrors,
    a_switch_in_the_middle_of_a_blend_does_not_show,
);
