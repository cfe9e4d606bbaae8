//! Moves the solid actors, in a way that favours no side and no order.
//!
//! First [`demands`] works out how far each is pushed, passing pushes along rows and up stacks.
//! Then [`rounds`] moves them, all at once. To everything else they are then moving platforms.

mod demands;
mod direction;
mod rounds;

pub(super) use direction::Direction;
use rounds::Phase;

use super::forces::Plan;
use super::set::{Slot, slot_of};
use super::{Actor, Handle};
use crate::Number;
use crate::collision::kinds::Kinds;
use crate::collision::scene::Through;
use crate::collision::sweep::Sweep;
use crate::collision::tiling::Tiling;
use crate::collision::{Body, Contacts, Platform, TileMap};
use crate::number::speed::Speed;

/// A solid actor during one tick. Distances are in grid units.
#[derive(Clone, Copy)]
#[repr(C)]
pub(super) struct Solid<N> {
    /// It was resting when the tick began, so it has no plan.
    was_resting: bool,
    /// Something pushes it further than it would go by itself.
    is_pushed: bool,
    /// A platform pushes it, so it may be squeezed.
    is_forced: bool,
    /// It wanted the same space as another, and goes no further in this phase.
    is_halted: bool,
    /// It began a move inside the tiles.
    was_buried: bool,
    contacts: Contacts,
    pub(super) layers: u16,
    pub(super) handle: Handle,
    start: Body<N>,
    pub(super) now: Body<N>,
    /// Where it would be after this round.
    next: Body<N>,
    plan: Plan,
    /// Its move along x, apart from what carries it.
    drive: i32,
    /// How far it must go each way along the present axis, by [`Direction::index`].
    demands: [i32; 2],
    /// How far it has gone in this phase.
    moved: i32,
    /// The speed in quanta at which it gives way to a pusher, to the left and to the right.
    pub(super) gives: [i32; 2],
    touched: Kinds,
}

impl<N: Number> Solid<N> {
    pub(super) fn new(handle: Handle, body: Body<N>) -> Self {
        Self {
            was_resting: true,
            is_pushed: false,
            is_forced: false,
            is_halted: false,
            was_buried: false,
            contacts: Contacts::NONE,
            layers: 0,
            handle,
            start: body,
            now: body,
            next: body,
            plan: Plan::default(),
            drive: 0,
            demands: [0; 2],
            moved: 0,
            gives: [0; 2],
            touched: Kinds::NONE,
        }
    }

    /// Its move so far, along x and y.
    fn motion(&self) -> (i32, i32) {
        (
            self.now
                .x
                .low
                .saturating_sub(self.start.x.low)
                .max(-i32::MAX),
            self.now
                .y
                .low
                .saturating_sub(self.start.y.low)
                .max(-i32::MAX),
        )
    }
}

pub(super) struct Solids<'a, N, M: ?Sized> {
    map: &'a M,
    /// The game's, and then one for each solid, which counts as still until the end.
    platforms: &'a mut [Platform<N>],
    /// How many are the game's.
    first: usize,
    solids: &'a mut [Solid<N>],
}

impl<'a, N: Number, M: TileMap + ?Sized> Solids<'a, N, M> {
    pub(super) fn new(
        map: &'a M,
        platforms: &'a mut [Platform<N>],
        solids: &'a mut [Solid<N>],
    ) -> Self {
        Self {
            map,
            first: platforms.len().saturating_sub(solids.len()),
            platforms,
            solids,
        }
    }

    #[inline(never)]
    pub(super) fn step(mut self, slots: &mut [Slot<N>]) {
        self.each_actor(slots, Self::plan);
        self.find_drives(slots);
        let is_idle = |solid: &Solid<N>| solid.was_resting && !solid.is_pushed;
        if self.solids.iter().all(is_idle) {
            return;
        }
        for phase in [Phase::Shove, Phase::Slide, Phase::Rise, Phase::Fall] {
            self.run(phase);
        }
        for (platform, solid) in self
            .platforms
            .iter_mut()
            .skip(self.first)
            .zip(&*self.solids)
        {
            (platform.dx, platform.dy) = solid.motion();
        }
        self.each_actor(slots, Self::finish);
        self.sort();
    }

    /// The game's platforms.
    fn games(&self) -> &[Platform<N>] {
        self.platforms.get(..self.first).unwrap_or_default()
    }

    /// Takes a solid out of its own way, or puts it back. As a one-way platform it stops only
    /// what comes from above, which it never does itself.
    fn set_aside(&mut self, index: usize, is_aside: bool) {
        if let Some(platform) = self.platforms.get_mut(self.first + index) {
            platform.one_way = is_aside;
        }
    }

