//! Running, and steering in the air.

use super::prelude::*;

/// Updates the sideways speed, and returns how far it takes the body on this tick.
#[inline]
pub(in crate::controller) fn steer<N: Number, M: TileMap + ?Sized>(
    state: &mut Controller<N>,
    tick: &Tick<'_, N, M>,
) -> Speed<N> {
    let locked = state.timers.steering_lock > 0;
    state.timers.steering_lock -= u16::from(locked);
    if locked || state.is_dashing() {
        return state.vx;
    }
    if tick.sideways != 0 {
        state.facing = tick.sideways as i8;
    }
    if state.is_climbing() {
        state.vx = tick.tuning.climb_speed.signed(tick.sideways);
        return state.vx;
    }

    let run = &tick.tuning.run;
    let (before, wanted) = (state.vx, run.speed.signed(tick.sideways));
    if before == wanted {
        return before;
    }
    let grip = if state.is_grounded() {
        &run.ground
    } else {
        &run.air
    };
    let forward = before.signed(tick.sideways);
    let change = if tick.sideways == 0 || forward.exceeds(run.speed) {
        grip.deceleration
    } else if forward.is_negative() {
        // Turning round is never slower than letting go.
        grip.acceleration.at_least(grip.deceleration)
    } else {
        grip.acceleration
    };
    state.vx = if wanted.exceeds(before) {
        (before + change).at_most(wanted)
    } else {
        (before - change).at_least(wanted)
    };
    before.mean(state.vx)
}
