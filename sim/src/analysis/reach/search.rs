//! The controller's states and moves, as one search at one resolution sees them.

use std::collections::HashMap;
use std::hash::BuildHasherDefault;

use springtail::Number;
use springtail::controller::{Buttons, Controller, Events};
use springtail::simulation::Snapshot;

use super::buttons::Route;
use super::leap::Leap;
use super::moves::Moves;
use super::resolution::Resolution;
use super::simulator::{Simulator, feet, is_supported, is_win};
use crate::route::{BestFirst, Edge, Frontier, KeyHasher, Playable};

/// What a press or a release costs, in seconds of play. It keeps routes simple.
const CHANGE_COST: f64 = 0.1;
/// A whole flight is given up after this many seconds, as an updraught may never let it land.
const LONGEST_FLIGHT: f64 = 20.0;
/// Keeping a state takes about as long as this many ticks.
const STATE_WORK: u64 = 4;
const JUMPS: Events = Events::JUMP
    .union(Events::AIR_JUMP)
    .union(Events::WALL_JUMP)
    .union(Events::DROP);

#[derive(Clone, Copy, PartialEq)]
enum Status {
    /// It is the one state that stands for its key.
    Seen,
    /// It ends an avoided leap, so another way may yet claim its key.
    Deferred,
    Goal,
}

/// A state that has yet to be expanded.
#[derive(Clone, Copy)]
pub struct Node<N: Number> {
    snapshot: Snapshot<N>,
    key: u64,
    edge: u32,
    cost: u32,
    penalty: u32,
    /// Where it last stood or climbed.
    footing: [f32; 2],
    has_bounced: bool,
    status: Status,
}

#[derive(Clone, Copy, PartialEq)]
enum Hold {
    /// Until the buttons may change, or until the state has another key.
    Briefly,
    /// Merging trims the very edge of what can be reached, so whole jumps and bounces are tried as well.
    UntilLanding,
}

/// Orders a search, and keeps what it learns.
pub trait Guide {
    /// Notes a new state. Those of least rank are expanded first.
    fn rank(&mut self, state: Arrival) -> (u32, u32);

    /// What landing from this leap adds to a state's penalty.
    fn penalty(&self, _: Leap) -> u32 {
        0
    }

    /// Whether there is nothing left to look for.
    fn is_satisfied(&self) -> bool {
        false
    }
}

/// What a [`Guide`] is told of a new state.
pub struct Arrival {
    /// For [`Tree::route_to`](crate::route::Tree::route_to).
    pub edge: u32,
    pub feet: [f64; 2],
    pub is_supported: bool,
    pub is_goal: bool,
    /// In ticks.
    pub cost: u32,
    pub penalty: u32,
}

pub struct Search<'a, 'level, N: Number, G> {
    simulator: &'a mut Simulator<'level, N>,
    resolution: &'a Resolution,
    pub guide: G,
    pub frontier: Frontier<Buttons, Node<N>, (u32, u32)>,
    /// The greatest speed on the ground, by key and direction. See [`Resolution::run_up_margin`].
    fastest: HashMap<u64, f64, BuildHasherDefault<KeyHasher>>,
    moves: Moves,
    /// The buttons to try from the node in hand, kept to save allocating.
    choices: Vec<Buttons>,
    change_cost: u32,
    longest_flight: usize,
}

impl<'a, 'level, N: Number, G: Guide> Search<'a, 'level, N, G> {
    pub fn new(
        simulator: &'a mut Simulator<'level, N>,
        resolution: &'a Resolution,
        guide: G,
    ) -> Self {
        let mut search = Self {
            resolution,
            guide,
            frontier: Frontier::new(),
            fastest: HashMap::default(),
            moves: Moves::new(simulator),
            choices: Vec::new(),
            longest_flight: simulator.ticks(LONGEST_FLIGHT),
            change_cost: simulator.ticks(CHANGE_COST) as u32,
            simulator,
        };
        search.push_start();
        search
    }

    fn push_start(&mut self) {
        let snapshot = self.simulator.start;
        let start = Node {
            snapshot,
            key: self.resolution.key(&snapshot),
            edge: 0,
            cost: 0,
            penalty: 0,
            footing: feet(snapshot.player()).map(|length| length as f32),
            has_bounced: false,
            status: Status::Deferred,
        };
        self.push(start, Edge::default());
    }

