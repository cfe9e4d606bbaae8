//! A best-first search that knows nothing of the game, and keeps a few words for each state.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use springtail::hash::State;

use super::action::Action;
use super::answer::Unreached;
use super::copies::Copies;
use super::rules::{Rules, fingerprint};
use crate::route::{Edge, End, Keys, Meter, Route, Tree};

/// What a change of action costs, in ticks of play. It keeps routes simple.
const CHANGE_COST: u32 = 6;
/// How much the distance left counts for, beside the time taken.
const HEURISTIC_WEIGHT: f64 = 2.0;
/// For how many more ticks an action is held while the key stays the same.
const PATIENCE: u16 = 60;

/// A state that has yet to be expanded. The least is next.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Open {
    rank: i64,
    /// Of equals, the oldest goes first. That keeps relations together, which suits [`Copies`].
    state: u32,
    cost: u32,
}

/// What comes of holding an action.
enum Arrival {
    Goal,
    Key(u64),
    /// A dead end, or no change.
    Nowhere,
}

pub struct Search<'a, 'report, G, I> {
    rules: &'a Rules<'a, G, I>,
    meter: &'a mut Meter<'report>,
    copies: Copies<'a, G>,
    tree: Tree<Action>,
    seen: Keys,
    queue: BinaryHeap<Reverse<Open>>,
}

impl<'a, 'report, G: Clone + State, I: Clone> Search<'a, 'report, G, I> {
    pub fn new(rules: &'a Rules<'a, G, I>, meter: &'a mut Meter<'report>, start: &'a G) -> Self {
        let mut search = Self {
            rules,
            meter,
            copies: Copies::new(start),
            tree: Tree::default(),
            seen: Keys::from_iter([(rules.key)(start)]),
            queue: BinaryHeap::new(),
        };
        search.push(start, Edge::default(), 0);
        search
    }

    pub fn run(mut self) -> Result<Route<Action>, Unreached> {
        while let Some(Reverse(open)) = self.queue.pop() {
            if self.meter.is_cancelled() {
                let states = self.states();
                return Err(Unreached::Cancelled { states });
            }
            if let Some(route) = self.expand(&open)? {
                return Ok(route);
            }
        }
        let states = self.states();
        Err(Unreached::NoWay { states })
    }

    fn states(&self) -> u64 {
        self.tree.len().into()
    }

    /// Tries each action from a state, and gives the route if one reaches the goal.
    fn expand(&mut self, open: &Open) -> Result<Option<Route<Action>>, Unreached> {
        let from = (self.copies).game_at(open.state, &self.tree, self.rules, self.meter);
        let (from_key, held) = ((self.rules.key)(&from), self.tree.edge(open.state).input);
        for input in (0..self.rules.actions.len() as u32).map(Action) {
            let mut game = from.clone();
            let (ticks, arrival) = self.hold(input, &mut game, &from, from_key);
            match arrival {
                Arrival::Goal => {
                    let mut route = self.tree.route_to(open.state);
                    route.0.extend(vec![input; ticks.into()]);
                    return Ok(Some(route));
                }
                Arrival::Key(key) if self.seen.insert(key) => {}
                _ => continue,
            }
            let states = self.states();
            if states >= self.rules.max_states {
                return Err(Unreached::Undecided { states });
            }
            let parent = open.state;
            let cost = u32::from(ticks) + CHANGE_COST * u32::from(input != held);
            let edge = Edge {
                parent,
                ticks,
                input,
            };
            self.push(&game, edge, open.cost.saturating_add(cost));
        }
        Ok(None)
    }

    /// Holds an action until the key changes, and gives the ticks that this took.
    fn hold(&mut self, action: Action, game: &mut G, from: &G, from_key: u64) -> (u16, Arrival) {
        let rules = self.rules;
        for ticks in 1..=rules.hold + PATIENCE {
            rules.act(game, action);
            self.meter.work += 1;
            match rules.end(game) {
                Some(End::Won) => return (ticks, Arrival::Goal),
                Some(End::Lost) => break,
                None if ticks < rules.hold => continue,
                None => {}
            }
            let key = (rules.key)(game);
            if key != from_key {
                return (ticks, Arrival::Key(key));
            }
            // If nothing at all has changed, nothing will.
            if ticks == rules.hold && fingerprint(game) == fingerprint(from) {
                break;
            }
        }
        (0, Arrival::Nowhere)
    }

    fn push(&mut self, game: &G, edge: Edge<Action>, cost: u32) {
        let cost_left = HEURISTIC_WEIGHT * (self.rules.distance)(game);
        self.queue.push(Reverse(Open {
            rank: (f64::from(cost) + cost_left) as i64,
            state: self.tree.len(),
            cost,
        }));
        self.tree.push(edge);
        self.meter.progress.states += 1;
    }
}
