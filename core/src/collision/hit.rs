//! What stopped a box.

use super::handle::Handle;
use super::scene::{Pose, Scene};
use super::slope::Slope;
use super::span::Span;
use super::{Contacts, Material, Tile, TileMap};
use crate::hash::{State, Visitor, state_of_fields};
use crate::{Number, Vec2};

/// Something that is in the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Obstacle {
    /// A tile of the map.
    Tile {
        /// Its column.
        column: u32,
        /// Its row.
        row: u32,
        /// Its kind.
        tile: Tile,
    },
    /// The platform at this index of those that were given.
    Platform(usize),
    /// What lies beyond the map's left or right side.
    Boundary,
    /// An actor, which only a query [with actors](super::Query::with_actors) sees.
    Actor(Handle),
}

/// One thing that stopped a body, or that it stands on or is beside.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hit<N> {
    /// The side of the body that met it: exactly one.
    pub side: Contacts,
    /// What it is.
    pub obstacle: Obstacle,
    /// What it is made of.
    pub material: Material,
    /// The unit vector out of its surface, y down.
    pub normal: Vec2<N>,
    /// The speed toward that side before the stop: px/s for a controller, and the length of
    /// the move in px for a [`Body`](super::Body). It is 0 in the answer to a question.
    pub speed: N,
}

#[cfg(feature = "defmt")]
impl<N: Number> defmt::Format for Hit<N> {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(
            f,
            "Hit({}, {}, normal: {})",
            self.side,
            self.obstacle,
            self.normal
        );
    }
}

/// A thing that touches one side of a box.
#[derive(Clone, Copy)]
struct Touch {
    what: Touched,
    /// The length that they share.
    overlap: i32,
    /// Its slope, if that is the part which is touched.
    slope: Option<Slope>,
}

#[derive(Clone, Copy, PartialEq)]
enum Touched {
    Cell(i32, i32),
    Platform(usize),
}

