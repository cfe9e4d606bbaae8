//! Builds the program that replays inside QEMU, or says what is missing.

use std::{
    env,
    hash::{DefaultHasher, Hash, Hasher},
    path::{self, Path, PathBuf},
    process::Command,
};

use springtail_runner::Cpu;

use crate::{output::note, status::Failure};

const PROGRAM: &str = "springtail-replay";
const SOURCE_VARIABLE: &str = "SPRINGTAIL_SOURCE";

/// The workspace's profile, which a published package does not carry.
const PROFILE: [&str; 4] = [
    "profile.device.inherits='release'",
    "profile.device.codegen-units=1",
    "profile.device.lto='fat'",
    "profile.device.panic='abort'",
];

/// How the target's `core` library is had.
enum Core {
    Installed,
    FromSource,
}

/// The replaying program for `cpu`, built now unless it is in the cache.
pub fn runner(cpu: Cpu) -> Result<PathBuf, Failure> {
    let (source, core) = requirements(cpu)?;
    let cache = cache_for(&source)?;
    let elf = cache.join(cpu.target()).join("device").join(PROGRAM);
    if !elf.exists() {
        note!(
            "Building the runner for {cpu}, once, in {}",
            cache.display()
        );
    }

    let mut cargo = Command::new("cargo");
    cargo
        .current_dir(&source)
        .args(["build", "--quiet", "--profile", "device", "--bin", PROGRAM])
        .args(PROFILE.iter().flat_map(|setting| ["--config", setting]))
        .args(["--target", cpu.target(), "--target-dir"])
        .arg(&cache)
        // The user's flags are for their own chip and linker script.
        .env("CARGO_ENCODED_RUSTFLAGS", "");
    if matches!(core, Core::FromSource) {
        cargo.arg("-Zbuild-std=core").env("RUSTC_BOOTSTRAP", "1");
        // Where firmware/cross builds, so that a checkout compiles `core` once for each target.
        cargo.env("CARGO_BUILD_BUILD_DIR", cache.join("from-source"));
    }
    let failed = |cause| Failure::new(format!("cargo cannot build the runner for {cpu}: {cause}"));
    let output = cargo.output().map_err(|error| failed(error.to_string()))?;
    if output.status.success() {
        Ok(elf)
    } else {
        Err(failed(String::from_utf8_lossy(&output.stderr).into_owned()))
    }
}

/// Lists everything that is missing at once, each with its cure.
fn requirements(cpu: Cpu) -> Result<(PathBuf, Core), Failure> {
    let found = (qemu(cpu), source(), core_for(cpu));
    if let (Ok(()), Ok(source), Ok(core)) = found {
        return Ok((source, core));
    }
    let missing = [found.0.err(), found.1.err(), found.2.err()];
    let missing: Vec<_> = missing.into_iter().flatten().collect();
    Err(Failure::new(format!(
        "`--on {cpu}` needs:\n  {}",
        missing.join("\n  ")
    )))
}

fn qemu(cpu: Cpu) -> Result<(), String> {
    let program = cpu.qemu(Path::new("")).get_program().to_owned();
    let package = match cpu {
        Cpu::Riscv32 => "qemu-system-misc",
        _ => "qemu-system-arm",
    };
    let found = printed_by(Command::new(&program).arg("--version"));
    found.map(|_| ()).ok_or_else(|| {
        let program = program.display();
        format!("{program} on the PATH: `apt install {package}` or `brew install qemu`")
    })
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

fn core_for(cpu: Cpu) -> Result<Core, String> {
    let target = cpu.target();
    let cure = format!("`rustup target add {target}`");
    let mut rustc = Command::new("rustc");
    // rustup picks a toolchain by folder, so ask where cargo will run.
    if let Ok(source) = source() {
        rustc.current_dir(source);
    }
    let Some(sysroot) = printed_by(rustc.args(["--print", "sysroot"])) else {
        return Err(format!("cargo and rustc on the PATH, and then {cure}"));
    };
    let rustlib = Path::new(sysroot.trim_end()).join("lib/rustlib");
    if rustlib.join(target).join("lib").is_dir() {
        Ok(Core::Installed)
    } else if rustlib.join("src/rust/library/core").is_dir() {
        Ok(Core::FromSource)
    } else {
        Err(format!("Rust's target for that CPU: {cure}"))
    }
}

fn printed_by(command: &mut Command) -> Option<String> {
    let output = command.output().ok()?;
    let text = String::from_utf8_lossy(&output.stdout);
    output.status.success().then(|| text.into_owned())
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
