//! The real controller in one level, and what a route does there.

use std::ops::ControlFlow;

use springtail::collision::TileMap;
use springtail::controller::{Buttons, Controller, Events, Field, Tuning};
use springtail::level::Level;
use springtail::simulation::{Simulation, Snapshot};
use springtail::{Error, Number};

use super::target::Goal;
use crate::analysis::rise::jump_height;
use crate::route::{self, End, Meter, Playable, Progress};

/// The ticks from one report of progress to the next: some milliseconds.
const REPORT_INTERVAL: u64 = 1 << 15;
/// A window of this many seconds is as good as any wider one, so it is measured no further.
const EASY: f64 = 0.25;
/// A run that is still on course this many seconds after a mistimed input has survived it.
const HORIZON: f64 = 10.0;
/// A mistimed run is compared with the route once in this many ticks.
const COMPARING_INTERVAL: usize = 8;

pub type Run<N> = route::Run<Buttons, Snapshot<N>, Events>;
pub type TimedRun<N> = route::TimedRun<Buttons, Snapshot<N>, Events>;

pub struct Simulator<'a, N: Number> {
    pub level: Level<'a>,
    pub tuning: &'a Tuning,
    pub goal: Goal<'a>,
    pub simulation: Simulation<N>,
    /// Its width and height.
    pub body: [f64; 2],
    pub jump_height: f64,
    pub start: Snapshot<N>,
    pub meter: Meter<'a>,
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
            meter: Meter::new(report, REPORT_INTERVAL),
        })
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
}

impl<N: Number> Playable for Simulator<'_, N> {
    type Input = Buttons;
    type Snapshot = Snapshot<N>;
    type Events = Events;

    /// The event `GOAL` stands for the search's own goal.
    fn tick(&mut self, buttons: Buttons) -> Events {
        self.meter.work += 1;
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

    fn end(events: Events) -> Option<End> {
        let end = if is_win(events) { End::Won } else { End::Lost };
        events.intersects(Events::ENDINGS).then_some(end)
    }

    fn snapshot(&mut self) -> Snapshot<N> {
        self.simulation.snapshot()
    }

    fn restore(&mut self, snapshot: &Snapshot<N>) {
        self.simulation.restore(snapshot);
    }

    fn is_at(&self, snapshot: &Snapshot<N>) -> bool {
        self.simulation.snapshot() == *snapshot
    }

    fn foresee(&mut self, expected: &Snapshot<N>, index: usize, settled: usize) -> Option<End> {
        if !index.is_multiple_of(COMPARING_INTERVAL) {
            return None;
        }
        if self.is_at(expected) {
            return Some(End::Won);
        }
        (index >= settled + self.ticks(HORIZON)).then(|| {
            let [here, there] = [self.player(), expected.player()].map(feet);
            let stray = (here[0] - there[0]).hypot(here[1] - there[1]);
            let is_on_course = stray <= f64::from(self.level.tile_size());
            if is_on_course { End::Won } else { End::Lost }
        })
    }

    fn easy(&self) -> usize {
        self.ticks(EASY).max(3)
    }

    fn overtime(&self) -> usize {
        self.ticks(1.0)
    }

    fn work(&mut self) -> &mut u64 {
        &mut self.meter.work
    }

    fn is_cancelled(&mut self) -> bool {
        self.meter.is_cancelled()
    }
}