impl<N: Number, M: TileMap + ?Sized> Scene<'_, N, M> {
    /// Reports each thing that touches one side of the box, the most overlapped first.
    ///
    /// Its closures are not `dyn`: a bound on the stack must assume that any call through a pointer,
    /// however deep in a sweep, reaches every such closure.
    #[inline(never)]
    pub(crate) fn hits(
        &self,
        pose: &Pose,
        side: Contacts,
        speed: N,
        mut on_hit: impl FnMut(Hit<N>),
    ) {
        let Some(first) = self.most_touched(pose, side) else {
            return;
        };
        let hit = self.describe(first, side, speed);
        on_hit(hit);
        let mut boundary_seen = hit.obstacle == Obstacle::Boundary;
        self.each_touch(pose, side, |touch| {
            let hit = self.describe(touch, side, speed);
            let is_boundary = hit.obstacle == Obstacle::Boundary;
            if touch.what != first.what && !(is_boundary && boundary_seen) {
                on_hit(hit);
            }
            boundary_seen |= is_boundary;
        });
    }

    /// The first of [`hits`](Self::hits).
    pub(crate) fn first_hit(&self, pose: &Pose, side: Contacts) -> Option<Hit<N>> {
        Some(self.describe(self.most_touched(pose, side)?, side, N::ZERO))
    }

    #[inline(never)]
    fn most_touched(&self, pose: &Pose, side: Contacts) -> Option<Touch> {
        let mut best: Option<Touch> = None;
        self.each_touch(pose, side, |touch| {
            if best.is_none_or(|best| touch.overlap > best.overlap) {
                best = Some(touch);
            }
        });
        best
    }

    fn each_touch(&self, pose: &Pose, side: Contacts, mut visit: impl FnMut(Touch)) {
        let sideways = side.intersects(Contacts::LEFT | Contacts::RIGHT);
        let (along, cells) = if sideways {
            (pose.y, pose.rows)
        } else {
            (pose.x, pose.columns)
        };
        for cell in cells.each() {
            if let Some((column, row, slope)) = self.touching_tile(pose, side, cell) {
                let low = self.tiling.edge(cell);
                let overlap = along.overlap(Span {
                    low,
                    high: low + self.tiling.tile,
                });
                visit(Touch {
                    what: Touched::Cell(column, row),
                    overlap,
                    slope,
                });
            }
        }
        for (index, platform) in self.platforms.iter().enumerate() {
            let touches = match side {
                Contacts::FLOOR => platform.y.low == pose.y.high,
                _ if platform.one_way => false,
                Contacts::CEILING => platform.y.high == pose.y.low,
                Contacts::LEFT => platform.x.high == pose.x.low,
                _ => platform.x.low == pose.x.high,
            };
            let overlap = along.overlap(if sideways { platform.y } else { platform.x });
            if touches && overlap > 0 {
                visit(Touch {
                    what: Touched::Platform(index),
                    overlap,
                    slope: None,
                });
            }
        }
    }

    /// The tile that touches a side in one of the box's columns or rows, and its slope if it is met.
    #[inline(never)]
    fn touching_tile(
        &self,
        pose: &Pose,
        side: Contacts,
        cell: i32,
    ) -> Option<(i32, i32, Option<Slope>)> {
        let (tiling, x) = (&self.tiling, pose.x);
        let slope_at = |column, row| Slope::of(self.tile(column, row), tiling.tile);
        if side == Contacts::FLOOR {
            let (row, left) = (self.row_under(pose), tiling.edge(cell));
            // A corner that is past the top of a slope rests on its tip.
            let on_face = |slope: &Slope| {
                if slope.rises_right {
                    x.high <= left + tiling.tile
                } else {
                    x.low >= left
                }
            };
            let holds = self.is_held_by(pose, cell, row);
            return holds.then(|| (cell, row, slope_at(cell, row).filter(on_face)));
        }
        if side == Contacts::CEILING {
            let row = pose.rows.first - 1;
            let touches = pose.y.low == tiling.edge(row + 1) && self.tile(cell, row).blocks();
            return touches.then_some((cell, row, None));
        }
        let right = side == Contacts::RIGHT;
        let ahead = tiling.cells(x.shifted(if right { 1 } else { -1 }));
        let (column, own) = if right {
            (ahead.last, pose.columns.last)
        } else {
            (ahead.first, pose.columns.first)
        };
        let clearance = (tiling.edge(cell + 1) - pose.y.high).max(0);
        let is_lowest = cell == pose.rows.last;
        let tile = self.tile(column, cell);
        if column != own
            && if is_lowest {
                self.stops_feet(tile, right, clearance)
            } else {
                tile.blocks()
            }
        {
            return Some((column, cell, None));
        }
        // A slope stops a box that has no headroom to climb it.
        let slope =
            slope_at(column, cell).filter(|slope| is_lowest && slope.rises_right == right)?;
        let next = Pose {
            x: x.shifted(if right { 1 } else { -1 }),
            ..*pose
        };
        let climbs = self.surface(slope, column, cell, next.x) < pose.y.high;
        let is_roofed = self.ceiling(
            &Pose {
                columns: pose.columns.union(ahead),
                ..next
            },
            pose.y.low - 1,
        ) == pose.y.low;
        (climbs && is_roofed).then_some((column, cell, Some(slope)))
    }

    #[inline]
    pub(super) fn obstacle(&self, column: i32, row: i32, tile: Tile) -> Obstacle {
        let (column, row) = (column as u32, row as u32);
        if column < self.map.columns() {
            Obstacle::Tile { column, row, tile }
        } else {
            Obstacle::Boundary
        }
    }

    fn describe(&self, touch: Touch, side: Contacts, speed: N) -> Hit<N> {
        let (obstacle, material) = match touch.what {
            Touched::Platform(index) => (Obstacle::Platform(index), None),
            Touched::Cell(column, row) => {
                match self.obstacle(column, row, self.tile(column, row)) {
                    Obstacle::Boundary => (Obstacle::Boundary, None),
                    tile => (tile, self.material(column, row)),
                }
            }
        };
        let normal = match (touch.slope, side) {
            (Some(slope), _) => slope.normal(),
            (_, Contacts::FLOOR) => Vec2::from_ints(0, -1),
            (_, Contacts::CEILING) => Vec2::from_ints(0, 1),
            (_, Contacts::LEFT) => Vec2::from_ints(1, 0),
            _ => Vec2::from_ints(-1, 0),
        };
        Hit {
            side,
            obstacle,
            material: material.copied().unwrap_or_default(),
            normal,
            speed,
        }
    }
}

state_of_fields!(Hit<N: Number> { side, obstacle, material, normal, speed });

impl State for Obstacle {
    fn visit(&self, visitor: &mut impl Visitor) {
        match *self {
            Self::Tile { column, row, tile } => visitor.field("tile", &(0u8, column, row, tile)),
            Self::Platform(index) => visitor.field("platform", &(1u8, index as u32)),
            Self::Boundary => visitor.field("boundary", &2u8),
            Self::Actor(handle) => visitor.field("actor", &(3u8, handle)),
        }
    }
}
