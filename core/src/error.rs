//! The error for a meaningless parameter.

use core::fmt;

/// A parameter that was refused, and why.
///
/// Errors arise only while parameters are prepared. A prepared step cannot fail.
///
/// ```
/// use springtail::{Problem, Time, spring::Spring};
///
/// let error = Spring::<f32>::new(Time::seconds(-1.0), Time::hertz(60)).unwrap_err();
/// assert_eq!((error.parameter(), error.problem()), ("half_life", Problem::Negative));
/// assert_eq!(error.to_string(), "half_life must not be negative");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Error {
    parameter: &'static str,
    problem: Problem,
}

/// What is wrong with a parameter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
// A whole word: a byte here makes Cortex-M0 copy every `Result` byte by byte.
#[repr(u32)]
pub enum Problem {
    /// It is NaN, infinite, or beyond what a [`Decimal`](crate::Decimal) or
    /// [`Time`](crate::Time) holds.
    NotFinite,
    /// It is below zero.
    Negative,
    /// It is zero or below, and must be above.
    NotPositive,
    /// It is outside the range that its documentation gives.
    OutOfRange,
    /// It, or a result made from it, is too large for the number type.
    TooLarge,
    /// It, or a result made from it, is too small for the number type.
    TooSmall,
    /// It contradicts another parameter.
    Inconsistent,
    /// It is needed and was not given.
    Missing,
    /// A container of fixed capacity has no room for it.
    Full,
    /// It puts a body inside a solid.
    Blocked,
}

impl Error {
    pub(crate) const fn new(parameter: &'static str, problem: Problem) -> Self {
        Self { parameter, problem }
    }

    /// The parameter's name, as the documentation or the tuning file spells it.
    #[must_use]
    pub const fn parameter(&self) -> &'static str {
        self.parameter
    }

    /// What is wrong with it.
    #[must_use]
    pub const fn problem(&self) -> Problem {
        self.problem
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NotFinite => "must be a finite number",
            Self::Negative => "must not be negative",
            Self::NotPositive => "must be above zero",
            Self::OutOfRange => "is outside its range",
            Self::TooLarge => "is too large for the number type",
            Self::TooSmall => "is too small for the number type",
            Self::Inconsistent => "contradicts another parameter",
            Self::Missing => "is missing",
            Self::Full => "does not fit: the container is full",
            Self::Blocked => "is inside a solid",
        })
    }
}
