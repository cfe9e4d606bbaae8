//! Questions about the room around a box: what is under it, over it and in it.

use super::kinds::Kinds;
use super::slope::Slope;
use super::span::Span;
use super::tiling::{Cells, Tiling};
use super::{Platform, Side, Tile, TileMap};
use crate::Number;

/// A box, with the tiles that it overlaps.
#[derive(Clone, Copy)]
pub(crate) struct Pose {
    pub(crate) x: Span,
    pub(crate) y: Span,
    pub(crate) columns: Cells,
    pub(crate) rows: Cells,
}

/// Which one-way surfaces let a falling box through.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Through {
    Nothing,
    /// Those in a row where the box is over a ladder.
    Ladders,
    OneWays,
}

/// How far the platforms have got with this tick's move: they go along x and then y.
///
/// While they push, it holds where the box was on that axis. A platform that came
/// from behind it must not then block it from ahead.
#[derive(Clone, Copy)]
pub(crate) enum Stage {
    Done,
    AlongX(Span),
    AlongY(Span),
}

/// The tiles and platforms, as they stand during one move.
pub(crate) struct Scene<'a, N, M: ?Sized> {
    pub(crate) tiling: Tiling<N>,
    pub(super) map: &'a M,
    pub(super) platforms: &'a [Platform<N>],
    pub(crate) stage: Stage,
    /// Where the feet were when the tick began, or above everything between ticks.
    pub(crate) first_feet: i32,
}

impl<'a, N: Number, M: TileMap + ?Sized> Scene<'a, N, M> {
    /// The scene once the platforms' moves are over and done with.
    #[inline]
    pub(crate) fn between_ticks(map: &'a M, platforms: &'a [Platform<N>]) -> Self {
        Self {
            tiling: Tiling::new(map.tile_size()),
            map,
            platforms,
            stage: Stage::Done,
            first_feet: i32::MIN,
        }
    }

    /// A box, with the tiles that it overlaps.
    #[inline(never)]
    pub(crate) fn pose(&self, x: Span, y: Span) -> Pose {
        Pose {
            x,
            y,
            columns: self.tiling.cells(x),
            rows: self.tiling.cells(y),
        }
    }

    /// Any tile, with nothing above or below the map.
    pub(crate) fn tile(&self, column: i32, row: i32) -> Tile {
        let (column, row) = (column as u32, row as u32);
        if column >= self.map.columns() {
            self.tile_beyond(column as i32, row)
        } else if row >= self.map.rows() {
            Tile::Empty
        } else if let Some(tiles) = self.map.as_slice() {
            let index = row.wrapping_mul(self.map.columns()).wrapping_add(column);
            tiles.get(index as usize).copied().unwrap_or_default()
        } else {
            self.map.tile(column, row)
        }
    }

    /// A wall, or beyond an open side the last column's solids and one-way tiles carried on.
    #[cold]
    #[inline(never)]
    fn tile_beyond(&self, column: i32, row: u32) -> Tile {
        let Some(last) = self.map.columns().checked_sub(1) else {
            return Tile::Empty;
        };
        let (side, edge) = if column < 0 {
            (Side::Left, 0)
        } else {
            (Side::Right, last)
        };
        if !self.map.is_open(side) {
            return Tile::Solid;
        }
        match (row < self.map.rows()).then(|| self.map.tile(edge, row)) {
            Some(tile @ (Tile::Solid | Tile::OneWay)) => tile,
            _ => Tile::Empty,
        }
    }

    /// The kinds of tile in an area.
    #[inline(always)]
    pub(super) fn kinds(&self, columns: Cells, rows: Cells) -> Kinds {
        let width = self.map.columns();
        let (first, last) = (columns.first as u32, columns.last as u32);
        let inside = first <= last && last < width && (rows.first as u32) < self.map.rows();
        let Some(tiles) = self.map.as_slice().filter(|_| inside) else {
            return self.kinds_one_by_one(columns, rows);
        };
        // One flat loop, which ends early below the map: nested ones cost twice as much.
        let mut kinds = Kinds::NONE;
        let mut index = (rows.first as u32).wrapping_mul(width).wrapping_add(first) as usize;
        let (across, width) = ((last - first) as usize, width as usize);
        let mut row_end = index.wrapping_add(across);
        let mut rows_left = rows.last - rows.first;
        while let Some(&tile) = tiles.get(index) {
            kinds = kinds.with(tile);
            if index != row_end {
                index += 1;
            } else if rows_left > 0 {
                rows_left -= 1;
                row_end = row_end.wrapping_add(width);
                index = row_end.wrapping_sub(across);
            } else {
                break;
            }
        }
        kinds
    }

