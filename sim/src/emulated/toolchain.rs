//! Finds what building and running for a CPU takes, or says what is missing.

use std::{path::Path, process::Command};

use springtail_runner::Cpu;

/// The workspace's profile, which neither a published package nor a user's game carries.
const PROFILE: [&str; 4] = [
    "profile.device.inherits='release'",
    "profile.device.codegen-units=1",
    "profile.device.lto='fat'",
    "profile.device.panic='abort'",
];

/// Rust for one CPU, as it is in one folder: rustup picks a toolchain by folder.
pub struct Toolchain<'a> {
    cpu: Cpu,
    folder: &'a Path,
    /// The target is not installed, so cargo builds `core`.
    from_source: bool,
}

impl<'a> Toolchain<'a> {
    /// Fails with everything that is missing, the emulator included, each with its cure.
    pub fn find(cpu: Cpu, folder: &'a Path) -> Result<Self, Vec<String>> {
        match (find_emulator(cpu), builds_from_source(cpu, folder)) {
            (Ok(()), Ok(from_source)) => Ok(Self {
                cpu,
                folder,
                from_source,
            }),
            (emulator, core) => Err(emulator.err().into_iter().chain(core.err()).collect()),
        }
    }

    /// The CPU that it builds for.
    pub const fn cpu(&self) -> Cpu {
        self.cpu
    }

    /// A cargo command that builds for the CPU. `libraries` are those of Rust's own that it needs.
    pub fn cargo(&self, subcommand: &str, target_folder: &Path, libraries: &str) -> Command {
        let mut cargo = Command::new("cargo");
        cargo
            .current_dir(self.folder)
            .args([subcommand, "--quiet", "--profile", "device"])
            .args(PROFILE.iter().flat_map(|setting| ["--config", setting]))
            .args(["--target", self.cpu.target(), "--target-dir"])
            .arg(target_folder)
            // The user's flags are for their own chip and linker script.
            .env("CARGO_ENCODED_RUSTFLAGS", "");
        if self.from_source {
            cargo.arg(format!("-Zbuild-std={libraries}"));
            cargo.env("RUSTC_BOOTSTRAP", "1");
            // Where firmware/cross builds, so that a checkout compiles `core` once for each target.
            cargo.env("CARGO_BUILD_BUILD_DIR", target_folder.join("from-source"));
        }
        cargo
    }

    /// A rustc command that links a program from libraries that [`cargo`](Self::cargo) built.
    pub fn rustc(&self) -> Command {
        let mut rustc = Command::new("rustc");
        rustc
            .current_dir(self.folder)
            .args(["--target", self.cpu.target()])
            .args(["-Copt-level=3", "-Ccodegen-units=1"])
            .args(["-Clto=fat", "-Cpanic=abort"]);
        rustc
    }
}

fn find_emulator(cpu: Cpu) -> Result<(), String> {
    let program = cpu.qemu(Path::new("")).get_program().to_owned();
    let found = output_of(Command::new(&program).arg("--version"));
    found
        .map(drop)
        .map_err(|_| format!("{} on the PATH: {}", program.display(), cpu.row().install))
}

fn builds_from_source(cpu: Cpu, folder: &Path) -> Result<bool, String> {
    let target = cpu.target();
    let cure = if cpu.row().prebuilt {
        format!("`rustup target add {target}`")
    } else {
        "`rustup component add rust-src`".to_owned()
    };
    let mut rustc = Command::new("rustc");
    let sysroot = output_of(rustc.current_dir(folder).args(["--print", "sysroot"]))
        .map_err(|_| format!("cargo and rustc on the PATH, and then {cure}"))?;
    let rustlib = Path::new(sysroot.trim_end()).join("lib/rustlib");
    if rustlib.join(target).join("lib").is_dir() {
        Ok(false)
    } else if rustlib.join("src/rust/library/core").is_dir() {
        Ok(true)
    } else {
        Err(format!("Rust's target for that CPU: {cure}"))
    }
}

/// Its standard output if it succeeds, and its standard error if not.
pub fn output_of(command: &mut Command) -> Result<String, String> {
    let output = command.output().map_err(|error| error.to_string())?;
    if output.status.success() {
        Ok(String::from_utf8_lossy(&output.stdout).into_owned())
    } else {
        Err(String::from_utf8_lossy(&output.stderr).into_owned())
    }
}
