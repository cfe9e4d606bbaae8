//! The soft float taken apart, for the quickest preparation of coefficients.

use super::bits::{multiply_high, normalize, reciprocal, shift_down};
use crate::Time;

/// `mantissa · 2^exponent`.
///
/// Products are not normalised again, which halves their cost and loses up to a
/// bit each. Chains of more than three want a [`Real`](crate::number::Real).
#[derive(Clone, Copy, Debug)]
pub(crate) struct Magnitude {
    pub(crate) mantissa: u32,
    pub(crate) exponent: i32,
}

/// A [`Magnitude`] with a sign.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Signed {
    pub(crate) negative: bool,
    pub(crate) size: Magnitude,
}

impl Magnitude {
    /// Its exponent is below any other, so it never sets a shared scale.
    pub(crate) const ZERO: Self = Self::new(0, -(1 << 20));

    #[inline(always)]
    pub(crate) const fn new(mantissa: u32, exponent: i32) -> Self {
        Self { mantissa, exponent }
    }

    /// The top 32 bits of `value · 2^exponent`, normalised unless it is zero.
    #[inline]
    pub(crate) const fn from_wide(value: u64, exponent: i32) -> Self {
        let (high, low) = ((value >> 32) as u32, value as u32);
        if high == 0 {
            let (mantissa, shift) = normalize(low);
            Self::new(mantissa, exponent - shift)
        } else {
            let (mantissa, shift) = normalize(high);
            Self::new(
                mantissa | ((low >> 1) >> (31 - shift)),
                exponent + 32 - shift,
            )
        }
    }

    /// A positive time in seconds, normalised.
    #[inline(always)]
    pub(crate) const fn from_time(time: Time) -> Self {
        Self::from_wide(time.to_bits() as u64, -32)
    }

    /// As [`from_time`](Self::from_time), or `None` unless `time` is above zero.
    ///
    /// It tests a word at a time, sharing the branches that normalising needs anyway.
    #[inline(always)]
    pub(crate) const fn from_time_if_positive(time: Time) -> Option<Self> {
        let bits = time.to_bits();
        let (high, low) = ((bits >> 32) as i32, bits as u32);
        if high == 0 && low != 0 {
            let (mantissa, shift) = normalize(low);
            Some(Self::new(mantissa, -32 - shift))
        } else if high > 0 {
            Some(Self::from_time(time))
        } else {
            None
        }
    }

    /// `1 / self`, which must be normalised.
    #[inline(always)]
    pub(crate) fn inverse(self) -> Self {
        Self::new(reciprocal(self.mantissa), -63 - self.exponent)
    }

    #[inline(always)]
    pub(crate) const fn times(self, other: Self) -> Self {
        Self::new(
            multiply_high(self.mantissa, other.mantissa),
            self.exponent + other.exponent + 32,
        )
    }

    /// `self · (1 − fraction / 2³²)`.
    #[inline(always)]
    pub(crate) const fn less_fraction(self, fraction: u32) -> Self {
        Self::new(
            self.mantissa - multiply_high(self.mantissa, fraction),
            self.exponent,
        )
    }

    /// The sum of two that have the same exponent. Each loses its lowest bit, to leave room.
    #[inline(always)]
    pub(crate) const fn plus(self, other: Self) -> Self {
        Self::new(
            (self.mantissa >> 1) + (other.mantissa >> 1),
            other.exponent + 1,
        )
    }

    /// The difference of two that have the same exponent, or zero if `other` is larger.
    #[inline(always)]
    pub(crate) const fn minus(self, other: Self) -> Self {
        Self::new(self.mantissa.saturating_sub(other.mantissa), other.exponent)
    }

    /// `self · 2^power`.
    #[inline(always)]
    pub(crate) const fn shifted(self, power: i32) -> Self {
        Self::new(self.mantissa, self.exponent + power)
    }

    /// Its count of `2^exponent`, rounded down. That must fit in 32 bits.
    #[inline(always)]
    pub(crate) const fn in_units_of(self, exponent: i32) -> u32 {
        let shift = exponent - self.exponent;
        if shift >= 0 {
            shift_down(self.mantissa, shift)
        } else {
            self.mantissa.wrapping_shl(shift.unsigned_abs())
        }
    }

    #[inline(always)]
    pub(crate) const fn positive(self) -> Signed {
        Signed {
            negative: false,
            size: self,
        }
    }

    #[inline(always)]
    pub(crate) const fn negative(self) -> Signed {
        Signed {
            negative: true,
            size: self,
        }
    }
}

impl Signed {
    #[inline(always)]
    pub(crate) const fn new(mantissa: i32, exponent: i32) -> Self {
        Self {
            negative: mantissa < 0,
            size: Magnitude::new(mantissa.unsigned_abs(), exponent),
        }
    }

    /// Gives this sign to a magnitude below 2³¹.
    #[inline(always)]
    pub(crate) const fn sign(self, magnitude: u32) -> i32 {
        if self.negative {
            -(magnitude as i32)
        } else {
            magnitude as i32
        }
    }
}
