//! Sets of kinds of tile, which answer most questions about an area at once.

use super::Tile;
use crate::hash::{State, Visitor};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) struct Kinds(u32);

impl Kinds {
    pub(crate) const NONE: Self = Self(0);
    pub(super) const SLOPES: Self =
        Self((2 << Tile::GentleDownLow as u32) - (1 << Tile::SlopeUp as u32));
    /// Those with a solid part.
    pub(crate) const BLOCKING: Self = Self::SLOPES.with(Tile::Solid);
    /// Those that may be part of a ladder, or have a one-way top.
    pub(crate) const LEDGES: Self = Self::NONE.with(Tile::OneWay).with(Tile::Ladder);
    pub(crate) const SURFACES: Self = Self::BLOCKING.union(Self::LEDGES);
    pub(crate) const REPORTED: Self = Self::NONE
        .with(Tile::Hazard)
        .with(Tile::Coin)
        .with(Tile::Goal);

    /// There are fewer than 16 kinds.
    #[inline(always)]
    pub(crate) const fn bits(self) -> u16 {
        const { assert!(Tile::ALL.len() <= 16) };
        self.0 as u16
    }

    #[inline(always)]
    pub(crate) const fn from_bits(bits: u16) -> Self {
        Self(bits as u32)
    }

    #[inline(always)]
    pub(crate) const fn with(self, tile: Tile) -> Self {
        Self(self.0 | 1 << tile as u32)
    }

    #[inline(always)]
    pub(crate) const fn without(self, tile: Tile) -> Self {
        Self(self.0 & !(1 << tile as u32))
    }

    #[inline(always)]
    pub(crate) const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline(always)]
    pub(crate) const fn has(self, tile: Tile) -> bool {
        self.meets(Self::NONE.with(tile))
    }

    #[inline(always)]
    pub(crate) const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

impl State for Kinds {
    fn visit(&self, visitor: &mut impl Visitor) {
        self.0.visit(visitor);
    }
}
