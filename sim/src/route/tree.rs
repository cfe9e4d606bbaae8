//! How each state of a search was reached.

use super::edit::Route;

/// An input that is held from the state numbered `parent`. The default leads to the start.
#[derive(Clone, Copy, Default)]
pub struct Edge<I> {
    pub parent: u32,
    pub ticks: u16,
    pub input: I,
}

/// The edge into each state. States are numbered as they are pushed, and 0 is the start.
#[derive(Default)]
pub struct Tree<I>(Vec<Edge<I>>);

impl<I: Copy> Tree<I> {
    pub fn len(&self) -> u32 {
        self.0.len() as u32
    }

    pub fn push(&mut self, edge: Edge<I>) {
        self.0.push(edge);
    }

    pub fn edge(&self, state: u32) -> Edge<I> {
        self.0[state as usize]
    }

    pub fn route_to(&self, mut state: u32) -> Route<I> {
        let mut inputs = Vec::new();
        while state != 0 {
            let edge = self.edge(state);
            inputs.extend(std::iter::repeat_n(edge.input, edge.ticks.into()));
            state = edge.parent;
        }
        inputs.reverse();
        Route(inputs)
    }
}
