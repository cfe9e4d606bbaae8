//! One module for each subcommand.

mod capture;
mod chart;
mod demo;
mod diff;
mod jump;
mod level;
mod play;
mod reach;
mod run;
mod spring;
mod verify;

use crate::status::{Failure, Status};

/// Each command's help is the documentation of its `Args`.
#[derive(clap::Subcommand)]
pub enum Command {
    Demo(demo::Args),
    Play(play::Args),
    Run(run::Args),
    Verify(verify::Args),
    Diff(diff::Args),
    Capture(capture::Args),
    Jump(jump::Args),
    Spring(spring::Args),
    Level(level::Args),
    Reach(reach::Args),
    Chart(chart::Args),
}

impl Default for Command {
    fn default() -> Self {
        Self::Play(play::Args::default())
    }
}

impl Command {
    pub fn run(self) -> Result<Status, Failure> {
        match self {
            Self::Demo(args) => demo::run(args),
            Self::Play(args) => play::run(args),
            Self::Run(args) => run::run(args),
            Self::Verify(args) => verify::run(args),
            Self::Diff(args) => diff::run(args),
            Self::Capture(args) => capture::run(args),
            Self::Jump(args) => jump::run(args),
            Self::Spring(args) => spring::run(args),
            Self::Level(args) => level::run(args),
            Self::Reach(args) => reach::run(args),
            Self::Chart(args) => chart::run(args),
        }
    }
}
