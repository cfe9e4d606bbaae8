//! The library's checks, and the comparison of states that the command shares.

#[allow(dead_code)]
pub(crate) mod checkpoint;
mod fields;
mod run;

pub use fields::{Difference, Fields};
pub use run::{Divergence, Run};
