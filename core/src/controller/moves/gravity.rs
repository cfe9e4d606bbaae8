//! Gravity: sustain, the rise, the apex, the fall and its top speed.

use super::prelude::*;
use crate::controller::state::Flight;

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
    let change = match state.flight {
        Flight::Held if !speed.exceeds(pull.apex_speed) => pull.apex,
        Flight::Heavy => pull.plain.at_least(gravity.fall.plain),
        _ => pull.plain,
    };
    let mut top_speed = gravity.max_fall;
    if state.is_wall_sliding() {
        top_speed = top_speed.at_most(tick.tuning.wall.slide_speed);
    }
    let before = state.vy.at_most(top_speed);
    state.vy = (before + change).at_most(top_speed);
    before.mean(state.vy)
}
