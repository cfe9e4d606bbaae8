//! Builds the program that plays replays on an emulated CPU, and gives it one.

use std::{
    env,
    hash::{DefaultHasher, Hash, Hasher},
    path::{self, Path, PathBuf},
    time::Duration,
};

use springtail_runner::{Cpu, job};
use springtail_sim::emulated::emulator::{self, Outcome};
use springtail_sim::emulated::toolchain::{Toolchain, output_of};

use crate::{output::note, replay_file::ReplayFile, status::Failure};

const PROGRAM: &str = "springtail-replay";
const SOURCE_VARIABLE: &str = "SPRINGTAIL_SOURCE";

/// Each is some fifty times what is usual, so only a hang passes them.
const TIME_TO_LOAD: Duration = Duration::from_secs(10);
const TIME_PER_BYTE: Duration = Duration::from_millis(2);

/// The replaying program for one CPU, which is built when it is first needed.
pub struct Runner {
    cpu: Cpu,
    program: Option<PathBuf>,
}

impl Runner {
    pub fn new(cpu: Cpu) -> Self {
        Self { cpu, program: None }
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
        let program = match &self.program {
            Some(program) => program,
            None => self.program.insert(build(self.cpu)?),
        };
        let failed = |cause: &dyn std::fmt::Display| {
            let message = format!("the emulated {} could not play it: {cause}", self.cpu);
            Failure::in_file(replay.path(), message)
        };
        let last_tick = last_tick.map(u64::to_le_bytes);
        let mut files = vec![(job::REPLAY, replay.bytes())];
        files.extend(last_tick.as_ref().map(|tick| (job::LAST_TICK, &tick[..])));
        let patience = TIME_TO_LOAD + TIME_PER_BYTE * replay.bytes().len() as u32;
        let transcript = emulator::run(self.cpu, program, &files, patience);
        let transcript = transcript.map_err(|error| failed(&error))?;
        transcript.outcome().ok_or_else(|| match transcript.status {
            Some(_) => failed(&transcript.printed.trim_end()),
            None => failed(&"it hung, and was stopped"),
        })
    }
}

fn build(cpu: Cpu) -> Result<PathBuf, Failure> {
    let source = source();
    let toolchain = Toolchain::find(cpu, source.as_deref().unwrap_or(Path::new(".")));
    let (source, toolchain) = match (&source, toolchain) {
        (Ok(source), Ok(toolchain)) => (source, toolchain),
        (source, toolchain) => {
            let mut missing = toolchain.err().unwrap_or_default();
            missing.extend(source.clone().err());
            let missing = missing.join("\n  ");
            return Err(Failure::new(format!("`--on {cpu}` needs:\n  {missing}")));
        }
    };
    let cache = cache_for(source)?;
    let program = cache.join(cpu.target()).join("device").join(PROGRAM);
    let program = program.with_extension(cpu.row().machine.extension());
    if !program.exists() {
        note!(
            "Building the runner for {cpu}, once, in {}",
            cache.display()
        );
    }
    let mut cargo = toolchain.cargo("build", &cache, "core");
    output_of(cargo.args(["--bin", PROGRAM])).map_err(|cause| {
        Failure::new(format!("cargo cannot build the runner for {cpu}: {cause}"))
    })?;
    Ok(program)
}

fn source() -> Result<PathBuf, String> {
    let folder = env::var_os(SOURCE_VARIABLE).map_or_else(
        || PathBuf::from(springtail_runner::SOURCE),
        |checkout| Path::new(&checkout).join("sim/runner"),
    );
    if folder.join("Cargo.toml").is_file() {
        return Ok(folder);
    }
    Err(format!(
        "Springtail's source, which is not at {}: set {SOURCE_VARIABLE} to a checkout of version {}",
        folder.display(),
        env!("CARGO_PKG_VERSION"),
    ))
}

/// In the user's cache, each copy of the source has its own folder, as cargo cannot tell two apart.
fn cache_for(source: &Path) -> Result<PathBuf, Failure> {
    let folder = |name| env::var_os(name).filter(|value| !value.is_empty());
    if let Some(chosen) = folder("CARGO_TARGET_DIR") {
        return Ok(path::absolute(chosen)?);
    }
    let named = ["XDG_CACHE_HOME", "LOCALAPPDATA"]
        .into_iter()
        .find_map(folder)
        .map(PathBuf::from);
    let cache = named.or_else(|| Some(Path::new(&folder("HOME")?).join(".cache")));
    let cache = cache.ok_or_else(|| {
        Failure::new("`--on` needs a folder to build in: set XDG_CACHE_HOME to one")
    })?;
    let mut hasher = DefaultHasher::new();
    source.hash(&mut hasher);
    let name = format!("runner-{:016x}", hasher.finish());
    Ok(path::absolute(cache.join("springtail").join(name))?)
}
