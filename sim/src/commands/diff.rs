//! `springtail diff`.

mod games;

use std::ops::ControlFlow;
use std::path::PathBuf;

use springtail_sim::analysis::diff::{Finding, Stop, Subject, compare};

use crate::output::{count, say};
use crate::replay_file::{ReplayFile, Room, game_recording, read_bytes};
use crate::status::{Failure, Status};
use crate::table::print_differences;

/// Find the first tick at which two replays differ, and what differs there
///
/// It compares their levels, tunings, number types, inputs and states. Where a setting or an input
/// differs first, it goes on to the first tick at which that changes the state.
///
/// It also compares two recordings of your own game, from Rust or C, and needs none of its code.
/// Their fields are named at the first checkpoint that they share from that tick on.
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Args {
    /// A file made by the --record option of `run`, `play`, `reach` or `capture`, or by a game's recorder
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
    let paths = [&args.first, &args.second];
    let [first, second] = [read_bytes(paths[0])?, read_bytes(paths[1])?];
    let recordings = [
        game_recording(paths[0], &first)?,
        game_recording(paths[1], &second)?,
    ];
    if recordings.iter().any(Option::is_some) {
        let names = paths.map(|path| path.to_string_lossy());
        return Ok(games::run([&names[0], &names[1]], recordings));
    }
    let files = [
        ReplayFile::new(paths[0], first)?,
        ReplayFile::new(paths[1], second)?,
    ];
    let (mut first_room, mut second_room) = (Room::default(), Room::default());
    let players = [
        files[0].player(&mut first_room)?,
        files[1].player(&mut second_room)?,
    ];
    let comparison = compare(players, |_| ControlFlow::Continue(()));

    for finding in &comparison.findings {
        print(finding, &files);
    }
    if let Some(Stop::Unreadable { side, error }) = comparison.stop {
        return Err(files[side].explain(error));
    }
    if !comparison.findings.is_empty() {
        return Ok(Status::CheckFailed);
    }
    let length = count(comparison.ticks, "tick");
    say!("The same settings, inputs and states for all {length}.");
    Ok(Status::Done)
}

fn print(finding: &Finding, files: &[ReplayFile; 2]) {
    let names = files.each_ref().map(|file| file.path().to_string_lossy());
    let names = [&*names[0], &*names[1]];
    match finding {
        Finding::Differ {
            tick,
            subject,
            fields,
        } => {
            let subject = match subject {
                Subject::Settings => "settings",
                Subject::Inputs => "inputs",
                Subject::States => "states",
                Subject::RecordedStates => "recorded states",
            };
            say!("Tick {tick}: the {subject} differ.");
            print_differences(names, fields);
        }
        Finding::Ended { tick, side } => {
            let (ended, other) = (names[*side], names[1 - side]);
            say!("Tick {tick}: the lengths differ. {ended} has ended, and {other} goes on.");
        }
        Finding::Desync {
            side,
            tick,
            checkpoint,
        } => {
            if let Some(blame) = files[*side].blame_rules(*tick) {
                return say!("{blame}");
            }
            let name = names[*side];
            say!("{name} is not what this machine computes from its inputs.");
            if let Some((tick, fields)) = checkpoint {
                say!("Its nearest recorded state is at tick {tick}, where these differ:");
                print_differences([name, "host"], fields);
            }
        }
        Finding::NumberTypes => say!("States in different number types are not compared."),
        Finding::SameStates => say!("The states are the same to the end."),
    }
}
