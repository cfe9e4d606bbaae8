//! Movement along x, following slopes.
//!
//! A move is cut into segments that end wherever either side of the box meets the
//! edge of a column or of a platform. Within one segment the box is therefore over
//! and under the same things, and climbing or descending can be settled exactly.
//! A slope holds the box by its corner.

use super::scene::{Pose, Scene, Stage, Through};
use super::slope::Slope;
use super::span::Span;
use super::{Tile, TileMap};
use crate::Number;

impl<N: Number, M: TileMap + ?Sized> Scene<'_, N, M> {
    /// Moves the box by at most `most` units, and returns how far: 0 if it is blocked.
    ///
    /// With `hug`, a box that stands on a slope follows it down.
    #[inline(never)]
    pub(super) fn slide_segment(&self, pose: &mut Pose, right: bool, most: i32, hug: bool) -> i32 {
        let size = self.tiling.tile;
        let left_margin = pose.x.low - self.tiling.edge(pose.columns.first);
        let right_margin = self.tiling.edge(pose.columns.last + 1) - pose.x.high;
        let (sign, mut front, back, mut ahead, behind) = if right {
            let behind = size - left_margin;
            (
                1,
                pose.columns.last,
                pose.columns.first,
                right_margin,
                behind,
            )
        } else {
            let behind = size - right_margin;
            (
                -1,
                pose.columns.first,
                pose.columns.last,
                left_margin,
                behind,
            )
        };
        let clearance = self.tiling.edge(pose.rows.last + 1) - pose.y.high;
        if ahead == 0 {
            front += sign;
            ahead = size;
            if self.column_blocks(pose, front, right, clearance) {
                return 0;
            }
        }
        let mut length = most.min(ahead).min(behind);
        if !self.platforms.is_empty() {
            length = self.up_to_platforms(pose, right, length);
            if length == 0 {
                return 0;
            }
        }

        if let Some(ramp) = Slope::of(self.tile(front, pose.rows.last), size) {
            let run = size - ahead;
            let lift = ramp.height(run + length) - clearance;
            if ramp.rises_right == right && lift > 0 && ramp.height(run) <= clearance {
                let lift = self.headroom(pose, sign * length, lift);
                length = length.min(ramp.run(clearance + lift) - run);
                *pose = self.pose(pose.x.shifted(sign * length), pose.y.shifted(-lift));
                return length;
            }
        }

        pose.x = pose.x.shifted(sign * length);
        let new_back = back + sign * i32::from(length == behind);
        (pose.columns.first, pose.columns.last) = if right {
            (new_back, front)
        } else {
            (front, new_back)
        };

        if hug {
            let row = pose.rows.last + i32::from(clearance == 0);
            if let Some(ramp) = Slope::of(self.tile(back, row), size) {
                let bottom = self.tiling.edge(row + 1);
                if ramp.rises_right != right && pose.y.high == bottom - ramp.height(behind) {
                    self.descend(pose, bottom - ramp.height(behind - length));
                }
            }
        }
        length
    }

    /// Whether the box is stopped as it enters a column, its feet being
    /// `clearance` above the bottom of their row.
    #[inline]
    fn column_blocks(&self, pose: &Pose, column: i32, right: bool, clearance: i32) -> bool {
        self.stops_feet(self.tile(column, pose.rows.last), right, clearance)
            || (pose.rows.first..pose.rows.last).any(|row| self.tile(column, row).blocks())
    }

    /// Whether the side of a tile reaches above feet that are `clearance` above its bottom.
    #[inline]
    pub(super) fn stops_feet(&self, tile: Tile, right: bool, clearance: i32) -> bool {
        let size = self.tiling.tile;
        match Slope::of(tile, size) {
            Some(slope) if slope.rises_right == right => slope.base > clearance,
            Some(slope) => slope.height(size) > clearance,
            None => tile == Tile::Solid,
        }
    }

    /// Shortens a segment so that it ends at the next edge of any solid platform.
    fn up_to_platforms(&self, pose: &Pose, right: bool, mut length: i32) -> i32 {
        let swept = pose
            .x
            .union(pose.x.shifted(if right { length } else { -length }));
        for platform in self.platforms {
            if !platform.x.overlaps(swept) || platform.one_way {
                continue;
            }
            if let Stage::AlongX(start) = self.stage {
                let before = platform.x_before();
                if (right && before.high <= start.low) || (!right && before.low >= start.high) {
                    continue;
                }
            }
            let (to_meet, to_leave) = if right {
                gaps(pose.x, platform.x)
            } else {
                gaps(platform.x, pose.x)
            };
            if to_meet > 0 || (to_meet == 0 && self.level_of(platform).overlaps(pose.y)) {
                length = length.min(to_meet);
            } else {
                length = length.min(to_leave);
            }
        }
        length
    }

    /// How much of `lift` there is room for, all the way along a segment.
    #[inline(never)]
    fn headroom(&self, pose: &Pose, shift: i32, lift: i32) -> i32 {
        let x = pose.x.union(pose.x.shifted(shift));
        let swept = Pose {
            x,
            columns: self.tiling.cells(x),
            ..*pose
        };
        pose.y.low - self.ceiling(&swept, pose.y.low - lift)
    }

    #[inline(never)]
    fn descend(&self, pose: &mut Pose, lowest: i32) {
        let feet = self.floor(pose, lowest, Through::Nothing).unwrap_or(lowest);
        pose.y = pose.y.shifted(feet - pose.y.high);
        pose.rows = self.tiling.cells_inline(pose.y);
    }

    /// Tries a move along x on a copy of the box. Returns it, and the distance left over.
    pub(crate) fn try_slide(&self, mut pose: Pose, distance: i32) -> (Pose, i32) {
        let mut rest = pose.x.limited(distance).abs();
        while rest > 0 {
            match self.slide_segment(&mut pose, distance > 0, rest, false) {
                0 => break,
                length => rest -= length,
            }
        }
        (pose, rest)
    }
}

/// How far `left` moves rightward before it meets `right`, and before it has passed it.
#[inline]
fn gaps(left: Span, right: Span) -> (i32, i32) {
    (right.low - left.high, right.high.saturating_sub(left.low))
}
