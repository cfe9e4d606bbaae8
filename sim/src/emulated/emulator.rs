//! Runs a program in its emulator, and reads what it printed.

use std::{
    ffi::CStr,
    fs::{self, File},
    io,
    path::Path,
    process::ExitStatus,
    thread,
    time::{Duration, Instant},
};

use springtail_runner::{Cpu, job};

use crate::Fields;

/// Some fifty times what is usual.
const TIME_TO_START: Duration = Duration::from_secs(60);

/// What a program left behind.
pub struct Transcript {
    /// Everything that it and the emulator printed.
    pub printed: String,
    /// None if it hung, and was stopped.
    pub status: Option<ExitStatus>,
}

/// Where the emulated CPU stopped, and its state there.
pub struct Outcome {
    /// How many ticks it played.
    pub tick: u64,
    /// Whether each of them had the expected hash.
    pub agrees: bool,
    /// They did, until it played them with rollback.
    pub with_rollback: bool,
    /// Its state after the last.
    pub fields: Fields,
}

/// Runs `program` in a folder that holds `files`, until it ends or is silent beyond `patience`.
pub fn run(
    cpu: Cpu,
    program: &Path,
    files: &[(&CStr, &[u8])],
    patience: Duration,
) -> io::Result<Transcript> {
    let folder = tempfile::tempdir()?;
    for (name, bytes) in files {
        fs::write(folder.path().join(&*name.to_string_lossy()), bytes)?;
    }
    let path = folder.path().join("printed");
    let log = File::create(&path)?;
    let mut emulator = cpu.qemu(program);
    emulator.current_dir(folder.path());
    emulator.stdout(log.try_clone()?).stderr(log.try_clone()?);
    let mut child = emulator.spawn()?;

    let mut deadline = Instant::now() + TIME_TO_START + patience;
    let mut length = 0;
    let status = loop {
        if let Some(status) = child.try_wait()? {
            break Some(status);
        }
        let grown = log.metadata()?.len();
        if grown > length {
            (length, deadline) = (grown, Instant::now() + patience);
        } else if Instant::now() > deadline {
            child.kill()?;
            child.wait()?;
            break None;
        }
        thread::sleep(Duration::from_millis(5));
    };
    let printed = String::from_utf8_lossy(&fs::read(path)?).into_owned();
    Ok(Transcript { printed, status })
}

impl Transcript {
    /// None if the program never gave its verdict.
    pub fn outcome(&self) -> Option<Outcome> {
        let after = |word| {
            let lines = self.printed.lines();
            lines.filter_map(move |line| line.strip_prefix(word))
        };
        let tick_after = |word| after(word).next()?.trim().parse().ok();
        let (verdict, tick) = [job::AGREES, job::DESYNC, job::ROLLBACK_DESYNC]
            .into_iter()
            .find_map(|verdict| Some((verdict, tick_after(verdict)?)))?;
        let fields = after(job::FIELD)
            .filter_map(|line| line.rsplit_once('='))
            .map(|(path, value)| (path.trim_start_matches('.').to_owned(), value.to_owned()));
        Some(Outcome {
            tick,
            agrees: verdict == job::AGREES,
            with_rollback: verdict == job::ROLLBACK_DESYNC,
            fields: fields.collect(),
        })
    }
}
