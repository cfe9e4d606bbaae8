//! What a step keeps about each ball while it works.

use super::Ball;
use super::direction::length_bound;
use super::environment::Environment;
use super::walls::Interval;
use crate::number::ratio::{Ratio, greater, rank};
use crate::{Number, Vec2};

/// One awake ball. A step sorts its proxies from the lowest ball up.
#[derive(Clone, Copy, Default)]
pub(super) struct Proxy<N> {
    /// Its index in the world.
    pub(super) ball: u16,
    /// A proxy that it is paired to, or itself: following these leads to one proxy for each island.
    pub(super) island: u16,
    pub(super) supported: bool,
    /// Whether it, and then its whole island, has rested for the sleep time.
    pub(super) drowsy: bool,
    /// Whether it, and then any of its island, is unsupported or overlaps too much.
    pub(super) unsettled: bool,
    /// Whether it is stopped and feels no gravity in this step.
    pub(super) held: bool,
    /// For each axis, whether a wall has cut its motion.
    pub(super) blocked: [bool; 2],
    /// Ranks its position along gravity.
    pub(super) depth: i32,
    /// At most how far it goes in this step, unless something hits it.
    pub(super) reach: N,
    pub(super) bounds: Aabb,
    /// Its position before this step.
    pub(super) origin: Vec2<N>,
    /// Its velocity before this step's gravity, which is what rebounds.
    pub(super) arrival: Vec2<N>,
    /// What the solver is working on: a velocity or a displacement.
    pub(super) motion: Vec2<N>,
    /// What the walls allow of that, for each axis.
    pub(super) limits: [Interval<N>; 2],
}

impl<N: Number> Proxy<N> {
    pub(super) fn new(index: usize, ball: &Ball<N>, environment: &Environment<N>) -> Self {
        let reach = if ball.asleep {
            N::ZERO
        } else {
            let speed = length_bound(ball.velocity()).plus(environment.pull);
            N::from_real(speed.real() * environment.seconds)
        };
        Self {
            ball: index as u16,
            depth: rank(environment.down.dot(ball.position())),
            reach,
            bounds: Aabb::around(ball, reach),
            arrival: ball.velocity(),
            ..Self::default()
        }
    }

    /// Sets each axis's limits from the room for its centre and where it started.
    #[inline]
    pub(super) fn limit(
        &mut self,
        room: [Interval<N>; 2],
        limits: impl Fn(Interval<N>, N) -> Interval<N>,
    ) {
        self.limits = [
            limits(room[0], self.origin.x),
            limits(room[1], self.origin.y),
        ];
    }

    /// Brings its motion within what the walls allow.
    #[inline]
    pub(super) fn confine(&mut self) {
        let parts = [&mut self.motion.x, &mut self.motion.y];
        for ((part, limit), blocked) in parts.into_iter().zip(self.limits).zip(&mut self.blocked) {
            if rank(*part) < rank(limit.least) {
                (*part, *blocked) = (limit.least, true);
            } else if rank(*part) > rank(limit.most) {
                (*part, *blocked) = (limit.most, true);
            }
        }
    }
}

/// A box in [`rank`]s, so that far pairs cost a few integer comparisons.
#[derive(Clone, Copy, Default)]
pub(super) struct Aabb {
    least: [i32; 2],
    most: [i32; 2],
}

impl Aabb {
    /// Around all that a ball can touch within `reach`.
    pub(super) fn around<N: Number>(ball: &Ball<N>, reach: N) -> Self {
        let (centre, slop) = (ball.position(), slop(ball));
        let reach = ball.radius().plus(slop).plus(slop).plus(reach);
        Self {
            least: [rank(centre.x.minus(reach)), rank(centre.y.minus(reach))],
            most: [rank(centre.x.plus(reach)), rank(centre.y.plus(reach))],
        }
    }

    #[inline]
    pub(super) fn intersects(&self, other: &Self) -> bool {
        (0..2).all(|axis| {
            self.least[axis] <= other.most[axis] && other.least[axis] <= self.most[axis]
        })
    }
}

/// The overlap that is left alone, so that resting balls stay in touch. Twice
/// this is the gap that counts as touching, and the overlap that a sleeper may have.
pub(super) fn slop<N: Number>(ball: &Ball<N>) -> N {
    let centre = ball.position();
    let step = greater(centre.x.magnitude(), centre.y.magnitude()).ulp();
    greater(Ratio::power_of_half(7).of(ball.radius()), step.plus(step))
}

#[inline(always)]
pub(super) fn axes<N>(vector: Vec2<N>) -> [N; 2] {
    [vector.x, vector.y]
}

/// Sorts from the lowest ball up, keeping the order of equals. Piles arrive nearly sorted.
pub(super) fn sort<N: Number>(proxies: &mut [Proxy<N>]) {
    for end in 2..=proxies.len() {
        let mut unsorted = proxies.get_mut(..end).unwrap_or_default();
        while let [.., before, last] = unsorted
            && before.depth < last.depth
        {
            core::mem::swap(before, last);
            unsorted = unsorted.split_last_mut().map_or(&mut [], |(_, rest)| rest);
        }
    }
}
