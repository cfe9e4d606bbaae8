//! A jump as a stepper sees it.
//!
//! After n steps of Δ the height is n·Δ·(launch − gravity·Δ·((n − 1)/2 + β)).

use crate::number::{Real, Scalar};
use crate::stepper::Stepper;

/// How far the mean speed over `steps` steps is below the launch.
fn speed_lost(gravity: Real, stepper: Stepper, dt: Real, steps: Real) -> Real {
    gravity * dt * ((steps - Real::ONE).shifted(-1) + stepper.beta())
}

/// The whole numbers on either side of `steps`, from 1 up.
fn neighbours(steps: Real) -> [Real; 2] {
    let below = (steps - Real::ONE.shifted(-1))
        .to_wide(0)
        .map_or(steps, |whole| Real::from_wide(whole, 0));
    [below.max(Real::ONE), (below + Real::ONE).max(Real::ONE)]
}

/// The greatest height after one step or more.
pub(super) fn peak(launch: Real, gravity: Real, stepper: Stepper, dt: Real) -> Real {
    let best = launch / (gravity * dt) + Real::ONE.shifted(-1) - stepper.beta();
    let [early, late] = neighbours(best)
        .map(|steps| steps * dt * (launch - speed_lost(gravity, stepper, dt, steps)));
    early.max(late)
}

/// The least launch that reaches `height` on some tick, and so the one that peaks there.
pub(super) fn launch(
    height: Real,
    gravity: Real,
    time_up: Real,
    stepper: Stepper,
    dt: Real,
) -> Real {
    let [early, late] = neighbours(time_up / dt)
        .map(|steps| height / (steps * dt) + speed_lost(gravity, stepper, dt, steps));
    early.min(late)
}
