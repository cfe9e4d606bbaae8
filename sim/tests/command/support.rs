//! A folder to run the command in, and replays that no command would write.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use springtail::controller::{Buttons, Tuning};
use springtail::replay::{RULES_REVISION, Writer};
use springtail::simulation::Simulation;
use springtail::{I16F16, Vec2};
use springtail_levels::parse_text_level;

pub use crate::printed::{Printed, assert_says, expect};

pub const LEVEL: &str = "\
............
............
............
............
............
.P........G.
####..######
";

/// Reaches the goal of [`LEVEL`].
pub const SCRIPT: &str = "12 right\n20 right jump\n200 right\n";

pub fn checkout() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// A temporary folder that starts with `level.txt` and `script.txt`.
pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        folder.write("level.txt", LEVEL);
        folder.write("script.txt", SCRIPT);
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn files(&self) -> usize {
        fs::read_dir(self.0.path()).unwrap().count()
    }

    /// `springtail` with these arguments, in this folder, with no display.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_springtail"));
        command.args(arguments.split_whitespace());
        command.current_dir(self.0.path()).env_remove("DISPLAY");
        let target = Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap();
        command.env("CARGO_TARGET_DIR", target);
        command
    }

    #[track_caller]
    pub fn expect(&self, status: i32, arguments: &str) -> Printed {
        expect(status, &mut self.command(arguments))
    }

    /// Records `script.txt` on `level.txt`, with any further options.
    #[track_caller]
    pub fn record(&self, name: &str, options: &str) {
        self.expect(
            0,
            &format!("run level.txt --inputs script.txt --record {name} {options}"),
        );
    }
}

/// 100 ticks of standing still at x = 12 in [`LEVEL`], with a checkpoint at the end.
#[derive(Clone, Copy)]
pub struct Forgery {
    pub rules_revision: u16,
    /// The recorder's x gained its lowest bit on this tick.
    pub faulty_at: Option<u32>,
    /// A player's x is made to gain that bit before this tick, and the hashes know nothing of it.
    pub sabotaged_at: Option<u32>,
    /// Ticks 41 to 60 are left out.
    pub has_gap: bool,
}

impl Forgery {
    pub const HONEST: Self = Self {
        rules_revision: RULES_REVISION,
        faulty_at: None,
        sabotaged_at: None,
        has_gap: false,
    };

    pub fn faulty_at(tick: u32) -> Self {
        Self {
            faulty_at: Some(tick),
            ..Self::HONEST
        }
    }

    pub fn bytes(self) -> Vec<u8> {
        let file = parse_text_level(LEVEL).unwrap();
        let (level, tuning) = (file.level(), Tuning::DEFAULT);
        let mut simulation = Simulation::<I16F16>::new(&level, &tuning).unwrap();
        let mut bytes = Vec::new();
        let mut sink = |record: &[u8]| {
            bytes.extend_from_slice(record);
            true
        };
        let mut writer = Writer::for_copies(self.rules_revision);
        for tick in 1..=100 {
            if tick == 1 || (self.has_gap && tick == 61) {
                writer.start(&mut sink, &level, &tuning, simulation.snapshot());
            } else if self.has_gap && tick == 41 {
                writer.gap(&mut sink);
            }
            if self.sabotaged_at == Some(tick) {
                writer.restore(&mut sink, nudged(&simulation).snapshot());
            }
            simulation.tick(&level, Buttons::NONE);
            if self.faulty_at == Some(tick) {
                simulation = nudged(&simulation);
            }
            writer.tick(&mut sink, Buttons::NONE, simulation.hash());
        }
        writer.checkpoint(&mut sink, simulation.snapshot());
        assert!(writer.finish(&mut sink));
        bytes
    }
}

fn nudged(simulation: &Simulation<I16F16>) -> Simulation<I16F16> {
    let mut nudged = simulation.clone();
    let feet = simulation.player().position();
    let beside = Vec2::new(feet.x + I16F16::DELTA, feet.y);
    nudged.player_mut().teleport(beside).unwrap();
    nudged
}
