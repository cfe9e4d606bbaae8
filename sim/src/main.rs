//! The `springtail` command.
#![forbid(unsafe_code)]

mod commands;
mod film;
mod motion;
mod options;
mod output;
mod plot;
mod recording;
mod replay_file;
mod status;
mod table;

use std::process::ExitCode;

use clap::Parser;

use crate::{commands::Command, output::note};

/// Play, record, verify and measure Springtail's platformer physics.
///
/// With no command, it plays the game in a window.
#[derive(Parser)]
#[command(name = "springtail", version, max_term_width = 100, after_help = STATUSES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

const STATUSES: &str = "\
Start with `springtail demo`. `springtail COMMAND --help` has each command's options and examples.

Exit status: 0 done; 1 a check failed; 2 bad usage or input; 3 the search budget ran out.";

fn main() -> ExitCode {
    let result = Cli::parse().command.unwrap_or_default().run();
    match result.and_then(|status| output::finish().map(|()| status)) {
        Ok(status) => status.into(),
        Err(failure) => {
            note!("error: {failure}");
            failure.into()
        }
    }
}
