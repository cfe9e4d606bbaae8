//! The emulated CPUs, as the host starts them.

use std::{
    fmt,
    path::Path,
    process::{Command, Stdio},
};

use crate::SPARE_BYTES;

/// The folder that this package was compiled from.
pub const SOURCE: &str = env!("CARGO_MANIFEST_DIR");

/// A CPU that QEMU emulates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Cpu {
    /// No divide, no long multiply and no floats, as in the RP2040.
    CortexM0,
    /// With a single-precision floating-point unit.
    CortexM4F,
    /// RV32IMC, with software floats.
    Riscv32,
}

impl Cpu {
    /// Every one.
    pub const ALL: &[Self] = &[Self::CortexM0, Self::CortexM4F, Self::Riscv32];

    /// Its name on the command line.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::CortexM0 => "cortex-m0",
            Self::CortexM4F => "cortex-m4f",
            Self::Riscv32 => "riscv32",
        }
    }

    /// The Rust target to build its programs for.
    #[must_use]
    pub const fn target(self) -> &'static str {
        match self {
            Self::CortexM0 => "thumbv6m-none-eabi",
            Self::CortexM4F => "thumbv7em-none-eabihf",
            Self::Riscv32 => "riscv32imc-unknown-none-elf",
        }
    }

    /// The command that runs `elf` until it exits, with its output and its exit status.
    #[must_use]
    pub fn qemu(self, elf: &Path) -> Command {
        let mut command = Command::new(match self {
            Self::CortexM0 | Self::CortexM4F => "qemu-system-arm",
            Self::Riscv32 => "qemu-system-riscv32",
        });
        match self {
            Self::CortexM0 => command
                .args(["-M", "microbit", "-global"])
                .arg(format!("nrf51-soc.flash-size={}", 1 << 20))
                .arg("-global")
                .arg(format!("nrf51-soc.sram-size={}", (16 << 10) + SPARE_BYTES)),
            Self::CortexM4F => command.args(["-M", "mps2-an386"]),
            Self::Riscv32 => command.args(["-M", "virt", "-bios", "none"]),
        };
        command
            .args(["-display", "none", "-monitor", "none", "-serial", "none"])
            .args(["-nic", "none"])
            .args(["-semihosting-config", "enable=on,target=native", "-kernel"])
            .arg(elf)
            .stdin(Stdio::null());
        command
    }
}

impl fmt::Display for Cpu {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
