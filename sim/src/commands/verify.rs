//! `springtail verify`.

mod rerecord;
mod runner;

use std::path::{Path, PathBuf};

use springtail::replay::{Desync, Summary};
use springtail_runner::Cpu;
use springtail_sim::{Difference, Fields, emulated::emulator::Outcome};

use self::runner::Runner;
use crate::options::one_of;
use crate::output::{FileKind, check_outputs, count, note, say, write_file};
use crate::replay_file::{ReplayFile, Room, compare_at_checkpoint};
use crate::status::{Failure, Status};
use crate::table::print_differences;

/// Simulate replays again and compare every tick, here and on emulated CPUs
///
/// Each replay is played straight through, and then again with a rollback on every tick. A desync
/// names its first tick, and the fields that differ wherever they can be known. Play that a handheld
/// could not send is reported as a gap, and is no desync. Nor is a change by a rule that has been
/// corrected since it was recorded.
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Args {
    /// Files made by the --record option of `run`, `play`, `reach` or `capture`
    #[arg(required = true, value_name = "REPLAY")]
    replays: Vec<PathBuf>,

    /// Repeat the check on these emulated CPUs, separated by commas
    #[arg(long, value_name = "CPU", value_delimiter = ',', ignore_case = true)]
    #[arg(value_parser = one_of(Cpu::SUPPORTED, Cpu::name))]
    on: Vec<Cpu>,

    /// Record one replay again from its inputs, under today's rules, and verify the new file
    #[arg(long, value_name = "NEW_REPLAY")]
    record: Option<PathBuf>,
}

const AFTER_HELP: &str = "\
Examples:
  springtail verify run.replay
  springtail verify *.replay --on cortex-m0,armeb,wasm32

--on needs QEMU (node for wasm32), cargo, the Rust target for each CPU, and the source that this
command was built from (or SPRINGTAIL_SOURCE set to a checkout). It names whatever is missing.
armeb is big-endian.

Exit status: 0 every tick agrees; 1 some tick does not; 2 a file is damaged or something is missing.";

pub fn run(mut args: Args) -> Result<Status, Failure> {
    if args.record.is_some() && args.replays.len() > 1 {
        return Err(Failure::new("--record takes one replay at a time"));
    }
    check_outputs(&args.replays, [(FileKind::Replay, &args.record)])?;
    args.on.sort();
    args.on.dedup();
    let mut emulators: Vec<_> = args.on.into_iter().map(Runner::new).collect();

    let mut status = Status::Done;
    let mut unreadable = 0;
    for path in &args.replays {
        let checked =
            open(path, args.record.as_deref()).and_then(|replay| Ok((on_host(&replay)?, replay)));
        match checked {
            Ok((host, replay)) => status = status.max(report(&replay, &host, &mut emulators)?),
            Err(failure) if args.replays.len() == 1 => return Err(failure),
            Err(failure) => {
                note!("error: {failure}");
                unreadable += 1;
            }
        }
    }
    if unreadable > 0 {
        let all = count(args.replays.len(), "replay");
        return Err(Failure::new(format!(
            "{unreadable} of {all} could not be read"
        )));
    }
    Ok(status)
}

/// Verifies a replay on the host and prints the result.
pub fn check(replay: &ReplayFile) -> Result<Status, Failure> {
    report(replay, &on_host(replay)?, &mut [])
}

fn open(path: &Path, record: Option<&Path>) -> Result<ReplayFile, Failure> {
    let replay = ReplayFile::read(path)?;
    let Some(new_path) = record else {
        return Ok(replay);
    };
    let bytes = rerecord::from_inputs(&replay)?;
    write_file(new_path, &bytes)?;
    say!(
        "Recorded {} again as {}",
        path.display(),
        new_path.display()
    );
    ReplayFile::new(new_path, bytes)
}

/// How far the host got, and its state there.
struct Host {
    summary: Summary,
    /// The straight run agreed, and only the one with rollback did not.
    needs_rollback: bool,
    fields: Fields,
    /// What differs at some tick at or after the desync, and from what.
    evidence: Option<(u64, Vec<Difference>)>,
}

fn on_host(replay: &ReplayFile) -> Result<Host, Failure> {
    let straight = play(replay, false, None)?;
    if straight.summary.desync.is_some() {
        return Ok(straight);
    }
    let mut rolled = play(replay, true, None)?;
    if rolled.summary.desync.is_some() {
        let tick = rolled.summary.ticks;
        let expected = play(replay, false, Some(tick))?.fields;
        rolled.evidence = Some((tick, expected.differences(&rolled.fields)));
        rolled.needs_rollback = true;
    }
    Ok(rolled)
}

