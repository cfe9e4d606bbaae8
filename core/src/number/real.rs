//! The soft float, in which formulas are prepared.

use core::cmp::Ordering;
use core::fmt::Debug;
use core::ops::{Add, Div, Mul, Neg, Sub};

use super::integer::bits::{
    multiply_high, multiply_unsigned, normalize, reciprocal, shift_down, shift_down_rounded,
};
use super::integer::{LN_2, Magnitude, Signed, root};
use crate::{Decimal, Time};

/// `mantissa · 2^exponent`, with 31 significant bits.
///
/// It holds every value of every number type exactly, and no square or quotient
/// of them overflows it. Coefficients are prepared in it for all types, and
/// fixed point evaluates general formulas in it. It links no float routine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Real {
    /// Zero, or at least 2³⁰ in magnitude.
    mantissa: i32,
    exponent: i32,
}

/// Exponents saturate here, far beyond what any number type can show.
const EXPONENT_LIMIT: i32 = 1 << 14;

impl Real {
    pub(crate) const ZERO: Self = Self {
        mantissa: 0,
        exponent: Magnitude::ZERO.exponent,
    };
    pub(crate) const ONE: Self = Self::from_int(1);

    pub(crate) const fn from_int(value: i32) -> Self {
        Self::from_parts(Signed::new(value, 0))
    }

    pub(crate) const fn from_parts(parts: Signed) -> Self {
        if parts.size.mantissa == 0 {
            return Self::ZERO;
        }
        let (top, shift) = normalize(parts.size.mantissa);
        Self::rounded(parts.negative, top, parts.size.exponent - shift)
    }

    /// `value · 2^exponent`.
    pub(crate) const fn from_wide(value: i64, exponent: i32) -> Self {
        if value == 0 {
            return Self::ZERO;
        }
        let size = Magnitude::from_wide(value.unsigned_abs(), exponent);
        Self::rounded(value < 0, size.mantissa, size.exponent)
    }

    /// In seconds. The time must be finite.
    pub(crate) const fn from_time(time: Time) -> Self {
        Self::from_wide(time.to_bits(), -32)
    }

    /// The decimal must be finite.
    pub(crate) fn from_decimal(value: Decimal) -> Self {
        Self::from_wide(value.millionths(), 0) / const { Self::from_int(1_000_000) }
    }

    /// From a magnitude whose top bit is set.
    #[inline(always)]
    const fn rounded(negative: bool, top: u32, exponent: i32) -> Self {
        Self::bounded(negative, top - (top >> 1), exponent + 1)
    }

    /// From a magnitude from 2³⁰ to 2³¹, both included.
    #[inline(always)]
    const fn bounded(negative: bool, magnitude: u32, exponent: i32) -> Self {
        if (exponent + EXPONENT_LIMIT) as u32 >= 2 * EXPONENT_LIMIT as u32 || magnitude >> 31 != 0 {
            return Self::at_the_limits(negative, magnitude, exponent);
        }
        Self::signed(negative, magnitude, exponent)
    }

    /// The rare cases of `bounded`: the magnitude was rounded up to 2³¹, or the exponent is extreme.
    #[cold]
    #[inline(never)]
    const fn at_the_limits(negative: bool, magnitude: u32, exponent: i32) -> Self {
        let carry = magnitude >> 31;
        match exponent + carry as i32 {
            exponent if exponent < -EXPONENT_LIMIT => Self::ZERO,
            EXPONENT_LIMIT.. => Self::signed(negative, magnitude >> carry, EXPONENT_LIMIT),
            exponent => Self::signed(negative, magnitude >> carry, exponent),
        }
    }

    #[inline(always)]
    const fn signed(negative: bool, magnitude: u32, exponent: i32) -> Self {
        let sign = -(negative as i32);
        Self {
            mantissa: (magnitude as i32 ^ sign) - sign,
            exponent,
        }
    }

