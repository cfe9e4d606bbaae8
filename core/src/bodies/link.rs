//! Pairs of balls that touch, or may within the step.

use super::Ball;
use super::ratio::{Direction, Ratio, greater, lesser};
use super::rules::line_of_centres;
use super::slot::{Slot, rough_length, slack};
use super::world::Surroundings;
use crate::Number;
use crate::number::Scalar;
use crate::planar::Planar;

/// A straight line between two balls, which the step does not let them cross.
#[derive(Clone, Copy, Default)]
pub(super) struct Link<N> {
    /// The slots of its balls.
    pub(super) lower: u16,
    pub(super) upper: u16,
    /// Whether the lower ball is supported and can bear the upper one.
    pub(super) bears: bool,
    /// Whether they overlap too much and the lower is supported, even if level with the upper.
    pub(super) jammed: bool,
    /// Whether the solver has had to keep the two apart.
    pub(super) pressed: bool,
    /// From the lower ball toward the upper.
    pub(super) normal: Direction<N>,
    /// The share of a push that moves the upper ball.
    pub(super) give: Ratio<N>,
    /// Along the normal; negative for an overlap.
    pub(super) gap: N,
    pub(super) slack: N,
    /// How far the solver lets their motions close.
    pub(super) allowance: N,
}

impl<N: Number> Link<N> {
    /// `None` if the gap is more than they can close, going `stride` between them.
    pub(super) fn between(
        lower: &Ball<N>,
        upper: &Ball<N>,
        stride: N,
        surroundings: &Surroundings<N>,
    ) -> Option<Self> {
        let offset = upper.position() - lower.position();
        let (distance, radii) = (offset.length(), lower.radius().plus(upper.radius()));
        let slack = lesser(slack(lower), slack(upper));
        let mut gap = distance.minus(radii);
        if gap > greater(stride, slack.plus(slack)) {
            return None;
        }
        let quarter = Ratio::power_of_half(2).of(radii);
        let relative = upper.velocity() - lower.velocity();
        let is_fast = || rough_length(relative).real() * surroundings.seconds > quarter.real();
        let offset = Planar::of(offset);
        let normal = if gap > slack && stride > quarter && is_fast() {
            let travel = Planar::of(relative) * surroundings.seconds;
            let normal = normal_at_impact(offset, travel, radii.real());
            gap = N::from_real(offset.dot(normal) - radii.real());
            normal
        } else if distance > N::ZERO && distance < N::MAX {
            offset / distance.real()
        } else {
            line_of_centres(offset).1
        };
        Some(Self {
            normal: Direction::new(normal),
            give: if lower.radius() == upper.radius() {
                Ratio::HALF
            } else {
                Ratio::new(upper.give_against(lower))
            },
            gap,
            slack,
            ..Self::default()
        })
    }

    pub(super) fn is_touching(&self) -> bool {
        self.gap <= self.slack.plus(self.slack)
    }

    pub(super) fn is_cramped(&self) -> bool {
        self.gap.negated() > self.slack.plus(self.slack)
    }

    /// The lower and the upper slot.
    #[inline]
    pub(super) fn ends<'a>(&self, slots: &'a mut [Slot<N>]) -> Option<[&'a mut Slot<N>; 2]> {
        let (below, rest) = slots.split_at_mut_checked(self.upper.into())?;
        Some([below.get_mut(usize::from(self.lower))?, rest.first_mut()?])
    }
}

/// The line of centres where two balls will first touch, or else come closest, within the step.
///
/// The present line would deflect a fast ball that is only passing.
fn normal_at_impact<N: Number>(offset: Planar<N>, travel: Planar<N>, radii: N::Real) -> Planar<N> {
    let (length, way) = travel.split();
    let aside = (offset.x * way.y - offset.y * way.x) / radii;
    let early = radii * (N::Real::ONE - aside * aside).sqrt();
    let until = (-offset.dot(way) - early).max(N::Real::ZERO).min(length);
    line_of_centres(offset + way * until).1
}

/// The links of one step.
pub(super) struct Found<'a, N> {
    /// In the order of their upper slots.
    pub(super) links: &'a mut [Link<N>],
    /// How many slots have all their links. Any others were too crowded for the room.
    pub(super) linked: usize,
}

pub(super) fn find<'a, N: Number>(
    surroundings: &Surroundings<N>,
    balls: &[Ball<N>],
    slots: &[Slot<N>],
    room: &'a mut [Link<N>],
) -> Found<'a, N> {
    let (mut count, mut linked) = (0, 0);
    'slots: for (upper, high) in slots.iter().enumerate() {
        for (lower, low) in slots.iter().enumerate().take(upper) {
            if high.bounds.meets(&low.bounds)
                && let Some(below) = balls.get(usize::from(low.ball))
                && let Some(above) = balls.get(usize::from(high.ball))
                && let Some(link) =
                    Link::between(below, above, low.stride.plus(high.stride), surroundings)
            {
                let Some(place) = room.get_mut(count) else {
                    break 'slots;
                };
                *place = Link {
                    lower: lower as u16,
                    upper: upper as u16,
                    ..link
                };
                count += 1;
            }
        }
        linked += 1;
    }
    Found {
        links: room.get_mut(..count).unwrap_or_default(),
        linked,
    }
}
