//! Pairs of balls that touch, or may within the step.

use super::Ball;
use super::direction::{Direction, length_bound};
use super::environment::Environment;
use super::proxy::{Proxy, slop};
use super::rules::line_of_centres;
use crate::Number;
use crate::number::Scalar;
use crate::number::ratio::{Ratio, greater, lesser};
use crate::planar::Planar;

/// A straight line between two balls, which the step does not let them cross.
#[derive(Clone, Copy, Default)]
pub(super) struct Pair<N> {
    /// The proxies of its balls.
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
    pub(super) share: Ratio<N>,
    /// Along the normal; negative for an overlap.
    pub(super) gap: N,
    pub(super) slop: N,
    /// How far the solver lets their motions close.
    pub(super) allowance: N,
}

impl<N: Number> Pair<N> {
    /// `None` if the gap is more than they can close, going `reach` between them.
    pub(super) fn between(
        lower: &Ball<N>,
        upper: &Ball<N>,
        reach: N,
        environment: &Environment<N>,
    ) -> Option<Self> {
        let offset = upper.position() - lower.position();
        let (distance, radii) = (offset.length(), lower.radius().plus(upper.radius()));
        let slop = lesser(slop(lower), slop(upper));
        let mut gap = distance.minus(radii);
        if gap > greater(reach, slop.plus(slop)) {
            return None;
        }
        let quarter = Ratio::power_of_half(2).of(radii);
        let relative = upper.velocity() - lower.velocity();
        let is_fast = || length_bound(relative).real() * environment.seconds > quarter.real();
        let offset = Planar::of(offset);
        let normal = if gap > slop && reach > quarter && is_fast() {
            let travel = Planar::of(relative) * environment.seconds;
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
            share: if lower.radius() == upper.radius() {
                Ratio::HALF
            } else {
                Ratio::new(upper.share_against(lower))
            },
            gap,
            slop,
            ..Self::default()
        })
    }

    pub(super) fn is_touching(&self) -> bool {
        self.gap <= self.slop.plus(self.slop)
    }

    pub(super) fn is_penetrating(&self) -> bool {
        self.gap.negated() > self.slop.plus(self.slop)
    }

    /// The lower and the upper proxy.
    #[inline]
    pub(super) fn ends<'a>(&self, proxies: &'a mut [Proxy<N>]) -> Option<[&'a mut Proxy<N>; 2]> {
        let (below, rest) = proxies.split_at_mut_checked(self.upper.into())?;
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

/// The pairs of one step.
pub(super) struct Found<'a, N> {
    /// In the order of their upper proxies.
    pub(super) pairs: &'a mut [Pair<N>],
    /// How many proxies have all their pairs. Any others were too crowded for the room.
    pub(super) paired: usize,
}

pub(super) fn find<'a, N: Number>(
    environment: &Environment<N>,
    balls: &[Ball<N>],
    proxies: &[Proxy<N>],
    room: &'a mut [Pair<N>],
) -> Found<'a, N> {
    let (mut count, mut paired) = (0, 0);
    'proxies: for (upper, high) in proxies.iter().enumerate() {
        for (lower, low) in proxies.iter().enumerate().take(upper) {
            if high.bounds.intersects(&low.bounds)
                && let Some(below) = balls.get(usize::from(low.ball))
                && let Some(above) = balls.get(usize::from(high.ball))
                && let Some(pair) =
                    Pair::between(below, above, low.reach.plus(high.reach), environment)
            {
                let Some(place) = room.get_mut(count) else {
                    break 'proxies;
                };
                *place = Pair {
                    lower: lower as u16,
                    upper: upper as u16,
                    ..pair
                };
                count += 1;
            }
        }
        paired += 1;
    }
    Found {
        pairs: room.get_mut(..count).unwrap_or_default(),
        paired,
    }
}
