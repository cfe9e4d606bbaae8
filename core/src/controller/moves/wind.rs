//! Wind, which adds to a move and not to the velocity.

use super::gravity;
use super::prelude::*;

/// A move along x with the wind in it. A climber holds on against any wind.
#[inline]
pub(super) fn along_x<N: Number, M: TileMap + ?Sized>(
    state: &Controller<N>,
    tick: &Tick<'_, N, M>,
    effects: &Effects<N>,
    mut motion: Speed<N>,
) -> Speed<N> {
    if !state.is_climbing() {
        motion = (motion + effects.wind_x).limited();
    }
    // On a platform the drift has been travelled already, but for the conveyor's part.
    if tick.carrier.is_some() {
        motion = (motion + effects.conveyor).limited();
    }
    motion
}

/// The same along y.
#[inline(never)]
pub(super) fn along_y<N: Number, M: TileMap + ?Sized>(
    state: &Controller<N>,
    tick: &Tick<'_, N, M>,
    effects: &Effects<N>,
    motion: Speed<N>,
) -> Speed<N> {
    // An updraught that the body would sink back through only makes it hop, so it stays down.
    let stays_down = state.is_grounded()
        && !effects.is_weightless()
        && !(-effects.wind_y).exceeds(gravity::top_speed(tick));
    if state.is_climbing() || stays_down {
        motion
    } else {
        (motion + effects.wind_y).limited()
    }
}
