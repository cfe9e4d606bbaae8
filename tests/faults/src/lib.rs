//! Games with faults in them, for the checks to catch. Do not copy these.
//!
//! The crate is awkward to build for an emulated CPU too: it has `std` by default, and its games
//! are in private modules.
#![cfg_attr(not(feature = "std"), no_std)]

#[cfg(feature = "alloc")]
extern crate alloc;

mod awkward;
#[cfg(feature = "prizes")]
mod prizes;

#[cfg(feature = "std")]
pub use awkward::OnlyOnTheHost;
pub use awkward::{Act, Awkward};
#[cfg(feature = "prizes")]
pub use prizes::{Prizes, SCRAMBLE};
