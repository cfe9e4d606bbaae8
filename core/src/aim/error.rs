//! Why there is no launch.

use core::fmt;

use crate::{Decimal, Error};

/// Why an [`Aim`](super::Aim) has no launch.
///
/// ```
/// use springtail::aim::{Aim, AimError};
/// use springtail::{Decimal, Vec2};
///
/// let (target, gravity) = (Vec2::new(100.0_f32, 0.0), 900.0);
/// let error = Aim::low_arc(Decimal::new(250.0)).solve(target, gravity).unwrap_err();
/// assert_eq!(error, AimError::SpeedTooLow { least: Decimal::new(300.0) });
/// assert_eq!(error.to_string(), "speed must be at least 300 to reach the target");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum AimError {
    /// No arc at this speed reaches the target.
    SpeedTooLow {
        /// The least speed that does, in units a second.
        least: Decimal,
    },
    /// The target is above the apex.
    ApexTooLow {
        /// The least apex that reaches it: the target's height above the start.
        least: Decimal,
    },
    /// A parameter is meaningless, or gives a launch that does not fit.
    Parameter(Error),
}

// There is no conversion the other way. A second `From` for `Error` would stop the compiler
// inferring the error type of a closure, in games that compile today.
impl From<Error> for AimError {
    fn from(error: Error) -> Self {
        Self::Parameter(error)
    }
}

impl fmt::Display for AimError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, least) = match self {
            Self::SpeedTooLow { least } => ("speed", least),
            Self::ApexTooLow { least } => ("apex", least),
            Self::Parameter(error) => return error.fmt(f),
        };
        write!(f, "{name} must be at least {least} to reach the target")
    }
}

impl core::error::Error for AimError {}