    /// Holds the buttons and keeps the state that results, if it is new. Gives the first tick's events.
    fn try_move(&mut self, from: &Node<N>, buttons: Buttons, hold: Hold) -> Events {
        let held = self.frontier.tree.edge(from.edge).input;
        let pressed = buttons.without(held);
        self.simulator.simulation.restore(&from.snapshot);
        let first = self.simulator.tick(buttons);
        let is_wasted = |button, effects| pressed.contains(button) && !first.intersects(effects);
        // A buffered jump is no more than a press on the tick after landing.
        if is_wasted(Buttons::JUMP, JUMPS) || is_wasted(Buttons::DASH, Events::DASH) {
            return first;
        }

        let mut events = first;
        let motion = |player: &Controller<N>| (player.position(), player.velocity());
        let mut before = motion(from.snapshot.player());
        for ticks in 1..=u16::MAX {
            if events.intersects(Events::ENDINGS) && !is_win(events) {
                break;
            }
            let is_over = match hold {
                Hold::Briefly => {
                    ticks >= self.resolution.input_ticks || events.contains(Events::LAND)
                }
                Hold::UntilLanding if usize::from(ticks) > self.longest_flight => break,
                Hold::UntilLanding => {
                    is_supported(self.simulator.player()) || events.contains(Events::LAND)
                }
            };
            if is_over || is_win(events) {
                let snapshot = self.simulator.simulation.snapshot();
                let key = self.resolution.key(&snapshot);
                if key != from.key || is_win(events) {
                    let edge = Edge {
                        parent: from.edge,
                        ticks,
                        input: buttons,
                    };
                    self.arrive(from, edge, (snapshot, key), events);
                    break;
                }
                // Something slow takes longer to leave its cell.
                // A body that wind or a conveyor pins to a wall may be gathering speed.
                let now = motion(snapshot.player());
                if now == before && !self.resolution.waits_at(feet(snapshot.player())) {
                    break;
                }
                before = now;
            }
            events = self.simulator.tick(buttons);
        }
        first
    }

    fn arrive(
        &mut self,
        from: &Node<N>,
        edge: Edge<Buttons>,
        (snapshot, key): (Snapshot<N>, u64),
        events: Events,
    ) {
        let is_goal = is_win(events);
        let place = feet(snapshot.player());
        let stands = is_supported(snapshot.player()) || events.contains(Events::BOUNCE);
        let has_flown =
            !is_supported(from.snapshot.player()) || edge.ticks > self.resolution.input_ticks;
        let leap = Leap {
            from: from.footing.map(f64::from),
            to: place,
        };
        let has_landed = has_flown && (stands || is_goal);
        let penalty = if has_landed {
            self.guide.penalty(leap)
        } else {
            0
        };
        let status = match penalty {
            _ if is_goal => Status::Goal,
            1.. if !self.frontier.seen.contains(&key) => Status::Deferred,
            0 if self.frontier.seen.insert(key) | self.is_fastest(key, snapshot.player()) => {
                Status::Seen
            }
            _ => return,
        };
        let held = self.frontier.tree.edge(from.edge).input;
        let changes = (held.bits() ^ edge.input.bits()).count_ones();
        let node = Node {
            snapshot,
            key,
            edge: self.frontier.tree.len(),
            cost: from
                .cost
                .saturating_add(u32::from(edge.ticks) + changes * self.change_cost),
            penalty: from.penalty.saturating_add(penalty),
            footing: if stands {
                place.map(|length| length as f32)
            } else {
                from.footing
            },
            has_bounced: events.contains(Events::BOUNCE),
            status,
        };
        self.push(node, edge);
    }

    fn is_fastest(&mut self, key: u64, player: &Controller<N>) -> bool {
        let Some(margin) = self
            .resolution
            .run_up_margin
            .filter(|_| player.is_grounded())
        else {
            return false;
        };
        let velocity = player.velocity().x.as_f64();
        let best = self
            .fastest
            .entry(key ^ u64::from(velocity < 0.0))
            .or_default();
        let is_fastest = velocity.abs() > *best + margin;
        if is_fastest {
            *best = velocity.abs();
        }
        is_fastest
    }

    fn push(&mut self, node: Node<N>, edge: Edge<Buttons>) {
        let player = node.snapshot.player();
        let rank = self.guide.rank(Arrival {
            edge: node.edge,
            feet: feet(player),
            is_supported: is_supported(player),
            is_goal: node.status == Status::Goal,
            cost: node.cost,
            penalty: node.penalty,
        });
        self.frontier.push(edge, node, rank);
        self.simulator.meter.progress.states += 1;
        self.simulator.meter.work += STATE_WORK;
    }
}

impl<N: Number, G: Guide> BestFirst for Search<'_, '_, N, G> {
    type Input = Buttons;
    type Node = Node<N>;
    type Rank = (u32, u32);

    fn frontier(&mut self) -> &mut Frontier<Buttons, Node<N>, (u32, u32)> {
        &mut self.frontier
    }

    fn expand(&mut self, node: Node<N>) -> Option<Route> {
        match node.status {
            Status::Goal => return Some(self.frontier.tree.route_to(node.edge)),
            Status::Deferred if !self.frontier.seen.insert(node.key) => return None,
            _ => {}
        }
        let held = self.frontier.tree.edge(node.edge).input;
        let (level, player) = (&self.simulator.level, node.snapshot.player());
        self.moves.list(level, player, held, &mut self.choices);
        for choice in 0..self.choices.len() {
            let buttons = self.choices[choice];
            let events = self.try_move(&node, buttons, Hold::Briefly);
            if events.contains(Events::JUMP) || node.has_bounced {
                self.try_move(&node, buttons, Hold::UntilLanding);
            }
        }
        None
    }

    fn is_satisfied(&self) -> bool {
        self.guide.is_satisfied()
    }

    fn work(&self) -> u64 {
        self.simulator.meter.work
    }

    fn is_cancelled(&mut self) -> bool {
        self.simulator.is_cancelled()
    }
}
