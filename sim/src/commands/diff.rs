//! `springtail diff`.

mod settings;

use std::path::PathBuf;

use springtail::collision::Tile;
use springtail::hash::hash_of;
use springtail::replay::{AnySnapshot, Step, Tick};
use springtail_sim::{Difference, Fields};

use crate::output::{count, say};
use crate::replay_file::{FilePlayer, ReplayFile, compare_at_checkpoint};
use crate::status::{Failure, Status};
use crate::table::print_differences;

/// Find the first tick at which two replays differ, and what differs there
///
/// It compares their levels, tunings, number types, inputs and states. Where a setting or an input
/// differs first, it goes on to the first tick at which that changes the state.
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Args {
    /// A file made by the --record option of `run`, `play`, `reach` or `capture`
    #[arg(value_name = "REPLAY")]
    first: PathBuf,

    /// The one to compare it with
    #[arg(value_name = "OTHER_REPLAY")]
    second: PathBuf,
}

const AFTER_HELP: &str = "\
Example:
  springtail diff before.replay after.replay

Tick 0 is the state before any input.
Exit status: 0 they are the same; 1 they differ; 2 a file is damaged.";

pub fn run(args: Args) -> Result<Status, Failure> {
    let (first, second) = (
        ReplayFile::read(&args.first)?,
        ReplayFile::read(&args.second)?,
    );
    let (mut first_room, mut second_room) = (Vec::new(), Vec::new());
    let mut comparison = Comparison {
        sides: [
            Side::new(&first, &mut first_room)?,
            Side::new(&second, &mut second_room)?,
        ],
        differed: Vec::new(),
    };
    comparison.walk()?;
    if !comparison.differed.is_empty() {
        return Ok(Status::CheckFailed);
    }
    let length = count(comparison.sides[0].player.ticks(), "tick");
    say!("The same settings, inputs and states for all {length}.");
    Ok(Status::Done)
}

/// One replay, and what it did on the way to its latest tick.
struct Side<'a> {
    file: &'a ReplayFile,
    name: String,
    player: FilePlayer<'a>,
    /// `None` once it has ended.
    tick: Option<Tick>,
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
    fn new(file: &'a ReplayFile, room: &'a mut Vec<Tile>) -> Result<Self, Failure> {
        Ok(Self {
            file,
            name: file.path().display().to_string(),
            player: file.player(room)?,
            tick: None,
            state_before: None,
            changes: Changes::default(),
        })
    }

    /// Plays up to and through the next tick.
    fn advance(&mut self) -> Result<(), Failure> {
        self.changes = Changes::default();
        self.tick = loop {
            self.state_before = self.player.snapshot();
            match self
                .player
                .step()
                .map_err(|error| self.file.explain(error))?
            {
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
        Ok(())
    }
}

struct Comparison<'a> {
    sides: [Side<'a>; 2],
    /// What has been reported. Each kind of difference is reported once.
    differed: Vec<&'static str>,
}

impl Comparison<'_> {
    /// Reports the first setting and the first input that differ, and stops at the first state that does.
    fn walk(&mut self) -> Result<(), Failure> {
        for before in 0.. {
            self.sides.iter_mut().try_for_each(Side::advance)?;
            let is_changed = self.sides.iter().any(|side| side.changes.any);
            if is_changed && !self.agree_after_changes(before) {
                break;
            }
            let [Some(first), Some(second)] = self.each(|side| side.tick) else {
                self.report_end(before);
                break;
            };
            if first.buttons != second.buttons && !self.differed.contains(&"inputs") {
                let differences = differing("buttons", [first, second].map(|it| it.buttons));
                self.report(before + 1, "inputs", &differences);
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
        if !self.differed.contains(&"settings") || numbers[0] != numbers[1] {
            let players = [&first.player, &second.player];
            let mut differences = differing("gap", self.each(|side| side.changes.gap));
            if first.changes.level || second.changes.level {
                differences.extend(settings::of_levels(players));
            }
            differences.extend(settings::of_physics(players));
            self.report(tick, "settings", &differences);
        }
        let [Some(first), Some(second)] = self.each(|side| side.state_before) else {
            return true;
        };
        if first.number() != second.number() {
            say!("States in different number types are not compared.");
            return false;
        }
        if hash_of(&first) == hash_of(&second) {
            return true;
        }
        let differences = Fields::of(&first).differences(&Fields::of(&second));
        self.report(tick, "states", &differences);
        false
    }

    fn report_end(&mut self, tick: u64) {
        let [first, second] = &self.sides;
        let (ended, other) = match (first.tick, second.tick) {
            (None, Some(_)) => (first, second),
            (Some(_), None) => (second, first),
            _ if self.differed.is_empty() => return,
            _ => return say!("The states are the same to the end."),
        };
        let (next, ended, other) = (tick + 1, &ended.name, &other.name);
        say!("Tick {next}: the lengths differ. {ended} has ended, and {other} goes on.");
        self.differed.push("lengths");
    }

    fn report_states(&mut self, tick: u64, ticks: [Tick; 2]) {
        let is_faithful = |tick: &Tick| tick.hash == tick.recorded_hash;
        if ticks.iter().all(is_faithful) {
            let [first, second] = self.each(|side| Fields::of(&side.player));
            return self.report(tick, "states", &first.differences(&second));
        }
        let hashes = ticks.map(|tick| format!("{:08x}", tick.recorded_hash));
        self.report(tick, "recorded states", &differing("hash", hashes));
        for (side, tick) in self.sides.iter_mut().zip(&ticks) {
            if is_faithful(tick) {
                continue;
            }
            let name = &side.name;
            say!("{name} is not what this machine computes from its inputs.");
            if let Some((tick, differences)) = compare_at_checkpoint(&mut side.player) {
                say!("Its nearest recorded state is at tick {tick}, where these differ:");
                print_differences([name, "host"], &differences);
            }
        }
    }

    fn report(&mut self, tick: u64, what: &'static str, differences: &[Difference]) {
        if !differences.is_empty() {
            say!("Tick {tick}: the {what} differ.");
            print_differences([&self.sides[0].name, &self.sides[1].name], differences);
            self.differed.push(what);
        }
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
