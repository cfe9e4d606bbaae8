//! Steppers and their closed forms.
//!
//! A vector is stepped axis by axis by the same code, so one axis stands for both.

use super::Probe;
use crate::stepper::{self, Flight, Stepper};
use crate::{Error, Number};

algorithms! {
    "stepper": step, 12;
    "flight": flight, 8;
    "closed-form": closed_form, 16;
    "stepper-error": stepper_error, 16;
}

fn step<N: Number>(probe: &mut Probe) -> Result<(), Error> {
    let (mut particle, acceleration, dt) = (probe.particle::<N>(), probe.number(), probe.dt());
    for stepper in Stepper::ALL.iter().cycle().take(9) {
        stepper.step(&mut particle, acceleration, dt)?;
        probe.note(&particle);
    }
    Ok(())
}

fn flight<N: Number>(probe: &mut Probe) -> Result<(), Error> {
    let (particle, acceleration, dt) = (probe.particle::<N>(), probe.number(), probe.dt());
    for &stepper in Stepper::ALL {
        let mut flight = Flight::new(stepper, &particle, acceleration, dt)?;
        for _ in 0..4 {
            flight.step();
            probe.note(&flight.position());
        }
        probe.note(&flight.particle());
    }
    Ok(())
}

fn closed_form<N: Number>(probe: &mut Probe) -> Result<(), Error> {
    let later = stepper::closed_form(&probe.particle::<N>(), probe.number(), probe.time())?;
    probe.note(&later);
    Ok(())
}

fn stepper_error<N: Number>(probe: &mut Probe) -> Result<(), Error> {
    let (acceleration, dt, steps) = (probe.number::<N>(), probe.dt(), probe.below(1000));
    probe.note(&stepper::sampling_loss(acceleration, dt)?);
    for stepper in Stepper::ALL {
        probe.note(&stepper.drift(acceleration, dt, steps)?);
    }
    Ok(())
}
