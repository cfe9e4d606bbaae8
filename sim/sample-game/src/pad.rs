//! One player's controls.

use springtail::game::Encode;

/// A stick and two buttons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode)]
pub struct Pad {
    /// The stick's push to the right, which runs and aims.
    pub x: i8,
    /// Its push downward, which aims.
    pub y: i8,
    pub jump: bool,
    pub fire: bool,
}
