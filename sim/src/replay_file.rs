//! A replay in memory, known to be undamaged.

use std::{
    cmp::Ordering,
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use springtail::collision::{Material, Tile};
use springtail::level::Level;
use springtail::replay::{Player, RULES_REVISION, ReadError, Reader, tiles_needed};
pub use springtail_sim::analysis::diff::compare_at_checkpoint;
use springtail_sim::analysis::diff::games::Recording;

use crate::output::count;
use crate::status::Failure;

/// More than a day of play.
const MAX_BYTES: u64 = 128 << 20;
/// Enough to tell a replay from any other file.
const FIRST_BYTES: u64 = 64;

pub type FilePlayer<'a> = Player<'a, &'a [u8]>;

/// Where a player keeps its level.
#[derive(Default)]
pub struct Room {
    tiles: Vec<Tile>,
    materials: [Material; Level::MAX_MATERIALS],
    made_of: Vec<u8>,
}

pub struct ReplayFile {
    path: PathBuf,
    bytes: Vec<u8>,
    tiles: usize,
    revision: u16,
    /// Its path is the replay itself, and not the log that it came from.
    is_saved: bool,
}

impl ReplayFile {
    pub fn read(path: &Path) -> Result<Self, Failure> {
        Self::new(path, read_bytes(path)?)
    }

    /// Checks `bytes` for damage. `path` names them in messages.
    pub fn new(path: &Path, bytes: Vec<u8>) -> Result<Self, Failure> {
        if let Some(recording) = game_recording(path, &bytes)? {
            return Err(needs_its_game(path, &recording));
        }
        let tiles = tiles_needed(&bytes[..]).map_err(|error| explain(path, error))?;
        if tiles as usize > springtail_runner::SPARE_BYTES {
            return Err(explain(path, ReadError::LevelTooLarge { tiles }));
        }
        let reader = Reader::new(&bytes[..]).map_err(|error| explain(path, error))?;
        Ok(Self {
            path: path.to_owned(),
            revision: reader.rules_revision(),
            is_saved: true,
            bytes,
            tiles: tiles as usize,
        })
    }

    /// A replay that was taken from `log`, and has no file of its own.
    pub fn from_log(log: &Path, bytes: Vec<u8>) -> Result<Self, Failure> {
        Ok(Self {
            is_saved: false,
            ..Self::new(log, bytes)?
        })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// A player at the start, which keeps its level in `room`.
    pub fn player<'a>(&'a self, room: &'a mut Room) -> Result<FilePlayer<'a>, Failure> {
        room.tiles.resize(self.tiles, Tile::Empty);
        room.made_of.resize(self.tiles, 0);
        Player::with_materials(
            self.bytes(),
            &mut room.tiles,
            &mut room.materials,
            &mut room.made_of,
        )
        .map_err(|error| self.explain(error))
    }

    /// Why a tick may differ with no desync, and what to do, unless it is under today's rules.
    pub fn blame_rules(&self, tick: u64) -> Option<String> {
        let (name, revision) = (self.path.display(), self.revision);
        let cause = match revision.cmp(&RULES_REVISION) {
            Ordering::Equal => return None,
            Ordering::Less => {
                let cure = if self.is_saved {
                    format!("Record it again from its inputs: springtail verify {name}")
                } else {
                    "Save it with --record OLD, then record it again: springtail verify OLD".into()
                };
                format!(
                    "a corrected rule changes it from tick {tick}\n  {cure} --record NEW_REPLAY"
                )
            }
            Ordering::Greater => {
                format!("it differs from tick {tick}\n  Update springtail to verify it.")
            }
        };
        Some(format!(
            "{name}: recorded under rules revision {revision}, and this is revision {RULES_REVISION}; {cause}"
        ))
    }

    pub fn explain(&self, error: ReadError) -> Failure {
        explain(&self.path, error)
    }
}

/// The whole of a file that starts as a replay does.
pub fn read_bytes(path: &Path) -> Result<Vec<u8>, Failure> {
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
    Ok(bytes)
}

/// `bytes` as a game's own recording, checked for damage, unless they are a built-in replay.
pub fn game_recording<'a>(path: &Path, bytes: &'a [u8]) -> Result<Option<Recording<'a>>, Failure> {
    let found = match Recording::new(bytes) {
        Err(ReadError::BuiltInReplay) => Ok(None),
        other => other.map(Some),
    };
    found.map_err(|error| explain(path, error))
}

fn needs_its_game(path: &Path, recording: &Recording<'_>) -> Failure {
    let (name, version) = (recording.name(), recording.version());
    let length = count(recording.ticks, "tick");
    let message = format!(
        "this records {length} of the game \"{name}\", version {version}. It is undamaged, but \
         playing it needs that game's code.\n  \
         In Rust, check it in a test: springtail_sim::Recording::<YourGame>::parse(&bytes)?.check()?\n  \
         With no code, compare it with another recording: springtail diff {} OTHER",
        path.display()
    );
    Failure::in_file(path, message)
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
