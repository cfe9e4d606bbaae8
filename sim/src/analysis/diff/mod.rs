//! Finds the first tick at which two replays differ, and what differs there.

pub mod games;
mod settings;

use std::ops::ControlFlow;

use springtail::hash::hash_of;
use springtail::replay::{AnySnapshot, Player, ReadError, Step, Tick};

use crate::{Difference, Fields};

type FilePlayer<'a> = Player<'a, &'a [u8]>;

pub struct Comparison {
    /// In order of play. None if the replays are the same.
    pub findings: Vec<Finding>,
    /// How far the first replay was played.
    pub ticks: u64,
    /// Why it ended early, if it did.
    pub stop: Option<Stop>,
}

/// A `side` is 0 for the first replay and 1 for the second.
pub enum Finding {
    /// Each subject is reported once.
    Differ {
        tick: u64,
        subject: Subject,
        fields: Vec<Difference>,
    },
    /// One replay lacks this tick, and the other has it.
    Ended { tick: u64, side: usize },
    /// One replay is not what this machine computes. See [`compare_at_checkpoint`].
    Desync {
        side: usize,
        /// The first that is not.
        tick: u64,
        checkpoint: Option<(u64, Vec<Difference>)>,
    },
    /// The states are in different number types, so they cannot be compared.
    NumberTypes,
    /// What differed never changed a state.
    SameStates,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Subject {
    Settings,
    Inputs,
    States,
    RecordedStates,
}

pub enum Stop {
    Unreadable { side: usize, error: ReadError },
    Cancelled,
}

/// Finds the first setting and the first input that differ, and stops at the first state that does.
///
/// `progress` is given the count of ticks compared.
pub fn compare(
    players: [FilePlayer<'_>; 2],
    progress: impl FnMut(u64) -> ControlFlow<()>,
) -> Comparison {
    let mut pair = Pair {
        sides: players.map(Side::new),
        findings: Vec::new(),
    };
    let stop = pair.walk(progress).err();
    Comparison {
        ticks: pair.sides[0].player.ticks(),
        findings: pair.findings,
        stop,
    }
}

/// After a desync, plays on to the recorder's next checkpoint, unless the state is reset first.
///
/// Gives that tick, and the fields there: the recorder's first, and then the player's.
pub fn compare_at_checkpoint(player: &mut FilePlayer<'_>) -> Option<(u64, Vec<Difference>)> {
    loop {
        match player.step().ok()? {
            Step::Tick(_) | Step::Retuned => {}
            Step::Checkpoint(recorded) => {
                let computed = Fields::of(&player.snapshot()?);
                let differences = Fields::of(&recorded).differences(&computed);
                return (!differences.is_empty()).then(|| (player.ticks(), differences));
            }
            _ => return None,
        }
    }
}

/// One replay, and what it did on the way to its latest tick.
struct Side<'a> {
    player: FilePlayer<'a>,
    /// `None` once it has ended.
    tick: Option<Tick>,
    /// The first tick whose hash was not the recorded one.
    strayed_at: Option<u64>,
    state_before: Option<AnySnapshot>,
    changes: Changes,
}

#[derive(Clone, Copy, Default)]
struct Changes {
    any: bool,
    level: bool,
    gap: bool,
}

impl<'a> Side<'a> {
    fn new(player: FilePlayer<'a>) -> Self {
        Self {
            player,
            tick: None,
            strayed_at: None,
            state_before: None,
            changes: Changes::default(),
        }
    }

