//! The platformer controller: running, jumping, ladders, wall moves and a dash.
//!
//! It works in pixels and seconds, with y down and a fixed tick. A [`Tuning`] says
//! how it feels, and a [`Controller`] is the state of one character. This module
//! suits a game with its own map or its own platforms; for a [`Level`], a
//! [`Simulation`] keeps all the parts together.
//!
//! ```
//! use springtail::collision::Tile::*;
//! use springtail::controller::{Buttons, Controller, Events, Tuning};
//! use springtail::{I16F16, Vec2, level::Level};
//!
//! let map = Level::new(2, 8, &[Empty, Empty, Solid, Solid]);
//! let tuning = Tuning::DEFAULT.prepare()?;
//! let mut player: Controller<I16F16> = Controller::new(&tuning, Vec2::from_ints(4, 8), &map, &[])?;
//!
//! let report = player.tick(&tuning, &map, &[], Buttons::JUMP);
//! assert_eq!(report.events, Events::JUMP);
//! assert!(player.position().y < 8);
//! # Ok::<(), springtail::Error>(())
//! ```
//!
//! [`Level`]: crate::level::Level
//! [`Simulation`]: crate::simulation::Simulation

mod arc;
mod buttons;
mod convert;
mod effects;
mod extras;
mod field;
mod hooks;
mod input;
mod listing;
mod moves;
mod prepare;
mod prepared;
mod pushing;
mod report;
mod resolution;
mod retune;
mod rise;
mod stance;
mod state;
pub(crate) mod stored;
mod tick;
mod timers;
mod tuning;

pub use buttons::Buttons;
pub use field::{Field, Unit};
pub use input::{Input, Manual};
pub(crate) use prepare::BRAKING_PER_SECOND;
pub use prepared::PreparedTuning;
pub use report::{Encounter, Events, Refusal, Report};
pub use resolution::Resolution;
pub(crate) use rise::launch_to_height;
pub use state::Controller;
pub use tuning::{Release, Tuning};