fn play(replay: &ReplayFile, rollback: bool, last_tick: Option<u64>) -> Result<Host, Failure> {
    let mut room = Room::default();
    let mut player = replay.player(&mut room)?;
    player.set_rollback(rollback);
    let summary = player.verify(last_tick);
    let summary = summary.map_err(|error| replay.explain(error))?;
    let fields = Fields::of(&player);
    let evidence = match summary.desync {
        None => None,
        Some(Desync::Checkpoint) => {
            // That checkpoint has been read, so go back to just before it.
            let mut player = replay.player(&mut room)?;
            let _ = player.verify(Some(summary.ticks));
            compare_at_checkpoint(&mut player)
        }
        Some(_) => compare_at_checkpoint(&mut player),
    };
    Ok(Host {
        summary,
        needs_rollback: false,
        fields,
        evidence,
    })
}

fn report(replay: &ReplayFile, host: &Host, emulators: &mut [Runner]) -> Result<Status, Failure> {
    let name = replay.path().display();
    let Some(desync) = host.summary.desync else {
        say!("{name}: {}", describe(&host.summary));
        say!("  host: every tick agrees, with and without rollback");
        return report_emulators(replay, host, emulators);
    };

    let tick = host.summary.ticks;
    // Other rules cannot explain why a rollback changes what a straight run gave.
    if let Some(blame) = replay.blame_rules(tick).filter(|_| !host.needs_rollback) {
        say!("{blame}");
        if !emulators.is_empty() {
            say!("  It was not played on the emulated CPUs, which have the host's rules.");
        }
        return Ok(Status::CheckFailed);
    }
    say!("{name}: desync at tick {tick}");
    let side = if host.needs_rollback {
        "host with rollback"
    } else {
        "host"
    };
    match desync {
        Desync::Hash { recorded, computed } => {
            say!("  {side}: the hash is {computed:08x}, and {recorded:08x} was recorded");
        }
        Desync::Checkpoint => say!("  {side}: the state is not the one in the replay's checkpoint"),
        _ => say!("  {side}: the state is not the recorded one"),
    }
    match &host.evidence {
        Some((tick, differences)) => {
            say!("  The nearest recorded state is at tick {tick}, where these differ:");
            print_differences(["recorded", side], differences);
        }
        None => {
            say!("  No state was recorded near it, so the fields cannot be named from the file.")
        }
    }
    report_emulators(replay, host, emulators)?;
    Ok(Status::CheckFailed)
}

/// Each CPU is taken as far as the host got, so that there is always a state to compare.
fn report_emulators(
    replay: &ReplayFile,
    host: &Host,
    emulators: &mut [Runner],
) -> Result<Status, Failure> {
    let last_tick = host.summary.desync.map(|_| host.summary.ticks);
    let mut status = Status::Done;
    for emulator in emulators {
        let cpu = emulator.cpu();
        let outcome = emulator.play(replay, last_tick)?;
        let Outcome { tick, agrees, .. } = outcome;
        if agrees && last_tick.is_none() && tick == host.summary.ticks {
            say!("  {cpu} (emulated): every tick agrees, with and without rollback");
            continue;
        }
        status = Status::CheckFailed;
        let verdict = match (agrees, outcome.with_rollback) {
            (true, _) => "agrees with the recording up to",
            (false, false) => "desync at",
            (false, true) => "desync with rollback at",
        };
        say!("  {cpu} (emulated): {verdict} tick {tick}");
        let expected = play(replay, false, Some(tick))?.fields;
        match &expected.differences(&outcome.fields)[..] {
            [] => say!("    Its state there is the same as the host's."),
            differences => print_differences(["host", cpu.name()], differences),
        }
    }
    Ok(status)
}

fn describe(summary: &Summary) -> String {
    let length = count(summary.ticks, "tick");
    let ending = match summary.ending {
        Some((tick, events)) if tick == summary.ticks => format!("ended by {events}"),
        Some((tick, events)) => format!("still playing after {events} at tick {tick}"),
        None => "no event ended it".to_owned(),
    };
    match summary.gaps {
        0 => format!("{length}, {ending}"),
        gaps => format!(
            "{length}, {ending}; {} in the recording",
            count(gaps, "gap")
        ),
    }
}
