//! Jumping: from the ground, in coyote time, from the buffer and in the air; and the cut.

use super::prelude::*;
use super::{ride, wall};
use crate::collision::scene::Through;
use crate::controller::rise::Rise;
use crate::controller::state::{Flight, MAX_SHARE, WHOLE_SHARE};
use crate::controller::{Buttons, Manual, Refusal, Release};
use crate::number::division::{nearest_quotient, quotient};
use crate::number::speed::FRACTION;

#[inline]
pub(in crate::controller) fn update<N: Number, M: TileMap + ?Sized>(
    state: &mut Controller<N>,
    tick: &mut Tick<'_, N, M>,
) {
    // Before the launch, so that a press already released still rises for a tick, like a tap.
    if state.flight == Flight::Held && !tick.held.contains(Buttons::JUMP) {
        cut(state, tick);
    }
    if state.flight == Flight::Ordered {
        obey(state, tick);
    } else if tick.pressed.contains(Buttons::JUMP) || state.timers.buffer > 0 {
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
    let is_manual = tick
        .effects
        .is_some_and(|effects| effects.manual.contains(Manual::JUMPING));
    if !is_manual && try_jump(state, tick) {
        return;
    }
    if !tick.pressed.contains(Buttons::JUMP) {
        state.timers.buffer -= 1;
    } else if is_manual {
        // The game must get to see the press, even if the tuning has no buffer.
        state.timers.buffer = jump.buffer.max(1);
    } else {
        state.timers.buffer = jump.buffer;
        tick.report.refusal = Some(match state.timers.late {
            0 if jump.air_jumps == 0 => Refusal::InTheAir,
            0 => Refusal::NoAirJumpsLeft,
            ticks_ago => Refusal::CoyoteEnded { ticks_ago },
        });
    }
}

/// Makes whichever move the press can. Returns whether there was one.
#[inline]
fn try_jump<N: Number, M: TileMap + ?Sized>(
    state: &mut Controller<N>,
    tick: &mut Tick<'_, N, M>,
) -> bool {
    let (jump, run_up) = (&tick.tuning.jump, state.vx);
    let event = if tick.vertical > 0 && drop_through(state, tick) {
        Events::DROP
    } else if state.stance.has(Stance::HELD) || state.timers.coyote > 0 {
        Events::JUMP
    } else if wall::push_off(state, tick) {
        Events::WALL_JUMP
    } else if state.air_jumps_used < jump.air_jumps {
        state.air_jumps_used += 1;
        Events::AIR_JUMP
    } else {
        return false;
    };
    if event == Events::JUMP || event == Events::AIR_JUMP {
        ride::take_off(state, tick);
        state.vx = (state.vx + jump.side_boost.signed(tick.sideways)).limited();
    }
    if event != Events::DROP {
        launch(state, tick, WHOLE_SHARE, run_bonus(tick, run_up));
    }
    finish(state, tick, event);
    true
}

/// Makes the jump that the game [ordered](Controller::start_jump).
#[inline(never)]
fn obey<N: Number, M: TileMap + ?Sized>(state: &mut Controller<N>, tick: &mut Tick<'_, N, M>) {
    ride::take_off(state, tick);
    launch(state, tick, state.jump_share, 0);
    finish(state, tick, Events::JUMP);
}

fn finish<N: Number, M: TileMap + ?Sized>(
    state: &mut Controller<N>,
    tick: &mut Tick<'_, N, M>,
    event: Events,
) {
    tick.report.events |= event;
    state.let_go();
    state.timers.buffer = 0;
    state.timers.dash = 0;
}

/// The height that a sideways speed adds, in quanta.
#[inline]
fn run_bonus<N: Number, M: TileMap + ?Sized>(tick: &Tick<'_, N, M>, vx: Speed<N>) -> u64 {
    let (bonus, top) = (
        tick.tuning.jump.run_bonus,
        tick.tuning.run.speed.quanta() as u32,
    );
    if bonus == 0 {
        return 0;
    }
    let pace = vx.quanta().unsigned_abs().min(top);
    quotient(u64::from(bonus) * u64::from(pace), top.into()) << (FRACTION - 16)
}

/// Starts a jump to a share of the full height, and `bonus` quanta more.
#[inline(never)]
fn launch<N: Number, M: TileMap + ?Sized>(
    state: &mut Controller<N>,
    tick: &Tick<'_, N, M>,
    share: u16,
    bonus: u64,
) {
    let jump = &tick.tuning.jump;
    let (mut speed, mut boost, mut launch_share) = (jump.launch, jump.boost, 0);
    if share != WHOLE_SHARE || bonus != 0 {
        let (rise, usual) = (Rise::held(tick.tuning), speed.quanta() as u32);
        // No level is as high as the cap, which keeps the product within 64 bits.
        let full = rise
            .climb(usual)
            .0
            .saturating_add_signed(boost.quanta().into())
            .min(1 << 50);
        let height = full * u64::from(share) / u64::from(WHOLE_SHARE) + bonus;
        let (launch, extra) = rise.launch_for(height, usual);
        (speed, boost) = (Speed::from_quanta(launch as i32), Speed::from_quanta(extra));
        let ratio = nearest_quotient(u64::from(launch) * u64::from(WHOLE_SHARE), usual.into());
        launch_share = ratio.clamp(1, MAX_SHARE.into()) as u16;
    }
    state.launch(-speed);
    state.leave_ground();
    state.carry_y = -boost;
    (state.flight, state.jump_share) = (Flight::Held, launch_share);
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
    ride::take_off(state, tick);
    // That unit is no part of the rise that a lift owes it.
    tick.sweep.scene.first_feet += i32::from(state.lift > 0);
    // From rest it would land again on a platform that sinks.
    let sinking = tick.carrier.map_or(0, |carrier| carrier.dy.max(0));
    state.launch(Speed::from_units(sinking));
    state.leave_ground();
    true
}

#[inline(never)]
fn cut<N: Number, M: TileMap + ?Sized>(state: &mut Controller<N>, tick: &Tick<'_, N, M>) {
    let share = state.jump_share;
    state.end_jump();
    if !state.vy.is_negative() {
        return;
    }
    let jump = &tick.tuning.jump;
    match jump.release {
        Release::Scale => state.vy = state.vy.scaled(jump.keep),
        Release::Clamp => {
            let launch = match share {
                0 => jump.launch,
                _ => jump.launch.rescaled(share.into(), WHOLE_SHARE.into()),
            };
            state.vy = state.vy.at_least(-launch.scaled(jump.keep));
        }
        Release::Gravity => state.flight = Flight::Heavy,
        Release::None => {}
    }
}
