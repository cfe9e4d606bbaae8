//! Changes the slots' motions until no link closes by more than its allowance.
//!
//! Sweeps share each push by mass, which keeps momentum but passes a heavy
//! ball's weight through a light one very slowly. So a last pass climbs the pile
//! and treats whatever bears a ball as immovable.

use super::link::Link;
use super::ratio::{Direction, Ratio, greater, lesser, rank};
use super::slot::Slot;
use crate::Number;

/// What the motions are.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Motion {
    Velocity,
    Displacement,
}

/// Pushes each pair apart in turn, up to `sweeps` times. False if nothing was left to do.
pub(super) fn share<N: Number>(slots: &mut [Slot<N>], links: &mut [Link<N>], sweeps: u32) -> bool {
    slots.iter_mut().for_each(Slot::confine);
    (0..sweeps).all(|_| {
        let mut pushed = false;
        for link in links.iter_mut() {
            if let Some([lower, upper]) = link.ends(slots)
                && let Some(excess) = excess(link, lower, upper)
            {
                let rise = link.give.of(excess);
                upper.motion += link.normal.times(rise);
                lower.motion -= link.normal.times(excess.minus(rise));
                upper.confine();
                lower.confine();
                (link.pressed, pushed) = (true, true);
            }
        }
        pushed
    })
}

/// Pushes each ball off those that bear it, from the bottom up.
pub(super) fn climb<N: Number>(
    slots: &mut [Slot<N>],
    mut rest: &mut [Link<N>],
    motion: Motion,
    down: Direction<N>,
) {
    while let Some(links) = take_links_of_one_ball(&mut rest) {
        // A ball in a hollow is only pushed from side to side, so what is left lifts it.
        for way in [Way::Away, Way::Away, Way::Up] {
            let mut pushed = false;
            for link in links.iter_mut() {
                if let Some([lower, upper]) = link.ends(slots)
                    && way.applies(link, motion, lower.held && upper.held)
                    && let Some(excess) = excess(link, lower, upper)
                {
                    let (direction, mut push) = match way {
                        Way::Away => (link.normal, excess),
                        Way::Up => (down.reversed(), lift(link, excess, motion, down)),
                    };
                    if motion == Motion::Velocity {
                        // It may stop a ball but not throw it, which would add energy.
                        push = lesser(push, direction.part_of(upper.motion).negated());
                    }
                    if rank(push) > 0 {
                        upper.motion += direction.times(push);
                        upper.confine();
                        (link.pressed, pushed) = (true, true);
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
fn take_links_of_one_ball<'a, N>(links: &mut &'a mut [Link<N>]) -> Option<&'a mut [Link<N>]> {
    let upper = links.first()?.upper;
    let count = links.iter().take_while(|link| link.upper == upper).count();
    let (taken, rest) = core::mem::take(links).split_at_mut_checked(count)?;
    *links = rest;
    Some(taken)
}

#[derive(Clone, Copy)]
enum Way {
    Away,
    Up,
}

impl Way {
    #[inline]
    fn applies<N: Number>(self, link: &Link<N>, motion: Motion, both_held: bool) -> bool {
        // Lifting a ball that has weight pumps energy into the pile, so it is a last resort.
        let forced = motion == Motion::Displacement && (link.jammed || both_held);
        forced || (link.bears && matches!((self, motion), (Self::Away, _) | (_, Motion::Velocity)))
    }
}

/// How far against gravity the upper ball must go to take back `excess`.
#[inline(never)]
fn lift<N: Number>(link: &Link<N>, excess: N, motion: Motion, down: Direction<N>) -> N {
    let rise = down.part_of(link.normal.times(excess)).negated();
    let rise = greater(rise, Ratio::power_of_half(5).of(excess));
    if rank(rise) <= 0 {
        return N::ZERO;
    }
    let lift = N::from_real(excess.real() * (excess.real() / rise.real()));
    match motion {
        Motion::Velocity => lift,
        // Beside a level neighbour, the straight link overstates it by far.
        Motion::Displacement => lesser(lift, link.slack.plus(link.slack)),
    }
}

/// By how much the two close faster than they may, if they do.
#[inline]
fn excess<N: Number>(link: &Link<N>, lower: &Slot<N>, upper: &Slot<N>) -> Option<N> {
    let closing = link.normal.part_of(lower.motion - upper.motion);
    (rank(closing) > rank(link.allowance)).then(|| closing.minus(link.allowance))
}
