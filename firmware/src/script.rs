//! Recorded button presses that drive the game from [`Game::new`](crate::Game::new).

use core::iter;

use crate::levels::*;
use crate::pad::{Hold, Pad};
use crate::session::CELEBRATION_FRAMES;

/// A press long enough for a board to see, and the release after it.
const fn tap(button: Pad) -> [Hold; 2] {
    [(3, button), (3, Pad::NONE)]
}

/// The level starts on the frame after the press.
const START: &[Hold] = &[(3, Pad::NONE), (1, Pad::A)];
/// The next level starts on the frame after this.
const CELEBRATE: &[Hold] = &[(CELEBRATION_FRAMES, Pad::NONE)];

/// A recording of the pad, one reading a frame, for testing a port to another board.
#[derive(Clone, Copy, Debug)]
pub struct Script(&'static [&'static [Hold]]);

impl Script {
    /// Starts the game and finishes its first level.
    pub const FIRST_LEVEL: Self = Self(&[START, FIRST_HOP_ROUTE, &[(10, Pad::NONE)]]);

    /// Opens the self-test, which then runs by itself.
    pub const SELF_TEST: Self = Self(&[&[(3, Pad::NONE)], &tap(Pad::UP), &tap(Pad::A)]);

    /// Starts the game, pauses, raises `jump.height` by 2, switches to `f32`, and plays on, which
    /// logs the tuning.
    pub const TUNE: Self = Self(&[
        START,
        &[(12, Pad::RIGHT)],
        &tap(Pad::X),
        &tap(Pad::DOWN),
        &tap(Pad::A),
        &tap(Pad::RIGHT),
        &tap(Pad::RIGHT),
        &[(10, Pad::NONE)],
        &tap(Pad::B),
        &tap(Pad::DOWN),
        &tap(Pad::RIGHT),
        &tap(Pad::X),
        &[(25, Pad::A), (15, Pad::NONE)],
    ]);

    /// Plays the last level alone, and watches the ending's coins fall: the busiest scenes.
    pub const LAST_LEVEL: Self = Self(&[
        &[(3, Pad::NONE), (3, Pad::LEFT)],
        START,
        HOME_RUN_ROUTE,
        CELEBRATE,
        &[(160, Pad::NONE)],
    ]);

    /// Finishes the seven levels of the run, and stops as the ending begins.
    pub const WHOLE_GAME: Self = Self(&[
        START,
        FIRST_HOP_ROUTE,
        CELEBRATE,
        THORNY_HILLS_ROUTE,
        CELEBRATE,
        UP_THE_VINE_ROUTE,
        CELEBRATE,
        FULL_TILT_ROUTE,
        CELEBRATE,
        THE_HOLLOW_ROUTE,
        CELEBRATE,
        SECOND_WIND_ROUTE,
        CELEBRATE,
        HOME_RUN_ROUTE,
        CELEBRATE,
    ]);

    /// Finishes the bonus level, which has every kind of material.
    pub const BONUS_LEVEL: Self = Self(&[
        &[(3, Pad::NONE)],
        &tap(Pad::DOWN),
        &tap(Pad::DOWN),
        START,
        THE_ELEMENTS_ROUTE,
        &[(10, Pad::NONE)],
    ]);

    /// The built-in run, from the start of its level.
    pub(crate) const DEMO: Self = Self(&[HOME_RUN_ROUTE]);

    fn holds(self) -> impl Iterator<Item = Hold> + Clone {
        self.0.iter().copied().flatten().copied()
    }

    /// The pad on each frame.
    pub fn pads(self) -> impl Iterator<Item = Pad> + Clone {
        self.holds()
            .flat_map(|(frames, pad)| iter::repeat_n(pad, frames.into()))
    }

    /// The pad on one frame, found without stepping through those before it.
    pub(crate) fn pad_at(self, frame: usize) -> Option<Pad> {
        let mut end = 0;
        self.holds().find_map(|(frames, pad)| {
            end += usize::from(frames);
            (frame < end).then_some(pad)
        })
    }
}
