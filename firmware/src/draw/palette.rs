//! From palette indices to the display's colours.

use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::prelude::RgbColor;

use super::art::*;

/// How dark a fade can get, in eighths. At this level everything is ink.
pub const FADE_LEVELS: u8 = 8;

/// The bands of the sky from the top down, the first four colours that a time of day chooses.
pub const SKY_BANDS: [Colour; 4] = [Colour(1), Colour(2), Colour(3), Colour(4)];
/// The body of the far layer.
pub const FAR: Colour = Colour(5);
/// The body of the near layer.
pub const NEAR: Colour = Colour(7);

/// Something clear that colours what is behind it. Its value is added to a palette index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tint {
    Water = 0x40,
    Haze = 0x80,
}

const _: () = assert!(PALETTE.len() <= Tint::Water as usize);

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
    /// The palette at `time`, faded by `darkness` of [`FADE_LEVELS`]. It has each [`Tint`]'s
    /// colours only if it is `tinted`.
    pub fn new(time: TimeOfDay, darkness: u8, tinted: bool) -> Self {
        let mut full = PALETTE;
        for (slot, chosen) in (1..).zip(time.colours()) {
            full[slot] = PALETTE[usize::from(chosen.0)];
        }
        let mut colours = [Rgb565::BLACK; 256];
        let mut fill = |first: usize, tint: Colour, eighths: u8| {
            for (colour, &full) in colours[first..].iter_mut().zip(&full) {
                let [red, green, blue] = mix(mix(full, tint, eighths), INK, darkness);
                *colour = Rgb565::new(red >> 3, green >> 2, blue >> 3);
            }
        };
        fill(0, INK, 0);
        if tinted {
            fill(Tint::Water as usize, OCEAN, 5);
            fill(Tint::Haze as usize, WHITE, 2);
        }
        Self(colours)
    }

    #[inline]
    pub fn colour(&self, index: u8) -> Rgb565 {
        self.0[usize::from(index)]
    }
}

/// `base`, moved by `eighths` of the way to `other`.
fn mix(base: [u8; 3], other: Colour, eighths: u8) -> [u8; 3] {
    if eighths == 0 {
        return base;
    }
    let (other, share) = (PALETTE[usize::from(other.0)], u32::from(eighths.min(8)));
    let channel =
        |at: usize| ((u32::from(base[at]) * (8 - share) + u32::from(other[at]) * share) / 8) as u8;
    [channel(0), channel(1), channel(2)]
}
