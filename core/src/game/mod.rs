//! Your own game, described so that it can be recorded, checked and searched.
//!
//! ```
//! use springtail::game::{Game, Encode, Reader, Recorder, Step};
//! use springtail::hash::{State, Visitor, hash_of};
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
//! let mut file = Vec::new();
//! let mut sink = |record: &[u8]| {
//!     file.extend_from_slice(record);
//!     true
//! };
//! let mut game = Tug::start(5);
//! let mut recorder = Recorder::new(5, &game);
//! for input in [[3, 1], [0, 4]] {
//!     game.tick(input);
//!     recorder.tick(&mut sink, input, &game);
//! }
//! recorder.checkpoint(&mut sink, &game);
//! assert!(recorder.finish(&mut sink));
//!
//! // On a computer, springtail-sim plays it again in one call. With no allocator:
//! let mut reader = Reader::new(&file[..])?;
//! let mut again = Tug::start(reader.setup_for::<Tug>()?);
//! loop {
//!     match reader.step()? {
//!         Step::Tick { input, hash } => {
//!             again.tick(Encode::decode(input));
//!             assert_eq!(hash_of(&again), hash);
//!         }
//!         Step::Gap { .. } | Step::End => break,
//!         _ => {}
//!     }
//! }
//! assert_eq!(again.rope, 7);
//! # Ok::<(), springtail::replay::ReadError>(())
//! ```

mod encode;

pub use encode::{Encode, MAX_INPUT_BYTES};

#[cfg(feature = "derive")]
pub use springtail_derive::Encode;

// For the C interface.
#[doc(hidden)]
pub use crate::replay::game::{Checkpoint, RawRecorder};
pub use crate::replay::game::{Part, Reader, Recorder, Step};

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
    type Setup: Encode;

    /// Everything that a tick takes from outside, for all the players.
    type Input: Encode;

    /// The state before the first tick.
    fn start(setup: Self::Setup) -> Self;

    /// Plays one tick.
    fn tick(&mut self, input: Self::Input);
}
