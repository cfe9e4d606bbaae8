//! Pairs of balls that touch, or may within the step.

use heapless::vec::VecView;

use super::Ball;
use super::direction::{Direction, length_bound};
use super::environment::Environment;
use super::proxy::{self, Proxy, slop};
use super::rules::line_of_centres;
use crate::Number;
use crate::number::Scalar;
use crate::number::ratio::{Ratio, greater, lesser, rank};
use crate::planar::Planar;

/// A straight line between two balls, which the step does not let them cross.
#[derive(Clone, Copy)]
// Flags first, where Thumb code reaches them in one instruction.
#[repr(C)]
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
    /// How fast they should part after an impact, or zero.
    pub(super) rebound: N,
}

impl<N: Number> Pair<N> {
    pub(super) const BLANK: Self = Self {
        lower: 0,
        upper: 0,
        bears: false,
        jammed: false,
        pressed: false,
        normal: Direction::NONE,
        share: Ratio::HALF,
        gap: N::ZERO,
        slop: N::ZERO,
        allowance: N::ZERO,
        rebound: N::ZERO,
    };

    /// Takes its geometry from the two balls. False if the gap is more than `reach`.
    ///
    /// Pairs and proxies are filled in place, because Cortex-M0 would move them byte by byte.
    pub(super) fn measure(
        &mut self,
        lower: &Ball<N>,
        upper: &Ball<N>,
        reach: N,
        environment: &Environment<N>,
    ) -> bool {
        let offset = upper.position() - lower.position();
        let (distance, radii) = (offset.length(), lower.radius().plus(upper.radius()));
        let slop = lesser(slop(lower), slop(upper));
        let mut gap = distance.minus(radii);
        if rank(gap) > rank(reach) {
            return false;
        }
        let quarter = Ratio::power_of_half(2).of(radii);
        let relative = upper.velocity() - lower.velocity();
        let is_fast = || length_bound(relative).real() * environment.seconds > quarter.real();
        self.normal = if rank(gap) > rank(slop) && rank(reach) > rank(quarter) && is_fast() {
            let (offset, travel) = (
                Planar::of(offset),
                Planar::of(relative) * environment.seconds,
            );
            let normal = normal_at_impact(offset, travel, radii.real());
            gap = N::from_real(offset.dot(normal) - radii.real());
            Direction::new(normal)
        } else if rank(distance) > 0 && rank(distance) < rank(N::MAX) {
            Direction::of(offset, distance)
        } else {
            Direction::new(line_of_centres(Planar::of(offset)).1)
        };
        self.share = if rank(lower.radius()) == rank(upper.radius()) {
            Ratio::HALF
        } else {
            Ratio::new(upper.share_against(lower))
        };
        (self.gap, self.slop) = (gap, slop);
        true
    }

    pub(super) fn is_touching(&self) -> bool {
        rank(self.gap) <= rank(self.slop.plus(self.slop))
    }

    /// Whether they overlap by more than any step lets them, which only the game can bring about.
    pub(super) fn is_penetrating(&self) -> bool {
        rank(self.gap) < 0 && rank(self.gap.negated()) > rank(self.slop.plus(self.slop))
    }

    /// How far a step may close them. It leaves half a slop for rounding.
    pub(super) fn room(&self) -> N {
        greater(
            self.gap.plus(self.slop).plus(Ratio::HALF.of(self.slop)),
            N::ZERO,
        )
    }

    /// The lower and the upper proxy.
    #[inline]
    pub(super) fn ends<'a>(&self, proxies: &'a mut [Proxy<N>]) -> Option<[&'a mut Proxy<N>; 2]> {
        let (upper, below) = proxies.get_mut(..=self.upper.into())?.split_last_mut()?;
        Some([below.get_mut(usize::from(self.lower))?, upper])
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

/// Room for each ball's pairs. Balls that do not overlap average fewer than three.
pub(super) const PAIRS_PER_BALL: usize = 4;

/// It grows by one ball's room at a time, so that a step clears only what it uses.
pub(super) type PairStore<N> = VecView<[Pair<N>; PAIRS_PER_BALL]>;

/// The pairs of one step.
pub(super) struct Found<'a, N> {
    /// In the order of their upper proxies.
    pub(super) pairs: &'a mut [Pair<N>],
    /// How many proxies have all their pairs. Any others were too crowded for the room.
    pub(super) paired: usize,
}

/// The most times that the fastest balls are slowed by half, to make their pairs fit.
const MOST_THROTTLINGS: u32 = 8;

/// Pairs the balls that can meet. If their speed makes those too many, the fastest are throttled.
pub(super) fn find<'a, N: Number>(
    environment: &Environment<N>,
    balls: &[Ball<N>],
    proxies: &mut [Proxy<N>],
    room: &'a mut PairStore<N>,
) -> Found<'a, N> {
    let mut throttlings = 0;
    let (count, paired) = loop {
        let (count, paired) = fill(environment, balls, proxies, room);
        if paired == proxies.len()
            || throttlings == MOST_THROTTLINGS
            || room.as_flattened().iter().any(Pair::is_penetrating)
        {
            break (count, paired);
        }
        proxy::throttle(proxies, balls, environment);
        throttlings += 1;
    };
    Found {
        pairs: room.as_flattened_mut().get_mut(..count).unwrap_or_default(),
        paired,
    }
}

/// Gives the number of pairs, and of proxies that have all theirs.
#[inline(never)]
fn fill<N: Number>(
    environment: &Environment<N>,
    balls: &[Ball<N>],
    proxies: &[Proxy<N>],
    room: &mut PairStore<N>,
) -> (usize, usize) {
    let (mut count, mut paired) = (0, 0);
    'proxies: for (upper, high) in proxies.iter().enumerate() {
        let (bounds, earlier) = (high.bounds, proxies.get(..upper).unwrap_or_default());
        for (lower, low) in earlier.iter().enumerate() {
            if bounds.intersects(&low.bounds)
                && let Some(below) = balls.get(usize::from(low.ball))
                && let Some(above) = balls.get(usize::from(high.ball))
            {
                if count == room.len() * PAIRS_PER_BALL {
                    _ = room.resize(room.len() + 1, [Pair::BLANK; PAIRS_PER_BALL]);
                }
                let Some(pair) = room.as_flattened_mut().get_mut(count) else {
                    break 'proxies;
                };
                (pair.lower, pair.upper) = (lower as u16, upper as u16);
                count += usize::from(pair.measure(
                    below,
                    above,
                    low.reach.plus(high.reach),
                    environment,
                ));
            }
        }
        paired += 1;
    }
    (count, paired)
}
