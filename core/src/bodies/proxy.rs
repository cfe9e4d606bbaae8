//! What a step keeps about each ball while it works.

use core::mem::{replace, swap};

use heapless::vec::VecView;

use super::Ball;
use super::direction::length_bound;
use super::environment::{Environment, SPRINGY};
use super::walls::Interval;
use crate::number::ratio::{Ratio, greater, rank};
use crate::number::{Arithmetic, Scalar};
use crate::{Number, Vec2};

/// One ball's part in a step.
#[derive(Clone, Copy)]
// Flags first, where Thumb code reaches them in one instruction.
#[repr(C)]
pub(super) struct Proxy<N: Number> {
    /// Its index in the world.
    pub(super) ball: u16,
    /// The lowest proxy of its island.
    pub(super) island: u16,
    /// Whether it only stands in the way. Its limits then hold it still.
    pub(super) asleep: bool,
    /// For a sleeper, whether an awake ball might be deflected into it.
    pub(super) within_reach: bool,
    pub(super) supported: bool,
    /// Whether it overlaps another too much to sleep.
    pub(super) penetrating: bool,
    /// Whether it is stopped and feels no gravity in this step.
    pub(super) held: bool,
    /// Whether it may not fly freely, and so needs an account of its energy.
    pub(super) in_contact: bool,
    /// Whether the solver need not look at it until something pushes it.
    pub(super) solved: bool,
    /// Whether a springy impact may still lie ahead, because its move was cut well short.
    pub(super) stalled: bool,
    /// Whether it has an impact that is [`SPRINGY`].
    pub(super) springy: bool,
    /// Whether it flies for only part of the step, to keep within its top speed.
    pub(super) throttled: bool,
    /// For how many more passes its pairs must be checked for overlap.
    pub(super) checks_due: u8,
    /// For each axis, whether a wall has cut its motion.
    pub(super) blocked: [bool; 2],
    /// Ranks its position along gravity.
    pub(super) depth: i32,
    /// At least its mean speed in this step, unless something hits it.
    pub(super) top_speed: N,
    /// How far that takes it, plus its slop.
    pub(super) reach: N,
    pub(super) bounds: Aabb,
    /// Its velocity before this step's gravity.
    pub(super) arrival: Vec2<N>,
    /// Its move, over the step's time.
    pub(super) mean_velocity: Vec2<N>,
    /// What the solver changed that by.
    pub(super) braking: Vec2<N>,
    /// What the solver is working on: a velocity or a displacement.
    pub(super) motion: Vec2<N>,
    /// What the walls allow of that, for each axis.
    pub(super) limits: [Interval<N>; 2],
    /// The velocity that a wall gives back on each axis, or zero.
    pub(super) wall_rebound: [N; 2],
    /// The speed of its fastest impact that rebounds, or zero.
    pub(super) impact: N,
    /// Its part of its island's [energy](super::energy), if it is in contact.
    pub(super) budget: <N as Arithmetic>::Real,
}

impl<N: Number> Proxy<N> {
    const BLANK: Self = Self {
        ball: 0,
        island: 0,
        asleep: false,
        within_reach: false,
        supported: false,
        penetrating: false,
        held: false,
        in_contact: false,
        solved: false,
        stalled: false,
        springy: false,
        throttled: false,
        checks_due: 0,
        blocked: [false; 2],
        depth: 0,
        top_speed: N::ZERO,
        reach: N::ZERO,
        bounds: Aabb {
            least: [0; 2],
            most: [0; 2],
        },
        arrival: Vec2::ZERO,
        mean_velocity: Vec2::ZERO,
        braking: Vec2::ZERO,
        motion: Vec2::ZERO,
        limits: [Interval {
            least: N::ZERO,
            most: N::ZERO,
        }; 2],
        wall_rebound: [N::ZERO; 2],
        impact: N::ZERO,
        budget: Scalar::ZERO,
    };

    /// Works out what it can reach, asleep or awake.
    pub(super) fn measure(&mut self, ball: &Ball<N>, environment: &Environment<N>) {
        self.asleep = ball.asleep;
        if !ball.asleep {
            self.arrival = ball.velocity();
            self.top_speed = length_bound(ball.velocity()).plus(environment.pull);
        }
        self.bound(ball, environment);
    }

    #[inline]
    fn bound(&mut self, ball: &Ball<N>, environment: &Environment<N>) {
        let travel = N::from_real(self.top_speed.real() * environment.seconds);
        self.reach = slop(ball).plus(travel);
        self.bounds = Aabb::around(ball, self.reach);
    }

    /// Notes an impact at `speed`, which gives back `rebound`.
    pub(super) fn strike(&mut self, speed: N, rebound: N) {
        self.impact = greater(self.impact, speed);
        self.springy |= rank(rebound) > rank(Ratio::power_of_half(SPRINGY).of(speed));
    }

