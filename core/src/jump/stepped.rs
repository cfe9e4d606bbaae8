//! The peak of a jump that is seen only on ticks, and the launch for a given one.
//!
//! With any stepper the ticks lie on an exact parabola: that of the launch plus
//! a bias of (½ − β)·g·Δ. So both questions are about the tick nearest its apex.

use crate::number::{Real, Scalar};
use crate::stepper::Stepper;
use crate::{Error, Time};

const HALF: Real = Real::ONE.shifted(-1);

/// A stepper and its step. Launches and gravities here are sizes.
pub(super) struct Ticks {
    dt: Real,
    /// (½ − β)·Δ.
    bias: Real,
}

impl Ticks {
    pub(super) fn new(stepper: Stepper, dt: Time) -> Result<Self, Error> {
        let dt = Real::from_time(dt.non_negative("dt")?);
        Ok(Self {
            dt,
            bias: (HALF - stepper.beta()) * dt,
        })
    }

    pub(super) fn peak(&self, launch: Real, gravity: Real) -> Real {
        if self.dt == Real::ZERO {
            return apex(launch, gravity);
        }
        let launch = launch + self.bias * gravity;
        let time = nearest_whole(launch / (gravity * self.dt)).max(Real::ZERO) * self.dt;
        ((launch - (gravity * time).shifted(-1)) * time).max(Real::ZERO)
    }

    /// The least launch that has some tick at `height`. The step must not be zero.
    pub(super) fn launch(&self, height: Real, gravity: Real) -> Real {
        let reaching_on = |tick: Real| {
            let time = tick * self.dt;
            height / time + (time.shifted(-1) - self.bias) * gravity
        };
        let apex_tick = (height.shifted(1) / gravity).sqrt() / self.dt;
        let before = nearest_whole(apex_tick - HALF).max(Real::ONE);
        reaching_on(before).min(reaching_on(before + Real::ONE))
    }
}

/// The height that `speed` climbs against `gravity`: v²/2g.
pub(super) fn apex(speed: Real, gravity: Real) -> Real {
    speed * speed / gravity.shifted(1)
}

/// What is too large to count is whole already.
fn nearest_whole(value: Real) -> Real {
    value
        .to_wide(0)
        .map_or(value, |whole| Real::from_wide(whole, 0))
}
