//! Swept collision of a box with tiles, slopes and other boxes.
//!
//! A [`Body`] moves along x and then along y, in pixels with y down. Nothing
//! tunnels at any speed, touching is not overlapping, and a body never ends a
//! move inside a solid unless the move reports a crush.
//!
//! ```
//! use springtail::collision::{Body, Contacts, Rect, Tile::*};
//! use springtail::{I16F16, Vec2, level::Level};
//!
//! let level = Level::new(1, 8, &[Empty, Empty, Solid]);
//! let mut crate_: Body<I16F16> = Body::new(Rect::from_ints(1, 0, 6, 6))?;
//! let outcome = crate_.move_by(Vec2::from_ints(0, 100), &level, &[]);
//! assert_eq!(outcome.contacts, Contacts::FLOOR);
//! assert_eq!(crate_.bounds(), Rect::from_ints(1, 10, 6, 6));
//! # Ok::<(), springtail::Error>(())
//! ```
//!
//! # Limits
//!
//! Edges lie on a fine grid in every number type, which makes touching exact.
//! Sizes and moves are rounded to it. A body stops at the end of its reach.
//!
//! | Type | Grid | Longest side of a map | Reach from the origin |
//! |---|---|---|---|
//! | `I16F16` | 1/65,536 px | 30,000 px | 31,000 px |
//! | `I24F8` | 1/256 px | 7,680,000 px | 7,936,000 px |
//! | `f32` | 1/4,096 px | 480,000 px | 496,000 px |

mod body;
mod contacts;
mod flat;
pub(crate) mod handle;
mod hit;
pub(crate) mod kinds;
mod material;
mod platform;
mod push_out;
pub(crate) mod query;
mod rect;
mod ride;
pub(crate) mod scene;
mod short;
mod slide;
mod slope;
pub(crate) mod span;
mod surroundings;
pub(crate) mod sweep;
mod tile;
pub(crate) mod tiling;
mod walls;

pub use body::{Body, Outcome};
pub use contacts::{Contacts, Side};
pub use hit::{Hit, Obstacle};
pub use material::{Material, Property};
pub use platform::Platform;
pub use query::{CastHit, Query};
pub use rect::Rect;
pub use tile::{NoTiles, Tile, TileMap};
