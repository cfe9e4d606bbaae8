//! An actor that has stopped, and the little that it checks on each tick.

use super::Actor;
use crate::Number;
use crate::collision::scene::Scene;
use crate::collision::{Platform, Tile, TileMap};
use crate::hash::{State, Visitor};

#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) enum Rest {
    Awake,
    /// In the air, with no gravity.
    Afloat,
    OnPlatform,
    /// On a tile of this kind, at [`Actor::support`].
    OnTile(Tile),
}

impl State for Rest {
    fn visit(&self, visitor: &mut impl Visitor) {
        let number = match *self {
            Self::Awake => 0,
            Self::Afloat => 1,
            Self::OnPlatform => 2,
            Self::OnTile(tile) => 3 + tile as u8,
        };
        number.visit(visitor);
    }
}

impl<N: Number> Actor<N> {
    /// Whether it has stopped, so that a step costs almost nothing.
    ///
    /// It wakes when its floor goes, when a platform moves against it and when the game moves it.
    #[must_use]
    pub const fn is_resting(&self) -> bool {
        !matches!(self.rest, Rest::Awake)
    }

    /// Ends its rest. Call it after changing the tiles that it is inside, or their materials.
    pub const fn wake(&mut self) {
        (self.rest, self.support) = (Rest::Awake, [0; 2]);
    }

    /// Whether it rests, and nothing has disturbed it. Otherwise it is awake from now on.
    #[inline(always)]
    pub(super) fn rests_on(
        &mut self,
        map: &(impl TileMap + ?Sized),
        platforms: &[Platform<N>],
    ) -> bool {
        self.is_resting() && self.check_rest(map, platforms)
    }

    #[inline(never)]
    fn check_rest(&mut self, map: &(impl TileMap + ?Sized), platforms: &[Platform<N>]) -> bool {
        let mut is_held = match self.rest {
            Rest::OnTile(tile) => {
                let (column, row) = (self.support[0].into(), self.support[1].into());
                column < map.columns() && row < map.rows() && map.tile(column, row) == tile
            }
            rest => rest == Rest::Afloat,
        };
        let (x, y) = (self.body.x, self.body.y);
        for platform in platforms.iter().filter(|each| each.is_near(x, y)) {
            let is_level = platform.x.overlaps(x);
            if platform.dx | platform.dy != 0
                || (is_level && platform.y.overlaps(y) && !platform.one_way)
            {
                is_held = false;
                break;
            }
            is_held |= is_level && platform.y.low == y.high;
        }
        if !is_held {
            self.wake();
        }
        is_held
    }

    /// Starts to rest, after a step in which nothing moved it, if the next would be the same.
    #[inline(never)]
    pub(super) fn try_rest(&mut self, map: &(impl TileMap + ?Sized)) {
        if self.crushed || self.carry[1] != 0 {
            return;
        }
        if !self.is_grounded() {
            if self.gravity == 0 {
                self.rest = Rest::Afloat;
            }
            return;
        }
        let scene = Scene::<N, _>::between_ticks(map, &[]);
        let pose = scene.pose(self.body.x, self.body.y);
        let row = scene.row_under(&pose);
        let mut columns = pose.columns.each();
        match columns.find(|&column| scene.is_held_by(&pose, column, row)) {
            None => self.rest = Rest::OnPlatform,
            // Further out than 16 bits count, it stays awake.
            Some(column) if (column | row) >> 16 == 0 => {
                self.rest = Rest::OnTile(scene.tile(column, row));
                self.support = [column as u16, row as u16];
            }
            Some(_) => {}
        }
    }
}
