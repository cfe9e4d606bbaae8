//! The library's checks, and the comparison of states that the command shares.

mod fields;
mod run;

pub use fields::{Difference, Fields};
pub use run::{Divergence, Run};
