//! The tiles that a point passes through, in order, with no division.

use crate::Number;
use crate::collision::tiling::Tiling;
use crate::number::share::Share;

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
}

impl Walk {
    #[inline]
    pub(super) fn new<N: Number>(x: Lane, y: Lane, tiling: &Tiling<N>) -> Self {
        let mut walk = Self {
            x,
            y,
            lead: 0,
            per_column: 0,
            per_row: 0,
        };
        if x.cell != x.last && y.cell != y.last {
            let times =
                |distance: u32, lane: Lane| (u64::from(distance) * u64::from(lane.length)) as i64;
            walk.lead = times(x.distance_to(x.cell + x.sign, tiling), y)
                - times(y.distance_to(y.cell + y.sign, tiling), x);
            (walk.per_column, walk.per_row) =
                (times(tiling.tile as u32, y), times(tiling.tile as u32, x));
        }
        walk
    }

    /// Goes on to the next tile, unless this is the last.
    #[inline(always)]
    pub(super) fn advance(&mut self) -> Option<Crossing> {
        let crossing = match (self.x.cell != self.x.last, self.y.cell != self.y.last) {
            (false, false) => return None,
            (true, false) => Crossing::Column,
            (false, true) => Crossing::Row,
            _ if self.lead < 0 => Crossing::Column,
            _ if self.lead > 0 => Crossing::Row,
            _ => Crossing::Corner,
        };
        if crossing != Crossing::Row {
            self.x.cell += self.x.sign;
            self.lead += self.per_column;
        }
        if crossing != Crossing::Column {
            self.y.cell += self.y.sign;
            self.lead -= self.per_row;
        }
        Some(crossing)
    }
}
