//! Ladders: taking hold, climbing and getting off.

use super::prelude::*;
use crate::collision::kinds::Kinds;
use crate::collision::span::Span;
use crate::collision::tiling::Cells;

/// Up or down takes hold of a ladder that the box overlaps; down, also of one underfoot.
#[inline]
pub(in crate::controller) fn take_hold<N: Number, M: TileMap + ?Sized>(
    state: &mut Controller<N>,
    tick: &mut Tick<'_, N, M>,
) {
    if tick.vertical != 0 {
        climb(state, tick);
    } else if state.stance.has(Stance::LADDER) {
        state.stance.set(Stance::LET_GO, false);
        if state.is_climbing() {
            state.vy = Speed::ZERO;
        }
    }
}

#[inline(never)]
fn climb<N: Number, M: TileMap + ?Sized>(state: &mut Controller<N>, tick: &mut Tick<'_, N, M>) {
    // After a jump off a ladder, up takes hold again at the peak; after a drop, down does not.
    if state.is_grounded() || (tick.vertical < 0 && !state.vy_against(0).is_negative()) {
        state.stance.set(Stance::LET_GO, false);
    }
    if state.stance.has(Stance::LET_GO) || state.is_dashing() {
        return;
    }
    let ladder = within_reach(tick, state.is_grounded());
    if ladder.is_some() && !state.is_climbing() {
        tick.report.events |= Events::GRAB;
        state.stance.set(Stance::CLIMBING, true);
        state.launch(Speed::ZERO);
        (state.drift, state.lift) = (Speed::ZERO, 0);
        state.timers.buffer = 0;
        state.timers.steering_lock = 0;
    }
    if state.is_climbing() {
        state.vy = tick.tuning.climb_speed.signed(tick.vertical);
    }
    if let Some(ladder) = ladder.filter(|_| tick.sideways == 0) {
        centre(tick, ladder);
    }
}

/// The columns of the ladder that the held direction can climb.
fn within_reach<N: Number, M: TileMap + ?Sized>(
    tick: &Tick<'_, N, M>,
    grounded: bool,
) -> Option<Cells> {
    let (scene, pose) = (&tick.sweep.scene, &tick.sweep.pose);
    let mut rows = pose.rows;
    if tick.vertical > 0 {
        rows.last = scene.row_under(pose);
        if grounded {
            rows.first = rows.last;
        }
    }
    if rows.last == pose.rows.last && !tick.sweep.touched.meets(Kinds::LEDGES) {
        return None;
    }
    scene.ladder(pose.columns, rows)
}

/// Draws a body that hangs off the side towards the middle, so that it fits a narrow shaft.
fn centre<N: Number, M: TileMap + ?Sized>(tick: &mut Tick<'_, N, M>, ladder: Cells) {
    let (tiling, pose) = (&tick.sweep.scene.tiling, &tick.sweep.pose);
    if ladder != pose.columns {
        let ladder = Span {
            low: tiling.edge(ladder.first),
            high: tiling.edge(ladder.last + 1),
        };
        let (most, _) = tick.tuning.climb_speed.split();
        let offset = ladder.middle() - pose.x.middle();
        tick.sweep.slide(offset.max(-most).min(most), true);
    }
}

/// Ends a climb that has left the ladder or reached the ground, after a move
/// that rose by `risen`. Returns whether the body now stands on something.
#[inline(never)]
pub(super) fn get_off<N: Number, M: TileMap + ?Sized>(
    state: &mut Controller<N>,
    tick: &mut Tick<'_, N, M>,
    on_floor: bool,
    risen: i32,
) -> bool {
    state.stance.set(
        Stance::CLIMBING,
        (!on_floor || tick.vertical != 0) && within_reach(tick, on_floor).is_some(),
    );
    if state.is_climbing() || risen <= 0 {
        return on_floor;
    }
    // It went past the top: stand it there.
    tick.sweep.step_down(risen)
}
