//! The states and moves of a game of which nothing is known, in a few words for each state.

use springtail::hash::State;

use super::action::Action;
use super::answer::Unreached;
use super::copies::Copies;
use super::rules::{Rules, fingerprint};
use crate::route::{
    BestFirst, Budget, Edge, End, Ending, Frontier, HEURISTIC_WEIGHT, Meter, Route,
};

/// What a change of action costs, in ticks of play. It keeps routes simple.
const CHANGE_COST: u32 = 6;
/// For how many more ticks an action is held while the key stays the same.
const PATIENCE: u16 = 60;

/// A state that has yet to be expanded.
#[derive(Clone, Copy)]
pub struct Node {
    state: u32,
    cost: u32,
}

/// The likely cost of a route through a state, and then its number. So of equals the oldest goes
/// first, which keeps relations together and suits [`Copies`].
type Rank = (i64, u32);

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
    frontier: Frontier<Action, Node, Rank>,
}

impl<'a, 'report, G: Clone + State, I: Clone> Search<'a, 'report, G, I> {
    pub fn new(rules: &'a Rules<'a, G, I>, meter: &'a mut Meter<'report>, start: &'a G) -> Self {
        let mut search = Self {
            rules,
            meter,
            copies: Copies::new(start),
            frontier: Frontier::new(),
        };
        search.frontier.seen.insert((rules.key)(start));
        search.push(start, Edge::default(), 0);
        search
    }

    pub fn find_route(mut self) -> Result<Route<Action>, Unreached> {
        let budget = self.rules.budget;
        let ending = self.run(Budget {
            states: budget,
            ticks: u64::MAX,
        });
        let states = self.frontier.states();
        match ending {
            Ending::Goal(route) => Ok(route),
            Ending::Exhausted => Err(Unreached::NoWay { states }),
            Ending::Cancelled => Err(Unreached::Cancelled { states }),
            Ending::OutOfStates | Ending::OutOfTicks => {
                Err(Unreached::Undecided { states: budget })
            }
        }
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
        let state = self.frontier.tree.len();
        let rank = ((f64::from(cost) + cost_left) as i64, state);
        self.frontier.push(edge, Node { state, cost }, rank);
        self.meter.progress.states += 1;
    }
}

impl<G: Clone + State, I: Clone> BestFirst for Search<'_, '_, G, I> {
    type Input = Action;
    type Node = Node;
    type Rank = Rank;

    fn frontier(&mut self) -> &mut Frontier<Action, Node, Rank> {
        &mut self.frontier
    }

    fn expand(&mut self, node: Node) -> Option<Route<Action>> {
        let tree = &self.frontier.tree;
        let from = (self.copies).game_at(node.state, tree, self.rules, self.meter);
        let (from_key, held) = ((self.rules.key)(&from), tree.edge(node.state).input);
        for input in (0..self.rules.actions.len() as u32).map(Action) {
            let mut game = from.clone();
            let (ticks, arrival) = self.hold(input, &mut game, &from, from_key);
            match arrival {
                Arrival::Goal => {
                    let mut route = self.frontier.tree.route_to(node.state);
                    route.0.extend(vec![input; ticks.into()]);
                    return Some(route);
                }
                Arrival::Key(key) if self.frontier.seen.insert(key) => {}
                _ => continue,
            }
            let cost = u32::from(ticks) + CHANGE_COST * u32::from(input != held);
            let edge = Edge {
                parent: node.state,
                ticks,
                input,
            };
            self.push(&game, edge, node.cost.saturating_add(cost));
        }
        None
    }

    fn work(&self) -> u64 {
        self.meter.work
    }

    fn is_cancelled(&mut self) -> bool {
        self.meter.is_cancelled()
    }
}
