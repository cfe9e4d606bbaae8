//! From palette indices to the display's colours.

use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::prelude::RgbColor;

use super::art::*;

/// How dark a fade can get. At this level everything is ink.
pub const FADE_LEVELS: u8 = 8;

/// The bands of the sky from the top down, the first four colours that a time of day chooses.
pub const SKY_BANDS: [Colour; 4] = [Colour(1), Colour(2), Colour(3), Colour(4)];
/// The body of the far layer.
pub const FAR: Colour = Colour(5);
/// The body of the near layer.
pub const NEAR: Colour = Colour(7);

/// Chooses the background's colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeOfDay {
    Morning,
    Sunset,
    Night,
}

impl TimeOfDay {
    /// Four bands of sky, then the body and highlight of the far layer and of the near one.
    fn colours(self) -> [Colour; 8] {
        match self {
            Self::Morning => [SKY, HAZE, MIST, WHITE, MINT, MIST, SAGE, MINT],
            Self::Sunset => [LILAC, BLUSH, PINK, CREAM, ROSE, BLUSH, MAUVE, ROSE],
            Self::Night => [NIGHT, GLOOM, HEATHER, VIOLET, DUSK, HEATHER, GLOOM, DUSK],
        }
    }
}

/// The display's colour for every byte, so that looking one up needs no check.
pub struct Palette([Rgb565; 256]);

impl Palette {
    /// The palette at `time`, faded by `darkness` of [`FADE_LEVELS`].
    pub fn new(time: TimeOfDay, darkness: u8) -> Self {
        let dark = u32::from(darkness.min(FADE_LEVELS));
        let light = u32::from(FADE_LEVELS) - dark;
        let ink = PALETTE[usize::from(INK.0)];
        let mut colours = [Rgb565::BLACK; 256];
        for (colour, full) in colours.iter_mut().zip(&PALETTE) {
            let channel = |at: usize| {
                let sum = u32::from(full[at]) * light + u32::from(ink[at]) * dark;
                (sum / u32::from(FADE_LEVELS)) as u8
            };
            *colour = Rgb565::new(channel(0) >> 3, channel(1) >> 2, channel(2) >> 3);
        }
        for (slot, chosen) in (1..).zip(time.colours()) {
            colours[slot] = colours[usize::from(chosen.0)];
        }
        Self(colours)
    }

    #[inline]
    pub fn colour(&self, index: u8) -> Rgb565 {
        self.0[usize::from(index)]
    }
}
