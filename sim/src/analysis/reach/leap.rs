//! Flights with tight timing, which later searches take only where there is no other way.

use springtail::Number;
use springtail::collision::TileMap;
use springtail::level::Level;

use super::simulator::{Run, feet, is_supported};

/// A flight, from one footing to the next or to the goal.
#[derive(Clone, Copy)]
pub struct Leap {
    pub from: [f64; 2],
    pub to: [f64; 2],
}

/// The leaps to avoid, each with a penalty.
pub struct Avoided {
    tile_size: f64,
    leaps: Vec<(Leap, u32)>,
}

impl<N: Number> Run<N> {
    /// Each leap, after the index of the tick before which it is over.
    pub fn leaps(&self) -> Vec<(usize, Leap)> {
        let mut leaps = Vec::new();
        let mut footing = 0;
        for (index, state) in self.states.iter().enumerate() {
            if is_supported(state.player()) || index == self.events.len() {
                if index > footing + 1 {
                    let [from, to] = [footing, index].map(|it| feet(self.states[it].player()));
                    leaps.push((index, Leap { from, to }));
                }
                footing = index;
            }
        }
        leaps
    }
}

impl Avoided {
    pub fn none(level: &Level<'_>) -> Self {
        Self {
            tile_size: level.tile_size().into(),
            leaps: Vec::new(),
        }
    }

    /// Zero for a leap that is like none of them.
    pub fn penalty(&self, leap: Leap) -> u32 {
        let is_near = |a: [f64; 2], b: [f64; 2]| {
            (a[0] - b[0]).abs() <= 2.0 * self.tile_size && (a[1] - b[1]).abs() < self.tile_size
        };
        let alike = self.leaps.iter();
        let alike = alike.filter(|(it, _)| is_near(it.from, leap.from) && is_near(it.to, leap.to));
        alike.map(|&(_, penalty)| penalty).max().unwrap_or(0)
    }

    pub fn total<N: Number>(&self, run: &Run<N>) -> u32 {
        run.leaps()
            .into_iter()
            .map(|(_, leap)| self.penalty(leap))
            .sum()
    }

    /// Says whether this is news.
    pub fn add(&mut self, leap: Leap, penalty: u32) -> bool {
        let known = self.penalty(leap);
        if known < penalty {
            self.leaps.push((leap, penalty));
        }
        known == 0
    }
}
