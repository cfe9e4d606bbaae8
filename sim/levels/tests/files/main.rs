//! The readers, on files that each test writes.

mod advice;
mod bytes;
mod emit;
mod entities;
mod fuzz;
mod ldtk;
mod limits;
mod maps;
mod materials;
mod meanings;
mod samples;
mod saved_forms;
mod script;
mod settings;
mod shapes;
mod text_level;
mod tiled;
mod tuning;
mod world;

use std::fmt::Debug;
use std::fs;
use std::path::PathBuf;

use springtail_levels::{Error, LevelFile, Options, format_text_level, read_level};

/// A scratch folder.
struct Folder(tempfile::TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, contents).unwrap();
        path
    }
}

fn read_with(
    name: &str,
    contents: impl AsRef<[u8]>,
    options: &Options,
) -> Result<LevelFile, Error> {
    read_level(Folder::new().write(name, contents), options)
}

fn read(name: &str, contents: impl AsRef<[u8]>) -> Result<LevelFile, Error> {
    read_with(name, contents, &Options::new())
}

/// Options as they are typed after the command, with no spaces in their values.
fn options(typed: &str) -> Options {
    let (mut options, mut words) = (Options::new(), typed.split_whitespace());
    while let Some(flag) = words.next() {
        let mut value = || words.next().unwrap();
        options = match flag {
            "--tile" => options.with_tile(value().parse().unwrap()),
            "--layer" => options.with_layer(value()),
            "--level" => options.with_level(value()),
            "--start" => options.with_start(value().parse().unwrap()),
            "--world" => options.with_world(true),
            _ => panic!("unknown option {flag}"),
        };
    }
    options
}

/// One of the small maps in `tests/maps`.
fn small_map(name: &str, typed: &str) -> Result<LevelFile, Error> {
    let folder = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/maps");
    read_level(folder.join(name), &options(typed))
}

fn rules(rules: &[&str]) -> Options {
    let add = |options: Options, rule: &&str| options.with_tile(rule.parse().unwrap());
    rules.iter().fold(Options::new(), add)
}

/// The level as text, without its `@tile` line, and with spaces for line ends.
#[track_caller]
fn picture(file: Result<LevelFile, Error>) -> String {
    let text = format_text_level(&file.unwrap().level());
    text.lines().skip(1).collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn assert_refused<T: Debug>(result: Result<T, Error>, parts: &[&str]) {
    let message = result.unwrap_err().to_string();
    for part in parts {
        assert!(message.contains(part), "{part:?} is not in: {message}");
    }
}

#[track_caller]
fn assert_noted(file: &Result<LevelFile, Error>, part: &str) {
    let notes = file.as_ref().unwrap().notes();
    assert!(
        notes.iter().any(|note| note.contains(part)),
        "{part:?} is not in {notes:?}"
    );
}
