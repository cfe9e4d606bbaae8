//! Making a game's recording on the host, and checking one from anywhere.

use std::fmt;

use springtail::game::{Encode, Game, Reader, Recorder, Step};
use springtail::replay::{RULES_REVISION, ReadError};

use super::checkpoint::{checkpoint_from, printable};
use super::{Divergence, Fields, Run};

/// Ten seconds at 60 Hz, as in the command's replays.
const CHECKPOINT_INTERVAL: usize = 600;

impl<G: Game> Run<'_, G, G::Input> {
    /// Plays it, and gives its recording, with a checkpoint every 600 ticks and at the end.
    ///
    /// A run that was made by [`new`](Self::new) has no setup, so zeros are recorded for that.
    #[must_use]
    pub fn record(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut sink = |record: &[u8]| {
            bytes.extend_from_slice(record);
            true
        };
        let mut game = self.start();
        let mut recorder = Recorder::new(self.setup(), &game);
        for (tick, &input) in self.inputs().iter().enumerate() {
            if tick % CHECKPOINT_INTERVAL == 0 {
                recorder.checkpoint(&mut sink, &game);
            }
            self.tick(&mut game, input);
            recorder.tick(&mut sink, input, &game);
        }
        recorder.checkpoint(&mut sink, &game);
        assert!(recorder.finish(&mut sink), "the sink takes everything");
        bytes
    }
}

/// A sound recording of the game `G`, from a device's [`Recorder`] or from [`Run::record`].
///
/// The [crate's page](crate) has an example.
pub struct Recording<G: Game> {
    bytes: Vec<u8>,
    run: Run<'static, G, G::Input>,
    /// From tick 0.
    hashes: Vec<u32>,
    rules_revision: u16,
    /// How many ticks were lost after the last of those, if any were.
    gap: Option<u64>,
}

impl<G: Game + 'static> Recording<G> {
    /// Reads all of it, and plays nothing.
    ///
    /// # Errors
    ///
    /// If it is damaged, is cut short, has a gap, or is of another game or version.
    pub fn parse(bytes: &[u8]) -> Result<Self, RecordingError> {
        let recording = Self::parse_up_to_gap(bytes)?;
        let after = recording.run.inputs().len();
        match recording.gap {
            Some(ticks) => Err(RecordingError::Gap { after, ticks }),
            None => Ok(recording),
        }
    }

    /// The same, but if it has a gap, this keeps the ticks before that.
    ///
    /// # Errors
    ///
    /// If it is damaged, is cut short, or is of another game or version.
    pub fn parse_up_to_gap(bytes: &[u8]) -> Result<Self, RecordingError> {
        let mut reader = Reader::new(bytes).map_err(RecordingError::Unreadable)?;
        let setup = reader.setup_for::<G>().map_err(|error| match error {
            ReadError::OtherGame => RecordingError::OtherGame {
                recorded: printable(reader.name().as_bytes()),
                wanted: G::NAME,
            },
            ReadError::OtherVersion { version } => RecordingError::OtherVersion {
                recorded: version,
                wanted: G::VERSION,
            },
            other => RecordingError::Unreadable(other),
        })?;
        let (mut inputs, mut hashes, mut gap) = (Vec::new(), vec![reader.start_hash()], None);
        loop {
            match reader.step().map_err(RecordingError::Unreadable)? {
                Step::Tick { input, hash } if gap.is_none() => {
                    inputs.push(Encode::decode(input));
                    hashes.push(hash);
                }
                Step::Gap { ticks } => gap = gap.or(Some(ticks)),
                Step::End => break,
                _ => {}
            }
        }
        Ok(Self {
            bytes: bytes.to_vec(),
            run: Run::of(setup, inputs),
            hashes,
            rules_revision: reader.rules_revision(),
            gap,
        })
    }

    /// Its setup and inputs, for any other check.
    #[must_use]
    pub const fn run(&self) -> &Run<'static, G, G::Input> {
        &self.run
    }

    /// Plays it, and compares every tick's hash.
    ///
    /// # Errors
    ///
    /// At the first tick that differs. The fields are those that differ at the first checkpoint
    /// from then on. If there are none, it gives the two hashes.
    pub fn check(&self) -> Result<(), Divergence> {
        self.run.check_hashes(&self.hashes).map_err(|hashes| {
            let sides = if self.rules_revision == RULES_REVISION {
                "the recording against this run"
            } else {
                "the recording, made under another revision of Springtail's rules, against this run"
            };
            let tick = hashes.tick();
            self.at_checkpoint(tick, sides)
                .unwrap_or_else(|| Divergence::new(tick, sides, hashes.differences().to_vec()))
        })
    }

    fn at_checkpoint(&self, tick: usize, sides: &'static str) -> Option<Divergence> {
        let (checkpoint, recorded) = checkpoint_from(&self.bytes, tick as u64)?;
        let inputs = self.run.inputs().get(..checkpoint.try_into().ok()?)?;
        let mut game = self.run.start();
        inputs.iter().for_each(|&input| game.tick(input));
        let differences = recorded.differences(&Fields::of(&game));
        (!differences.is_empty())
            .then(|| Divergence::new(tick, sides, differences).seen_at(inputs.len()))
    }
}

impl<G: Game> fmt::Debug for Recording<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut recording = f.debug_struct("Recording");
        recording.field("game", &G::NAME).field("run", &self.run);
        recording.finish_non_exhaustive()
    }
}

/// Why a recording cannot be played. None of these is a desync.
///
/// `Debug` prints the same report as `Display`, so `unwrap` is enough in a test.
#[derive(Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum RecordingError {
    /// It is damaged or cut short, is no game's recording, or has inputs of another size.
    Unreadable(ReadError),
    /// Its [`Game::NAME`] is another.
    OtherGame {
        /// In the recording.
        recorded: String,
        /// In the code.
        wanted: &'static str,
    },
    /// Its [`Game::VERSION`] is another.
    OtherVersion {
        /// In the recording.
        recorded: u32,
        /// In the code.
        wanted: u32,
    },
    /// The recorder's sink refused some ticks, and their inputs are lost.
    Gap {
        /// The last tick before them.
        after: usize,
        /// How many.
        ticks: u64,
    },
}

impl fmt::Display for RecordingError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unreadable(error) => error.fmt(f),
            Self::OtherGame { recorded, wanted } => write!(
                f,
                "the recording is of another game: \"{recorded}\", and this is \"{wanted}\""
            ),
            Self::OtherVersion { recorded, wanted } => write!(
                f,
                "the recording is of version {recorded} of the game, and this is version {wanted}"
            ),
            Self::Gap { after, ticks } => write!(
                f,
                "the recording has a gap after tick {after}, of length {ticks}, where its sink \
                 refused records; `Recording::parse_up_to_gap` keeps the ticks before it"
            ),
        }
    }
}

impl fmt::Debug for RecordingError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for RecordingError {}
