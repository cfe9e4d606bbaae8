//! The real controller in one level, and what a route does there.

use std::ops::ControlFlow;

use springtail::controller::{Buttons, Controller, Events, Field, Tuning};
use springtail::level::Level;
use springtail::simulation::{Simulation, Snapshot};
use springtail::{Error, Number};

use super::Progress;
use super::route::Route;
use super::target::Goal;
use crate::analysis::rise::jump_height;

/// Going over this many ticks of a route takes about as long as simulating one.
const TICKS_COPIED_A_TICK: usize = 16;
/// The ticks from one report of progress to the next: some milliseconds.
const REPORT_INTERVAL: u64 = 1 << 15;

pub struct Simulator<'a, N: Number> {
    pub level: Level<'a>,
    pub tuning: &'a Tuning,
    pub goal: Goal<'a>,
    pub simulation: Simulation<N>,
    /// Its width and height.
    pub body: [f64; 2],
    pub jump_height: f64,
    pub start: Snapshot<N>,
    /// Every tick simulated so far: a measure of work that is the same on every machine.
    pub work: u64,
    pub progress: Progress,
    report: &'a mut dyn FnMut(Progress) -> ControlFlow<()>,
    /// The work at which the next report is due. None once the caller has cancelled.
    next_report: Option<u64>,
}

/// A route that ends on the tick that it reaches the goal.
#[derive(Clone)]
pub struct Run<N: Number> {
    pub route: Route,
    /// The state before each tick, and after the last.
    pub states: Vec<Snapshot<N>>,
    pub events: Vec<Events>,
}

pub fn feet<N: Number>(player: &Controller<N>) -> [f64; 2] {
    let position = player.position();
    [position.x.as_f64(), position.y.as_f64()]
}

pub fn is_supported<N: Number>(player: &Controller<N>) -> bool {
    player.is_grounded() || player.is_climbing()
}

pub fn is_win(events: Events) -> bool {
    events & Events::ENDINGS == Events::GOAL
}

impl<'a, N: Number> Simulator<'a, N> {
    pub fn new(
        level: Level<'a>,
        tuning: &'a Tuning,
        goal: Goal<'a>,
        report: &'a mut dyn FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Self, Error> {
        let simulation = Simulation::new(&level, tuning)?;
        Ok(Self {
            level,
            tuning,
            goal,
            body: [Field::BodyWidth, Field::BodyHeight].map(|field| tuning.get(field).as_f64()),
            jump_height: jump_height::<N>(tuning)?,
            start: simulation.snapshot(),
            simulation,
            work: 0,
            progress: Progress::default(),
            report,
            next_report: Some(0),
        })
    }

    /// Reports progress if that is due, and says whether the caller has asked to stop.
    pub fn is_cancelled(&mut self) -> bool {
        if self.next_report.is_some_and(|due| due <= self.work) {
            let goes_on = (self.report)(self.progress).is_continue();
            self.next_report = goes_on.then_some(self.work + REPORT_INTERVAL);
        }
        self.next_report.is_none()
    }

    pub fn value(&self, field: Field) -> f64 {
        self.tuning.get(field).as_f64()
    }

    /// The nearest count of ticks, but at least one.
    pub fn ticks(&self, seconds: f64) -> usize {
        ((seconds * self.value(Field::TickRate)).round() as usize).max(1)
    }

    pub fn player(&self) -> &Controller<N> {
        self.simulation.player()
    }

    /// The event `GOAL` stands for the search's own goal.
    pub fn tick(&mut self, buttons: Buttons) -> Events {
        self.work += 1;
        let events = self.simulation.tick(&self.level, buttons).events;
        let Goal::Targets(targets) = self.goal else {
            return events;
        };
        let feet = feet(self.player());
        if targets.iter().any(|it| it.is_reached(feet, self.body)) {
            events | Events::GOAL
        } else {
            events.without(Events::GOAL)
        }
    }

    /// Plays a route from the start. If it ends short, its last buttons get another second.
    pub fn play(&mut self, route: &Route) -> Option<Run<N>> {
        let nothing = Run {
            route: Route(Vec::new()),
            states: vec![self.start],
            events: Vec::new(),
        };
        self.play_variant(&nothing, route)
    }

    /// The same, simulating only the stretch in which the route differs from a known run.
    pub fn play_variant(&mut self, known: &Run<N>, route: &Route) -> Option<Run<N>> {
        let (old, new) = (&known.route.0, &route.0);
        let is_same = |(old, new): &(&Buttons, &Buttons)| old == new;
        let same_start = old.iter().zip(new).take_while(is_same).count();
        let same_end = old
            .iter()
            .rev()
            .zip(new.iter().rev())
            .take_while(is_same)
            .count();
        // The last tick of the known run is the one that wins, so it is never skipped.
        let first = same_start.min(old.len().saturating_sub(1));
        self.work += (new.len() / TICKS_COPIED_A_TICK) as u64;
        self.simulation.restore(&known.states[first]);
        let (mut states, mut events) = (Vec::new(), Vec::new());
        for index in first..new.len() + self.ticks(1.0) {
            let left = new.len().saturating_sub(index);
            if (1..=same_end).contains(&left)
                && self.simulation.snapshot() == known.states[old.len() - left]
            {
                states.extend(&known.states[old.len() - left + 1..]);
                events.extend(&known.events[old.len() - left..]);
            } else {
                events.push(self.tick(route.at(index)));
                states.push(self.simulation.snapshot());
            }
            if let Some(&last) = events
                .last()
                .filter(|last| last.intersects(Events::ENDINGS))
            {
                return is_win(last).then(|| Run {
                    route: Route(
                        (0..first + events.len())
                            .map(|index| route.at(index))
                            .collect(),
                    ),
                    states: [&known.states[..=first], &states].concat(),
                    events: [&known.events[..first], &events].concat(),
                });
            }
        }
        None
    }
}
