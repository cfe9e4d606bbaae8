//! One player's controls.

use springtail::game::Input;

/// A stick and two buttons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pad {
    /// The stick's push to the right, which runs and aims.
    pub x: i8,
    /// Its push downward, which aims.
    pub y: i8,
    pub jump: bool,
    pub fire: bool,
}

impl Input for Pad {
    const BYTES: usize = 3;

    fn encode(&self, bytes: &mut [u8]) {
        let buttons = u8::from(self.jump) | u8::from(self.fire) << 1;
        (self.x, self.y, buttons).encode(bytes);
    }

    fn decode(bytes: &[u8]) -> Self {
        let (x, y, buttons): (i8, i8, u8) = Input::decode(bytes);
        let (jump, fire) = (buttons & 1 != 0, buttons & 2 != 0);
        Self { x, y, jump, fire }
    }
}
