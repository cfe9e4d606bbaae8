//! Runs small programs on three emulated CPUs: Cortex-M0, Cortex-M4F and RV32.
//!
//! This is the part of `springtail verify --on` that runs inside QEMU. It is a
//! detail of that command: depend on it only at an exact version.
//!
//! A program names its `fn() -> u8` with [`entry!`], prints with [`println!`],
//! and links with `-Trunner.x`, given by its build script. The same source
//! also builds for the host, where `Cpu` starts the emulators.
#![cfg_attr(target_os = "none", no_std)]

#[cfg(not(target_os = "none"))]
mod cpu;
pub mod job;
#[cfg(target_os = "none")]
mod start;

#[cfg(not(target_os = "none"))]
pub use cpu::{Cpu, SOURCE};
#[cfg(target_os = "none")]
pub use semihosting::{print, println, process::exit};
#[cfg(target_os = "none")]
pub use start::spare_memory;
#[cfg(not(target_os = "none"))]
pub use std::{print, println, process::exit};

/// The bytes of memory that every machine has beyond its program's RAM.
pub const SPARE_BYTES: usize = 16 << 20;

/// The exit status of a program that panicked or made the CPU fault.
pub const CRASHED: u8 = 101;

/// Names the `fn() -> u8` that a program starts at. Its result is the exit status.
#[macro_export]
macro_rules! entry {
    ($start:path) => {
        #[cfg(target_os = "none")]
        #[unsafe(no_mangle)]
        extern "C" fn runner_main() -> ! {
            $crate::exit(i32::from($start()))
        }

        #[cfg(not(target_os = "none"))]
        fn main() {
            $crate::exit(i32::from($start()))
        }
    };
}
