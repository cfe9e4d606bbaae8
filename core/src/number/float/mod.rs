//! Values, coefficients and accumulators in `f32`.
//!
//! Only + − × ÷, comparisons and integer code appear here, because only those
//! give the same bits everywhere. Tests on the bit pattern stand in for float
//! comparisons where they can: without an FPU those are library calls.

pub(crate) mod bits;
mod saturating;

use core::f32::consts::PI;

use micromath::F32;

use super::integer::bits::multiply_unsigned;
use super::integer::root;
use super::{Accumulation, Accumulator, Arithmetic, Magnitude, Number, Scaling, Signed, Turn};
use crate::{Decimal, NumberKind, Time};
use bits::{INFINITY, SIGN, pack, power_of_two, size};
use saturating::Saturating;

impl Arithmetic for f32 {
    type Real = Saturating;

    const HALF_TURN: f32 = PI;
    const LEAST_ANGLE: f32 = -PI.next_down();

    #[inline(always)]
    fn sanitized(self) -> Self {
        self.sanitized_or(0.0)
    }

    #[inline(always)]
    fn sanitized_or(self, fallback: Self) -> Self {
        match size(self) {
            ..INFINITY => self,
            INFINITY => Self::from_bits(self.to_bits() - 1),
            _ => fallback,
        }
    }

    #[inline(always)]
    fn or_zero(self) -> Self {
        if size(self) > INFINITY { 0.0 } else { self }
    }

    #[inline]
    fn plus(self, other: Self) -> Self {
        (self + other).sanitized()
    }

    #[inline]
    fn minus(self, other: Self) -> Self {
        (self - other).sanitized()
    }

    /// Zero stays positive, so that it prints and hashes one way.
    #[inline]
    fn negated(self) -> Self {
        if size(self) == 0 {
            0.0
        } else {
            (-self).sanitized()
        }
    }

    #[inline]
    fn times(self, other: Self) -> Self {
        (self * other).sanitized()
    }

    fn ulp(self) -> Self {
        pack(
            Magnitude::new(1, self.parts().size.exponent).positive(),
            false,
        )
        .unwrap_or(0.0)
    }

    #[inline]
    fn parts(self) -> Signed {
        let bits = self.sanitized().to_bits();
        let (biased, fraction) = ((bits >> 23) as i32 & 0xff, bits & 0x7f_ffff);
        let size = if biased == 0 {
            Magnitude::new(fraction, -149)
        } else {
            Magnitude::new(fraction | 1 << 23, biased - 150)
        };
        Signed {
            negative: bits & SIGN != 0,
            size,
        }
    }

    #[inline]
    fn from_parts(parts: Signed) -> Option<Self> {
        pack(parts, false)
    }

    #[inline(always)]
    fn real(self) -> Saturating {
        Saturating(self.sanitized())
    }

    #[inline(always)]
    fn from_real(real: Saturating) -> Self {
        if size(real.0) == 0 { 0.0 } else { real.0 }
    }

    fn length(x: Self, y: Self) -> Self {
        let (x, y) = (size(x.sanitized()), size(y.sanitized()));
        let longer = Self::from_bits(x.max(y));
        let (long, short) = (longer.parts().size, Self::from_bits(x.min(y)).parts().size);
        let apart = long.exponent - short.exponent;
        if short.mantissa == 0 || apart > 14 {
            return longer;
        }
        // Six more bits under each mantissa, and a note of any lost, decide the rounding.
        let square = |mantissa: u32| multiply_unsigned(mantissa << 6, mantissa << 6);
        let short_square = square(short.mantissa);
        let lost = short_square as u32 & ((1 << (2 * apart)) - 1);
        let root = root(square(long.mantissa) + (short_square >> (2 * apart)));
        let length = Magnitude::new(root.whole, long.exponent - 6).positive();
        pack(length, root.remainder | lost != 0).unwrap_or(Self::MAX)
    }

    fn direction(x: Self, y: Self) -> Self {
        let (x, y) = (x.sanitized(), y.sanitized());
        if size(y) == 0 {
            return if x < 0.0 { PI } else { 0.0 };
        }
        let longer = Self::from_bits(size(x).max(size(y)));
        let (across, up) = (x / longer, Self::from_bits(size(y)) / longer);
        // The guess is within 0.003, and turning the vector back by it leaves a tiny angle.
        let guess = F32(up).atan2(F32(across)).0.sanitized();
        let (cos, sin) = Turn::from_radians(guess.parts()).cos_sin();
        let (cos, sin) = (
            pack(cos, false).unwrap_or(0.0),
            pack(sin, false).unwrap_or(0.0),
        );
        let angle = guess + (up * cos - across * sin) / (across * cos + up * sin);
        let angle = Self::from_bits(size(angle));
        match (y < 0.0, angle < PI) {
            (false, true) => angle,
            (true, true) => angle.negated(),
            (false, false) => PI,
            (true, false) => Self::LEAST_ANGLE,
        }
    }

