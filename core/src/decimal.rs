//! Parameters as integers, so that every way of giving one yields the same bits.

use core::{fmt, str::FromStr};

use crate::{Error, Problem};

/// A parameter's value, in whole millionths.
///
/// Constants, tuning files, C callers and replays all pass through this
/// integer, so they give the same bits. It is not generic, so it can be a
/// `const` and live in flash. Constructors never fail: a non-finite value is
/// refused, by name, when the parameter that holds it is prepared.
///
/// ```
/// use springtail::Decimal;
///
/// const AIR_CONTROL: Decimal = Decimal::new(0.65);
/// assert_eq!("0.65".parse(), Ok(AIR_CONTROL));
/// assert_eq!(AIR_CONTROL.millionths(), 650_000);
/// assert_eq!(AIR_CONTROL.to_string(), "0.65");
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Decimal(i64);

const MILLION: i64 = 1_000_000;

/// Rounds halves away from zero. NaN and anything beyond 64 bits give `i64::MIN`.
pub(crate) const fn nearest_or_invalid(value: f64) -> i64 {
    const LIMIT: f64 = i64::MAX as f64;
    if !(value > -LIMIT && value < LIMIT) {
        return i64::MIN;
    }
    let whole = value as i64;
    let rest = value - whole as f64;
    whole
        .saturating_add((rest >= 0.5) as i64)
        .saturating_sub((rest <= -0.5) as i64)
}

impl Decimal {
    /// 0.
    pub const ZERO: Self = Self(0);
    /// 1.
    pub const ONE: Self = Self(MILLION);
    const NOT_FINITE: Self = Self(i64::MIN);

    /// The nearest millionth to `value`.
    ///
    /// In a `const` this costs nothing. At run time it links float routines,
    /// which the other constructors avoid.
    #[must_use]
    pub const fn new(value: f64) -> Self {
        Self(nearest_or_invalid(value * MILLION as f64))
    }

    /// A whole number.
    #[must_use]
    pub const fn from_int(value: i32) -> Self {
        Self(value as i64 * MILLION)
    }

    /// A count of millionths. `i64::MIN` stands for "not finite".
    #[must_use]
    pub const fn from_millionths(millionths: i64) -> Self {
        Self(millionths)
    }

    /// Its count of millionths.
    #[must_use]
    pub const fn millionths(self) -> i64 {
        self.0
    }

    /// False if it was made from NaN, an infinity or a value beyond ±9.2 × 10¹².
    #[must_use]
    pub const fn is_finite(self) -> bool {
        self.0 != Self::NOT_FINITE.0
    }

    /// For display and tests. NaN if it is not finite.
    #[must_use]
    pub const fn as_f64(self) -> f64 {
        if self.is_finite() {
            self.0 as f64 / MILLION as f64
        } else {
            f64::NAN
        }
    }

    /// The nearest millionth to `bits / 2^fraction_bits`, halves away from zero.
    #[inline]
    pub(crate) const fn from_fixed(bits: i32, fraction_bits: u32) -> Self {
        let size =
            (bits.unsigned_abs() as i64 * MILLION + (1 << fraction_bits) / 2) >> fraction_bits;
        Self(if bits < 0 { -size } else { size })
    }

    /// Refuses a non-finite value, naming it.
    pub(crate) const fn finite(self, name: &'static str) -> Result<Self, Error> {
        self.at_least(-i64::MAX, name, Problem::NotFinite)
    }

    /// Refuses a negative or non-finite value, naming it.
    pub(crate) const fn non_negative(self, name: &'static str) -> Result<Self, Error> {
        self.at_least(0, name, Problem::Negative)
    }

    /// Refuses a zero, negative or non-finite value, naming it.
    pub(crate) const fn positive(self, name: &'static str) -> Result<Self, Error> {
        self.at_least(1, name, Problem::NotPositive)
    }

    /// Refuses a value that is not from 0 to 1, naming it.
    pub(crate) fn share(self, name: &'static str) -> Result<Self, Error> {
        if self.non_negative(name)? > Self::ONE {
            return Err(Error::new(name, Problem::OutOfRange));
        }
        Ok(self)
    }

    const fn at_least(
        self,
        least: i64,
        name: &'static str,
        problem: Problem,
    ) -> Result<Self, Error> {
        if self.0 >= least {
            Ok(self)
        } else if self.is_finite() {
            Err(Error::new(name, problem))
        } else {
            Err(Error::new(name, Problem::NotFinite))
        }
    }
}

impl From<i32> for Decimal {
    fn from(value: i32) -> Self {
        Self::from_int(value)
    }
}

impl From<f64> for Decimal {
    fn from(value: f64) -> Self {
        Self::new(value)
    }
}

/// Prints the fewest digits that parse back to the same value.
impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.is_finite() {
            return f.pad("NaN");
        }
        // Filled from the right: at most 13 whole digits, the point and 6 more.
        let mut text = [0; 20];
        let mut used = 0;
        let mut rest = self.0.unsigned_abs();
        let mut places = 6;
        while places > 0 && rest.is_multiple_of(10) {
            rest /= 10;
            places -= 1;
        }
        for slot in text.iter_mut().rev() {
            if places > 0 && used == places {
                *slot = b'.';
            } else if rest > 0 || used <= places + usize::from(places > 0) {
                *slot = b'0' + (rest % 10) as u8;
                rest /= 10;
            } else {
                break;
            }
            used += 1;
        }
        let digits = text.get(text.len() - used..).unwrap_or_default();
        f.pad_integral(
            self.0 >= 0,
            "",
            core::str::from_utf8(digits).unwrap_or_default(),
        )
    }
}

impl fmt::Debug for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The text is not a plain decimal such as `-12.5`, or is beyond ±9.2 × 10¹².
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct ParseDecimalError;

impl fmt::Display for ParseDecimalError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("expected a decimal number such as 28 or -0.35")
    }
}

impl core::error::Error for ParseDecimalError {}

/// Reads an optional sign, digits and an optional point. A seventh decimal rounds the sixth.
impl FromStr for Decimal {
    type Err = ParseDecimalError;

    fn from_str(text: &str) -> Result<Self, ParseDecimalError> {
        let (negative, digits) = match text.as_bytes() {
            [b'-', digits @ ..] => (true, digits),
            [b'+', digits @ ..] | digits => (false, digits),
        };
        let millionths = parse_millionths(digits).ok_or(ParseDecimalError)?;
        Ok(Self(if negative { -millionths } else { millionths }))
    }
}

fn parse_millionths(text: &[u8]) -> Option<i64> {
    let mut parts = text.splitn(2, |&byte| byte == b'.');
    let whole = parts.next()?;
    let fraction = parts.next().unwrap_or_default();
    let mut digits = whole.iter().chain(fraction).peekable();
    if digits.peek().is_none() || !digits.all(u8::is_ascii_digit) {
        return None;
    }
    let six_places = fraction.iter().chain(&[b'0'; 6]).take(6);
    let mut millionths: i64 = 0;
    for digit in whole.iter().chain(six_places) {
        millionths = millionths
            .checked_mul(10)?
            .checked_add(i64::from(digit - b'0'))?;
    }
    millionths.checked_add(i64::from(
        fraction.get(6).is_some_and(|&digit| digit >= b'5'),
    ))
}
