//! Moving the body through the level, and what walls, ceilings and floors do to its speed.

use super::prelude::*;
use super::{corner, jump, ladder};
use crate::collision::Contacts;
use crate::collision::scene::Through;

#[inline]
pub(in crate::controller) fn along_x<N: Number, M: TileMap + ?Sized>(
    state: &mut Controller<N>,
    tick: &mut Tick<'_, N, M>,
    mut motion: Speed<N>,
) {
    // A platform that carried the body has already moved it by its drift.
    if state.drift != Speed::ZERO && tick.carrier.is_none() {
        motion = motion + state.drift;
    }
    if motion == Speed::ZERO {
        state.carry_x = Speed::ZERO;
        return;
    }
    let (units, carry) = (motion + state.carry_x).split();
    state.carry_x = carry;
    if tick.sweep.slide(units, !state.vy.is_negative()) {
        let sign = units.signum();
        tick.report.contacts |= if sign < 0 {
            Contacts::LEFT
        } else {
            Contacts::RIGHT
        };
        // It keeps leaning on the wall, however gently it pushes from rest.
        state.carry_x = Speed::nearly_a_unit(sign);
        if state.vx.sign() == sign {
            state.vx = Speed::ZERO;
        }
        if state.drift.sign() == sign {
            state.drift = Speed::ZERO;
        }
    }
}

#[inline]
pub(in crate::controller) fn along_y<N: Number, M: TileMap + ?Sized>(
    state: &mut Controller<N>,
    tick: &mut Tick<'_, N, M>,
    motion: Speed<N>,
) {
    let was_held = state.grounded || state.climbing;
    let (units, carry) = (motion + state.carry_y).split();
    state.carry_y = carry;
    let mut on_floor = false;
    if units < 0 {
        rise(state, tick, -units);
    } else if !motion.is_negative() {
        let through = if state.climbing {
            Through::Ladders
        } else {
            Through::Nothing
        };
        on_floor = tick.sweep.fall(units, through);
    }
    if state.climbing {
        on_floor = ladder::get_off(state, tick, on_floor, -units);
    }

    if on_floor || state.climbing {
        // Only what holds the body now counts, so coyote time is over.
        state.leave_ground();
        state.air_jumps_used = 0;
        if !state.is_dashing() {
            state.dashes_used = 0;
        }
    } else if was_held {
        jump::walk_off(state, tick.tuning.jump.coyote);
    }
    state.grounded = on_floor;
    if on_floor {
        tick.report.contacts |= Contacts::FLOOR;
        (state.vy, state.carry_y) = (Speed::ZERO, Speed::ZERO);
        if !was_held {
            tick.report.events |= Events::LAND;
            state.end_jump();
            state.wall_sliding = false;
            state.timers.steering_lock = 0;
        }
    }
}

fn rise<N: Number, M: TileMap + ?Sized>(
    state: &mut Controller<N>,
    tick: &mut Tick<'_, N, M>,
    mut distance: i32,
) {
    loop {
        distance = tick.sweep.rise(distance);
        if distance == 0 {
            return;
        }
        if state.climbing || !corner::slide_round(tick) {
            break;
        }
    }
    tick.report.contacts |= Contacts::CEILING;
    // A climber presses on, and would bonk on every tick.
    if !state.climbing {
        tick.report.events |= Events::BONK;
    }
    state.launch(Speed::ZERO);
}
