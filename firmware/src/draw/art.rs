//! The palette and the pictures, which the build script makes from the files in `art`.

// Some colours are named only by pictures.
#![allow(dead_code)]

use embedded_graphics::prelude::{PixelColor, Size};

/// A place in the palette.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub u8);

impl PixelColor for Colour {
    type Raw = ();
}

/// The size of tile that the art is drawn for. Other sizes are stretched.
pub const ART_TILE: i32 = 8;

/// The index of a pixel that is not drawn.
pub const CLEAR: u8 = 0;

/// A small picture.
#[derive(Debug)]
pub struct Sprite {
    pub width: u8,
    pub height: u8,
    /// Palette indices, row by row.
    pub pixels: &'static [u8],
}

impl Sprite {
    pub fn size(&self) -> Size {
        Size::new(self.width.into(), self.height.into())
    }
}

/// A wide picture of few colours that repeats sideways.
#[derive(Debug)]
pub struct Layer {
    pub width: u8,
    /// Each row's runs from left to right, as their start, length and palette index.
    pub rows: &'static [&'static [[u8; 3]]],
}

include!(concat!(env!("OUT_DIR"), "/art.rs"));
