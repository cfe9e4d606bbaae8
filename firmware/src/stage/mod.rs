//! One level being played: the physics, and everything that decorates it.
//!
//! Decoration reads the physics and never writes to it, so replays need none of it.

mod coins;
mod firefly;
mod fluids;
mod looks;
mod overlay;
mod particles;
mod player;
mod surfaces;
mod terrain;
mod view;

use embedded_graphics::prelude::*;
use springtail::collision::{Contacts, Tile, TileMap};
use springtail::controller::{Events, Field, Input, Tuning};
use springtail::level::Level;
use springtail::{Error, Number, NumberKind};

use self::coins::Collected;
use self::firefly::Firefly;
use self::fluids::Fluids;
use self::looks::Looks;
pub use self::overlay::Arc;
use self::particles::Particles;
use self::player::PlayerSprite;
use self::terrain::Terrain;
pub use self::terrain::spinning_coin;
use self::view::View;
use crate::campaign::Chapter;
use crate::draw::{Canvas, art, backdrop};
use crate::physics::{Body, Physics};
use crate::sound::Sound;

/// The events that send the player back to the start.
pub const DEATHS: Events = Events::HAZARD.union(Events::CRUSH).union(Events::FELL);

/// How long a spring stays stretched after a bounce.
const SPRUNG_FRAMES: u32 = 10;

const SOUNDS: [(Events, Sound); 8] = [
    (DEATHS, Sound::Hurt),
    (Events::GOAL, Sound::Fanfare),
    (Events::COIN, Sound::Coin),
    (Events::DASH, Sound::Dash),
    (Events::BOUNCE, Sound::Boing),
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
enum Outcome {
    Playing,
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
    outcome: Outcome,
    collected: Collected,
    looks: Looks<'a>,
    /// Where the feet last bounced, and on which frame.
    bounce: Option<(Point, u32)>,
    view: View,
    player: PlayerSprite,
    firefly: Firefly,
    particles: Particles,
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
            outcome: Outcome::Playing,
            collected: Collected::default(),
            looks: Looks::new(&chapter.level),
            bounce: None,
            view: View::new(&chapter.level, &body)?,
            player: PlayerSprite::new(),
            firefly: Firefly::new(&body),
            particles: Particles::default(),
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
        self.collected.count()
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
    pub fn set_number(&mut self, number: NumberKind) -> Result<(), Error> {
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
        self.outcome = Outcome::Playing;
        self.view.jump_to(&self.body);
        self.firefly.jump_to(&self.body);
        self.player.appear();
    }

    /// One tick of physics. The `COIN` event is left only for a coin that was still there.
    pub fn tick(&mut self, input: impl Into<Input>) -> Events {
        let (level, before) = (&self.chapter.level, self.collected.count());
        let size = i32::from(level.tile_size());
        let report = self.physics.tick(level, input, &mut |column, row, tile| {
            if tile == Tile::Coin && self.collected.collect(row * level.columns() + column) {
                let middle =
                    Point::new(column as i32, row as i32) * size + Point::new_equal(size / 2);
                self.particles.burst(&art::SPARKLE, middle, 4, 1);
            }
        });
        let mut events = report.events;
        if self.collected.count() == before {
            events = events.without(Events::COIN);
        }
        let fall = self.body.velocity.y.round_to_int();
        (self.body, self.contacts) = (self.physics.body(), report.contacts);
        self.player.react(events, fall);
        self.decorate(events);
        events
    }

    fn decorate(&mut self, events: Events) {
        if events.intersects(Events::ENDINGS) {
            // Physics stops here, so the camera and the pose must not expect more movement.
            (self.body.velocity, self.body.dashing) = Default::default();
        }
        let (feet, middle) = (self.body.feet.into(), self.body.bounds.center());
        if events.intersects(DEATHS) {
            self.outcome = Outcome::Hurt;
            self.particles.burst(&art::PUFF, middle, 8, 3);
            self.view.shake(4);
        } else if events.contains(Events::GOAL) {
            self.outcome = Outcome::Won;
            self.particles.burst(&art::SPARKLE, middle, 8, 3);
            self.player.cheer();
        } else if events.contains(Events::BOUNCE) {
            self.bounce = Some((feet, self.frame));
            self.particles.burst(&art::SPARKLE, feet, 4, 2);
        } else if events.contains(Events::AIR_JUMP) {
            self.particles.burst(&art::PUFF, feet, 2, 2);
        } else if events.intersects(Events::JUMP | Events::WALL_JUMP | Events::LAND) {
            self.particles.dust(feet);
        }
    }

    /// One frame of everything but physics.
    pub fn animate(&mut self) {
        self.frame = self.frame.wrapping_add(1);
        self.bounce
            .take_if(|(_, frame)| self.frame.wrapping_sub(*frame) > SPRUNG_FRAMES);
        let body = &self.body;
        let trailing = body.dashing || (body.sliding && self.frame & 7 == 0);
        if self.outcome == Outcome::Playing && trailing && self.frame & 1 == 0 {
            let middle = body.bounds.center();
            self.particles.add(&art::PUFF, middle, Point::zero());
        }
        self.player.step(body);
        self.view.follow(body);
        self.firefly.follow(body, self.frame);
        self.particles.step();
    }

    /// Where the player's feet are on the screen.
    pub fn feet_on_screen(&self) -> Point {
        self.view.place(&self.body)
    }

    /// The screen's top left in the level.
    pub fn corner(&self) -> Point {
        self.view.corner()
    }

    /// Whether its picture needs the palette's tints.
    pub fn has_tints(&self) -> bool {
        self.looks.has_fluids()
    }

    /// Draws the level and all that is in it, moved up by `raise`.
    pub fn draw(&self, canvas: &mut Canvas, raise: i32) {
        let raise = Point::new(0, raise);
        let (view, frame) = (self.view.corner() + raise, self.frame);
        backdrop::draw(canvas, self.chapter.time, self.view.scroll() - raise, frame);
        if self.has_tints() {
            let fluids = Fluids {
                level: self.level(),
                looks: &self.looks,
                view,
                frame,
            };
            fluids.draw(canvas);
        }
        self.physics
            .each_platform(|bounds| terrain::platform(canvas, bounds.translate(-view)));
        let terrain = Terrain {
            level: self.level(),
            looks: &self.looks,
            collected: &self.collected,
            bounce: self.bounce.map(|(feet, _)| feet),
            view,
            frame,
        };
        terrain.draw(canvas);
        self.particles.draw(canvas, view);
        self.firefly.draw(canvas, view, frame);
        if self.outcome != Outcome::Hurt {
            let feet = self.feet_on_screen() - raise;
            self.player.draw(canvas, &self.body, feet, frame);
        }
    }

    /// Draws the collision box and its contacts, moved up by `raise`.
    pub fn draw_contacts(&self, canvas: &mut Canvas, raise: i32) {
        let view = self.view.corner() + Point::new(0, raise);
        overlay::draw_contacts(canvas, self.body.bounds.translate(-view), self.contacts);
    }
}
