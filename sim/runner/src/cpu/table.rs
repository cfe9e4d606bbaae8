//! Everything that differs between the CPUs on the host's side. The build script reads it too.

/// How a program is built for one CPU, and run on it.
#[derive(Debug)]
pub struct Row {
    /// The CPU's name on the command line.
    pub name: &'static str,
    /// The Rust target. None has an operating system, so none needs a C toolchain.
    pub target: &'static str,
    /// Whether rustup has that target. If not, `core` is built from source.
    pub prebuilt: bool,
    /// The names that the emulator is installed under.
    pub programs: &'static [&'static str],
    /// How to get the emulator.
    pub install: &'static str,
    /// What the emulator gives the program.
    pub machine: Machine,
}

/// What a program finds around it.
#[derive(Debug)]
pub enum Machine {
    /// A whole board in QEMU, started from reset.
    Board {
        /// The options that choose it.
        options: &'static [&'static str],
        /// A linker script that names its `FLASH`, `RAM` and `SPARE`.
        memory: &'static str,
    },
    /// A process in QEMU's user mode, which loads it and gives it a stack.
    Process,
    /// A WebAssembly module in node.
    Module,
}

/// The stack of a process or a module. It is what a board has left beside a game's heap.
pub const STACK_BYTES: usize = 12 << 20;

const QEMU_SYSTEM_ARM: &str = "`apt install qemu-system-arm` or `brew install qemu`";
const QEMU_USER: &str = "`apt install qemu-user-static` (Linux only)";

/// In the order of `Cpu`'s variants.
pub const TABLE: &[Row] = &[
    Row {
        name: "cortex-m0",
        target: "thumbv6m-none-eabi",
        prebuilt: true,
        programs: &["qemu-system-arm"],
        install: QEMU_SYSTEM_ARM,
        machine: Machine::Board {
            options: &[
                "-M",
                "microbit",
                "-global",
                "nrf51-soc.flash-size=0x400000",
                "-global",
                "nrf51-soc.sram-size=0x1004000",
            ],
            memory: include_str!("../../link/microbit.x"),
        },
    },
    Row {
        name: "cortex-m4f",
        target: "thumbv7em-none-eabihf",
        prebuilt: true,
        programs: &["qemu-system-arm"],
        install: QEMU_SYSTEM_ARM,
        machine: Machine::Board {
            options: &["-M", "mps2-an386"],
            memory: include_str!("../../link/mps2-an386.x"),
        },
    },
    Row {
        name: "riscv32",
        target: "riscv32imc-unknown-none-elf",
        prebuilt: true,
        programs: &["qemu-system-riscv32"],
        install: "`apt install qemu-system-misc` or `brew install qemu`",
        machine: Machine::Board {
            options: &["-M", "virt", "-bios", "none"],
            memory: include_str!("../../link/virt.x"),
        },
    },
    Row {
        name: "cortex-m33",
        target: "thumbv8m.main-none-eabihf",
        prebuilt: true,
        programs: &["qemu-system-arm"],
        install: QEMU_SYSTEM_ARM,
        machine: Machine::Board {
            options: &["-M", "mps2-an505"],
            memory: include_str!("../../link/mps2-an505.x"),
        },
    },
    Row {
        name: "aarch64",
        target: "aarch64-unknown-none",
        prebuilt: true,
        programs: &["qemu-aarch64-static", "qemu-aarch64"],
        install: QEMU_USER,
        machine: Machine::Process,
    },
    Row {
        name: "armeb",
        target: "armebv7r-none-eabi",
        prebuilt: false,
        programs: &["qemu-armeb-static", "qemu-armeb"],
        install: QEMU_USER,
        machine: Machine::Process,
    },
    Row {
        name: "wasm32",
        target: "wasm32v1-none",
        prebuilt: true,
        programs: &["node"],
        install: "`apt install nodejs` or `brew install node`",
        machine: Machine::Module,
    },
];

impl Machine {
    /// A board's `runner.x`, with the stack and the statics in the region named `ram`.
    #[must_use]
    pub fn linker_script(&self, ram: &str) -> Option<String> {
        let Self::Board { memory, .. } = self else {
            return None;
        };
        let sections = include_str!("../../link/sections.x");
        Some(format!(
            "{memory}REGION_ALIAS(\"WORKING\", {ram});\n{sections}"
        ))
    }

    /// The extension that cargo gives a program's file.
    #[must_use]
    pub const fn extension(&self) -> &'static str {
        match self {
            Self::Board { .. } | Self::Process => "",
            Self::Module => "wasm",
        }
    }

    /// What the linker is told.
    #[must_use]
    pub fn link_arguments(&self) -> Vec<String> {
        match self {
            Self::Board { .. } => vec!["-Trunner.x".into()],
            Self::Process => vec!["--entry=runner_main".into()],
            Self::Module => vec![
                "--export=runner_main".into(),
                format!("-zstack-size={STACK_BYTES}"),
            ],
        }
    }
}
