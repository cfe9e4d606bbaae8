//! How pictures are put together. Nothing here knows the rules of the game.

pub mod art;
pub mod backdrop;
mod canvas;
mod palette;
mod text;

pub use art::{ART_TILE, Colour, Sprite};
pub use canvas::{Canvas, Facing, SIDE, area};
pub use palette::{FADE_LEVELS, Palette, TimeOfDay, Tint};
pub use text::{Anchor, advance, line, width};
