//! Moving the body through the level, and what walls, ceilings and floors do to its speed.

use super::prelude::*;
use super::{bounce, corner, jump, ladder, ride, stairs, wind};
use crate::collision::Contacts;
use crate::collision::scene::Through;

#[inline]
pub(in crate::controller) fn along_x<N: Number, M: TileMap + ?Sized>(
    state: &mut Controller<N>,
    tick: &mut Tick<'_, N, M>,
    mut motion: Speed<N>,
) {
    if let Some(effects) = tick.effects {
        motion = wind::along_x(state, tick, effects, motion);
    }
    // A platform that carried the body has already moved it by its drift.
    if state.drift != Speed::ZERO && tick.carrier.is_none() {
        motion = motion + ride::drift_due(state, tick);
    }
    if motion == Speed::ZERO {
        state.carry_x = Speed::ZERO;
        return;
    }
    let (units, carry) = (motion + state.carry_x).split();
    state.carry_x = carry;
    let mut falling = !state.vy.is_negative();
    if state.lift != 0 {
        ride::keep_level(state, tick, units);
        falling = !state.vy_against(0).is_negative();
    }
    let from = tick.sweep.pose.x.low;
    if tick.sweep.slide(units, falling)
        && !(takes_stairs(state, tick) && stairs::climb(tick, from, units))
    {
        meet_wall(state, tick, if units < 0 { -1 } else { 1 });
    }
}

#[inline]
fn takes_stairs<N: Number, M: TileMap + ?Sized>(
    state: &Controller<N>,
    tick: &Tick<'_, N, M>,
) -> bool {
    state.is_grounded() && tick.tuning.step_height != 0
}

#[inline]
fn meet_wall<N: Number, M: TileMap + ?Sized>(
    state: &mut Controller<N>,
    tick: &mut Tick<'_, N, M>,
    sign: i32,
) {
    tick.report.contacts |= Contacts::toward(sign);
    tick.note_stop(state, Contacts::toward(sign));
    // It keeps leaning on the wall, however gently it pushes from rest.
    state.carry_x = Speed::nearly_a_unit(sign);
    if state.vx.signed(sign).exceeds(Speed::ZERO) {
        state.vx = Speed::ZERO;
    }
    if state.drift.signed(sign).exceeds(Speed::ZERO) {
        ride::meet_wall(state, tick, sign);
    }
}

#[inline]
pub(in crate::controller) fn along_y<N: Number, M: TileMap + ?Sized>(
    state: &mut Controller<N>,
    tick: &mut Tick<'_, N, M>,
    own_motion: Speed<N>,
) {
    let was_held = state.stance.has(Stance::HELD);
    let motion = tick.effects.map_or(own_motion, |effects| {
        wind::along_y(state, tick, effects, own_motion)
    });
    let (mut units, carry) = (motion + state.carry_y).split();
    state.carry_y = carry;
    let rising = motion.is_negative();
    let feet = tick.sweep.pose.y.high;
    if state.lift != 0 || (rising && feet < tick.sweep.scene.first_feet) {
        units = still_to_go(state, tick, units, rising);
    }

    let mut on_floor = false;
    if units < 0 {
        rise(state, tick, -units, own_motion);
    } else if units > 0 || !rising {
        let through = if state.is_climbing() {
            Through::Ladders
        } else {
            Through::Nothing
        };
        on_floor = tick.sweep.stands_on_a_solid()
            || tick.sweep.fall(units, through)
            || (takes_stairs(state, tick) && !state.is_climbing() && stairs::descend(tick, units));
    }
    if state.is_climbing() {
        on_floor = ladder::get_off(state, tick, on_floor, -units);
    }

    if on_floor || state.is_climbing() {
        // Only what holds the body now counts, so coyote time is over.
        state.leave_ground();
        state.air_jumps_used = 0;
        if !state.is_dashing() {
            state.dashes_used = 0;
        }
        if !on_floor {
            state.drift = Speed::ZERO;
        }
    } else if was_held {
        state.stance.set(Stance::GROUNDED, false);
        jump::walk_off(state, tick.tuning.jump.coyote);
        ride::walk_off(state, tick, feet);
    }
    if on_floor {
        state.stance.set(Stance::GROUNDED, true);
        tick.report.contacts |= Contacts::FLOOR;
        if was_held {
            (state.vy, state.carry_y) = (Speed::ZERO, Speed::ZERO);
        } else {
            land(state, tick);
        }
    }
}

#[inline]
fn land<N: Number, M: TileMap + ?Sized>(state: &mut Controller<N>, tick: &mut Tick<'_, N, M>) {
    tick.report.events |= Events::LAND;
    tick.note_stop(state, Contacts::FLOOR);
    state.lift = 0;
    state.launch(Speed::ZERO);
    state.stance.set(Stance::WALL_SLIDING, false);
    state.timers.steering_lock = 0;
    if tick.extras.is_some() || tick.sweep.scene.has_materials() {
        bounce::launch(state, tick);
    }
}

/// What is left of a move of `units` in the body's frame, now that floors have had their push.
///
/// A push counts towards the rise, so it adds no height. A floor that pushed by more than the
/// whole rise has overtaken the body: what is left is then downward, and lands it.
#[inline(never)]
fn still_to_go<N: Number, M: TileMap + ?Sized>(
    state: &Controller<N>,
    tick: &Tick<'_, N, M>,
    units: i32,
    rising: bool,
) -> i32 {
    let (whole, lifted) = (units - state.lift, tick.lifted());
    if state.lift < 0 {
        return whole;
    }
    let rest = whole.saturating_add(lifted);
    if !rising || lifted <= state.lift {
        rest
    } else if is_taking_off(state, tick) && !(state.is_climbing() && rest > 0) {
        // The arc starts from where the floor has got to.
        units
    } else if rest == 0 {
        // Feet left on the floor would pass for another take-off.
        -1
    } else {
        rest
    }
}

/// Whether a rise began on this tick, by a move or from a floor.
fn is_taking_off<N: Number, M: TileMap + ?Sized>(
    state: &Controller<N>,
    tick: &Tick<'_, N, M>,
) -> bool {
    let launches = Events::JUMP | Events::AIR_JUMP | Events::WALL_JUMP | Events::DASH;
    let (scene, body) = (&tick.sweep.scene, &state.body);
    tick.report.events.intersects(launches)
        || tick.carrier.is_some()
        || scene
            .floor(&scene.pose(body.x, body.y), body.y.high, Through::Nothing)
            .is_some()
}

fn rise<N: Number, M: TileMap + ?Sized>(
    state: &mut Controller<N>,
    tick: &mut Tick<'_, N, M>,
    mut distance: i32,
    own_motion: Speed<N>,
) {
    loop {
        distance = tick.sweep.rise(distance);
        if distance == 0 {
            return;
        }
        if state.is_climbing() || !corner::slide_round(tick) {
            break;
        }
    }
    tick.report.contacts |= Contacts::CEILING;
    tick.note_stop(state, Contacts::CEILING);
    // Wind alone holds it there, and its fall goes on building.
    if !own_motion.is_negative() && state.lift == 0 {
        return;
    }
    // A climber presses on, and would bonk on every tick.
    if !state.is_climbing() {
        tick.report.events |= Events::BONK;
    }
    state.lift = 0;
    state.launch(Speed::ZERO);
}
