//! The springs that have no peer. Each is stepped and then read, as a game would.

use springtail::spring::{
    CruiseParticle, CruiseSpring, DeadBlend, ScaleParticle, ScaleSpring, Spring, TimedParticle,
    TimedSpring, VelocityParticle, VelocitySpring,
};
use springtail::{Decimal, I16F16, Particle, Time};

use crate::{Meter, ours};

const HALF_LIFE: Time = Time::seconds(0.2);
const DURATION: Time = Time::seconds(0.5);
const TICK: Time = Time::hertz(60);
const START: I16F16 = I16F16::lit("10");
const GOAL: I16F16 = I16F16::lit("160");

pub(crate) fn run(meter: &mut impl Meter) {
    let timed = TimedSpring::new(DURATION, TICK).unwrap();
    chase(
        meter,
        "Timed spring",
        timed,
        TimedParticle::at(START),
        |spring, it, goal| {
            spring.step(it, goal);
            it.position()
        },
    );

    let mut blend = DeadBlend::new();
    blend.transition(&Particle::new(START, START));
    chase(meter, "Dead blend", timed, blend, |spring, it, goal| {
        it.step(spring);
        it.apply(&Particle::at(goal)).position()
    });

    let cruise = CruiseSpring::new(HALF_LIFE, Decimal::from_int(100), TICK).unwrap();
    chase(
        meter,
        "Cruise spring",
        cruise,
        CruiseParticle::at(START),
        |spring, it, goal| {
            spring.step(it, goal);
            it.position()
        },
    );

    let (scale, zoom) = (ScaleSpring::new(HALF_LIFE, TICK), ScaleParticle::at(START));
    chase(
        meter,
        "Scale spring",
        scale.unwrap(),
        zoom.unwrap(),
        |spring, it, goal| {
            spring.step(it, goal);
            it.position()
        },
    );

    let velocity = VelocitySpring::new(HALF_LIFE, TICK).unwrap();
    chase(
        meter,
        "Velocity spring",
        velocity,
        VelocityParticle::at(START),
        |spring, it, goal| {
            spring.step(it, goal);
            it.position()
        },
    );

    let spring = Spring::new(HALF_LIFE, TICK).unwrap();
    let passing = Particle::new(START, GOAL);
    chase(
        meter,
        "Whether a spring has settled",
        spring,
        passing,
        |spring, it, goal| spring.is_settled(it, goal, START),
    );
}

/// Measures the first 25 ticks, so that none has arrived.
fn chase<S: Copy, P, R: Default>(
    meter: &mut impl Meter,
    name: &'static str,
    spring: S,
    particle: P,
    tick: impl Fn(&S, &mut P, I16F16) -> R + Copy,
) {
    meter.row(name, ours::<I16F16>());
    let mut state = (particle, R::default());
    for _ in 0..25 {
        meter.call(
            &mut state,
            &(spring, GOAL),
            move |(particle, read), (spring, goal)| {
                *read = tick(spring, particle, *goal);
            },
        );
    }
}
