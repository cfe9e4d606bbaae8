//! Moving every solid at once.
//!
//! In a round each one sweeps against the others as they stand, and then all take their new
//! places together. Two that would overlap there both stay. A row needs a round for each
//! member, as room opens from the front, and so does a stack, as each follows the one below.

use super::{Direction, Solid, Solids};
use crate::Number;
use crate::actors::Actor;
use crate::collision::scene::{Scene, Stage, Through};
use crate::collision::span::Span;
use crate::collision::sweep::Sweep;
use crate::collision::{Body, Contacts, TileMap};

/// A part of the tick. What must move goes before what only wants to, so it never loses a contest.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Phase {
    /// Along x, ahead of the game's platforms.
    Shove,
    /// Along x, by velocity, pushers and whatever is underfoot.
    Slide,
    Rise,
    Fall,
}

impl<N: Number, M: TileMap + ?Sized> Solids<'_, N, M> {
    #[inline(never)]
    pub(super) fn run(&mut self, phase: Phase) {
        match phase {
            Phase::Shove => {
                self.find_forces(Direction::Left);
                self.find_forces(Direction::Right);
            }
            Phase::Rise => {
                self.find_forces(Direction::Up);
                self.find_forces(Direction::Down);
            }
            Phase::Slide | Phase::Fall => {}
        }
        for solid in &mut *self.solids {
            solid.is_halted = false;
            // A shove counts towards the slide.
            if phase != Phase::Slide {
                solid.moved = 0;
            }
        }
        // Enough for a stack at the end of a row, each as long as can be.
        for _ in 0..2 * self.solids.len() {
            if !self.try_round(phase) {
                break;
            }
            self.halt_rivals();
            self.take_places(phase);
        }
        if matches!(phase, Phase::Slide | Phase::Rise) {
            self.note_stops(phase);
        }
    }

    /// How much further a solid has to go in a phase.
    #[inline(never)]
    fn still_to_go(&self, solid: &Solid<N>, phase: Phase) -> i32 {
        let [back, forth] = solid.demands;
        let whole = match phase {
            Phase::Shove if back > 0 && forth > 0 => 0,
            Phase::Shove => forth - back,
            Phase::Slide => {
                let own = solid.drive + solid.plan.drift / Actor::<N>::UNIT;
                let rest = own
                    .saturating_add(self.carried(solid).0)
                    .saturating_sub(solid.moved);
                let is_into_shover = (back > 0 && rest > 0) || (forth > 0 && rest < 0);
                return if is_into_shover {
                    0
                } else {
                    rest.max(-i32::MAX)
                };
            }
            Phase::Rise => -back,
            Phase::Fall if back > 0 => 0,
            Phase::Fall => (solid.plan.dy.saturating_add(self.carried(solid).1)).max(forth),
        };
        whole.saturating_sub(solid.moved).max(-i32::MAX)
    }

    /// How far what a solid began on has carried it so far, along x and downward.
    ///
    /// What is under its middle counts before what is under a toe. Of several, it goes only as
    /// far as all of them do.
    fn carried(&self, solid: &Solid<N>) -> (i32, i32) {
        let (x, feet) = (solid.start.x, solid.start.y.high);
        // Both units that touch the middle, so that an odd width rounds the same in a mirror.
        let middle = Span {
            low: x.middle() + (x.length() & 1),
            high: x.middle(),
        };
        let mut best: Option<(bool, i32, i32)> = None;
        let mut add = |top: Span, (dx, dy): (i32, i32)| {
            let is_central = top.touches(middle);
            best = Some(match best {
                Some((was_central, x, y)) if was_central == is_central => {
                    (is_central, dx.min(x.max(0)).max(x.min(0)), dy.min(y))
                }
                Some(central @ (true, ..)) => central,
                _ => (is_central, dx, dy),
            });
        };
        for platform in self.games() {
            if platform.y_before().low == feet && platform.x_before().overlaps(x) {
                add(platform.x_before(), (platform.dx, platform.dy));
            }
        }
        for other in &*self.solids {
            if other.start.y.low == feet && other.start.x.overlaps(x) {
                add(other.start.x, other.motion());
            }
        }
        match best {
            Some((is_central, dx, dy)) if is_central || !self.is_on_tiles(&solid.start) => {
                (dx, dy.max(0))
            }
            _ => (0, 0),
        }
    }

    #[inline(never)]
    fn is_on_tiles(&self, body: &Body<N>) -> bool {
        let scene = Scene::<N, M>::between_ticks(self.map, &[]);
        let pose = scene.pose(body.x, body.y);
        scene.floor(&pose, body.y.high, Through::Nothing).is_some()
    }

    /// Finds each solid's next place. Returns whether any can move.
    fn try_round(&mut self, phase: Phase) -> bool {
        let mut can_move = false;
        for index in 0..self.solids.len() {
            let distance = match self.solids.get(index) {
                Some(solid) if !solid.is_halted => self.still_to_go(solid, phase),
                _ => 0,
            };
            if distance != 0 {
                self.set_aside(index, true);
                can_move |= self.try_move(index, distance, phase);
                self.set_aside(index, false);
            }
        }
        can_move
    }

    #[inline(never)]
    fn try_move(&mut self, index: usize, distance: i32, phase: Phase) -> bool {
        let Some(solid) = self.solids.get_mut(index) else {
            return false;
        };
        let mut sweep = Sweep::not_begun(&solid.now, self.map, self.platforms, None);
        sweep.begin();
        sweep.scene.first_feet = solid.start.y.high;
        // A platform that came from behind must not block from ahead.
        let (x, y) = (solid.now.x, solid.now.y);
        sweep.scene.stage = match phase {
            Phase::Shove => Stage::AlongX(solid.start.x),
            Phase::Slide => Stage::AlongX(x),
            Phase::Rise | Phase::Fall => Stage::AlongY(y.shifted(-solid.moved)),
        };
        match phase {
            Phase::Shove | Phase::Slide => _ = sweep.slide(distance, solid.plan.dy >= 0),
            Phase::Rise => _ = sweep.rise(distance.saturating_neg().max(0)),
            Phase::Fall => {
                // A one-way floor is no solid to be crushed against: it goes through.
                let forced = solid.demands[1].saturating_sub(solid.moved).max(0);
                if forced > 0 {
                    sweep.fall(forced, Through::OneWays);
                }
                sweep.fall(distance.saturating_sub(forced).max(0), Through::Nothing);
            }
        }
        solid.next = sweep.body();
        solid.was_buried |= sweep.crushed;
        solid.touched = solid.touched.union(sweep.touched);
        solid.next != solid.now
    }

    /// Gives contested space to neither.
    fn halt_rivals(&mut self) {
        let overlap =
            |one: &Body<N>, other: &Body<N>| one.x.overlaps(other.x) && one.y.overlaps(other.y);
        let swept = |solid: &Solid<N>| {
            let (now, next) = (&solid.now, &solid.next);
            Body::from_spans(now.x.union(next.x), now.y.union(next.y))
        };
        let mut rest = &mut *self.solids;
        while let [one, others @ ..] = rest {
            if one.next != one.now {
                for other in others.iter_mut().filter(|each| each.next != each.now) {
                    if overlap(&swept(one), &swept(other)) && !overlap(&one.now, &other.now) {
                        (one.is_halted, other.is_halted) = (true, true);
                    }
                }
            }
            rest = others;
        }
    }

    fn take_places(&mut self, phase: Phase) {
        let platforms = self.platforms.iter_mut().skip(self.first);
        for (solid, platform) in self.solids.iter_mut().zip(platforms) {
            let (now, next) = (solid.now, solid.next);
            if solid.is_halted {
                solid.next = now;
                continue;
            }
            solid.moved = solid.moved.saturating_add(match phase {
                Phase::Shove | Phase::Slide => next.x.low - now.x.low,
                Phase::Rise | Phase::Fall => next.y.low - now.y.low,
            });
            (solid.now, platform.x, platform.y) = (next, next.x, next.y);
        }
    }

    /// Notes the side on which each one fell short, and takes the shortfall off its drive.
    fn note_stops(&mut self, phase: Phase) {
        for index in 0..self.solids.len() {
            let short = (self.solids.get(index)).map_or(0, |solid| self.still_to_go(solid, phase));
            let Some(solid) = self.solids.get_mut(index).filter(|_| short != 0) else {
                continue;
            };
            if phase == Phase::Rise {
                solid.contacts |= Contacts::CEILING;
            } else {
                solid.contacts |= Contacts::toward(short);
                let (drive, made) = (solid.drive, solid.drive.saturating_sub(short));
                solid.drive = made.min(drive.max(0)).max(drive.min(0));
            }
        }
    }
}
