//! The real controller in one level, and what a route does there.

use springtail::controller::{Buttons, Controller, Events, Field, Tuning};
use springtail::level::Level;
use springtail::simulation::{Simulation, Snapshot};
use springtail::{Error, Number};

use super::route::Route;

pub struct World<'a, N: Number> {
    pub level: Level<'a>,
    pub tuning: &'a Tuning,
    pub simulation: Simulation<N>,
    pub start: Snapshot<N>,
    /// Every tick simulated so far: a measure of work that is the same on every machine.
    pub work: u64,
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

impl<'a, N: Number> World<'a, N> {
    pub fn new(level: Level<'a>, tuning: &'a Tuning) -> Result<Self, Error> {
        let simulation = Simulation::new(&level, tuning)?;
        Ok(Self {
            level,
            tuning,
            start: simulation.snapshot(),
            simulation,
            work: 0,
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

    pub fn tick(&mut self, buttons: Buttons) -> Events {
        self.work += 1;
        self.simulation.tick(&self.level, buttons).events
    }

    /// Plays a route from the start. If it ends short, its last buttons get another second.
    pub fn play(&mut self, route: &Route) -> Option<Run<N>> {
        self.simulation.restore(&self.start);
        let mut run = Run {
            route: Route(Vec::new()),
            states: vec![self.start],
            events: Vec::new(),
        };
        for index in 0..route.0.len() + self.ticks(1.0) {
            let events = self.tick(route.at(index));
            run.route.0.push(route.at(index));
            run.states.push(self.simulation.snapshot());
            run.events.push(events);
            if events.intersects(Events::ENDINGS) {
                return is_win(events).then_some(run);
            }
        }
        None
    }
}