    /// Plays up to and through the next tick.
    fn advance(&mut self) -> Result<(), ReadError> {
        self.changes = Changes::default();
        self.tick = loop {
            self.state_before = self.player.snapshot();
            match self.player.step()? {
                Step::Tick(tick) => break Some(tick),
                Step::End => break None,
                Step::Checkpoint(_) => {}
                change => {
                    self.changes.any = true;
                    self.changes.level |= change == Step::Started;
                    self.changes.gap |= change == Step::Gap;
                }
            }
        };
        if self.tick.is_some_and(|it| it.hash != it.recorded_hash) {
            self.strayed_at.get_or_insert(self.player.ticks());
        }
        Ok(())
    }
}

struct Pair<'a> {
    sides: [Side<'a>; 2],
    findings: Vec<Finding>,
}

impl Pair<'_> {
    fn walk(&mut self, mut progress: impl FnMut(u64) -> ControlFlow<()>) -> Result<(), Stop> {
        for before in 0.. {
            if progress(before).is_break() {
                return Err(Stop::Cancelled);
            }
            for (side, replay) in self.sides.iter_mut().enumerate() {
                replay
                    .advance()
                    .map_err(|error| Stop::Unreadable { side, error })?;
            }
            let is_changed = self.sides.iter().any(|side| side.changes.any);
            if is_changed && !self.agree_after_changes(before) {
                break;
            }
            let [Some(first), Some(second)] = self.each(|side| side.tick) else {
                self.report_end(before);
                break;
            };
            if first.input != second.input && !self.has_reported(Subject::Inputs) {
                let differences = settings::of_inputs([first.input, second.input]);
                self.report(before + 1, Subject::Inputs, differences);
            }
            if first.recorded_hash != second.recorded_hash {
                self.report_states(before + 1, [first, second]);
                break;
            }
        }
        Ok(())
    }

    /// Compares what was set between two ticks, and says whether the states still agree.
    fn agree_after_changes(&mut self, tick: u64) -> bool {
        let [first, second] = &self.sides;
        let numbers = self.each(|side| side.state_before.map(|state| state.number()));
        if !self.has_reported(Subject::Settings) || numbers[0] != numbers[1] {
            let players = [&first.player, &second.player];
            let mut differences = differing("gap", self.each(|side| side.changes.gap));
            if first.changes.level || second.changes.level {
                differences.extend(settings::of_levels(players));
            }
            differences.extend(settings::of_physics(players));
            self.report(tick, Subject::Settings, differences);
        }
        let [Some(first), Some(second)] = self.each(|side| side.state_before) else {
            return true;
        };
        if first.number() != second.number() {
            self.findings.push(Finding::NumberTypes);
            return false;
        }
        if hash_of(&first) == hash_of(&second) {
            return true;
        }
        let differences = Fields::of(&first).differences(&Fields::of(&second));
        self.report(tick, Subject::States, differences);
        false
    }

    fn report_end(&mut self, ticks: u64) {
        let tick = ticks + 1;
        self.findings.push(match self.each(|side| side.tick) {
            [None, Some(_)] => Finding::Ended { tick, side: 0 },
            [Some(_), None] => Finding::Ended { tick, side: 1 },
            _ if self.findings.is_empty() => return,
            _ => Finding::SameStates,
        });
    }

    fn report_states(&mut self, tick: u64, ticks: [Tick; 2]) {
        let is_faithful = |tick: &Tick| tick.hash == tick.recorded_hash;
        if ticks.iter().all(is_faithful) {
            let [first, second] = self.each(|side| Fields::of(&side.player));
            return self.report(tick, Subject::States, first.differences(&second));
        }
        let hashes = ticks.map(|tick| format!("{:08x}", tick.recorded_hash));
        self.report(tick, Subject::RecordedStates, differing("hash", hashes));
        for side in [0, 1]
            .into_iter()
            .filter(|&side| !is_faithful(&ticks[side]))
        {
            let checkpoint = compare_at_checkpoint(&mut self.sides[side].player);
            let tick = self.sides[side].strayed_at.unwrap_or(tick);
            self.findings.push(Finding::Desync {
                side,
                tick,
                checkpoint,
            });
        }
    }

    fn report(&mut self, tick: u64, subject: Subject, fields: Vec<Difference>) {
        if !fields.is_empty() {
            self.findings.push(Finding::Differ {
                tick,
                subject,
                fields,
            });
        }
    }

    fn has_reported(&self, wanted: Subject) -> bool {
        let mut findings = self.findings.iter();
        findings.any(|it| matches!(it, Finding::Differ { subject, .. } if *subject == wanted))
    }

    fn each<T>(&self, get: impl Fn(&Side<'_>) -> T) -> [T; 2] {
        self.sides.each_ref().map(get)
    }
}

/// One row if the two values print differently, and none if not.
fn differing(field: &str, values: [impl ToString; 2]) -> Vec<Difference> {
    let [first, second] = values.map(|value| {
        let text = Some(value.to_string()).filter(|text| !text.is_empty());
        Fields::from_iter(text.map(|text| (field.to_owned(), text)))
    });
    first.differences(&second)
}
