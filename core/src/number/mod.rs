//! The number trait, and the hidden arithmetic that every algorithm is written in.
//!
//! Values, times and coefficients are different types. Which tool to reach for:
//!
//! | Need | Tool |
//! |---|---|
//! | A sum or difference | [`Arithmetic::plus`], [`Arithmetic::minus`] |
//! | A formula run once, the same for every type | [`Real`] |
//! | A formula run on every step | [`Arithmetic::Real`] |
//! | A value times a prepared coefficient | [`Arithmetic::Gain`], giving an [`Arithmetic::Increment`] |
//! | State that adds increments and loses nothing | [`Accumulator`] |

mod accumulator;
mod arithmetic;
mod bits;
mod exponential;
mod fixed_point;
mod float;
mod float_bits;
mod gain;
mod magnitude;
mod raw_accumulator;
mod real;
mod root;
mod saturating;
mod trigonometry;

use core::fmt::{self, Debug, Display};

pub(crate) use accumulator::Accumulator;
pub(crate) use arithmetic::{Arithmetic, Scalar};
pub(crate) use exponential::{Decay, LN_2};
pub(crate) use magnitude::{Magnitude, Signed};
pub(crate) use real::Real;
pub(crate) use trigonometry::Turn;

use crate::Decimal;
use crate::hash::State;

/// A type that Springtail computes in: `f32`, [`I16F16`](crate::I16F16) or
/// [`I24F8`](crate::I24F8).
///
/// Each gives the same bits on every CPU, in debug and in release. Results
/// round symmetrically about zero and saturate at ±[`MAX`](Self::MAX). The
/// trait is sealed and its arithmetic hidden; what it shows are conversions.
///
/// Error bounds throughout the crate are counted in *steps*: the distance from
/// a value to the next one that its type holds.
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
    Arithmetic + Copy + Default + PartialOrd + Debug + Display + State + Send + Sync + 'static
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

/// Names a [`Number`] type at run time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum NumberKind {
    /// ±32,768 in steps of 1/65,536.
    #[default]
    I16F16,
    /// ±8,388,608 in steps of 1/256.
    I24F8,
    /// IEEE 754 single precision.
    F32,
}

impl NumberKind {
    /// Every kind.
    pub const ALL: &'static [Self] = &[Self::I16F16, Self::I24F8, Self::F32];

    /// Its name in files and on the command line: `i16f16`, `i24f8` or `f32`.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::I16F16 => "i16f16",
            Self::I24F8 => "i24f8",
            Self::F32 => "f32",
        }
    }
}

impl Display for NumberKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
