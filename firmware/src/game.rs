//! The game: which screen shows, and what a frame does.

use core::marker::PhantomData;

use embedded_graphics::mono_font::{MonoTextStyle, ascii::FONT_4X6};
use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use embedded_graphics::text::Text;

use crate::{Log, Pad};

/// The whole game.
#[derive(Debug)]
pub struct Game<'a> {
    at: Point,
    pad: Pad,
    level: PhantomData<&'a ()>,
}

impl Game<'_> {
    /// The game at its title screen.
    #[must_use]
    pub fn new() -> Self {
        Self {
            at: Point::new(20, 60),
            pad: Pad::NONE,
            level: PhantomData,
        }
    }

    /// Plays one frame, a sixtieth of a second.
    pub fn tick(&mut self, pad: Pad, _log: &mut impl Log) {
        let held = |button| i32::from(pad.contains(button));
        self.at.x += held(Pad::RIGHT) - held(Pad::LEFT);
        self.at.y += held(Pad::DOWN) - held(Pad::UP);
        self.pad = pad;
    }

    /// Draws the screen at the top left of `target`.
    pub fn draw<D: DrawTarget<Color = Rgb565>>(&self, target: &mut D) -> Result<(), D::Error> {
        target.clear(Rgb565::new(4, 12, 10))?;
        target.fill_solid(&Rectangle::new(self.at, Size::new(6, 8)), Rgb565::YELLOW)
    }

    /// The pitch to sound during this frame, in hertz.
    #[must_use]
    pub fn tone(&self) -> Option<u16> {
        self.pad.contains(Pad::A).then_some(880)
    }

    /// Begins a new replay stream, header first. Call it when a new host starts to listen.
    pub fn restart_log(&mut self) {}

    /// Sends what is left of the replay, and its end record.
    pub fn finish_log(&mut self, _log: &mut impl Log) -> Result<(), crate::Refused> {
        Ok(())
    }
}

impl Default for Game<'_> {
    fn default() -> Self {
        Self::new()
    }
}

/// Draws the screen that reports a panic.
pub fn draw_panic<D>(target: &mut D, message: &str) -> Result<(), D::Error>
where
    D: DrawTarget<Color = Rgb565>,
{
    target.clear(Rgb565::RED)?;
    let style = MonoTextStyle::new(&FONT_4X6, Rgb565::WHITE);
    Text::new(message, Point::new(2, 8), style).draw(target)?;
    Ok(())
}
