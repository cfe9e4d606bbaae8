//! A fixed number of actors that step together.

use core::fmt;

use heapless::Vec;

use super::meeting::Extent;
use super::solids::{Solid, Solids};
use super::{Actor, Handle, Role, pushing};
use crate::collision::{Body, Platform, TileMap};
use crate::hash::{State, Visitor};
use crate::{Error, Number, Problem};

/// Up to `CAPACITY` actors, which stand on and push the solid ones, and meet each other.
///
/// `PLATFORMS` is the room for the game's platforms and the solid actors together. Nothing is
/// allocated, and the stack that a call takes does not grow with either.
///
/// On each tick, move the platforms, [`step`](Self::step), [tick each
/// controller](Self::tick_controller), and hear who [met](Self::meet). Save it between ticks.
/// Where the actors end up does not depend on the order in which they were added.
#[derive(Clone)]
pub struct Actors<N, const CAPACITY: usize, const PLATFORMS: usize = 16> {
    pub(super) slots: Vec<Slot<N>, CAPACITY>,
    /// One for each slot, from left to right as of the last tick, so that sorting is cheap.
    pub(super) extents: Vec<Extent, CAPACITY>,
    /// The game's, and then one for each of `solids`.
    pub(super) platforms: Vec<Platform<N>, PLATFORMS>,
    pub(super) solids: Vec<Solid<N>, PLATFORMS>,
}

/// A place for an actor.
#[derive(Clone, Copy)]
#[repr(C)]
pub(super) struct Slot<N> {
    /// It has been there since the search for meetings began.
    pub(super) is_present: bool,
    /// It is a shot that has meetings still to report.
    pub(super) has_hits: bool,
    pub(super) generation: u32,
    pub(super) actor: Option<Actor<N>>,
    /// Where it was when the tick began, and when the search for meetings did.
    pub(super) start: Body<N>,
    pub(super) end: Body<N>,
}

impl<N: Number> Slot<N> {
    pub(super) fn new(generation: u32, actor: Option<Actor<N>>) -> Self {
        let body = actor.map_or(Body::NOWHERE, |actor| actor.body);
        Self {
            is_present: false,
            has_hits: false,
            generation,
            actor,
            start: body,
            end: body,
        }
    }

    pub(super) const fn handle(&self, index: usize) -> Handle {
        Handle {
            index: index as u32,
            generation: self.generation,
        }
    }
}

impl<N: Number, const CAPACITY: usize, const PLATFORMS: usize> Actors<N, CAPACITY, PLATFORMS> {
    /// An empty set.
    #[must_use]
    pub const fn new() -> Self {
        Self {
            slots: Vec::new(),
            extents: Vec::new(),
            platforms: Vec::new(),
            solids: Vec::new(),
        }
    }

    /// Adds an actor. A solid one blocks others from the next step on.
    ///
    /// # Errors
    ///
    /// If the set is full.
    pub fn add(&mut self, actor: Actor<N>) -> Result<Handle, Error> {
        if self.slots.iter().all(|slot| slot.actor.is_some()) {
            self.add_slot(Slot::new(0, None));
        }
        let mut slots = self.slots.iter_mut().enumerate();
        let free = slots.find(|(_, slot)| slot.actor.is_none());
        let (index, slot) = free.ok_or(Error::new("actor", Problem::Full))?;
        *slot = Slot::new(slot.generation.checked_add(1).unwrap_or(1), Some(actor));
        Ok(slot.handle(index))
    }

    /// Does nothing if there is no room.
    pub(super) fn add_slot(&mut self, slot: Slot<N>) {
        let _ = self.extents.push(Extent::of_nothing(self.slots.len()));
        let _ = self.slots.push(slot);
    }

    /// Takes an actor out, unless the handle is stale.
    pub fn remove(&mut self, handle: Handle) -> Option<Actor<N>> {
        let slot = slot_of(&mut self.slots, handle)?;
        slot.is_present = false;
        slot.actor.take()
    }

    /// Keeps only the actors for which `keep` is true. It may change them too.
    pub fn retain(&mut self, mut keep: impl FnMut(Handle, &mut Actor<N>) -> bool) {
        for (index, slot) in self.slots.iter_mut().enumerate() {
            let handle = slot.handle(index);
            if slot
                .actor
                .as_mut()
                .is_some_and(|actor| !keep(handle, actor))
            {
                (slot.actor, slot.is_present) = (None, false);
            }
        }
    }

    /// An actor, unless the handle is stale.
    #[must_use]
    pub fn get(&self, handle: Handle) -> Option<&Actor<N>> {
        let slot = self.slots.get(handle.index())?;
        (slot.actor.as_ref()).filter(|_| slot.generation == handle.generation)
    }

