//! Times enemies on the flat with the console's own timers, as Thumb code in the cartridge.
//!
//! `run` links it with the C example's start-up and console.
#![no_std]
#![no_main]

#[allow(dead_code, reason = "only the enemy is timed")]
#[path = "../src/by_hand.rs"]
mod by_hand;

use core::ffi::c_char;
use core::hint::black_box;

use springtail::collision::{Body, Contacts, Rect, Tile};
use springtail::{I16F16, Vec2, level::Level};

use by_hand::{Mover, PIXEL};

const ENEMIES: usize = 32;
const TICKS: u32 = 160;
const COLUMNS: usize = 120;

/// Three rows of sky, and the ground.
const TILES: [Tile; 4 * COLUMNS] = {
    let (mut tiles, mut index) = ([Tile::Solid; 4 * COLUMNS], 0);
    while index < 3 * COLUMNS {
        tiles[index] = Tile::Empty;
        index += 1;
    }
    tiles
};
static LEVEL: Level = Level::new(COLUMNS as u32, 8, &TILES);

unsafe extern "C" {
    safe fn console_start();
    safe fn console_cycles() -> u32;
    fn console_log(text: *const c_char, numbers: *const u32, count: u32);
}

/// The mean cycles of a move, with the loop around it. `walk` says whether it ended on the floor.
#[inline(never)]
fn time<E>(at: impl Fn(i32) -> E, walk: impl Fn(&mut E, &Level) -> bool) -> u32 {
    let mut enemies: [E; ENEMIES] = core::array::from_fn(|index| at(41 + 23 * index as i32));
    let start = console_cycles();
    for _ in 0..TICKS {
        for enemy in black_box(&mut enemies) {
            assert!(walk(enemy, black_box(&LEVEL)));
        }
    }
    (console_cycles() - start).div_ceil(TICKS * ENEMIES as u32)
}

#[unsafe(no_mangle)]
extern "C" fn main() {
    console_start();
    let motion = black_box(Vec2::new(I16F16::lit("0.5"), I16F16::lit("0.25")));
    let (dx, dy) = black_box((PIXEL / 2, PIXEL / 4));
    let cycles = [
        time(
            |x| Body::new(Rect::from_ints(x, 18, 6, 6)).unwrap(),
            |body, level| body.move_by(motion, level, &[]).contacts == Contacts::FLOOR,
        ),
        time(
            |x| Mover::new(x + 3, 24, 6, 6),
            |mover, level| mover.move_by(dx, dy, level) == (false, true),
        ),
    ];
    // SAFETY: the text ends in a zero, and there are two numbers.
    unsafe { console_log(c"done".as_ptr(), cycles.as_ptr(), 2) }
}

/// With no "done", the run fails.
#[panic_handler]
fn halt(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {}
}
