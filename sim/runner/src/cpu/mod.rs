//! The emulated CPUs, as the host starts them.

pub mod game_source;
pub mod table;

use std::{
    fmt,
    path::Path,
    process::{Command, Stdio},
};

use self::table::{Machine, Row, STACK_BYTES, TABLE};

/// The folder that this package was compiled from.
pub const SOURCE: &str = env!("CARGO_MANIFEST_DIR");

/// A CPU that can be emulated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Cpu {
    /// No divide, no long multiply and no floats, as in the RP2040.
    CortexM0,
    /// With a single-precision floating-point unit.
    CortexM4F,
    /// RV32IMC, with software floats.
    Riscv32,
    /// With a single-precision floating-point unit, as in the RP2350.
    CortexM33,
    /// 64-bit Arm, as in phones. Its emulator runs only on Linux.
    Aarch64,
    /// 32-bit Armv7-R, big-endian, with software floats. Its emulator runs only on Linux.
    ArmBigEndian,
    /// WebAssembly, in node.
    Wasm32,
}

impl Cpu {
    /// Every one. Later versions may add to it.
    pub const SUPPORTED: &[Self] = &[
        Self::CortexM0,
        Self::CortexM4F,
        Self::Riscv32,
        Self::CortexM33,
        Self::Aarch64,
        Self::ArmBigEndian,
        Self::Wasm32,
    ];

    /// Cortex-M0, Cortex-M4F and RV32, and never more, so that a loop over it needs nothing new
    /// installed. [`SUPPORTED`](Self::SUPPORTED) has the others too.
    pub const ALL: &[Self] = &[Self::CortexM0, Self::CortexM4F, Self::Riscv32];

    #[doc(hidden)]
    #[must_use]
    pub const fn row(self) -> &'static Row {
        &TABLE[self as usize]
    }

    /// Its name on the command line.
    #[must_use]
    pub const fn name(self) -> &'static str {
        self.row().name
    }

    /// The Rust target to build its programs for.
    #[must_use]
    pub const fn target(self) -> &'static str {
        self.row().target
    }

    /// The command that runs `elf` until it exits, with its output and its exit status.
    /// For WebAssembly that is node, and `elf` is a module.
    #[must_use]
    pub fn qemu(self, elf: &Path) -> Command {
        let row = self.row();
        let mut command = Command::new(match row.programs {
            [only] => only,
            several => several
                .iter()
                .find(|program| Command::new(program).arg("--version").output().is_ok())
                .unwrap_or(&several[0]),
        });
        match row.machine {
            Machine::Board { options, .. } => command
                .args(options)
                .args(["-display", "none", "-monitor", "none", "-serial", "none"])
                .args(["-nic", "none"])
                .args(["-semihosting-config", "enable=on,target=native", "-kernel"]),
            Machine::Process => command.arg("-s").arg(STACK_BYTES.to_string()),
            Machine::Module => {
                command.args(["--input-type=module", "--eval", include_str!("node.mjs")])
            }
        };
        command.arg(elf).stdin(Stdio::null());
        command
    }
}

impl fmt::Display for Cpu {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
