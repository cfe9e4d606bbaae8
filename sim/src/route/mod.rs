//! What the command's `reach` and the library's have in common: the search, and tidying and timing
//! the route that it finds.

mod edit;
mod key;
mod meter;
mod optimise;
mod play;
mod search;
mod timing;
mod tree;

pub use self::{edit::*, key::*, meter::*, optimise::*, play::*, search::*, timing::*, tree::*};