    #[inline(never)]
    pub(super) fn kinds_in_row(&self, columns: Cells, row: i32) -> Kinds {
        self.kinds(columns, Cells::only(row))
    }

    #[inline(never)]
    fn kinds_one_by_one(&self, columns: Cells, rows: Cells) -> Kinds {
        let mut kinds = Kinds::NONE;
        for row in rows.each() {
            for column in columns.each() {
                kinds = kinds.with(self.tile(column, row));
            }
        }
        kinds
    }

    /// Where a platform is at present on the y axis.
    #[inline]
    pub(super) fn level_of(&self, platform: &Platform<N>) -> Span {
        if let Stage::AlongX(_) = self.stage {
            platform.y_before()
        } else {
            platform.y
        }
    }

    /// The y of the highest solid point of a slope under `x`.
    pub(super) fn surface(&self, slope: Slope, column: i32, row: i32, x: Span) -> i32 {
        let (size, left) = (self.tiling.tile, self.tiling.edge(column));
        let run = if slope.rises_right {
            x.high - left
        } else {
            left + size - x.low
        };
        self.tiling.edge(row + 1) - slope.height(run.min(size))
    }

    /// The row just under the feet.
    #[inline]
    pub(crate) fn row_under(&self, pose: &Pose) -> i32 {
        let next = pose.rows.last + 1;
        next - i32::from(pose.y.high != self.tiling.edge(next))
    }

    /// The y of the first surface that the feet meet on their way down to
    /// `lowest`. Touching counts.
    #[inline(never)]
    pub(crate) fn floor(&self, pose: &Pose, lowest: i32, through: Through) -> Option<i32> {
        let best = self.floor_from_row(pose, self.row_under(pose), lowest + 1, through);
        (best <= lowest).then_some(best)
    }

    /// The y of the first surface above `best`, or else `best`, leaving out the rows above `row`.
    #[inline]
    pub(super) fn floor_from_row(
        &self,
        pose: &Pose,
        row: i32,
        mut best: i32,
        through: Through,
    ) -> i32 {
        if self.tiling.edge(row) < best {
            best = self.tile_floor(pose, row, best, through);
        }
        for platform in self.platforms {
            if platform.x.overlaps(pose.x) {
                let surface = self.level_of(platform).low;
                if pose.y.high <= surface && surface < best && self.holds(platform, through) {
                    best = surface;
                }
            }
        }
        best
    }

    /// The same among the tiles alone, from a row whose top is above `best`.
    #[inline(never)]
    fn tile_floor(&self, pose: &Pose, mut row: i32, mut best: i32, through: Through) -> i32 {
        let mut top = self.tiling.edge(row);
        loop {
            let kinds = self.kinds_in_row(pose.columns, row);
            if kinds.has(Tile::Solid) && top >= pose.y.high {
                return top;
            } else if kinds.meets(Kinds::SURFACES) {
                best = best.min(self.floor_in_row(pose, row, through));
            }
            (row, top) = (row + 1, top + self.tiling.tile);
            if top >= best {
                return best;
            }
        }
    }

    /// The y of the first surface in a row that is not above the feet.
    #[inline(never)]
    fn floor_in_row(&self, pose: &Pose, row: i32, through: Through) -> i32 {
        let mut best = i32::MAX;
        for column in pose.columns.each() {
            let tile = self.tile(column, row);
            let surface = match Slope::of(tile, self.tiling.tile) {
                Some(slope) => self.surface(slope, column, row, pose.x),
                None if tile == Tile::Solid
                    || self.is_ledge(tile, column, row, pose.columns, through) =>
                {
                    self.tiling.edge(row)
                }
                None => continue,
            };
            if pose.y.high <= surface {
                best = best.min(surface);
            }
        }
        best
    }

    /// Whether the feet rest on one particular tile.
    pub(crate) fn is_held_by(&self, pose: &Pose, column: i32, row: i32) -> bool {
        let over_it = Pose {
            columns: Cells::only(column),
            ..*pose
        };
        self.floor_in_row(&over_it, row, Through::Nothing) == pose.y.high
    }

