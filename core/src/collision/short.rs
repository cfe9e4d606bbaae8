//! Short cuts for the usual move: a small box that goes less than a tile, with no platform near.
//!
//! Each gives exactly what the general sweep would. Where it cannot be sure of that, it gives
//! `None` and leaves the body as it was.

use super::kinds::Kinds;
use super::slope::Slope;
use super::span::Span;
use super::tiling::Tiling;
use super::{Body, Contacts, Outcome, Platform, Tile, TileMap};
use crate::Number;

/// The tiles around a box that is at most two columns wide, and above the map's last row.
struct Patch<'a, M: ?Sized> {
    map: &'a M,
    /// From one row to the next. Rows are known by where they start in the map's slice, or by
    /// their numbers if it has none.
    pitch: usize,
    /// A tile's side is 2 to this power of grid units.
    shift: u32,
    /// The box's columns.
    left: usize,
    right: usize,
    /// The box's first row, and the row after its last.
    top: usize,
    below: usize,
}

impl<N: Number> Body<N> {
    /// Makes a move of `dx` and `dy` grid units, if a short cut applies.
    #[inline(always)]
    pub(crate) fn short_move(
        &mut self,
        dx: i32,
        dy: i32,
        map: &(impl TileMap + ?Sized),
        platforms: &[Platform<N>],
    ) -> Option<Outcome> {
        let patch = Patch::around(self, map)?;
        if (dx.unsigned_abs() | dy.unsigned_abs()) >> patch.shift != 0 {
            return None;
        }
        let feet_row = patch.below.wrapping_sub(patch.pitch);
        let above_feet = patch.rows_up_to(feet_row)?;
        let touched = above_feet.union(patch.row(feet_row)?);
        let (dx, dy, outcome) = if !touched.meets(Kinds::BLOCKING) {
            if is_any_near(self, dx, dy, platforms) {
                return None;
            }
            patch.through_open_ground(self, dx, dy, touched)?
        } else if dy >= 0 && !above_feet.meets(Kinds::BLOCKING) {
            let dy = patch.along_slopes(self, dx, feet_row)?;
            if is_any_near(self, dx, dy, platforms) {
                return None;
            }
            let touched = touched.union(patch.entered_by_head(self, dy)?);
            (dx, dy, Outcome::unharmed(Contacts::FLOOR, touched))
        } else {
            return None;
        };
        (self.x, self.y) = (self.x.shifted(dx), self.y.shifted(dy));
        Some(outcome)
    }
}

impl<'a, M: TileMap + ?Sized> Patch<'a, M> {
    #[inline(always)]
    fn around<N: Number>(body: &Body<N>, map: &'a M) -> Option<Self> {
        let (x, y, shift) = (body.x, body.y, Tiling::<N>::shift(map.tile_size())?);
        // No edge is negative, or so far out that a move could leave the reach.
        if (x.low | x.high | y.low | y.high) >> 30 != 0 {
            return None;
        }
        let cell = |coordinate: i32| (coordinate >> shift) as usize;
        let (left, right, next_row) = (cell(x.low), cell(x.high - 1), cell(y.high - 1) + 1);
        let width = map.columns() as usize;
        let pitch = if map.as_slice().is_some() { width } else { 1 };
        (right < width && right - left <= 1 && next_row < map.rows() as usize).then(|| Self {
            map,
            pitch,
            shift,
            left,
            right,
            top: cell(y.low).wrapping_mul(pitch),
            below: next_row.wrapping_mul(pitch),
        })
    }

    #[inline(always)]
    fn tile(&self, row: usize, column: usize) -> Option<Tile> {
        match self.map.as_slice() {
            Some(tiles) => tiles.get(row.wrapping_add(column)).copied(),
            None => Some(self.map.tile(column as u32, row as u32)),
        }
    }

    /// The kinds in the box's columns, in one row.
    #[inline(always)]
    fn row(&self, row: usize) -> Option<Kinds> {
        let (left, right) = (self.tile(row, self.left)?, self.tile(row, self.right)?);
        Some(Kinds::NONE.with(left).with(right))
    }

    /// The same, from the box's first row up to but not including `end`.
    #[inline(always)]
    fn rows_up_to(&self, end: usize) -> Option<Kinds> {
        let (mut kinds, mut row) = (Kinds::NONE, self.top);
        while row != end {
            kinds = kinds.union(self.row(row)?);
            row = row.wrapping_add(self.pitch);
        }
        Some(kinds)
    }

    /// The kinds in one column, in the box's rows.
    #[inline(always)]
    fn column(&self, column: usize) -> Option<Kinds> {
        let (mut kinds, mut row) = (Kinds::NONE, self.top);
        while row != self.below {
            kinds = kinds.with(self.tile(row, column)?);
            row = row.wrapping_add(self.pitch);
        }
        Some(kinds)
    }

    #[inline(always)]
    fn columns_of(&self, x: Span) -> (usize, usize) {
        (
            (x.low >> self.shift) as usize,
            ((x.high - 1) >> self.shift) as usize,
        )
    }

