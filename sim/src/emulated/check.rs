//! The check that compares a user's game on the host and on an emulated CPU.

use std::{
    any::type_name,
    collections::BTreeMap,
    error::Error,
    path::PathBuf,
    sync::{Mutex, PoisonError},
    time::Duration,
};

use springtail::game::{Encode, Game, MAX_INPUT_BYTES};
use springtail_runner::{Cpu, job};

use super::emulator::{self, Transcript};
use super::program::Program;
use crate::{Divergence, Fields, Run};

/// Enough for some thousand million instructions.
const LONGEST_TICK: Duration = Duration::from_secs(10);

impl<G: Game> Run<'_, G, G::Input> {
    /// Plays it on an emulated CPU, and compares every tick with the host's. This catches what
    /// depends on the width of `usize`, the order of bytes or a platform's floats.
    ///
    /// `G` must be a public type of a `no_std` library, which may use `alloc`. Cargo builds that
    /// crate in the test's workspace, as for a release, with its default features less `std`.
    /// It starts from [`Game::start`], so make the run with [`of`](Self::of) or from a recording.
    /// The first call for a CPU takes a minute or so. This needs the `emulators` feature.
    ///
    /// # Errors
    ///
    /// At the first tick that differs. If the game panics, overflows its stack or hangs there,
    /// the field is `outcome`.
    ///
    /// # Panics
    ///
    /// If the check cannot be made, as when the emulator is missing or the game needs `std`.
    /// The message says what to do.
    #[track_caller]
    pub fn check_on(&self, cpu: Cpu) -> Result<(), Divergence> {
        self.check_built(cpu, None)
    }

    /// As [`check_on`](Self::check_on), with exactly these features of the game's crate.
    ///
    /// # Errors
    ///
    /// At the first tick that differs.
    ///
    /// # Panics
    ///
    /// If the check cannot be made.
    #[track_caller]
    pub fn check_on_with_features(&self, cpu: Cpu, features: &[&str]) -> Result<(), Divergence> {
        self.check_built(cpu, Some(features.iter().map(|&it| it.into()).collect()))
    }

    #[track_caller]
    fn check_built(&self, cpu: Cpu, features: Option<Vec<String>>) -> Result<(), Divergence> {
        let type_name = type_name::<G>();
        let program = Program {
            cpu,
            type_name,
            features,
        };
        match self.compare_with(program) {
            Ok(verdict) => verdict,
            Err(cause) => panic!("cannot check `{type_name}` on {cpu}: {cause}"),
        }
    }

    fn compare_with(&self, program: Program) -> Result<Result<(), Divergence>, Box<dyn Error>> {
        let cpu = program.cpu;
        let job = self.job();
        let file = built_once(program)?;
        let transcript = emulator::run(cpu, &file, &[(job::GAME, &job)], LONGEST_TICK)?;

        let sides = format!("the host against the emulated {cpu}");
        let begun = transcript.printed.split_inclusive('\n');
        let Some(tick) = begun
            .filter(|line| *line == job::TICK)
            .count()
            .checked_sub(1)
        else {
            return Err(format!("the emulator did not start it.\n\n{}", transcript.printed).into());
        };
        Ok(match transcript.outcome() {
            Some(outcome) if outcome.agrees && tick == self.inputs().len() => Ok(()),
            Some(outcome) => {
                let differences = self.fields_at(tick).differences(&outcome.fields);
                Err(Divergence::new(tick, &sides, differences))
            }
            None => {
                let (host, there) = ("played".to_owned(), mishap(&transcript));
                Err(Divergence::single(tick, &sides, "outcome", host, there))
            }
        })
    }

    /// The contents of [`job::GAME`].
    fn job(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        let hashes = self.hashes();
        append(&mut bytes, self.setup(), hashes[0]);
        for (&input, &hash) in self.inputs().iter().zip(&hashes[1..]) {
            append(&mut bytes, input, hash);
        }
        bytes
    }

    fn fields_at(&self, tick: usize) -> Fields {
        let mut game = self.start();
        for &input in self.inputs().iter().take(tick) {
            self.tick(&mut game, input);
        }
        Fields::of(&game)
    }
}

fn append<I: Encode>(bytes: &mut Vec<u8>, input: I, hash: u32) {
    const { assert!(I::BYTES <= MAX_INPUT_BYTES, "an input has too many bytes") };
    let start = bytes.len();
    bytes.resize(start + I::BYTES, 0);
    input.encode(&mut bytes[start..]);
    bytes.extend(hash.to_le_bytes());
}

/// Shrinking checks one game many times, and need not ask cargo each time.
fn built_once(program: Program) -> Result<PathBuf, Box<dyn Error>> {
    static BUILT: Mutex<BTreeMap<Program, PathBuf>> = Mutex::new(BTreeMap::new());
    let built = || BUILT.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(file) = built().get(&program) {
        return Ok(file.clone());
    }
    let file = program.build()?;
    built().insert(program, file.clone());
    Ok(file)
}

/// Why a program gave no verdict.
fn mishap(transcript: &Transcript) -> String {
    let Some(status) = transcript.status else {
        return format!("hung: it was stopped after {LONGEST_TICK:?} in this tick");
    };
    let said = transcript.printed.rsplit(job::TICK).next();
    let said = said.unwrap_or_default().trim_end().replace('\n', " ");
    // QEMU's user mode passes a fault on as a signal, which leaves no exit code.
    if said.starts_with(job::FAULTED) || status.code().is_none() {
        format!("overflowed its stack, or misused memory ({said})")
    } else {
        said
    }
}
