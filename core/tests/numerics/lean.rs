//! The cheap forms: the lean spring, and the table of sines.

use std::f64::consts::{LN_2, TAU};

use springtail::spring::{LeanParticle, LeanSpring};
use springtail::{Number, Problem, Time, Vec2};
use test_kit::*;

/// The documented bound, for a gap that starts at `gap` and a path that reaches `size`.
fn bound<N: Number>(gap: f64, size: f64, steps_in_half_life: f64) -> f64 {
    if is_fixed::<N>() {
        6.0 * step::<N>(0.0) + 2e-5 * gap.abs()
    } else {
        2.0 * spring_step::<N>(size) + (4.0 + steps_in_half_life) * 1e-7 * gap.abs()
    }
}

fn it_keeps_its_bound_never_overshoots_and_comes_to_rest<N: Number>() {
    let mut random = Random(181);
    for _ in 0..700 {
        let (half_life, dt) = (random.half_life(), random.dt());
        let most = if is_fixed::<N>() { 1.0 } else { 0.25 } * max::<N>();
        let [start, goal] = [(); 2].map(|()| random.value::<N>(most));
        let (g, gap) = (goal.as_f64(), start.as_f64() - goal.as_f64());
        let steps = half_life.as_f64() / dt.as_f64();
        let spring = LeanSpring::new(half_life, dt).unwrap();
        let mut particle = LeanParticle::at(start);
        for tick in 1..=(40.0 * steps).ceil() as u32 + 1 {
            spring.step(&mut particle, goal);
            if tick < 2000 || tick % 64 == 0 {
                let u = 2.0 * LN_2 * f64::from(tick) / steps;
                let exact = g + gap * (1.0 + u) * (-u).exp();
                let bound = bound::<N>(gap, exact, steps);
                assert_near!(particle.position(), exact, bound, "{steps} {gap} {tick}");
                assert!((particle.position().as_f64() - g) * gap.signum() >= 0.0);
            }
        }
        if is_fixed::<N>() || gap.abs() <= 1e6 {
            spring.step(&mut particle, goal);
            assert_eq!(particle, LeanParticle::at(goal), "{steps} from {start}");
        }
    }
}

fn it_follows_a_goal_that_keeps_jumping<N: Number>() {
    let mut random = Random(182);
    for _ in 0..200 {
        let (half_life, dt) = (random.half_life(), random.dt());
        let (y, t) = (2.0 * LN_2 / half_life.as_f64(), dt.as_f64());
        let (u, spring) = (y * t, LeanSpring::new(half_life, dt).unwrap());
        let (mut particle, mut x, mut v) = (LeanParticle::<N>::default(), 0.0, 0.0);
        let mut goal = N::ZERO;
        for _ in 0..1000 {
            if random.one_in(20) {
                goal = N::nearest(random.between(-400.0, 400.0));
            }
            spring.step(&mut particle, goal);
            let gap = x - goal.as_f64();
            x = goal.as_f64() + (-u).exp() * ((1.0 + u) * gap + t * v);
            v = (-u).exp() * ((1.0 - u) * v - y * u * gap);
            let bound = bound::<N>(800.0, 400.0, half_life.as_f64() / t);
            assert_near!(particle.position(), x, bound);
        }
    }
}

fn it_mirrors_and_stays_in_range_whatever_it_is_given<N: Number>() {
    let mut random = Random(183);
    for _ in 0..3000 {
        let start = random.any::<N>();
        let mut pair = LeanParticle::at(Vec2::new(start, mirrored(start)));
        let mut hostile = LeanParticle::at(random.hostile::<N>());
        let (mut least, mut most) = (start.as_f64(), start.as_f64());
        for _ in 0..30 {
            // One particle meets many springs, as when a game changes a half-life.
            let half_life = Time::from_bits(random.half_life().to_bits() >> random.below(12));
            let spring = LeanSpring::new(half_life, random.dt()).unwrap();
            let goal = random.any::<N>();
            spring.step(&mut pair, Vec2::new(goal, mirrored(goal)));
            let Vec2 { x, y } = pair.position();
            assert_eq!(x, mirrored(y));
            (least, most) = (least.min(goal.as_f64()), most.max(goal.as_f64()));
            assert!(!is_fixed::<N>() || (least..=most).contains(&x.as_f64()));

            spring.step(&mut hostile, random.hostile());
            assert!(is_in_range(hostile.position()));
        }
        let instant = LeanSpring::new(Time::ZERO, random.dt()).unwrap();
        instant.step(&mut hostile, start);
        assert_eq!(hostile.position(), start);
    }
}

