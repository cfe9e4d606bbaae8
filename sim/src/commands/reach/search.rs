//! One best-first search over the controller's states, at one grain.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use std::hash::BuildHasherDefault;

use indicatif::ProgressBar;
use springtail::Number;
use springtail::collision::TileMap;
use springtail::controller::{Buttons, Events, Field};
use springtail::simulation::Snapshot;

use super::distance::Distances;
use super::explored::Explored;
use super::grain::{Grain, Mixer};
use super::leap::{Avoided, Leap};
use super::moves::Moves;
use super::route::Route;
use super::world::{World, feet, is_supported, is_win};

/// What a press or a release costs, in seconds of play. It keeps routes simple.
const CHANGE_COST: f64 = 0.1;
/// How much the distance left counts for, beside the time taken.
const GREED: f64 = 2.0;
/// Keeping a state takes about as long as this many ticks.
const STATE_WORK: u64 = 4;
const JUMPS: Events = Events::JUMP
    .union(Events::AIR_JUMP)
    .union(Events::WALL_JUMP)
    .union(Events::DROP);

pub enum Ending {
    Goal(Route),
    Exhausted,
    OutOfStates,
    OutOfTicks,
}

pub struct Allowance {
    pub states: u64,
    pub ticks: u64,
}

/// How a state was reached from the one before.
#[derive(Clone, Copy)]
struct Step {
    parent: u32,
    ticks: u16,
    buttons: Buttons,
}

#[derive(Clone, Copy, PartialEq)]
enum Standing {
    /// It is the one state that stands for its key.
    Seen,
    /// It ends an avoided leap, so another way may yet claim its key.
    Deferred,
    Goal,
}

/// A state that has yet to be expanded.
#[derive(Clone, Copy)]
struct Open<N: Number> {
    snapshot: Snapshot<N>,
    key: u64,
    step: u32,
    cost: u32,
    penalty: u32,
    /// Where it last stood or climbed.
    footing: [f32; 2],
    standing: Standing,
}

#[derive(Clone, Copy, PartialEq)]
enum Hold {
    /// For one stride, or until the state has another key.
    Briefly,
    /// Merging trims the very edge of what can be reached, so whole jumps are tried as well.
    UntilLanding,
}

pub struct Search<'a, 'level, N: Number> {
    world: &'a mut World<'level, N>,
    grain: &'a Grain,
    distances: &'a Distances,
    avoided: &'a Avoided,
    seen: HashSet<u64, BuildHasherDefault<Mixer>>,
    steps: Vec<Step>,
    /// The penalty, the estimated cost and the slot of each open state.
    queue: BinaryHeap<Reverse<(u32, u32, u32)>>,
    slots: Vec<Open<N>>,
    free_slots: Vec<u32>,
    change_cost: u32,
    tile_cost: f64,
    explored: &'a mut Explored,
}

impl<'a, 'level, N: Number> Search<'a, 'level, N> {
    pub fn new(
        world: &'a mut World<'level, N>,
        grain: &'a Grain,
        distances: &'a Distances,
        avoided: &'a Avoided,
        explored: &'a mut Explored,
    ) -> Self {
        let tile_seconds =
            f64::from(world.level.tile_size()) / world.value(Field::RunSpeed).max(1.0);
        Self {
            grain,
            distances,
            avoided,
            seen: HashSet::default(),
            steps: Vec::new(),
            queue: BinaryHeap::new(),
            slots: Vec::new(),
            free_slots: Vec::new(),
            change_cost: world.ticks(CHANGE_COST) as u32,
            tile_cost: GREED * tile_seconds * world.value(Field::TickRate),
            explored,
            world,
        }
    }

    pub fn states(&self) -> u64 {
        self.steps.len() as u64
    }

    pub fn run(&mut self, allowance: Allowance, progress: &ProgressBar) -> Ending {
        let deadline = self.world.work.saturating_add(allowance.ticks);
        let snapshot = self.world.start;
        self.world.simulation.restore(&snapshot);
        let start = Open {
            snapshot,
            key: self.grain.key(&snapshot),
            step: 0,
            cost: 0,
            penalty: 0,
            footing: feet(snapshot.player()).map(|length| length as f32),
            standing: Standing::Deferred,
        };
        let buttons = Buttons::NONE;
        self.push(
            start,
            Step {
                parent: 0,
                ticks: 0,
                buttons,
            },
        );

        let moves = Moves::new(self.world);
        let mut choices = Vec::new();
        let mut shown = 0;
        while let Some(Reverse((_, _, slot))) = self.queue.pop() {
            let open = self.slots[slot as usize];
            self.free_slots.push(slot);
            if self.states() > allowance.states {
                return Ending::OutOfStates;
            }
            if self.world.work > deadline {
                return Ending::OutOfTicks;
            }
            match open.standing {
                Standing::Goal => return Ending::Goal(self.route_to(open.step)),
                Standing::Deferred if !self.seen.insert(open.key) => continue,
                _ => {}
            }
            let held = self.steps[open.step as usize].buttons;
            let player = open.snapshot.player();
            moves.list(&self.world.level, player, held, &mut choices);
            for &buttons in &choices {
                if self
                    .try_move(&open, buttons, Hold::Briefly)
                    .contains(Events::JUMP)
                {
                    self.try_move(&open, buttons, Hold::UntilLanding);
                }
            }
            if self.steps.len() >= shown + 4096 {
                progress.inc((self.steps.len() - shown) as u64);
                shown = self.steps.len();
            }
        }
        Ending::Exhausted
    }

