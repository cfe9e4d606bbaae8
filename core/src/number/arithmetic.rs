//! The operations that differ between number types.

use core::fmt::Debug;
use core::ops::{Add, Div, Mul, Neg, Sub};

use super::{Accumulator, Number, Real, Signed};
use crate::hash::State;
use crate::quantity::Item;
use crate::{Error, Problem, Time};

/// The hidden half of [`Number`]. Nothing here panics, wraps or leaves NaN in a value.
pub(crate) trait Arithmetic: Copy {
    /// What rounding has left over from a value's increments.
    type Rest: Copy + PartialEq + Send + Sync + 'static;
    /// A change to a value, far finer than the value's own steps.
    type Increment: Copy + Debug + Send + Sync + 'static;
    /// A change for each tick, as fine as an increment, that can itself be added to.
    type Stride: Item + State + Default;
    /// A coefficient with a scale of its own.
    type Gain: Copy + Debug + Send + Sync + 'static;
    /// The two coefficients of `a·gap + b·rate`.
    type GainPair: Copy + Debug + Send + Sync + 'static;
    /// How far a position and a velocity are from their goals.
    type Deviation: Copy;
    /// A scalar wide enough for squares and quotients of values.
    type Real: Scalar;

    const NO_REST: Self::Rest;
    /// The nearest value to π.
    const HALF_TURN: Self;
    /// The least value above −π.
    const LEAST_ANGLE: Self;

    /// Brings a caller's value within ±MAX. NaN becomes zero.
    fn sanitized(self) -> Self;
    /// Like [`sanitized`](Self::sanitized), but NaN becomes `fallback`.
    fn sanitized_or(self, fallback: Self) -> Self;
    /// Zero for NaN, else itself: enough for a factor, and free in fixed point.
    #[inline(always)]
    fn or_zero(self) -> Self {
        self
    }
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    fn negated(self) -> Self;
    /// The rounded product.
    fn times(self, other: Self) -> Self;
    /// The distance to the next value further from zero.
    fn ulp(self) -> Self;

    /// Its sign and exact magnitude.
    fn parts(self) -> Signed;
    /// The nearest value, or `None` if that is out of range.
    fn from_parts(parts: Signed) -> Option<Self>;

    fn real(self) -> Self::Real;
    /// The nearest value, saturating.
    fn from_real(real: Self::Real) -> Self;

    /// `√(x² + y²)`, correctly rounded and saturating.
    fn length(x: Self, y: Self) -> Self;
    /// The direction of (x, y) in radians, in (−π, π]; zero at the origin.
    fn direction(x: Self, y: Self) -> Self;

    /// For a coefficient whose mantissa is nearly full. `None` from 2³¹ up.
    fn gain(coefficient: Signed) -> Option<Self::Gain>;
    /// A time, which must not be negative, as a coefficient.
    fn time_gain(time: Time) -> Self::Gain;
    fn gain_pair(a: Signed, b: Signed) -> Option<Self::GainPair>;

    fn scaled(self, gain: Self::Gain) -> Self::Increment;
    /// Like [`scaled`](Self::scaled), counting the remainder too.
    fn scaled_finely(value: Accumulator<Self>, gain: Self::Gain) -> Self::Increment;
    /// `start + increment/2`, only to pass to [`scaled_finely`](Self::scaled_finely).
    fn halfway(start: Accumulator<Self>, increment: Self::Increment) -> Accumulator<Self>;
    fn increment(real: Self::Real) -> Self::Increment;
    /// Adds with nothing lost, saturating.
    fn accumulate(total: &mut Accumulator<Self>, increment: Self::Increment);

    /// `None` from half of the type's range up.
    fn stride(per_tick: Real) -> Option<Self::Stride>;
    fn stride_exact(stride: Self::Stride) -> Real;
    /// `total += stride`, then `stride += bend`, saturating.
    fn coast(total: &mut Accumulator<Self>, stride: &mut Self::Stride, bend: Self::Stride);

    fn rest_real(rest: Self::Rest) -> Self::Real;
    /// Zero for no remainder; for hashes and snapshots.
    fn rest_to_raw(rest: Self::Rest) -> u32;
    /// `None` for a pattern that no arithmetic leaves.
    #[cfg(feature = "serde")]
    fn rest_from_raw(raw: u32) -> Option<Self::Rest>;

    /// `None` when both are too close to their goals to show a difference.
    fn deviation(
        position: Accumulator<Self>,
        goal: Self,
        velocity: Accumulator<Self>,
        goal_velocity: Self,
    ) -> Option<Self::Deviation>;
    fn mixed(deviation: Self::Deviation, gains: &Self::GainPair) -> Self::Increment;

    /// Logs it in readable form. `fixed`'s own `defmt` feature is for another version.
    #[cfg(feature = "defmt")]
    fn format_value(self, f: defmt::Formatter<'_>);

    /// Its exact value, for formulas that are the same in every type.
    #[inline]
    fn exact(self) -> Real {
        Real::from_parts(self.parts())
    }

    /// The nearest value, saturating.
    #[inline]
    fn from_exact(real: Real) -> Self
    where
        Self: Number,
    {
        let limit = || {
            if real.is_negative() {
                Self::MAX.negated()
            } else {
                Self::MAX
            }
        };
        Self::from_parts(real.parts()).unwrap_or_else(limit)
    }

    /// The nearest value, or an error naming the parameter that made it too large.
    #[inline]
    fn fitted(real: Real, name: &'static str) -> Result<Self, Error> {
        Self::from_parts(real.parts()).ok_or(Error::new(name, Problem::TooLarge))
    }

    #[inline]
    fn magnitude(self) -> Self
    where
        Self: Number,
    {
        if self < Self::ZERO {
            self.negated()
        } else {
            self.sanitized()
        }
    }

    /// The nearest value from `least` to `most`. Unlike `clamp`, it cannot panic.
    #[inline]
    fn held_between(self, least: Self, most: Self) -> Self
    where
        Self: Number,
    {
        if self < least {
            least
        } else if self > most {
            most
        } else {
            self
        }
    }
}

/// A scalar for general formulas: `f32` that saturates, or [`Real`].
///
/// Every operation is symmetric about zero. Division by zero saturates, and 0/0 is 0.
pub(crate) trait Scalar:
    Copy
    + Debug
    + PartialOrd
    + Send
    + Sync
    + 'static
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
    + Neg<Output = Self>
{
    const ZERO: Self;
    const ONE: Self;

    /// Takes in a coefficient worked out in integers.
    fn from_exact(real: Real) -> Self;
    fn exact(self) -> Real;
    /// The square root; zero for a negative.
    fn sqrt(self) -> Self;
    /// `√(self² + other²)`, with no overflow on the way.
    fn hypot(self, other: Self) -> Self;

    #[inline]
    fn abs(self) -> Self {
        if self < Self::ZERO { -self } else { self }
    }

    #[inline]
    fn min(self, other: Self) -> Self {
        if other < self { other } else { self }
    }

    #[inline]
    fn max(self, other: Self) -> Self {
        if other > self { other } else { self }
    }
}
