//! The sky and the layers that slide past behind the level.

use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{Circle, PrimitiveStyle};

use super::art::{self, Colour};
use super::canvas::{Canvas, SIDE, area};
use super::palette::{FAR, NEAR, SKY_BANDS, TimeOfDay};
use crate::noise::noise;

/// The row at which each band of the sky starts.
const BAND_TOPS: [i32; 5] = [0, 24, 50, 74, SIDE];
const STARS: i32 = 28;

/// Draws the backdrop for a camera `scroll.x` from the level's left and `scroll.y` above its
/// bottom.
pub fn draw(canvas: &mut Canvas, time: TimeOfDay, scroll: Point, frame: u32) {
    sky(canvas);
    match time {
        TimeOfDay::Morning => disc(canvas, Point::new(92, 26), 15, art::CREAM),
        TimeOfDay::Sunset => disc(canvas, Point::new(84, 56), 27, art::CREAM),
        TimeOfDay::Night => night_sky(canvas, frame),
    }
    if time != TimeOfDay::Night {
        let drift = (frame >> 5) as i32;
        canvas.layer(&art::CLOUDS, (scroll.x >> 3) + drift, 12);
    }
    let layers = [(&art::TOADSTOOLS, 2, 30, FAR), (&art::GRASS, 1, 62, NEAR)];
    for (layer, depth, top, body) in layers {
        let top = top + (scroll.y.clamp(0, 4 * SIDE) >> (depth + 1));
        canvas.layer(layer, scroll.x >> depth, top);
        canvas.fill(area(0, top + layer.rows.len() as i32, SIDE, SIDE), body);
    }
}

fn sky(canvas: &mut Canvas) {
    for (band, colour) in BAND_TOPS.windows(2).zip(SKY_BANDS) {
        let top = band[0];
        canvas.fill(area(0, top, SIDE, band[1] - top), colour);
        for (above, first, spacing) in [(1, 0, 2), (2, 1, 2), (3, 0, 2), (5, 1, 4)] {
            canvas.dither(top - above, first, spacing, colour);
        }
    }
}

fn night_sky(canvas: &mut Canvas, frame: u32) {
    for star in 0..STARS {
        let bits = noise(star, 7);
        let at = Point::new(star * 17 / 4 + (bits & 3) as i32, (bits >> 2 & 63) as i32);
        let bright = ((frame >> 4) + (bits >> 8)) & 7 < 3;
        canvas.dot(at, if bright { art::WHITE } else { art::LILAC });
    }
    disc(canvas, Point::new(100, 35), 15, art::CREAM);
    disc(canvas, Point::new(96, 33), 13, SKY_BANDS[1]);
}

fn disc(canvas: &mut Canvas, centre: Point, diameter: u32, colour: Colour) {
    let circle = Circle::with_center(centre, diameter);
    let Ok(()) = circle
        .into_styled(PrimitiveStyle::with_fill(colour))
        .draw(canvas);
}
