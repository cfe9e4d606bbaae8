//! Hashing a game's state, and recording its ticks.

use core::hint::black_box;

use springtail::I16F16;
use springtail::game::{Game, Recorder};
use springtail::hash::{State, Visitor, hash_of};

use crate::{Meter, ours};

const HASH: &str = "Hash of 100 words";
const TWO_BYTES: &str = "Record a tick of 2 input bytes";
const THREE_BYTES: &str = "Record a tick of 3 input bytes";
const EIGHT_BYTES: &str = "Record a tick of 8 input bytes";
const MOST_BYTES: &str = "Record a tick of 64 input bytes";
const CHECKPOINT: &str = "Checkpoint of 100 words";

/// Cortex-M0 instructions, beyond the hash.
pub const LIMITS: [(&str, &str, u64); 4] = [
    (TWO_BYTES, "mean", limit(2)),
    (THREE_BYTES, "mean", limit(3)),
    (EIGHT_BYTES, "mean", limit(8)),
    (MOST_BYTES, "mean", limit(64)),
];

const fn limit(input_bytes: u64) -> u64 {
    150 + 25 * (input_bytes - 2)
}

/// With no words, its hash is a constant, which leaves the cost of recording alone.
struct Words<const COUNT: usize, const INPUT: usize>([u32; COUNT]);

impl<const COUNT: usize, const INPUT: usize> State for Words<COUNT, INPUT> {
    fn visit(&self, visitor: &mut impl Visitor) {
        visitor.field("words", &self.0);
    }
}

impl<const COUNT: usize, const INPUT: usize> Game for Words<COUNT, INPUT> {
    const NAME: &'static str = "words";
    const VERSION: u32 = 1;
    type Setup = u32;
    type Input = [u8; INPUT];

    fn start(word: u32) -> Self {
        Self([word; COUNT])
    }

    fn tick(&mut self, _: [u8; INPUT]) {}
}

/// What a sink does with a record is the game's own cost.
fn sink(record: &[u8]) -> bool {
    black_box(record);
    black_box(true)
}

pub(crate) fn run(meter: &mut impl Meter) {
    let game = Words::<100, 0>::start(7);
    meter.row(HASH, ours::<I16F16>());
    meter.call(&mut 0, &game, |hash, game| *hash = hash_of(game));

    ticks::<2>(meter, TWO_BYTES);
    ticks::<3>(meter, THREE_BYTES);
    ticks::<8>(meter, EIGHT_BYTES);
    ticks::<64>(meter, MOST_BYTES);

    meter.row(CHECKPOINT, ours::<I16F16>());
    let mut recorder = Recorder::new(7, &game);
    recorder.flush(sink);
    meter.call(&mut recorder, &game, |recorder, game| {
        recorder.checkpoint(sink, game);
    });
}

fn ticks<const INPUT: usize>(meter: &mut impl Meter, operation: &'static str) {
    meter.row(operation, ours::<I16F16>());
    let mut recorder = Recorder::new(0, &Words::<0, INPUT>([]));
    recorder.flush(sink);
    // A whole number of records, at each of these sizes.
    for tick in 0..60 {
        meter.call(&mut recorder, &[tick; INPUT], |recorder, &input| {
            recorder.tick(sink, input, &Words([]));
        });
    }
}
