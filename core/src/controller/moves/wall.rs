//! Sliding down walls and jumping off them.

use super::prelude::*;
use crate::collision::Contacts;

/// It slides while it falls and pushes into a wall.
#[inline]
pub(in crate::controller) fn slide<N: Number, M: TileMap + ?Sized>(
    state: &mut Controller<N>,
    tick: &Tick<'_, N, M>,
) {
    let pushed = if tick.sideways < 0 {
        Contacts::LEFT
    } else {
        Contacts::RIGHT
    };
    state.wall_sliding = tick.report.contacts.contains(pushed)
        && tick.sideways != 0
        && tick.tuning.wall.slide_speed != Speed::ZERO
        && !(state.grounded || state.climbing || state.is_dashing() || state.vy.is_negative());
}

/// Sends the body away from the nearest wall within reach, if there is one.
pub(super) fn push_off<N: Number, M: TileMap + ?Sized>(
    state: &mut Controller<N>,
    tick: &Tick<'_, N, M>,
) -> bool {
    let wall = &tick.tuning.wall;
    if wall.jump_speed == Speed::ZERO {
        return false;
    }
    // The nearer the wall, the more of a trial move towards it is left over.
    let nearness = |sign: i32| {
        tick.sweep
            .scene
            .try_slide(tick.sweep.pose, sign * (wall.reach + 1))
            .1
    };
    let (left, right) = (nearness(-1), nearness(1));
    if left == 0 && right == 0 {
        return false;
    }
    let away = match (left - right).signum() {
        0 => -i32::from(state.facing),
        away => away,
    };
    state.vx = wall.jump_speed.signed(away);
    state.drift = Speed::ZERO;
    state.facing = away as i8;
    state.timers.steering_lock = wall.lock;
    true
}
