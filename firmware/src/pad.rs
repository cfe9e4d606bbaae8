//! The handheld's eight buttons.

use core::ops::{BitOr, BitOrAssign};

use springtail::controller::Buttons;

/// The pad's button for each of the controller's.
const BINDINGS: [(Pad, Buttons); 6] = [
    (Pad::UP, Buttons::UP),
    (Pad::DOWN, Buttons::DOWN),
    (Pad::LEFT, Buttons::LEFT),
    (Pad::RIGHT, Buttons::RIGHT),
    (Pad::A, Buttons::JUMP),
    (Pad::B, Buttons::DASH),
];

/// A number of frames, and the buttons held during them.
pub(crate) type Hold = (u16, Pad);

/// The buttons held during one frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pad(u8);

impl Pad {
    /// No button.
    pub const NONE: Self = Self(0);
    /// Climbs, and moves up a menu.
    pub const UP: Self = Self(1);
    /// Climbs down, and moves down a menu.
    pub const DOWN: Self = Self(1 << 1);
    /// Runs left, and lowers a value.
    pub const LEFT: Self = Self(1 << 2);
    /// Runs right, and raises a value.
    pub const RIGHT: Self = Self(1 << 3);
    /// Jumps, and chooses.
    pub const A: Self = Self(1 << 4);
    /// Dashes, and goes back.
    pub const B: Self = Self(1 << 5);
    /// Opens and closes the pause menu.
    pub const X: Self = Self(1 << 6);
    /// Returns to the level's start.
    pub const Y: Self = Self(1 << 7);

    /// The pad with these bits. From bit 0 they are up, down, left, right, A, B, X and Y.
    #[must_use]
    pub const fn from_bits(bits: u8) -> Self {
        Self(bits)
    }

    /// The inverse of [`from_bits`](Self::from_bits).
    #[must_use]
    pub const fn bits(self) -> u8 {
        self.0
    }

    /// Whether every button of `buttons` is held.
    #[must_use]
    pub const fn contains(self, buttons: Self) -> bool {
        self.0 & buttons.0 == buttons.0
    }

    /// The pad that gives the controller the [`Buttons`] with these bits.
    pub(crate) const fn playing(bits: u8) -> Self {
        let (mut pad, mut rest) = (0, BINDINGS.as_slice());
        while let [(key, button), others @ ..] = rest {
            if bits & button.bits() != 0 {
                pad |= key.0;
            }
            rest = others;
        }
        Self(pad)
    }

    /// What the controller sees of it.
    pub(crate) fn buttons(self) -> Buttons {
        let held = BINDINGS.iter().filter(|(key, _)| self.contains(*key));
        held.fold(Buttons::NONE, |all, &(_, button)| all | button)
    }
}

impl BitOr for Pad {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Pad {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}
