//! Everything that moves besides the player: enemies, crates and shots.
//!
//! An [`Actor`] is a box with a velocity, and works alone. A set of [`Actors`] also lets
//! them stand on and push one another, and says which ones met.
//!
//! ```
//! use springtail::actors::{Actor, Settings};
//! use springtail::collision::{Rect, Side, Tile::*};
//! use springtail::{I16F16, Vec2, level::Level};
//!
//! let level = Level::new(3, 8, &[Empty, Empty, Empty, Solid, Solid, Empty]);
//! let mut beetle: Actor<I16F16> = Actor::new(&Settings::WALKER, Rect::from_ints(0, 4, 6, 4))?;
//! beetle.set_velocity(Vec2::from_ints(30, 0));
//! while !beetle.is_at_ledge(Side::Right, &level, &[]) {
//!     beetle.step(&level, &[]);
//! }
//! assert_eq!(beetle.bounds().x, 10.5);
//! # Ok::<(), springtail::Error>(())
//! ```
//!
//! In every number type an actor computes in integers, on the [grid](crate::collision#limits),
//! so a mirrored level gives exactly the mirrored play.

mod actor;
mod forces;
mod meeting;
mod path;
mod pushing;
mod query;
mod rest;
mod set;
mod settings;
mod shot;
mod solids;
#[cfg(feature = "serde")]
mod stored;
mod walk;

pub use crate::collision::handle::Handle;
pub use actor::Actor;
pub use meeting::Meeting;
pub use set::Actors;
pub use settings::{Role, Settings};
