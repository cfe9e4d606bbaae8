//! Changes the proxies' motions until no pair closes by more than its allowance.
//!
//! Sweeps share each push by mass, which keeps momentum but passes a heavy
//! ball's weight through a light one very slowly. So a last pass climbs the pile
//! and treats whatever bears a ball as immovable: shock propagation.

use super::direction::Direction;
use super::pair::Pair;
use super::proxy::Proxy;
use crate::Number;
use crate::number::ratio::{Ratio, greater, lesser, rank};

/// What a solve is for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Goal {
    /// Mean velocities that cross nothing.
    Travel,
    /// Displacements that undo a deep overlap.
    Separate,
    /// Velocities that close no contact.
    Stop,
    /// Velocities that part whatever has collided.
    Rebound,
}

pub(super) fn solve<N: Number>(
    proxies: &mut [Proxy<N>],
    pairs: &mut [Pair<N>],
    goal: Goal,
    down: Direction<N>,
) {
    let sweeps = match goal {
        Goal::Travel => 3,
        Goal::Separate | Goal::Stop => 2,
        Goal::Rebound => 1,
    };
    if relax(proxies, pairs, sweeps) {
        propagate_shock(proxies, pairs, goal, down);
    }
}

/// Pushes each pair apart in turn, up to `sweeps` times. False if nothing was left to do.
#[inline(never)]
fn relax<N: Number>(proxies: &mut [Proxy<N>], pairs: &mut [Pair<N>], sweeps: u32) -> bool {
    proxies.iter_mut().for_each(Proxy::confine);
    (0..sweeps).all(|_| {
        let mut pushed = false;
        for pair in pairs.iter_mut() {
            if let Some([lower, upper]) = pair.ends(proxies)
                && let Some(excess) = excess(pair, lower, upper)
            {
                let rise = pair.share.of(excess);
                upper.motion += pair.normal.times(rise);
                lower.motion -= pair.normal.times(excess.minus(rise));
                upper.confine();
                lower.confine();
                (lower.solved, upper.solved) = (false, false);
                (pair.pressed, pushed) = (true, true);
            }
        }
        pushed
    })
}

/// Pushes each ball off those that bear it, from the bottom up.
#[inline(never)]
fn propagate_shock<N: Number>(
    proxies: &mut [Proxy<N>],
    mut rest: &mut [Pair<N>],
    goal: Goal,
    down: Direction<N>,
) {
    while let Some((upper, pairs)) = take_pairs_of_one_ball(&mut rest)
        && let Some([below @ .., upper]) = proxies.get_mut(..=upper)
    {
        // A ball in a hollow is only pushed from side to side, so what is left lifts it.
        for way in [Way::Away, Way::Away, Way::Up] {
            let mut pushed = false;
            for pair in pairs.iter_mut() {
                if let Some(lower) = below.get(usize::from(pair.lower))
                    && way.applies(pair, goal, lower, upper)
                    && let Some(excess) = excess(pair, lower, upper)
                {
                    let direction = match way {
                        Way::Away => pair.normal,
                        Way::Up => down.reversed(),
                    };
                    // Otherwise it may stop the ball, but not send it the other way.
                    let most = if way.may_throw(goal) {
                        N::MAX
                    } else {
                        direction.dot(upper.motion).negated()
                    };
                    let push = match way {
                        _ if rank(most) <= rank(excess) => most,
                        Way::Away => excess,
                        Way::Up => lesser(lift(pair, excess, goal, down), most),
                    };
                    if rank(push) > 0 {
                        upper.motion += direction.times(push);
                        upper.confine();
                        upper.solved = false;
                        (pair.pressed, pushed) = (true, true);
                    }
                }
            }
            if !pushed {
                break;
            }
        }
    }
}

/// The next upper proxy, and its pairs. `chunk_by_mut` would have a path to a panic.
fn take_pairs_of_one_ball<'a, N>(
    pairs: &mut &'a mut [Pair<N>],
) -> Option<(usize, &'a mut [Pair<N>])> {
    let (upper, mut count) = (pairs.first()?.upper, 1);
    while pairs.get(count).is_some_and(|pair| pair.upper == upper) {
        count += 1;
    }
    let (taken, rest) = core::mem::take(pairs).split_at_mut_checked(count)?;
    *pairs = rest;
    Some((upper.into(), taken))
}

#[derive(Clone, Copy)]
enum Way {
    Away,
    Up,
}

impl Way {
    #[inline]
    fn applies<N: Number>(
        self,
        pair: &Pair<N>,
        goal: Goal,
        lower: &Proxy<N>,
        upper: &Proxy<N>,
    ) -> bool {
        // Lifting a ball that has weight pumps energy into the pile, so it is a last resort.
        match goal {
            Goal::Separate => {
                pair.jammed
                    || (lower.held && upper.held)
                    || (pair.bears && matches!(self, Self::Away))
            }
            _ => pair.bears,
        }
    }

    #[inline]
    fn may_throw(self, goal: Goal) -> bool {
        goal == Goal::Separate || (goal != Goal::Stop && matches!(self, Self::Away))
    }
}

/// How far against gravity the upper ball must go to take back `excess`.
#[inline(never)]
fn lift<N: Number>(pair: &Pair<N>, excess: N, goal: Goal, down: Direction<N>) -> N {
    let rise = down.dot(pair.normal.times(excess)).negated();
    let rise = greater(rise, Ratio::power_of_half(5).of(excess));
    if rank(rise) <= 0 {
        return N::ZERO;
    }
    let lift = N::from_real(excess.real() * (excess.real() / rise.real()));
    match goal {
        // Beside a level neighbour, the straight line overstates it by far.
        Goal::Separate => lesser(lift, pair.slop.plus(pair.slop)),
        _ => lift,
    }
}

/// By how much the two close faster than they may, if they do.
#[inline]
fn excess<N: Number>(pair: &Pair<N>, lower: &Proxy<N>, upper: &Proxy<N>) -> Option<N> {
    if lower.solved && upper.solved {
        return None;
    }
    let closing = pair.normal.dot(lower.motion - upper.motion);
    (rank(closing) > rank(pair.allowance)).then(|| closing.minus(pair.allowance))
}
