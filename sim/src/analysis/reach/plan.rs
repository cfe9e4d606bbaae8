//! Searches from coarse to fine until there is a route, then looks for a more forgiving one.

use springtail::collision::TileMap;
use springtail::controller::Field;
use springtail::level::Level;
use springtail::{Decimal, Number};

use super::buttons::{Ending, Route};
use super::distance::DistanceField;
use super::explored::Explored;
use super::leap::{Avoided, Leap};
use super::region;
use super::resolution::Resolution;
use super::schedule::{schedule, ticks_for};
use super::search::{Arrival, Guide, Search};
use super::simulator::{Run, Simulator, TimedRun, feet};
use crate::route::{BestFirst, Budget, HEURISTIC_WEIGHT, Optimiser, Playable};

/// The ticks that may be simulated to optimise one route, or for each tick of a long one.
const LEAST_WORK: u64 = 2_000_000;
const WORK_A_TICK: u64 = 1500;
/// For all the looking for other routes.
const RETRYING_TICKS: u64 = 10_000_000;
const RETRIES: usize = 6;
/// With no window under this many seconds, no other route is looked for.
const FORGIVING: f64 = 0.15;

pub enum Verdict<N: Number> {
    Route(TimedRun<N>),
    CutOff,
    /// Every state was tried, at this resolution.
    NoWay(Resolution),
    Undecided,
}

/// Weighted A*, among the states of least penalty.
struct TowardGoal<'a> {
    level: Level<'a>,
    distances: &'a DistanceField,
    /// What each tile of distance counts as, in ticks.
    tile_cost: f64,
    avoided: &'a Avoided,
    explored: &'a mut Explored,
}

impl Guide for TowardGoal<'_> {
    fn rank(&mut self, state: Arrival) -> (u32, u32) {
        let distance = if state.is_goal {
            0
        } else {
            self.distances.from(state.feet)
        };
        self.explored.note_distance(state.feet, distance);
        if state.is_supported {
            self.explored.note_footing(state.feet, &self.level);
        }
        let cost_left = (f64::from(distance) * self.tile_cost) as u32;
        (state.penalty, state.cost.saturating_add(cost_left))
    }

    fn penalty(&self, leap: Leap) -> u32 {
        self.avoided.penalty(leap)
    }
}

pub struct Planner<'a, 'level, N: Number> {
    simulator: &'a mut Simulator<'level, N>,
    distances: DistanceField,
    budget: u64,
    pub states: u64,
    pub explored: Explored,
}

impl<'a, 'level, N: Number> Planner<'a, 'level, N> {
    pub fn new(simulator: &'a mut Simulator<'level, N>, budget: u64) -> Self {
        Self {
            distances: DistanceField::new(
                &simulator.level,
                &simulator.goal.tiles(&simulator.level),
            ),
            explored: Explored::new(&simulator.level, feet(simulator.player())),
            simulator,
            budget,
            states: 0,
        }
    }

    /// Without a cell size in `pixels`, the answer is at the finest that can be exhausted in good time.
    pub fn plan(&mut self, pixels: Option<Decimal>) -> Verdict<N> {
        if self.is_cut_off() {
            return Verdict::CutOff;
        }
        let [nearby, complete] = schedule(self.simulator, pixels);
        // Minding only the platforms nearby finds most routes sooner, but can miss one.
        if nearby != complete {
            match self.refine(&nearby[..nearby.len().min(2)], true) {
                Verdict::NoWay(_) => {}
                verdict => return verdict,
            }
        }
        self.refine(&complete, pixels.is_none())
    }

    fn is_cut_off(&mut self) -> bool {
        let level = &self.simulator.level;
        let region = region::flood(level, self.simulator.body, feet(self.simulator.player()));
        let is_cut_off = self.simulator.goal.is_outside(&region, level);
        if is_cut_off {
            self.explored.note_region(region, level, &self.distances);
        }
        is_cut_off
    }

    /// Searches at each resolution in turn.
    fn refine(&mut self, resolutions: &[Resolution], may_stop_short: bool) -> Verdict<N> {
        let mut verdict = Verdict::Undecided;
        let mut last_ticks = 0;
        for (pass, resolution) in resolutions.iter().enumerate() {
            let ticks = match may_stop_short {
                true => ticks_for(pass, last_ticks, &self.simulator.level),
                false => u64::MAX,
            };
            let before = self.simulator.meter.work;
            match self.search(resolution, &Avoided::none(&self.simulator.level), ticks) {
                Ending::Goal(route) => {
                    return Verdict::Route(self.forgiving(&route, &resolutions[pass..]));
                }
                Ending::Exhausted => verdict = Verdict::NoWay(resolution.clone()),
                Ending::OutOfStates | Ending::Cancelled => return Verdict::Undecided,
                Ending::OutOfTicks => break,
            }
            last_ticks = self.simulator.meter.work - before;
        }
        verdict
    }

