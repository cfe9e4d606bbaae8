//! Best-first search, for any game that can say which states follow from one.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::edit::Route;
use super::key::Keys;
use super::tree::{Edge, Tree};

/// How much the distance left counts for in a rank, beside the time taken.
pub const HEURISTIC_WEIGHT: f64 = 2.0;

pub struct Budget {
    pub states: u64,
    pub ticks: u64,
}

pub enum Ending<I> {
    Goal(Route<I>),
    /// Every state was tried, or the search is satisfied.
    Exhausted,
    OutOfStates,
    OutOfTicks,
    Cancelled,
}

/// The states that have been found, and a node for each one that has yet to be expanded.
pub struct Frontier<I, Node, Rank> {
    pub seen: Keys,
    pub tree: Tree<I>,
    /// The rank of each open node, and its index in `nodes`.
    queue: BinaryHeap<Reverse<(Rank, u32)>>,
    nodes: Vec<Node>,
    /// The places in `nodes` that can be used again.
    free: Vec<u32>,
}

impl<I: Copy + Default, Node: Copy, Rank: Ord> Frontier<I, Node, Rank> {
    pub fn new() -> Self {
        Self {
            seen: Keys::default(),
            tree: Tree::default(),
            queue: BinaryHeap::new(),
            nodes: Vec::new(),
            free: Vec::new(),
        }
    }

    pub fn states(&self) -> u64 {
        self.tree.len().into()
    }

    pub fn push(&mut self, edge: Edge<I>, node: Node, rank: Rank) {
        let index = self.free.pop().unwrap_or(self.nodes.len() as u32);
        match self.nodes.get_mut(index as usize) {
            Some(free) => *free = node,
            None => self.nodes.push(node),
        }
        self.queue.push(Reverse((rank, index)));
        self.tree.push(edge);
    }

    fn pop(&mut self) -> Option<Node> {
        let Reverse((_, index)) = self.queue.pop()?;
        self.free.push(index);
        Some(self.nodes[index as usize])
    }
}

pub trait BestFirst {
    type Input: Copy + Default;
    type Node: Copy;
    /// Nodes of least rank are expanded first.
    type Rank: Ord;

    fn frontier(&mut self) -> &mut Frontier<Self::Input, Self::Node, Self::Rank>;

    /// Adds the states that follow from this one, or gives the route to the goal.
    fn expand(&mut self, node: Self::Node) -> Option<Route<Self::Input>>;

    /// Whether there is nothing left to look for.
    fn is_satisfied(&self) -> bool {
        false
    }

    /// The count of ticks simulated.
    fn work(&self) -> u64;

    fn is_cancelled(&mut self) -> bool;

    /// After running out of ticks, it can be run again from where it stopped.
    fn run(&mut self, budget: Budget) -> Ending<Self::Input> {
        let deadline = self.work().saturating_add(budget.ticks);
        while !self.frontier().queue.is_empty() && !self.is_satisfied() {
            if self.frontier().states() > budget.states {
                return Ending::OutOfStates;
            }
            if self.work() > deadline {
                return Ending::OutOfTicks;
            }
            if self.is_cancelled() {
                return Ending::Cancelled;
            }
            if let Some(route) = self.frontier().pop().and_then(|node| self.expand(node)) {
                return Ending::Goal(route);
            }
        }
        Ending::Exhausted
    }
}
