//! Recorded runs: their level, tuning, inputs and a hash of the state after every tick.
//!
//! A replay is a self-contained stream of checksummed records. It is written by
//! a [`Writer`] and simulated again by a [`Player`], both piece by piece in
//! constant memory. An hour at 60 Hz is about 1.1 MB.
//!
//! ```
//! use springtail::collision::Tile::{self, *};
//! use springtail::controller::{Buttons, Tuning};
//! use springtail::replay::{Player, Writer};
//! use springtail::{I16F16, level::Level, simulation::Simulation};
//!
//! let level = Level::new(2, 8, &[Empty, Empty, Solid, Solid]).with_start(0, 0);
//! let mut simulation = Simulation::<I16F16>::new(&level, &Tuning::DEFAULT)?;
//!
//! let mut file = Vec::new();
//! let mut sink = |record: &[u8]| {
//!     file.extend_from_slice(record);
//!     true
//! };
//! let mut writer = Writer::new();
//! writer.start(&mut sink, &level, &Tuning::DEFAULT, simulation.snapshot());
//! for _ in 0..100 {
//!     simulation.tick(&level, Buttons::JUMP);
//!     writer.tick(&mut sink, Buttons::JUMP, simulation.hash());
//! }
//! assert!(writer.finish(&mut sink));
//!
//! let mut room = [Tile::Empty; 4];
//! let summary = Player::new(&file[..], &mut room)?.verify(None)?;
//! assert_eq!((summary.ticks, summary.desync), (100, None));
//! # Ok::<(), Box<dyn core::error::Error>>(())
//! ```

mod any;
mod checksum;
mod error;
pub(crate) mod game;
mod payloads;
mod player;
mod reader;
mod record;
mod scenery;
mod verify;
mod writer;

pub use any::AnySnapshot;
pub use error::ReadError;
pub use player::{Player, Step, Tick, tiles_needed};
pub use reader::{Reader, Source};
pub use record::{Kind, Record};
pub use verify::{Desync, Summary};
pub use writer::Writer;

/// The layout of the bytes that a [`Writer`] writes. Every earlier one can still be read.
pub const FORMAT_VERSION: u16 = 1;

/// The physics that this version computes. It rises only when a wrong result is corrected.
pub const RULES_REVISION: u16 = 2;
