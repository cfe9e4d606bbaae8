//! Linker set-up for the board binaries.

use std::path::PathBuf;
use std::{env, fs};

/// Tells cargo how to link the board binaries.
pub fn emit() {
    // A game that uses only the library must not find our memory map on its search path.
    if env::var_os("CARGO_FEATURE_RP2040").is_none() {
        return;
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(out.join("memory.x"), include_str!("memory.x")).expect("OUT_DIR is writable");
    println!("cargo::rustc-link-search={}", out.display());
    println!("cargo::rustc-link-arg-bins=-Tlink.x");
    println!("cargo::rustc-link-arg-bins=-Tdefmt.x");
}
