//! Every spring, and the conversions between their parameters.

use super::Probe;
use crate::spring::{
    self, CruiseParticle, CruiseSpring, Damped, Damper, DeadBlend, DoubleParticle, DoubleSpring,
    Inertializer, LeanParticle, LeanSpring, Oscillation, Oscillator, ScaleParticle, ScaleSpring,
    Spring, TimedParticle, TimedSpring, VelocityParticle, VelocitySpring,
};
use crate::{Error, Number, Time};

algorithms! {
    "damper": damper, 16;
    "spring": still_goal, 16;
    "spring-rest": coming_to_rest, 4;
    "spring-once": once, 32;
    "spring-moving-goal": moving_goal, 12;
    "spring-angle": angle_goal, 12;
    "double-spring": double_spring, 12;
    "oscillator": oscillator, 18;
    "inertializer": inertializer, 12;
    "spring-conversions": conversions, 12;
    "timed-spring": timed, 8;
    "dead-blend": dead_blend, 8;
    "cruise-spring": cruise, 8;
    "scale-spring": scale, 8;
    "velocity-spring": sprung_velocity, 8;
    "spring-settled": settled, 24;
}

const STEPS: u32 = 6;

#[inline(never)]
fn any_spring<N: Number>(probe: &mut Probe) -> Result<Spring<N>, Error> {
    Spring::new(probe.time(), probe.dt())
}

fn damper<N: Number>(probe: &mut Probe) -> Result<(), Error> {
    let damper = Damper::new(probe.time(), probe.dt())?;
    let (mut value, goal) = (Damped::new(probe.number::<N>()), probe.number());
    for _ in 0..STEPS {
        damper.step(&mut value, goal);
        probe.note(&value);
    }
    Ok(())
}

fn still_goal<N: Number>(probe: &mut Probe) -> Result<(), Error> {
    let spring = any_spring::<N>(probe)?;
    let (mut particle, goal) = (probe.particle::<N>(), probe.number());
    for _ in 0..STEPS {
        spring.step(&mut particle, goal);
        probe.note(&particle);
    }
    Ok(())
}

/// Long enough to reach the snap to exact rest.
fn coming_to_rest<N: Number>(probe: &mut Probe) -> Result<(), Error> {
    let spring = Spring::<N>::new(Time::millis(20), Time::hertz(60))?;
    let (mut particle, goal) = (probe.particle::<N>(), probe.number());
    for _ in 0..40 {
        spring.step(&mut particle, goal);
        probe.note(&particle);
    }
    Ok(())
}

fn once<N: Number>(probe: &mut Probe) -> Result<(), Error> {
    let (mut particle, goal) = (probe.particle::<N>(), probe.number());
    Spring::step_once(&mut particle, goal, probe.time(), probe.dt())?;
    probe.note(&particle);
    Ok(())
}

fn moving_goal<N: Number>(probe: &mut Probe) -> Result<(), Error> {
    let spring = any_spring::<N>(probe)?;
    let mut particle = probe.particle::<N>();
    for _ in 0..STEPS {
        spring.step_moving(&mut particle, probe.number(), probe.number());
        probe.note(&particle);
    }
    Ok(())
}

fn angle_goal<N: Number>(probe: &mut Probe) -> Result<(), Error> {
    let spring = any_spring::<N>(probe)?;
    let mut particle = probe.particle();
    for _ in 0..STEPS {
        spring.step_angle(&mut particle, probe.number());
        probe.note(&particle);
    }
    Ok(())
}

fn double_spring<N: Number>(probe: &mut Probe) -> Result<(), Error> {
    let spring = DoubleSpring::<N>::new(probe.time(), probe.dt())?;
    let mut particle = DoubleParticle::at(probe.number::<N>());
    for _ in 0..STEPS / 2 {
        spring.step(&mut particle, probe.number());
        probe.note(&particle);
        spring.step_angle(&mut particle, probe.number());
        probe.note(&particle);
    }
    Ok(())
}

fn oscillator<N: Number>(probe: &mut Probe) -> Result<(), Error> {
    let oscillation = match probe.below(3) {
        0 => Oscillation::from_stiffness(probe.decimal(), probe.decimal()),
        1 => Oscillation::from_frequency(probe.decimal(), probe.time()),
        _ => Oscillation::from_damping_ratio(probe.decimal(), probe.time()),
    };
    let oscillator = Oscillator::<N>::new(oscillation, probe.dt())?;
    let mut particle = probe.particle::<N>();
    for _ in 0..STEPS / 2 {
        oscillator.step(&mut particle, probe.number());
        probe.note(&particle);
        oscillator.step_moving(&mut particle, probe.number(), probe.number());
        probe.note(&particle);
    }
    Ok(())
}