    #[inline(always)]
    fn each_actor(
        &mut self,
        slots: &mut [Slot<N>],
        visit: impl Fn(&mut Solid<N>, &mut Actor<N>, &M, &[Platform<N>]),
    ) {
        for index in 0..self.solids.len() {
            self.set_aside(index, true);
            if let Some(solid) = self.solids.get_mut(index)
                && let Some(slot) = slot_of(slots, solid.handle)
                && let Some(actor) = &mut slot.actor
            {
                visit(solid, actor, self.map, self.platforms);
            }
            self.set_aside(index, false);
        }
    }

    #[inline(never)]
    fn plan(solid: &mut Solid<N>, actor: &mut Actor<N>, map: &M, platforms: &[Platform<N>]) {
        (solid.layers, solid.gives) = (actor.layers, [actor.push_speed; 2]);
        solid.was_resting = actor.rests_on(map, platforms);
        // Until the end, this says whether it began on a floor.
        solid.contacts = actor.contacts & Contacts::FLOOR;
        if !solid.was_resting {
            solid.plan = actor.plan(map);
            solid.drive = solid.plan.dx - solid.plan.drift / Actor::<N>::UNIT;
        }
    }

    /// Gives an actor its new place, its outcome and its velocity.
    #[inline(never)]
    fn finish(solid: &mut Solid<N>, actor: &mut Actor<N>, map: &M, platforms: &[Platform<N>]) {
        let is_untouched = solid.now == solid.start && !solid.is_pushed;
        if is_untouched && actor.rests_on(map, platforms) {
            return;
        }
        let before = actor.stance();
        actor.wake();
        actor.body = solid.now;
        let mut sweep = Sweep::not_begun(&solid.now, map, platforms, None);
        sweep.begin();
        sweep.scene.first_feet = solid.start.y.high;
        sweep.touched = sweep.touched.union(solid.touched);
        sweep.crushed |= solid.was_buried
            || sweep.scene.is_inside_platforms(&sweep.pose)
            || (solid.is_forced && sweep.is_squeezed(&solid.start));
        let mut contacts = solid.contacts.without(Contacts::FLOOR);
        if sweep.is_held(Through::Nothing) {
            contacts |= Contacts::FLOOR;
        }

        let (x, feet) = (solid.start.x, solid.start.y.high);
        let floors = platforms
            .iter()
            .filter(|each| each.y_before().low == feet && each.x_before().overlaps(x));
        actor.leave_floor(contacts, floors.map(|each| each.dy).min().unwrap_or(0));
        actor.respond(solid.plan, feet, sweep.outcome(contacts), map, platforms);

        // One that is held back gives way only as fast as it went.
        let speed = Speed::<N>::limited_units(solid.drive) * Actor::<N>::UNIT;
        for (side, gives, speed) in [(Contacts::LEFT, 0, -speed), (Contacts::RIGHT, 1, speed)] {
            if let Some(gives) = solid
                .gives
                .get_mut(gives)
                .filter(|_| contacts.contains(side))
            {
                *gives = speed.max(0).min(*gives);
            }
        }
        if solid.is_pushed {
            actor.vx = speed;
        } else if actor.stance() == before && solid.plan.dx == 0 {
            actor.rest_if_idle(solid.plan, map);
        }
    }

    /// Puts the ones that moved in an order that depends only on their shapes and moves, and is
    /// the same in a mirror. It decides which of two carries a body that stands on both.
    fn sort(&mut self) {
        let tile = Tiling::<N>::new(self.map.tile_size()).tile;
        let width = i64::from(self.map.columns()) * i64::from(tile);
        let rank = |&Platform { x, y, dx, dy, .. }: &Platform<N>| {
            let off_centre = (i64::from(x.low) + i64::from(x.high) - width).abs();
            let shape = (y.low, y.high, x.length(), off_centre, x.low);
            (dx | dy != 0).then_some((dx.unsigned_abs(), dy, shape))
        };
        let platforms = self.platforms.get_mut(self.first..).unwrap_or_default();
        for end in 1..self.solids.len() {
            for at in (0..end).rev() {
                let pairs = (platforms.get_mut(at..), self.solids.get_mut(at..));
                let (Some([one, other, ..]), Some([its, others, ..])) = pairs else {
                    break;
                };
                if rank(one) <= rank(other) {
                    break;
                }
                core::mem::swap(one, other);
                core::mem::swap(its, others);
            }
        }
    }
}
