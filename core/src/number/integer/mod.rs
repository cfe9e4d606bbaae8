//! Integer routines under the soft float and both kinds of number.
//!
//! They give the same bits on every CPU, which a platform's `exp` or `sqrt` would not.

pub(crate) mod bits;
mod exponential;
mod magnitude;
mod root;
mod sine_table;
mod trigonometry;

pub(crate) use exponential::{Decay, LN_2};
pub(crate) use magnitude::{Magnitude, Signed};
pub(super) use root::root;
pub(crate) use sine_table::table_cos_sin;
pub(crate) use trigonometry::Turn;
pub(super) use trigonometry::direction;
