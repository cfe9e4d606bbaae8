//! Which materials a box feels: the one underfoot, and the one that it is inside.

use super::scene::{Pose, Scene};
use super::span::Span;
use super::tiling::Cells;
use super::{Material, TileMap};
use crate::Number;

impl<'a, N: Number, M: TileMap + ?Sized> Scene<'a, N, M> {
    /// A tile's material. Beyond an open side it is that of the last column.
    #[inline]
    pub(super) fn material(&self, column: i32, row: i32) -> Option<&'a Material> {
        let last = self.map.columns().checked_sub(1)?;
        if row as u32 >= self.map.rows() {
            return None;
        }
        self.map
            .material((column.max(0) as u32).min(last), row as u32)
    }

    #[inline]
    pub(crate) fn has_materials(&self) -> bool {
        self.map.has_materials()
    }

    /// Whether any tile that the box is in or on has a material.
    ///
    /// For a map that keeps the default of [`TileMap::material`], it compiles to `false`.
    #[inline]
    pub(crate) fn has_material_near(&self, pose: &Pose) -> bool {
        self.has_materials()
            && (pose.rows.first..pose.rows.last + 2).any(|row| {
                pose.columns
                    .each()
                    .any(|column| self.material(column, row).is_some())
            })
    }

    /// The material of the tile under the middle of the feet, or else of the nearest that holds the box.
    #[inline(never)]
    pub(crate) fn underfoot(&self, pose: &Pose) -> Material {
        if !self.has_materials() {
            return Material::DEFAULT;
        }
        let row = self.row_under(pose);
        let (mut nearest, mut least, mut held) = (Cells::only(0), u32::MAX, false);
        for column in pose.columns.each() {
            let holds = self.is_held_by(pose, column, row);
            // Twice the distance from the box's middle to the tile's, which is never rounded.
            let edge = self.tiling.edge(column);
            let distance = (edge - pose.x.low).abs_diff(pose.x.high - edge - self.tiling.tile);
            // A slope holds a box by its corner, so the one under the middle may not touch it.
            let under_middle =
                distance <= self.tiling.tile as u32 && self.tile(column, row).blocks();
            held |= holds;
            if (holds || under_middle) && distance <= least {
                let first = if distance == least {
                    nearest.first
                } else {
                    column
                };
                (nearest, least) = (
                    Cells {
                        first,
                        last: column,
                    },
                    distance,
                );
            }
        }
        if held {
            self.between(nearest, row, 0)
        } else {
            Material::DEFAULT
        }
    }

    /// The material of the tile at the middle of the box. See [`Material::blend`] for `usual_max_fall`.
    #[inline(never)]
    pub(crate) fn inside(&self, pose: &Pose, usual_max_fall: i32) -> Material {
        // The grid units that touch the middle: two, or the one that it is within.
        let middle = |span: Span| {
            let high = span.middle() + 1;
            self.tiling.cells(Span {
                low: high - 2 + (span.length() & 1),
                high,
            })
        };
        let (columns, rows) = (middle(pose.x), middle(pose.y));
        let mut material = self.between(columns, rows.first, usual_max_fall);
        if rows.last != rows.first {
            material.blend(
                &self.between(columns, rows.last, usual_max_fall),
                usual_max_fall,
            );
        }
        material
    }

    /// The blend of the first and the last of these columns.
    #[inline(never)]
    fn between(&self, columns: Cells, row: i32, usual_max_fall: i32) -> Material {
        let at = |column| self.material(column, row).unwrap_or(&Material::DEFAULT);
        let mut material = *at(columns.first);
        if columns.last != columns.first {
            material.blend(at(columns.last), usual_max_fall);
        }
        material
    }
}
