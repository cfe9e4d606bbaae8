//! Records a run as it is played.

use super::payloads::{self, CONDITIONS_BYTES, INPUT_TICK_BYTES, TICK_BYTES};
use super::record::{self, CHECKSUM_BYTES, MAX_PAYLOAD, PREFIX_BYTES, Payload};
use super::{AnySnapshot, Kind, RULES_REVISION, Record};
use crate::NumberKind;
use crate::controller::{Buttons, Input, Tuning};
use crate::level::Level;

/// Half a second at 60 Hz: the most that is lost when a cable is pulled.
pub(super) const TICKS_PER_RECORD: usize = 30;
const HELD_BYTES: usize = TICKS_PER_RECORD * TICK_BYTES;
const _: () = assert!(CONDITIONS_BYTES + INPUT_TICK_BYTES <= HELD_BYTES);
const FRAMING: usize = PREFIX_BYTES + CHECKSUM_BYTES;

type Sink<'a> = &'a mut dyn FnMut(&[u8]) -> bool;

/// Writes a replay, holding back at most 30 ticks, in under 200 bytes.
///
/// Each method is lent a `sink`. It is called once for each record, of a few
/// hundred bytes at most, and must either take all of it and return `true`, or
/// take none and return `false`. So a full queue never stalls a game: the
/// writer leaves play out until the next [`start`](Self::start), and marks a gap.
/// What the sink took is always a valid stream.
#[derive(Clone, Debug)]
pub struct Writer {
    rules_revision: u16,
    /// Of what the sink has taken; `None` until that includes the header.
    checksum: Option<u32>,
    progress: Progress,
    number: Option<NumberKind>,
    /// The record of ticks that is held back, and its kind.
    ticks: Payload<HELD_BYTES>,
    ticks_kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Progress {
    Fresh,
    Recording,
    /// Something was left out, and no gap record says so yet.
    Interrupted,
    Finished,
}

impl Writer {
    /// A writer that has written nothing.
    #[must_use]
    pub const fn new() -> Self {
        Self::for_copies(RULES_REVISION)
    }

    /// A writer for [copies](Self::copy) of records that were made under `rules_revision`.
    #[must_use]
    pub const fn for_copies(rules_revision: u16) -> Self {
        Self {
            rules_revision,
            checksum: None,
            progress: Progress::Fresh,
            number: None,
            ticks: Payload::new(),
            ticks_kind: Kind::Ticks,
        }
    }

    /// Whether ticks are being recorded. After a refusal they are not, until a
    /// [`start`](Self::start) is taken whole.
    #[must_use]
    pub fn is_recording(&self) -> bool {
        self.progress == Progress::Recording
    }

    /// Begins a level, or resumes after a refusal, from `snapshot`.
    pub fn start(
        &mut self,
        mut sink: impl FnMut(&[u8]) -> bool,
        level: &Level<'_>,
        tuning: &Tuning,
        snapshot: impl Into<AnySnapshot>,
    ) {
        self.write_start(&mut sink, level, tuning, &snapshot.into());
    }

    /// Records the buttons of one tick, and the simulation's hash after it.
    pub fn tick(&mut self, mut sink: impl FnMut(&[u8]) -> bool, buttons: Buttons, hash: u32) {
        let tick = payloads::write_tick(buttons, hash);
        self.hold(&mut sink, Kind::Ticks, &[], &tick);
    }

    /// Like [`tick`](Self::tick), for [`tick_with`](crate::simulation::Simulation::tick_with).
    ///
    /// A run whose inputs are all plain buttons gives the same bytes by either.
    pub fn tick_with(&mut self, mut sink: impl FnMut(&[u8]) -> bool, input: &Input, hash: u32) {
        let conditions = payloads::write_conditions(input);
        let conditions = conditions.as_slice();
        // A stick that passes through 0 would otherwise start a record each time.
        if *input == Input::new(input.buttons) && !self.continues(Kind::InputTicks, conditions) {
            return self.tick(sink, input.buttons, hash);
        }
        let tick = payloads::write_input_tick(input, hash);
        self.hold(&mut sink, Kind::InputTicks, conditions, &tick);
    }

    /// Records a call of [`retune`](crate::simulation::Simulation::retune) that succeeded.
    pub fn retune(&mut self, mut sink: impl FnMut(&[u8]) -> bool, tuning: &Tuning) {
        let payload = payloads::write_tuning(tuning);
        self.write(&mut sink, Kind::Tuning, payload.as_slice());
    }

    /// Records the state after any other change between ticks: a respawn, a
    /// bounce, a teleport, or a switch to another number type.
    pub fn restore(&mut self, mut sink: impl FnMut(&[u8]) -> bool, to: impl Into<AnySnapshot>) {
        let snapshot = to.into();
        self.write_number(&mut sink, snapshot.number());
        self.write(&mut sink, Kind::Snapshot, snapshot.bytes());
    }

    /// Records the state as the last tick left it. It changes nothing, and lets
    /// a desync before it be told by its fields.
    pub fn checkpoint(&mut self, mut sink: impl FnMut(&[u8]) -> bool, at: impl Into<AnySnapshot>) {
        self.write(&mut sink, Kind::Checkpoint, at.into().bytes());
    }

    /// Sends the ticks that are held back, as when the game is paused.
    pub fn flush(&mut self, mut sink: impl FnMut(&[u8]) -> bool) {
        self.write_ticks(&mut sink);
    }

    /// Leaves play out from here to the next [`start`](Self::start) or [`copy`](Self::copy).
    pub fn gap(&mut self, mut sink: impl FnMut(&[u8]) -> bool) {
        self.write_ticks(&mut sink);
        if self.progress != Progress::Finished {
            self.progress = Progress::Interrupted;
        }
    }

