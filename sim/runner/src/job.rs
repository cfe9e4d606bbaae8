//! What the host and the replaying program say to each other.
//!
//! The host leaves files in QEMU's working folder. The program prints a line
//! for each field of the state that it stopped in, and then its verdict.

use core::ffi::CStr;

/// The replay's file.
pub const REPLAY: &CStr = c"replay";
/// The tick to stop after, as 8 bytes, little-endian. Without this file it plays to the end.
pub const LAST_TICK: &CStr = c"last-tick";

/// Followed by `PATH=VALUE`.
pub const FIELD: &str = "field ";
/// Followed by the tick up to which everything agreed.
pub const AGREES: &str = "agrees ";
/// Followed by the first tick that did not.
pub const DESYNC: &str = "desync ";
/// The same, where it agreed until it was played with rollback.
pub const ROLLBACK_DESYNC: &str = "rollback-desync ";
