//! Values in `I16F16` and `I24F8`.

mod accumulator;
mod gain;

pub(crate) use accumulator::{Increment, RawAccumulator};
pub(crate) use gain::Scale;

use super::integer::bits::{multiply, multiply_unsigned, shift_down_rounded};
use super::integer::{self, root};
use super::{Arithmetic, Number, Real, Signed};
use crate::{Decimal, I16F16, I24F8, NumberKind};

/// All that tells one fixed-point type from another.
pub(crate) trait Format: Copy {
    const FRACTION_BITS: i32;
    /// π and −π. In both types the nearest value falls short of π.
    const PI_BOTH_WAYS: [Self; 2];
    fn bits(self) -> i32;
    fn with_bits(bits: i32) -> Self;
}

#[inline(always)]
fn saturated<F: Format>(negative: bool, magnitude: u64) -> F {
    let magnitude = magnitude.min(i32::MAX as u64) as i32;
    F::with_bits(if negative { -magnitude } else { magnitude })
}

impl<F: Format> Arithmetic for F {
    type Real = Real;

    const HALF_TURN: Self = F::PI_BOTH_WAYS[0];
    const LEAST_ANGLE: Self = F::PI_BOTH_WAYS[1];

    #[inline(always)]
    fn sanitized(self) -> Self {
        Self::with_bits(self.bits().max(-i32::MAX))
    }

    #[inline(always)]
    fn sanitized_or(self, _: Self) -> Self {
        self.sanitized()
    }

    #[inline]
    fn plus(self, other: Self) -> Self {
        Self::with_bits(self.bits().saturating_add(other.bits())).sanitized()
    }

    #[inline]
    fn minus(self, other: Self) -> Self {
        Self::with_bits(self.bits().saturating_sub(other.bits())).sanitized()
    }

    #[inline]
    fn negated(self) -> Self {
        Self::with_bits(self.bits().saturating_neg())
    }

    #[inline]
    fn magnitude(self) -> Self {
        let size = self.bits().unsigned_abs();
        Self::with_bits((size - (size >> 31)) as i32)
    }

    fn times(self, other: Self) -> Self {
        let product = multiply(self.bits(), other.bits());
        saturated(
            product < 0,
            (product.unsigned_abs() + (1 << (F::FRACTION_BITS - 1))) >> F::FRACTION_BITS,
        )
    }

    #[inline(always)]
    fn ulp(self) -> Self {
        Self::with_bits(1)
    }

    #[inline(always)]
    fn parts(self) -> Signed {
        Signed::new(self.bits(), -F::FRACTION_BITS)
    }

    #[inline]
    fn from_parts(parts: Signed) -> Option<Self> {
        let (mantissa, shift) = (parts.size.mantissa, parts.size.exponent + F::FRACTION_BITS);
        let magnitude = if shift < 0 {
            shift_down_rounded(mantissa, -shift)
        } else if mantissa == 0 || (shift < 31 && mantissa >> (31 - shift) == 0) {
            mantissa.wrapping_shl(shift as u32)
        } else {
            return None;
        };
        (magnitude >> 31 == 0).then(|| Self::with_bits(parts.sign(magnitude)))
    }

    #[inline(always)]
    fn real(self) -> Real {
        self.exact()
    }

    fn from_real(real: Real) -> Self {
        Self::from_parts(real.parts()).unwrap_or_else(|| saturated(real.is_negative(), u64::MAX))
    }

    #[inline]
    fn length(x: Self, y: Self) -> Self {
        let square =
            |part: Self| multiply_unsigned(part.bits().unsigned_abs(), part.bits().unsigned_abs());
        let square = square(x) + square(y);
        let nearest = if square >> 62 == 0 {
            root(square).nearest()
        } else {
            u32::MAX
        };
        saturated(false, u64::from(nearest))
    }

    fn direction(x: Self, y: Self) -> Self {
        Self::from_parts(integer::direction(x.bits(), y.bits())).unwrap_or(Self::with_bits(0))
    }

    #[cfg(feature = "defmt")]
    fn format_value(self, f: defmt::Formatter<'_>) {
        defmt::Format::format(&self.exact().to_decimal(), f);
    }
}

fn from_decimal<F: Format>(value: Decimal) -> Option<F> {
    let millionths = value.millionths().unsigned_abs();
    // 2⁴⁴ millionths is beyond both types, and less cannot overflow the shift.
    if millionths >> 44 != 0 {
        return None;
    }
    let magnitude = ((millionths << F::FRACTION_BITS) + 500_000) / 1_000_000;
    (magnitude >> 31 == 0).then(|| saturated(value.millionths() < 0, magnitude))
}

fn nearest<F: Format>(value: f64) -> F {
    let ulps = value.abs() * f64::from(1 << F::FRACTION_BITS);
    saturated(value < 0.0, ((ulps * 2.0) as u64).div_ceil(2))
}

macro_rules! fixed_point_number {
    ($type:ident) => {
        impl Format for $type {
            const FRACTION_BITS: i32 = Self::FRAC_NBITS as i32;
            const PI_BOTH_WAYS: [Self; 2] = [Self::PI, Self::PI.saturating_neg()];

            #[inline(always)]
            fn bits(self) -> i32 {
                self.to_bits()
            }

            #[inline(always)]
            fn with_bits(bits: i32) -> Self {
                Self::from_bits(bits)
            }
        }

        impl Number for $type {
            const KIND: NumberKind = NumberKind::$type;
            const ZERO: Self = Self::from_bits(0);
            const MAX: Self = Self::from_bits(i32::MAX);

            #[inline]
            fn from_int(value: i32) -> Self {
                saturated(
                    value < 0,
                    u64::from(value.unsigned_abs()) << Self::FRAC_NBITS,
                )
            }

            #[inline]
            fn from_decimal(value: Decimal) -> Option<Self> {
                from_decimal(value)
            }

            #[inline]
            fn nearest(value: f64) -> Self {
                nearest(value)
            }

            #[inline(always)]
            fn from_raw(bits: u32) -> Self {
                Self::from_bits(bits as i32)
            }

            #[inline(always)]
            fn to_raw(self) -> u32 {
                self.to_bits() as u32
            }

            #[inline(always)]
            fn floor_to_int(self) -> i32 {
                self.to_bits() >> Self::FRAC_NBITS
            }

            #[inline]
            fn round_to_int(self) -> i32 {
                let parts = self.parts();
                parts.sign(shift_down_rounded(parts.size.mantissa, Self::FRACTION_BITS))
            }

            #[inline]
            fn as_f64(self) -> f64 {
                f64::from(self.to_bits()) / f64::from(1 << Self::FRAC_NBITS)
            }
        }
    };
}

fixed_point_number!(I16F16);
fixed_point_number!(I24F8);
