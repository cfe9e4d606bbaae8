//! The picture being composed, a byte a pixel.
//!
//! Composing here and sending the result once means that a display needs no frame buffer and
//! never flickers, and that a fade costs nothing.

use core::convert::Infallible;
use core::ops::Range;

use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;

use super::art::{CLEAR, Colour, Layer, Sprite};
use super::palette::{Palette, Tint};
use crate::SCREEN_SIZE;

/// The screen's width and height, as a coordinate.
pub const SIDE: i32 = SCREEN_SIZE as i32;
const ROW: usize = SCREEN_SIZE as usize;

/// Shorthand for a rectangle. A negative width or height counts as zero.
pub fn area(x: i32, y: i32, width: i32, height: i32) -> Rectangle {
    let size = Size::new(width.max(0) as u32, height.max(0) as u32);
    Rectangle::new(Point::new(x, y), size)
}

/// Which way a sprite faces. Sprites are drawn facing right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Facing {
    Left,
    Right,
}

/// Everything drawn on it is clipped to the screen.
#[repr(align(4))]
pub struct Canvas {
    rows: [[u8; ROW]; ROW],
}

/// The part of `start..start + length` that is on the screen.
#[inline]
fn visible(start: i32, length: u32) -> Range<usize> {
    let end = start.saturating_add_unsigned(length);
    start.clamp(0, SIDE) as usize..end.clamp(0, SIDE) as usize
}

impl Canvas {
    pub const BLANK: Self = Self {
        rows: [[CLEAR; ROW]; ROW],
    };

    /// Sends every pixel to `target`, once.
    // On its own, the loop keeps everything in a Cortex-M0's few registers.
    #[inline(never)]
    pub fn show<D>(&self, palette: &Palette, target: &mut D) -> Result<(), D::Error>
    where
        D: DrawTarget<Color = embedded_graphics::pixelcolor::Rgb565>,
    {
        let indices = self.rows.as_flattened().iter();
        target.fill_contiguous(&self.bounding_box(), indices.map(|&at| palette.colour(at)))
    }

    pub fn dot(&mut self, at: Point, colour: Colour) {
        let row = self.rows.get_mut(at.y as usize);
        if let Some(pixel) = row.and_then(|row| row.get_mut(at.x as usize)) {
            *pixel = colour.0;
        }
    }

    pub fn fill(&mut self, area: Rectangle, colour: Colour) {
        let columns = visible(area.top_left.x, area.size.width);
        let rows = &mut self.rows[visible(area.top_left.y, area.size.height)];
        if columns.len() == ROW {
            return rows.as_flattened_mut().fill(colour.0);
        }
        for row in rows {
            row[columns.clone()].fill(colour.0);
        }
    }

    /// Puts what is in `area` behind `tint`. No pixel may be given two different tints.
    pub fn tint(&mut self, area: Rectangle, tint: Tint) {
        let columns = visible(area.top_left.x, area.size.width);
        for row in &mut self.rows[visible(area.top_left.y, area.size.height)] {
            for pixel in &mut row[columns.clone()] {
                *pixel |= tint as u8;
            }
        }
    }

    /// Colours every `spacing`th pixel of row `y`, from `first`.
    pub fn dither(&mut self, y: i32, first: usize, spacing: usize, colour: Colour) {
        if let Some(row) = self.rows.get_mut(y as usize) {
            let mut x = first;
            while let Some(pixel) = row.get_mut(x) {
                *pixel = colour.0;
                x += spacing;
            }
        }
    }

    /// Draws `sprite` with its top left at `at`.
    pub fn sprite(&mut self, sprite: &Sprite, at: Point) {
        self.blend(sprite, at, |index| index);
    }

    /// Draws the shape of `sprite` in one colour.
    pub fn silhouette(&mut self, sprite: &Sprite, at: Point, colour: Colour) {
        self.blend(sprite, at, |_| colour.0);
    }

