//! Lists the public interfaces, and compares them with the released ones. See README.md.

mod c;
mod command;
mod listing;
mod rust;

use std::error::Error;
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::{env, fs};

use listing::Listing;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const USAGE: &str = "usage:
  interface packages CARGO_METADATA.json
  interface rust CRATE.json [DEPENDENCY.json...]
  interface features PLAIN.json WITH_FEATURES.json
  interface c HEADER SCRATCH_FOLDER
  interface command NAME PROGRAM
  interface compare RELEASED_FOLDER CURRENT_FOLDER";

fn main() -> Result<ExitCode> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let arguments: Vec<_> = arguments.iter().map(String::as_str).collect();
    let listing = match arguments[..] {
        ["packages", metadata] => rust::list_packages(metadata)?,
        ["rust", json, ref dependencies @ ..] => rust::list(json, dependencies)?,
        ["features", plain, full] => rust::list_with_features(plain, full)?,
        ["c", header, scratch] => c::list(Path::new(header), Path::new(scratch))?,
        ["command", name, program] => command::list(name, program)?,
        ["compare", released, current] => return compare(Path::new(released), Path::new(current)),
        _ => {
            eprintln!("{USAGE}");
            return Ok(ExitCode::from(2));
        }
    };
    listing.0.iter().for_each(|entry| println!("{entry}"));
    Ok(ExitCode::SUCCESS)
}

/// Prints each released entry that the file of the same name in `current` does not keep.
fn compare(released: &Path, current: &Path) -> Result<ExitCode> {
    let files = fs::read_dir(released)?.map(|file| Ok(file?.file_name()));
    let (mut kept, mut broken) = (0, 0);
    for file in files.collect::<Result<std::collections::BTreeSet<_>>>()? {
        let before = Listing::parse(&fs::read_to_string(released.join(&file))?);
        let now = Listing::parse(&fs::read_to_string(current.join(&file))?);
        for entry in &before.0 {
            if now.keeps(entry) {
                kept += 1;
                continue;
            }
            broken += 1;
            let (file, promise) = (file.display(), &entry.promise);
            match now.with_promise(promise).next() {
                None => println!("{file}: gone or changed: {promise}"),
                Some(stricter) => {
                    for need in stricter.needs.difference(&entry.needs) {
                        println!("{file}: {promise} now needs {need}");
                    }
                }
            }
        }
    }
    eprintln!("interface: {kept} released entries kept, {broken} broken");
    Ok(ExitCode::from(u8::from(broken > 0 || kept == 0)))
}

/// What a program prints, if it succeeds.
fn output_of(command: &mut Command) -> Result<String> {
    let output = command.stderr(Stdio::inherit()).output()?;
    if !output.status.success() {
        return Err(format!("{command:?} failed").into());
    }
    Ok(String::from_utf8(output.stdout)?)
}
