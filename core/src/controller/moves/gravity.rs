//! Gravity: sustain, the rise, the apex, the fall and its top speed.

use super::prelude::*;
use crate::controller::state::Flight;
use crate::stepper::Stepper;

/// Updates the vertical speed, and returns how far it takes the body on this tick.
#[inline]
pub(in crate::controller) fn pull<N: Number, M: TileMap + ?Sized>(
    state: &mut Controller<N>,
    tick: &Tick<'_, N, M>,
) -> Speed<N> {
    if state.is_climbing() || state.is_dashing() {
        return state.vy;
    }
    if state.timers.sustain > 0 {
        state.timers.sustain -= 1;
        return state.vy;
    }

    let gravity = &tick.tuning.gravity;
    let (pull, speed) = if state.vy.is_negative() {
        (&gravity.rise, -state.vy)
    } else {
        (&gravity.fall, state.vy)
    };
    let mut change = match state.flight {
        Flight::Held if !speed.exceeds(pull.apex_speed) => pull.apex,
        Flight::Heavy => pull.plain.at_least(gravity.fall.plain),
        _ => pull.plain,
    };
    let mut limit = tuned_top_speed(tick);
    if let Some(effects) = tick.effects {
        if effects.is_weightless() {
            return state.vy;
        }
        change = change.times(effects.gravity);
        if effects.max_fall != Speed::ZERO {
            // A faster body loses a share of its excess, and a tick's gravity so that it gets there.
            let excess =
                (state.vy.at_least(effects.max_fall) - effects.max_fall).times(gravity.excess_kept);
            limit = effects.max_fall + (excess - gravity.fall.plain).at_least(Speed::ZERO);
        }
    }
    if state.is_wall_sliding() {
        limit = limit.at_most(tick.tuning.wall.slide_speed);
    }
    let before = state.vy.at_most(limit);
    state.vy = (before + change).at_most(limit);
    match gravity.stepper {
        Stepper::Midpoint => before.mean(state.vy),
        Stepper::Explicit => before,
        Stepper::SemiImplicit => state.vy,
    }
}

/// The speed that a long fall comes to on this tick.
#[inline(never)]
pub(super) fn top_speed<N: Number, M: TileMap + ?Sized>(tick: &Tick<'_, N, M>) -> Speed<N> {
    match tick.effects {
        Some(effects) if effects.max_fall != Speed::ZERO => effects.max_fall,
        _ => tuned_top_speed(tick),
    }
}

#[inline]
fn tuned_top_speed<N: Number, M: TileMap + ?Sized>(tick: &Tick<'_, N, M>) -> Speed<N> {
    let gravity = &tick.tuning.gravity;
    if tick.vertical > 0 {
        gravity.fast_fall
    } else {
        gravity.max_fall
    }
}