    #[cfg(feature = "defmt")]
    fn format_value(self, f: defmt::Formatter<'_>) {
        defmt::Format::format(&self, f);
    }
}

impl Scaling for f32 {
    type Gain = f32;

    #[inline]
    fn gain(coefficient: Signed) -> Option<f32> {
        pack(coefficient, false).filter(|&gain| size(gain) < size(power_of_two(31)))
    }

    #[inline]
    fn time_gain(time: Time) -> f32 {
        let bits = time.to_bits() as u64;
        let size = if bits >> 32 == 0 {
            Magnitude::new(bits as u32, -32)
        } else {
            Magnitude::from_time(time)
        };
        pack(size.positive(), false).unwrap_or(0.0)
    }

    #[inline(always)]
    fn scaled(self, gain: f32) -> f32 {
        self * gain
    }

    /// The remainder is below the product's own rounding.
    #[inline(always)]
    fn scaled_finely(value: Accumulator<Self>, gain: f32) -> f32 {
        value.value * gain
    }
}

impl Accumulation for f32 {
    type Rest = f32;
    /// May be infinite or NaN; [`accumulate`](Self::accumulate) deals with both.
    type Increment = f32;

    const NO_REST: f32 = 0.0;

    #[inline(always)]
    fn halfway(start: Accumulator<Self>, increment: f32) -> Accumulator<Self> {
        Accumulator {
            value: start.value + increment * 0.5,
            ..start
        }
    }

    #[inline(always)]
    fn increment(real: Saturating) -> f32 {
        real.0
    }

    /// Compensated summation.
    #[inline(always)]
    fn accumulate(sum: &mut Accumulator<Self>, increment: f32) {
        let owed = increment + sum.rest;
        let value = sum.value + owed;
        let rest = owed - (value - sum.value);
        *sum = if size(rest) < INFINITY {
            Accumulator { value, rest }
        } else {
            Accumulator {
                value: value.sanitized_or(sum.value),
                rest: 0.0,
            }
        };
    }

    #[inline(always)]
    fn rest_real(rest: f32) -> Saturating {
        Saturating(rest)
    }

    #[inline(always)]
    fn rest_to_raw(rest: f32) -> u32 {
        rest.to_bits()
    }

    #[cfg(feature = "serde")]
    fn rest_from_raw(raw: u32) -> Option<f32> {
        (raw & !SIGN < INFINITY).then(|| Self::from_bits(raw))
    }
}

impl Accumulator<f32> {
    /// From a finite value and what rounding to it left over.
    pub(crate) const fn with_rest(value: f32, rest: f32) -> Self {
        Self { value, rest }
    }

    #[inline(always)]
    pub(crate) const fn rest(self) -> f32 {
        self.rest
    }
}

impl Number for f32 {
    const KIND: NumberKind = NumberKind::F32;
    const ZERO: Self = 0.0;
    const MAX: Self = Self::MAX;

    #[inline]
    fn from_int(value: i32) -> Self {
        value as Self
    }

    fn from_decimal(value: Decimal) -> Option<Self> {
        let millionths = value.millionths().unsigned_abs();
        let shift = (millionths | 1).leading_zeros();
        let (quotient, remainder) = (
            (millionths << shift) / 1_000_000,
            (millionths << shift) % 1_000_000,
        );
        let size = Magnitude::new((quotient >> 13) as u32, 13 - shift as i32);
        let parts = Signed {
            negative: value.millionths() < 0,
            size,
        };
        pack(parts, remainder | (quotient & 0x1fff) != 0).filter(|_| value.is_finite())
    }

    #[inline]
    fn nearest(value: f64) -> Self {
        (value as Self).sanitized()
    }

    #[inline(always)]
    fn from_raw(bits: u32) -> Self {
        Self::from_bits(bits)
    }

    #[inline(always)]
    fn to_raw(self) -> u32 {
        self.to_bits()
    }

    #[inline]
    fn floor_to_int(self) -> i32 {
        let whole = self as i32;
        whole.saturating_sub(i32::from(whole as Self > self))
    }

    #[inline]
    fn round_to_int(self) -> i32 {
        let whole = self as i32;
        let fraction = self - whole as Self;
        whole.saturating_add(i32::from(fraction >= 0.5) - i32::from(fraction <= -0.5))
    }

    #[inline]
    fn as_f64(self) -> f64 {
        f64::from(self)
    }
}
