//! Turns a run that a search found into one that a person could play.

use std::cmp::Reverse;

use springtail::Number;

use super::leap::Avoided;
use super::route::{Change, Rest, Route};
use super::simulator::{Run, Simulator};
use super::timing::Window;

/// How many changes on either side of a tight one are tried as its cause.
const NEIGHBOURS: usize = 3;
/// The ticks that may be simulated for one route, or for each tick of a long one.
const LEAST_WORK: u64 = 2_000_000;
const WORK_A_TICK: u64 = 1500;

/// A run, with the window of each of its changes.
pub struct TimedRun<N: Number> {
    pub run: Run<N>,
    pub windows: Vec<Window>,
}

impl<N: Number> TimedRun<N> {
    /// The narrowest window; of equals, a jump's or a dash's, and then the first.
    pub fn tightest(&self) -> Option<Window> {
        let windows = self.windows.iter().copied();
        windows.min_by_key(|window| (window.ticks(), !window.change.is_tap()))
    }

    /// Greater is better: the narrowest window decides, then the next, and then brevity.
    fn score(&self, easy: usize) -> impl Ord + use<N> {
        let mut widths: Vec<_> = self.windows.iter().map(Window::ticks).collect();
        widths.retain(|&width| width < easy);
        widths.push(easy);
        widths.sort_unstable();
        (widths, Reverse(self.windows.len()))
    }

    /// A window gains or loses a tick by the luck of the run-up, which is not worth more inputs.
    pub fn is_better_than(&self, other: &Self, easy: usize) -> bool {
        let [own, others] = [self, other].map(|it| it.tightest().map_or(easy, |it| it.ticks()));
        let is_simpler = self.windows.len() < other.windows.len();
        match own.abs_diff(others) {
            0 | 1 if self.windows.len() != other.windows.len() && own.min(others) > 1 => is_simpler,
            _ => self.score(easy) > other.score(easy),
        }
    }
}

/// Improves runs until the simulator's count of work reaches `deadline`.
pub struct Optimiser<'a, 'level, N: Number> {
    simulator: &'a mut Simulator<'level, N>,
    avoided: &'a Avoided,
    /// That of the route that was found, which no change to it may exceed.
    penalty: u32,
    deadline: u64,
}

impl<'a, 'level, N: Number> Optimiser<'a, 'level, N> {
    pub fn new(simulator: &'a mut Simulator<'level, N>, avoided: &'a Avoided) -> Self {
        Self {
            simulator,
            avoided,
            penalty: 0,
            deadline: 0,
        }
    }

    pub fn optimise(&mut self, route: &Route) -> TimedRun<N> {
        let run = self
            .simulator
            .play(route)
            .expect("a route plays as it was searched");
        self.penalty = self.avoided.total(&run);
        self.deadline = self.simulator.work + LEAST_WORK.max(WORK_A_TICK * route.0.len() as u64);
        let simple = self.simplify(run);
        let mut timed = self.timed(simple);
        timed = self.unless_worse(timed, Self::centre);
        while let Some(better) = self.widen_any(&timed) {
            timed = better;
        }
        // Widening can leave a hold with nothing to do.
        timed = self.unless_worse(timed, Self::simplify);
        timed = self.unless_worse(timed, Self::centre);
        // Moving them all can cost a tick by the luck of the run-up, where moving one does not.
        match timed.tightest() {
            Some(window) => {
                self.unless_worse(timed, |this, run| this.centred(&run, window).unwrap_or(run))
            }
            None => timed,
        }
    }

    fn unless_worse(
        &mut self,
        timed: TimedRun<N>,
        change: impl FnOnce(&mut Self, Run<N>) -> Run<N>,
    ) -> TimedRun<N> {
        let run = change(self, timed.run.clone());
        if run.route == timed.run.route {
            return timed;
        }
        let (changed, easy) = (self.timed(run), self.simulator.easy());
        if changed.score(easy) >= timed.score(easy) {
            changed
        } else {
            timed
        }
    }

    /// Moves each change to the middle of its window, which leaves the most room for the others.
    fn centre(&mut self, mut run: Run<N>) -> Run<N> {
        let mut changes = run.route.changes();
        // What is held from the first tick gains nothing by a wait.
        let mut next = changes
            .iter()
            .take_while(|it| it.index == 0 && !it.is_tap())
            .count();
        while next < changes.len() && self.has_time() {
            let window = self.simulator.window(&run, changes[next]);
            if let Some(centred) = self.centred(&run, window) {
                run = centred;
                changes = run.route.changes();
            }
            next += 1;
        }
        run
    }

