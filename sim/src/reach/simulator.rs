//! The user's game, as something that a route can be tidied and timed in.

use std::rc::Rc;

use springtail::hash::State;

use super::action::Action;
use super::rules::{Rules, fingerprint};
use crate::route::{self, End, Meter, Optimiser, Playable, Route};

/// A run keeps a copy of the game once in this many ticks.
const CHECKPOINT_INTERVAL: usize = 16;
/// For how many more ticks the last action is held, if a route ends short of the goal.
const OVERTIME: usize = 60;
/// The ticks that may be simulated to optimise a route, or for each tick of a long one.
const LEAST_WORK: u64 = 200_000;
const WORK_A_TICK: u64 = 500;

pub type TimedRun<G> = route::TimedRun<Action, Snapshot<G>, Option<End>>;

struct Checkpoint<G> {
    game: G,
    fingerprint: u64,
}

/// A state, as a checkpoint that it shares with its neighbours and the actions since.
#[derive(Clone)]
pub struct Snapshot<G> {
    checkpoint: Rc<Checkpoint<G>>,
    actions: [Action; CHECKPOINT_INTERVAL],
    /// Since the checkpoint. If `actions` cannot hold that many, a new checkpoint is due.
    ticks: usize,
}

impl<G: Clone + State> Snapshot<G> {
    fn of(game: &G) -> Self {
        Self {
            checkpoint: Rc::new(Checkpoint {
                game: game.clone(),
                fingerprint: fingerprint(game),
            }),
            actions: Default::default(),
            ticks: 0,
        }
    }
}

pub struct Simulator<'a, 'report, G, I> {
    rules: &'a Rules<'a, G, I>,
    meter: Meter<'report>,
    game: G,
    /// How `game` came to be as it is.
    now: Snapshot<G>,
}

impl<'a, 'report, G: Clone + State, I: Clone> Simulator<'a, 'report, G, I> {
    pub fn new(rules: &'a Rules<'a, G, I>, meter: Meter<'report>, start: G) -> Self {
        Self {
            rules,
            meter,
            now: Snapshot::of(&start),
            game: start,
        }
    }

    /// None if the route does not win when it is played again.
    pub fn optimise(mut self, route: &Route<Action>) -> Option<TimedRun<G>> {
        self.meter.progress.has_route = true;
        let run = self.play(self.now.clone(), route)?;
        let ticks = LEAST_WORK.max(WORK_A_TICK * route.0.len() as u64);
        let easy = self.easy();
        let mut optimiser = Optimiser::new(&mut self, ticks, &|_| true);
        let timed = optimiser.optimise(run);
        Some(match timed.tightest() {
            Some(window) if window.ticks() < easy => optimiser.centre_tightest(timed),
            _ => timed,
        })
    }
}

impl<G: Clone + State, I: Clone> Playable for Simulator<'_, '_, G, I> {
    type Input = Action;
    type Snapshot = Snapshot<G>;
    type Events = Option<End>;

    fn tick(&mut self, action: Action) -> Option<End> {
        self.rules.act(&mut self.game, action);
        self.meter.work += 1;
        if let Some(next) = self.now.actions.get_mut(self.now.ticks) {
            *next = action;
        }
        self.now.ticks += 1;
        self.rules.end(&self.game)
    }

    fn end(events: Option<End>) -> Option<End> {
        events
    }

    fn snapshot(&mut self) -> Snapshot<G> {
        if self.now.ticks >= CHECKPOINT_INTERVAL {
            self.now = Snapshot::of(&self.game);
        }
        self.now.clone()
    }

    fn restore(&mut self, snapshot: &Snapshot<G>) {
        self.game.clone_from(&snapshot.checkpoint.game);
        for &action in &snapshot.actions[..snapshot.ticks] {
            self.rules.act(&mut self.game, action);
        }
        self.meter.work += snapshot.ticks as u64;
        self.now = snapshot.clone();
    }

    /// Only a checkpoint can be recognised.
    fn is_at(&self, snapshot: &Snapshot<G>) -> bool {
        snapshot.ticks == 0 && snapshot.checkpoint.fingerprint == fingerprint(&self.game)
    }

    /// Nothing says what is near enough, so a trial that does not rejoin the route is played out.
    fn foresee(&mut self, expected: &Snapshot<G>, _: usize, _: usize) -> Option<End> {
        if self.is_cancelled() {
            return Some(End::Lost);
        }
        self.is_at(expected).then_some(End::Won)
    }

    fn easy(&self) -> usize {
        self.rules.easy
    }

    fn overtime(&self) -> usize {
        OVERTIME
    }

    fn work(&mut self) -> &mut u64 {
        &mut self.meter.work
    }

    fn is_cancelled(&mut self) -> bool {
        self.meter.is_cancelled()
    }
}
