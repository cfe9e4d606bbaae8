//! Determinism checks for your own game state, in your own tests.
//!
//! List the state's fields once, with [`State`](springtail::hash::State). A
//! failed check then names the first tick and the fields that differ.
//!
//! ```
//! use springtail::hash::{State, Visitor};
//! use springtail_sim::Run;
//!
//! #[derive(Default)]
//! struct Game {
//!     x: i32,
//!     steps: u32,
//! }
//!
//! impl Game {
//!     fn tick(&mut self, push: i32) {
//!         self.x += push;
//!         self.steps += 1;
//!     }
//! }
//!
//! impl State for Game {
//!     fn visit(&self, visitor: &mut impl Visitor) {
//!         visitor.field("x", &self.x);
//!         visitor.field("steps", &self.steps);
//!     }
//! }
//!
//! let run = Run::new(Game::default, Game::tick, [1, 1, -1, 0]);
//! run.check_repeats().unwrap();
//!
//! // This snapshot forgets `steps`.
//! let found = run.check_rollback(|game| game.x, |game, x| game.x = *x).unwrap_err();
//! assert_eq!(found.differences()[0].field, "steps");
//! ```
//!
//! The library needs none of the `springtail` command's dependencies: turn
//! default features off to leave them out.
#![forbid(unsafe_code)]

#[cfg(feature = "analysis")]
#[doc(hidden)]
pub mod analysis;
mod checks;
#[cfg(feature = "analysis")]
#[doc(hidden)]
pub mod wording;

pub use checks::{Difference, Divergence, Fields, Run, Shrunk, random_inputs};