    fn centred(&mut self, run: &Run<N>, window: Window) -> Option<Run<N>> {
        let by = (window.later as isize - window.earlier as isize) / 2;
        let rests = [Rest::Stays, Rest::Follows].into_iter().filter(|_| by != 0);
        let mut routes = rests.filter_map(|rest| run.route.moved(window.change, by, rest));
        routes.find_map(|route| self.play(run, &route))
    }

    /// Keeps a route from turning back into a tight one that the search went round.
    fn play(&mut self, known: &Run<N>, route: &Route) -> Option<Run<N>> {
        let run = self.simulator.play_variant(known, route)?;
        (self.avoided.total(&run) <= self.penalty).then_some(run)
    }

    fn has_time(&mut self) -> bool {
        self.simulator.work < self.deadline && !self.simulator.is_cancelled()
    }

    fn timed(&mut self, run: Run<N>) -> TimedRun<N> {
        let windows = self.simulator.windows(&run);
        TimedRun { run, windows }
    }

    /// Drops the changes that the goal can be reached without.
    fn simplify(&mut self, mut run: Run<N>) -> Run<N> {
        loop {
            let mut changes = run.route.changes();
            let before = changes.len();
            let mut next = 0;
            while next < changes.len() && self.has_time() {
                let routes = without(&run.route, changes[next]);
                let mut fewer = routes
                    .iter()
                    .filter(|route| route.changes().len() < changes.len());
                match fewer.find_map(|route| self.play(&run, route)) {
                    Some(simpler) => {
                        run = simpler;
                        changes = run.route.changes();
                    }
                    None => next += 1,
                }
            }
            if changes.len() == before {
                return run;
            }
        }
    }

    /// A better run, from moving a change near one of the tight ones, the tightest first.
    fn widen_any(&mut self, timed: &TimedRun<N>) -> Option<TimedRun<N>> {
        let mut tight: Vec<_> = timed.windows.iter().enumerate().collect();
        tight.retain(|(_, window)| window.ticks() < self.simulator.easy());
        tight.sort_by_key(|(_, window)| window.ticks());
        tight.into_iter().find_map(|(number, window)| {
            let near = timed.windows.iter().skip(number.saturating_sub(NEIGHBOURS));
            let mut near = near.take(2 * NEIGHBOURS + 1);
            near.find_map(|neighbour| self.widen(timed, window, neighbour))
        })
    }

    fn widen(
        &mut self,
        timed: &TimedRun<N>,
        tight: &Window,
        moved: &Window,
    ) -> Option<TimedRun<N>> {
        let easy = self.simulator.easy();
        let (earlier, later) = (moved.earlier as isize, moved.later as isize);
        let mut steps = vec![
            later,
            -earlier,
            (later - earlier) / 2,
            later / 2,
            -earlier / 2,
        ];
        steps.retain(|&step| step != 0);
        steps.dedup();
        for (by, rest) in steps
            .into_iter()
            .flat_map(|by| [(by, Rest::Stays), (by, Rest::Follows)])
        {
            if !self.has_time() {
                return None;
            }
            let route = timed.run.route.moved(moved.change, by, rest);
            let Some(run) = route.and_then(|route| self.play(&timed.run, &route)) else {
                continue;
            };
            // One window is a cheap test, before all of them are measured.
            let same = counterpart(&run.route, tight.change);
            if same.is_none_or(|change| self.simulator.window(&run, change).ticks() > tight.ticks())
            {
                let candidate = self.timed(run);
                if candidate.score(easy) > timed.score(easy) {
                    return Some(candidate);
                }
            }
        }
        None
    }
}

/// Routes in which this change does not happen.
fn without(route: &Route, change: Change) -> Vec<Route> {
    let span = route.span(change);
    let mut unchanged = route.clone();
    unchanged.set(span.clone(), change.button, !change.is_press);

    let held = route.at(change.index);
    let is_same = |&index: &usize| route.at(index) == held;
    let steady = span.start..span.start + span.take_while(is_same).count();
    let mut skipped = route.clone();
    skipped.0.drain(steady.clone());
    let mut carried_on = route.clone();
    carried_on.0[steady].fill(route.before(change.index));
    vec![unchanged, carried_on, skipped]
}

/// The same change in a route that differs a little.
fn counterpart(route: &Route, change: Change) -> Option<Change> {
    let mut alike = route.changes();
    alike.retain(|it| (it.button, it.is_press) == (change.button, change.is_press));
    alike
        .into_iter()
        .min_by_key(|it| it.index.abs_diff(change.index))
}
