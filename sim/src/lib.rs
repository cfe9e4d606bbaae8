//! Determinism checks for your own game, in your own tests.
//!
//! Describe the game with [`Game`](springtail::game::Game). A [`Run`] is that game with its inputs,
//! which may be [random](random_inputs) or from a [`Recording`]. A failed check names the first
//! tick and the fields that differ, and [`Run::shrink`] makes its run short.
//!
//! ```
//! use springtail::game::Game;
//! use springtail::hash::{State, Visitor};
//! use springtail_sim::{Recording, Run, random_inputs};
//!
//! #[derive(Clone)]
//! struct Walk {
//!     x: i32,
//!     steps: u32,
//! }
//!
//! // Core's `derive` feature can write this.
//! impl State for Walk {
//!     fn visit(&self, visitor: &mut impl Visitor) {
//!         visitor.field("x", &self.x);
//!         visitor.field("steps", &self.steps);
//!     }
//! }
//!
//! impl Game for Walk {
//!     const NAME: &'static str = "walk";
//!     const VERSION: u32 = 1;
//!     type Setup = i32;
//!     type Input = i8;
//!
//!     fn start(x: i32) -> Self {
//!         Self { x, steps: 0 }
//!     }
//!
//!     fn tick(&mut self, push: i8) {
//!         self.x += i32::from(push);
//!         self.steps += 1;
//!     }
//! }
//!
//! let run = Run::<Walk, _>::of(50, random_inputs(1).take(3600));
//! run.check_repeats()?;
//!
//! let bytes = run.record(); // Or a file from a device.
//! let recording = Recording::<Walk>::parse(&bytes)?;
//! recording.check()?;
//! recording.run().check_rollback(Walk::clone, Walk::clone_from)?;
//!
//! // This snapshot forgets `steps`.
//! let found = run.check_rollback(|game| game.x, |game, x| game.x = *x).unwrap_err();
//! assert_eq!(found.differences()[0].field, "steps");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! With the `emulators` feature, `Run::check_on` plays it on an emulated CPU too.
//! [`reach`] searches a game for a way to its goal.
//!
//! The library needs none of the `springtail` command's dependencies: turn
//! default features off to leave them out.
#![forbid(unsafe_code)]

#[cfg(feature = "analysis")]
#[doc(hidden)]
pub mod analysis;
mod checks;
#[cfg(feature = "emulators")]
#[doc(hidden)]
pub mod emulated;
pub mod reach;
mod route;
#[cfg(feature = "analysis")]
#[doc(hidden)]
pub mod wording;

pub use checks::{
    Difference, Divergence, Fields, Recording, RecordingError, Run, Shrunk, random_inputs,
};
#[cfg(feature = "emulators")]
pub use springtail_runner::Cpu;
