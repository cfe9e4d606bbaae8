//! Angles, in radians.
//!
//! [`Vec2::from_angle`](crate::Vec2::from_angle) and [`Vec2::angle`](crate::Vec2::angle)
//! go between angles and directions, and
//! [`Spring::step_angle`](crate::spring::Spring::step_angle) turns toward one.
//!
//! ```
//! use springtail::angle;
//!
//! assert!((angle::wrap(7.0_f32) - 0.716_815).abs() < 1e-6);
//! // From 3 to −3 is a short turn forward, not a long one back.
//! assert!((angle::between(3.0_f32, -3.0) - 0.283_185).abs() < 1e-6);
//! ```

use crate::Number;
use crate::number::Turn;

/// The same angle in (−π, π], within half an ulp plus 10⁻⁸ however large it was.
///
/// An angle that is already in that range is unchanged. Next to ±π, `f32` may
/// round by a whole ulp, here and in every function that gives an angle.
#[must_use]
pub fn wrap<N: Number>(radians: N) -> N {
    between(N::ZERO, radians)
}

/// The shorter turn from one angle to another, in (−π, π], within half an ulp plus 2·10⁻⁸.
#[must_use]
pub fn between<N: Number>(from: N, to: N) -> N {
    let (from, to) = (from.sanitized(), to.sanitized());
    let turn = to.minus(from);
    if is_wrapped(turn) {
        return turn;
    }
    let turn = Turn::from_radians(to.parts()).since(Turn::from_radians(from.parts()));
    let turn = N::from_parts(turn.radians()).unwrap_or(N::ZERO);
    // In `f32` an angle just above −π can round to just below it.
    if is_wrapped(turn) { turn } else { N::HALF_TURN }
}

pub(crate) fn is_wrapped<N: Number>(radians: N) -> bool {
    radians <= N::HALF_TURN && radians >= N::LEAST_ANGLE
}
