//! Writes the replay of what is played, and queues it for a log that may not be ready.

use springtail::controller::{Events, Input};
use springtail::replay::{AnySnapshot, Writer};

use crate::physics::with_simulation;
use crate::stage::Stage;
use crate::{FRAME_RATE, Log, MAX_CHUNK, Refused};

const QUEUE_BYTES: usize = 2048;
/// A backlog is sent over several frames, since encoding all of it would make one late.
const BYTES_A_FRAME: usize = 4 * MAX_CHUNK;
const TICKS_BETWEEN_CHECKPOINTS: u32 = 600;
/// After this many frames with no tick, play has stopped and the last ticks are sent.
const FRAMES_BEFORE_FLUSH: u32 = 6;

/// Something that happened between two ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Level,
    Tuning,
    /// A respawn, or a switch of number type.
    State,
}

/// Bytes that the log has not yet taken.
#[derive(Clone, Debug, Default)]
struct Queue(heapless::Vec<u8, QUEUE_BYTES>);

impl Queue {
    /// Takes a whole record or none of it.
    fn push(&mut self, record: &[u8], log: &mut dyn Log) -> bool {
        if self.0.len() + record.len() > QUEUE_BYTES {
            self.send(log, record.len());
        }
        self.0.extend_from_slice(record).is_ok()
    }

    /// Offers `log` the oldest `bytes`, rounded up to whole chunks.
    fn send(&mut self, log: &mut dyn Log, bytes: usize) {
        let chunks = self.0.chunks(MAX_CHUNK).take(bytes.div_ceil(MAX_CHUNK));
        let taken = chunks.take_while(|chunk| log.replay(chunk).is_ok());
        let sent: usize = taken.map(<[u8]>::len).sum();
        if sent > 0 {
            self.0.drain(..sent);
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Recorder {
    writer: Writer,
    queue: Queue,
    /// Changes are written with the next tick, so a visit to the menu makes one record.
    pending: Option<Change>,
    ticks: u32,
    frames_since_tick: u32,
    /// Frames to wait before trying again to send a level that did not fit.
    retry_delay: u32,
    finished: bool,
}

fn snapshot(stage: &Stage<'_>) -> AnySnapshot {
    with_simulation!(stage.physics(), simulation => simulation.snapshot().into())
}

impl Recorder {
    pub fn note(&mut self, change: Change) {
        // The order of different changes could matter, so they are written as a fresh start.
        let mixed = self.pending.is_some_and(|earlier| earlier != change);
        self.pending = Some(if mixed { Change::Level } else { change });
    }

    /// Plays one tick on `stage`, and records it.
    pub fn tick(
        &mut self,
        stage: &mut Stage<'_>,
        input: impl Into<Input> + Copy,
        log: &mut dyn Log,
    ) -> Events {
        self.catch_up(stage, log);
        let events = stage.tick(input);
        self.frames_since_tick = 0;
        if self.writer.is_recording() {
            let mut sink = |record: &[u8]| self.queue.push(record, log);
            self.writer
                .tick_with(&mut sink, &input.into(), stage.physics().hash());
            self.ticks += 1;
            if self.ticks == TICKS_BETWEEN_CHECKPOINTS {
                self.ticks = 0;
                self.writer.checkpoint(sink, snapshot(stage));
            }
        }
        events
    }

    /// Writes what has changed since the last tick, or everything if the last was left out.
    fn catch_up(&mut self, stage: &Stage<'_>, log: &mut dyn Log) {
        let mut change = self.pending.take();
        if !self.writer.is_recording() {
            let ready = self.queue.0.is_empty() && self.retry_delay == 0 && !self.finished;
            change = ready.then_some(Change::Level);
        }
        let Some(change) = change else { return };
        let (writer, state) = (&mut self.writer, snapshot(stage));
        let mut sink = |record: &[u8]| self.queue.push(record, log);
        match change {
            Change::Level => {
                writer.start(sink, stage.level(), stage.tuning(), state);
                self.retry_delay = if writer.is_recording() { 0 } else { FRAME_RATE };
            }
            Change::Tuning => {
                writer.retune(&mut sink, stage.tuning());
                writer.restore(sink, state);
            }
            Change::State => writer.restore(sink, state),
        }
    }

    /// Offers the log what is queued.
    pub fn end_frame(&mut self, log: &mut dyn Log) {
        self.retry_delay = self.retry_delay.saturating_sub(1);
        self.frames_since_tick = self.frames_since_tick.saturating_add(1);
        if self.frames_since_tick == FRAMES_BEFORE_FLUSH {
            self.writer.flush(|record| self.queue.push(record, log));
        }
        self.queue.send(log, BYTES_A_FRAME);
    }

    pub fn finish(&mut self, log: &mut dyn Log) -> Result<(), Refused> {
        self.finished = true;
        let written = self.writer.finish(|record| self.queue.push(record, log));
        self.queue.send(log, QUEUE_BYTES);
        if written && self.queue.0.is_empty() {
            Ok(())
        } else {
            Err(Refused)
        }
    }
}
