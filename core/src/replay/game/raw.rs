//! The recorder's work, on plain bytes, so that C can share it.

use super::payloads::{HASH_BYTES, LONGEST_PART, MAX_DEPTH, Part, Start};
use crate::hash::{Key, Value, Visitor};
use crate::replay::record::{self, CHECKSUM_BYTES, PREFIX_BYTES, Payload};
use crate::replay::writer::TICKS_PER_RECORD;
use crate::replay::{Kind, RULES_REVISION};
use crate::{Error, Problem};

/// The longest record. With a length in front, it fits a buffer of 256 bytes.
const FRAME_BYTES: usize = {
    let most = 252;
    assert!(PREFIX_BYTES + Start::LONGEST + CHECKSUM_BYTES <= most);
    most
};

/// A [`Recorder`](super::Recorder) of any game.
#[derive(Clone, Debug)]
pub struct RawRecorder {
    /// What `frame` holds.
    holding: Holding,
    /// How many ticks `frame` holds.
    ticks: u8,
    input_bytes: u8,
    /// Of what the sink has taken; `None` until that includes the header.
    checksum: Option<u32>,
    /// If something was left out and no gap record says so yet, how many ticks that was.
    lost: Option<u64>,
    /// The record being filled. It is framed where it lies, as copying would double a tick's cost.
    frame: Payload<FRAME_BYTES>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Holding {
    Ticks,
    /// The first record, which is kept until the sink takes it.
    Start,
    Nothing,
    /// Nothing, for good.
    Finished,
}

impl RawRecorder {
    /// `hash` is the state's before the first tick.
    ///
    /// # Errors
    ///
    /// If the name, the setup or an input is over 64 bytes.
    pub fn new(
        name: &str,
        version: u32,
        setup: &[u8],
        input_bytes: usize,
        hash: u32,
    ) -> Result<Self, Error> {
        let start = Start {
            name,
            version,
            setup,
            input_bytes,
            hash,
        };
        match start.too_long() {
            Some(part) => Err(Error::new(part, Problem::OutOfRange)),
            None => Ok(Self::starting(&start)),
        }
    }

    pub(super) fn starting(start: &Start<'_>) -> Self {
        let mut frame = Payload::new();
        frame.begin_record();
        start.write(&mut frame);
        Self {
            holding: Holding::Start,
            ticks: 0,
            input_bytes: start.input_bytes as u8,
            checksum: None,
            lost: None,
            frame,
        }
    }

    /// The size of each tick's input.
    #[must_use]
    pub const fn input_bytes(&self) -> usize {
        self.input_bytes as usize
    }

    /// Records a tick. `encode` fills in its input, of [`input_bytes`](Self::input_bytes).
    #[inline(always)]
    pub fn tick(
        &mut self,
        sink: &mut impl FnMut(&[u8]) -> bool,
        input_bytes: usize,
        encode: impl FnOnce(&mut [u8]),
        hash: u32,
    ) {
        if self.holding != Holding::Ticks && !self.begin_ticks(sink) {
            return;
        }
        let size = input_bytes.saturating_add(HASH_BYTES);
        if let Some((input, after)) = self.frame.reserve(size).split_last_chunk_mut() {
            encode(input);
            *after = hash.to_le_bytes();
        }
        self.ticks = self.ticks.wrapping_add(1);
        let has_room = self.frame.has_room(size.saturating_add(CHECKSUM_BYTES));
        if usize::from(self.ticks) == TICKS_PER_RECORD || !has_room {
            self.flush(sink);
        }
    }

    /// Sends what is held back.
    #[inline(never)]
    pub fn flush(&mut self, sink: &mut impl FnMut(&[u8]) -> bool) {
        match self.holding {
            Holding::Ticks => {
                if !self.send(sink, Kind::GameTicks) {
                    self.lose(self.ticks);
                }
                self.holding = Holding::Nothing;
            }
            Holding::Start => self.send_start(sink),
            Holding::Nothing | Holding::Finished => {}
        }
    }

    /// Begins a checkpoint.
    pub fn checkpoint<S: FnMut(&[u8]) -> bool>(&mut self, mut sink: S) -> Checkpoint<'_, S> {
        self.flush(&mut sink);
        let is_open = self.holding == Holding::Nothing;
        if is_open {
            self.frame.begin_record();
        }
        let mut checkpoint = Checkpoint {
            recorder: is_open.then_some(self),
            sink,
            depth: 0,
        };
        checkpoint.put(Part::Begin);
        checkpoint
    }

