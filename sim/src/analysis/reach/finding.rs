//! What was found in one level, free of the number type.

use springtail::Number;
use springtail::controller::{Buttons, Events, Field};

use super::buttons::Window;
use super::explored::Explored;
use super::resolution::Resolution;
use super::simulator::{Simulator, TimedRun, feet};
use crate::route::Playable;

pub struct Finding {
    pub outcome: Outcome,
    pub states: u64,
}

pub enum Outcome {
    Reached(Way),
    /// Solids leave the body no room to get there. What is explored is where it has room.
    CutOff(Explored),
    /// Every state was tried at this resolution.
    NoWay(Explored, Resolution),
    /// The budget ran out, or the caller cancelled.
    Undecided(Explored),
}

pub struct Way {
    pub buttons: Vec<Buttons>,
    /// The feet before each tick, and after the last.
    pub path: Vec<[f64; 2]>,
    pub events: Vec<Events>,
    pub seconds: f64,
    /// None if every window is at least `easy` ticks wide.
    pub tightest: Option<Window>,
    pub easy: usize,
}

impl Way {
    pub(super) fn new<N: Number>(timed: TimedRun<N>, simulator: &Simulator<'_, N>) -> Self {
        let easy = simulator.easy();
        Self {
            tightest: timed.tightest().filter(|window| window.ticks() < easy),
            easy,
            seconds: timed.run.events.len() as f64 / simulator.value(Field::TickRate),
            path: timed
                .run
                .states
                .iter()
                .map(|state| feet(state.player()))
                .collect(),
            buttons: timed.run.route.0,
            events: timed.run.events,
        }
    }
}
