//! Searches from coarse to fine until there is a route, then looks for a more forgiving one.

use indicatif::ProgressBar;
use springtail::{Decimal, Number};

use super::distance::Distances;
use super::explored::Explored;
use super::grain::{Grain, Scope};
use super::leap::Avoided;
use super::polish::{Polisher, Timed};
use super::route::Route;
use super::search::{Allowance, Ending, Search};
use super::world::{World, feet};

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
    Route(Timed<N>),
    /// Every state was tried, at this grain.
    NoWay(Grain),
    OutOfBudget,
}

pub struct Planner<'a, 'level, N: Number> {
    world: &'a mut World<'level, N>,
    distances: Distances,
    progress: &'a ProgressBar,
    budget: u64,
    pub states: u64,
    pub explored: Explored,
}

impl<'a, 'level, N: Number> Planner<'a, 'level, N> {
    pub fn new(world: &'a mut World<'level, N>, budget: u64, progress: &'a ProgressBar) -> Self {
        Self {
            distances: Distances::new(&world.level),
            explored: Explored::new(&world.level, feet(world.player())),
            world,
            progress,
            budget,
            states: 0,
        }
    }

    /// Without a `resolution`, the answer is at the finest that can be exhausted in good time.
    pub fn plan(&mut self, resolution: Option<Decimal>) -> Verdict<N> {
        let finest = resolution.map_or(FINE, |pixels| pixels.as_f64() / Grain::unit(self.world));
        let mut sizes = vec![COARSE, MEDIUM];
        sizes.retain(|&size| size > finest);
        sizes.push(finest);
        let [nearby, complete] = [Scope::Nearby, Scope::Everywhere].map(|scope| {
            Vec::from_iter(
                sizes
                    .iter()
                    .map(|&size| Grain::new(self.world, size, scope)),
            )
        });
        // Minding only the platforms nearby finds most routes sooner, but can miss one.
        if nearby != complete {
            match self.refine(&nearby[..nearby.len().min(2)], true) {
                Verdict::NoWay(_) => {}
                verdict => return verdict,
            }
        }
        self.refine(&complete, resolution.is_none())
    }

    /// Searches at each grain in turn.
    fn refine(&mut self, grains: &[Grain], may_stop_short: bool) -> Verdict<N> {
        let mut verdict = Verdict::OutOfBudget;
        let mut last_ticks = 0;
        for (pass, grain) in grains.iter().enumerate() {
            let ticks = match pass {
                _ if pass == 0 || !may_stop_short => u64::MAX,
                1 => {
                    REFINING_TICKS.max(MEDIUM_TICKS_A_TILE * self.world.level.tiles().len() as u64)
                }
                // It would not finish, but it may soon find what the last one just missed.
                _ if last_ticks > REFINING_TICKS / 2 => REFINING_TICKS / 4,
                _ => REFINING_TICKS,
            };
            let before = self.world.work;
            match self.search(grain, &Avoided::none(&self.world.level), ticks) {
                Ending::Goal(route) => {
                    return Verdict::Route(self.forgiving(&route, &grains[pass..]));
                }
                Ending::Exhausted => verdict = Verdict::NoWay(grain.clone()),
                Ending::OutOfStates => return Verdict::OutOfBudget,
                Ending::OutOfTicks => break,
            }
            last_ticks = self.world.work - before;
        }
        verdict
    }

    fn search(&mut self, grain: &Grain, avoided: &Avoided, ticks: u64) -> Ending {
        let states = self.budget - self.states;
        let mut search = Search::new(
            self.world,
            grain,
            &self.distances,
            avoided,
            &mut self.explored,
        );
        let ending = search.run(Allowance { states, ticks }, self.progress);
        self.states += search.states().min(states);
        ending
    }

    /// Polishes the route, and searches again, taking the tight leaps of earlier routes only
    /// where there is no other way.
    fn forgiving(&mut self, route: &Route, grains: &[Grain]) -> Timed<N> {
        self.progress.set_message("looking for a forgiving route");
        let mut avoided = Avoided::none(&self.world.level);
        let mut best = Polisher::new(self.world, &avoided).polish(route);
        let deadline = self.world.work + RETRYING_TICKS;
        let (easy, forgiving) = (self.world.easy(), self.world.ticks(FORGIVING));
        let mut grains = grains.iter().peekable();
        let mut is_new = self.avoid_tight_leaps(&best, &mut avoided);
        for _ in 0..RETRIES {
            if !is_new {
                grains.next();
            }
            let is_tight = best
                .tightest()
                .is_some_and(|window| window.ticks() < forgiving);
            let Some(grain) = grains.peek().filter(|_| is_tight) else {
                break;
            };
            let ticks = deadline.saturating_sub(self.world.work);
            let Ending::Goal(route) = self.search(grain, &avoided, ticks) else {
                break;
            };
            let timed = Polisher::new(self.world, &avoided).polish(&route);
            is_new = self.avoid_tight_leaps(&timed, &mut avoided);
            if timed.is_better_than(&best, easy) {
                best = timed;
            }
        }
        best
    }

    /// Says whether any of them was not known.
    fn avoid_tight_leaps(&self, timed: &Timed<N>, avoided: &mut Avoided) -> bool {
        let forgiving = self.world.ticks(FORGIVING);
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
