//! One box on its way through one tick, and what it touches.

mod short_cuts;

use super::kinds::Kinds;
use super::scene::{Pose, Scene, Through};
use super::tiling::Cells;
use super::{Body, Contacts, Outcome, Platform, Tile, TileMap};
use crate::Number;

/// Told the column, row and kind of each coin, goal and hazard that is touched.
pub(crate) type OnTouch<'a> = Option<&'a mut dyn FnMut(u32, u32, Tile)>;

pub(crate) struct Sweep<'a, N, M: ?Sized> {
    pub(crate) scene: Scene<'a, N, M>,
    pub(crate) pose: Pose,
    /// Every kind of tile overlapped so far. Moves take short cuts when it has no slope.
    pub(crate) touched: Kinds,
    pub(crate) crushed: bool,
    /// The kinds of tile that `on_touch` is told of.
    pub(crate) reported: Kinds,
    on_touch: OnTouch<'a>,
}

impl<'a, N: Number, M: TileMap + ?Sized> Sweep<'a, N, M> {
    #[inline(always)]
    pub(crate) fn new(body: &Body<N>, map: &'a M, platforms: &'a [Platform<N>]) -> Self {
        let mut sweep = Self::not_begun(body, map, platforms, None);
        sweep.begin();
        sweep
    }

    /// One that must [`begin`](Self::begin) before it moves. It spares a copy,
    /// which is slow on Cortex-M0.
    #[inline(always)]
    pub(crate) fn not_begun(
        body: &Body<N>,
        map: &'a M,
        platforms: &'a [Platform<N>],
        on_touch: OnTouch<'a>,
    ) -> Self {
        let scene = Scene {
            first_feet: body.y.high,
            ..Scene::between_ticks(map, platforms)
        };
        Self {
            pose: Pose {
                x: body.x,
                y: body.y,
                columns: Cells::only(0),
                rows: Cells::only(0),
            },
            scene,
            touched: Kinds::NONE,
            crushed: false,
            reported: Kinds::REPORTED,
            on_touch,
        }
    }

    /// Notes what the box overlaps before it moves.
    #[inline(never)]
    pub(crate) fn begin(&mut self) {
        let tiling = &self.scene.tiling;
        let (columns, rows) = (
            tiling.cells_inline(self.pose.x),
            tiling.cells_inline(self.pose.y),
        );
        (self.pose.columns, self.pose.rows) = (columns, rows);
        self.note(self.scene.kinds(columns, rows), columns, rows);
        self.crushed =
            self.touched.meets(Kinds::BLOCKING) && self.scene.is_inside_tiles(&self.pose);
    }

    #[inline]
    pub(crate) fn body(&self) -> Body<N> {
        Body::from_spans(self.pose.x, self.pose.y)
    }

    /// What has come of the move, which was stopped on these sides.
    #[inline]
    pub(crate) fn outcome(&self, contacts: Contacts) -> Outcome {
        Outcome {
            contacts,
            crushed: self.crushed,
            fell: self.has_fallen(),
            touched: self.touched,
        }
    }

    /// Whether the box is wholly below the map.
    #[inline]
    pub(crate) fn has_fallen(&self) -> bool {
        let (head, map) = (self.pose.rows.first, self.scene.map);
        head >= 0 && head as u32 >= map.rows() && map.columns() > 0
    }

    /// Moves along x. Returns whether it was stopped short.
    #[inline(never)]
    pub(crate) fn slide(&mut self, distance: i32, hug: bool) -> bool {
        let distance = self.pose.x.limited(distance);
        !self.slide_in_the_open(distance) && self.slide_in_segments(distance, hug)
    }

    #[inline(never)]
    fn slide_in_segments(&mut self, distance: i32, hug: bool) -> bool {
        let mut rest = distance.abs();
        while rest > 0 {
            let (columns, rows) = (self.pose.columns, self.pose.rows);
            let length = self
                .scene
                .slide_segment(&mut self.pose, distance > 0, rest, hug);
            if length == 0 {
                return true;
            }
            rest -= length;
            let now = self.pose.columns;
            let swept = columns.union(now);
            if swept != columns {
                self.touch(
                    Cells::only(if distance > 0 { now.last } else { now.first }),
                    rows,
                );
            }
            self.touch_new_rows(swept, rows);
        }
        false
    }

    /// Moves down. Returns whether it ends on a floor.
    #[inline(never)]
    pub(crate) fn fall(&mut self, distance: i32, through: Through) -> bool {
        let feet = self.pose.y.high;
        let lowest = feet + self.pose.y.limited(distance);
        // Only a slope can be a floor in the row that the feet are in.
        let row = if self.touched.meets(Kinds::BLOCKING) {
            self.scene.row_under(&self.pose)
        } else {
            self.pose.rows.last + 1
        };
        let floor = self
            .scene
            .floor_from_row(&self.pose, row, lowest + 1, through);
        if floor != feet {
            self.shift_y(floor.min(lowest) - feet);
        }
        floor <= lowest
    }

    /// Moves down on to a floor, if there is one within `distance`. Returns whether there is.
    #[inline(never)]
    pub(crate) fn step_down(&mut self, distance: i32) -> bool {
        let lowest = self.pose.y.high + distance;
        let floor = self.scene.floor(&self.pose, lowest, Through::Nothing);
        floor.is_some() && self.fall(distance, Through::Nothing)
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

    #[inline]
    fn shift_y(&mut self, shift: i32) {
        let before = self.pose.rows;
        self.pose.y = self.pose.y.shifted(shift);
        self.pose.rows = self.scene.tiling.cells_inline(self.pose.y);
        self.touch_new_rows(self.pose.columns, before);
    }

    /// Notes the rows that the box has passed through or entered since it was in `before`.
    #[inline(always)]
    fn touch_new_rows(&mut self, columns: Cells, before: Cells) {
        let mut entered = self.pose.rows;
        if entered.last > before.last {
            entered.first = before.last + 1;
        } else if entered.first < before.first {
            entered.last = before.first - 1;
        } else {
            return;
        }
        self.touch(columns, entered);
    }

    /// Notes the tiles in an area as overlapped.
    #[inline(never)]
    pub(crate) fn touch(&mut self, columns: Cells, rows: Cells) {
        self.note(self.scene.kinds(columns, rows), columns, rows);
    }

    /// The same, when their kinds are known.
    #[inline(always)]
    fn note(&mut self, kinds: Kinds, columns: Cells, rows: Cells) {
        self.touched = self.touched.union(kinds);
        if kinds.meets(Kinds::REPORTED) && self.on_touch.is_some() {
            self.report(columns, rows);
        }
    }

    #[cold]
    #[inline(never)]
    fn report(&mut self, columns: Cells, rows: Cells) {
        for row in rows.each() {
            for column in columns.each() {
                let tile = self.scene.tile(column, row);
                if self.reported.has(tile)
                    && let Some(on_touch) = &mut self.on_touch
                {
                    on_touch(column as u32, row as u32, tile);
                }
            }
        }
    }
}
