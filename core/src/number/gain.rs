//! A coefficient: a factor that is prepared once and multiplies a value on every step.
//!
//! It is not a value, because a value's scale would ruin it: 1/1000 in `I16F16` is 0.7% off.

use core::fmt::Debug;

use super::{Accumulation, Accumulator, Signed};
use crate::Time;

/// Multiplying values by coefficients. A product is an increment, to add to an [`Accumulator`].
pub(crate) trait Scaling: Accumulation {
    /// A coefficient with a scale of its own.
    type Gain: Copy + Debug + Send + Sync + 'static;

    /// For a coefficient whose mantissa is nearly full, as a soft float's is. `None` from 2³¹ up.
    fn gain(coefficient: Signed) -> Option<Self::Gain>;
    /// A time, which must not be negative, as a coefficient.
    fn time_gain(time: Time) -> Self::Gain;

    /// `self · gain`.
    fn scaled(self, gain: Self::Gain) -> Self::Increment;
    /// Like [`scaled`](Self::scaled), counting the remainder too.
    fn scaled_finely(value: Accumulator<Self>, gain: Self::Gain) -> Self::Increment;
}
