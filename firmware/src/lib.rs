//! A tiny platformer for RP2040 and RP2350 handhelds, built on Springtail.
//!
//! This library is the whole game, and knows of no hardware. A board, or a window, calls
//! [`Game::tick`] sixty times a second and [`Game::draw`] as often as it can show a picture.
//!
//! ```
//! use springtail_firmware::{Frame, Game, NoLog, Script};
//!
//! let (mut game, mut frame) = (Game::new(), Frame::new());
//! for pad in Script::FIRST_LEVEL.pads() {
//!     game.tick(pad, &mut NoLog);
//! }
//! let Ok(()) = game.draw(&mut frame);
//! assert_eq!(game.levels_cleared(), 1);
//! ```

#![no_std]
#![forbid(unsafe_code)]

mod animation;
mod campaign;
mod certain;
pub mod demo;
mod draw;
mod frame;
mod game;
mod hud;
mod keys;
mod levels;
mod log;
mod noise;
mod pad;
mod physics;
mod recorder;
mod score;
mod screens;
mod script;
mod session;
mod sound;
mod stage;

pub use frame::Frame;
pub use game::{Game, Screen};
pub use log::{Log, MAX_CHUNK, NoLog, Refused};
pub use pad::Pad;
pub use screens::draw_panic;
pub use script::Script;

/// The screen's width and height, in pixels.
pub const SCREEN_SIZE: u32 = 120;

/// How many times a second to call [`Game::tick`].
pub const FRAME_RATE: u32 = 60;
