//! Reads a level from files that were dropped on the page.

use std::collections::BTreeSet;
use std::path::Path;

use serde::Deserialize;
use serde_json::json;
use springtail_levels::{Error, LevelFile, Options, format_text_level, parse_level};

use crate::request::{Answer, Refusal};

/// The attached bytes are those of each file in turn.
#[derive(Deserialize)]
pub struct Files {
    files: Vec<File>,
    /// Which of them may be the level, the likeliest first.
    candidates: Vec<usize>,
    flags: Flags,
}

#[derive(Deserialize)]
struct File {
    path: String,
    length: usize,
}

/// The command's options of the same names.
#[derive(Deserialize)]
struct Flags {
    level: Option<String>,
    layer: Vec<String>,
    tile: Vec<String>,
    start: Option<String>,
    world: Option<bool>,
}

/// The outcome of taking one file for the level.
struct Attempt {
    index: usize,
    level: Result<LevelFile, Error>,
    /// The other files that it asked for.
    used: BTreeSet<usize>,
}

impl Flags {
    fn options(&self) -> Result<Options, Refusal> {
        let mut options = self.level.iter().fold(Options::new(), Options::with_level);
        options = self.layer.iter().fold(options, Options::with_layer);
        for rule in &self.tile {
            options = options.with_tile(rule.parse()?);
        }
        if let Some(start) = &self.start {
            options = options.with_start(start.parse()?);
        }
        Ok(self.world.into_iter().fold(options, Options::with_world))
    }
}

impl Files {
    /// Reads the first candidate that is no part of another: a `.json` may be a map or a tileset.
    pub fn read(&self, mut bytes: &[u8]) -> Answer {
        let options = self.flags.options()?;
        let contents = self.files.iter().map(|it| bytes.split_off(..it.length));
        let contents = Option::<Vec<_>>::from_iter(contents).ok_or("a file was cut short")?;
        let attempt = |&index: &usize| self.attempt(index, &contents, &options);
        let mut attempts = Vec::from_iter(self.candidates.iter().map(attempt));
        let parts = BTreeSet::from_iter(attempts.iter().flat_map(|it| it.used.clone()));
        // Files that refer to each other in a ring must still get their error.
        if attempts.iter().any(|it| !parts.contains(&it.index)) {
            attempts.retain(|it| !parts.contains(&it.index));
        }
        let chosen = attempts.first().ok_or(
            "none of these files is a level; give a text level, a Tiled map (.tmx, .tmj, .json) \
             or an LDtk project (.ldtk), with the files that it refers to",
        )?;
        let outcome = match &chosen.level {
            Ok(file) => json!({
                "name": file.name(),
                "level": format_text_level(&file.level()),
                "notes": file.notes(),
            }),
            Err(error) => json!({ "error": error.to_string() }),
        };
        let maps = Vec::from_iter(attempts.iter().map(|it| it.index));
        Ok(json!({ "maps": maps, "outcome": outcome }).into())
    }

    fn attempt(&self, index: usize, contents: &[&[u8]], options: &Options) -> Attempt {
        let mut used = BTreeSet::new();
        let path = &self.files[index].path;
        let level = parse_level(path, contents[index], options, |wanted| {
            let found = self.find(wanted)?;
            used.insert(found);
            Some(contents[found].to_vec())
        });
        Attempt { index, level, used }
    }

    /// A browser seldom tells a file's folder, so the file whose path ends most like `wanted` will do.
    fn find(&self, wanted: &Path) -> Option<usize> {
        let likeness = |file: &File| {
            let pairs = Path::new(&file.path).iter().rev().zip(wanted.iter().rev());
            let shared = pairs.take_while(|(ours, theirs)| ours.eq_ignore_ascii_case(theirs));
            shared.count()
        };
        let files = self.files.iter().map(likeness).zip(0..);
        let (_, index) = files.filter(|&(likeness, _)| likeness > 0).max()?;
        Some(index)
    }
}
