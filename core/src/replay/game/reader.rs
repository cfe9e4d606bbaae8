//! Reads a game's recording, with none of the game's code.

use super::payloads::{HASH_BYTES, MAX_DEPTH, MAX_NAME_BYTES, Part, Start};
use crate::game::{Encode, Game, MAX_INPUT_BYTES};
use crate::replay::payloads::{Fault, Fields};
use crate::replay::{self, Kind, ReadError, Source};

/// The next thing in a recording.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step<'a> {
    /// A tick was played.
    Tick {
        /// For [`Encode::decode`].
        input: &'a [u8],
        /// The state's hash after it.
        hash: u32,
    },
    /// A piece of the state as the last tick left it.
    Checkpoint(Part<'a>),
    /// Ticks were played and not recorded.
    Gap {
        /// How many: at least one.
        ticks: u64,
    },
    /// The recording is over. Every later step is this too.
    End,
}

/// Reads what a [`Recorder`](super::Recorder) wrote, step by step, in under 1.4 KB.
///
/// Damage is found only when it is reached. Read to the [end](Step::End) before you call a
/// difference a desync.
#[derive(Clone, Debug)]
pub struct Reader<S> {
    records: replay::Reader<S>,
    name: heapless::String<MAX_NAME_BYTES>,
    version: u32,
    setup: heapless::Vec<u8, MAX_INPUT_BYTES>,
    start_hash: u32,
    place: Place,
    failure: Option<ReadError>,
}

/// How far the steps have got.
#[derive(Clone, Debug)]
struct Place {
    input_bytes: usize,
    /// The latest record's kind, and how much of its payload is still to be read.
    kind: Kind,
    unread: usize,
    ticks: u64,
    /// Inside a checkpoint, how many fields have been entered and not left.
    depth: Option<u32>,
}

impl<S: Source> Reader<S> {
    /// Reads as far as the game's name and setup.
    ///
    /// # Errors
    ///
    /// If it is not a game's recording, is damaged, or is in a later format.
    pub fn new(source: S) -> Result<Self, ReadError> {
        let mut records = replay::Reader::new(source)?;
        if records.next_record()?.kind() != Kind::Game {
            return Err(ReadError::BuiltInReplay);
        }
        let start = Start::read(Fields(records.payload()));
        let start = start.map_err(|fault| fault.at(records.offset()))?;
        Ok(Self {
            name: start.name.try_into().unwrap_or_default(),
            version: start.version,
            setup: start.setup.try_into().unwrap_or_default(),
            start_hash: start.hash,
            place: Place {
                input_bytes: start.input_bytes,
                kind: Kind::Game,
                unread: 0,
                ticks: 0,
                depth: None,
            },
            failure: None,
            records,
        })
    }

    /// The [`Game::NAME`]. It may hold control characters, so escape it before you print it.
    #[must_use]
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The [`Game::VERSION`].
    #[must_use]
    pub const fn version(&self) -> u32 {
        self.version
    }

    /// The [`RULES_REVISION`](replay::RULES_REVISION) that it was recorded under.
    #[must_use]
    pub const fn rules_revision(&self) -> u16 {
        self.records.rules_revision()
    }

    /// The size of each tick's input.
    #[must_use]
    pub const fn input_bytes(&self) -> usize {
        self.place.input_bytes
    }

    /// The bytes of the [`Game::Setup`].
    #[must_use]
    pub fn setup(&self) -> &[u8] {
        &self.setup
    }

    /// The setup to start `G` with.
    ///
    /// # Errors
    ///
    /// If it is a recording of another game, of another version, or with inputs of another size.
    pub fn setup_for<G: Game>(&self) -> Result<G::Setup, ReadError> {
        if self.name() != G::NAME {
            Err(ReadError::OtherGame)
        } else if self.version != G::VERSION {
            let version = self.version;
            Err(ReadError::OtherVersion { version })
        } else if self.setup.len() != G::Setup::BYTES || self.input_bytes() != G::Input::BYTES {
            Err(ReadError::OtherInputs)
        } else {
            Ok(G::Setup::decode(&self.setup))
        }
    }

    /// The state's hash at tick 0, before any input.
    #[must_use]
    pub const fn start_hash(&self) -> u32 {
        self.start_hash
    }

    /// The number of the latest tick. Those in gaps count.
    #[must_use]
    pub const fn ticks(&self) -> u64 {
        self.place.ticks
    }

    /// The next step.
    ///
    /// # Errors
    ///
    /// If the recording cannot be read further. Every later step gives the same error.
    pub fn step(&mut self) -> Result<Step<'_>, ReadError> {
        if let Some(error) = self.failure {
            return Err(error);
        }
        while self.place.unread == 0 {
            let record = self.records.next_record()?;
            match self.place.enter(record.kind, record.payload) {
                Ok(Some(step)) => return Ok(step),
                Ok(None) => {}
                Err(fault) => return Err(*self.failure.insert(fault.at(self.records.offset()))),
            }
        }
        let step = self.place.step(self.records.payload());
        step.map_err(|fault| *self.failure.insert(fault.at(self.records.offset())))
    }
}

impl Place {
    /// Begins a record, and gives its step if it is only one.
    fn enter(&mut self, kind: Kind, payload: &[u8]) -> Result<Option<Step<'static>>, Fault> {
        let mut fields = Fields(payload);
        match (kind, self.depth) {
            (Kind::GameFields, _) | (Kind::GameTicks, None) => {
                (self.kind, self.unread) = (kind, payload.len());
                Ok(None)
            }
            (Kind::Gap, _) => {
                let ticks = u64::from_le_bytes(fields.take()?);
                self.depth = None;
                self.count(ticks)?;
                fields.end_with((ticks > 0).then_some(Step::Gap { ticks }))
            }
            (Kind::End, None) => fields.end_with(Some(Step::End)),
            _ => Err(Fault::Senseless),
        }
    }

    fn step<'a>(&mut self, payload: &'a [u8]) -> Result<Step<'a>, Fault> {
        let read = payload.len().saturating_sub(self.unread);
        let mut fields = Fields(payload.get(read..).unwrap_or_default());
        let step = if self.kind == Kind::GameTicks {
            let input = fields.bytes(self.input_bytes)?;
            let hash = u32::from_le_bytes(fields.take::<HASH_BYTES>()?);
            self.count(1)?;
            Step::Tick { input, hash }
        } else {
            let part = Part::read(&mut fields)?;
            self.depth = match (part, self.depth) {
                (Part::Begin, None) => Some(0),
                (Part::Field(_) | Part::Index(_), Some(depth @ ..MAX_DEPTH)) => Some(depth + 1),
                (Part::Value(_), Some(depth)) => Some(depth),
                (Part::Leave, Some(depth @ 1..)) => Some(depth - 1),
                (Part::End, Some(_)) => None,
                _ => return Err(Fault::Senseless),
            };
            Step::Checkpoint(part)
        };
        self.unread = fields.0.len();
        Ok(step)
    }

    fn count(&mut self, ticks: u64) -> Result<(), Fault> {
        self.ticks = self.ticks.checked_add(ticks).ok_or(Fault::Senseless)?;
        Ok(())
    }
}