fn inertializer<N: Number>(probe: &mut Probe) -> Result<(), Error> {
    let spring = any_spring::<N>(probe)?;
    let mut inertializer = Inertializer::<N>::new();
    for _ in 0..STEPS / 2 {
        let input = probe.particle();
        inertializer.transition(&probe.particle(), &input);
        inertializer.step(&spring);
        probe.note(&inertializer.apply(&input));
    }
    Ok(())
}

fn conversions<N: Number>(probe: &mut Probe) -> Result<(), Error> {
    let time = Time::from_decimal(probe.number::<N>().magnitude().to_decimal());
    probe.note(&spring::half_life_to_lag(time)?);
    probe.note(&spring::lag_to_half_life(time)?);
    let (half_life, damping) = (probe.time(), probe.decimal());
    probe.note(&spring::half_life_to_damping(half_life)?);
    probe.note(&spring::damping_to_half_life(damping)?);
    Ok(())
}

/// With steps so long that some moves end.
#[inline(never)]
fn any_timed_spring<N: Number>(probe: &mut Probe) -> Result<TimedSpring<N>, Error> {
    TimedSpring::new(probe.time(), probe.long_time())
}

fn timed<N: Number>(probe: &mut Probe) -> Result<(), Error> {
    let spring = any_timed_spring::<N>(probe)?;
    let mut particle = TimedParticle::<N>::default();
    let mut goal = N::ZERO;
    for step in 0..STEPS {
        if step % 4 == 0 {
            goal = probe.number();
        }
        spring.step(&mut particle, goal);
        probe.note(&particle);
        let is_settled = spring.is_settled(&particle, goal, probe.number());
        probe.note(&is_settled);
    }
    Ok(())
}

fn dead_blend<N: Number>(probe: &mut Probe) -> Result<(), Error> {
    let spring = any_timed_spring::<N>(probe)?;
    let mut blend = DeadBlend::<N>::new();
    for step in 0..STEPS {
        let input = probe.particle();
        if step % 4 == 0 {
            blend.transition(&input);
        }
        blend.step(&spring);
        probe.note(&blend.apply(&input));
        let is_settled = blend.is_settled(&spring, &input, probe.number());
        probe.note(&is_settled);
    }
    Ok(())
}

/// In three dimensions, so that it checks arrays too.
fn cruise<N: Number>(probe: &mut Probe) -> Result<(), Error> {
    let spring = CruiseSpring::<N>::new(probe.time(), probe.decimal(), probe.long_time())?;
    let mut particle = CruiseParticle::default();
    for _ in 0..STEPS / 2 {
        spring.step(
            &mut particle,
            [probe.number(), probe.number(), probe.number()],
        );
        probe.note(&particle);
    }
    Ok(())
}

fn scale<N: Number>(probe: &mut Probe) -> Result<(), Error> {
    let spring = ScaleSpring::<N>::new(probe.time(), probe.dt())?;
    let mut particle = ScaleParticle::<N>::default();
    for _ in 0..STEPS / 2 {
        let goal = probe.number();
        spring.step(&mut particle, goal);
        probe.note(&particle.position());
        probe.note(&particle.velocity());
        let is_settled = spring.is_settled(&particle, goal, probe.number());
        probe.note(&is_settled);
    }
    Ok(())
}

fn sprung_velocity<N: Number>(probe: &mut Probe) -> Result<(), Error> {
    let spring = VelocitySpring::<N>::new(probe.time(), probe.dt())?;
    let mut particle = VelocityParticle::<N>::default();
    for _ in 0..STEPS / 2 {
        spring.step(&mut particle, probe.number());
        probe.note(&particle);
    }
    let later = spring.predict(&particle, probe.number(), probe.time())?;
    probe.note(&later);
    Ok(())
}

fn settled<N: Number>(probe: &mut Probe) -> Result<(), Error> {
    let (spring, particle) = (any_spring::<N>(probe)?, probe.particle::<N>());
    let is_settled = spring.is_settled(&particle, probe.number(), probe.number());
    probe.note(&particle);
    probe.note(&is_settled);

    let spring = LeanSpring::<N>::new(probe.time(), probe.dt())?;
    let mut particle = LeanParticle::default();
    spring.step(&mut particle, probe.number::<N>());
    let is_settled = spring.is_settled(&particle, probe.number(), probe.number());
    probe.note(&is_settled);
    Ok(())
}
