//! Records the built-in run's hashes again, after a deliberate change to its level, its route or
//! the rules of the physics.
//!
//! ```text
//! cargo run -p springtail-firmware --example record
//! ```

use std::error::Error;
use std::fs;
use std::path::Path;

use springtail::NumberKind;
use springtail_firmware::{NoLog, demo};

fn main() -> Result<(), Box<dyn Error>> {
    let mut files = Vec::new();
    for number in [NumberKind::I16F16, NumberKind::F32] {
        files.push((
            format!("home-run-{}.hashes", number.name()),
            hashes(number)?,
        ));
    }
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("levels");
    for (name, text) in files {
        fs::write(folder.join(&name), text)?;
        println!("wrote levels/{name}");
    }
    Ok(())
}

/// The run's hashes, ten to a line.
fn hashes(number: NumberKind) -> Result<String, String> {
    let mut game = demo::game(number);
    let mut words = Vec::new();
    for pad in demo::pads() {
        game.tick(pad, &mut NoLog);
        words.extend(game.state_hash().map(|hash| format!("{hash:08x}")));
    }
    if game.levels_cleared() != 1 {
        let name = number.name();
        return Err(format!("levels/home-run.inputs misses the goal in {name}"));
    }
    Ok(words.chunks(10).map(|line| line.join(" ") + "\n").collect())
}
