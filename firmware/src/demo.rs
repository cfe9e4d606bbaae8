//! The built-in run: the last level, played to its goal, with the hash of every tick.
//!
//! ```
//! use springtail::NumberKind;
//! use springtail_firmware::{NoLog, demo};
//!
//! let mut game = demo::game(NumberKind::F32);
//! for (pad, &hash) in demo::pads().zip(demo::hashes(NumberKind::F32).unwrap()) {
//!     game.tick(pad, &mut NoLog);
//!     assert_eq!(game.state_hash(), Some(hash));
//! }
//! assert_eq!(game.levels_cleared(), 1);
//! ```

use springtail::NumberKind;

use crate::campaign::{CHAPTERS, Campaign};
use crate::levels::{HOME_RUN_F32_HASHES, HOME_RUN_I16F16_HASHES};
use crate::{Game, Pad, Script};

/// The game as the run begins, whatever level and tuning the firmware was built with.
#[must_use]
pub fn game(number: NumberKind) -> Game<'static> {
    let game = Game::playing(Campaign::new(None, None), CHAPTERS.len() - 1, number);
    game.expect("every number type holds the built-in levels")
        .without_introduction()
}

/// The pad on each frame, up to the goal. Each frame is one tick.
pub fn pads() -> impl Iterator<Item = Pad> + Clone {
    Script::DEMO.pads()
}

/// What [`Game::state_hash`] was after each of those frames, if it was recorded for `number`.
#[must_use]
pub fn hashes(number: NumberKind) -> Option<&'static [u32]> {
    match number {
        NumberKind::I16F16 => Some(HOME_RUN_I16F16_HASHES),
        NumberKind::F32 => Some(HOME_RUN_F32_HASHES),
        _ => None,
    }
}
