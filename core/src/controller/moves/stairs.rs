//! Walking up and down ledges no higher than `body.step_height`.

use super::prelude::*;
use crate::collision::scene::Through;

/// Climbs the stairs that stopped a move of `units` from `from`. Returns whether the move is now complete.
#[inline(never)]
pub(super) fn climb<N: Number, M: TileMap + ?Sized>(
    tick: &mut Tick<'_, N, M>,
    from: i32,
    units: i32,
) -> bool {
    loop {
        let (scene, pose) = (&tick.sweep.scene, &tick.sweep.pose);
        // Lowered on to it from above, just ahead, the feet find the stair's top.
        let x = pose.x.shifted(pose.x.limited(units.signum()));
        let above = scene.pose(x, pose.y.shifted(pose.y.limited(-tick.tuning.step_height)));
        let Some(top) = scene.floor(&above, pose.y.high - 1, Through::OneWays) else {
            return false;
        };
        let height = pose.y.high - top;
        let y = pose.y.shifted(-height);
        if scene.ceiling(pose, y.low) != y.low || !scene.is_clear(&scene.pose(x, y)) {
            return false;
        }
        tick.sweep.rise(height);
        if !tick
            .sweep
            .slide(units - (tick.sweep.pose.x.low - from), true)
        {
            return true;
        }
    }
}

/// Puts a body that has walked off a stair, and fallen by `fallen`, on the next one. Returns whether there is one.
#[inline(never)]
pub(super) fn descend<N: Number, M: TileMap + ?Sized>(
    tick: &mut Tick<'_, N, M>,
    fallen: i32,
) -> bool {
    let rest = tick.sweep.pose.y.limited(tick.tuning.step_height - fallen);
    rest > 0 && tick.sweep.step_down(rest)
}