    /// Brings its motion within what the walls allow.
    #[inline]
    pub(super) fn confine(&mut self) {
        // Not a loop, whose iterators cost more than its body in a build for size.
        confine_axis(&mut self.motion.x, self.limits[0], &mut self.blocked[0]);
        confine_axis(&mut self.motion.y, self.limits[1], &mut self.blocked[1]);
    }
}

#[inline(always)]
fn confine_axis<N: Number>(part: &mut N, limit: Interval<N>, blocked: &mut bool) {
    if rank(*part) < rank(limit.least) {
        (*part, *blocked) = (limit.least, true);
    } else if rank(*part) > rank(limit.most) {
        (*part, *blocked) = (limit.most, true);
    }
}

/// A box in [`rank`]s, so that far pairs cost a few integer comparisons.
#[derive(Clone, Copy)]
pub(super) struct Aabb {
    least: [i32; 2],
    most: [i32; 2],
}

impl Aabb {
    /// Around all that a ball can touch within `reach`.
    pub(super) fn around<N: Number>(ball: &Ball<N>, reach: N) -> Self {
        let (centre, reach) = (ball.position(), ball.radius().plus(reach));
        Self {
            least: [rank(centre.x.minus(reach)), rank(centre.y.minus(reach))],
            most: [rank(centre.x.plus(reach)), rank(centre.y.plus(reach))],
        }
    }

    #[inline]
    pub(super) fn intersects(&self, other: &Self) -> bool {
        let meet = |axis: usize| {
            other.least[axis] <= self.most[axis] && self.least[axis] <= other.most[axis]
        };
        // In a pile, most balls are too far below to matter.
        meet(1) && meet(0)
    }
}

/// The overlap that is left alone, so that resting balls stay in touch. Twice
/// this is the gap that counts as touching, and the overlap that a sleeper may have.
pub(super) fn slop<N: Number>(ball: &Ball<N>) -> N {
    let centre = ball.position();
    let ulp = greater(centre.x.magnitude(), centre.y.magnitude()).ulp();
    greater(Ratio::power_of_half(7).of(ball.radius()), ulp.plus(ulp))
}

#[inline(always)]
pub(super) fn axes<N>(vector: Vec2<N>) -> [N; 2] {
    [vector.x, vector.y]
}

/// Gives each ball a proxy, from the lowest up.
pub(super) fn fill<N: Number>(
    proxies: &mut VecView<Proxy<N>>,
    balls: &[Ball<N>],
    environment: &Environment<N>,
) {
    _ = proxies.resize(balls.len(), Proxy::BLANK);
    for (index, (proxy, ball)) in proxies.iter_mut().zip(balls).enumerate() {
        (proxy.ball, proxy.depth) = (index as u16, rank(environment.down.dot(ball.position())));
    }
    // Proxies are large, so they are put in order while these are all that they hold.
    sort(proxies, |a, b| {
        swap(&mut a.ball, &mut b.ball);
        swap(&mut a.depth, &mut b.depth);
    });
    for proxy in proxies {
        if let Some(ball) = balls.get(usize::from(proxy.ball)) {
            proxy.measure(ball, environment);
        }
    }
}

/// Limits every move to half of the longest.
#[cold]
pub(super) fn throttle<N: Number>(
    proxies: &mut [Proxy<N>],
    balls: &[Ball<N>],
    environment: &Environment<N>,
) {
    let fastest = proxies
        .iter()
        .map(|proxy| proxy.top_speed)
        .fold(N::ZERO, greater);
    let limit = Ratio::HALF.of(fastest);
    for proxy in proxies.iter_mut().filter(|proxy| proxy.top_speed > limit) {
        if let Some(ball) = balls.get(usize::from(proxy.ball)) {
            (proxy.top_speed, proxy.throttled, proxy.in_contact) = (limit, true, true);
            proxy.bound(ball, environment);
        }
    }
}

/// Sorts from the lowest ball up, keeping the order of equals.
#[inline(always)]
pub(super) fn sort<N: Number>(proxies: &mut [Proxy<N>], swap: fn(&mut Proxy<N>, &mut Proxy<N>)) {
    for end in 2..=proxies.len() {
        let mut unsorted = proxies.get_mut(..end).unwrap_or_default();
        while let [.., before, last] = unsorted
            && before.depth < last.depth
        {
            swap(before, last);
            unsorted = unsorted.split_last_mut().map_or(&mut [], |(_, rest)| rest);
        }
    }
}

/// `mem::swap` is slower on Cortex-M0, and a kilobyte larger.
#[inline(never)]
pub(super) fn exchange<N: Number>(a: &mut Proxy<N>, b: &mut Proxy<N>) {
    *a = replace(b, *a);
}
