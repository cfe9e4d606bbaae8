//! Jumping: from the ground, in coyote time, from the buffer and in the air; and the cut.

use super::prelude::*;
use super::{ride, wall};
use crate::collision::scene::Through;
use crate::controller::state::Flight;
use crate::controller::{Buttons, Refusal, Release};

#[inline]
pub(in crate::controller) fn update<N: Number, M: TileMap + ?Sized>(
    state: &mut Controller<N>,
    tick: &mut Tick<'_, N, M>,
) {
    // Before the launch, so that a press already released still rises for a tick, like a tap.
    if state.flight == Flight::Held && !tick.held.contains(Buttons::JUMP) {
        cut(state, tick);
    }
    if tick.pressed.contains(Buttons::JUMP) || state.timers.buffer > 0 {
        answer_press(state, tick);
    }
    let timers = &mut state.timers;
    if timers.coyote > 0 {
        timers.coyote -= 1;
        timers.late = u16::from(timers.coyote == 0);
    } else if timers.late > 0 {
        timers.late = timers.late.saturating_add(1);
    }
}

/// Starts coyote time, on the first tick that ends in the air after walking off.
#[inline]
pub(super) fn walk_off<N: Number>(state: &mut Controller<N>, coyote: u16) {
    state.timers.coyote = coyote;
    state.timers.late = u16::from(coyote == 0);
}

#[inline(never)]
fn answer_press<N: Number, M: TileMap + ?Sized>(
    state: &mut Controller<N>,
    tick: &mut Tick<'_, N, M>,
) {
    let jump = &tick.tuning.jump;
    let event = if tick.vertical > 0 && drop_through(state, tick) {
        Events::DROP
    } else if state.is_grounded() || state.is_climbing() || state.timers.coyote > 0 {
        ride::take_off(state, tick);
        launch(state, tick);
        Events::JUMP
    } else if wall::push_off(state, tick) {
        launch(state, tick);
        Events::WALL_JUMP
    } else if state.air_jumps_used < jump.air_jumps {
        state.air_jumps_used += 1;
        ride::take_off(state, tick);
        launch(state, tick);
        Events::AIR_JUMP
    } else if tick.pressed.contains(Buttons::JUMP) {
        state.timers.buffer = jump.buffer;
        tick.report.refusal = Some(match state.timers.late {
            0 if jump.air_jumps == 0 => Refusal::InTheAir,
            0 => Refusal::NoAirJumpsLeft,
            ticks_ago => Refusal::CoyoteEnded { ticks_ago },
        });
        return;
    } else {
        state.timers.buffer -= 1;
        return;
    };
    tick.report.events |= event;
    state.let_go();
    state.timers.buffer = 0;
    state.timers.dash = 0;
}

fn launch<N: Number, M: TileMap + ?Sized>(state: &mut Controller<N>, tick: &Tick<'_, N, M>) {
    let jump = &tick.tuning.jump;
    state.launch(-jump.launch);
    state.carry_y = -jump.boost;
    state.flight = Flight::Held;
    state.timers.sustain = jump.sustain;
}

/// Lets go of a ladder, or drops through one-way platforms if nothing else holds the body up.
fn drop_through<N: Number, M: TileMap + ?Sized>(
    state: &mut Controller<N>,
    tick: &mut Tick<'_, N, M>,
) -> bool {
    if !(state.is_grounded() || state.is_climbing()) || tick.sweep.is_held(Through::OneWays) {
        return false;
    }
    // Feet below a one-way surface by any amount are no longer held by it.
    tick.sweep.fall(1, Through::OneWays);
    tick.first_feet += 1;
    ride::take_off(state, tick);
    // From rest it would land again on a platform that sinks.
    let sinking = tick.carrier.map_or(0, |carrier| carrier.dy.max(0));
    state.launch(Speed::from_units(sinking));
    state.leave_ground();
    true
}

#[inline(never)]
fn cut<N: Number, M: TileMap + ?Sized>(state: &mut Controller<N>, tick: &Tick<'_, N, M>) {
    state.end_jump();
    if !state.vy.is_negative() {
        return;
    }
    let jump = &tick.tuning.jump;
    match jump.release {
        Release::Scale => state.vy = state.vy.scaled(jump.keep),
        Release::Clamp => state.vy = state.vy.at_least(-jump.launch.scaled(jump.keep)),
        Release::Gravity => state.flight = Flight::Heavy,
        Release::None => {}
    }
}
