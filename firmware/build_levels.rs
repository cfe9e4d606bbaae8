//! Turns levels, tunings and recorded runs into Rust constants.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use springtail::I16F16;
use springtail::controller::Tuning;
use springtail::simulation::Simulation;
use springtail_levels::{
    LevelFile, Options, emit_rust, emit_tuning_rust, read_level, read_script, read_tuning,
    settings_path,
};

use crate::Outcome;

/// The source of the `levels` module: a constant for each file in `levels`, named after it, and
/// the user's own level and tuning.
pub fn source() -> Outcome<String> {
    println!("cargo::rerun-if-changed=levels");
    let mut paths = fs::read_dir("levels")?
        .map(|entry| Ok(entry?.path()))
        .collect::<Outcome<Vec<_>>>()?;
    paths.sort();

    let mut out = String::new();
    let mut levels = Vec::new();
    for path in paths {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let name = stem.replace('-', "_").to_uppercase();
        match path.extension().and_then(|extension| extension.to_str()) {
            Some("txt") => {
                let file = read_level(&path, &Options::new())?;
                out += &emit_rust(&file.level(), &name);
                levels.push((path, file));
            }
            Some("toml") => out += &emit_tuning_rust(&read_tuning(&path)?, &(name + "_TUNING")),
            Some("inputs") => write_route(&mut out, &name, &path)?,
            Some("hashes") => write_hashes(&mut out, &name, &path)?,
            _ => {}
        }
    }
    write_own(&mut out, levels)?;
    Ok(out)
}

fn write_route(out: &mut String, name: &str, path: &Path) -> Outcome<()> {
    let ticks: Vec<_> = read_script(path)?.buttons().collect();
    writeln!(out, "pub const {name}_ROUTE: &[Hold] = &[")?;
    for run in ticks.chunk_by(|left, right| left == right) {
        let (frames, bits) = (run.len(), run[0].bits());
        writeln!(out, "({frames}, Pad::playing({bits})),")?;
    }
    writeln!(out, "];")?;
    Ok(())
}

fn write_hashes(out: &mut String, name: &str, path: &Path) -> Outcome<()> {
    let hashes = fs::read_to_string(path)?
        .split_whitespace()
        .map(|word| u32::from_str_radix(word, 16))
        .collect::<Result<Vec<_>, _>>()
        .map_err(|error| format!("{}: {error}", path.display()))?;
    writeln!(out, "pub const {name}_HASHES: &[u32] = &{hashes:?};")?;
    Ok(())
}

/// The file that an environment variable names, if it names one.
fn named_by(variable: &str) -> Option<PathBuf> {
    println!("cargo::rerun-if-env-changed={variable}");
    let path = PathBuf::from(env::var_os(variable).filter(|path| !path.is_empty())?);
    println!("cargo::rerun-if-changed={}", path.display());
    Some(path)
}

/// Writes the user's level and tuning, having checked that the game can start with them.
fn write_own(out: &mut String, mut levels: Vec<(PathBuf, LevelFile)>) -> Outcome<()> {
    let mut own_level = "None";
    if let Some(path) = named_by("SPRINGTAIL_LEVEL") {
        let file = read_level(&path, &Options::new())?;
        // The settings are watched even if they are missing, so that adding them counts as a change.
        let settings = Some(settings_path(&path))
            .filter(|_| !file.tile_layers().is_empty() || !file.entities().is_empty());
        for source in file.sources().iter().chain(&settings) {
            println!("cargo::rerun-if-changed={}", source.display());
        }
        for note in file.notes() {
            println!("cargo::warning={note}");
        }
        *out += &emit_rust(&file.level(), "user_level");
        own_level = "Some(USER_LEVEL)";
        levels = vec![(path, file)];
    }

    let (mut own_tuning, mut tuning, mut with) = ("None", Tuning::DEFAULT, String::new());
    if let Some(path) = named_by("SPRINGTAIL_TUNING") {
        tuning = read_tuning(&path)?;
        *out += &emit_tuning_rust(&tuning, "user_tuning");
        own_tuning = "Some(USER_TUNING)";
        with = format!(" with {}", path.display());
    }

    for (path, file) in levels {
        if let Err(error) = Simulation::<I16F16>::new(&file.level(), &tuning) {
            return Err(format!("{} cannot be played{with}: {error}", path.display()).into());
        }
    }
    writeln!(
        out,
        "pub const OWN_LEVEL: Option<Level<'static>> = {own_level};"
    )?;
    writeln!(out, "pub const OWN_TUNING: Option<Tuning> = {own_tuning};")?;
    Ok(())
}
