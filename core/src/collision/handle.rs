//! The name of an actor in a set. It is defined here so that an obstacle can be an actor.

use crate::hash::state_of_fields;

/// Names one actor of a set for as long as it is there. Once it is removed the handle is
/// refused, even if another actor takes its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Handle {
    pub(crate) index: u32,
    /// How many actors have had that place, this one included. So no handle is all zeros.
    pub(crate) generation: u32,
}

state_of_fields!(Handle { index, generation });

impl Handle {
    /// Its place in the set, below the capacity: an index for the game's own array of health or sprites.
    #[must_use]
    pub const fn index(self) -> usize {
        self.index as usize
    }

    /// As one number, whose low 32 bits are the index. It is never 0.
    #[must_use]
    pub const fn to_bits(self) -> u64 {
        (self.generation as u64) << 32 | self.index as u64
    }

    /// From [`to_bits`](Self::to_bits). A set refuses one that it did not give out.
    #[must_use]
    pub const fn from_bits(bits: u64) -> Self {
        Self {
            index: bits as u32,
            generation: (bits >> 32) as u32,
        }
    }
}
