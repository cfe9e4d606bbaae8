//! Quick answers for a sweep's usual moves. Each gives the bits of the general one.

use super::Sweep;
use crate::Number;
use crate::collision::kinds::Kinds;
use crate::collision::{Platform, Tile, TileMap};

impl<N: Number, M: TileMap + ?Sized> Sweep<'_, N, M> {
    /// Makes a move along x if nothing can stop, lift or lower the box. Returns whether it did.
    #[inline(always)]
    pub(super) fn slide_in_the_open(&mut self, distance: i32) -> bool {
        if self.touched.meets(Kinds::BLOCKING)
            || (!self.scene.platforms.is_empty() && self.is_platform_in_the_way(distance))
        {
            return false;
        }
        if self.keeps_its_columns(distance) {
            self.pose.x = self.pose.x.shifted(distance);
            return true;
        }
        self.change_columns(distance)
    }

    #[inline]
    fn is_platform_in_the_way(&self, distance: i32) -> bool {
        let mut swept = self.pose.x;
        if distance < 0 {
            swept.low += distance;
        } else {
            swept.high += distance;
        }
        let mut across = self
            .scene
            .platforms
            .iter()
            .filter(|each| each.x.overlaps(swept));
        across.any(|platform| self.is_level_with(platform))
    }

    /// Out of line, so that the loop over far platforms stays short.
    #[inline(never)]
    fn is_level_with(&self, platform: &Platform<N>) -> bool {
        !platform.one_way && self.scene.level_of(platform).overlaps(self.pose.y)
    }

    /// Whether a move along x takes neither side of the box over the edge of a column.
    #[inline(always)]
    fn keeps_its_columns(&self, distance: i32) -> bool {
        let (pose, tiling) = (&self.pose, &self.scene.tiling);
        // A margin is how far a side of the box is inside the outer edge of its column.
        let left = pose.x.low - tiling.edge(pose.columns.first);
        let right = tiling.edge(pose.columns.last + 1) - pose.x.high;
        // A 2:1 slope is still at its full height one unit from its top, and leads down from there.
        let stays = |length, front: i32, back: i32| {
            length <= front && back > 1 && length < tiling.tile - back
        };
        if distance < 0 {
            stays(-distance, left, right)
        } else {
            stays(distance, right, left)
        }
    }

    /// Makes a move along x of less than a tile, if no solid or slope is ahead and no slope is
    /// underfoot. Returns whether it did.
    #[inline(never)]
    fn change_columns(&mut self, distance: i32) -> bool {
        let (scene, pose) = (&self.scene, &self.pose);
        // The general move may not count the space below the map as empty tiles touched.
        let hangs_below = pose.rows.last as u32 >= scene.map.rows();
        if distance.abs() >= scene.tiling.tile || hangs_below {
            return false;
        }
        let x = pose.x.shifted(distance);
        let (columns, rows) = (scene.tiling.cells_inline(x), pose.rows);
        let (mut swept, mut front) = (pose.columns, columns);
        if distance > 0 {
            (swept.last, front.first) = (columns.last, pose.columns.last + 1);
        } else {
            (swept.first, front.last) = (columns.first, pose.columns.first - 1);
        }
        let under = rows.last + 1;
        if pose.y.high == scene.tiling.edge(under)
            && scene.kinds_in_row(swept, under).meets(Kinds::SLOPES)
        {
            return false;
        }
        if front.first == front.last {
            let ahead = |kinds: Kinds, row| kinds.with(scene.tile(front.first, row));
            let kinds = rows.each().fold(Kinds::NONE, ahead);
            if kinds.meets(Kinds::BLOCKING) {
                return false;
            }
            self.note(kinds, front, rows);
        }
        (self.pose.x, self.pose.columns) = (x, columns);
        true
    }

    /// Whether a corner of the box rests on a solid tile, so that [`fall`](Self::fall) would
    /// only return `true`.
    #[inline(always)]
    pub(crate) fn stands_on_a_solid(&self) -> bool {
        let (scene, pose) = (&self.scene, &self.pose);
        let under = pose.rows.last + 1;
        let is_solid = |column| scene.tile(column, under) == Tile::Solid;
        pose.y.high == scene.tiling.edge(under)
            && (is_solid(pose.columns.first) || is_solid(pose.columns.last))
    }
}

#[cfg(test)]
mod tests {
    use core::array;

    use test_kit::Random;

    use super::*;
    use crate::collision::scene::Through;
    use crate::collision::{Body, Rect};
    use crate::level::Level;
    use crate::{I16F16, Vec2};

    /// Whole pixels make exact fits, and a unit or two either way makes near misses.
    fn length(random: &mut Random, least: i32, most: i32) -> I16F16 {
        let pixels = least + random.below(most - least + 1);
        let fraction = random.below(1 << 16);
        I16F16::from_bits((pixels << 16) + random.pick(&[0, 0, 0, -2, -1, 1, 2, fraction]))
    }

    fn rect(random: &mut Random) -> Rect<I16F16> {
        let mut length = |least, most| length(random, least, most);
        Rect::new(length(-4, 24), length(-4, 24), length(1, 9), length(1, 9))
    }

    #[test]
    fn they_give_the_general_sweeps_bits() {
        let mut random = Random(18);
        let (mut slides, mut stands) = (0, 0);
        for _ in 0..200_000 {
            let tiles: [Tile; 36] = array::from_fn(|_| {
                let any = random.pick(Tile::ALL);
                random.pick(&[Tile::Empty, Tile::Empty, Tile::Empty, Tile::Solid, any])
            });
            let level = Level::new(6, random.pick(&[4, 5, 8]), &tiles);
            let platforms = [Platform::solid(rect(&mut random)).unwrap()];
            let platforms = &platforms[..random.pick(&[0, 0, 1])];
            let mut body = Body::new(rect(&mut random)).unwrap();
            body.move_by(Vec2::from_ints(0, random.pick(&[0, 8])), &level, platforms);
            let sweep = || Sweep::new(&body, &level, platforms);
            let state =
                |it: &Sweep<'_, _, _>| (it.body(), it.pose.columns, it.pose.rows, it.touched);

            let (mut short, mut general) = (sweep(), sweep());
            let distance = length(&mut random, -5, 5).to_bits();
            if short.slide_in_the_open(distance) {
                assert!(!general.slide_in_segments(distance, random.one_in(2)));
                slides += 1;
            }
            if short.stands_on_a_solid() {
                assert!(general.fall(distance.abs(), Through::Nothing));
                stands += 1;
            }
            assert_eq!(
                state(&short),
                state(&general),
                "{body:?} by {distance} in {level:?}"
            );
        }
        assert!(slides > 20_000 && stands > 20_000, "{slides}, {stands}");
    }
}
