//! Runs small programs on emulated CPUs.
//!
//! This is the part of `springtail verify --on`, and of `Run::check_on`, that runs in the
//! emulator. It is a detail of those: depend on it only at an exact version.
//!
//! A program names its `fn() -> u8` with [`entry!`], prints with [`println!`],
//! and on a board links with `-Trunner.x`, given by its build script. The same source
//! also builds for the host, where `Cpu` starts the emulators.
#![cfg_attr(target_os = "none", no_std)]

#[cfg(not(target_os = "none"))]
mod cpu;
#[cfg(target_os = "none")]
mod fields;
#[cfg(target_os = "none")]
#[doc(hidden)]
pub mod game;
pub mod job;
mod limits;
#[cfg(target_os = "none")]
#[doc(hidden)]
pub mod machine;
#[cfg(target_os = "none")]
mod spare;

#[cfg(not(target_os = "none"))]
pub use cpu::{Cpu, SOURCE};
#[cfg(not(target_os = "none"))]
#[doc(hidden)]
pub use cpu::{game_source, table};
#[cfg(target_os = "none")]
#[doc(hidden)]
pub use fields::print_fields;
#[cfg(all(target_os = "none", target_family = "wasm"))]
pub use machine::exit;
#[cfg(all(target_os = "none", not(target_family = "wasm")))]
pub use semihosting::{print, println, process::exit};
#[cfg(target_os = "none")]
pub use spare::spare_memory;
#[cfg(not(target_os = "none"))]
pub use std::{print, println, process::exit};

pub use limits::{CRASHED, SPARE_BYTES};

/// Prints a line on node's standard output.
#[cfg(all(target_os = "none", target_family = "wasm"))]
#[macro_export]
macro_rules! println {
    ($($text:tt)+) => {
        $crate::machine::print(format_args!("{}\n", format_args!($($text)+)))
    };
}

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
