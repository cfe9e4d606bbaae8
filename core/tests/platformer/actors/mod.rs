//! Actors alone and in a set.

mod alone;
mod meetings;
mod model;
mod random;
mod short_moves;
mod solids;

use springtail::actors::{Actor, Actors, Handle, Meeting, Settings};
use springtail::collision::{Platform, Rect};
use springtail::controller::{Buttons, Controller, PreparedTuning, Report, Tuning};
use springtail::{Number, Vec2};

use crate::play::{Room, vector};
use crate::random::model::Area;

fn actor<N: Number>(settings: Settings, [x, y, width, height]: [i32; 4]) -> Actor<N> {
    Actor::new(&settings, Rect::from_ints(x, y, width, height)).unwrap()
}

fn moving<N: Number>(mut actor: Actor<N>, vx: f64, vy: f64) -> Actor<N> {
    actor.set_velocity(vector(vx, vy));
    actor
}

fn area<N: Number>(actor: &Actor<N>) -> Area {
    Area::of(actor.bounds())
}

fn platform<N: Number>([x, y, width, height]: [i32; 4]) -> Platform<N> {
    Platform::solid(Rect::from_ints(x, y, width, height)).unwrap()
}

fn shift<N: Number>(platform: &mut Platform<N>, dx: f64, dy: f64) {
    let Area { left, top, .. } = Area::of(platform.bounds());
    platform.move_to(vector(left + dx, top + dy));
}

/// A set in a room, with its platforms and players.
#[derive(Clone)]
struct Stage<N: Number> {
    room: Room,
    tuning: PreparedTuning<N>,
    actors: Actors<N, 12>,
    platforms: Vec<Platform<N>>,
    players: Vec<(Handle, Controller<N>)>,
    reports: Vec<Report>,
    meetings: Vec<Meeting>,
}

impl<N: Number> Stage<N> {
    fn new(text: &str) -> Self {
        Self::in_room(Room::new(text), &Tuning::DEFAULT)
    }

    fn in_room(room: Room, tuning: &Tuning) -> Self {
        Self {
            room,
            tuning: tuning.prepare().unwrap(),
            actors: Actors::new(),
            platforms: Vec::new(),
            players: Vec::new(),
            reports: Vec::new(),
            meetings: Vec::new(),
        }
    }

    fn add(&mut self, settings: Settings, bounds: [i32; 4]) -> Handle {
        self.actors.add(actor(settings, bounds)).unwrap()
    }

    fn add_player(&mut self, x: i32, y: i32) -> Handle {
        let (feet, level) = (Vec2::from_ints(x, y), self.room.level());
        let player = Controller::new(&self.tuning, feet, &level, &self.platforms).unwrap();
        let sensor = Actor::new(&Settings::SENSOR, player.bounds()).unwrap();
        let handle = self.actors.add(sensor).unwrap();
        self.players.push((handle, player));
        handle
    }

    /// One tick, with each player's buttons.
    fn tick(&mut self, held: &[Buttons]) {
        let (level, actors) = (self.room.level(), &mut self.actors);
        actors.step(&level, &self.platforms).unwrap();
        self.reports.clear();
        for ((sensor, player), &held) in self.players.iter_mut().zip(held) {
            let input = &held.into();
            let report = actors.tick_controller(*sensor, player, &self.tuning, &level, input, drop);
            self.reports.push(report.unwrap());
        }
        self.meetings.clear();
        actors.meet(|_, meeting| self.meetings.push(meeting));
    }

    fn run(&mut self, ticks: usize, held: &[Buttons]) {
        (0..ticks).for_each(|_| self.tick(held));
    }

    fn get(&self, handle: Handle) -> &Actor<N> {
        self.actors.get(handle).unwrap()
    }

    fn area(&self, handle: Handle) -> Area {
        area(self.get(handle))
    }

    fn throw(&mut self, handle: Handle, vx: f64, vy: f64) {
        let actor = self.actors.get_mut(handle).unwrap();
        actor.set_velocity(vector(vx, vy));
    }
}

/// A floor at y = 0 would leave no room above it in the map, so this one is at y = 64.
fn hall(columns: usize) -> String {
    format!("{}\n", ".".repeat(columns)).repeat(8) + &"#".repeat(columns)
}
