//! The cheap forms: the lean spring, and the table of sines.

use super::Probe;
use crate::spring::{LeanParticle, LeanSpring};
use crate::{Error, Number, Vec2};

algorithms! {
    "lean-spring": lean_spring, 16;
    "sine-table": sine_table, 32;
}

fn lean_spring<N: Number>(probe: &mut Probe) -> Result<(), Error> {
    let spring = LeanSpring::new(probe.time(), probe.dt())?;
    let mut particle = LeanParticle::at(probe.number::<N>());
    for _ in 0..8 {
        spring.step(&mut particle, probe.number());
        probe.note(&particle);
    }
    Ok(())
}

fn sine_table<N: Number>(probe: &mut Probe) -> Result<(), Error> {
    let (radians, phase) = (probe.number::<N>(), probe.bits());
    probe.note(&Vec2::from_angle_fast(radians));
    probe.note(&Vec2::<N>::from_phase(phase));
    Ok(())
}
