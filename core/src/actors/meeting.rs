//! Which actors met during a tick, by sort and sweep along x.

use super::path::{Crossing, Path};
use super::set::Slot;
use super::{Actors, Handle, Role};
use crate::Number;
use crate::collision::Contacts;
use crate::hash::state_of_fields;

/// Two actors that overlapped at some time during a tick. A solid one need only be touched.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Meeting {
    /// One whose mask has a layer of the other's.
    pub actor: Handle,
    /// The one that it met.
    pub other: Handle,
    /// The side of `actor` that met it: [`FLOOR`](Contacts::FLOOR) for a stomp. It is empty if
    /// they were already together when the tick began.
    pub side: Contacts,
}

state_of_fields!(Meeting { actor, other, side });

impl Meeting {
    /// The same meeting with `actor` first, if that is one of the two.
    #[must_use]
    pub fn seen_by(self, actor: Handle) -> Option<Self> {
        if self.actor == actor {
            Some(self)
        } else {
            (self.other == actor).then(|| self.reversed())
        }
    }

    fn reversed(self) -> Self {
        let side = match self.side {
            Contacts::FLOOR => Contacts::CEILING,
            Contacts::CEILING => Contacts::FLOOR,
            Contacts::LEFT => Contacts::RIGHT,
            Contacts::RIGHT => Contacts::LEFT,
            none => none,
        };
        Self {
            actor: self.other,
            other: self.actor,
            side,
        }
    }
}

/// The stretch of x that a slot's actor covered in a tick.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    left: i32,
    right: i32,
    slot: usize,
}

impl Extent {
    /// One that sorts last, and reaches no other.
    pub(super) const fn of_nothing(slot: usize) -> Self {
        Self {
            left: i32::MAX,
            right: i32::MIN,
            slot,
        }
    }
}

impl<N: Number, const CAPACITY: usize, const PLATFORMS: usize> Actors<N, CAPACITY, PLATFORMS> {
    /// Calls `on_meeting` once for each pair that met since the [`step`](Self::step) began, if
    /// either one's mask has a layer of the other's. Each is taken to have gone in a straight line.
    ///
    /// It may change the set. An actor that it removes or adds has no further meetings on this
    /// tick. A shot's meetings come in the order of its flight, so a shot that is removed at the
    /// first hits only that. No other order is promised, but equal sets give equal orders.
    pub fn meet(
        &mut self,
        mut on_meeting: impl FnMut(&mut Actors<N, CAPACITY, PLATFORMS>, Meeting),
    ) {
        measure(&mut self.slots, &mut self.extents);
        sort(&mut self.extents);
        let (mut search, mut has_hits) = ((0, 0), false);
        while let Some(meeting) = sweep(&mut self.slots, &self.extents, &mut search, &mut has_hits)
        {
            on_meeting(self, meeting);
        }
        for shot in 0..if has_hits { self.slots.len() } else { 0 } {
            let mut last = None;
            while let Some(meeting) = next_hit(&self.slots, shot, &mut last) {
                on_meeting(self, meeting);
            }
        }
    }
}

#[inline(never)]
fn measure<N: Number>(slots: &mut [Slot<N>], extents: &mut [Extent]) {
    for extent in extents {
        let Some(slot) = slots.get_mut(extent.slot) else {
            continue;
        };
        (slot.is_present, slot.has_hits) = (slot.actor.is_some(), false);
        if let Some(actor) = &slot.actor {
            slot.end = actor.body;
            let covered = slot.start.x.union(slot.end.x);
            (extent.left, extent.right) = (covered.low, covered.high);
        } else {
            *extent = Extent::of_nothing(extent.slot);
        }
    }
}

