//! Simulates a replay again, step by step.

use super::any::AnySimulation;
use super::payloads::{self, Fault, Fields};
use super::scenery::Scenery;
use super::{AnySnapshot, Kind, ReadError, Reader, Record, Source};
use crate::collision::{Material, Tile};
use crate::controller::{Buttons, Events, Field, Input, Tuning};
use crate::hash::{State, Visitor};
use crate::level::Level;
use crate::{Decimal, NumberKind};

/// The next thing that happened in a replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// A level began, or play resumed after a gap.
    Started,
    /// The tuning changed.
    Retuned,
    /// The state was set from outside, perhaps in another number type.
    Restored,
    /// A tick was simulated.
    Tick(Tick),
    /// The recorder saved its own state here.
    Checkpoint(AnySnapshot),
    /// Some play was not recorded.
    Gap,
    /// The replay is over. Every later step is this too.
    End,
}

/// One tick, as recorded and as simulated again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Tick {
    /// The buttons that were held.
    pub buttons: Buttons,
    /// What happened when it was simulated again.
    pub events: Events,
    /// The state's hash after it, from the replay.
    pub recorded_hash: u32,
    /// The state's hash after it, here and now.
    pub hash: u32,
    /// The whole input, of which `buttons` is a part.
    pub input: Input,
}

/// Simulates a replay again as it reads it, with no allocator.
///
/// It keeps the current level's tiles in storage that it borrows; see
/// [`tiles_needed`]. As a [`State`] it lists the fields of its simulation.
#[derive(Debug)]
pub struct Player<'a, S> {
    reader: Reader<S>,
    /// The kind of the latest record, if that holds ticks, and how many have been played.
    played: Option<(Kind, usize)>,
    stage: Stage<'a>,
    ticks: u64,
    rolls_back: bool,
    failure: Option<ReadError>,
}

/// Everything that the records so far have set.
#[derive(Debug)]
struct Stage<'a> {
    scenery: Scenery<'a>,
    number: Option<NumberKind>,
    tuning: Option<Tuning>,
    simulation: Option<AnySimulation>,
    has_started: bool,
}

/// Reads a whole replay without simulating it, and gives the tiles in its largest level.
///
/// # Errors
///
/// If any of it is damaged or missing. Call it first, so that damage is never taken for a desync.
pub fn tiles_needed(source: impl Source) -> Result<u32, ReadError> {
    let mut reader = Reader::new(source)?;
    let mut most = 0;
    loop {
        let record = reader.next_record()?;
        match record.kind {
            Kind::End => return Ok(most),
            Kind::Game => return Err(ReadError::GameRecording),
            Kind::Level => {
                let outline = payloads::read_level(Fields(record.payload));
                most = most.max(outline.map_err(|fault| fault.at(reader.offset()))?.tiles);
            }
            _ => {}
        }
    }
}

impl<'a, S: Source> Player<'a, S> {
    /// Reads the header. `tiles` is room for the replay's largest level. A level with materials
    /// needs [`with_materials`](Self::with_materials).
    ///
    /// # Errors
    ///
    /// If it is not a replay, is damaged, or is in a later format.
    pub fn new(source: S, tiles: &'a mut [Tile]) -> Result<Self, ReadError> {
        Self::with_materials(source, tiles, &mut [], &mut [])
    }

    /// Like [`new`](Self::new), with room for what [`Level::with_materials`] takes.
    ///
    /// [`Level::MAX_MATERIALS`] `materials`, and a `made_of` as long as `tiles`, fit any replay.
    ///
    /// # Errors
    ///
    /// If it is not a replay, is damaged, or is in a later format.
    #[inline(never)]
    pub fn with_materials(
        source: S,
        tiles: &'a mut [Tile],
        materials: &'a mut [Material],
        made_of: &'a mut [u8],
    ) -> Result<Self, ReadError> {
        Ok(Self {
            reader: Reader::new(source)?,
            played: None,
            stage: Stage {
                scenery: Scenery::new(tiles, materials, made_of),
                number: None,
                tuning: None,
                simulation: None,
                has_started: false,
            },
            ticks: 0,
            rolls_back: false,
            failure: None,
        })
    }

    /// Sets whether each tick is mispredicted first, as in rollback netcode:
    /// the state is saved as bytes, run on with wrong buttons, and restored.
    pub const fn set_rollback(&mut self, rolls_back: bool) {
        self.rolls_back = rolls_back;
    }

    /// Plays the next tick or change. A hash that differs does not stop it.
    ///
    /// # Errors
    ///
    /// If the replay cannot be read further. Every later step gives the same error.
    pub fn step(&mut self) -> Result<Step, ReadError> {
        loop {
            if let Some(error) = self.failure {
                return Err(error);
            }
            let outcome = match self.played {
                Some((kind, played)) => self.next_tick(kind, played),
                None => {
                    let Record { kind, payload } = self.reader.next_record()?;
                    self.played =
                        matches!(kind, Kind::Ticks | Kind::InputTicks).then_some((kind, 0));
                    self.stage.apply(kind, Fields(payload))
                }
            };
            match outcome {
                Ok(Some(step)) => return Ok(step),
                Ok(None) => {}
                Err(fault) => self.failure = Some(fault.at(self.reader.offset())),
            }
        }
    }

