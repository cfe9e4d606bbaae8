//! Searches from coarse to fine until there is a route, then looks for a more forgiving one.

use springtail::collision::Tile;
use springtail::{Decimal, Number};

use super::distance::DistanceField;
use super::explored::Explored;
use super::leap::Avoided;
use super::optimise::{Optimiser, TimedRun};
use super::region;
use super::resolution::{Resolution, Scope};
use super::route::Route;
use super::search::{Budget, Ending, Search};
use super::simulator::{Simulator, feet};

/// The sizes of the searches' cells, in the unit that suits the level and the tuning.
const COARSE: f64 = 4.0;
const MEDIUM: f64 = 2.0;
const FINE: f64 = 1.0;

// Work is bounded in simulated ticks and not in seconds, so that every machine gives one answer.

/// After these, a search at the usual resolution gives way to the coarser one before it.
const REFINING_TICKS: u64 = 14_000_000;
/// The medium search may take this many for each tile instead, so a large level is no coarser.
const MEDIUM_TICKS_A_TILE: u64 = 90_000;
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
            distances: DistanceField::new(&simulator.level),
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
        let finest = pixels.map_or(FINE, |pixels| {
            pixels.as_f64() / Resolution::unit(self.simulator)
        });
        let mut sizes = vec![COARSE, MEDIUM];
        sizes.retain(|&size| size > finest);
        sizes.push(finest);
        let [nearby, complete] = [Scope::Nearby, Scope::Everywhere].map(|scope| {
            Vec::from_iter(
                sizes
                    .iter()
                    .map(|&size| Resolution::new(self.simulator, size, scope)),
            )
        });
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
        let mut tiles = level.tiles().iter().zip(&region);
        let is_cut_off = !tiles.any(|(&tile, &is_in)| is_in && tile == Tile::Goal);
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
            let ticks = match pass {
                _ if pass == 0 || !may_stop_short => u64::MAX,
                1 => REFINING_TICKS
                    .max(MEDIUM_TICKS_A_TILE * self.simulator.level.tiles().len() as u64),
                // It would not finish, but it may soon find what the last one just missed.
                _ if last_ticks > REFINING_TICKS / 2 => REFINING_TICKS / 4,
                _ => REFINING_TICKS,
            };
            let before = self.simulator.work;
            match self.search(resolution, &Avoided::none(&self.simulator.level), ticks) {
                Ending::Goal(route) => {
                    return Verdict::Route(self.forgiving(&route, &resolutions[pass..]));
                }
                Ending::Exhausted => verdict = Verdict::NoWay(resolution.clone()),
                Ending::OutOfStates | Ending::Cancelled => return Verdict::Undecided,
                Ending::OutOfTicks => break,
            }
            last_ticks = self.simulator.work - before;
        }
        verdict
    }

    fn search(&mut self, resolution: &Resolution, avoided: &Avoided, ticks: u64) -> Ending {
        let states = self.budget - self.states;
        let mut search = Search::new(
            self.simulator,
            resolution,
            &self.distances,
            avoided,
            &mut self.explored,
        );
        let ending = search.run(Budget { states, ticks });
        self.states += search.states().min(states);
        ending
    }

    /// Optimises the route, and searches again, taking the tight leaps of earlier routes only
    /// where there is no other way.
    fn forgiving(&mut self, route: &Route, resolutions: &[Resolution]) -> TimedRun<N> {
        self.simulator.progress.has_route = true;
        let mut avoided = Avoided::none(&self.simulator.level);
        let mut best = Optimiser::new(self.simulator, &avoided).optimise(route);
        let deadline = self.simulator.work + RETRYING_TICKS;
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
            let ticks = deadline.saturating_sub(self.simulator.work);
            let Ending::Goal(route) = self.search(resolution, &avoided, ticks) else {
                break;
            };
            let timed = Optimiser::new(self.simulator, &avoided).optimise(&route);
            is_new = self.avoid_tight_leaps(&timed, &mut avoided);
            if timed.is_better_than(&best, easy) {
                best = timed;
            }
        }
        best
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