    /// Writes the end record, and says whether the sink has it.
    pub fn finish(&mut self, sink: &mut impl FnMut(&[u8]) -> bool) -> bool {
        self.flush(sink);
        if self.holding == Holding::Nothing {
            self.frame.begin_record();
            if self.send(sink, Kind::End) {
                self.holding = Holding::Finished;
            }
        }
        self.holding == Holding::Finished
    }

    /// Begins a record of ticks. If it cannot, this tick is lost.
    #[inline(never)]
    fn begin_ticks(&mut self, sink: &mut impl FnMut(&[u8]) -> bool) -> bool {
        if self.holding == Holding::Start {
            self.flush(sink);
        }
        if self.holding != Holding::Nothing {
            self.lose(1);
            return false;
        }
        self.frame.begin_record();
        (self.holding, self.ticks) = (Holding::Ticks, 0);
        true
    }

    fn lose(&mut self, ticks: u8) {
        self.lost = Some(self.lost.unwrap_or(0).saturating_add(ticks.into()));
    }

    #[inline(never)]
    fn send_start(&mut self, sink: &mut impl FnMut(&[u8]) -> bool) {
        if self.checksum.is_none() {
            let (header, checksum) = record::header(RULES_REVISION);
            self.checksum = sink(&header).then_some(checksum);
        }
        if self.frame.send(sink, Kind::Game, &mut self.checksum) {
            self.holding = Holding::Nothing;
        }
    }

    /// Sends the frame, after the gap record if one is owed.
    fn send(&mut self, sink: &mut impl FnMut(&[u8]) -> bool, kind: Kind) -> bool {
        if let Some(ticks) = self.lost {
            let mut gap = Payload::<{ PREFIX_BYTES + size_of::<u64>() + CHECKSUM_BYTES }>::new();
            gap.begin_record();
            gap.put(&ticks.to_le_bytes());
            if !gap.send(sink, Kind::Gap, &mut self.checksum) {
                return false;
            }
            self.lost = None;
        }
        self.frame.send(sink, kind, &mut self.checksum)
    }
}

/// Writes the fields that it is shown, over as many records as they take.
#[derive(Debug)]
#[must_use = "a checkpoint must be ended"]
pub struct Checkpoint<'a, S> {
    /// `None` once the sink has refused a record.
    recorder: Option<&'a mut RawRecorder>,
    sink: S,
    /// How many fields have been entered and not left.
    depth: u32,
}

impl<S: FnMut(&[u8]) -> bool> Checkpoint<'_, S> {
    /// Enters a [`Part::Field`] or a [`Part::Index`]. Past the greatest depth, it goes unnamed.
    #[inline(never)]
    pub fn enter_part(&mut self, key: Part<'_>) {
        if self.depth < MAX_DEPTH {
            self.put(key);
        }
        self.depth = self.depth.saturating_add(1);
    }

    /// Sends the rest of it.
    pub fn end(mut self) {
        self.put(Part::End);
        self.send();
    }

    /// Leaves it unfinished, so that readers pass over it.
    pub fn abandon(self) {
        if let Some(recorder) = self.recorder {
            recorder.lose(0);
        }
    }

    #[inline(never)]
    fn put(&mut self, part: Part<'_>) {
        let is_full = |it: &&mut RawRecorder| !it.frame.has_room(LONGEST_PART + CHECKSUM_BYTES);
        if self.recorder.as_ref().is_some_and(is_full) {
            self.send();
        }
        if let Some(recorder) = &mut self.recorder {
            part.write(&mut recorder.frame);
        }
    }

    fn send(&mut self) {
        let Some(recorder) = &mut self.recorder else {
            return;
        };
        if recorder.send(&mut self.sink, Kind::GameFields) {
            recorder.frame.begin_record();
        } else {
            recorder.lose(0);
            self.recorder = None;
        }
    }
}

impl<S: FnMut(&[u8]) -> bool> Visitor for Checkpoint<'_, S> {
    #[inline(never)]
    fn value(&mut self, value: Value) {
        self.put(Part::Value(value));
    }

    #[inline(never)]
    fn enter(&mut self, key: Key) {
        self.enter_part(match key {
            Key::Field(name) => Part::Field(name.as_bytes()),
            Key::Index(index) => Part::Index(index as u32),
        });
    }

    #[inline(never)]
    fn leave(&mut self) {
        if (1..=MAX_DEPTH).contains(&self.depth) {
            self.put(Part::Leave);
        }
        self.depth = self.depth.saturating_sub(1);
    }
}
