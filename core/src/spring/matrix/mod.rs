//! One step of any linear system: a 2×2 matrix times the error.
//!
//! ```text
//! x += a·gap + b·rate
//! v += c·gap + d·rate
//! ```
//!
//! The gap is x less its goal, and the rate is v less its own. The matrix gives *changes*,
//! not new values. For a slow spring those are tiny, and so keep their digits where a
//! coefficient near 1 would lose them.

mod fixed_point;
mod float;

use crate::Number;
use crate::particle::Axis;

/// A row for the position and a row for the velocity.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Matrix<N: Number> {
    /// a and b.
    pub(crate) position: N::MatrixRow,
    /// c and d.
    pub(crate) velocity: N::MatrixRow,
}

impl<N: Number> Matrix<N> {
    /// Adds the matrix times `error` to `axis`.
    #[inline(always)]
    pub(crate) fn step(&self, axis: &mut Axis<N>, error: N::Deviation) {
        axis.position.add(N::row_times(&self.position, error));
        axis.velocity.add(N::row_times(&self.velocity, error));
    }
}
