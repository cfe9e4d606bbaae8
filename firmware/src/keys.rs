//! Presses and repeats, from what the pad holds on each frame.

use crate::Pad;

/// Frames before a held button starts to repeat, and between repeats.
const REPEAT_DELAY: u8 = 20;
const REPEAT_PERIOD: u8 = 4;

#[derive(Clone, Copy, Debug, Default)]
pub struct Keys {
    held: u8,
    pressed: u8,
    /// Buttons that were used in a menu, and count for nothing else until they are let go.
    consumed: u8,
    /// Frames for which the pad has not changed.
    steady: u8,
}

impl Keys {
    pub fn read(&mut self, pad: Pad) {
        let held = pad.bits();
        self.steady = match self.steady {
            _ if held != self.held => 0,
            frames if frames + 1 == REPEAT_DELAY + REPEAT_PERIOD => REPEAT_DELAY,
            frames => frames + 1,
        };
        self.pressed = held & !self.held;
        self.consumed &= held;
        self.held = held;
    }

    /// Stops the press that closed a menu from also jumping or dashing.
    pub fn consume(&mut self) {
        self.consumed = self.held & (Pad::A | Pad::B).bits();
    }

    pub fn held(self) -> Pad {
        Pad::from_bits(self.held & !self.consumed)
    }

    pub fn any_pressed(self) -> bool {
        self.pressed != 0
    }

    pub fn pressed(self, button: Pad) -> bool {
        self.pressed & button.bits() != 0
    }

    /// One step up or down a menu, or zero.
    pub fn vertical(self) -> i32 {
        self.repeated(Pad::DOWN) - self.repeated(Pad::UP)
    }

    /// One step left or right, or zero.
    pub fn horizontal(self) -> i32 {
        self.repeated(Pad::RIGHT) - self.repeated(Pad::LEFT)
    }

    fn repeated(self, button: Pad) -> i32 {
        let repeats = self.steady == REPEAT_DELAY && self.held().contains(button);
        i32::from(self.pressed(button) || repeats)
    }
}
