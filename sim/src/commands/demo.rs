//! `springtail demo`.

use std::{fs, path::PathBuf};

use springtail::NumberKind;
use springtail_firmware::{FRAME_RATE, NoLog, Pad, demo};

use crate::film::Film;
use crate::output::{FileKind, check_outputs, count, say, write_file};
use crate::status::{Failure, Status};

/// The GIF goes on after the goal, through the cheer and the fade.
const CHEERING_FRAMES: usize = 48;

/// Replay the built-in run, check every tick, and write demo.gif
///
/// The run goes through the same game that the handheld runs, in fixed point and in f32. The state
/// after every tick is checked against the hashes recorded with it.
#[derive(clap::Args)]
#[command(after_help = "Exit status: 0 every tick agrees; 1 some tick does not.")]
pub struct Args {
    /// The folder for demo.gif, made if it is missing [default: the current one]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<Status, Failure> {
    let folder = args.out.unwrap_or_default();
    fs::create_dir_all(&folder)
        .map_err(|error| Failure::in_file(&folder, format!("cannot make that folder: {error}")))?;
    let path = folder.join("demo.gif");
    check_outputs([], [(FileKind::Gif, &Some(path.clone()))])?;

    let mut status = Status::Done;
    for number in [NumberKind::I16F16, NumberKind::F32] {
        let recorded = demo::hashes(number).unwrap_or_default();
        match first_desync(number, recorded) {
            None => say!(
                "{number}: all {} agree with the recording",
                count(recorded.len(), "tick")
            ),
            Some(tick) => {
                say!("{number}: desync at tick {tick}");
                status = Status::CheckFailed;
            }
        }
    }
    write_file(&path, animate()?)?;
    say!("Wrote {}", path.display());
    Ok(status)
}

fn first_desync(number: NumberKind, recorded: &[u32]) -> Option<usize> {
    let mut game = demo::game(number);
    let mut recorded = recorded.iter().copied();
    let index = demo::pads().position(|pad| {
        game.tick(pad, &mut NoLog);
        recorded
            .next()
            .is_none_or(|hash| game.state_hash() != Some(hash))
    });
    index.map(|index| index + 1)
}

fn animate() -> Result<Vec<u8>, Failure> {
    let mut game = demo::game(NumberKind::I16F16);
    let mut film = Film::new(FRAME_RATE)?;
    for pad in demo::pads().chain([Pad::NONE; CHEERING_FRAMES]) {
        game.tick(pad, &mut NoLog);
        film.tick(&game)?;
    }
    film.finish()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wrong_or_missing_hash_is_found_at_its_tick() {
        let mut recorded = demo::hashes(NumberKind::F32).unwrap().to_vec();
        assert_eq!(first_desync(NumberKind::F32, &recorded[..10]), Some(11));
        recorded[99] ^= 1;
        assert_eq!(first_desync(NumberKind::F32, &recorded), Some(100));
    }
}