fn the_slowest_spring_still_arrives<N: Number>() {
    let dt = Time::hertz(1000);
    let spring = LeanSpring::new(Time::seconds(90.0), dt).unwrap();
    let (mut particle, goal) = (LeanParticle::default(), N::from_int(3));
    for tick in 1..=40 * 90_000 {
        spring.step(&mut particle, goal);
        if tick == 90_000 {
            let exact = 3.0 * (1.0 - (1.0 + 2.0 * LN_2) / 4.0);
            assert_near!(particle.position(), exact, bound::<N>(3.0, 3.0, 9e4));
        }
    }
    assert_eq!(particle, LeanParticle::at(goal));

    let refusal = |half_life, dt| {
        let error = LeanSpring::<N>::new(Time::seconds(half_life), dt).unwrap_err();
        (error.parameter(), error.problem())
    };
    assert_eq!(refusal(92.0, dt), ("half_life", Problem::OutOfRange));
    assert_eq!(refusal(-1.0, dt), ("half_life", Problem::Negative));
    assert_eq!(refusal(1.0, Time::ZERO), ("dt", Problem::NotPositive));
}

#[test]
fn a_nan_goal_stands_for_where_it_is() {
    let spring = LeanSpring::new(Time::seconds(0.2), Time::hertz(60)).unwrap();
    let mut particle = LeanParticle::at(5.0_f32);
    spring.step(&mut particle, 9.0);
    let (mut twin, here) = (particle, particle.position());
    spring.step(&mut particle, f32::NAN);
    spring.step(&mut twin, here);
    assert_eq!(particle, twin);
}

fn the_table_keeps_its_bound<N: Number>() {
    let check = |unit: Vec2<N>, radians: f64, slack: f64| {
        for (part, exact) in [(unit.x, radians.cos()), (unit.y, radians.sin())] {
            let bound = step::<N>(exact) / 2.0 + 1.3e-5 + slack;
            assert_near!(part, exact, bound, "at {radians}");
            assert!(part.as_f64().abs() <= 1.0);
        }
    };
    // The table reads only the top 26 bits. This stride meets each interval in 4,000 places.
    for phase in (0..=u32::MAX).step_by(1031) {
        let radians = f64::from(phase) / 4_294_967_296.0 * TAU;
        check(Vec2::from_phase(phase), radians, 0.0);
    }
    let mut random = Random(184);
    for _ in 0..100_000 {
        let radians = random.any::<N>();
        let unit = Vec2::from_angle_fast(radians);
        let ulps = radians.as_f64().abs() / step::<N>(0.0);
        let slack = if is_fixed::<N>() { ulps * 2.3e-14 } else { 0.0 };
        check(unit, radians.as_f64(), slack);
        let image = Vec2::from_angle_fast(mirrored(radians));
        assert_eq!(image, Vec2::new(unit.x, mirrored(unit.y)));
        assert!(is_in_range(Vec2::from_angle_fast(random.hostile::<N>()).x));
    }
    let axes = [(1, 0), (0, 1), (-1, 0), (0, -1)];
    for (quarter, (x, y)) in (0..).zip(axes) {
        assert_eq!(Vec2::<N>::from_phase(quarter << 30), Vec2::from_ints(x, y));
    }
}

for_every_number!(
    it_keeps_its_bound_never_overshoots_and_comes_to_rest,
    it_follows_a_goal_that_keeps_jumping,
    it_mirrors_and_stays_in_range_whatever_it_is_given,
    the_slowest_spring_still_arrives,
    the_table_keeps_its_bound,
);
