use std::f64::consts::LN_2;

use springtail::spring::{ScaleParticle, ScaleSpring};
use springtail::{Number, Time};
use test_kit::*;

use super::frequency;
use crate::spring_properties::{model, ticks_in};

fn the_worked_figures_hold<N: Number>() {
    let spring = ScaleSpring::new(Time::seconds(0.2), DT).unwrap();
    for (from, to, figure) in [(1, 4, "1.7494"), (4, 1, "2.2865")] {
        let mut particle = ScaleParticle::at(N::from_int(from)).unwrap();
        (0..12).for_each(|_| spring.step(&mut particle, N::from_int(to)));
        assert_figure(particle.position(), figure);
    }
}

fn it_keeps_its_bound_and_comes_to_rest<N: Number>() {
    let mut random = Random(34);
    for _ in 0..200 {
        let (half_life, dt) = (random.half_life(), random.dt());
        let [from, first, second] =
            [(); 3].map(|()| N::nearest(random.any::<N>().as_f64().abs().max(step::<N>(0.0))));
        let spring = ScaleSpring::new(half_life, dt).unwrap();
        let mut particle = ScaleParticle::at(from).unwrap();
        assert_eq!(particle.position(), from);
        let (y, ulp) = (frequency(half_life), 2_f64.powi(-20));
        let (mut log, mut rate, mut reach) = (from.as_f64().log2(), 0.0, 0.0);
        for (goal, half_lives) in [(first, 1.0), (second, 40.0)] {
            let g = goal.as_f64().log2();
            reach += (log - g).abs();
            let octaves = (2.0 + 2.0 * half_life.as_f64()) * ulp + 1e-6 * reach;
            for tick in 0..ticks_in(half_lives, half_life, dt) {
                spring.step(&mut particle, goal);
                let (gap, velocity) = model(log - g, rate, y, dt.as_f64());
                (log, rate) = (g + gap, velocity);
                if tick < 500 || tick % 64 == 0 {
                    let (x, v) = (log.exp2(), log.exp2() * LN_2 * rate);
                    let bound = step::<N>(x) / 2.0 + x * LN_2 * octaves;
                    assert_near!(
                        particle.position(),
                        x.clamp(step::<N>(0.0), max::<N>()),
                        bound
                    );
                    let bound = step::<N>(v) / 2.0
                        + LN_2 * (x * (2.0 * ulp + y * octaves) + v.abs() * octaves);
                    assert_near!(particle.velocity(), saturated::<N>(v), bound);
                }
            }
        }
        assert_eq!(particle, ScaleParticle::at(second).unwrap());
        assert_eq!(
            (particle.position(), particle.velocity()),
            (second, N::ZERO)
        );
    }
}

/// The stored gaps are exact mirror images. Values can only show that to their own rounding.
fn zooming_in_and_out_mirror_each_other<N: Number>() {
    let mut random = Random(35);
    for _ in 0..300 {
        let spring = ScaleSpring::new(random.half_life(), random.dt()).unwrap();
        let [small, large] =
            [0.5, 100.0].map(|least| N::nearest(random.scale(least, 100.0 * least)));
        let mut particle = ScaleParticle::at([small, large]).unwrap();
        let product = small.as_f64() * large.as_f64();
        for _ in 0..100 {
            spring.step(&mut particle, [large, small]);
            let [a, b] = particle.position().map(N::as_f64);
            let rounding = (a * step::<N>(b) + b * step::<N>(a)) / 2.0;
            assert_near!(a * b, product, rounding + 1e-8 * product);
            assert!(a <= large.as_f64() && b >= small.as_f64(), "it overshot");
        }
    }
}

fn a_goal_of_zero_or_less_is_the_least_positive_value<N: Number>() {
    let spring = ScaleSpring::new(Time::seconds(0.05), DT).unwrap();
    for goal in [0, -3] {
        let mut particle = ScaleParticle::<N>::default();
        assert_eq!(particle.position(), N::from_int(1));
        (0..120).for_each(|_| spring.step(&mut particle, N::from_int(goal)));
        assert_eq!(particle.position().as_f64(), step::<N>(0.0));
        (0..120).for_each(|_| spring.step(&mut particle, N::MAX));
        assert_eq!(particle.position(), N::MAX);
    }
}

for_every_number!(
    the_worked_figures_hold,
    it_keeps_its_bound_and_comes_to_rest,
    zooming_in_and_out_mirror_each_other,
    a_goal_of_zero_or_less_is_the_least_positive_value,
);
