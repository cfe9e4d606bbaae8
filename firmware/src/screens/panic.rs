//! The screen that reports a panic. It needs no game, as that may be what broke.

use embedded_graphics::mono_font::MonoTextStyle;
use embedded_graphics::mono_font::ascii::FONT_4X6;
use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::prelude::*;
use embedded_graphics::text::{Baseline, Text};

use crate::draw::{Anchor, Canvas, Palette, SIDE, TimeOfDay, area, art};

const COLUMNS: usize = 28;
const TOP: i32 = 26;
const LINE_HEIGHT: usize = 7;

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
    canvas.show(&Palette::new(TimeOfDay::Night, 0), target)
}

fn compose(canvas: &mut Canvas, message: &str) {
    canvas.fill(canvas.bounding_box(), art::INK);
    canvas.fill(area(0, 0, SIDE, 21), art::WINE);
    canvas.sprite(&art::HERO_FALL, Point::new(4, 4));
    canvas.text("Panic!", Anchor::Left(23, 4), art::GOLD);
    canvas.text("Reset to play again", Anchor::Left(23, 12), art::PINK);

    // Unlike the game's own font, this has all of ASCII, which paths need.
    let style = MonoTextStyle::new(&FONT_4X6, art::WHITE);
    let lines = message.lines().flat_map(wrap);
    for (y, line) in (TOP..SIDE - 10).step_by(LINE_HEIGHT).zip(lines) {
        let Ok(_) = Text::with_baseline(line, Point::new(4, y), style, Baseline::Top).draw(canvas);
    }
}

/// The pieces of `text` that fit a line, broken at a space where there is one.
fn wrap(mut text: &str) -> impl Iterator<Item = &str> {
    core::iter::from_fn(move || {
        let end = match text.char_indices().nth(COLUMNS) {
            Some((limit, _)) => text[..limit].rfind(' ').map_or(limit, |space| space + 1),
            None => text.len(),
        };
        let (line, rest) = text.split_at(end);
        text = rest;
        (!line.is_empty()).then_some(line)
    })
}
