//! Your own game, described so that it can be recorded, checked and searched.
//!
//! ```
//! use springtail::game::Game;
//! use springtail::hash::{State, Visitor};
//!
//! struct Tug {
//!     rope: i32,
//! }
//!
//! impl State for Tug {
//!     fn visit(&self, visitor: &mut impl Visitor) {
//!         visitor.field("rope", &self.rope);
//!     }
//! }
//!
//! impl Game for Tug {
//!     const NAME: &'static str = "tug";
//!     const VERSION: u32 = 1;
//!     type Setup = i16; // A head start.
//!     type Input = [u8; 2]; // Each player's pull.
//!
//!     fn start(lead: i16) -> Self {
//!         Self { rope: lead.into() }
//!     }
//!
//!     fn tick(&mut self, [left, right]: [u8; 2]) {
//!         self.rope += i32::from(right) - i32::from(left);
//!     }
//! }
//!
//! let mut game = Tug::start(5);
//! game.tick([3, 1]);
//! assert_eq!(game.rope, 3);
//! ```

mod input;

pub use input::{Input, MAX_INPUT_BYTES};

use crate::hash::State;

/// A game whose every state follows from its setup and its inputs alone.
///
/// What never changes, such as a map, can be a `const` or a `static`, and need not be in the
/// [`State`]. What chooses it, such as the level's number, must be.
pub trait Game: State {
    /// Tells its recordings from another game's. At most 64 bytes.
    const NAME: &'static str;

    /// Raise it when a change to the game makes old recordings play differently.
    const VERSION: u32;

    /// What is chosen before play, such as a seed or a level's number, or `()`. It is recorded.
    type Setup: Input;

    /// Everything that a tick takes from outside, for all the players.
    type Input: Input;

    /// The state before the first tick.
    fn start(setup: Self::Setup) -> Self;

    /// Plays one tick.
    fn tick(&mut self, input: Self::Input);
}
