//! Running, and steering in the air.

use super::prelude::*;
use crate::controller::Manual;

/// Updates the sideways speed, and returns how far it takes the body on this tick.
#[inline]
pub(in crate::controller) fn steer<N: Number, M: TileMap + ?Sized>(
    state: &mut Controller<N>,
    tick: &Tick<'_, N, M>,
) -> Speed<N> {
    if state.timers.steering_lock > 0 {
        state.timers.steering_lock -= 1;
        return state.vx;
    }
    let is_manual = |effects: &Effects<N>| effects.manual.contains(Manual::STEERING);
    if state.is_dashing() || tick.effects.is_some_and(is_manual) {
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
    let pace = tick
        .effects
        .map_or(run.speed, |effects| run.speed.times(effects.pace));
    let (before, wanted) = (state.vx, pace.signed(tick.sideways));
    if before == wanted {
        return before;
    }
    let grip = if state.is_grounded() {
        &run.ground
    } else {
        &run.air
    };
    let forward = before.signed(tick.sideways);
    let mut change = if tick.sideways == 0 {
        grip.coasting
    } else if forward.is_negative() {
        grip.turning
    } else if !forward.exceeds(pace) {
        grip.acceleration
    } else if forward.exceeds(run.speed) {
        grip.overspeed
    } else {
        grip.deceleration
    };
    if let Some(effects) = tick.effects
        && state.is_grounded()
    {
        change = change.times(effects.grip);
    }
    state.vx = if wanted.exceeds(before) {
        (before + change).at_most(wanted)
    } else {
        (before - change).at_least(wanted)
    };
    before.mean(state.vx)
}
