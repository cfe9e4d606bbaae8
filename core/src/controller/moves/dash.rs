//! The dash: a straight burst in one of eight directions, with no gravity.

use super::prelude::*;
use super::ride;
use crate::controller::{Buttons, Refusal};

#[inline]
pub(in crate::controller) fn update<N: Number, M: TileMap + ?Sized>(
    state: &mut Controller<N>,
    tick: &mut Tick<'_, N, M>,
) {
    if state.timers.dash_cooldown > 0 {
        state.timers.dash_cooldown -= 1;
    }
    if state.is_dashing() {
        state.timers.dash -= 1;
        if !state.is_dashing() {
            end(state, tick);
        }
    }
    if tick.pressed.contains(Buttons::DASH) {
        match start(state, tick) {
            Ok(()) => tick.report.events |= Events::DASH,
            Err(refusal) => tick.report.refusal = Some(refusal),
        }
    }
}

#[inline(never)]
fn end<N: Number, M: TileMap + ?Sized>(state: &mut Controller<N>, tick: &Tick<'_, N, M>) {
    let dash = &tick.tuning.dash;
    for speed in [&mut state.vx, &mut state.vy] {
        *speed = if dash.end_speed == Speed::ZERO {
            // It comes out at a run, so that its length is the tuning's and no more.
            speed.within(tick.tuning.run.speed)
        } else {
            speed.rescaled(dash.end_speed.quanta() as u32, dash.speed.quanta() as u32)
        };
    }
    if state.is_grounded() {
        state.dashes_used = 0;
    }
}

#[inline(never)]
fn start<N: Number, M: TileMap + ?Sized>(
    state: &mut Controller<N>,
    tick: &Tick<'_, N, M>,
) -> Result<(), Refusal> {
    let dash = &tick.tuning.dash;
    let ticks_left = state.timers.dash_cooldown.max(state.timers.dash);
    if dash.speed == Speed::ZERO {
        return Err(Refusal::DashOff);
    } else if ticks_left > 0 {
        return Err(Refusal::DashCoolingDown { ticks_left });
    } else if state.dashes_used >= dash.count {
        return Err(Refusal::NoDashesLeft);
    }
    // On the ground there is no dashing into it.
    let y = if state.is_grounded() {
        tick.vertical.min(0)
    } else {
        tick.vertical
    };
    let x = match (tick.sideways, y) {
        (0, 0) if state.facing == 0 => return Err(Refusal::NoDirection),
        (0, 0) => i32::from(state.facing),
        (x, _) => x,
    };
    let speed = if x != 0 && y != 0 {
        dash.diagonal
    } else {
        dash.speed
    };
    state.vx = speed.signed(x);
    state.launch(speed.signed(y));
    state.drift = Speed::ZERO;
    ride::follow_conveyor(state, tick);
    if y < 0 {
        ride::take_off(state, tick);
    }
    if x != 0 {
        state.facing = x as i8;
    }
    state.stance.set(Stance::CLIMBING, false);
    state.dashes_used += 1;
    state.timers.steering_lock = 0;
    state.timers.dash = dash.ticks;
    state.timers.dash_cooldown = dash.cooldown;
    Ok(())
}