    /// How far it is from a coordinate up to the next edge of a tile, which may be 0.
    #[inline(always)]
    fn up_to_edge(&self, coordinate: i32) -> i32 {
        -coordinate & ((1 << self.shift) - 1)
    }

    /// For a box that overlaps nothing solid: what plain walls and floors leave of the move.
    #[inline(always)]
    fn through_open_ground<N>(
        mut self,
        body: &Body<N>,
        mut dx: i32,
        mut dy: i32,
        mut touched: Kinds,
    ) -> Option<(i32, i32, Outcome)> {
        let mut contacts = Contacts::NONE;
        let drop = self.up_to_edge(body.y.high);

        let mut columns = self.columns_of(body.x.shifted(dx));
        if columns != (self.left, self.right) {
            let (front, old_front, room) = if dx > 0 {
                (columns.1, self.right, self.up_to_edge(body.x.high))
            } else {
                (columns.0, self.left, -self.up_to_edge(-body.x.low))
            };
            // A box on the tip of a slope follows it down.
            let is_on_slope = drop == 0 && self.row(self.below)?.meets(Kinds::SLOPES);
            if front >= self.map.columns() as usize
                || columns.1.wrapping_sub(columns.0) > 1
                || is_on_slope
            {
                return None;
            }
            if front != old_front {
                let ahead = self.column(front)?;
                if ahead.meets(Kinds::SLOPES) {
                    return None;
                } else if ahead.has(Tile::Solid) {
                    (dx, contacts) = (room, Contacts::toward(dx));
                    columns = self.columns_of(body.x.shifted(dx));
                } else {
                    touched = touched.union(ahead);
                }
            }
            (self.left, self.right) = columns;
        }

        if drop == 0 || dy >= drop {
            let under = self.row(self.below)?;
            // Beside a solid, neither can hold it any lower.
            if !under.has(Tile::Solid) && under.meets(Kinds::SLOPES.with(Tile::Ladder)) {
                return None;
            } else if dy >= drop && under.meets(Kinds::SURFACES) {
                (dy, contacts) = (drop, contacts | Contacts::FLOOR);
            } else if dy > drop {
                touched = touched.union(under);
            }
        }
        touched = touched.union(self.entered_by_head(body, dy)?);
        Some((dx, dy, Outcome::unharmed(contacts, touched)))
    }

    /// For a box that stands on a slope, and whose feet stay in their tiles: how far down the surface takes it.
    #[inline(always)]
    fn along_slopes<N>(&self, body: &Body<N>, dx: i32, feet_row: usize) -> Option<i32> {
        let (x, y) = (body.x, body.y);
        if self.columns_of(x.shifted(dx)) != (self.left, self.right) {
            return None;
        }
        let (mut before, mut after) = self.heights(feet_row, self.left, x, dx)?;
        if self.right != self.left {
            let heights = self.heights(feet_row, self.right, x, dx)?;
            (before, after) = (before.max(heights.0), after.max(heights.1));
        }
        let stands_within_row = before == self.up_to_edge(y.high) && after >> self.shift == 0;
        stands_within_row.then_some(before - after)
    }

    /// The kinds in the row that a move of `dy` takes the head into, unless they might stop it.
    #[inline(always)]
    fn entered_by_head<N>(&self, body: &Body<N>, dy: i32) -> Option<Kinds> {
        if dy >= 0 || -dy <= self.up_to_edge(-body.y.low) {
            return Some(Kinds::NONE);
        }
        let over = self.row(self.top.checked_sub(self.pitch)?)?;
        (!over.meets(Kinds::BLOCKING)).then_some(over)
    }

    /// How high a tile holds a box above its own bottom, before and after a move of `dx`.
    #[inline(always)]
    fn heights(&self, row: usize, column: usize, x: Span, dx: i32) -> Option<(i32, i32)> {
        let (tile, size) = (self.tile(row, column)?, 1 << self.shift);
        let Some(slope) = Slope::of(tile, size) else {
            return (tile != Tile::Solid).then_some((0, 0));
        };
        let edge = (column as i32) << self.shift;
        let (run, gain) = if slope.rises_right {
            (x.high - edge, dx)
        } else {
            (edge + size - x.low, -dx)
        };
        let height = |run: i32| slope.height(run.min(size));
        Some((height(run), height(run + gain)))
    }
}

#[inline(always)]
pub(super) fn is_any_near<N: Number>(
    body: &Body<N>,
    dx: i32,
    dy: i32,
    platforms: &[Platform<N>],
) -> bool {
    #[inline(never)]
    fn search<N: Number>(body: &Body<N>, dx: i32, dy: i32, platforms: &[Platform<N>]) -> bool {
        let (x, y) = (
            body.x.union(body.x.shifted(dx)),
            body.y.union(body.y.shifted(dy)),
        );
        platforms.iter().any(|platform| platform.is_near(x, y))
    }
    !platforms.is_empty() && search(body, dx, dy, platforms)
}
