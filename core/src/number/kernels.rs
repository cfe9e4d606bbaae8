//! The inner loops that are written twice: once for fixed point and once for `f32`.
//!
//! They are only declared here, so that every [`Number`](super::Number) has them.
//! Each is implemented beside its algorithm, with the raw parts below.

use core::fmt::Debug;

pub(crate) use super::fixed_point::{Format, Increment, RawAccumulator, Scale};
pub(crate) use super::float::bits as float_bits;
pub(crate) use super::integer::bits;
use super::{Accumulator, Real, Scaling, Signed};
use crate::hash::State;
use crate::item::Item;

/// A 2×2 matrix times an error, for springs, dampers and drag. See `spring/matrix/`.
pub(crate) trait MatrixKernel: Scaling {
    /// The coefficients a and b of `a·gap + b·rate`.
    type MatrixRow: Copy + Debug + Send + Sync + 'static;
    /// The error: the gap of a position from its goal, and the rate of a velocity over its own.
    type Deviation: Copy;

    /// `None` if either coefficient is 2²⁹ or more; in `f32`, 2³¹.
    fn matrix_row(a: Signed, b: Signed) -> Option<Self::MatrixRow>;
    /// `None` when both are too close to their goals to show a difference.
    fn deviation(
        position: Accumulator<Self>,
        goal: Self,
        velocity: Accumulator<Self>,
        goal_velocity: Self,
    ) -> Option<Self::Deviation>;
    /// `a·gap + b·rate`.
    fn row_times(row: &Self::MatrixRow, error: Self::Deviation) -> Self::Increment;
}

/// A parabola by two additions a step. See `stepper/flight/`.
pub(crate) trait FlightKernel: Scaling {
    /// A change for each step, as fine as an accumulator's remainder.
    type PerStep: Item + State + Default;

    /// `None` from half of the type's range up.
    fn per_step(change: Real) -> Option<Self::PerStep>;
    fn per_step_exact(change: Self::PerStep) -> Real;
    /// `position += travel`, then `travel += travel_change`, saturating.
    fn coast(
        position: &mut Accumulator<Self>,
        travel: &mut Self::PerStep,
        travel_change: Self::PerStep,
    );
}

/// Two dampers in a row. See `spring/lean/`.
pub(crate) trait LeanKernel: Sized {
    /// The shares k and `blend`, prepared.
    type Shares: Copy + Debug + Send + Sync + 'static;
    /// One axis: its lead and its position.
    type Cascade: Item + State;

    /// From a k of 2⁻¹⁶ to 1, and a `blend` of ½ to 1.
    fn shares(k: Real, blend: Real) -> Self::Shares;
    fn cascade_at(position: Self) -> Self::Cascade;
    fn cascade_position(axis: &Self::Cascade) -> Self;
    fn cascade_lead(axis: &Self::Cascade) -> Self;
    fn follow(shares: &Self::Shares, axis: &mut Self::Cascade, goal: Self);
}