    fn next_tick(&mut self, kind: Kind, played: usize) -> Result<Option<Step>, Fault> {
        let tick = payloads::read_tick(kind, Fields(self.reader.payload()), played)?;
        let Some((input, recorded_hash)) = tick else {
            self.played = None;
            return Ok(None);
        };
        let level = self.stage.scenery.level().ok_or(Fault::Senseless)?;
        let simulation = self.stage.simulation.as_mut().ok_or(Fault::Senseless)?;
        if self.rolls_back {
            let saved = simulation.snapshot();
            // The hash serves as a random number that is the same on every CPU.
            for wrong in [!input.buttons.bits(), recorded_hash as u8] {
                let wrong = Buttons::from_bits(wrong & ((1 << Buttons::NAMED.len()) - 1));
                let buttons = wrong.unwrap_or_default();
                simulation.tick(&level, &Input { buttons, ..input });
            }
            simulation.restore(&saved)?;
        }
        let events = simulation.tick(&level, &input);
        self.played = Some((kind, played + 1));
        self.ticks = self.ticks.saturating_add(1);
        Ok(Some(Step::Tick(Tick {
            buttons: input.buttons,
            input,
            events,
            recorded_hash,
            hash: simulation.hash(),
        })))
    }

    /// The [`RULES_REVISION`](super::RULES_REVISION) that it was recorded under.
    #[must_use]
    pub const fn rules_revision(&self) -> u16 {
        self.reader.rules_revision()
    }

    /// How many ticks have been played, in all levels. Those in gaps do not count.
    #[must_use]
    pub const fn ticks(&self) -> u64 {
        self.ticks
    }

    /// The level in play.
    #[must_use]
    pub fn level(&self) -> Option<Level<'_>> {
        self.stage.scenery.level()
    }

    /// The tuning in force.
    #[must_use]
    pub const fn tuning(&self) -> Option<&Tuning> {
        self.stage.tuning.as_ref()
    }

    /// The state of the simulation, and so its number type.
    #[must_use]
    pub fn snapshot(&self) -> Option<AnySnapshot> {
        self.stage.simulation.as_ref().map(AnySimulation::snapshot)
    }
}

impl<S> State for Player<'_, S> {
    fn visit(&self, visitor: &mut impl Visitor) {
        if let Some(simulation) = &self.stage.simulation {
            simulation.visit(visitor);
        }
    }
}

impl Stage<'_> {
    fn apply(&mut self, kind: Kind, fields: Fields<'_>) -> Result<Option<Step>, Fault> {
        match kind {
            Kind::Level => {
                self.clear();
                self.scenery.begin(payloads::read_level(fields)?)?;
            }
            Kind::Tiles => self.scenery.add_tiles(fields)?,
            Kind::Platform => self.scenery.add_platform(fields)?,
            Kind::Material => self.scenery.add_material(fields)?,
            Kind::MadeOf => self.scenery.add_made_of(fields)?,
            Kind::Number => {
                self.number = Some(payloads::read_number(fields)?);
                self.simulation = None;
            }
            Kind::Tuning => return self.retune(payloads::read_tuning(fields)?),
            Kind::Snapshot => return self.restore(fields).map(Some),
            Kind::Checkpoint => {
                let number = self.number.filter(|_| self.simulation.is_some());
                let snapshot = payloads::read_snapshot(fields, number.ok_or(Fault::Senseless)?)?;
                return Ok(Some(Step::Checkpoint(snapshot)));
            }
            Kind::Gap => {
                self.clear();
                return fields.end_with(Some(Step::Gap));
            }
            Kind::End => return fields.end_with(Some(Step::End)),
            Kind::Ticks | Kind::InputTicks => {}
            Kind::Game => return Err(Fault::GameRecording),
            Kind::GameTicks | Kind::GameFields => return Err(Fault::Senseless),
        }
        Ok(None)
    }

    fn clear(&mut self) {
        self.scenery.clear();
        self.number = None;
        self.tuning = None;
        self.simulation = None;
        self.has_started = false;
    }

    fn retune(&mut self, tuning: Tuning) -> Result<Option<Step>, Fault> {
        self.tuning = Some(tuning);
        let (Some(simulation), Some(level)) = (&mut self.simulation, self.scenery.level()) else {
            return Ok(None);
        };
        simulation.retune(&level, &tuning)?;
        Ok(Some(Step::Retuned))
    }

    fn restore(&mut self, fields: Fields<'_>) -> Result<Step, Fault> {
        let (Some(level), Some(number), Some(tuning)) =
            (self.scenery.level(), self.number, &self.tuning)
        else {
            return Err(Fault::Senseless);
        };
        let snapshot = payloads::read_snapshot(fields, number)?;
        if self.simulation.is_none()
            && AnySimulation::start(&mut self.simulation, number, &level, tuning).is_err()
        {
            // A body that was retuned in play need not fit at the start. Any other
            // refusal comes again below.
            let speck = Decimal::from_millionths(250_000);
            let small = tuning
                .with(Field::BodyWidth, speck)
                .with(Field::BodyHeight, speck);
            AnySimulation::start(&mut self.simulation, number, &level, &small)?;
            self.simulation
                .as_mut()
                .map_or(Ok(()), |it| it.retune(&level, tuning))?;
        }
        if let Some(simulation) = &mut self.simulation {
            simulation.restore(&snapshot)?;
        }
        Ok(if core::mem::replace(&mut self.has_started, true) {
            Step::Restored
        } else {
            Step::Started
        })
    }
}
