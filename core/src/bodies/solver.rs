//! Changes the slots' motions until no link closes by more than its allowance.
//!
//! Sweeps share each push by mass, which keeps momentum but passes a heavy
//! ball's weight through a light one very slowly. So a last pass climbs the pile
//! and treats whatever bears a ball as immovable.

use super::link::Link;
use super::ratio::{lesser, rank};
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
pub(super) fn climb<N: Number>(slots: &mut [Slot<N>], links: &mut [Link<N>], motion: Motion) {
    /// A ball in a hollow is pushed from one side to the other.
    const TRIES: u32 = 3;
    for links in links.chunk_by_mut(|a, b| a.upper == b.upper) {
        for _ in 0..TRIES {
            let mut pushed = false;
            for link in links.iter_mut().filter(|link| link.bears) {
                if let Some([lower, upper]) = link.ends(slots)
                    && let Some(mut push) = excess(link, lower, upper)
                {
                    if motion == Motion::Velocity {
                        // It may stop a ball but not throw it, which would add energy.
                        push = lesser(push, link.normal.part_of(upper.motion).negated());
                    }
                    if rank(push) > 0 {
                        upper.motion += link.normal.times(push);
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

/// By how much the two close faster than they may, if they do.
#[inline]
fn excess<N: Number>(link: &Link<N>, lower: &Slot<N>, upper: &Slot<N>) -> Option<N> {
    let closing = link.normal.part_of(lower.motion - upper.motion);
    (rank(closing) > rank(link.allowance)).then(|| closing.minus(link.allowance))
}