    fn search(&mut self, resolution: &Resolution, avoided: &Avoided, ticks: u64) -> Ending {
        let states = self.budget - self.states;
        let simulator = &*self.simulator;
        let tile_seconds =
            f64::from(simulator.level.tile_size()) / simulator.value(Field::RunSpeed).max(1.0);
        let guide = TowardGoal {
            level: simulator.level,
            distances: &self.distances,
            tile_cost: HEURISTIC_WEIGHT * tile_seconds * simulator.value(Field::TickRate),
            avoided,
            explored: &mut self.explored,
        };
        let mut search = Search::new(self.simulator, resolution, guide);
        let ending = search.run(Budget { states, ticks });
        self.states += search.frontier.states().min(states);
        ending
    }

    /// Optimises the route, and searches again, taking the tight leaps of earlier routes only
    /// where there is no other way.
    fn forgiving(&mut self, route: &Route, resolutions: &[Resolution]) -> TimedRun<N> {
        self.simulator.meter.progress.has_route = true;
        let mut avoided = Avoided::none(&self.simulator.level);
        let mut best = self.optimise(route, &avoided);
        let deadline = self.simulator.meter.work + RETRYING_TICKS;
        let (easy, forgiving) = (self.simulator.easy(), self.simulator.ticks(FORGIVING));
        let mut resolutions = resolutions.iter().peekable();
        let mut is_new = self.avoid_tight_leaps(&best, &mut avoided);
        for _ in 0..RETRIES {
            if !is_new {
                resolutions.next();
            }
            let is_tight = best
                .tightest()
                .is_some_and(|window| window.ticks() < forgiving);
            let Some(resolution) = resolutions.peek().filter(|_| is_tight) else {
                break;
            };
            let ticks = deadline.saturating_sub(self.simulator.meter.work);
            let Ending::Goal(route) = self.search(resolution, &avoided, ticks) else {
                break;
            };
            let timed = self.optimise(&route, &avoided);
            is_new = self.avoid_tight_leaps(&timed, &mut avoided);
            if timed.is_better_than(&best, easy) {
                best = timed;
            }
        }
        best
    }

    fn optimise(&mut self, route: &Route, avoided: &Avoided) -> TimedRun<N> {
        let run = self.simulator.play(self.simulator.start, route);
        let run = run.expect("a route plays as it was searched");
        // This keeps a route from turning back into a tight one that the search went round.
        let penalty = avoided.total(&run);
        let is_allowed = |run: &Run<N>| avoided.total(run) <= penalty;
        let ticks = LEAST_WORK.max(WORK_A_TICK * route.0.len() as u64);
        let mut optimiser = Optimiser::new(self.simulator, ticks, &is_allowed);
        let timed = optimiser.optimise(run);
        optimiser.centre_tightest(timed)
    }

    /// Says whether any of them was not known.
    fn avoid_tight_leaps(&self, timed: &TimedRun<N>, avoided: &mut Avoided) -> bool {
        let forgiving = self.simulator.ticks(FORGIVING);
        let leaps = timed.run.leaps();
        let mut is_new = false;
        for window in timed.windows.iter().filter(|it| it.ticks() < forgiving) {
            if let Some(&(_, leap)) = leaps.iter().find(|(end, _)| *end > window.change.index) {
                // Cubed, so that one very tight leap outweighs several that are a little tight.
                let penalty = (forgiving as f64 / window.ticks() as f64)
                    .powi(3)
                    .min(1000.0);
                is_new |= avoided.add(leap, penalty as u32);
            }
        }
        is_new
    }
}

impl<N: Number> TimedRun<N> {
    /// A window gains or loses a tick by the luck of the run-up, which is not worth more inputs.
    fn is_better_than(&self, other: &Self, easy: usize) -> bool {
        let [own, others] = [self, other].map(|it| it.tightest().map_or(easy, |it| it.ticks()));
        let is_simpler = self.windows.len() < other.windows.len();
        match own.abs_diff(others) {
            0 | 1 if self.windows.len() != other.windows.len() && own.min(others) > 1 => is_simpler,
            _ => self.score(easy) > other.score(easy),
        }
    }
}
