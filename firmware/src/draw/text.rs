//! Lettering, and the panels that it stands on.

use core::fmt::{self, Write};

use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;

use super::art::{self, Colour, Sprite};
use super::canvas::{Canvas, area};

/// A formatted line. It holds more than the screen is wide, so what is cut off would not show.
pub fn line(arguments: fmt::Arguments<'_>) -> heapless::String<48> {
    let mut text = heapless::String::new();
    let _ = text.write_fmt(arguments);
    text
}

/// The font has capitals alone, and shows a question mark for what it lacks.
fn glyph(byte: u8) -> &'static Sprite {
    let index = |byte: u8| usize::from(byte.to_ascii_uppercase().wrapping_sub(b' '));
    art::FONT
        .get(index(byte))
        .unwrap_or(&art::FONT[index(b'?')])
}

/// How many pixels wide `text` is.
pub fn width(text: &str) -> i32 {
    text.bytes().map(advance).sum::<i32>() - 1
}

/// From the left of one letter to the left of the next.
pub fn advance(byte: u8) -> i32 {
    i32::from(glyph(byte).width) + 1
}

/// The top of some text, and where its left end, middle or right end is.
#[derive(Clone, Copy, Debug)]
pub enum Anchor {
    Left(i32, i32),
    Middle(i32, i32),
    Right(i32, i32),
}

impl Canvas {
    pub fn text(&mut self, text: &str, anchor: Anchor, colour: Colour) {
        let mut at = match anchor {
            Anchor::Left(x, y) => Point::new(x, y),
            Anchor::Middle(x, y) => Point::new(x - width(text) / 2, y),
            Anchor::Right(x, y) => Point::new(x - width(text), y),
        };
        for byte in text.bytes() {
            self.letter(byte, at, colour);
            at.x += advance(byte);
        }
    }

    pub fn letter(&mut self, byte: u8, at: Point, colour: Colour) {
        self.silhouette(glyph(byte), at, colour);
    }

    /// Text at twice the size, with the middle of its top at `at`.
    pub fn heading(&mut self, text: &str, at: Point, colour: Colour) {
        let mut left = at.x - width(text);
        for glyph in text.bytes().map(glyph) {
            for (y, row) in (0..).zip(glyph.pixels.chunks(glyph.width.into())) {
                for (x, _) in (0..).zip(row).filter(|&(_, &index)| index != art::CLEAR) {
                    self.fill(area(left + 2 * x, at.y + 2 * y, 2, 2), colour);
                }
            }
            left += 2 * (i32::from(glyph.width) + 1);
        }
    }

    /// Fills `bounds` but for its four corner pixels.
    pub fn pill(&mut self, bounds: Rectangle, colour: Colour) {
        let Point { x, y } = bounds.top_left;
        let (width, height) = (bounds.size.width as i32, bounds.size.height as i32);
        self.fill(area(x + 1, y, width - 2, 1), colour);
        self.fill(area(x, y + 1, width, height - 2), colour);
        self.fill(area(x + 1, y + height - 1, width - 2, 1), colour);
    }

    /// A dark box with a rim.
    pub fn panel(&mut self, bounds: Rectangle) {
        self.pill(bounds, art::INK);
        self.pill(bounds.offset(-1), art::VIOLET);
        self.pill(bounds.offset(-2), art::NIGHT);
    }

    /// One line on a dark strip, centred on `x`.
    pub fn label(&mut self, text: &str, x: i32, y: i32, colour: Colour) {
        let width = width(text);
        self.pill(area(x - width / 2 - 3, y - 2, width + 6, 9), art::INK);
        self.text(text, Anchor::Middle(x, y), colour);
    }
}
