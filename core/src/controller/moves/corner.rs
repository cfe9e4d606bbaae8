//! Corner correction: a head that only clips a corner slides round it.

use super::prelude::*;

/// Moves the body out from under what its head has met, by the shorter way, if
/// that is near enough and clear. Returns whether it did.
#[inline(never)]
pub(super) fn slide_round<N: Number, M: TileMap + ?Sized>(tick: &mut Tick<'_, N, M>) -> bool {
    let (scene, pose) = (&tick.sweep.scene, &tick.sweep.pose);
    let Some(overhang) = scene.overhang(pose) else {
        return false;
    };
    let way_out = |distance: i32, sign: i32| {
        let clear = distance <= tick.tuning.corner_correction && {
            let (moved, short) = scene.try_slide(*pose, sign * distance);
            short == 0 && scene.overhang(&moved).is_none()
        };
        if clear { distance } else { i32::MAX }
    };
    let left = way_out(pose.x.high.saturating_sub(overhang.low), -1);
    let right = way_out(overhang.high.saturating_sub(pose.x.low), 1);
    // A tie has no answer that a mirror would agree with.
    if left == right {
        return false;
    }
    tick.sweep
        .slide(if left < right { -left } else { right }, false);
    tick.report.events |= Events::CORNER;
    true
}
