//! The lean spring in `f32`.
//!
//! It keeps gaps from the goal, not places. They shrink with all their digits, so no remainder is needed.

use crate::hash::{State, Visitor};
use crate::number::kernels::LeanKernel;
use crate::number::kernels::float_bits::{power_of_two, size};
use crate::number::{Arithmetic, Real};

/// Gaps that are both below this count as rest, as in the other springs.
const SETTLED: u32 = size(power_of_two(-20));

#[derive(Clone, Copy, Debug)]
pub(crate) struct Shares {
    k: f32,
    /// k·(1 − blend·k): the share of the lead's gap that the position takes on.
    lag: f32,
}

/// The two dampers of one axis, as gaps from the last goal.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Cascade {
    #[cfg_attr(feature = "serde", serde(with = "crate::stored::number"))]
    goal: f32,
    #[cfg_attr(feature = "serde", serde(with = "crate::stored::number"))]
    lead: f32,
    #[cfg_attr(feature = "serde", serde(with = "crate::stored::number"))]
    gap: f32,
}

impl Shares {
    /// The step. `held` is given each sum that could overflow.
    #[inline(always)]
    fn stepped(self, axis: Cascade, goal: f32, held: impl Fn(f32) -> f32) -> Cascade {
        let moved = held(axis.goal - goal);
        let (lead, gap) = (held(axis.lead + moved), held(axis.gap + moved));
        Cascade {
            goal,
            lead: lead - self.k * lead,
            gap: held(gap + (self.lag * lead - self.k * gap)),
        }
    }

    /// For a step that ends near rest, or whose goal is huge, infinite or NaN.
    #[cold]
    #[inline(never)]
    fn step_carefully(&self, axis: &mut Cascade, goal: f32) {
        let is_at_rest = axis.lead.to_bits() | axis.gap.to_bits() == 0;
        if is_at_rest && goal.to_bits() == axis.goal.to_bits() {
            return;
        }
        let goal = goal.sanitized_or(f32::cascade_position(axis));
        *axis = self.stepped(*axis, goal, f32::sanitized);
        if size(axis.lead).max(size(axis.gap)) < SETTLED {
            *axis = f32::cascade_at(goal);
        }
    }
}

/// From [`SETTLED`] up to 2¹²⁸ times that: half of all exponents, so that one bit tells.
#[inline(always)]
fn is_usual(gap: f32) -> bool {
    gap.to_bits().wrapping_sub(SETTLED) & 1 << 30 == 0
}

impl LeanKernel for f32 {
    type Shares = Shares;
    type Cascade = Cascade;

    fn shares(k: Real, blend: Real) -> Shares {
        Shares {
            k: Self::from_exact(k),
            lag: Self::from_exact(k - k * k * blend),
        }
    }

    fn cascade_at(position: Self) -> Cascade {
        Cascade {
            goal: position.sanitized(),
            lead: 0.0,
            gap: 0.0,
        }
    }

    #[inline(always)]
    fn cascade_position(axis: &Cascade) -> Self {
        axis.goal.plus(axis.gap)
    }

    fn cascade_lead(axis: &Cascade) -> Self {
        axis.goal.plus(axis.lead)
    }

    #[inline(always)]
    fn follow(shares: &Shares, axis: &mut Cascade, goal: Self) {
        // Whatever goes wrong in a step shows in the new gap.
        let next = shares.stepped(*axis, goal, |sum| sum);
        if is_usual(next.gap) {
            *axis = next;
        } else {
            shares.step_carefully(axis, goal);
        }
    }
}

impl State for Cascade {
    fn visit(&self, visitor: &mut impl Visitor) {
        visitor.field("goal", &self.goal);
        visitor.field("lead", &self.lead);
        visitor.field("gap", &self.gap);
    }
}
