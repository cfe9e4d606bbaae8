//! Draws a short play of the game: `cargo run -p sample-game --example gif -- hunt.gif`.

mod picture;

use std::{env, error::Error, fs, iter};

use sample_game::{Hunt, Pad};
use springtail::game::Game;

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

fn main() -> Result<(), Box<dyn Error>> {
    let path = env::args_os().nth(1).unwrap_or("hunt.gif".into());
    let (width, height) = (WIDTH as u16, HEIGHT as u16);
    let palette = [PALETTE.as_flattened(), &[0; 3]].concat();
    let mut film = gif::Encoder::new(Vec::new(), width, height, &palette)?;
    film.set_repeat(gif::Repeat::Infinite)?;

    let mut game = Hunt::start(1);
    let mut shown = vec![UNCHANGED; WIDTH * HEIGHT];
    for (tick, (one, two)) in pads(SCRIPTS[0]).zip(pads(SCRIPTS[1])).enumerate() {
        game.tick([one, two]);
        if tick % TICKS_A_FRAME == 0 {
            let pixels = draw(&game);
            let changes: Vec<u8> = iter::zip(&pixels, &shown)
                .map(|(&new, &old)| if new == old { UNCHANGED } else { new })
                .collect();
            let mut frame =
                gif::Frame::from_indexed_pixels(width, height, changes, Some(UNCHANGED));
            (frame.delay, frame.dispose) = (DELAY, gif::DisposalMethod::Keep);
            film.write_frame(&frame)?;
            shown = pixels;
        }
    }

    let name = path.display();
    fs::write(&path, film.into_inner()?).map_err(|error| format!("{name}: {error}"))?;
    for (number, player) in (1..).zip(&game.players) {
        println!(
            "Player {number}: beetles {}, flags {}",
            player.score, player.flags
        );
    }
    println!("Wrote {name}");
    Ok(())
}
