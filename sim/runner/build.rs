//! Puts `runner.x`, the linker script for the target's QEMU machine, on the search path.

use std::{env, fs, path::PathBuf};

const SECTIONS: &str = include_str!("link/sections.x");

fn main() {
    println!("cargo::rerun-if-changed=link");
    let memory = match env::var("TARGET").unwrap_or_default().as_str() {
        "thumbv6m-none-eabi" => include_str!("link/microbit.x"),
        "thumbv7em-none-eabihf" => include_str!("link/mps2-an386.x"),
        "riscv32imc-unknown-none-elf" => include_str!("link/virt.x"),
        _ => return,
    };
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(folder.join("runner.x"), [memory, SECTIONS].concat()).expect("OUT_DIR is writable");
    println!("cargo::rustc-link-search={}", folder.display());
    println!("cargo::rustc-link-arg=-Trunner.x");
}
