//! Changes the proxies' motions until no pair closes by more than its allowance.
//!
//! Sweeps share each push by mass, which keeps momentum but passes a heavy
//! ball's weight through a light one very slowly. So a last pass climbs the pile
//! and treats whatever bears a ball as immovable.

use super::direction::Direction;
use super::pair::Pair;
use super::proxy::Proxy;
use crate::Number;
use crate::number::ratio::{Ratio, greater, lesser, rank};

/// What the motions are.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Motion {
    Velocity,
    Displacement,
}

/// Pushes each pair apart in turn, up to `sweeps` times. False if nothing was left to do.
pub(super) fn relax<N: Number>(
    proxies: &mut [Proxy<N>],
    pairs: &mut [Pair<N>],
    sweeps: u32,
) -> bool {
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
                (pair.pressed, pushed) = (true, true);
            }
        }
        pushed
    })
}

/// Pushes each ball off those that bear it, from the bottom up.
pub(super) fn propagate_shock<N: Number>(
    proxies: &mut [Proxy<N>],
    mut rest: &mut [Pair<N>],
    motion: Motion,
    down: Direction<N>,
) {
    while let Some(pairs) = take_pairs_of_one_ball(&mut rest) {
        // A ball in a hollow is only pushed from side to side, so what is left lifts it.
        for way in [Way::Away, Way::Away, Way::Up] {
            let mut pushed = false;
            for pair in pairs.iter_mut() {
                if let Some([lower, upper]) = pair.ends(proxies)
                    && way.applies(pair, motion, lower.held && upper.held)
                    && let Some(excess) = excess(pair, lower, upper)
                {
                    let (direction, mut push) = match way {
                        Way::Away => (pair.normal, excess),
                        Way::Up => (down.reversed(), lift(pair, excess, motion, down)),
                    };
                    if motion == Motion::Velocity {
                        // It may stop a ball but not throw it, which would add energy.
                        push = lesser(push, direction.dot(upper.motion).negated());
                    }
                    if rank(push) > 0 {
                        upper.motion += direction.times(push);
                        upper.confine();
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

/// As `chunk_by_mut` does, but with no path to a panic.
fn take_pairs_of_one_ball<'a, N>(pairs: &mut &'a mut [Pair<N>]) -> Option<&'a mut [Pair<N>]> {
    let upper = pairs.first()?.upper;
    let count = pairs.iter().take_while(|pair| pair.upper == upper).count();
    let (taken, rest) = core::mem::take(pairs).split_at_mut_checked(count)?;
    *pairs = rest;
    Some(taken)
}

#[derive(Clone, Copy)]
enum Way {
    Away,
    Up,
}

impl Way {
    #[inline]
    fn applies<N: Number>(self, pair: &Pair<N>, motion: Motion, both_held: bool) -> bool {
        // Lifting a ball that has weight pumps energy into the pile, so it is a last resort.
        let forced = motion == Motion::Displacement && (pair.jammed || both_held);
        forced || (pair.bears && matches!((self, motion), (Self::Away, _) | (_, Motion::Velocity)))
    }
}

/// How far against gravity the upper ball must go to take back `excess`.
#[inline(never)]
fn lift<N: Number>(pair: &Pair<N>, excess: N, motion: Motion, down: Direction<N>) -> N {
    let rise = down.dot(pair.normal.times(excess)).negated();
    let rise = greater(rise, Ratio::power_of_half(5).of(excess));
    if rank(rise) <= 0 {
        return N::ZERO;
    }
    let lift = N::from_real(excess.real() * (excess.real() / rise.real()));
    match motion {
        Motion::Velocity => lift,
        // Beside a level neighbour, the straight pair overstates it by far.
        Motion::Displacement => lesser(lift, pair.slop.plus(pair.slop)),
    }
}

/// By how much the two close faster than they may, if they do.
#[inline]
fn excess<N: Number>(pair: &Pair<N>, lower: &Proxy<N>, upper: &Proxy<N>) -> Option<N> {
    let closing = pair.normal.dot(lower.motion - upper.motion);
    (rank(closing) > rank(pair.allowance)).then(|| closing.minus(pair.allowance))
}