    /// Whether a tile is a one-way surface that holds: a one-way tile, or the top of a ladder.
    pub(super) fn is_ledge(
        &self,
        tile: Tile,
        column: i32,
        row: i32,
        span: Cells,
        through: Through,
    ) -> bool {
        let one_way = match tile {
            Tile::OneWay => true,
            Tile::Ladder => self.is_top_rung(column, row),
            _ => false,
        };
        one_way
            && match through {
                Through::Nothing => true,
                Through::Ladders => self.ladder(span, Cells::only(row)).is_none(),
                Through::OneWays => false,
            }
    }

    #[inline(never)]
    fn is_top_rung(&self, column: i32, row: i32) -> bool {
        !matches!(self.tile(column, row - 1), Tile::Ladder | Tile::OneWay)
    }

    #[inline]
    fn holds(&self, platform: &Platform<N>, through: Through) -> bool {
        // A sinking one-way platform must not catch feet that it has only just passed.
        let passed = || platform.dy > 0 && self.first_feet > platform.y_before().low;
        match self.stage {
            _ if platform.one_way => through != Through::OneWays && !passed(),
            Stage::AlongY(start) => platform.y_before().high > start.low,
            _ => true,
        }
    }

    /// The y to which the head can rise on its way up to `highest`.
    pub(crate) fn ceiling(&self, pose: &Pose, highest: i32) -> i32 {
        let mut best = highest;
        let mut row = pose.rows.first;
        let mut underside = self.tiling.edge(row);
        while underside > best {
            row -= 1;
            if self.kinds_in_row(pose.columns, row).meets(Kinds::BLOCKING) {
                best = underside;
            }
            underside -= self.tiling.tile;
        }
        for platform in self.platforms {
            if platform.x.overlaps(pose.x) && !platform.one_way {
                let underside = self.level_of(platform).high;
                let came_from_below = || match self.stage {
                    Stage::AlongY(start) => platform.y_before().low >= start.high,
                    _ => false,
                };
                if best < underside && underside <= pose.y.low && !came_from_below() {
                    best = underside;
                }
            }
        }
        best
    }

    /// From the left to the right of everything that the head touches.
    #[inline(never)]
    pub(crate) fn overhang(&self, pose: &Pose) -> Option<Span> {
        let mut found: Option<Span> = None;
        let mut add = |span: Span| found = Some(found.map_or(span, |found| found.union(span)));
        if pose.y.low == self.tiling.edge(pose.rows.first) {
            for column in pose.columns.each() {
                if self.tile(column, pose.rows.first - 1).blocks() {
                    let low = self.tiling.edge(column);
                    let high = low + self.tiling.tile;
                    add(Span { low, high });
                }
            }
        }
        for platform in self.platforms {
            if platform.y.high == pose.y.low && platform.x.overlaps(pose.x) && !platform.one_way {
                add(platform.x);
            }
        }
        found
    }

    /// From the first to the last of these columns that has a ladder in these rows.
    ///
    /// A one-way tile with a ladder under it is part of that ladder.
    #[inline(never)]
    pub(crate) fn ladder(&self, columns: Cells, rows: Cells) -> Option<Cells> {
        let mut found: Option<Cells> = None;
        for column in columns.each() {
            let climbable = |row| match self.tile(column, row) {
                Tile::Ladder => true,
                Tile::OneWay => self.tile(column, row + 1) == Tile::Ladder,
                _ => false,
            };
            if rows.each().any(climbable) {
                let first = found.map_or(column, |found| found.first);
                found = Some(Cells {
                    first,
                    last: column,
                });
            }
        }
        found
    }

    /// Whether the box overlaps a solid tile or the solid part of a slope.
    #[inline(never)]
    pub(super) fn is_inside_tiles(&self, pose: &Pose) -> bool {
        // Only in the row of its feet can it be over a slope and not in it.
        let row = pose.rows.last;
        let is_blocked = |row| self.kinds_in_row(pose.columns, row).meets(Kinds::BLOCKING);
        (pose.rows.first..row).any(is_blocked)
            || pose.columns.each().any(|column| {
                let tile = self.tile(column, row);
                match Slope::of(tile, self.tiling.tile) {
                    Some(slope) => self.surface(slope, column, row, pose.x) < pose.y.high,
                    None => tile == Tile::Solid,
                }
            })
    }

    pub(crate) fn is_inside_platforms(&self, pose: &Pose) -> bool {
        self.platforms.iter().any(|platform| {
            platform.x.overlaps(pose.x) && platform.y.overlaps(pose.y) && !platform.one_way
        })
    }

    pub(crate) fn is_clear(&self, pose: &Pose) -> bool {
        !self.is_inside_tiles(pose) && !self.is_inside_platforms(pose)
    }
}
