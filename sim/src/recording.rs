//! Runs recorded as replays, in memory.

use springtail::controller::{Buttons, Input, Report, Tuning};
use springtail::replay::Writer;
use springtail::simulation::Simulation;
use springtail::{Error, Number, level::Level};

/// Ten seconds at 60 Hz, which adds 3% to a replay.
const TICKS_PER_CHECKPOINT: u64 = 600;

/// A replay writer's sink that never refuses.
pub fn into(bytes: &mut Vec<u8>) -> impl FnMut(&[u8]) -> bool {
    |record| {
        bytes.extend_from_slice(record);
        true
    }
}

/// Ends the replay in `bytes`.
pub fn finish(mut writer: Writer, mut bytes: Vec<u8>) -> Vec<u8> {
    let finished = writer.finish(into(&mut bytes));
    debug_assert!(finished, "memory refuses nothing");
    bytes
}

/// The replay of all of `inputs`.
pub fn record<N: Number>(
    level: &Level<'_>,
    tuning: &Tuning,
    inputs: impl IntoIterator<Item = Buttons>,
) -> Result<Vec<u8>, Error> {
    let mut recorder = Recorder::<N>::new(level, tuning)?;
    for buttons in inputs {
        recorder.tick(&buttons.into());
    }
    Ok(recorder.finish())
}

/// A simulation that records itself.
pub struct Recorder<'a, N: Number> {
    level: Level<'a>,
    simulation: Simulation<N>,
    ticks: u64,
    writer: Writer,
    bytes: Vec<u8>,
}

impl<'a, N: Number> Recorder<'a, N> {
    pub fn new(level: &Level<'a>, tuning: &Tuning) -> Result<Self, Error> {
        let simulation = Simulation::<N>::new(level, tuning)?;
        let (mut writer, mut bytes) = (Writer::new(), Vec::new());
        writer.start(into(&mut bytes), level, tuning, simulation.snapshot());
        Ok(Self {
            level: *level,
            simulation,
            ticks: 0,
            writer,
            bytes,
        })
    }

    pub fn simulation(&self) -> &Simulation<N> {
        &self.simulation
    }

    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    pub fn tick(&mut self, input: &Input) -> Report {
        let report = self.simulation.tick_with(&self.level, input, |_| {});
        let hash = self.simulation.hash();
        self.writer.tick_with(into(&mut self.bytes), input, hash);
        self.ticks += 1;
        if self.ticks.is_multiple_of(TICKS_PER_CHECKPOINT) {
            self.checkpoint();
        }
        report
    }

    pub fn finish(mut self) -> Vec<u8> {
        if !self.ticks.is_multiple_of(TICKS_PER_CHECKPOINT) {
            self.checkpoint();
        }
        finish(self.writer, self.bytes)
    }

    fn checkpoint(&mut self) {
        let snapshot = self.simulation.snapshot();
        self.writer.checkpoint(into(&mut self.bytes), snapshot);
    }
}
