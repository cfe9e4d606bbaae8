//! A tuning turned into ticks and grid units, so that a tick needs no division.

use super::Release;
use crate::collision::kinds::Kinds;
use crate::number::speed::{PerTick, Speed};
use crate::stepper::Stepper;

/// A [`Tuning`](super::Tuning), checked and solved for one number type by [`prepare`](super::Tuning::prepare).
///
/// Any number of controllers can share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
// What every tick reads comes first, within reach of Cortex-M0's short loads.
#[repr(C)]
pub struct PreparedTuning<N> {
    pub(super) rate: u16,
    /// These four are in grid units.
    pub(super) half_width: i32,
    pub(super) height: i32,
    pub(super) step_height: i32,
    pub(super) hurt_inset: i32,
    /// The tiles that the whole box reports: not hazards, if there is an inset.
    pub(super) reported: Kinds,
    pub(super) gravity: Gravity<N>,
    pub(super) run: Run<N>,
    pub(super) jump: Jump<N>,
    pub(super) wall: Wall<N>,
    pub(super) dash: Dash<N>,
    pub(super) climb_speed: Speed<N>,
    /// In grid units.
    pub(super) corner_correction: i32,
    pub(super) per_tick: PerTick,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Run<N> {
    pub(super) speed: Speed<N>,
    pub(super) ground: Grip<N>,
    pub(super) air: Grip<N>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Grip<N> {
    pub(super) acceleration: Speed<N>,
    pub(super) deceleration: Speed<N>,
    /// With no direction held.
    pub(super) coasting: Speed<N>,
    /// While moving against the held direction.
    pub(super) turning: Speed<N>,
    /// Above top speed.
    pub(super) overspeed: Speed<N>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Gravity<N> {
    pub(super) rise: Pull<N>,
    pub(super) fall: Pull<N>,
    pub(super) max_fall: Speed<N>,
    /// The top speed while down is held.
    pub(super) fast_fall: Speed<N>,
    /// `max_fall` in a material's units, to blend with theirs.
    pub(super) max_fall_thousandths: i32,
    /// The thousandths of an excess over a material's top speed that are left after a tick.
    pub(super) excess_kept: i32,
    pub(super) stepper: Stepper,
}

/// Gravity on one half of a jump.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pull<N> {
    pub(super) plain: Speed<N>,
    pub(super) apex: Speed<N>,
    pub(super) apex_speed: Speed<N>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Jump<N> {
    pub(super) launch: Speed<N>,
    pub(super) boost: Speed<N>,
    pub(super) side_boost: Speed<N>,
    /// In 1/65,536 px.
    pub(super) run_bonus: u32,
    /// A share of 65,536.
    pub(super) keep: u32,
    pub(super) release: Release,
    pub(super) air_jumps: u8,
    pub(super) sustain: u16,
    pub(super) coyote: u16,
    pub(super) buffer: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Wall<N> {
    pub(super) slide_speed: Speed<N>,
    pub(super) jump_speed: Speed<N>,
    /// In grid units.
    pub(super) reach: i32,
    pub(super) lock: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Dash<N> {
    pub(super) speed: Speed<N>,
    pub(super) diagonal: Speed<N>,
    /// Zero for the run speed.
    pub(super) end_speed: Speed<N>,
    pub(super) ticks: u16,
    pub(super) cooldown: u16,
    pub(super) count: u8,
}

impl<N> PreparedTuning<N> {
    /// Ticks a second.
    #[must_use]
    pub const fn tick_rate(&self) -> u16 {
        self.rate
    }
}
