//! Waking, support, and islands that fall asleep together.

use super::Ball;
use super::link::Link;
use super::slot::{Slot, slack};
use super::world::Surroundings;
use crate::{Number, Vec2};

/// Gives every awake ball a slot, after waking each sleeper that one of them touches or will hit.
pub(super) fn gather_awake<'a, N: Number>(
    surroundings: &Surroundings<N>,
    balls: &mut [Ball<N>],
    room: &'a mut [Slot<N>],
) -> &'a mut [Slot<N>] {
    let slots = room.get_mut(..balls.len()).unwrap_or_default();
    let mut awake = 0;
    for (index, ball) in balls.iter().enumerate() {
        if let Some(slot) = slots.get_mut(index) {
            *slot = Slot::new(index, ball, surroundings);
        }
        if !ball.asleep {
            promote(slots, index, &mut awake);
        }
    }
    // The awake slots are a queue, which grows as sleepers wake.
    let mut next = 0;
    while next < awake
        && let Some(&waker) = slots.get(next)
    {
        let sleepers = awake..slots.len();
        for place in sleepers {
            if let Some(slot) = slots.get_mut(place)
                && waker.bounds.meets(&slot.bounds)
                && let Some(&mover) = balls.get(usize::from(waker.ball))
                && let Some(sleeper) = balls.get_mut(usize::from(slot.ball))
                && disturbs(&mover, waker.stride, sleeper, surroundings)
            {
                sleeper.wake();
                *slot = Slot::new(slot.ball.into(), sleeper, surroundings);
                promote(slots, place, &mut awake);
            }
        }
        next += 1;
    }
    slots.get_mut(..awake).unwrap_or_default()
}

/// Moves the slot at `place` to the end of the awake ones.
fn promote<N: Number>(slots: &mut [Slot<N>], place: usize, awake: &mut usize) {
    if let Some([first_sleeper, .., slot]) = slots.get_mut(*awake..=place) {
        core::mem::swap(first_sleeper, slot);
    }
    *awake += 1;
}

fn disturbs<N: Number>(
    mover: &Ball<N>,
    stride: N,
    sleeper: &Ball<N>,
    surroundings: &Surroundings<N>,
) -> bool {
    Link::between(mover, sleeper, stride, surroundings).is_some_and(|link| {
        let closing = link.normal.part_of(mover.velocity()).real();
        link.is_touching() || closing * surroundings.seconds > link.gap.real()
    })
}

/// Marks the supported balls, and the links that can bear weight.
pub(super) fn find_support<N: Number>(
    surroundings: &Surroundings<N>,
    balls: &[Ball<N>],
    slots: &mut [Slot<N>],
    links: &mut [Link<N>],
) {
    for slot in slots.iter_mut() {
        let ball = balls.get(usize::from(slot.ball));
        slot.supported = ball.is_some_and(|ball| is_grounded(ball, surroundings));
    }
    // Links run from the bottom up, so one pass carries support to the top.
    for link in links {
        if let Some([lower, upper]) = link.ends(slots) {
            link.bears = lower.supported && lower.depth > upper.depth;
            link.jammed = lower.supported && link.is_cramped();
            upper.supported |= link.bears && link.is_touching();
        }
    }
}

/// Whether it is supported without the help of another ball.
fn is_grounded<N: Number>(ball: &Ball<N>, surroundings: &Surroundings<N>) -> bool {
    let (gravity, centre, slack) = (surroundings.gravity, ball.position(), slack(ball));
    let [across, along] = surroundings.walls.room(ball.radius());
    let axes = [(gravity.x, centre.x, across), (gravity.y, centre.y, along)];
    gravity == Vec2::ZERO
        || axes.into_iter().any(|(pull, at, span)| {
            (pull > N::ZERO && at.plus(slack) >= span.most)
                || (pull < N::ZERO && at.minus(slack) <= span.least)
        })
}

/// Holds still each island whose balls have all rested for the sleep time. Rid
/// of its weight, it can work off any overlap, and then it sleeps.
pub(super) fn lull<N: Number>(
    surroundings: &Surroundings<N>,
    balls: &mut [Ball<N>],
    slots: &mut [Slot<N>],
    links: &[Link<N>],
) {
    let mut any_drowsy = false;
    for (index, slot) in slots.iter_mut().enumerate() {
        let rested = |ball: &Ball<N>| ball.resting >= surroundings.rules.sleep_time;
        slot.island = index as u16;
        slot.unsettled = !slot.supported;
        slot.drowsy = balls.get(usize::from(slot.ball)).is_some_and(rested);
        any_drowsy |= slot.drowsy;
    }
    if !any_drowsy {
        return;
    }
    for link in links {
        join(slots, link);
    }
    for index in 0..slots.len() {
        if let Some((_, island)) = island_of(slots, index as u16)
            && let Some(slot) = slots.get_mut(index)
            && let Some(ball) = balls.get_mut(usize::from(slot.ball))
        {
            slot.held = island.drowsy && slot.supported;
            if slot.held {
                ball.stop();
                ball.asleep = !island.unsettled;
                slot.arrival = Vec2::ZERO;
            }
        }
    }
}

/// Makes one island of a link's two, whose flags stand in its lowest slot.
fn join<N: Number>(slots: &mut [Slot<N>], link: &Link<N>) -> Option<()> {
    let (first, a) = island_of(slots, link.lower)?;
    let (second, b) = island_of(slots, link.upper)?;
    let lowest = first.min(second);
    for member in [first, second, link.lower, link.upper] {
        slots.get_mut(usize::from(member))?.island = lowest;
    }
    let island = slots.get_mut(usize::from(lowest))?;
    island.drowsy = a.drowsy && b.drowsy;
    island.unsettled = a.unsettled || b.unsettled || link.is_cramped();
    Some(())
}

struct Island {
    drowsy: bool,
    unsettled: bool,
}

fn island_of<N: Number>(slots: &[Slot<N>], mut index: u16) -> Option<(u16, Island)> {
    loop {
        let slot = slots.get(usize::from(index))?;
        if slot.island >= index {
            let (drowsy, unsettled) = (slot.drowsy, slot.unsettled);
            return Some((index, Island { drowsy, unsettled }));
        }
        index = slot.island;
    }
}
