//! The game's screen as an animated GIF.

use embedded_graphics::{
    pixelcolor::{Rgb565, Rgb888, raw::RawU16},
    prelude::RgbColor,
};
use springtail_firmware::{Frame, Game, SCREEN_SIZE};

use crate::status::Failure;

const SCALE: usize = 3;
const SIDE: u16 = SCREEN_SIZE as u16 * SCALE as u16;
/// Browsers slow down any GIF that asks for 60.
const FRAME_RATE: u64 = 30;
/// In seconds. It keeps a long script's GIF to some tens of megabytes.
pub const LONGEST: u64 = 120;

/// Draws `game` into `frame`.
pub fn draw(game: &Game<'_>, frame: &mut Frame) {
    let Ok(()) = game.draw(frame);
}

/// The red, green and blue of one of a [`Frame`]'s pixels.
pub fn rgb(pixel: u16) -> [u8; 3] {
    let colour = Rgb888::from(Rgb565::from(RawU16::new(pixel)));
    [colour.r(), colour.g(), colour.b()]
}

/// A GIF being made, which plays in real time at any tick rate.
pub struct Film {
    encoder: gif::Encoder<Vec<u8>>,
    frame: Box<Frame>,
    tick_rate: u64,
    ticks: u64,
}

impl Film {
    pub fn new(tick_rate: u32) -> Result<Self, Failure> {
        let mut encoder = gif::Encoder::new(Vec::new(), SIDE, SIDE, &[])?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        Ok(Self {
            encoder,
            frame: Box::default(),
            tick_rate: tick_rate.max(1).into(),
            ticks: 0,
        })
    }

    pub fn is_full(&self) -> bool {
        self.ticks >= LONGEST * self.tick_rate
    }

    /// Shows `game` for one tick.
    pub fn tick(&mut self, game: &Game<'_>) -> Result<(), Failure> {
        let frames_begun = |ticks: u64| (ticks * FRAME_RATE).div_ceil(self.tick_rate);
        let hundredths = |ticks| frames_begun(ticks) * 100 / FRAME_RATE;
        let delay = hundredths(self.ticks + 1) - hundredths(self.ticks);
        self.ticks += 1;
        if delay > 0 {
            self.shoot(game, delay as u16)?;
        }
        Ok(())
    }

    /// Shows `game` for a second, so that it is seen before the GIF loops.
    pub fn linger(&mut self, game: &Game<'_>) -> Result<(), Failure> {
        self.shoot(game, 100)
    }

    pub fn finish(self) -> Result<Vec<u8>, Failure> {
        Ok(self.encoder.into_inner()?)
    }

    fn shoot(&mut self, game: &Game<'_>, delay: u16) -> Result<(), Failure> {
        draw(game, &mut self.frame);
        let mut palette = Vec::new();
        let mut indices = Vec::with_capacity(usize::from(SIDE).pow(2));
        for row in self.frame.pixels().chunks(SCREEN_SIZE as usize) {
            let row_start = indices.len();
            for run in row.chunk_by(u16::eq) {
                let index = index_in(&mut palette, run[0])?;
                indices.resize(indices.len() + run.len() * SCALE, index);
            }
            for _ in 1..SCALE {
                indices.extend_from_within(row_start..row_start + usize::from(SIDE));
            }
        }
        let palette: Vec<u8> = palette.into_iter().flat_map(rgb).collect();
        let mut frame = gif::Frame::from_palette_pixels(SIDE, SIDE, indices, palette, None);
        frame.delay = delay;
        Ok(self.encoder.write_frame(&frame)?)
    }
}

fn index_in(palette: &mut Vec<u16>, colour: u16) -> Result<u8, Failure> {
    let index = palette.iter().position(|known| *known == colour);
    let index = index.unwrap_or_else(|| {
        palette.push(colour);
        palette.len() - 1
    });
    u8::try_from(index).map_err(|_| Failure::new("a frame has more than a GIF's 256 colours"))
}
