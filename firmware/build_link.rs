//! Linker set-up for the board binaries.

use std::path::PathBuf;
use std::{env, fs};

/// Tells cargo how to link the board binaries.
pub fn emit() {
    let memory = if env::var_os("CARGO_FEATURE_RP2040").is_some() {
        include_str!("src/bin/chips/rp2040.x")
    } else if env::var_os("CARGO_FEATURE_RP2350").is_some() {
        include_str!("src/bin/chips/rp2350.x")
    } else {
        // A game that uses only the library must not find our memory map on its search path.
        return;
    };
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(out.join("memory.x"), memory).expect("OUT_DIR is writable");
    println!("cargo::rustc-link-search={}", out.display());
    println!("cargo::rustc-link-arg-bins=-Tlink.x");
    println!("cargo::rustc-link-arg-bins=-Tdefmt.x");
    // Much of the physics is integer code, which comes out the same for each number type.
    println!("cargo::rustc-link-arg-bins=--icf=all");
}