    /// Writes a record from another replay, to cut replays or join them. An end
    /// record is left out. After a gap, the first must be a [`Kind::Level`].
    ///
    /// Unlike the other methods, it needs 1 KB of stack, and a sink that never refuses.
    pub fn copy(&mut self, mut sink: impl FnMut(&[u8]) -> bool, record: Record<'_>) {
        self.resume(&mut sink);
        self.write_ticks(&mut sink);
        self.number = None;
        if record.kind != Kind::End {
            self.send::<{ MAX_PAYLOAD + FRAMING }>(&mut sink, record.kind, record.payload);
        }
    }

    /// Writes the end record, and says whether the sink has it. If not, call it again later.
    #[must_use]
    pub fn finish(&mut self, mut sink: impl FnMut(&[u8]) -> bool) -> bool {
        self.write_ticks(&mut sink);
        let was_recording = self.is_recording();
        self.resume(&mut sink);
        if self.send::<FRAMING>(&mut sink, Kind::End, &[]) {
            self.progress = Progress::Finished;
        } else if was_recording {
            // A refused end record loses no play, so it needs no gap.
            self.progress = Progress::Recording;
        }
        self.progress == Progress::Finished
    }

    fn write_start(
        &mut self,
        sink: Sink<'_>,
        level: &Level<'_>,
        tuning: &Tuning,
        at: &AnySnapshot,
    ) {
        self.write_ticks(sink);
        self.resume(sink);
        let (materials, made_of) = payloads::materials_in_use(level);
        let payload = payloads::write_level(level, materials.len());
        self.write(sink, Kind::Level, payload.as_slice());
        self.write_runs(sink, Kind::Tiles, level.tiles(), |tile| tile as u8);
        for platform in level.platforms() {
            let payload = payloads::write_platform(platform);
            self.write(sink, Kind::Platform, payload.as_slice());
        }
        for material in materials {
            let payload = payloads::write_material(material);
            self.write(sink, Kind::Material, payload.as_slice());
        }
        self.write_runs(sink, Kind::MadeOf, made_of, |number| number);
        self.number = None;
        self.write_number(sink, at.number());
        let payload = payloads::write_tuning(tuning);
        self.write(sink, Kind::Tuning, payload.as_slice());
        self.write(sink, Kind::Snapshot, at.bytes());
    }

    fn write_runs<T: Copy + PartialEq>(
        &mut self,
        sink: Sink<'_>,
        kind: Kind,
        mut cells: &[T],
        code: fn(T) -> u8,
    ) {
        while !cells.is_empty() && self.is_recording() {
            let payload = payloads::write_runs(&mut cells, code);
            self.write(sink, kind, payload.as_slice());
        }
    }

    /// Whether the record that is held back is of this kind, and starts with `head`.
    fn continues(&self, kind: Kind, head: &[u8]) -> bool {
        let held = self.ticks.as_slice();
        !held.is_empty() && self.ticks_kind == kind && held.starts_with(head)
    }

    /// Adds a tick to the record that is held back, or to a new one that starts with `head`.
    fn hold(&mut self, sink: Sink<'_>, kind: Kind, head: &[u8], tick: &[u8]) {
        if !self.continues(kind, head) {
            self.write_ticks(sink);
            if !self.is_recording() {
                return;
            }
            self.ticks_kind = kind;
            self.ticks.put(head);
        }
        self.ticks.put(tick);
        if !self.ticks.has_room(tick.len()) {
            self.write_ticks(sink);
        }
    }

    /// Writes the header and the gap record, where they are owed.
    fn resume(&mut self, sink: Sink<'_>) {
        if self.checksum.is_none() {
            let (header, checksum) = record::header(self.rules_revision);
            if !sink(&header) {
                self.progress = Progress::Interrupted;
                return;
            }
            self.checksum = Some(checksum);
        }
        match self.progress {
            Progress::Fresh => self.progress = Progress::Recording,
            Progress::Interrupted => {
                self.progress = Progress::Recording;
                self.write(sink, Kind::Gap, &[]);
            }
            Progress::Recording | Progress::Finished => {}
        }
    }

    fn write_number(&mut self, sink: Sink<'_>, number: NumberKind) {
        if self.number.replace(number) != Some(number) {
            self.write(sink, Kind::Number, &payloads::write_number(number));
        }
    }

    /// Writes a record, after the ticks that came before it.
    fn write(&mut self, sink: Sink<'_>, kind: Kind, payload: &[u8]) {
        self.write_ticks(sink);
        self.send::<{ payloads::LONGEST + FRAMING }>(sink, kind, payload);
    }

    fn write_ticks(&mut self, sink: Sink<'_>) {
        if !self.ticks.as_slice().is_empty() {
            let ticks = core::mem::replace(&mut self.ticks, Payload::new());
            self.send::<{ payloads::LONGEST + FRAMING }>(sink, self.ticks_kind, ticks.as_slice());
        }
    }

    fn send<const ROOM: usize>(&mut self, sink: Sink<'_>, kind: Kind, payload: &[u8]) -> bool {
        if !self.is_recording() {
            return false;
        }
        let mut frame = Payload::<ROOM>::new();
        frame.begin_record();
        frame.put(payload);
        if !frame.send(sink, kind, &mut self.checksum) {
            self.progress = Progress::Interrupted;
        }
        self.is_recording()
    }
}

impl Default for Writer {
    fn default() -> Self {
        Self::new()
    }
}
