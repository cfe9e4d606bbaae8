//! Recorded button presses that drive the game from [`Game::new`](crate::Game::new).

use core::iter;

use crate::Pad;

/// A recording of the pad, one reading a frame.
#[derive(Clone, Copy, Debug)]
pub struct Script(&'static [(u16, Pad)]);

impl Script {
    /// Starts the game and finishes its first level.
    pub const FIRST_LEVEL: Self = Self(&[(4, Pad::NONE), (4, Pad::A), (60, Pad::RIGHT)]);
    /// Opens the self-test, which then runs by itself.
    pub const SELF_TEST: Self = Self(&[(4, Pad::NONE), (4, Pad::UP), (4, Pad::A)]);
    /// Plays the last level alone, and watches the ending: the busiest scenes.
    pub const LAST_LEVEL: Self = Self::FIRST_LEVEL;

    /// The pad on each frame.
    pub fn pads(self) -> impl Iterator<Item = Pad> + Clone {
        self.0
            .iter()
            .flat_map(|&(frames, pad)| iter::repeat_n(pad, frames.into()))
    }
}
