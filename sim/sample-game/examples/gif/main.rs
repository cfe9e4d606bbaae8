//! Draws a short play of the game, and can record it too.
//!
//! `cargo run -p sample-game --example gif -- hunt.gif [hunt.replay]`

mod picture;

use std::{env, error::Error, ffi::OsStr, fs, iter};

use sample_game::{Hunt, Pad, Player};
use springtail::game::Game;
use springtail_sim::Run;

use picture::{HEIGHT, PALETTE, WIDTH, draw};

/// Twenty frames a second, which a GIF counts in hundredths.
const TICKS_A_FRAME: usize = 3;
const DELAY: u16 = 5;
/// A number past the palette's colours, for a pixel that has not changed.
const UNCHANGED: u8 = PALETTE.len() as u8;

/// What each player holds, a word at a time: `<`, `>` and `v` push the stick, `j` jumps and `f` fires.
const SCRIPTS: [&str; 2] = [
    ". . > >vf >f >vf >j >f . >f >j . >f <j >f vf > vf > >f >f >j vf > . >f >f . . .",
    ". . > j j vf < >vf f >j >vf >vf >j f <j <f <j <j <j . >f < >f >f > > >vf >vf . .",
];
const TICKS_A_WORD: usize = 12;
const SEED: u32 = 1;

fn pads(script: &str) -> impl Iterator<Item = Pad> {
    script.split_whitespace().flat_map(|held| {
        let push = |key| 127 * i8::from(held.contains(key));
        let pad = Pad {
            x: push('>') - push('<'),
            y: push('v'),
            jump: held.contains('j'),
            fire: held.contains('f'),
        };
        iter::repeat_n(pad, TICKS_A_WORD)
    })
}

fn film(game: &mut Hunt, inputs: &[[Pad; 2]]) -> Result<Vec<u8>, Box<dyn Error>> {
    let (width, height) = (WIDTH as u16, HEIGHT as u16);
    let palette = [PALETTE.as_flattened(), &[0; 3]].concat();
    let mut film = gif::Encoder::new(Vec::new(), width, height, &palette)?;
    film.set_repeat(gif::Repeat::Infinite)?;

    let mut shown = vec![UNCHANGED; WIDTH * HEIGHT];
    for ticks in inputs.chunks(TICKS_A_FRAME) {
        ticks.iter().for_each(|&pads| game.tick(pads));
        let pixels = draw(game);
        let changes: Vec<u8> = iter::zip(&pixels, &shown)
            .map(|(&new, &old)| if new == old { UNCHANGED } else { new })
            .collect();
        let mut frame = gif::Frame::from_indexed_pixels(width, height, changes, Some(UNCHANGED));
        (frame.delay, frame.dispose) = (DELAY, gif::DisposalMethod::Keep);
        film.write_frame(&frame)?;
        shown = pixels;
    }
    Ok(film.into_inner()?)
}

fn write(path: &OsStr, bytes: &[u8]) -> Result<(), String> {
    fs::write(path, bytes).map_err(|error| format!("{}: {error}", path.display()))?;
    println!("Wrote {}", path.display());
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let inputs: Vec<[Pad; 2]> = iter::zip(pads(SCRIPTS[0]), pads(SCRIPTS[1]))
        .map(Into::into)
        .collect();
    let mut game = Hunt::start(SEED);
    let mut paths = env::args_os().skip(1);
    write(
        &paths.next().unwrap_or("hunt.gif".into()),
        &film(&mut game, &inputs)?,
    )?;
    if let Some(path) = paths.next() {
        write(&path, &Run::<Hunt, _>::of(SEED, inputs).record())?;
    }
    for (number, Player { score, flags, .. }) in (1..).zip(game.players) {
        println!("Player {number}: beetles {score}, flags {flags}");
    }
    Ok(())
}
