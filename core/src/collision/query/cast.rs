//! Box casts.

use super::clip::{Path, Shape};
use super::walk::{Crossing, Lane, Walk};
use super::{CastHit, Query};
use crate::collision::kinds::Kinds;
use crate::collision::span::Span;
use crate::collision::tiling::Cells;
use crate::collision::{Body, TileMap};
use crate::number::grid::Grid;
use crate::{Number, Vec2};

impl<N: Number, M: TileMap + ?Sized> Query<'_, N, M> {
    /// The first thing that a box would meet on a straight move of `motion` pixels.
    ///
    /// The move ends at the [end of reach](crate::collision#limits). Its cost grows with the
    /// tiles crossed and the platforms given.
    #[must_use]
    pub fn cast(&self, body: Body<N>, motion: Vec2<N>) -> Option<CastHit<N>> {
        self.cast_units(body, Grid::units(motion.x), Grid::units(motion.y))
    }

    pub(crate) fn cast_units(&self, body: Body<N>, dx: i32, dy: i32) -> Option<CastHit<N>> {
        let (x, y, tiling) = (body.x, body.y, &self.scene.tiling);
        let (dx, dy) = (x.limited(dx), y.limited(dy));
        let path = &Path {
            x,
            y,
            end_x: x.low + dx,
            end_y: y.low + dy,
        };
        let mut first = None;
        if self.has_boxes() {
            self.try_boxes(path, &mut first);
        }

        // The leading corner walks, and each column or row that it enters is tried as a strip.
        let (columns, rows) = (tiling.cells(x), tiling.cells(y));
        self.try_area(path, columns, rows, &mut first);
        let lane = |span: Span, cells: Cells, shift: i32| {
            let end = tiling.cells(span.shifted(shift));
            if shift < 0 {
                Lane::new(span.low, span.low + shift, (cells.first, end.first))
            } else {
                Lane::new(span.high, span.high + shift, (cells.last, end.last))
            }
        };
        let mut walk = Walk::new(lane(x, columns, dx), lane(y, rows, dy), tiling);
        // As it moves, a box may come to overlap one more cell than it did at the start.
        let strip = |lane: Lane, cells: Cells| {
            let back = lane.cell - lane.sign * (cells.last - cells.first + 1);
            let back = if lane.sign < 0 {
                back.min(cells.last)
            } else {
                back.max(cells.first)
            };
            Cells::only(lane.cell).union(Cells::only(back))
        };
        while let Some(crossing) = walk.advance() {
            let entry = if crossing == Crossing::Row {
                walk.y
            } else {
                walk.x
            }
            .entry(tiling);
            if first.as_ref().is_some_and(|first| first.when < entry) {
                break;
            }
            if crossing != Crossing::Row {
                self.try_area(
                    path,
                    Cells::only(walk.x.cell),
                    strip(walk.y, rows),
                    &mut first,
                );
            }
            if crossing != Crossing::Column {
                self.try_area(
                    path,
                    strip(walk.x, columns),
                    Cells::only(walk.y.cell),
                    &mut first,
                );
            }
        }
        first
    }

    /// Out of line, so that its frame is off the stack while tiles are tried.
    #[inline(never)]
    fn try_boxes(&self, path: &Path, first: &mut Option<CastHit<N>>) {
        let (x, y) = path.bounds();
        self.each_box(x, y, |shape| try_shape(path, shape, first));
    }

    #[inline(never)]
    fn try_area(&self, path: &Path, columns: Cells, rows: Cells, first: &mut Option<CastHit<N>>) {
        if !self.scene.kinds(columns, rows).meets(Kinds::SURFACES) {
            return;
        }
        for row in rows.each() {
            for shape in columns
                .each()
                .filter_map(|column| self.tile_shape(column, row))
            {
                try_shape(path, &shape, first);
            }
        }
    }
}

fn try_shape<N: Number>(path: &Path, shape: &Shape, first: &mut Option<CastHit<N>>) {
    if let Some(contact) = path.contact(shape).filter(|contact| contact.enters) {
        CastHit::offer(first, path, contact.from, contact.face, shape);
    }
}
