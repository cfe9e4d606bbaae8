//! Compares two recordings of a user's game, with none of its code.

use std::cmp::Ordering;

use springtail::game::{Part, Reader, Step};
use springtail::hash::{Hasher, Visitor};
use springtail::replay::ReadError;

use super::differing;
use crate::Difference;
use crate::checks::checkpoint::{checkpoint_from, printable};

/// A game's recording, known to be whole.
pub struct Recording<'a> {
    bytes: &'a [u8],
    /// At its start.
    reader: Reader<&'a [u8]>,
    /// The number of its last tick.
    pub ticks: u64,
}

impl<'a> Recording<'a> {
    /// Reads all of it, so that damage is never taken for a difference.
    pub fn new(bytes: &'a [u8]) -> Result<Self, ReadError> {
        let reader = Reader::new(bytes)?;
        let mut ahead = reader.clone();
        while ahead.step()? != Step::End {}
        Ok(Self {
            bytes,
            reader,
            ticks: ahead.ticks(),
        })
    }

    /// Fit to print.
    pub fn name(&self) -> String {
        printable(self.reader.name().as_bytes())
    }

    pub fn version(&self) -> u32 {
        self.reader.version()
    }

    /// Each tick from 0 that is not in a gap, and each whole checkpoint.
    fn marks(&self) -> impl Iterator<Item = Mark> {
        let mut reader = self.reader.clone();
        let start = Mark {
            tick: 0,
            input: Some(Vec::new()),
            hash: reader.start_hash(),
        };
        let next = move || {
            let mut hasher = Hasher::default();
            let (input, hash) = loop {
                match reader.step().ok()? {
                    Step::Tick { input, hash } => break (Some(input.to_vec()), hash),
                    Step::Checkpoint(Part::Begin) => hasher = Hasher::default(),
                    Step::Checkpoint(Part::Value(value)) => hasher.value(value),
                    Step::Checkpoint(Part::End) => break (None, hasher.finish()),
                    Step::End => return None,
                    _ => {}
                }
            };
            let tick = reader.ticks();
            Some(Mark { tick, input, hash })
        };
        std::iter::once(start).chain(std::iter::from_fn(next))
    }
}

/// A tick, or a checkpoint, which has no input.
struct Mark {
    tick: u64,
    input: Option<Vec<u8>>,
    hash: u32,
}

impl Mark {
    /// A checkpoint comes after its tick.
    fn order(&self) -> (u64, bool) {
        (self.tick, self.input.is_none())
    }
}

#[derive(Default)]
pub struct Comparison {
    /// Of the version, the rules revision, the setup and the size of an input.
    pub settings: Vec<Difference>,
    /// The first tick whose inputs differ, and their bytes. It looks no further than `checkpoint`.
    pub inputs: Option<(u64, Vec<Difference>)>,
    /// The first tick whose states differ.
    pub states: Option<u64>,
    /// The first tick from then on at which both have a checkpoint, and what differs there.
    pub checkpoint: Option<Checkpoint>,
    /// How many ticks both recorded, up to where the states differ, or else in all.
    pub compared: u64,
}

pub struct Checkpoint {
    pub tick: u64,
    pub fields: Vec<Difference>,
    pub hashes_agree: bool,
}

/// Compares two recordings that have one name.
pub fn compare(recordings: [&Recording<'_>; 2]) -> Comparison {
    let mut comparison = Comparison {
        settings: settings(recordings.map(|recording| &recording.reader)),
        ..Comparison::default()
    };
    for [first, second] in in_both(recordings) {
        let tick = first.tick;
        if let (Some(one), Some(other)) = (&first.input, &second.input) {
            if one != other && comparison.inputs.is_none() {
                comparison.inputs = Some((tick, differing("input", [hex(one), hex(other)])));
            }
            comparison.compared += u64::from(tick > 0 && comparison.states.is_none());
        }
        if first.hash != second.hash {
            comparison.states.get_or_insert(tick);
        }
        if comparison.states.is_some() && first.input.is_none() {
            let fields = recordings.map(|recording| checkpoint_from(recording.bytes, tick));
            let [one, other] = fields.map(|found| found.unwrap_or_default().1);
            comparison.checkpoint = Some(Checkpoint {
                tick,
                fields: one.differences(&other),
                hashes_agree: first.hash == second.hash,
            });
            break;
        }
    }
    comparison
}

/// The ticks and checkpoints that both have. Of several checkpoints on a tick, the first counts.
fn in_both(recordings: [&Recording<'_>; 2]) -> impl Iterator<Item = [Mark; 2]> {
    let [mut firsts, mut seconds] = recordings.map(Recording::marks);
    let mut latest = None;
    let pairs = std::iter::from_fn(move || {
        let (mut first, mut second) = (firsts.next()?, seconds.next()?);
        loop {
            match first.order().cmp(&second.order()) {
                Ordering::Less => first = firsts.next()?,
                Ordering::Greater => second = seconds.next()?,
                Ordering::Equal => return Some([first, second]),
            }
        }
    });
    pairs.filter(move |[first, _]| latest.replace(first.order()) != Some(first.order()))
}

fn settings(readers: [&Reader<&[u8]>; 2]) -> Vec<Difference> {
    [
        differing("version", readers.map(Reader::version)),
        differing("rules revision", readers.map(Reader::rules_revision)),
        differing("setup", readers.map(|reader| hex(reader.setup()))),
        differing("bytes in an input", readers.map(Reader::input_bytes)),
    ]
    .concat()
}

fn hex(bytes: &[u8]) -> String {
    let digits: Vec<_> = bytes.iter().map(|byte| format!("{byte:02x}")).collect();
    digits.join(" ")
}
