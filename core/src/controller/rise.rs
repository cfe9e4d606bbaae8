//! The launch speed that reaches a given height, under gravity that is already fixed.
//!
//! A body that rises at v for n ticks under gravity g, by a stepper of weight β, climbs
//!
//! n·v − ½·g·n·(n − 1 + 2β).
//!
//! A rise is its sustained ticks, then such a run under plain gravity, then one under apex
//! gravity. Each further unit of launch speed adds one unit of height for each of its ticks,
//! which is the slope that Newton's method needs.

use super::PreparedTuning;
use super::arc::{MARGIN, MAX_BOOST};
use crate::Number;
use crate::number::division::quotient;
use crate::number::speed::{FRACTION, LIMIT};
use crate::stepper::Stepper;

/// Newton's method at worst halves its error, and a speed has 30 bits.
const MAX_ROUNDS: u32 = 32;

/// What acts on a rising body. Speeds and gravities are in quanta.
#[derive(Clone, Copy)]
pub(super) struct Rise {
    pub(super) sustain: u16,
    pub(super) gravity: u32,
    pub(super) apex_gravity: u32,
    pub(super) apex_speed: u32,
    pub(super) stepper: Stepper,
}

impl Rise {
    /// That of a jump with the button held.
    pub(super) fn held<N: Number>(tuning: &PreparedTuning<N>) -> Self {
        let pull = &tuning.gravity.rise;
        Self {
            sustain: tuning.jump.sustain,
            gravity: pull.plain.quanta() as u32,
            apex_gravity: pull.apex.quanta() as u32,
            apex_speed: pull.apex_speed.quanta() as u32,
            stepper: tuning.gravity.stepper,
        }
    }

    /// That of a body that is thrown, with no help from the button.
    pub(super) fn free<N: Number>(tuning: &PreparedTuning<N>) -> Self {
        let held = Self::held(tuning);
        Self {
            sustain: 0,
            apex_gravity: held.gravity,
            ..held
        }
    }

    /// The height that a launch reaches, and the ticks that it takes.
    #[inline(never)]
    pub(super) fn climb(&self, launch: u32) -> (u64, u32) {
        let twice_beta = match self.stepper {
            Stepper::Explicit => 0,
            Stepper::Midpoint => 1,
            Stepper::SemiImplicit => 2,
        };
        let (mut speed, mut ticks) = (launch, u32::from(self.sustain));
        let mut height = u64::from(speed) * u64::from(ticks);
        for (gravity, until) in [(self.gravity, self.apex_speed), (self.apex_gravity, 0)] {
            // Below β·g a tick moves the body down.
            let lag = gravity * twice_beta / 2;
            let excess = speed.saturating_sub(until.max(lag));
            if excess > 0 {
                let n = quotient((excess - 1).into(), gravity.into()) as u32 + 1;
                let lost = (n - 1) * gravity;
                height += (u64::from(n) * u64::from(2 * (speed - lag) - lost)) / 2;
                speed = (speed - lost).saturating_sub(gravity);
                ticks += n;
            }
        }
        (height, ticks)
    }

    /// The launch that reaches `height`, from a first guess, and what the first tick's move must add.
    #[inline(never)]
    pub(super) fn launch_for(&self, height: u64, mut launch: u32) -> (u32, i32) {
        let mut rounds = 0;
        loop {
            let (reached, ticks) = self.climb(launch);
            let (error, is_short) = (reached.abs_diff(height), reached < height);
            // With no rising tick there is no slope, and only more speed helps.
            let change = match ticks {
                0 => u64::from(self.gravity),
                _ => quotient(error, ticks.into()),
            };
            let change = change.min(LIMIT as u64) as u32;
            rounds += 1;
            if error <= MARGIN / 4 || rounds == MAX_ROUNDS {
                let boost = error.min(MAX_BOOST) as i32;
                return (launch, if is_short { boost } else { -boost });
            }
            launch = if is_short {
                (launch + change).min(LIMIT as u32)
            } else {
                launch.saturating_sub(change)
            };
        }
    }
}

/// The launch that rises by some thousandths of a pixel under plain gravity, by the midpoint rule.
pub(crate) fn launch_to_height(thousandths: i32, gravity: i32) -> i32 {
    let rise = Rise {
        sustain: 0,
        gravity: gravity as u32,
        apex_gravity: gravity as u32,
        apex_speed: 0,
        stepper: Stepper::Midpoint,
    };
    let height = quotient((thousandths as u64) << FRACTION, 1000) + MARGIN;
    // Any guess will do: this one is 4 px a tick.
    rise.launch_for(height, 4 << FRACTION).0 as i32
}
