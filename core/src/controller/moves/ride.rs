//! Riding platforms, and moving as seen from one after leaving it.
//!
//! A body that leaves a platform keeps its frame of reference: `drift` sideways and `lift`
//! upward. Every move works on the speeds within that frame, as it does on still ground, and
//! the frame is added only when the body travels.

use super::gravity;
use super::prelude::*;
use crate::collision::Contacts;

/// Lets the platforms carry and push the body.
///
/// A rider's drift is its platform's sideways speed. It outlasts a jump or a walk
/// off the edge, and air control does not wear it down, so a jump straight up
/// comes down on the same spot.
#[inline]
pub(in crate::controller) fn follow_platforms<N: Number, M: TileMap + ?Sized>(
    state: &mut Controller<N>,
    tick: &mut Tick<'_, N, M>,
) {
    tick.carrier = tick.sweep.ride();
    match tick.carrier {
        Some(carrier) => state.drift = Speed::from_units(carrier.dx),
        None if state.is_grounded() => state.drift = Speed::ZERO,
        None => {}
    }
}

/// A conveyor carries as a platform does, so it adds to the drift.
#[inline]
pub(in crate::controller) fn follow_conveyor<N: Number, M: TileMap + ?Sized>(
    state: &mut Controller<N>,
    tick: &Tick<'_, N, M>,
) {
    if let Some(effects) = tick.effects {
        state.drift = (state.drift + effects.conveyor).limited();
    }
}

/// Takes the frame of the platform underfoot, if there is one. A downward speed is left behind.
#[inline(never)]
pub(super) fn take_off<N: Number, M: TileMap + ?Sized>(
    state: &mut Controller<N>,
    tick: &Tick<'_, N, M>,
) {
    if let Some(carrier) = tick.carrier {
        state.drift = Speed::from_units(carrier.dx);
        follow_conveyor(state, tick);
        state.lift = Speed::<N>::limited_units(-carrier.dy).max(0);
    }
}

/// The same, at the end of a tick on which the body walked off with its feet at `feet`.
#[inline(never)]
pub(super) fn walk_off<N: Number, M: TileMap + ?Sized>(
    state: &mut Controller<N>,
    tick: &Tick<'_, N, M>,
    feet: i32,
) {
    take_off(state, tick);
    let sign = state.drift.sign();
    if tick.report.contacts.contains(Contacts::toward(sign)) {
        meet_wall(state, tick, sign);
    }
    // A one-way lift goes on without a rider that a ceiling stops.
    if tick.sweep.scene.first_feet.saturating_sub(feet) < state.lift {
        state.lift = 0;
    }
}

/// Ends a drift into a wall, except as far as the wall is moving away.
#[inline(never)]
pub(super) fn meet_wall<N: Number, M: TileMap + ?Sized>(
    state: &mut Controller<N>,
    tick: &Tick<'_, N, M>,
    sign: i32,
) {
    let (dx, _) = tick.sweep.scene.wall_motion(&tick.sweep.pose, sign);
    // On the ground, the floor gives the drift afresh on each tick.
    let kept = if state.is_grounded() { 0 } else { dx };
    state.drift = state.drift.shared_with(Speed::from_units(kept));
}

/// The drift still to be travelled on this tick: a platform's push counts towards it.
#[inline]
pub(super) fn drift_due<N: Number, M: TileMap + ?Sized>(
    state: &Controller<N>,
    tick: &Tick<'_, N, M>,
) -> Speed<N> {
    match tick.sweep.pose.x.low - state.body.x.low {
        0 => state.drift,
        pushed => state.drift - state.drift.shared_with(Speed::from_units(pushed)),
    }
}

/// Makes the frame's rise now, if a rising platform is within `distance` sideways.
///
/// Platforms move first, so until then the body is lower beside one than it would be on still ground.
#[inline(never)]
pub(super) fn keep_level<N: Number, M: TileMap + ?Sized>(
    state: &Controller<N>,
    tick: &mut Tick<'_, N, M>,
    distance: i32,
) {
    let due = state.lift - tick.lifted();
    if due > 0 && tick.sweep.scene.has_lift_beside(&tick.sweep.pose, distance) {
        tick.sweep.rise(due);
    }
}

/// Forgets the vertical frame, keeping the velocity, once the fall in it is at its top speed.
/// A sinking wall's frame lasts only for its tick.
#[inline]
pub(in crate::controller) fn end_frame<N: Number, M: TileMap + ?Sized>(
    state: &mut Controller<N>,
    tick: &Tick<'_, N, M>,
) {
    if state.lift == 0 {
        return;
    }
    let at_top_speed = !gravity::top_speed(tick).exceeds(state.vy) && !state.is_dashing();
    if state.lift < 0 || at_top_speed {
        (state.vy, state.lift) = (state.vy_against(0), 0);
        state.end_jump();
    }
}
