//! Game-feel physics for handhelds and retro-style games, with the same bits on every CPU.
//!
//! Everything works in `f32`, [`I16F16`] and [`I24F8`]; see [`Number`]. Nothing
//! allocates, panics or wraps. Parameters are plain data in [`Time`] and
//! [`Decimal`]. Preparing them may give an [`Error`]; stepping cannot.
//!
//! ```
//! use springtail::{I16F16, Particle, Time, spring::Spring};
//!
//! let spring = Spring::new(Time::seconds(0.2), Time::hertz(60))?;
//! let mut camera = Particle::at(I16F16::ZERO);
//! spring.step(&mut camera, I16F16::from_num(400));
//! assert!(camera.position() > 2);
//! # Ok::<(), springtail::Error>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Make a platformer | [`simulation`] with a [`level`], or [`controller`] with your own map; [`camera`] |
//! | Add enemies, crates and shots | [`actors`] |
//! | Move a box of your own through tiles | [`collision`] |
//! | Cast a ray or a box | [`collision::Query`] |
//! | Turn a height and a time into a jump | [`jump`] |
//! | Throw something | [`stepper`], [`drag`]; at a target, [`aim`] |
//! | Ease toward a goal | [`spring`], [`angle`] |
//! | Move a top-down character | [`steering`] |
//! | Pile up balls | [`bodies`] |
//! | Add and scale in generic code | [`saturating`] |
//! | Find a desync | [`hash`], [`replay`] |
//! | Record a game of your own | [`game`] |
//!
//! # Features
//!
//! None is on by default, and none changes a result.
//!
//! - `alloc`: [`hash::State`] for `Vec`, `Box`, `String` and the ordered collections.
//! - `conformance`: a suite that checks your CPU and compiler against pinned hashes.
//! - `defmt` and `serde`: their traits, for state and parameters.
//! - `derive`: `#[derive(State)]` and `#[derive(Encode)]`, imported with their traits.
//! - `agb_fixnum`, `embedded-graphics` and `mint`: conversions between [`Vec2`] and their vectors and points.
#![no_std]
#![forbid(unsafe_code)]

mod builders;
mod conversions;
mod decimal;
mod error;
mod flags;
mod item;
mod kind;
mod message;
mod number;
mod particle;
mod planar;
mod quantity;
#[cfg(feature = "serde")]
mod stored;
mod time;
mod vector;

pub mod actors;
pub mod aim;
pub mod angle;
pub mod bodies;
pub mod camera;
pub mod collision;
#[cfg(feature = "conformance")]
pub mod conformance;
pub mod controller;
pub mod drag;
pub mod game;
pub mod hash;
pub mod jump;
pub mod level;
pub mod replay;
pub mod saturating;
pub mod simulation;
pub mod spring;
pub mod steering;
pub mod stepper;

pub use decimal::{Decimal, ParseDecimalError};
pub use error::{Error, Problem};
pub use fixed::types::{I16F16, I24F8};
pub use kind::NumberKind;
pub use number::Number;
pub use particle::Particle;
pub use quantity::Quantity;
pub use time::Time;
pub use vector::{Vec2, YAxis};
