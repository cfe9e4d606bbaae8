//! Plays a user's game, and compares each tick with the host's.

mod heap;

use springtail::game::{Encode, Game, MAX_INPUT_BYTES};
use springtail::hash::hash_of;

use crate::machine::{self, File, print};
use crate::{fields::print_fields, job};

pub use heap::Heap;

/// Plays [`job::GAME`] to its end, or to the first hash that differs.
pub fn play<G: Game>() -> ! {
    #[cfg(board)]
    machine::guard_stack();
    let mut file = File::open(job::GAME).expect("the host leaves the inputs");
    print(format_args!("{}", job::TICK));
    compare::<G>(&mut file);
    machine::exit(0)
}

/// Its frame holds the game, so it must not be made before the stack is guarded.
#[inline(never)]
fn compare<G: Game>(file: &mut File) {
    let (setup, mut expected) = next(file).expect("the host leaves a setup");
    let mut game = G::start(setup);
    let mut tick = 0_u64;
    while hash_of(&game) == expected {
        let Some((input, hash)) = next(file) else {
            return print(format_args!("{}{tick}\n", job::AGREES));
        };
        print(format_args!("{}", job::TICK));
        game.tick(input);
        (tick, expected) = (tick + 1, hash);
    }
    print_fields(&game);
    print(format_args!("{}{tick}\n", job::DESYNC));
}

/// An input, and the hash that it led to on the host.
fn next<I: Encode>(file: &mut File) -> Option<(I, u32)> {
    let mut buffer = [0; MAX_INPUT_BYTES + size_of::<u32>()];
    let record = &mut buffer[..I::BYTES + size_of::<u32>()];
    if file.read(record) < record.len() {
        return None;
    }
    let (input, hash) = record.split_last_chunk()?;
    Some((I::decode(input), u32::from_le_bytes(*hash)))
}
