//! `springtail capture`.

use std::{
    fs,
    io::Read,
    ops::ControlFlow,
    path::{Path, PathBuf},
};

use springtail_sim::analysis::capture::{Log, Table, join};

use super::verify;
use crate::{
    output::{FileKind, check_outputs, count, note, say, write_file},
    replay_file::{ReplayFile, read_bytes},
    status::{Failure, Status},
};

/// About four days of play.
const MAX_FILE_MEGABYTES: u64 = 128;

const EXAMPLE: &str = "\
Save a log, stop it with Ctrl-C, and check it (on macOS: stty -f /dev/cu.usbmodem...):
  stty -F /dev/ttyACM0 raw -echo
  cat /dev/ttyACM0 > play.log
  springtail capture play.log --elf target/firmware/springtail-picosystem.elf --record play.replay

Play that the log missed is reported as a gap. The exit status is 1 for a desync, a failed
self-test or a panic.";

/// Turn a handheld's log into a replay, and verify it
#[derive(clap::Args)]
#[command(after_help = EXAMPLE)]
pub struct Args {
    /// The bytes saved from the handheld's USB serial port
    log: PathBuf,
    /// The ELF that firmware/build wrote beside the flashed UF2
    #[arg(long, value_name = "FILE")]
    elf: PathBuf,
    /// Write the replay here
    #[arg(long, value_name = "REPLAY")]
    record: Option<PathBuf>,
    /// Write the last tuning that the pause menu logged here, as a tuning file
    #[arg(long, value_name = "FILE")]
    save_tuning: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<Status, Failure> {
    let outputs = [
        (FileKind::Replay, &args.record),
        (FileKind::Tuning, &args.save_tuning),
    ];
    check_outputs([&args.log, &args.elf], outputs)?;
    // A pipe can be read only once.
    if args.log.is_file() && read_bytes(&args.log).is_ok() {
        let problem = "this is a replay or a game's recording, where a handheld's log was \
                       expected; `springtail verify` and `springtail diff` read those";
        return Err(Failure::in_file(&args.log, problem));
    }
    let log = read_log(&args.log, &read_table(&args.elf)?)?;
    report(&log);
    // Whichever fails, the other is still saved.
    let tuning = save_tuning(&args, &log);
    let replay = check_replay(&args, &log);
    if let (Err(failure), Err(_)) = (&tuning, &replay) {
        note!("error: {failure}");
    }
    let status = replay?;
    let status = if log.has_failure() {
        Status::CheckFailed
    } else {
        status
    };
    tuning.map(|()| status)
}

fn read_table(path: &Path) -> Result<Table, Failure> {
    let refuse = |problem| {
        let cure = "name the .elf that firmware/build wrote beside the flashed UF2";
        Failure::in_file(path, format!("{problem}; {cure}"))
    };
    let table = Table::from_elf(&read(path)?).map_err(refuse)?;
    if !Log::is_firmware(&table) {
        return Err(refuse("this is not Springtail's firmware"));
    }
    Ok(table)
}

fn read_log(path: &Path, table: &Table) -> Result<Log, Failure> {
    let bytes = read(path)?;
    let log = Log::read(&bytes, table, |_| ControlFlow::Continue(()));
    if log.is_recognised() {
        return Ok(log);
    }
    let problem = if bytes.iter().all(|&byte| byte == 0) {
        "the log is empty; the handheld only sends while the port is open with DTR on"
    } else {
        "this holds no start of a handheld's log. Check that --elf is from the build that was \
         flashed, and that the log was saved raw from the moment the port was opened"
    };
    Err(Failure::in_file(path, problem))
}

fn read(path: &Path) -> Result<Vec<u8>, Failure> {
    let unreadable = |error| Failure::in_file(path, format!("cannot read it: {error}"));
    let metadata = fs::metadata(path).map_err(unreadable)?;
    #[cfg(unix)]
    if std::os::unix::fs::FileTypeExt::is_char_device(&metadata.file_type()) {
        let cure = "save it to a file first, as `springtail capture --help` shows";
        return Err(Failure::in_file(path, format!("a port never ends; {cure}")));
    }
    let limit = MAX_FILE_MEGABYTES << 20;
    let mut bytes = Vec::new();
    if metadata.len() <= limit {
        let file = fs::File::open(path).map_err(unreadable)?;
        let mut file = file.take(limit + 1);
        file.read_to_end(&mut bytes).map_err(unreadable)?;
    }
    if metadata.len().max(bytes.len() as u64) > limit {
        let problem = format!("it is over the limit of {MAX_FILE_MEGABYTES} MB");
        return Err(Failure::in_file(path, problem));
    }
    Ok(bytes)
}

/// Prints all but the replay.
fn report(log: &Log) {
    let board = printable(log.board.as_deref().unwrap_or("a handheld"));
    say!("{board}: {}", count(log.streams.len(), "connection"));
    if log.lost > 0 {
        let lost = count(log.lost, "message");
        note!("note: {lost} went missing; was the port set to raw before it was read?");
    }
    for test in &log.self_tests {
        let (passed, failed) = (count(test.passed, "case"), count(test.failed, "case"));
        if test.failed == 0 {
            say!("self-test passed: {passed}");
        } else {
            let first = printable(&test.first_failure);
            say!("self-test FAILED: {failed}, starting with {first}; {passed} passed");
        }
    }
    for panic in &log.panics {
        say!("panic: {}", printable(panic));
    }
}

fn save_tuning(args: &Args, log: &Log) -> Result<(), Failure> {
    match (&args.save_tuning, log.tunings.last()) {
        (Some(path), Some(text)) => {
            springtail_levels::parse_tuning(text).map_err(|error| {
                Failure::in_file(&args.log, format!("its last tuning is damaged: {error}"))
            })?;
            write_file(path, text)?;
            say!("wrote the tuning to {}", path.display());
        }
        (Some(_), None) => {
            let problem = "it holds no tuning; log one from the pause menu while the port is open";
            return Err(Failure::in_file(&args.log, problem));
        }
        (None, Some(_)) => say!("it holds a tuning, which --save-tuning FILE will write"),
        (None, None) => {}
    }
    Ok(())
}

fn check_replay(args: &Args, log: &Log) -> Result<Status, Failure> {
    let joined = join(&log.streams).map_err(|error| Failure::in_file(&args.log, error))?;
    let Some(replay) = joined.replay else {
        let problem = if joined.damaged > 0 {
            "all the play in it is damaged or lacks its start; set the port to raw before \
             reading it, and open the port before the level begins"
        } else if args.record.is_some() {
            "it holds no play to record; play a level while the port is open"
        } else {
            say!("it holds no play");
            return Ok(Status::Done);
        };
        return Err(Failure::in_file(&args.log, problem));
    };
    if joined.damaged > 0 {
        let damaged = count(joined.damaged, "connection");
        note!("note: damage cut {damaged} short; what followed it is a gap");
    }
    // Written first, because a replay that desyncs is the one most worth keeping.
    verify::check(&match &args.record {
        Some(path) => {
            write_file(path, &replay)?;
            ReplayFile::new(path, replay)?
        }
        None => ReplayFile::from_log(&args.log, replay)?,
    })
}

/// Keeps a log from sending the terminal control codes.
fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}
