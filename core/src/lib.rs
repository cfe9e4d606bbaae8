//! Game-feel physics for handhelds and retro-style games.
#![no_std]
#![forbid(unsafe_code)]

mod builders;
mod decimal;
mod error;
mod number;
mod particle;
mod planar;
mod quantity;
mod time;
mod vector;

pub mod angle;
pub mod bodies;
pub mod camera;
pub mod collision;
#[cfg(feature = "conformance")]
pub mod conformance;
pub mod controller;
pub mod drag;
pub mod hash;
pub mod jump;
pub mod level;
pub mod replay;
pub mod simulation;
pub mod spring;
pub mod steering;
pub mod stepper;

pub use decimal::{Decimal, ParseDecimalError};
pub use error::{Error, Problem};
pub use fixed::types::{I16F16, I24F8};
pub use number::{Number, NumberKind};
pub use particle::Particle;
pub use quantity::Quantity;
pub use time::Time;
pub use vector::{Vec2, YAxis};
