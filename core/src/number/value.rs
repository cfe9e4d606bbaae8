//! A value: the public trait, and the arithmetic that it hides.

use core::fmt::{Debug, Display};

use super::kernels::{FlightKernel, LeanKernel, MatrixKernel};
use super::{Real, Scalar, Signed};
use crate::hash::State;
use crate::{Decimal, Error, NumberKind, Problem};

/// A type that Springtail computes in: `f32`, [`I16F16`](crate::I16F16) or
/// [`I24F8`](crate::I24F8).
///
/// Each gives the same bits on every CPU, in debug and in release. Results
/// round symmetrically about zero and saturate at ±[`MAX`](Self::MAX). The
/// trait is sealed and its arithmetic hidden; what it shows are conversions.
/// To add and scale in generic code, use [`saturating`](crate::saturating).
///
/// Error bounds throughout the crate are counted in *ulps* (units in the last
/// place): the distance from a value to the next one that its type holds.
///
/// ```
/// use springtail::{Decimal, I16F16, Number};
///
/// fn pixel_column<N: Number>(x: N) -> i32 {
///     x.floor_to_int()
/// }
///
/// assert_eq!(pixel_column(-2.5_f32), -3);
/// assert_eq!(I16F16::from_decimal(Decimal::new(7.75)).map(pixel_column), Some(7));
/// ```
#[allow(private_bounds)]
pub trait Number:
    Arithmetic
    + MatrixKernel
    + FlightKernel
    + LeanKernel
    + Copy
    + Default
    + PartialOrd
    + Debug
    + Display
    + State
    + Send
    + Sync
    + 'static
{
    /// Which type this is.
    const KIND: NumberKind;
    /// 0.
    const ZERO: Self;
    /// The largest value. Results saturate at it and at its negative.
    const MAX: Self;

    /// The nearest value to a whole number, saturating.
    #[must_use]
    fn from_int(value: i32) -> Self;

    /// The nearest value to a decimal, or `None` if that is out of range or not finite.
    #[must_use]
    fn from_decimal(value: Decimal) -> Option<Self>;

    /// The nearest value to `value`, saturating; NaN gives zero. It links float routines.
    #[must_use]
    fn nearest(value: f64) -> Self;

    /// The value with this bit pattern.
    #[must_use]
    fn from_raw(bits: u32) -> Self;

    /// Its bit pattern.
    #[must_use]
    fn to_raw(self) -> u32;

    /// The largest whole number not above it, saturating.
    #[must_use]
    fn floor_to_int(self) -> i32;

    /// The nearest whole number, halves away from zero, saturating.
    #[must_use]
    fn round_to_int(self) -> i32;

    /// The nearest millionth, saturating.
    #[must_use]
    fn to_decimal(self) -> Decimal {
        self.exact().to_decimal()
    }

    /// Its exact value. It links float routines.
    #[must_use]
    fn as_f64(self) -> f64;
}

/// Arithmetic on values. Nothing here panics, wraps or leaves NaN in a value.
pub(crate) trait Arithmetic: Copy {
    /// What a formula that runs on every step is worked in: [`Real`] in fixed point,
    /// and in `f32` the hardware's own arithmetic.
    type Real: Scalar;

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

    /// Its value, for a formula that runs on every step.
    fn real(self) -> Self::Real;
    /// The nearest value, saturating.
    fn from_real(real: Self::Real) -> Self;

    /// `√(x² + y²)`, correctly rounded and saturating.
    fn length(x: Self, y: Self) -> Self;
    /// The direction of (x, y) in radians, in (−π, π]; zero at the origin.
    fn direction(x: Self, y: Self) -> Self;

    /// Logs it in readable form. `fixed`'s own `defmt` feature is for another version.
    #[cfg(feature = "defmt")]
    fn format_value(self, f: defmt::Formatter<'_>);

    /// The nearest value to a count of 2⁻¹⁶ from −1 to 1.
    #[inline(always)]
    fn from_q16(count: i32) -> Self
    where
        Self: Number,
    {
        if Self::KIND == NumberKind::I16F16 {
            return Self::from_raw(count as u32);
        }
        Self::from_parts(Signed::new(count, -16)).unwrap_or(Self::ZERO)
    }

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
