//! Plays a replay inside QEMU, and reads what the runner printed.

use std::{
    fs::{self, File},
    io,
    path::PathBuf,
    process::Command,
    thread,
    time::{Duration, Instant},
};

use springtail_runner::{Cpu, job};
use springtail_sim::Fields;

use super::toolchain;
use crate::{replay_file::ReplayFile, status::Failure};

/// Each is some fifty times what is usual, so only a hang passes them.
const TIME_TO_START: Duration = Duration::from_secs(60);
const TIME_PER_BYTE: Duration = Duration::from_millis(2);

pub struct Emulator {
    cpu: Cpu,
    runner: Option<PathBuf>,
}

/// Where the emulated CPU stopped, and its state there.
pub struct Outcome {
    pub tick: u64,
    pub agrees: bool,
    pub with_rollback: bool,
    pub fields: Fields,
}

impl Emulator {
    pub fn new(cpu: Cpu) -> Self {
        Self { cpu, runner: None }
    }

    pub fn cpu(&self) -> Cpu {
        self.cpu
    }

    /// Plays to the end, to the first desync, or to `last_tick`.
    pub fn play(
        &mut self,
        replay: &ReplayFile,
        last_tick: Option<u64>,
    ) -> Result<Outcome, Failure> {
        let runner = match &self.runner {
            Some(runner) => runner,
            None => self.runner.insert(toolchain::runner(self.cpu)?),
        };
        let failed = |cause: &dyn std::fmt::Display| {
            let message = format!("the emulated {} could not play it: {cause}", self.cpu);
            Failure::in_file(replay.path(), message)
        };
        let printed = run_job(self.cpu.qemu(runner), replay.bytes(), last_tick);
        let printed = printed.map_err(|error| failed(&error))?;
        parse(&printed).ok_or_else(|| failed(&printed.trim_end()))
    }
}

/// Gives everything that QEMU printed.
fn run_job(mut qemu: Command, replay: &[u8], last_tick: Option<u64>) -> io::Result<String> {
    let folder = tempfile::tempdir()?;
    let file = |name: &std::ffi::CStr| folder.path().join(&*name.to_string_lossy());
    fs::write(file(job::REPLAY), replay)?;
    if let Some(tick) = last_tick {
        fs::write(file(job::LAST_TICK), tick.to_le_bytes())?;
    }
    let log = folder.path().join("printed");
    let printed = File::create(&log)?;
    qemu.current_dir(folder.path());
    let mut child = qemu.stdout(printed.try_clone()?).stderr(printed).spawn()?;

    let deadline = Instant::now() + TIME_TO_START + TIME_PER_BYTE * replay.len() as u32;
    while child.try_wait()?.is_none() {
        if Instant::now() > deadline {
            child.kill()?;
            child.wait()?;
            return Err(io::Error::other("it hung, and was stopped"));
        }
        thread::sleep(Duration::from_millis(10));
    }
    Ok(String::from_utf8_lossy(&fs::read(log)?).into_owned())
}

fn parse(printed: &str) -> Option<Outcome> {
    let after = |word| {
        printed
            .lines()
            .filter_map(move |line| line.strip_prefix(word))
    };
    let tick_after = |word| after(word).next()?.trim().parse().ok();
    let (verdict, tick) = [job::AGREES, job::DESYNC, job::ROLLBACK_DESYNC]
        .into_iter()
        .find_map(|verdict| Some((verdict, tick_after(verdict)?)))?;
    let fields = after(job::FIELD)
        .filter_map(|line| line.split_once('='))
        .map(|(path, value)| (path.trim_start_matches('.').to_owned(), value.to_owned()));
    Some(Outcome {
        tick,
        agrees: verdict == job::AGREES,
        with_rollback: verdict == job::ROLLBACK_DESYNC,
        fields: fields.collect(),
    })
}
