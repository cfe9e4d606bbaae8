//! Links the programs for the target's emulator. A board's `runner.x` goes on the search path.

#[path = "src/cpu/table.rs"]
#[expect(dead_code, reason = "the rest is for running them")]
mod table;

use std::{env, fs, path::PathBuf};

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(board)");
    let target = env::var("TARGET").unwrap_or_default();
    let Some(row) = table::TABLE.iter().find(|row| row.target == target) else {
        return;
    };
    if let Some(script) = row.machine.linker_script("RAM") {
        let folder = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
        fs::write(folder.join("runner.x"), script).expect("OUT_DIR is writable");
        println!("cargo::rustc-link-search={}", folder.display());
        println!("cargo::rustc-cfg=board");
    }
    for argument in row.machine.link_arguments() {
        println!("cargo::rustc-link-arg={argument}");
    }
}