/// By insertion, as few have changed places. The slot breaks ties, so the last order leaves no trace.
#[inline(never)]
fn sort(extents: &mut [Extent]) {
    let mut furthest = i32::MIN;
    for end in 0..extents.len() {
        let Some(mut sorted) = extents.get_mut(..=end) else {
            break;
        };
        let left = sorted.last().map_or(furthest, |extent| extent.left);
        if left > furthest {
            furthest = left;
            continue;
        }
        while let [.., before, moving] = sorted
            && (moving.left, moving.slot) < (before.left, before.slot)
        {
            core::mem::swap(before, moving);
            sorted = sorted.split_last_mut().map_or(&mut [], |(_, rest)| rest);
        }
    }
}

/// The next meeting. `search` is the extent that it has got to, and how many after that one it
/// has tried. Shots' meetings are only noted, for later.
#[inline(never)]
fn sweep<N: Number>(
    slots: &mut [Slot<N>],
    extents: &[Extent],
    search: &mut (usize, usize),
    has_hits: &mut bool,
) -> Option<Meeting> {
    let (first, mut done) = *search;
    let mut rest = extents.get(first..)?;
    while let [one, others @ ..] = rest {
        while let Some(other) = others.get(done).filter(|other| other.left <= one.right) {
            done += 1;
            let Some((meeting, _)) = between(slots, one.slot, other.slot) else {
                continue;
            };
            let shot = match (is_shot(slots, one.slot), is_shot(slots, other.slot)) {
                (true, false) => one.slot,
                (false, true) => other.slot,
                _ => {
                    *search = (extents.len() - rest.len(), done);
                    return Some(meeting);
                }
            };
            (slots.get_mut(shot)?.has_hits, *has_hits) = (true, true);
        }
        (rest, done) = (others, 0);
    }
    None
}

fn is_shot<N>(slots: &[Slot<N>], index: usize) -> bool {
    let actor = slots.get(index).and_then(|slot| slot.actor.as_ref());
    actor.is_some_and(|actor| actor.role == Role::Shot)
}

/// A shot's earliest meeting after the one whose time and slot are in `last`.
#[inline(never)]
fn next_hit<N: Number>(
    slots: &[Slot<N>],
    shot: usize,
    last: &mut Option<(u64, usize)>,
) -> Option<Meeting> {
    slots.get(shot).filter(|slot| slot.has_hits)?;
    let targets = (0..slots.len()).filter(|&index| index != shot && !is_shot(slots, index));
    let hits = targets.filter_map(|target| {
        let (meeting, crossing) = between(slots, shot, target)?;
        Some((Some((crossing.time(), target)), meeting))
    });
    let later = hits.filter(|(order, _)| order > last);
    let (order, meeting) = later.min_by_key(|&(order, _)| order)?;
    *last = order;
    Some(meeting)
}

/// The meeting of the actors in two slots, if they had one.
#[inline(never)]
fn between<N: Number>(
    slots: &[Slot<N>],
    first: usize,
    second: usize,
) -> Option<(Meeting, Crossing)> {
    let (one, other) = (slots.get(first)?, slots.get(second)?);
    let (its, others) = (one.actor.as_ref()?, other.actor.as_ref()?);
    let sees = its.mask & others.layers != 0;
    if !(sees || others.mask & its.layers != 0) || !(one.is_present && other.is_present) {
        return None;
    }
    let crossing = if one.start.y.overlaps(other.start.y) && one.start.x.overlaps(other.start.x) {
        Crossing::FROM_THE_START
    } else {
        let height = |slot: &Slot<N>| slot.start.y.union(slot.end.y);
        if !height(one).touches(height(other)) {
            return None;
        }
        let [path, other_path] = [one, other].map(|slot| Path {
            start: &slot.start,
            end: &slot.end,
        });
        let is_solid = its.role == Role::Solid || others.role == Role::Solid;
        path.crossing(other_path, is_solid.into())?
    };
    let meeting = Meeting {
        actor: one.handle(first),
        other: other.handle(second),
        side: crossing.side,
    };
    Some((if sees { meeting } else { meeting.reversed() }, crossing))
}
