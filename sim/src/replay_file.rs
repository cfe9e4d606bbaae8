//! A replay in memory, known to be undamaged.

use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use springtail::collision::Tile;
use springtail::replay::{Player, ReadError, Reader, tiles_needed};
pub use springtail_sim::analysis::diff::compare_at_checkpoint;

use crate::status::Failure;

/// More than a day of play.
const MAX_BYTES: u64 = 128 << 20;
/// Enough to tell a replay from any other file.
const FIRST_BYTES: u64 = 64;

pub type FilePlayer<'a> = Player<'a, &'a [u8]>;

pub struct ReplayFile {
    path: PathBuf,
    bytes: Vec<u8>,
    tiles: usize,
}

impl ReplayFile {
    pub fn read(path: &Path) -> Result<Self, Failure> {
        let unreadable = |error| Failure::in_file(path, format!("cannot read it: {error}"));
        let file = File::open(path).map_err(unreadable)?;
        let mut bytes = Vec::new();
        let read = |bytes: &mut _, most| (&file).take(most).read_to_end(bytes);
        read(&mut bytes, FIRST_BYTES).map_err(unreadable)?;
        Reader::new(&bytes[..]).map_err(|error| explain(path, error))?;
        let length = file.metadata().map_err(unreadable)?.len();
        if length <= MAX_BYTES {
            read(&mut bytes, MAX_BYTES).map_err(unreadable)?;
        }
        if length.max(bytes.len() as u64) > MAX_BYTES {
            let limit = MAX_BYTES >> 20;
            let message = format!("it is over the limit of {limit} MiB; record a shorter run");
            return Err(Failure::in_file(path, message));
        }
        Self::new(path, bytes)
    }

    /// Checks `bytes` for damage. `path` names them in messages.
    pub fn new(path: &Path, bytes: Vec<u8>) -> Result<Self, Failure> {
        let tiles = tiles_needed(&bytes[..]).map_err(|error| explain(path, error))?;
        if tiles as usize > springtail_runner::SPARE_BYTES {
            return Err(explain(path, ReadError::LevelTooLarge { tiles }));
        }
        Ok(Self {
            path: path.to_owned(),
            bytes,
            tiles: tiles as usize,
        })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// A player at the start, which keeps its level in `room`.
    pub fn player<'a>(&'a self, room: &'a mut Vec<Tile>) -> Result<FilePlayer<'a>, Failure> {
        room.resize(self.tiles, Tile::Empty);
        Player::new(self.bytes(), room).map_err(|error| self.explain(error))
    }

    pub fn explain(&self, error: ReadError) -> Failure {
        explain(&self.path, error)
    }
}

fn explain(path: &Path, error: ReadError) -> Failure {
    let cure = match error {
        ReadError::NotAReplay => "`run`, `play`, `reach` and `capture` make one with --record",
        ReadError::LaterFormat { .. } | ReadError::LaterFeature { .. } => "update springtail",
        ReadError::LevelTooLarge { .. } => "record a smaller level",
        _ => "copy it again, as a binary file, or record it again",
    };
    Failure::in_file(path, format!("{error}; {cure}"))
}