    /// Its sign and magnitude, with the top bit set unless it is zero.
    #[inline(always)]
    pub(crate) const fn parts(self) -> Signed {
        Signed {
            negative: self.mantissa < 0,
            size: Magnitude::new(self.mantissa.unsigned_abs() << 1, self.exponent - 1),
        }
    }

    pub(crate) const fn is_negative(self) -> bool {
        self.mantissa < 0
    }

    /// `self · 2^power`, exactly.
    pub(crate) const fn shifted(self, power: i32) -> Self {
        Self::bounded(
            self.mantissa < 0,
            self.mantissa.unsigned_abs(),
            self.exponent + power,
        )
    }

    /// The nearest count of `2^exponent`, or `None` beyond 63 bits.
    pub(crate) const fn to_wide(self, exponent: i32) -> Option<i64> {
        let shift = self.exponent - exponent;
        if shift < 0 {
            Some(
                self.parts()
                    .sign(shift_down_rounded(self.mantissa.unsigned_abs(), -shift))
                    as i64,
            )
        } else if shift <= 32 {
            Some((self.mantissa as i64) << shift)
        } else {
            None
        }
    }

    /// The nearest time, or `None` if it is too long.
    pub(crate) fn to_time(self) -> Option<Time> {
        self.to_wide(-32).map(Time::from_bits)
    }

    /// The nearest millionth, saturating.
    pub(crate) fn to_decimal(self) -> Decimal {
        let millionths = multiply_unsigned(self.mantissa.unsigned_abs(), 1_000_000);
        let magnitude = match self.exponent {
            ..-52 => 0,
            exponent @ -52..0 => ((millionths >> (-1 - exponent)) + 1) >> 1,
            exponent if exponent < millionths.leading_zeros() as i32 => millionths << exponent,
            _ => i64::MAX as u64,
        } as i64;
        Decimal::from_millionths(if self.is_negative() {
            -magnitude
        } else {
            magnitude
        })
    }
}

impl Real {
    pub(crate) const LN_2: Self = Self::from_parts(LN_2.positive());

    /// φ₁ = (1 − e⁻ᶻ)/z and φ₂ = (1 − φ₁)/z, for a z that is not negative: 1 and ½ at zero.
    pub(crate) fn phi(self) -> (Self, Self) {
        if self >= Self::ONE {
            let phi1 = self.one_minus_exp_neg() / self;
            return (phi1, (Self::ONE - phi1) / self);
        }
        let phi2 = (2..14).rev().fold(Self::ZERO, |higher, power| {
            (Self::ONE - self * higher) / Self::from_int(power)
        });
        (Self::ONE - self * phi2, phi2)
    }

    /// 1 − e⁻ᶻ, for a z that is not negative, within 2⁻²⁵ of itself however small z is.
    pub(crate) fn one_minus_exp_neg(self) -> Self {
        self.parts()
            .size
            .one_minus_exp_neg()
            .map_or(Self::ONE, |lost| Self::from_parts(lost.positive()))
    }
}

impl Neg for Real {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self {
            mantissa: -self.mantissa,
            ..self
        }
    }
}

impl Add for Real {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let gap = self.exponent - other.exponent;
        if gap >= 0 {
            self.plus_smaller(other.mantissa, gap)
        } else {
            other.plus_smaller(self.mantissa, -gap)
        }
    }
}

impl Real {
    /// Adds a number whose exponent is less by `gap`.
    #[inline(always)]
    fn plus_smaller(self, mantissa: i32, gap: i32) -> Self {
        if gap >= 32 {
            return self;
        }
        let doubled = (mantissa.unsigned_abs() << 1) >> gap;
        let (magnitude, aligned) = (self.mantissa.unsigned_abs(), doubled - (doubled >> 1));
        let is_difference = self.mantissa ^ mantissa < 0;
        let sum = if is_difference {
            magnitude.wrapping_sub(aligned)
        } else {
            magnitude + aligned
        };
        if sum >> 30 == 1 {
            Self::signed(self.is_negative(), sum, self.exponent)
        } else if is_difference || sum == 0 {
            let sum = Signed::new(sum as i32, self.exponent);
            Self::from_parts(Signed {
                negative: sum.negative != self.is_negative(),
                ..sum
            })
        } else {
            Self::rounded(self.is_negative(), sum, self.exponent)
        }
    }

