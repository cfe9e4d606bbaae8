//! `springtail play`.

#[cfg(feature = "command")]
mod game;
#[cfg(feature = "command")]
mod pacing;
#[cfg(feature = "command")]
mod recording;
#[cfg(feature = "command")]
mod watch;
#[cfg(feature = "command")]
mod window;

use std::path::PathBuf;

use crate::options::{LevelOptions, NumberOption, TuningOption};

/// Play the game, or a level of your own, in a window
///
/// The level and the tuning are read again whenever their files are saved. A tuning that is logged
/// from the pause menu is printed, ready to be saved as a tuning file.
#[derive(clap::Args, Default)]
#[command(after_help = KEY_HELP)]
pub struct Args {
    /// A text level (.txt), a Tiled map (.tmx, .tmj, .json) or an LDtk project (.ldtk)
    /// [default: the game's own levels]
    level: Option<PathBuf>,

    /// Save the play as a replay, for `verify` and `diff`
    #[arg(long, value_name = "REPLAY")]
    record: Option<PathBuf>,

    /// The window's first size, in screen pixels to each of the game's [default: 6]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=32))]
    scale: Option<u8>,

    #[command(flatten)]
    tuning: TuningOption,

    #[command(flatten)]
    number: NumberOption,

    #[command(flatten)]
    editors: LevelOptions,
}

pub const KEY_HELP: &str = "\
Keys: arrows or WASD move; Z or Space (A) jumps and chooses; X or Shift (B) dashes and goes back;
Enter or P (X) pauses, to tune; R (Y) retries; Esc quits.";

#[cfg(feature = "command")]
pub use self::game::run;

#[cfg(not(feature = "command"))]
pub fn run(_: Args) -> Result<crate::status::Status, crate::status::Failure> {
    Err(crate::status::Failure::new(
        "this springtail was built without a window; install it again with the \"command\" feature. \
         `springtail --help` lists the other commands, which all work",
    ))
}
