//! What the host and a program on an emulated CPU say to each other.
//!
//! The host leaves files in the emulator's working folder. The program prints a line
//! for each field of the state that it stopped in, and then its verdict.

use core::ffi::CStr;

/// The replay's file.
pub const REPLAY: &CStr = c"replay";
/// The tick to stop after, as 8 bytes, little-endian. Without this file it plays to the end.
pub const LAST_TICK: &CStr = c"last-tick";
/// A game's setup and then each of its inputs, each followed by the host's hash, little-endian.
#[doc(hidden)]
pub const GAME: &CStr = c"game";

/// Followed by `PATH=VALUE`.
pub const FIELD: &str = "field ";
/// Followed by the tick up to which everything agreed.
pub const AGREES: &str = "agrees ";
/// Followed by the first tick that did not.
pub const DESYNC: &str = "desync ";
/// The same, where it agreed until it was played with rollback.
pub const ROLLBACK_DESYNC: &str = "rollback-desync ";
/// A whole line before each of a game's ticks, from tick 0. It tells where a crash or a hang was.
#[doc(hidden)]
pub const TICK: &str = "tick\n";
/// Starts the last line of a program that made the CPU fault.
#[doc(hidden)]
pub const FAULTED: &str = "the CPU faulted";
