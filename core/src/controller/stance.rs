//! The controller's yes-or-no state, in one byte.

/// The bits are those of the stored form.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Stance(pub(super) u8);

impl Stance {
    pub(super) const NONE: Self = Self(0);
    pub(super) const GROUNDED: Self = Self(1);
    pub(super) const CLIMBING: Self = Self(2);
    pub(super) const WALL_SLIDING: Self = Self(4);
    /// It left a ladder on purpose, and must not take hold again at once.
    pub(super) const LET_GO: Self = Self(8);
    /// On a ladder, or just off one.
    pub(super) const LADDER: Self = Self(Self::CLIMBING.0 | Self::LET_GO.0);
    /// On the ground or on a ladder.
    pub(super) const HELD: Self = Self(Self::GROUNDED.0 | Self::CLIMBING.0);

    /// Whether it has any of these.
    #[inline(always)]
    pub(super) const fn has(self, flags: Self) -> bool {
        self.0 & flags.0 != 0
    }

    #[inline(always)]
    pub(super) const fn set(&mut self, flags: Self, on: bool) {
        self.0 = (self.0 & !flags.0) | if on { flags.0 } else { 0 };
    }
}