    #[inline(always)]
    fn blend(&mut self, sprite: &Sprite, at: Point, paint: impl Fn(u8) -> u8) {
        let columns = visible(at.x, sprite.width.into());
        let rows = visible(at.y, sprite.height.into());
        if columns.is_empty() || rows.is_empty() {
            return;
        }
        let width = usize::from(sprite.width);
        let hidden = Point::new(columns.start as i32, rows.start as i32) - at;
        let mut first = hidden.y as usize * width + hidden.x as usize;
        for row in &mut self.rows[rows] {
            let source = &sprite.pixels[first..first + columns.len()];
            for (pixel, &index) in row[columns.clone()].iter_mut().zip(source) {
                if index != CLEAR {
                    *pixel = paint(index);
                }
            }
            first += width;
        }
    }

    /// Draws `sprite` resized to fill `area`.
    pub fn stretch(&mut self, sprite: &Sprite, area: Rectangle, facing: Facing) {
        let Rectangle { top_left, size } = area;
        if size == sprite.size() && facing == Facing::Right {
            return self.sprite(sprite, top_left);
        }
        let columns = visible(top_left.x, size.width);
        let rows = visible(top_left.y, size.height);
        if columns.is_empty() || rows.is_empty() {
            return;
        }
        let (mut left, mut step_x) = sampling(sprite.width, size.width, top_left.x);
        let (mut down, step_y) = sampling(sprite.height, size.height, top_left.y);
        if facing == Facing::Left {
            (left, step_x) = ((i32::from(sprite.width) << 16) - 1 - left, -step_x);
        }
        for row in &mut self.rows[rows] {
            let source = &sprite.pixels[(down >> 16) as usize * usize::from(sprite.width)..];
            let mut across = left;
            for pixel in &mut row[columns.clone()] {
                let index = source[(across >> 16) as usize];
                if index != CLEAR {
                    *pixel = index;
                }
                across += step_x;
            }
            down += step_y;
        }
    }

    /// Draws `layer` across the screen with its top at `top`, moved left by `scroll`.
    pub fn layer(&mut self, layer: &Layer, scroll: i32, top: i32) {
        let width = i32::from(layer.width);
        let rows = visible(top, layer.rows.len() as u32);
        let sources = layer.rows.iter().skip((-top).max(0) as usize);
        let first_copy = -scroll.rem_euclid(width);
        for (row, runs) in self.rows[rows].iter_mut().zip(sources) {
            let mut left = first_copy;
            while left < SIDE {
                paint_runs(row, runs, left);
                left += width;
            }
        }
    }
}

/// Where in a sprite the first visible pixel falls, and how far each next one moves on, with 16
/// fraction bits.
fn sampling(source_length: u8, length: u32, start: i32) -> (i32, i32) {
    let step = ((u32::from(source_length) << 16) / length) as i32;
    (step / 2 + step * (-start).max(0), step)
}

#[inline(never)]
fn paint_runs(row: &mut [u8; ROW], runs: &[[u8; 3]], left: i32) {
    for &[start, length, index] in runs {
        let start = left + i32::from(start);
        let end = start + i32::from(length);
        if start >= SIDE {
            return;
        }
        if end > 0 {
            // Most runs are too short to repay a call to `memset`.
            match &mut row[start.max(0) as usize..end.min(SIDE) as usize] {
                [only] => *only = index,
                [first, last] => (*first, *last) = (index, index),
                run => run.fill(index),
            }
        }
    }
}

impl OriginDimensions for Canvas {
    fn size(&self) -> Size {
        Size::new_equal(SCREEN_SIZE)
    }
}

impl DrawTarget for Canvas {
    type Color = Colour;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Pixel<Colour>>,
    {
        for Pixel(at, colour) in pixels {
            self.dot(at, colour);
        }
        Ok(())
    }

    fn fill_solid(&mut self, area: &Rectangle, colour: Colour) -> Result<(), Infallible> {
        self.fill(*area, colour);
        Ok(())
    }
}
