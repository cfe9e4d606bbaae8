//! The tiles that a point passes through, in order, with no division.

use crate::Number;
use crate::collision::tiling::Tiling;
use crate::number::share::{Share, wide_product};

/// The walk along one axis.
#[derive(Clone, Copy)]
pub(super) struct Lane {
    pub(super) cell: i32,
    /// The cell that it ends in.
    last: i32,
    /// −1 or 1.
    pub(super) sign: i32,
    start: i32,
    length: u32,
}

impl Lane {
    /// For a point that goes from `start`, which counts as in `cell`, to `end`.
    #[inline]
    pub(super) fn new(start: i32, end: i32, (cell, last): (i32, i32)) -> Self {
        Self {
            cell,
            last,
            sign: if end < start { -1 } else { 1 },
            start,
            length: end.abs_diff(start),
        }
    }

    /// From the start to the edge by which `cell` is entered.
    #[inline]
    fn distance_to<N: Number>(&self, cell: i32, tiling: &Tiling<N>) -> u32 {
        tiling
            .edge(cell + i32::from(self.sign < 0))
            .abs_diff(self.start)
    }

    /// The share of the way at which it entered its present cell.
    #[inline]
    pub(super) fn entry<N: Number>(&self, tiling: &Tiling<N>) -> Share {
        Share {
            part: self.distance_to(self.cell, tiling).into(),
            whole: self.length.into(),
        }
    }
}

/// Which edges a walk has just crossed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Crossing {
    Column,
    Row,
    Corner,
}

pub(super) struct Walk {
    pub(super) x: Lane,
    pub(super) y: Lane,
    /// The share of the way to the next column less that to the next row, times both lengths.
    lead: i64,
    per_column: i64,
    per_row: i64,
    edges_left: u32,
}

impl Walk {
    #[inline(always)]
    pub(super) fn new<N: Number>(x: Lane, y: Lane, tiling: &Tiling<N>) -> Self {
        let (columns, rows) = (x.cell.abs_diff(x.last), y.cell.abs_diff(y.last));
        // With edges on only one axis, the other never comes first.
        let lead = if rows == 0 { -1 } else { 1 };
        let mut walk = Self {
            x,
            y,
            lead,
            per_column: 0,
            per_row: 0,
            edges_left: columns + rows,
        };
        if columns != 0 && rows != 0 {
            let times = |distance: u32, lane: Lane| wide_product(distance, lane.length) as i64;
            walk.lead = times(x.distance_to(x.cell + x.sign, tiling), y)
                - times(y.distance_to(y.cell + y.sign, tiling), x);
            (walk.per_column, walk.per_row) = match columns + rows {
                // With one edge each, the second only has to be the other.
                2 => (1 << 61, 1 << 61),
                _ => (tiling.times(y.length), tiling.times(x.length)),
            };
        }
        walk
    }

    /// Goes on to the next tile, unless this is the last.
    #[inline(always)]
    pub(super) fn advance(&mut self) -> Option<Crossing> {
        self.edges_left = self.edges_left.checked_sub(1)?;
        if self.lead < 0 {
            self.x.cell += self.x.sign;
            self.lead += self.per_column;
            return Some(Crossing::Column);
        }
        let crossing = if self.lead == 0 {
            self.x.cell += self.x.sign;
            self.lead = self.per_column;
            self.edges_left = self.edges_left.saturating_sub(1);
            Crossing::Corner
        } else {
            Crossing::Row
        };
        self.y.cell += self.y.sign;
        self.lead -= self.per_row;
        Some(crossing)
    }
}
