//! One box on its way through one tick, and what it touches.

use super::grid::{Cells, Ruler};
use super::scene::{Pose, Scene, Stage, Through};
use super::{Body, Platform, Tile, TileMap};
use crate::Number;

/// Told the column, row and kind of each coin, goal and hazard that is touched.
pub(crate) type OnTouch<'a> = &'a mut dyn FnMut(u32, u32, Tile);

/// A set of kinds of tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) struct Kinds(u32);

impl Kinds {
    #[inline]
    pub(crate) const fn has(self, tile: Tile) -> bool {
        self.0 & 1 << tile as u32 != 0
    }

    /// Whether it has a solid or a slope.
    #[inline]
    const fn has_blocking(self) -> bool {
        const SLOPES: u32 = (2 << Tile::GentleDownLow as u32) - (1 << Tile::SlopeUp as u32);
        self.0 & (SLOPES | 1 << Tile::Solid as u32) != 0
    }
}

pub(crate) struct Sweep<'a, N, M: ?Sized> {
    pub(crate) scene: Scene<'a, N, M>,
    pub(crate) pose: Pose,
    /// Every kind of tile overlapped so far.
    pub(crate) touched: Kinds,
    pub(crate) crushed: bool,
    on_touch: OnTouch<'a>,
}

impl<'a, N: Number, M: TileMap + ?Sized> Sweep<'a, N, M> {
    #[inline]
    pub(crate) fn new(
        body: &Body<N>,
        map: &'a M,
        platforms: &'a [Platform<N>],
        on_touch: OnTouch<'a>,
    ) -> Self {
        let scene = Scene {
            ruler: Ruler::new(map.tile_size()),
            map,
            platforms,
            stage: Stage::Done,
            first_feet: body.y.high,
        };
        Self {
            pose: scene.pose(body.x, body.y),
            scene,
            touched: Kinds::default(),
            crushed: false,
            on_touch,
        }
    }

    /// Notes what the box overlaps before it moves.
    #[inline]
    pub(crate) fn begin(&mut self) {
        self.touch(self.pose.columns, self.pose.rows);
        self.crushed = self.touched.has_blocking() && self.scene.is_inside_tiles(&self.pose);
    }

    #[inline]
    pub(crate) fn body(&self) -> Body<N> {
        Body::from_spans(self.pose.x, self.pose.y)
    }

    /// Whether the box is wholly below the map.
    #[inline]
    pub(crate) fn has_fallen(&self) -> bool {
        let (head, map) = (self.pose.rows.first, self.scene.map);
        head >= 0 && head as u32 >= map.rows() && map.columns() > 0
    }

    /// Moves along x. Returns whether it was stopped short.
    pub(crate) fn slide(&mut self, distance: i32, hug: bool) -> bool {
        let mut rest = self.pose.x.limited(distance).abs();
        while rest > 0 {
            let (columns, rows) = (self.pose.columns, self.pose.rows);
            let step = self.scene.stride(&mut self.pose, distance > 0, rest, hug);
            if step == 0 {
                return true;
            }
            rest -= step;
            let swept = (columns.union(self.pose.columns), rows.union(self.pose.rows));
            if swept != (columns, rows) {
                self.touch(swept.0, swept.1);
            }
        }
        false
    }

    /// Moves down. Returns whether it ends on a floor.
    pub(crate) fn fall(&mut self, distance: i32, through: Through) -> bool {
        let feet = self.pose.y.high;
        let lowest = feet + self.pose.y.limited(distance);
        let floor = self.scene.floor(&self.pose, lowest, through);
        if floor != Some(feet) {
            self.shift_y(floor.unwrap_or(lowest) - feet);
        }
        floor.is_some()
    }

    /// Moves up. Returns the distance that a ceiling left no room for.
    pub(crate) fn rise(&mut self, distance: i32) -> i32 {
        let head = self.pose.y.low;
        let highest = head + self.pose.y.limited(-distance);
        let reached = self.scene.ceiling(&self.pose, highest);
        self.shift_y(reached - head);
        reached - highest
    }

    /// Whether something holds the box up where it is.
    #[inline]
    pub(crate) fn is_held(&self, through: Through) -> bool {
        self.scene
            .floor(&self.pose, self.pose.y.high, through)
            .is_some()
    }

    fn shift_y(&mut self, shift: i32) {
        let before = self.pose.rows;
        self.pose.y = self.pose.y.shifted(shift);
        self.pose.rows = self.scene.ruler.cells(self.pose.y);
        let mut entered = self.pose.rows;
        if shift > 0 {
            entered.first = before.last + 1;
        } else {
            entered.last = before.first - 1;
        }
        if entered.first <= entered.last {
            self.touch(self.pose.columns, entered);
        }
    }

    fn touch(&mut self, columns: Cells, rows: Cells) {
        for row in rows.each() {
            for column in columns.each() {
                let tile = self.scene.tile(column, row);
                self.touched.0 |= 1 << tile as u32;
                if matches!(tile, Tile::Hazard | Tile::Coin | Tile::Goal) {
                    (self.on_touch)(column as u32, row as u32, tile);
                }
            }
        }
    }
}
