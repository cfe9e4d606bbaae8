//! Searches a level for a way to its goal, or into each of its rooms, with the real controller.

mod buttons;
mod distance;
mod explored;
mod finding;
mod leap;
mod moves;
mod plan;
mod region;
mod resolution;
mod schedule;
mod search;
mod simulator;
mod survey;
mod target;

use std::ops::ControlFlow;

use springtail::controller::Tuning;
use springtail::level::Level;
use springtail::{Decimal, Error, Number};

use self::plan::{Planner, Verdict};
use self::simulator::Simulator;
pub use self::{explored::Explored, resolution::Resolution};
pub use crate::route::Progress;
pub use buttons::{Change, Window};
pub use finding::{Finding, Outcome, Way};
pub use survey::{Entry, Survey, survey};
pub use target::{Goal, Target};

pub struct Limits {
    /// The most states to try.
    pub budget: u64,
    /// The side of the finest cell, in pixels. Without it, the search stops refining in good time.
    pub resolution: Option<Decimal>,
}

/// A search that is cancelled gives the best route so far, or else is undecided.
pub fn search<N: Number>(
    level: Level<'_>,
    tuning: &Tuning,
    goal: Goal<'_>,
    limits: &Limits,
    mut progress: impl FnMut(Progress) -> ControlFlow<()>,
) -> Result<Finding, Error> {
    let mut simulator = Simulator::<N>::new(level, tuning, goal, &mut progress)?;
    let mut planner = Planner::new(&mut simulator, limits.budget);
    let verdict = planner.plan(limits.resolution);
    let (states, explored) = (planner.states, planner.explored);
    let outcome = match verdict {
        Verdict::Route(timed) => Outcome::Reached(Way::new(timed, &simulator)),
        Verdict::NoWay(resolution) => Outcome::NoWay(explored, resolution),
        Verdict::CutOff => Outcome::CutOff(explored),
        Verdict::Undecided => Outcome::Undecided(explored),
    };
    Ok(Finding { outcome, states })
}
