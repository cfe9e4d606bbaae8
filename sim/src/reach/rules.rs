//! All that the user has said of the game and of the search.

use std::hash::Hasher;

use springtail::hash::State;

use super::action::Action;
use crate::route::{End, KeyHasher, Route};

type Ticker<'a, G, I> = Box<dyn Fn(&mut G, I) + 'a>;
type Question<'a, G, A> = Box<dyn Fn(&G) -> A + 'a>;

pub struct Rules<'a, G, I> {
    pub start: Box<dyn Fn() -> G + 'a>,
    pub tick: Ticker<'a, G, I>,
    pub actions: Vec<I>,
    pub key: Question<'a, G, u64>,
    pub is_goal: Question<'a, G, bool>,
    pub is_dead_end: Question<'a, G, bool>,
    /// In ticks.
    pub distance: Question<'a, G, f64>,
    /// The fewest ticks for which the search holds an action.
    pub hold: u16,
    pub budget: u64,
    /// The width from which a window is as good as any wider one.
    pub easy: usize,
}

impl<G, I: Clone> Rules<'_, G, I> {
    pub fn input(&self, action: Action) -> I {
        self.actions[action.0 as usize].clone()
    }

    pub fn act(&self, game: &mut G, action: Action) {
        (self.tick)(game, self.input(action));
    }

    pub fn end(&self, game: &G) -> Option<End> {
        if (self.is_dead_end)(game) {
            return Some(End::Lost);
        }
        (self.is_goal)(game).then_some(End::Won)
    }

    /// Whether a new game, which is never cloned, first reaches the goal on the route's last tick.
    pub fn wins(&self, route: &Route<Action>) -> bool {
        let mut game = (self.start)();
        for &action in &route.0 {
            if self.end(&game).is_some() {
                return false;
            }
            self.act(&mut game, action);
        }
        self.end(&game) == Some(End::Won)
    }
}

/// A hash of the whole state.
pub fn fingerprint(game: &impl State) -> u64 {
    let mut hasher = KeyHasher::default();
    game.visit(&mut hasher);
    hasher.finish()
}
