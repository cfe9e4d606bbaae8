//! Between a half-life and the other ways to say how quick a spring is.

use crate::number::Real;
use crate::{Decimal, Error, Problem, Time};

/// d·h = 4·ln 2.
pub(super) const DAMPING_TIMES_HALF_LIFE: Real = Real::LN_2.shifted(2);

/// The damping, per second, of a spring with this half-life: d = 4·ln 2/h.
///
/// Like the other conversions, it is within its last digit plus 2⁻²⁸ of itself.
///
/// # Errors
///
/// If `half_life` is not above zero.
pub fn half_life_to_damping(half_life: Time) -> Result<Decimal, Error> {
    Ok((DAMPING_TIMES_HALF_LIFE / Real::from_time(half_life.positive("half_life")?)).to_decimal())
}

/// The half-life of a spring with this damping, per second: h = 4·ln 2/d.
///
/// # Errors
///
/// If `damping` is not above zero.
pub fn damping_to_half_life(damping: Decimal) -> Result<Time, Error> {
    let half_life = DAMPING_TIMES_HALF_LIFE / Real::from_decimal(damping.positive("damping")?);
    half_life
        .to_time()
        .ok_or(Error::new("damping", Problem::TooSmall))
}

/// How long a [`Spring`](super::Spring) trails a steadily moving goal: λ = h/ln 2.
///
/// # Errors
///
/// If `half_life` is negative or not finite, or the lag is too long for a [`Time`].
pub fn half_life_to_lag(half_life: Time) -> Result<Time, Error> {
    let lag = Real::from_time(half_life.non_negative("half_life")?) / Real::LN_2;
    lag.to_time()
        .ok_or(Error::new("half_life", Problem::TooLarge))
}

/// The half-life of a [`Spring`](super::Spring) that trails by `lag`: h = λ·ln 2.
///
/// # Errors
///
/// If `lag` is negative or not finite.
pub fn lag_to_half_life(lag: Time) -> Result<Time, Error> {
    let half_life = Real::from_time(lag.non_negative("lag")?) * Real::LN_2;
    half_life
        .to_time()
        .ok_or(Error::new("lag", Problem::TooLarge))
}
