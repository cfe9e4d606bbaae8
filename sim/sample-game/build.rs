//! Turns the Tiled map into constants, which `src/map.rs` includes.

use std::{env, error::Error, fs, path::Path};

use springtail_levels::{Options, emit_entities_rust, emit_rust, read_level};

fn main() -> Result<(), Box<dyn Error>> {
    let file = read_level("map/garden.tmx", &Options::new())?;
    for source in file.sources() {
        println!("cargo::rerun-if-changed={}", source.display());
    }

    let mut code = emit_rust(&file.level(), "garden");
    code += &emit_entities_rust("garden", &[("garden", &file)]);
    // The game has no allocator, so these size its arrays.
    for (name, class) in [("BEETLES", "beetle"), ("CRATES", "crate")] {
        let count = file
            .entities()
            .iter()
            .filter(|it| it.class == class)
            .count();
        code += &format!("pub const {name}: usize = {count};\n");
    }
    fs::write(Path::new(&env::var("OUT_DIR")?).join("garden.rs"), code)?;
    Ok(())
}