    /// The same, to change.
    #[must_use]
    pub fn get_mut(&mut self, handle: Handle) -> Option<&mut Actor<N>> {
        slot_of(&mut self.slots, handle)?.actor.as_mut()
    }

    /// Every actor, in the order of [`Handle::index`].
    pub fn iter(&self) -> impl Iterator<Item = (Handle, &Actor<N>)> {
        let slots = self.slots.iter().enumerate();
        slots.filter_map(|(index, slot)| Some((slot.handle(index), slot.actor.as_ref()?)))
    }

    /// What blocks, as of the last step: the game's platforms, and then the solid actors.
    #[must_use]
    pub fn platforms(&self) -> &[Platform<N>] {
        &self.platforms
    }

    /// The solid actor that is at this index of [`platforms`](Self::platforms), if one is.
    #[must_use]
    pub fn solid_at(&self, index: usize) -> Option<Handle> {
        let first = self.platforms.len().saturating_sub(self.solids.len());
        Some(self.solids.get(index.checked_sub(first)?)?.handle)
    }

    /// Advances every actor by one tick: the solid ones, and then those that they carry and block.
    ///
    /// # Errors
    ///
    /// Names `platforms` if they and the solid actors are more than `PLATFORMS`. Nothing moves then.
    pub fn step(
        &mut self,
        map: &(impl TileMap + ?Sized),
        platforms: &[Platform<N>],
    ) -> Result<(), Error> {
        let solids = begin_tick(&mut self.slots);
        if platforms.len().saturating_add(solids) > PLATFORMS {
            return Err(Error::new("platforms", Problem::Full));
        }
        self.platforms.clear();
        self.solids.clear();
        for &platform in platforms {
            let _ = self.platforms.push(platform);
        }
        if solids > 0 {
            self.list_solids();
            Solids::new(map, &mut self.platforms, &mut self.solids).step(&mut self.slots);
        }
        step_others(&mut self.slots, map, &self.platforms, &self.solids);
        Ok(())
    }

    /// There is room for them all.
    #[inline(never)]
    fn list_solids(&mut self) {
        for (index, slot) in self.slots.iter().enumerate() {
            if let Some(actor) = slot.actor.as_ref().filter(|each| each.role == Role::Solid) {
                let Body { x, y, .. } = actor.body;
                let _ = self.platforms.push(Platform::from_spans(x, y, false));
                let _ = self.solids.push(Solid::new(slot.handle(index), actor.body));
            }
        }
    }
}

pub(super) fn slot_of<N>(slots: &mut [Slot<N>], handle: Handle) -> Option<&mut Slot<N>> {
    (slots.get_mut(handle.index())).filter(|slot| slot.generation == handle.generation)
}

/// Notes where each actor starts, and counts the solid ones.
#[inline(never)]
fn begin_tick<N: Number>(slots: &mut [Slot<N>]) -> usize {
    let mut solids = 0;
    for slot in slots {
        if let Some(actor) = &slot.actor {
            slot.start = actor.body;
            solids += usize::from(actor.role == Role::Solid);
        }
    }
    solids
}

#[inline(never)]
fn step_others<N: Number>(
    slots: &mut [Slot<N>],
    map: &(impl TileMap + ?Sized),
    platforms: &[Platform<N>],
    solids: &[Solid<N>],
) {
    for actor in slots.iter_mut().filter_map(|slot| slot.actor.as_mut()) {
        if matches!(actor.role, Role::Walker | Role::Shot) {
            let vx = actor.vx;
            actor.advance(map, platforms);
            if !solids.is_empty() && actor.role == Role::Walker {
                pushing::keep_walking(actor, vx, solids);
            }
        }
    }
}

impl<N: Number, const CAPACITY: usize, const PLATFORMS: usize> Default
    for Actors<N, CAPACITY, PLATFORMS>
{
    fn default() -> Self {
        Self::new()
    }
}

/// Each place: its generation, and its actor if it has one.
impl<N: Number, const CAPACITY: usize, const PLATFORMS: usize> State
    for Actors<N, CAPACITY, PLATFORMS>
{
    fn visit(&self, visitor: &mut impl Visitor) {
        visitor.field("slots", self.slots.as_slice());
    }
}

impl<N: Number> State for Slot<N> {
    fn visit(&self, visitor: &mut impl Visitor) {
        visitor.field("generation", &self.generation);
        visitor.field("actor", &self.actor);
    }
}

impl<N: Number, const CAPACITY: usize, const PLATFORMS: usize> fmt::Debug
    for Actors<N, CAPACITY, PLATFORMS>
{
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}

#[cfg(feature = "defmt")]
impl<N: Number, const CAPACITY: usize, const PLATFORMS: usize> defmt::Format
    for Actors<N, CAPACITY, PLATFORMS>
{
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "Actors({} of {})", self.iter().count(), CAPACITY);
    }
}
