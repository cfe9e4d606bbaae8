//! The one type for steps, half-lives and horizons.

use crate::decimal::nearest_or_invalid;
use crate::{Decimal, Error, Problem};

/// A span of time: seconds in 64 bits, 32 of them fraction bits.
///
/// Every number type shares it, because a step of 1/1000 s held in `I16F16`
/// would be 0.7% off. Constructors never fail: a negative or non-finite time
/// is refused, by name, when the parameter that holds it is prepared.
///
/// ```
/// use springtail::Time;
///
/// const HALF_LIFE: Time = Time::seconds(0.25);
/// assert_eq!(HALF_LIFE, Time::millis(250));
/// assert_eq!(HALF_LIFE.ticks(Time::hertz(60)), 15);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Time(i64);

const SECOND: i64 = 1 << 32;

impl Time {
    /// No time.
    pub const ZERO: Self = Self(0);
    const NOT_FINITE: Self = Self(i64::MIN);

    /// The nearest time to `seconds`.
    ///
    /// In a `const` this costs nothing. At run time it links float routines,
    /// which the other constructors avoid.
    #[must_use]
    pub const fn seconds(seconds: f64) -> Self {
        Self(nearest_or_invalid(seconds * SECOND as f64))
    }

    /// One tick at `rate` ticks a second. A rate of zero gives a non-finite time.
    #[must_use]
    pub const fn hertz(rate: u32) -> Self {
        match (SECOND as u64 + rate as u64 / 2).checked_div(rate as u64) {
            Some(bits) => Self(bits as i64),
            None => Self::NOT_FINITE,
        }
    }

    /// The nearest time to a count of milliseconds.
    #[must_use]
    pub const fn millis(millis: u32) -> Self {
        Self::from_decimal(Decimal::from_millionths(millis as i64 * 1000))
    }

    /// The nearest time to a count of microseconds.
    #[must_use]
    pub const fn micros(micros: u32) -> Self {
        Self::from_decimal(Decimal::from_millionths(micros as i64))
    }

    /// The nearest time to a decimal count of seconds.
    #[must_use]
    pub const fn from_decimal(seconds: Decimal) -> Self {
        let millionths = seconds.millionths().unsigned_abs();
        let whole = millionths / 1_000_000;
        if whole >= 1 << 31 {
            return Self::NOT_FINITE;
        }
        let fraction = (((millionths % 1_000_000) << 32) + 500_000) / 1_000_000;
        let bits = ((whole << 32) + fraction) as i64;
        Self(if seconds.millionths() < 0 {
            -bits
        } else {
            bits
        })
    }

    /// A time from its count of 2⁻³² s.
    #[must_use]
    pub const fn from_bits(bits: i64) -> Self {
        Self(bits)
    }

    /// Its count of 2⁻³² s.
    #[must_use]
    pub const fn to_bits(self) -> i64 {
        self.0
    }

    /// In seconds, for display and tests. NaN if it is not finite.
    #[must_use]
    pub const fn as_f64(self) -> f64 {
        if self.0 == Self::NOT_FINITE.0 {
            f64::NAN
        } else {
            self.0 as f64 / SECOND as f64
        }
    }

    /// The nearest whole number of steps of `dt`, saturating; 0 unless both are positive.
    #[must_use]
    pub const fn ticks(self, dt: Self) -> u32 {
        if self.0 <= 0 || dt.0 <= 0 {
            return 0;
        }
        match (self.0 as u64 + dt.0 as u64 / 2).checked_div(dt.0 as u64) {
            Some(ticks) if ticks < u32::MAX as u64 => ticks as u32,
            _ => u32::MAX,
        }
    }

    /// Refuses a negative or non-finite time, naming it.
    #[inline]
    pub(crate) const fn non_negative(self, name: &'static str) -> Result<Self, Error> {
        if self.0 >= 0 {
            Ok(self)
        } else if self.0 == Self::NOT_FINITE.0 {
            Err(Error::new(name, Problem::NotFinite))
        } else {
            Err(Error::new(name, Problem::Negative))
        }
    }

    /// Refuses a zero, negative or non-finite time, naming it.
    #[inline]
    pub(crate) const fn positive(self, name: &'static str) -> Result<Self, Error> {
        if self.0 > 0 {
            Ok(self)
        } else if self.0 == Self::NOT_FINITE.0 {
            Err(Error::new(name, Problem::NotFinite))
        } else {
            Err(Error::new(name, Problem::NotPositive))
        }
    }
}

impl core::fmt::Debug for Time {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        let millionths = (i128::from(self.0) * 1_000_000 + (1 << 31)) >> 32;
        write!(f, "{} s", Decimal::from_millionths(millionths as i64))
    }
}
