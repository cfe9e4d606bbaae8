//! The shortest cut of all, for the most usual move: a walk along level ground.

use super::kinds::Kinds;
use super::short::is_any_near;
use super::tiling::Tiling;
use super::{Body, Platform, Tile, TileMap};
use crate::Number;

/// What holds a box up whatever is above and beside it.
const FLOORS: Kinds = Kinds::NONE.with(Tile::Solid).with(Tile::OneWay);

impl<N: Number> Body<N> {
    /// Makes a move of `dx` grid units, if its whole path is clear, on level ground, and within two
    /// columns and two rows. Gives the kinds that it touched, or else leaves the body as it was.
    ///
    /// It has no loop and is never inlined, so that Thumb code can keep its values in registers.
    #[inline(never)]
    pub(crate) fn walk_on_the_flat(
        &mut self,
        dx: i32,
        map: &(impl TileMap + ?Sized),
        platforms: &[Platform<N>],
    ) -> Option<Kinds> {
        let shift = Tiling::<N>::shift(map.tile_size())?;
        let cell = |coordinate: i32| coordinate as u32 >> shift;
        let floor = cell(self.y.high);
        if floor << shift != self.y.high as u32 || floor >= map.rows() || self.y.low < 0 {
            return None;
        }
        let height = floor - cell(self.y.low);
        let (low, high) = if dx < 0 {
            (self.x.low.wrapping_add(dx), self.x.high)
        } else {
            (self.x.low, self.x.high.wrapping_add(dx))
        };
        // Neither is negative, or near the end of the reach. A path that wrapped is too wide.
        if (low | high) >> 30 != 0 || height > 2 {
            return None;
        }
        let (left, right) = (cell(low), cell(high.wrapping_sub(1)));
        if right.wrapping_sub(left) > 1 || right >= map.columns() {
            return None;
        }
        if kinds_in(map, left, right, floor)?.union(FLOORS) != FLOORS {
            return None;
        }
        let mut touched = kinds_in(map, left, right, floor - 1)?;
        if height == 2 {
            touched = touched.union(kinds_in(map, left, right, floor - 2)?);
        }
        if touched.meets(Kinds::BLOCKING) || is_any_near(self, dx, 0, platforms) {
            return None;
        }
        self.x = self.x.shifted(dx);
        Some(touched)
    }
}

#[inline(always)]
fn kinds_in(map: &(impl TileMap + ?Sized), left: u32, right: u32, row: u32) -> Option<Kinds> {
    Some(kind_at(map, left, row)?.union(kind_at(map, right, row)?))
}

/// For a place inside the map.
#[inline(always)]
fn kind_at(map: &(impl TileMap + ?Sized), column: u32, row: u32) -> Option<Kinds> {
    let tile = match map.as_slice() {
        Some(tiles) => *tiles.get(row.wrapping_mul(map.columns()).wrapping_add(column) as usize)?,
        None => map.tile(column, row),
    };
    Some(Kinds::NONE.with(tile))
}
