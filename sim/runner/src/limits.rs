//! Numbers that the host and the emulated CPUs both know.

/// The bytes of memory that every machine has beyond its program's RAM.
pub const SPARE_BYTES: usize = 16 << 20;

/// The exit status of a program that panicked or made the CPU fault.
pub const CRASHED: u8 = 101;
