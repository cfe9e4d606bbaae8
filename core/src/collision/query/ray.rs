//! Rays.

use super::clip::{Contact, Face, Path, Shape};
use super::walk::{Crossing, Lane, Walk};
use super::{CastHit, Query};
use crate::collision::kinds::Kinds;
use crate::collision::span::Span;
use crate::collision::{Tile, TileMap};
use crate::number::grid::{EDGE_LIMIT, Grid};
use crate::number::share::Share;
use crate::{Number, Vec2};

impl<N: Number, M: TileMap + ?Sized> Query<'_, N, M> {
    /// The first thing between two points. Points [out of reach](crate::collision#limits) are brought within it.
    ///
    /// Its cost grows with the tiles crossed and the platforms given.
    #[must_use]
    pub fn ray(&self, from: Vec2<N>, to: Vec2<N>) -> Option<CastHit<N>> {
        let units = |value| Grid::<N>::units(value).clamp(-EDGE_LIMIT, EDGE_LIMIT);
        let point = |at| Span { low: at, high: at };
        let path = Path {
            x: point(units(from.x)),
            y: point(units(from.y)),
            end_x: units(to.x),
            end_y: units(to.y),
        };
        let mut first = None;
        if (path.end_x, path.end_y) == (path.x.low, path.y.low) {
            self.try_point(&path, &mut first);
        } else {
            self.trace(&path, &mut first);
        }
        first
    }

    /// A ray of no length is inside if it could go no way at all.
    #[cold]
    fn try_point(&self, path: &Path, first: &mut Option<CastHit<N>>) {
        let mut probe = *path;
        for &(dx, dy) in &[(-1, 0), (1, 0), (0, 1), (0, -1)] {
            (probe.end_x, probe.end_y) = (path.end_x + dx, path.end_y + dy);
            *first = None;
            self.trace(&probe, first);
            if !keep_if_stuck(path, first) {
                return;
            }
        }
    }

    #[inline(never)]
    fn trace(&self, path: &Path, first: &mut Option<CastHit<N>>) {
        self.trace_tiles(path, first);
        if self.has_boxes() {
            self.trace_boxes(path, first);
        }
    }

    #[inline(never)]
    fn trace_boxes(&self, path: &Path, first: &mut Option<CastHit<N>>) {
        let (x, y) = path.bounds();
        self.each_box(x, y, |shape| self.try_shape(path, shape, first));
    }

    #[inline(always)]
    fn trace_tiles(&self, path: &Path, first: &mut Option<CastHit<N>>) {
        let tiling = &self.scene.tiling;
        let lane = |start: i32, end: i32| {
            let cells = tiling.cells_inline(Span {
                low: start.min(end),
                high: start.max(end) + i32::from(start == end),
            });
            Lane::new(
                start,
                end,
                if end < start {
                    (cells.last, cells.first)
                } else {
                    (cells.first, cells.last)
                },
            )
        };
        let (x, y) = (lane(path.x.low, path.end_x), lane(path.y.low, path.end_y));
        let is_on_edge =
            |lane: Lane, start: i32, end: i32| start == end && tiling.edge(lane.cell) == start;
        let between_columns = is_on_edge(x, path.x.low, path.end_x);
        if between_columns || is_on_edge(y, path.y.low, path.end_y) {
            return self.trace_seam(path, x, y, between_columns, first);
        }

        let mut walk = Walk::new(x, y, tiling);
        let mut crossing = None;
        loop {
            let (column, row) = (walk.x.cell, walk.y.cell);
            if crossing == Some(Crossing::Corner) {
                self.try_corner(path, (column, row), (walk.x.sign, walk.y.sign), first);
                if first.is_some() {
                    return;
                }
            } else {
                let tile = self.scene.tile(column, row);
                if Kinds::SURFACES.has(tile) {
                    self.enter(path, &walk, crossing, tile, first);
                    if first.is_some() {
                        return;
                    }
                }
            }
            crossing = walk.advance();
            if crossing.is_none() {
                return;
            }
        }
    }

    /// Tries a tile that is entered by its very corner, and the two that meet it there.
    #[inline(never)]
    fn try_corner(
        &self,
        path: &Path,
        (column, row): (i32, i32),
        signs: (i32, i32),
        first: &mut Option<CastHit<N>>,
    ) {
        self.try_tile(path, column - signs.0, row, first);
        self.try_tile(path, column, row - signs.1, first);
        self.try_tile(path, column, row, first);
    }

    /// Tries the tile that a walk has come to. A solid that is entered by a side needs no clipping.
    #[inline(always)]
    fn enter(
        &self,
        path: &Path,
        walk: &Walk,
        crossing: Option<Crossing>,
        tile: Tile,
        first: &mut Option<CastHit<N>>,
    ) {
        let (lane, faces) = match (tile, crossing) {
            (Tile::Solid, Some(Crossing::Column)) => (&walk.x, [Face::LEFT, Face::RIGHT]),
            (Tile::Solid, Some(Crossing::Row)) => (&walk.y, [Face::TOP, Face::BOTTOM]),
            (Tile::OneWay | Tile::Ladder, Some(_))
                if crossing == Some(Crossing::Column) || walk.y.sign < 0 =>
            {
                return;
            }
            _ => return self.try_tile(path, walk.x.cell, walk.y.cell, first),
        };
        let obstacle = self.scene.obstacle(walk.x.cell, walk.y.cell, tile);
        if self.sees(obstacle) {
            let (when, face) = (
                lane.entry(&self.scene.tiling),
                faces[usize::from(lane.sign < 0)],
            );
            // A point meets a shape where it is, so the shape's extent is not needed.
            *first = Some(CastHit::new(path, when, face, obstacle, path.x));
        }
    }

    /// A ray along the line between tiles only ever touches them.
    #[inline(never)]
    fn trace_seam(
        &self,
        path: &Path,
        x: Lane,
        y: Lane,
        between_columns: bool,
        first: &mut Option<CastHit<N>>,
    ) {
        let mut walk = Walk::new(x, y, &self.scene.tiling);
        loop {
            let (column, row) = (walk.x.cell, walk.y.cell);
            if between_columns {
                self.try_tile(path, column - 1, row, first);
                self.try_tile(path, column, row, first);
            } else {
                // It takes a tile on each side to stop it, and those above are the rarer.
                self.try_tile(path, column, row - 1, first);
            }
            if first.is_some() || walk.advance().is_none() {
                return;
            }
        }
    }

    #[inline(never)]
    fn try_tile(&self, path: &Path, column: i32, row: i32, first: &mut Option<CastHit<N>>) {
        if Kinds::SURFACES.has(self.scene.tile(column, row))
            && let Some(shape) = self.tile_shape(column, row)
        {
            self.try_shape(path, &shape, first);
        }
    }

    /// A ray is stopped where it enters a shape, or touches one on each side at once.
    fn try_shape(&self, path: &Path, shape: &Shape, first: &mut Option<CastHit<N>>) {
        match &path.contact(shape) {
            Some(own) if own.enters => CastHit::offer(first, path, own.from, own.face, shape),
            Some(own) => self.try_pinch(path, (shape, own), first),
            None => {}
        }
    }

    /// Looks for a second shape that the ray touches at the same time, on its other side.
    #[inline(always)]
    fn try_pinch(&self, path: &Path, own: (&Shape, &Contact), first: &mut Option<CastHit<N>>) {
        let shape = own.0;
        let around = |span: Span| {
            self.scene.tiling.cells_inline(Span {
                low: (span.low - 1).max(-EDGE_LIMIT),
                high: (span.high + 1).min(EDGE_LIMIT),
            })
        };
        for row in around(shape.y).each() {
            for column in around(shape.x).each() {
                if let Some(other) = &self.tile_shape(column, row) {
                    try_pair(path, own, other, first);
                }
            }
        }
        self.each_box(shape.x, shape.y, |other| try_pair(path, own, other, first));
    }
}

/// Turns a probe's hit at its very start into a start inside, and drops any other.
#[inline(never)]
fn keep_if_stuck<N: Number>(path: &Path, first: &mut Option<CastHit<N>>) -> bool {
    let stuck = first.filter(|hit| hit.when == Share::NONE);
    *first = stuck.map(|hit| CastHit::new(path, Share::NONE, Face::INSIDE, hit.obstacle(), path.x));
    first.is_some()
}

#[inline(never)]
fn try_pair<N: Number>(
    path: &Path,
    (shape, own): (&Shape, &Contact),
    other: &Shape,
    first: &mut Option<CastHit<N>>,
) {
    let Some(theirs) = &path.contact(other) else {
        return;
    };
    let (from, to) = ((&own.from).max(&theirs.from), (&own.to).min(&theirs.to));
    if !theirs.enters
        && from <= to
        && *to > Share::NONE
        && *from < Share::ALL
        && path.has_on_its_right(other) != path.has_on_its_right(shape)
    {
        if own.from == *from {
            CastHit::offer(first, path, *from, own.face, shape);
        }
        if theirs.from == *from {
            CastHit::offer(first, path, *from, theirs.face, other);
        }
    }
}
