//! What the command's search and the library's have in common: keeping track of the states that
//! were tried, and tidying and timing the route that is found.

mod edit;
mod key;
mod meter;
mod optimise;
mod play;
mod timing;
mod tree;

pub use self::{edit::*, key::*, meter::*, optimise::*, play::*, timing::*, tree::*};
