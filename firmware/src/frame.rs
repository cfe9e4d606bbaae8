//! A frame buffer the size of the game's screen.

use core::convert::Infallible;

use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::pixelcolor::raw::RawU16;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;

use crate::SCREEN_SIZE;

const SIDE: usize = SCREEN_SIZE as usize;
const BOUNDS: Rectangle = Rectangle::new(Point::zero(), Size::new_equal(SCREEN_SIZE));

/// One 120 × 120 picture in RGB565, which fills whole rows at a time. It takes 28,800 bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[repr(align(4))]
pub struct Frame {
    pixels: [u16; SIDE * SIDE],
}

impl Frame {
    /// A black frame. It is all zeros, so a `static` one takes no flash.
    #[must_use]
    pub const fn new() -> Self {
        Self {
            pixels: [0; SIDE * SIDE],
        }
    }

    /// The pixels, row by row from the top left, with red in the top five bits.
    #[must_use]
    pub const fn pixels(&self) -> &[u16; SIDE * SIDE] {
        &self.pixels
    }

    /// The parts of the rows that `area`, which is on the screen, covers.
    fn rows(&mut self, area: &Rectangle) -> impl Iterator<Item = &mut [u16]> {
        let left = area.top_left.x as usize;
        let columns = left..left + area.size.width as usize;
        let (rows, _) = self.pixels.as_chunks_mut::<SIDE>();
        rows.iter_mut()
            .skip(area.top_left.y as usize)
            .take(area.size.height as usize)
            .filter_map(move |row| row.get_mut(columns.clone()))
    }
}

impl Default for Frame {
    fn default() -> Self {
        Self::new()
    }
}

impl OriginDimensions for Frame {
    fn size(&self) -> Size {
        BOUNDS.size
    }
}

impl DrawTarget for Frame {
    type Color = Rgb565;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Pixel<Rgb565>>,
    {
        for Pixel(at, colour) in pixels {
            if BOUNDS.contains(at) {
                self.pixels[at.y as usize * SIDE + at.x as usize] = raw(colour);
            }
        }
        Ok(())
    }

    fn fill_contiguous<I>(&mut self, area: &Rectangle, colours: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Rgb565>,
    {
        if *area != BOUNDS {
            let pixels = area.points().zip(colours);
            return self.draw_iter(pixels.map(|(at, colour)| Pixel(at, colour)));
        }
        for (pixel, colour) in self.pixels.iter_mut().zip(colours) {
            *pixel = raw(colour);
        }
        Ok(())
    }

    fn fill_solid(&mut self, area: &Rectangle, colour: Rgb565) -> Result<(), Infallible> {
        for row in self.rows(&area.intersection(&BOUNDS)) {
            row.fill(raw(colour));
        }
        Ok(())
    }
}

fn raw(colour: Rgb565) -> u16 {
    RawU16::from(colour).into_inner()
}
