//! The library's checks, and the comparison of states that the command shares.

pub(crate) mod checkpoint;
mod divergence;
mod fields;
mod random;
mod recording;
mod run;
mod shrink;

pub use divergence::Divergence;
pub use fields::{Difference, Fields};
pub use random::random_inputs;
pub use recording::{Recording, RecordingError};
pub use run::Run;
pub use shrink::Shrunk;
