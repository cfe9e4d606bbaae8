//! Draws a sheet of the game's screens, for the docs.
//!
//! ```text
//! cargo run -p springtail-firmware --example screens -- docs/images/screens.png
//! ```

use std::error::Error;
use std::fs::File;
use std::iter::repeat_n;
use std::{env, io};

use embedded_graphics::pixelcolor::raw::RawU16;
use embedded_graphics::pixelcolor::{Rgb565, Rgb888, RgbColor};
use springtail_firmware::{Frame, Game, NoLog, Pad, SCREEN_SIZE, Script};

const SIDE: usize = SCREEN_SIZE as usize;
const COLUMNS: usize = 4;
const SCALE: usize = 2;
const GUTTER: usize = 6;
const CELL: usize = SIDE * SCALE + GUTTER;

/// How many frames into each level the whole game's run is pictured.
const MOMENTS: [usize; 7] = [84, 170, 130, 44, 80, 90, 100];

/// The frames of the bonus level's script that are pictured.
const BONUS_MOMENTS: [usize; 4] = [112, 186, 300, 400];

fn main() -> Result<(), Box<dyn Error>> {
    let path = env::args_os().nth(1).ok_or("name the PNG file to write")?;
    let mut frames = vec![after(repeat_n(Pad::NONE, 176))];

    let mut game = Game::new();
    let mut since_goal = 44;
    for pad in Script::WHOLE_GAME.pads() {
        let level = game.levels_cleared();
        game.tick(pad, &mut NoLog);
        since_goal = if game.levels_cleared() == level {
            since_goal + 1
        } else {
            0
        };
        if MOMENTS
            .get(level as usize)
            .is_some_and(|moment| since_goal == moment + 48)
        {
            frames.push(picture(&game));
        }
    }

    frames.extend(BONUS_MOMENTS.map(|frames| after(Script::BONUS_LEVEL.pads().take(frames))));

    let wait = |frames| repeat_n(Pad::NONE, frames);
    frames.push(after(Script::TUNE.pads().take(19).chain(wait(40))));
    frames.push(after(Script::TUNE.pads().take(46).chain(wait(40))));
    frames.push(after(Script::SELF_TEST.pads().chain(wait(600))));
    frames.push(after(Script::WHOLE_GAME.pads().chain(wait(620))));
    Ok(write_sheet(File::create(path)?, &frames)?)
}

fn after(pads: impl Iterator<Item = Pad>) -> Frame {
    let mut game = Game::new();
    pads.for_each(|pad| game.tick(pad, &mut NoLog));
    picture(&game)
}

fn picture(game: &Game<'_>) -> Frame {
    let mut frame = Frame::new();
    let Ok(()) = game.draw(&mut frame);
    frame
}

/// Writes the frames side by side, enlarged, with clear gutters.
fn write_sheet(out: impl io::Write, frames: &[Frame]) -> Result<(), png::EncodingError> {
    let width = COLUMNS * CELL - GUTTER;
    let height = frames.len().div_ceil(COLUMNS) * CELL - GUTTER;
    let pixel = |x: usize, y: usize| {
        let (across, down) = (x % CELL / SCALE, y % CELL / SCALE);
        let frame = frames.get(y / CELL * COLUMNS + x / CELL)?;
        (across < SIDE && down < SIDE).then(|| {
            let raw = RawU16::new(frame.pixels()[down * SIDE + across]);
            let colour = Rgb888::from(Rgb565::from(raw));
            [colour.r(), colour.g(), colour.b(), u8::MAX]
        })
    };
    let bytes: Vec<u8> = (0..width * height)
        .flat_map(|at| pixel(at % width, at / width).unwrap_or_default())
        .collect();
    let mut encoder = png::Encoder::new(out, width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Best);
    encoder.write_header()?.write_image_data(&bytes)
}
