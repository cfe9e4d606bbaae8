use springtail::spring::{CruiseParticle, CruiseSpring};
use springtail::{Decimal, Number, Time, Vec2};
use test_kit::*;

use super::{frequency, spring_bound};
use crate::spring_properties::{model, ticks_in};

fn the_worked_figures_hold<N: Number>() {
    let spring = CruiseSpring::new(Time::seconds(0.2), Decimal::new(100.0), DT).unwrap();
    let mut particle = CruiseParticle::at(N::ZERO);
    for (ticks, x, v) in [
        (30, "24.3291", "86.5505"),
        (30, "72.0989", "99.1528"),
        (90, "197.6504", "13.3384"),
    ] {
        for _ in 0..ticks {
            spring.step(&mut particle, N::from_int(200));
            assert!(particle.velocity() < N::from_int(100));
        }
        assert_figure(particle.position(), x);
        assert_figure(particle.velocity(), v);
    }
}

fn it_keeps_its_bound_and_its_speed_in_a_straight_line<N: Number>() {
    let mut random = Random(33);
    for _ in 0..150 {
        let (half_life, dt) = (random.half_life(), random.dt());
        let [from, goal] =
            [(); 2].map(|()| [(); 2].map(|()| random.value::<N>(max::<N>().min(1e9))));
        let gaps = [0, 1].map(|axis| goal[axis].as_f64() - from[axis].as_f64());
        let length = gaps[0].hypot(gaps[1]);
        let speed = (length / random.scale(0.05, 20.0)).clamp(0.001, max::<N>() * 0.99);
        let spring = CruiseSpring::new(half_life, Decimal::new(speed), dt).unwrap();
        let (speed, y, t) = (
            Decimal::new(speed).as_f64(),
            frequency(half_life),
            dt.as_f64(),
        );
        let furthest = goal[0].as_f64().hypot(goal[1].as_f64());
        let bound = 2.0 * spring_bound::<N>(half_life, furthest, length);
        let speed_bound = 2.0 * (2.0 * spring_step::<N>(speed)) + y * bound;

        let mut particle = CruiseParticle::at(Vec2::new(from[0], from[1]));
        let mut image = CruiseParticle::at(-particle.position());
        let goal = Vec2::new(goal[0], goal[1]);
        // How far along the line it is.
        let (mut along, mut v) = (0.0, 0.0);
        for tick in 1..=(length / speed / t) as u32 + 1 + ticks_in(40.0, half_life, dt) {
            spring.step(&mut particle, goal);
            spring.step(&mut image, -goal);
            let pacer = length.min(f64::from(tick) * t * speed);
            let (behind, velocity) = model(along - pacer, v, y, t);
            (along, v) = (pacer + behind, velocity);
            let (position, velocity) = (particle.position(), particle.velocity());
            assert_eq!((image.position(), image.velocity()), (-position, -velocity));
            for (axis, (x, rate)) in [(position.x, velocity.x), (position.y, velocity.y)]
                .into_iter()
                .enumerate()
            {
                let share = if length == 0.0 {
                    0.0
                } else {
                    gaps[axis] / length
                };
                assert_near!(x, from[axis].as_f64() + along * share, bound);
                assert_near!(rate, v * share, speed_bound);
            }
            assert!(velocity.length().as_f64() <= speed + speed_bound);
        }
        assert_eq!(particle, CruiseParticle::at(goal));
    }
}

for_every_number!(
    the_worked_figures_hold,
    it_keeps_its_bound_and_its_speed_in_a_straight_line,
);
