//! Turns the art and the levels into flash data.

mod build_art;
mod build_levels;
mod build_link;

use std::path::PathBuf;
use std::{env, fs};

type Outcome<T> = Result<T, Box<dyn std::error::Error>>;

fn main() {
    build_link::emit();
    if let Err(error) = generate() {
        for line in error.to_string().lines() {
            println!("cargo::error={line}");
        }
    }
}

fn generate() -> Outcome<()> {
    let folder = PathBuf::from(env::var_os("OUT_DIR").ok_or("cargo did not set OUT_DIR")?);
    fs::write(folder.join("art.rs"), build_art::source()?)?;
    fs::write(folder.join("levels.rs"), build_levels::source()?)?;
    Ok(())
}
