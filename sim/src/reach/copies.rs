//! The game at each state of a search, in bounded memory.

use super::action::Action;
use super::rules::Rules;
use crate::route::{Meter, Tree};

/// The most copies to keep. It bounds what they hold on the heap, which cannot be measured.
const MOST: usize = 4096;
/// Fewer are kept of a game so large that they would take more than this.
const BYTES: usize = 32 << 20;

/// A cache of the states used lately. Any other is played again from its nearest ancestor here.
pub struct Copies<'a, G> {
    start: &'a G,
    /// A state's number and its game, in the slot that the number gives.
    slots: Vec<Option<Box<(u32, G)>>>,
}

impl<'a, G: Clone> Copies<'a, G> {
    pub fn new(start: &'a G) -> Self {
        let count = (BYTES / size_of::<(u32, G)>()).clamp(1, MOST);
        Self {
            start,
            slots: vec![None; count],
        }
    }

    pub fn game_at<I: Clone>(
        &mut self,
        state: u32,
        tree: &Tree<Action>,
        rules: &Rules<'_, G, I>,
        meter: &mut Meter<'_>,
    ) -> G {
        let mut missing = Vec::new();
        let mut ancestor = state;
        let mut game = loop {
            if let Some(game) = self.get(ancestor) {
                break game.clone();
            }
            missing.push(ancestor);
            ancestor = tree.edge(ancestor).parent;
        };
        // The next state is often a near relation, so those on the way are kept too.
        for state in missing.into_iter().rev() {
            let edge = tree.edge(state);
            (0..edge.ticks).for_each(|_| rules.act(&mut game, edge.input));
            meter.work += u64::from(edge.ticks);
            let slot = self.slot(state);
            self.slots[slot] = Some(Box::new((state, game.clone())));
        }
        game
    }

    fn get(&self, state: u32) -> Option<&G> {
        match self.slots[self.slot(state)].as_deref() {
            Some((number, game)) if *number == state => Some(game),
            _ => (state == 0).then_some(self.start),
        }
    }

    fn slot(&self, state: u32) -> usize {
        state as usize % self.slots.len()
    }
}
