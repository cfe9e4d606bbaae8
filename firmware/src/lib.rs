//! A tiny platformer for RP2040 handhelds, built on Springtail.

#![no_std]
#![forbid(unsafe_code)]

mod frame;
mod game;
mod log;
mod pad;
mod script;

pub use frame::Frame;
pub use game::{Game, draw_panic};
pub use log::{Log, MAX_CHUNK, NoLog, Refused};
pub use pad::Pad;
pub use script::Script;

/// The screen's width and height, in pixels.
pub const SCREEN_SIZE: u32 = 120;

/// How many times a second to call [`Game::tick`].
pub const FRAME_RATE: u32 = 60;
