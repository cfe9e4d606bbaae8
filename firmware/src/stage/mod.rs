//! One level being played: the physics, and everything that decorates it.
//!
//! Decoration reads the physics and never writes to it, so replays need none of it.

mod coins;
mod firefly;
mod guides;
mod hero;
mod specks;
mod terrain;
mod view;

use embedded_graphics::prelude::*;
use springtail::collision::{Contacts, Tile, TileMap};
use springtail::controller::{Buttons, Events, Field, Tuning};
use springtail::level::Level;
use springtail::{Error, Number, NumberKind};

use self::coins::Taken;
use self::firefly::Firefly;
pub use self::guides::Arc;
use self::hero::Hero;
use self::specks::Specks;
use self::terrain::Terrain;
pub use self::terrain::spinning_coin;
use self::view::View;
use crate::campaign::Chapter;
use crate::draw::{Canvas, art, backdrop};
use crate::physics::{Body, Physics};
use crate::sound::Sound;

/// The events that send the player back to the start.
pub const MISHAPS: Events = Events::HAZARD.union(Events::CRUSH).union(Events::FELL);

const SOUNDS: [(Events, Sound); 7] = [
    (MISHAPS, Sound::Hurt),
    (Events::GOAL, Sound::Fanfare),
    (Events::COIN, Sound::Coin),
    (Events::DASH, Sound::Dash),
    (Events::AIR_JUMP.union(Events::WALL_JUMP), Sound::AirJump),
    (Events::JUMP, Sound::Jump),
    (Events::LAND.union(Events::BONK), Sound::Thud),
];

/// The sound for the most notable of `events`.
pub fn sound_of(events: Events) -> Option<Sound> {
    let found = SOUNDS.iter().find(|(cause, _)| events.intersects(*cause));
    found.map(|&(_, sound)| sound)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Fate {
    Open,
    Hurt,
    Won,
}

#[derive(Clone, Debug)]
pub struct Stage<'a> {
    chapter: Chapter<'a>,
    tuning: Tuning,
    tick_rate: u32,
    physics: Physics,
    body: Body,
    contacts: Contacts,
    fate: Fate,
    taken: Taken,
    view: View,
    hero: Hero,
    firefly: Firefly,
    specks: Specks,
    frame: u32,
}

fn tick_rate(tuning: &Tuning) -> u32 {
    (tuning.get(Field::TickRate).millionths() / 1_000_000) as u32
}

impl<'a> Stage<'a> {
    pub fn new(chapter: Chapter<'a>, tuning: &Tuning, number: NumberKind) -> Result<Self, Error> {
        let physics = Physics::new(number, &chapter.level, tuning)?;
        let body = physics.body();
        Ok(Self {
            chapter,
            tuning: *tuning,
            tick_rate: tick_rate(tuning),
            physics,
            body,
            contacts: Contacts::NONE,
            fate: Fate::Open,
            taken: Taken::default(),
            view: View::new(&chapter.level, &body)?,
            hero: Hero::new(),
            firefly: Firefly::new(&body),
            specks: Specks::default(),
            frame: 0,
        })
    }

