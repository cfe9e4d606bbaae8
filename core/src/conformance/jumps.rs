//! Jump solvers, drag, speed limits and aiming.

use super::Probe;
use crate::aim::{Aim, AimError, Launch};
use crate::drag::{self, Drag, DragMethod};
use crate::jump::{Jump, JumpShape};
use crate::stepper::Stepper;
use crate::{Decimal, Error, Number, YAxis};

algorithms! {
    "jump": solvers, 40;
    "jump-stepped": stepped, 16;
    "jump-cuts": cuts, 20;
    "drag": step, 12;
    "speed-limits": limits, 24;
    "aim": aim, 48;
}

fn any_axis(probe: &mut Probe) -> YAxis {
    if probe.below(2) == 0 {
        YAxis::Up
    } else {
        YAxis::Down
    }
}

#[inline(never)]
fn any_shape(probe: &mut Probe) -> JumpShape {
    let size = probe.decimal();
    let shape = match probe.below(5) {
        0 => JumpShape::from_time_up(size, probe.long_time()),
        1 => JumpShape::from_airtime(size, probe.long_time()),
        2 => JumpShape::from_gravity(size, probe.decimal()),
        3 => JumpShape::from_distance(size, probe.decimal(), probe.decimal()),
        _ => JumpShape::from_launch(size, probe.decimal()),
    };
    match probe.below(3) {
        0 => shape.with_fall_multiple(probe.share()),
        _ => shape,
    }
}

#[inline(never)]
fn solved<N: Number>(probe: &mut Probe, shape: JumpShape) -> Result<Jump<N>, Error> {
    let jump = Jump::new(shape, any_axis(probe))?;
    for value in [
        jump.launch(),
        jump.gravity(),
        jump.fall_gravity(),
        jump.height(),
    ] {
        probe.note(&value);
    }
    probe.note(&jump.time_up());
    probe.note(&jump.time_down());
    Ok(jump)
}

fn solvers<N: Number>(probe: &mut Probe) -> Result<(), Error> {
    let shape = any_shape(probe);
    solved::<N>(probe, shape).map(drop)
}

fn stepped<N: Number>(probe: &mut Probe) -> Result<(), Error> {
    let shape = JumpShape::from_time_up(probe.decimal(), probe.long_time());
    let dt = probe.dt();
    for &stepper in Stepper::ALL {
        let jump = solved::<N>(probe, shape.with_stepper(stepper, dt))?;
        probe.note(&jump.stepped_peak(stepper, dt)?);
    }
    Ok(())
}

fn cuts<N: Number>(probe: &mut Probe) -> Result<(), Error> {
    let shape = JumpShape::from_time_up(probe.decimal(), probe.long_time())
        .with_time_down(probe.long_time())
        .with_keep(probe.share());
    let jump = solved::<N>(probe, shape)?;
    for _ in 0..4 {
        let velocity = probe.number();
        probe.note(&jump.gravity_at(velocity));
        probe.note(&jump.height_to_come(velocity));
        probe.note(&jump.cut_by_scaling(velocity));
        probe.note(&jump.cut_by_clamping(velocity));
    }
    Ok(())
}

fn step<N: Number>(probe: &mut Probe) -> Result<(), Error> {
    let (drag, dt) = (probe.decimal(), probe.dt());
    let (mut particle, acceleration) = (probe.particle::<N>(), probe.number());
    for method in [
        DragMethod::Exact,
        DragMethod::Implicit,
        DragMethod::Explicit,
    ] {
        let drag = Drag::<N>::new(drag, method, dt)?;
        for _ in 0..3 {
            drag.step(&mut particle, acceleration);
            probe.note(&particle);
        }
    }
    Ok(())
}

fn limits<N: Number>(probe: &mut Probe) -> Result<(), Error> {
    let (velocity, limit, axis) = (probe.vector::<N>(), probe.number(), any_axis(probe));
    probe.note(&drag::limit_fall(velocity.y, limit, axis));
    probe.note(&drag::limit_speed(velocity.x, limit));
    probe.note(&drag::limit_speed(velocity, limit));
    let terminal = drag::terminal_velocity(velocity.x, probe.decimal())?;
    probe.note(&terminal);
    Ok(())
}

#[inline(never)]
fn note_launch<N: Number>(
    probe: &mut Probe,
    launch: Result<Launch<N>, AimError>,
) -> Result<(), Error> {
    match launch {
        Ok(launch) => probe.note(&launch),
        Err(AimError::SpeedTooLow { least } | AimError::ApexTooLow { least }) => probe.note(&least),
        Err(AimError::Parameter(error)) => return Err(error),
    }
    Ok(())
}

/// An aim that falls short is tried again with more.
fn aim<N: Number>(probe: &mut Probe) -> Result<(), Error> {
    let (displacement, gravity) = (probe.vector::<N>(), probe.number());
    let choice = probe.below(4);
    let given = |size| match choice {
        1 => Aim::from_apex(size),
        2 => Aim::low_arc(size),
        _ => Aim::high_arc(size),
    };
    let mut aim = match choice {
        0 => Aim::from_time(probe.long_time()),
        _ => given(probe.decimal()),
    };
    if let Err(AimError::SpeedTooLow { least } | AimError::ApexTooLow { least }) =
        aim.solve(displacement, gravity)
    {
        probe.note(&least);
        let more = probe.decimal().millionths();
        aim = given(Decimal::from_millionths(
            least.millionths().saturating_add(more),
        ));
    }
    note_launch(probe, aim.solve(displacement, gravity))?;
    let stepper = match probe.below(3) {
        0 => Stepper::Explicit,
        1 => Stepper::SemiImplicit,
        _ => Stepper::Midpoint,
    };
    let aim = aim.with_stepper(stepper, probe.dt());
    note_launch(probe, aim.solve(displacement, gravity))
}
