//! Linker set-up for the board binaries.

/// Tells cargo how to link the board binaries.
pub fn emit() {}
