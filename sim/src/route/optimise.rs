//! Turns a run that a search found into one that a person could play.

use std::cmp::Reverse;

use super::edit::{Change, Input, Route};
use super::play::{Playable, Run, RunOf};
use super::{Window, window_of};

/// How many changes on either side of a tight one are tried as its cause.
const NEIGHBOURS: usize = 3;

/// A run, with the window of each of its changes.
pub struct TimedRun<I, S, E> {
    pub run: Run<I, S, E>,
    pub windows: Vec<Window<I>>,
}

type Timed<P> =
    TimedRun<<P as Playable>::Input, <P as Playable>::Snapshot, <P as Playable>::Events>;

impl<I: Input, S, E> TimedRun<I, S, E> {
    /// The narrowest window; of equals, a tap's, and then the first.
    pub fn tightest(&self) -> Option<Window<I>> {
        let windows = self.windows.iter().copied();
        windows.min_by_key(|window| (window.ticks(), !window.change.is_tap()))
    }

    /// Greater is better: the narrowest window decides, then the next, and then brevity.
    pub fn score(&self, easy: usize) -> impl Ord + use<I, S, E> {
        let mut widths: Vec<_> = self.windows.iter().map(Window::ticks).collect();
        widths.retain(|&width| width < easy);
        widths.push(easy);
        widths.sort_unstable();
        (widths, Reverse(self.windows.len()))
    }
}

/// Improves a run until the count of work reaches `deadline`.
pub struct Optimiser<'a, P: Playable> {
    game: &'a mut P,
    /// Whether a run may replace the one that was found.
    is_allowed: &'a dyn Fn(&RunOf<P>) -> bool,
    deadline: u64,
}

impl<'a, P: Playable> Optimiser<'a, P> {
    /// It may simulate about this many `ticks`, beyond those that measure the windows.
    pub fn new(game: &'a mut P, ticks: u64, is_allowed: &'a dyn Fn(&RunOf<P>) -> bool) -> Self {
        Self {
            deadline: *game.work() + ticks,
            game,
            is_allowed,
        }
    }

    pub fn optimise(&mut self, run: RunOf<P>) -> Timed<P> {
        let simple = self.simplify(run);
        let mut timed = self.timed(simple);
        timed = self.unless_worse(timed, Self::centre);
        while let Some(better) = self.widen_any(&timed) {
            timed = better;
        }
        // Widening can leave a hold with nothing to do.
        timed = self.unless_worse(timed, Self::simplify);
        self.unless_worse(timed, Self::centre)
    }

    /// Centring them all can cost a tick by the luck of the run-up, where centring one does not.
    pub fn centre_tightest(&mut self, timed: Timed<P>) -> Timed<P> {
        match timed.tightest() {
            Some(window) => {
                self.unless_worse(timed, |this, run| this.centred(&run, window).unwrap_or(run))
            }
            None => timed,
        }
    }

    fn unless_worse(
        &mut self,
        timed: Timed<P>,
        change: impl FnOnce(&mut Self, RunOf<P>) -> RunOf<P>,
    ) -> Timed<P> {
        let run = change(self, timed.run.clone());
        if run.route == timed.run.route {
            return timed;
        }
        let (changed, easy) = (self.timed(run), self.game.easy());
        if changed.score(easy) >= timed.score(easy) {
            changed
        } else {
            timed
        }
    }

    /// Moves each change to the middle of its window, which leaves the most room for the others.
    fn centre(&mut self, mut run: RunOf<P>) -> RunOf<P> {
        let mut changes = run.route.changes();
        // What is held from the first tick gains nothing by a wait.
        let mut next = changes
            .iter()
            .take_while(|it| it.index == 0 && !it.is_tap())
            .count();
        while next < changes.len() && self.has_time() {
            let window = window_of(self.game, &run, changes[next]);
            if let Some(centred) = self.centred(&run, window) {
                run = centred;
                changes = run.route.changes();
            }
            next += 1;
        }
        run
    }

    fn centred(&mut self, run: &RunOf<P>, window: Window<P::Input>) -> Option<RunOf<P>> {
        let by = (window.later as isize - window.earlier as isize) / 2;
        let rests = Input::rests(window.change).iter().filter(|_| by != 0);
        let mut routes = rests.filter_map(|&rest| run.route.moved(window.change, by, rest));
        routes.find_map(|route| self.play(run, &route))
    }

    fn play(&mut self, known: &RunOf<P>, route: &Route<P::Input>) -> Option<RunOf<P>> {
        let run = self.game.play_variant(known, route)?;
        (self.is_allowed)(&run).then_some(run)
    }

    fn has_time(&mut self) -> bool {
        *self.game.work() < self.deadline && !self.game.is_cancelled()
    }

    fn timed(&mut self, run: RunOf<P>) -> Timed<P> {
        let changes = run.route.changes().into_iter();
        let windows = changes.map(|it| window_of(self.game, &run, it)).collect();
        TimedRun { run, windows }
    }

    /// Drops the changes that the goal can be reached without.
    fn simplify(&mut self, mut run: RunOf<P>) -> RunOf<P> {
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
    fn widen_any(&mut self, timed: &Timed<P>) -> Option<Timed<P>> {
        let mut tight: Vec<_> = timed.windows.iter().enumerate().collect();
        tight.retain(|(_, window)| window.ticks() < self.game.easy());
        tight.sort_by_key(|(_, window)| window.ticks());
        tight.into_iter().find_map(|(number, window)| {
            let near = timed.windows.iter().skip(number.saturating_sub(NEIGHBOURS));
            let mut near = near.take(2 * NEIGHBOURS + 1);
            near.find_map(|neighbour| self.widen(timed, window, neighbour))
        })
    }

    fn widen(
        &mut self,
        timed: &Timed<P>,
        tight: &Window<P::Input>,
        moved: &Window<P::Input>,
    ) -> Option<Timed<P>> {
        let easy = self.game.easy();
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
        for (by, rest) in steps.into_iter().flat_map(|by| {
            Input::rests(moved.change)
                .iter()
                .map(move |&rest| (by, rest))
        }) {
            if !self.has_time() {
                return None;
            }
            let route = timed.run.route.moved(moved.change, by, rest);
            let Some(run) = route.and_then(|route| self.play(&timed.run, &route)) else {
                continue;
            };
            // One window is a cheap test, before all of them are measured.
            let same = counterpart(&run.route, tight.change);
            if same.is_none_or(|change| window_of(self.game, &run, change).ticks() > tight.ticks())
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
fn without<I: Input>(route: &Route<I>, change: Change<I>) -> Vec<Route<I>> {
    let span = route.span(change);
    let mut unchanged = route.clone();
    unchanged.set(span.clone(), change.button, route.before(change.index));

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
fn counterpart<I: Input>(route: &Route<I>, change: Change<I>) -> Option<Change<I>> {
    let mut alike = route.changes();
    alike.retain(|it| (it.button, it.is_press) == (change.button, change.is_press));
    alike
        .into_iter()
        .min_by_key(|it| it.index.abs_diff(change.index))
}
