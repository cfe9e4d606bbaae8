//! The library's checks, and the comparison of states that the command shares.

#[allow(dead_code)]
pub(crate) mod checkpoint;
mod divergence;
mod fields;
mod random;
mod run;
mod shrink;

pub use divergence::Divergence;
pub use fields::{Difference, Fields};
pub use random::random_inputs;
pub use run::Run;
pub use shrink::Shrunk;
