//! What a move ran into.

use crate::flags::flag_set;
use crate::hash::state_of_variant;

flag_set! {
    /// The sides on which a body was stopped or is held.
    Contacts(u8) {
        /// It stands on something.
        FLOOR = 0, "floor";
        /// Its head hit something.
        CEILING = 1, "ceiling";
        /// It was stopped on its way left.
        LEFT = 2, "left";
        /// It was stopped on its way right.
        RIGHT = 3, "right";
    }
}

impl Contacts {
    /// The side that a move along x leads with.
    #[inline]
    pub(crate) const fn toward(dx: i32) -> Self {
        if dx < 0 { Self::LEFT } else { Self::RIGHT }
    }
}

/// Left or right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Side {
    /// Towards smaller x.
    Left,
    /// Towards larger x.
    Right,
}

state_of_variant!(Side);
