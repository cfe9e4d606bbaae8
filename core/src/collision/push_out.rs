//! The shortest way out for a box that is inside something.

use super::scene::{Pose, Scene};
use super::slope::Slope;
use super::{Body, Platform, Tile, TileMap};
use crate::number::grid::Grid;
use crate::{Error, Number, Problem, Vec2};

/// The furthest that a box is pushed, in pixels, which bounds the search.
const MAX_PUSH: i32 = 1024;

impl<N: Number> Body<N> {
    /// Moves it out of the solids that it is inside, by the shortest way, and returns that move.
    ///
    /// `limit` is the longest way allowed, in pixels, up to 1,024. Up wins a tie. Between left
    /// and right it takes neither, so that a mirror would agree.
    ///
    /// # Errors
    ///
    /// Names `position` if there is no way within the limit. Nothing changes then.
    pub fn push_out(
        &mut self,
        limit: N,
        map: &(impl TileMap + ?Sized),
        platforms: &[Platform<N>],
    ) -> Result<Vec2<N>, Error> {
        let scene = Scene::between_ticks(map, platforms);
        let limit = Grid::units(limit)
            .max(0)
            .min(MAX_PUSH << Grid::<N>::FRACTION);
        let way = scene
            .way_out(self, limit)
            .ok_or(Error::new("position", Problem::Blocked))?;
        *self = Self::from_spans(self.x.shifted(way.dx), self.y.shifted(way.dy));
        Ok(Vec2::new(Grid::pixels(way.dx), Grid::pixels(way.dy)))
    }
}

#[derive(Clone, Copy)]
struct Way {
    dx: i32,
    dy: i32,
}

impl Way {
    fn length_squared(self) -> i64 {
        i64::from(self.dx).pow(2) + i64::from(self.dy).pow(2)
    }
}

impl<N: Number, M: TileMap + ?Sized> Scene<'_, N, M> {
    fn way_out(&self, body: &Body<N>, limit: i32) -> Option<Way> {
        let straight = self.vertical_way(body, 0, limit);
        let to_beat = straight.map_or(i64::from(limit).pow(2) + 1, Way::length_squared);
        let [left, right] = [-1, 1].map(|sign| self.sideways_way(body, sign, limit, to_beat));
        match (left, right) {
            (Some(left), Some(right)) if left.length_squared() == right.length_squared() => {
                straight
            }
            (Some(left), Some(right)) if right.length_squared() < left.length_squared() => {
                Some(right)
            }
            _ => left.or(right).or(straight),
        }
    }

    /// The best way on one side whose squared length is under `to_beat`.
    ///
    /// No slope is steeper than 45°, so the only places worth trying are those where the box
    /// has just left a column or a platform.
    fn sideways_way(&self, body: &Body<N>, sign: i32, limit: i32, mut to_beat: i64) -> Option<Way> {
        let (mut best, mut dx) = (None, 0i32);
        loop {
            let x = body.x.shifted(dx);
            let columns = self.tiling.cells(x);
            let to_leave = |low: i32, high: i32| {
                if sign > 0 {
                    high.saturating_sub(x.low)
                } else {
                    x.high.saturating_sub(low)
                }
            };
            let in_tiles = to_leave(
                self.tiling.edge(columns.last),
                self.tiling.edge(columns.first + 1),
            );
            let platforms = self
                .platforms
                .iter()
                .filter(|each| !each.one_way && each.x.overlaps(x));
            dx += sign
                * platforms
                    .map(|each| to_leave(each.x.low, each.x.high))
                    .fold(in_tiles, i32::min);
            if i64::from(dx).pow(2) >= to_beat || body.x.limited(dx) != dx {
                return best;
            }
            if let Some(way) = self.vertical_way(body, dx, limit)
                && way.length_squared() < to_beat
            {
                (best, to_beat) = (Some(way), way.length_squared());
            }
        }
    }

    /// The shorter way up or down, after a shift of `dx`.
    fn vertical_way(&self, body: &Body<N>, dx: i32, limit: i32) -> Option<Way> {
        let x = body.x.shifted(dx);
        let clear_after = |sign: i32, limit: i32| {
            let mut distance = 0i32;
            while distance <= limit && body.y.limited(sign * distance) == sign * distance {
                match self.depth(&self.pose(x, body.y.shifted(sign * distance)), sign) {
                    0 => return Some(sign * distance),
                    depth => distance = distance.saturating_add(depth),
                }
            }
            None
        };
        let up = clear_after(-1, limit);
        let dy = clear_after(1, up.map_or(limit, |up| -up - 1)).or(up)?;
        Some(Way { dx, dy })
    }

    /// How far up (−1) or down (1) the box must go to leave all that it is now inside.
    fn depth(&self, pose: &Pose, sign: i32) -> i32 {
        let mut depth = 0;
        let mut leave = |top: i32, bottom: i32| {
            if top < pose.y.high && pose.y.low < bottom {
                depth = depth.max(if sign < 0 {
                    pose.y.high.saturating_sub(top)
                } else {
                    bottom.saturating_sub(pose.y.low)
                });
            }
        };
        for row in pose.rows.each() {
            for column in pose.columns.each() {
                let (tile, bottom) = (self.tile(column, row), self.tiling.edge(row + 1));
                match Slope::of(tile, self.tiling.tile) {
                    Some(slope) => leave(self.surface(slope, column, row, pose.x), bottom),
                    None if tile == Tile::Solid => leave(self.tiling.edge(row), bottom),
                    None => {}
                }
            }
        }
        for platform in self.platforms {
            if !platform.one_way && platform.x.overlaps(pose.x) {
                leave(platform.y.low, platform.y.high);
            }
        }
        depth
    }
}
