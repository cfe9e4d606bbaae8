//! Rays, box casts and overlaps: questions about a level that move nothing.

mod cast;
mod clip;
mod hit;
mod ray;
mod walk;

use clip::Shape;
pub use hit::CastHit;

use super::scene::{Scene, Through};
use super::slope::Slope;
use super::span::Span;
use super::tiling::Cells;
use super::{Body, Obstacle, Platform, Tile, TileMap};
use crate::Number;

/// Solid boxes other than platforms, which a query can be shown.
pub(crate) trait Boxes<N> {
    fn places(&self) -> usize;

    /// The box in one of its places, if that has one.
    fn at(&self, place: usize) -> Option<(Obstacle, Body<N>)>;
}

/// Asks about a map and its platforms as they are now, in pixels with y down.
///
/// Touching is not overlapping, here too: a ray or a box may run along a surface, or end on
/// one. Nothing slips between two solids that meet. A one-way surface blocks only from above.
///
/// ```
/// use springtail::collision::{Query, Tile::*};
/// use springtail::{I16F16, Vec2, level::Level};
///
/// let level = Level::new(3, 8, &[Empty, Empty, Solid]);
/// let eye = Vec2::<I16F16>::from_ints(4, 2);
/// let wall = Query::new(&level, &[]).ray(eye, Vec2::from_ints(20, 6)).unwrap();
/// assert_eq!((wall.point(), wall.share()), (Vec2::from_ints(16, 5), I16F16::lit("0.75")));
/// ```
pub struct Query<'a, N, M: ?Sized> {
    scene: Scene<'a, N, M>,
    boxes: Option<&'a dyn Boxes<N>>,
    filter: Option<&'a dyn Fn(Obstacle) -> bool>,
}

impl<'a, N: Number, M: TileMap + ?Sized> Query<'a, N, M> {
    /// One that sees every tile and platform.
    #[must_use]
    #[inline]
    pub fn new(map: &'a M, platforms: &'a [Platform<N>]) -> Self {
        Self {
            scene: Scene::between_ticks(map, platforms),
            boxes: None,
            filter: None,
        }
    }

    /// Makes it see only the things for which `filter` is true.
    #[must_use]
    pub fn with_filter(mut self, filter: &'a dyn Fn(Obstacle) -> bool) -> Self {
        self.filter = Some(filter);
        self
    }

    pub(crate) fn with_boxes(mut self, boxes: &'a dyn Boxes<N>) -> Self {
        self.boxes = Some(boxes);
        self
    }

    /// Whether a box overlaps nothing solid.
    #[must_use]
    pub fn is_free(&self, body: Body<N>) -> bool {
        let mut free = true;
        self.each_overlap(body, |_, is_solid| free &= !is_solid);
        free
    }

    /// Calls `visit` once for each thing that a box overlaps, solid or not: ladders, coins and
    /// one-way platforms too. Of a slope, only the solid part counts.
    pub fn overlaps(&self, body: Body<N>, mut visit: impl FnMut(Obstacle)) {
        let mut boundary_seen = false;
        self.each_overlap(body, |obstacle, _| {
            if obstacle != Obstacle::Boundary || !core::mem::replace(&mut boundary_seen, true) {
                visit(obstacle);
            }
        });
    }

    fn each_overlap(&self, body: Body<N>, mut visit: impl FnMut(Obstacle, bool)) {
        let (scene, pose) = (&self.scene, self.scene.pose(body.x, body.y));
        for row in pose.rows.each() {
            for column in pose.columns.each() {
                let tile = scene.tile(column, row);
                let overlaps = match Slope::of(tile, scene.tiling.tile) {
                    Some(slope) => scene.surface(slope, column, row, body.x) < body.y.high,
                    None => tile != Tile::Empty,
                };
                let obstacle = scene.obstacle(column, row, tile);
                if overlaps && self.sees(obstacle) {
                    visit(obstacle, tile.blocks());
                }
            }
        }
        self.each_box(body.x, body.y, |shape| {
            if shape.x.overlaps(body.x) && shape.y.overlaps(body.y) {
                visit(shape.obstacle, !shape.one_way);
            }
        });
    }

    #[inline]
    fn sees(&self, obstacle: Obstacle) -> bool {
        self.filter.is_none_or(|filter| filter(obstacle))
    }

    /// The part of a tile that can block, if it has one and is seen.
    #[inline(never)]
    fn tile_shape(&self, column: i32, row: i32) -> Option<Shape> {
        let (scene, tile) = (&self.scene, self.scene.tile(column, row));
        let one_way = !tile.blocks();
        if one_way && !scene.is_ledge(tile, column, row, Cells::only(column), Through::Nothing) {
            return None;
        }
        let side = |cell| Span {
            low: scene.tiling.edge(cell),
            high: scene.tiling.edge(cell + 1),
        };
        let (obstacle, slope) = (
            scene.obstacle(column, row, tile),
            Slope::of(tile, scene.tiling.tile),
        );
        // A solid above or below leaves no face there to be met.
        let covered = [-1, 1].map(|side| scene.tile(column, row + side).blocks());
        self.sees(obstacle).then(|| Shape {
            x: side(column),
            y: side(row),
            slope,
            one_way,
            covered,
            obstacle,
        })
    }

    /// Visits the platforms and other boxes that are seen, and that touch or overlap an area.
    fn each_box(&self, x: Span, y: Span, mut visit: impl FnMut(&Shape)) {
        let mut offer = |obstacle, body: Body<N>, one_way| {
            if body.x.touches(x) && body.y.touches(y) && self.sees(obstacle) {
                visit(&Shape {
                    x: body.x,
                    y: body.y,
                    slope: None,
                    one_way,
                    covered: [false; 2],
                    obstacle,
                });
            }
        };
        for (index, platform) in self.scene.platforms.iter().enumerate() {
            offer(
                Obstacle::Platform(index),
                Body::from_spans(platform.x, platform.y),
                platform.one_way,
            );
        }
        if let Some(boxes) = self.boxes {
            for (obstacle, body) in (0..boxes.places()).filter_map(|place| boxes.at(place)) {
                offer(obstacle, body, false);
            }
        }
    }

    #[inline]
    fn has_boxes(&self) -> bool {
        !self.scene.platforms.is_empty() || self.boxes.is_some()
    }
}