    /// Holds the buttons and keeps the state that results, if it is new. Gives the first tick's events.
    fn try_move(&mut self, from: &Open<N>, buttons: Buttons, hold: Hold) -> Events {
        let held = self.steps[from.step as usize].buttons;
        let pressed = buttons.without(held);
        self.world.simulation.restore(&from.snapshot);
        let first = self.world.tick(buttons);
        let is_wasted = |button, effects| pressed.contains(button) && !first.intersects(effects);
        // A buffered jump is no more than a press on the tick after landing.
        if is_wasted(Buttons::JUMP, JUMPS) || is_wasted(Buttons::DASH, Events::DASH) {
            return first;
        }

        let mut events = first;
        let mut before = feet(from.snapshot.player());
        for ticks in 1..=u16::MAX {
            if events.intersects(Events::ENDINGS) && !is_win(events) {
                break;
            }
            let is_over = match hold {
                Hold::Briefly => ticks >= self.grain.stride || events.contains(Events::LAND),
                Hold::UntilLanding => is_supported(self.world.player()),
            };
            if is_over || is_win(events) {
                let snapshot = self.world.simulation.snapshot();
                let key = self.grain.key(&snapshot);
                if key != from.key || is_win(events) {
                    let step = Step {
                        parent: from.step,
                        ticks,
                        buttons,
                    };
                    self.arrive(from, step, (snapshot, key), is_win(events));
                    break;
                }
                // Something slow takes more than a stride to leave its cell.
                let now = feet(snapshot.player());
                if now == before && !self.grain.waits_at(now) {
                    break;
                }
                before = now;
            }
            events = self.world.tick(buttons);
        }
        first
    }

    fn arrive(
        &mut self,
        from: &Open<N>,
        step: Step,
        (snapshot, key): (Snapshot<N>, u64),
        is_goal: bool,
    ) {
        let place = feet(snapshot.player());
        let stands = is_supported(snapshot.player());
        let has_flown = !is_supported(from.snapshot.player()) || step.ticks > self.grain.stride;
        let leap = Leap {
            from: from.footing.map(f64::from),
            to: place,
        };
        let has_landed = has_flown && (stands || is_goal);
        let penalty = if has_landed {
            self.avoided.penalty(leap)
        } else {
            0
        };
        let standing = match penalty {
            _ if is_goal => Standing::Goal,
            1.. if !self.seen.contains(&key) => Standing::Deferred,
            0 if self.seen.insert(key) => Standing::Seen,
            _ => return,
        };
        if stands {
            self.explored.note_footing(place, &self.world.level);
        }
        let held = self.steps[from.step as usize].buttons;
        let changes = (held.bits() ^ step.buttons.bits()).count_ones();
        let open = Open {
            snapshot,
            key,
            step: self.steps.len() as u32,
            cost: from
                .cost
                .saturating_add(u32::from(step.ticks) + changes * self.change_cost),
            penalty: from.penalty.saturating_add(penalty),
            footing: if stands {
                place.map(|length| length as f32)
            } else {
                from.footing
            },
            standing,
        };
        self.push(open, step);
    }

    fn push(&mut self, open: Open<N>, step: Step) {
        let place = feet(open.snapshot.player());
        let distance = match open.standing {
            Standing::Goal => 0,
            _ => self.distances.from(place),
        };
        self.explored.note_distance(place, distance);
        let slot = self.free_slots.pop().unwrap_or(self.slots.len() as u32);
        match self.slots.get_mut(slot as usize) {
            Some(free) => *free = open,
            None => self.slots.push(open),
        }
        let estimate = open
            .cost
            .saturating_add((f64::from(distance) * self.tile_cost) as u32);
        self.queue.push(Reverse((open.penalty, estimate, slot)));
        self.steps.push(step);
        self.world.work += STATE_WORK;
    }

    fn route_to(&self, mut step: u32) -> Route {
        let mut buttons = Vec::new();
        while step != 0 {
            let taken = self.steps[step as usize];
            buttons.extend(std::iter::repeat_n(taken.buttons, taken.ticks.into()));
            step = taken.parent;
        }
        buttons.reverse();
        Route(buttons)
    }
}