    /// True only if `hypot(x, y)` is below it, by more than any rounding. It takes no root.
    pub(crate) fn surely_exceeds_hypot(self, x: Self, y: Self) -> bool {
        // On its scale, with 15 bits: the parts rounded up, and itself rounded down.
        let square = |part: Self| {
            let gap = self.exponent - part.exponent;
            let size = shift_down(part.mantissa.unsigned_abs() >> 16, gap) + 1;
            size * size
        };
        let limit = (self.mantissa >> 16) - 1;
        limit > 0
            && x.exponent.max(y.exponent) <= self.exponent
            && square(x) + square(y) < (limit * limit) as u32
    }
}

impl Sub for Real {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl Mul for Real {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        if self.mantissa == 0 || other.mantissa == 0 {
            return Self::ZERO;
        }
        let product =
            multiply_unsigned(self.mantissa.unsigned_abs(), other.mantissa.unsigned_abs());
        let (high, low) = ((product >> 32) as u32, product as u32);
        let (mut top, mut exponent) = (high << 2 | low >> 30, self.exponent + other.exponent + 30);
        if top >> 31 == 0 {
            (top, exponent) = (high << 3 | low >> 29, exponent - 1);
        }
        Self::rounded(self.mantissa ^ other.mantissa < 0, top, exponent)
    }
}

impl Div for Real {
    type Output = Self;

    fn div(self, other: Self) -> Self {
        let negative = self.is_negative() != other.is_negative();
        if self.mantissa == 0 {
            return Self::ZERO;
        }
        if other.mantissa == 0 {
            return Self::bounded(negative, 1 << 30, EXPONENT_LIMIT);
        }
        let (top, bottom) = (self.mantissa.unsigned_abs(), other.mantissa.unsigned_abs());
        let (lifted, scaled, shift) = if top < bottom {
            (top << 1, u64::from(top) << 31, 31)
        } else {
            (top, u64::from(top) << 30, 30)
        };
        let mut quotient = multiply_high(lifted, reciprocal(bottom << 1));
        // The estimate is a little low, so a few subtractions make it exact.
        let mut remainder = scaled - multiply_unsigned(quotient, bottom);
        for _ in 0..16 {
            if remainder < u64::from(bottom) {
                break;
            }
            remainder -= u64::from(bottom);
            quotient += 1;
        }
        let half = u32::from(remainder as u32 * 2 >= bottom);
        Self::rounded(
            negative,
            (quotient << 1) | half,
            self.exponent - other.exponent - shift - 1,
        )
    }
}

impl PartialOrd for Real {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(
            if self.exponent == other.exponent || self.is_negative() != other.is_negative() {
                self.mantissa.cmp(&other.mantissa)
            } else if self.is_negative() {
                other.exponent.cmp(&self.exponent)
            } else {
                self.exponent.cmp(&other.exponent)
            },
        )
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

impl Scalar for Real {
    const ZERO: Self = Self::ZERO;
    const ONE: Self = Self::ONE;

    #[inline(always)]
    fn from_exact(real: Real) -> Self {
        real
    }

    #[inline(always)]
    fn exact(self) -> Real {
        self
    }

    fn sqrt(self) -> Self {
        if self.mantissa <= 0 {
            return Self::ZERO;
        }
        // An odd exponent gives a bit to the mantissa.
        let square = u64::from((self.mantissa as u32) << (self.exponent & 1)) << 30;
        Self::bounded(false, root(square).nearest(), (self.exponent >> 1) - 15)
    }

    fn hypot(self, other: Self) -> Self {
        if self.mantissa == 0 || other.mantissa == 0 {
            return (self + other).abs();
        }
        (self * self + other * other).sqrt()
    }
}
