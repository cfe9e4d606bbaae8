//! What was found in one level, free of the number type, and how it is put in words.

use indicatif::ProgressBar;
use springtail::controller::{Buttons, Events, Field, Tuning};
use springtail::level::Level;
use springtail::{Decimal, Error, Number};

use super::explored::Explored;
use super::plan::{Planner, Verdict};
use super::polish::Timed;
use super::route::Change;
use super::timing::Window;
use super::world::{World, feet};
use crate::output::count;
use crate::status::Status;

pub struct Finding {
    pub outcome: Outcome,
    pub states: u64,
}

pub enum Outcome {
    Reached(Way),
    /// With the resolution, in words.
    NoWay(Explored, String),
    OutOfBudget(Explored),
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

pub struct Limits {
    pub budget: u64,
    pub resolution: Option<Decimal>,
}

impl Finding {
    pub fn search<N: Number>(
        level: Level<'_>,
        tuning: &Tuning,
        limits: &Limits,
        progress: &ProgressBar,
    ) -> Result<Self, Error> {
        let mut world = World::<N>::new(level, tuning)?;
        let mut planner = Planner::new(&mut world, limits.budget, progress);
        let verdict = planner.plan(limits.resolution);
        let (states, explored) = (planner.states, planner.explored);
        let outcome = match verdict {
            Verdict::Route(timed) => Outcome::Reached(Way::new(timed, &world)),
            Verdict::NoWay(grain) => Outcome::NoWay(explored, grain.to_string()),
            Verdict::OutOfBudget => Outcome::OutOfBudget(explored),
        };
        Ok(Self { outcome, states })
    }

    pub fn status(&self) -> Status {
        match self.outcome {
            Outcome::Reached(_) => Status::Done,
            Outcome::NoWay(..) => Status::CheckFailed,
            Outcome::OutOfBudget(_) => Status::OutOfBudget,
        }
    }

    /// The answer, then what else there is to say of it.
    pub fn sentences(&self, tile_size: u16) -> [String; 2] {
        let states = count(self.states, "state");
        match &self.outcome {
            Outcome::Reached(way) => [
                format!(
                    "the goal is reached in {} ({:.2} s)",
                    count(way.buttons.len(), "tick"),
                    way.seconds
                ),
                format!("Tightest timing: {}.", way.timing()),
            ],
            Outcome::NoWay(explored, resolution) => [
                format!(
                    "no way to the goal was found after trying every state, at a resolution of {resolution}"
                ),
                format!(
                    "Of {states}, the closest was in {}.",
                    explored.closest_tile(tile_size)
                ),
            ],
            Outcome::OutOfBudget(explored) => [
                format!(
                    "the budget ran out after {states}, with no answer; raise --budget or --resolution"
                ),
                format!(
                    "The closest so far was in {}.",
                    explored.closest_tile(tile_size)
                ),
            ],
        }
    }
}

impl Way {
    fn new<N: Number>(timed: Timed<N>, world: &World<'_, N>) -> Self {
        let easy = world.easy();
        Self {
            tightest: timed.tightest().filter(|window| window.ticks() < easy),
            easy,
            seconds: timed.run.events.len() as f64 / world.value(Field::TickRate),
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

    /// Such as "the jump at tick 212".
    pub fn describe(&self, change: Change) -> String {
        let moves = [
            (Buttons::JUMP, Events::AIR_JUMP, "the air jump"),
            (Buttons::JUMP, Events::WALL_JUMP, "the wall jump"),
            (Buttons::JUMP, Events::DROP, "the drop"),
            (Buttons::JUMP, Events::NONE, "the jump"),
            (Buttons::DASH, Events::NONE, "the dash"),
        ];
        let events = self.events[change.index];
        let named = moves
            .iter()
            .find(|&&(button, event, _)| button == change.button && events.contains(event));
        let tick = change.index + 1;
        match (change.is_press, named) {
            (true, Some((_, _, name))) => format!("{name} at tick {tick}"),
            (true, None) => format!("pressing {} at tick {tick}", change.button),
            (false, _) => format!("letting go of {} at tick {tick}", change.button),
        }
    }

    fn timing(&self) -> String {
        let Some(window) = self.tightest else {
            return format!("none, as every input has at least {}", window_of(self.easy));
        };
        let tick = window.change.index + 1;
        let range = match window.ticks() {
            1 => String::new(),
            _ => format!(
                " (ticks {} to {})",
                tick - window.earlier,
                tick + window.later
            ),
        };
        let what = self.describe(window.change);
        format!("{what} has {}{range}", window_of(window.ticks()))
    }
}

fn window_of(ticks: usize) -> String {
    let article = if matches!(ticks, 8 | 11 | 18 | 80..=89) {
        "an"
    } else {
        "a"
    };
    format!("{article} {ticks}-tick window")
}
