//! The screen that reports a panic. It needs no game, as that may be what broke.

use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::prelude::*;

use crate::draw::{Anchor, Canvas, Palette, SIDE, TimeOfDay, advance, area, art};

const MARGIN: i32 = 4;
const TOP: i32 = 26;
const LINE_HEIGHT: i32 = 8;

/// Draws the screen that reports a panic, with the first 12 lines of `message`, wrapped.
///
/// # Errors
///
/// The target's own.
pub fn draw_panic<D>(target: &mut D, message: &str) -> Result<(), D::Error>
where
    D: DrawTarget<Color = Rgb565>,
{
    let mut canvas = Canvas::BLANK;
    compose(&mut canvas, message);
    canvas.show(&Palette::new(TimeOfDay::Night, 0, false), target)
}

fn compose(canvas: &mut Canvas, message: &str) {
    canvas.fill(canvas.bounding_box(), art::INK);
    canvas.fill(area(0, 0, SIDE, 21), art::WINE);
    canvas.sprite(&art::HERO_FALL, Point::new(4, 4));
    canvas.text("Panic!", Anchor::Left(23, 4), art::GOLD);
    canvas.text("Reset to play again", Anchor::Left(23, 12), art::PINK);

    let mut at = Point::new(MARGIN, TOP);
    let new_line = |at: Point| Point::new(MARGIN, at.y + LINE_HEIGHT);
    let overflows = |at: Point, width: i32| at.x > MARGIN && at.x + width > SIDE - MARGIN + 1;
    for word in message
        .as_bytes()
        .split_inclusive(|&byte| matches!(byte, b' ' | b'\n' | b'/'))
    {
        if overflows(at, word.trim_ascii_end().iter().copied().map(advance).sum()) {
            at = new_line(at);
        }
        for &byte in word {
            if byte == b'\n' || (byte != b' ' && overflows(at, advance(byte))) {
                at = new_line(at);
            }
            if byte != b'\n' {
                canvas.letter(byte, at, art::WHITE);
                at.x += advance(byte);
            }
        }
    }
}
