//! Swept collision of a box with tiles and other boxes.

mod contacts;
pub(crate) mod flags;
mod tile;

pub use contacts::{Contacts, Side};
pub use tile::{NoTiles, Tile, TileMap};
