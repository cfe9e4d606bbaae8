//! Cross-crate tests and emulator harnesses.

// Every Rust block in the README and docs/ is a doctest of this crate.
#[cfg(doctest)]
include!(concat!(env!("OUT_DIR"), "/pages.rs"));