    pub fn chapter(&self) -> &Chapter<'a> {
        &self.chapter
    }

    pub fn level(&self) -> &Level<'a> {
        &self.chapter.level
    }

    pub fn tuning(&self) -> &Tuning {
        &self.tuning
    }

    /// Physics ticks a second.
    pub fn tick_rate(&self) -> u32 {
        self.tick_rate
    }

    pub fn physics(&self) -> &Physics {
        &self.physics
    }

    pub fn coins(&self) -> u32 {
        self.taken.count()
    }

    pub fn coins_offered(&self) -> u32 {
        let tiles = self.level().tiles().iter();
        tiles.filter(|&&tile| tile == Tile::Coin).count() as u32
    }

    /// Changes the tuning, or nothing if it is refused.
    pub fn retune(&mut self, tuning: &Tuning) -> Result<(), Error> {
        // A body that has grown must still fit at the start.
        Physics::new(self.physics.number(), self.level(), tuning)?;
        self.physics.retune(&self.chapter.level, tuning)?;
        (self.tuning, self.tick_rate) = (*tuning, tick_rate(tuning));
        self.body = self.physics.body();
        Ok(())
    }

    /// Carries on in another number type, or changes nothing if that cannot hold the game.
    pub fn renumber(&mut self, number: NumberKind) -> Result<(), Error> {
        self.physics = self.physics_in(number)?;
        self.body = self.physics.body();
        Ok(())
    }

    /// A copy of the physics in `number`.
    fn physics_in(&self, number: NumberKind) -> Result<Physics, Error> {
        let mut physics = Physics::new(number, self.level(), &self.tuning)?;
        physics.continue_from(self.level(), &self.physics)?;
        Ok(physics)
    }

    pub fn respawn(&mut self) {
        // `retune` lets through no body that does not fit there.
        let _ = self.physics.respawn(&self.chapter.level);
        self.body = self.physics.body();
        self.fate = Fate::Open;
        self.view.jump_to(&self.body);
        self.firefly.jump_to(&self.body);
        self.hero.appear();
    }

    /// One tick of physics. The `COIN` event is left only for a coin that was still there.
    pub fn tick(&mut self, buttons: Buttons) -> Events {
        let (level, before) = (&self.chapter.level, self.taken.count());
        let size = i32::from(level.tile_size());
        let report = self.physics.tick(level, buttons, &mut |column, row, tile| {
            if tile == Tile::Coin && self.taken.take(row * level.columns() + column) {
                let middle =
                    Point::new(column as i32, row as i32) * size + Point::new_equal(size / 2);
                self.specks.burst(&art::SPARKLE, middle, 4, 1);
            }
        });
        let mut events = report.events;
        if self.taken.count() == before {
            events = events.without(Events::COIN);
        }
        let fall = self.body.velocity.y.round_to_int();
        (self.body, self.contacts) = (self.physics.body(), report.contacts);
        self.hero.react(events, fall);
        self.decorate(events);
        events
    }

    fn decorate(&mut self, events: Events) {
        if events.intersects(Events::ENDINGS) {
            // Physics stops here, so the camera and the pose must not expect more movement.
            (self.body.velocity, self.body.dashing) = Default::default();
        }
        let (feet, middle) = (self.body.feet.into(), self.body.bounds.center());
        if events.intersects(MISHAPS) {
            self.fate = Fate::Hurt;
            self.specks.burst(&art::PUFF, middle, 8, 3);
            self.view.shake(4);
        } else if events.contains(Events::GOAL) {
            self.fate = Fate::Won;
            self.specks.burst(&art::SPARKLE, middle, 8, 3);
            self.hero.cheer();
        } else if events.contains(Events::AIR_JUMP) {
            self.specks.burst(&art::PUFF, feet, 2, 2);
        } else if events.intersects(Events::JUMP | Events::WALL_JUMP | Events::LAND) {
            self.specks.dust(feet);
        }
    }

    /// One frame of everything but physics.
    pub fn animate(&mut self) {
        self.frame = self.frame.wrapping_add(1);
        let body = &self.body;
        let trailing = body.dashing || (body.sliding && self.frame & 7 == 0);
        if self.fate == Fate::Open && trailing && self.frame & 1 == 0 {
            let middle = body.bounds.center();
            self.specks.add(&art::PUFF, middle, Point::zero());
        }
        self.hero.step(body);
        self.view.follow(body);
        self.firefly.follow(body, self.frame);
        self.specks.step();
    }

    /// Where the player's feet are on the screen.
    pub fn feet_on_screen(&self) -> Point {
        self.view.place(&self.body)
    }

    /// The screen's top left in the level.
    pub fn corner(&self) -> Point {
        self.view.corner()
    }

    /// Draws the level and all that is in it, moved up by `raise`.
    pub fn draw(&self, canvas: &mut Canvas, raise: i32) {
        let raise = Point::new(0, raise);
        let (view, frame) = (self.view.corner() + raise, self.frame);
        backdrop::draw(canvas, self.chapter.time, self.view.scroll() - raise, frame);
        self.physics
            .each_platform(|bounds| terrain::platform(canvas, bounds.translate(-view)));
        let terrain = Terrain {
            level: self.level(),
            taken: &self.taken,
            view,
            frame,
        };
        terrain.draw(canvas);
        self.specks.draw(canvas, view);
        self.firefly.draw(canvas, view, frame);
        if self.fate != Fate::Hurt {
            let feet = self.feet_on_screen() - raise;
            self.hero.draw(canvas, &self.body, feet, frame);
        }
    }

    /// Draws the collision box and its contacts, moved up by `raise`.
    pub fn draw_contacts(&self, canvas: &mut Canvas, raise: i32) {
        let view = self.view.corner() + Point::new(0, raise);
        guides::draw_contacts(canvas, self.body.bounds.translate(-view), self.contacts);
    }
}
