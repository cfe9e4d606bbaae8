//! Sliding down walls and jumping off them.

use super::prelude::*;
use super::ride;
use crate::collision::Contacts;

/// It slides while it falls and pushes into a wall.
#[inline]
pub(in crate::controller) fn slide<N: Number, M: TileMap + ?Sized>(
    state: &mut Controller<N>,
    tick: &Tick<'_, N, M>,
) {
    state.stance.set(Stance::WALL_SLIDING, false);
    // So far on this tick, a contact can only be with a wall.
    if !tick.report.contacts.is_empty()
        && !state.stance.has(Stance::HELD)
        && tick.tuning.wall.slide_speed != Speed::ZERO
    {
        lean(state, tick);
    }
}

/// Starts to slide, and to move with the wall, unless the body is rising past it.
#[inline(never)]
fn lean<N: Number, M: TileMap + ?Sized>(state: &mut Controller<N>, tick: &Tick<'_, N, M>) {
    let pushes = tick.sideways != 0 && tick.report.contacts == Contacts::toward(tick.sideways);
    if !pushes || state.is_dashing() {
        return;
    }
    let (dx, dy) = tick
        .sweep
        .scene
        .wall_motion(&tick.sweep.pose, tick.sideways);
    let lift = Speed::<N>::limited_units(-dy);
    let vy = state.vy_against(lift);
    if vy.is_negative() {
        return;
    }
    state.stance.set(Stance::WALL_SLIDING, true);
    (state.vy, state.lift) = (vy, lift);
    if dx != 0 {
        state.drift = Speed::from_units(dx);
    }
}

/// Sends the body away from the nearest wall within reach, if there is one, in that wall's frame.
pub(super) fn push_off<N: Number, M: TileMap + ?Sized>(
    state: &mut Controller<N>,
    tick: &mut Tick<'_, N, M>,
) -> bool {
    let wall = &tick.tuning.wall;
    if wall.jump_speed == Speed::ZERO {
        return false;
    }
    // The platforms have moved and the body has not, so it is a tick behind one that it keeps pace with.
    let due = ride::drift_due(state, tick).split().0;
    // Both sides first, so that neither is probed from another height.
    for sign in [-1, 1] {
        ride::keep_level(state, tick, sign * (wall.reach + 1 + (due * sign).max(0)));
    }
    let ((left, left_motion), (right, right_motion)) = (probe(tick, due, -1), probe(tick, due, 1));
    if left == 0 && right == 0 {
        return false;
    }
    let away = match (left - right).signum() {
        0 => -i32::from(state.facing),
        away => away,
    };
    let (dx, dy) = match away {
        0 if left_motion != right_motion => (0, 0),
        0.. => left_motion,
        _ => right_motion,
    };
    state.vx = wall.jump_speed.signed(away);
    state.drift = Speed::from_units(dx);
    state.lift = Speed::<N>::limited_units(-dy).max(0);
    state.facing = away as i8;
    state.timers.steering_lock = wall.lock;
    true
}

/// How much of the reach is left over at the wall on one side, and how that wall last moved.
#[inline(never)]
fn probe<N: Number, M: TileMap + ?Sized>(
    tick: &Tick<'_, N, M>,
    drift_due: i32,
    sign: i32,
) -> (i32, (i32, i32)) {
    let (scene, due) = (&tick.sweep.scene, drift_due * sign);
    let margin = due.max(0);
    let (pose, spare) = scene.try_slide(
        tick.sweep.pose,
        sign * (tick.tuning.wall.reach + 1 + margin),
    );
    let (dx, dy) = scene.wall_motion(&pose, sign);
    // The part of the drift that the wall shares brings it no nearer.
    let shared = (dx * sign).max(due.min(0)).min(margin);
    ((spare - margin + shared).max(0).min(spare), (dx, dy))
}
