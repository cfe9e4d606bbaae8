//! Reads Springtail's level, tuning and input files, and writes them as data for a ROM.
//!
//! Levels may be text, Tiled maps or LDtk projects. This crate runs on the host:
//! in tools, in tests, or in a build script such as this one.
//!
//! ```no_run
//! use springtail_levels::{Options, emit_rust, read_level};
//!
//! let file = read_level("levels/cave.tmx", &Options::new())?;
//! for source in file.sources() {
//!     println!("cargo::rerun-if-changed={}", source.display());
//! }
//! let out = std::path::Path::new(&std::env::var("OUT_DIR")?).join("cave.rs");
//! std::fs::write(out, emit_rust(&file.level(), "cave"))?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The game then has the constant `CAVE`, by `include!(concat!(env!("OUT_DIR"), "/cave.rs"));`.
//!
//! # Limits
//!
//! Past these a file is refused at once. Below them, time and memory grow in proportion.
//!
//! | What | Limit |
//! |---|---|
//! | A level's or a world's tiles | 4,194,304, such as 2048 × 2048 |
//! | A script, or a level with its tilesets | 64 MiB |
//! | A tuning, or a map's settings | 256 KiB |
//! | The tile layers that are read, decompressed | 128 MiB |
//! | Nesting of XML or JSON | 100 |
//! | Layers, chunks, objects, points and properties | 250,000 |
//! | Properties and points in memory, inherited ones included | 64 MiB |
//! | Cells that objects and large tiles fill | 4,194,304 |
//! | Corners of shapes, plus the cells along their sides | 1,000,000 |
//! | Files that a level refers to | 1,000 |
//! | A script's ticks | 10,000,000 |
#![forbid(unsafe_code)]

mod drawing;
mod emit;
mod entity;
mod error;
mod json;
mod kinds;
mod ldtk;
mod level_file;
mod limits;
mod material;
mod numbers;
mod options;
mod read;
mod script;
mod settings;
mod source;
mod sources;
mod text_level;
mod tiled;
mod toml_text;
mod tuning;
mod words;

pub use emit::{emit_c, emit_entities_c, emit_entities_rust, emit_rust, emit_tuning_rust};
pub use entity::{Entity, Property, Room, Shape, TileLayer, Value};
pub use error::Error;
pub use level_file::LevelFile;
pub use material::format_material;
pub use options::{Options, Start, TileRule};
pub use read::{for_each_level, parse_level, read_level, read_level_names};
pub use script::{
    Script, StickScript, format_script, parse_script, parse_stick_script, read_script,
    read_stick_script,
};
pub use settings::settings_path;
pub use text_level::{format_text_level, parse_text_level};
#[doc(hidden)]
pub use tuning::decode_tuning;
pub use tuning::{format_tuning, parse_tuning, read_tuning};
