//! Which moving platforms are beside a box.

use super::TileMap;
use super::scene::{Pose, Scene};
use crate::Number;

impl<N: Number, M: TileMap + ?Sized> Scene<'_, N, M> {
    /// The last move of the wall that the box touches on the side of `sign`: none for tiles.
    #[inline(never)]
    pub(crate) fn wall_motion(&self, pose: &Pose, sign: i32) -> (i32, i32) {
        let tiles = Scene {
            platforms: &[],
            ..*self
        };
        self.platform_wall_motion(pose, sign)
            .filter(|&(_, dy)| dy < 0 || tiles.try_slide(*pose, sign).1 == 0)
            .unwrap_or((0, 0))
    }

    /// The same, among platforms. Of several it is the one that ends highest, as it is with floors.
    #[inline(never)]
    fn platform_wall_motion(&self, pose: &Pose, sign: i32) -> Option<(i32, i32)> {
        let mut best: Option<(i32, i32)> = None;
        for platform in self.platforms {
            let touches = if sign < 0 {
                platform.x.high == pose.x.low
            } else {
                platform.x.low == pose.x.high
            };
            let is_wall = touches && !platform.one_way && platform.y.overlaps(pose.y);
            if is_wall && best.is_none_or(|(_, dy)| platform.dy < dy) {
                best = Some((platform.dx, platform.dy));
            }
        }
        best
    }

    /// Whether a move of `distance` along x comes level with a rising platform.
    pub(crate) fn has_lift_beside(&self, pose: &Pose, distance: i32) -> bool {
        let swept = pose.x.union(pose.x.shifted(pose.x.limited(distance)));
        self.platforms.iter().any(|platform| {
            platform.dy < 0
                && platform.x.touches(swept)
                && platform.y.union(platform.y_before()).touches(pose.y)
        })
    }
}
