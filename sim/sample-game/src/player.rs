//! A player: Springtail's controller, with a gun and a move of the game's own.

use springtail::actors::{Actor, Handle, Meeting, Settings};
use springtail::collision::{Contacts, Rect, Side};
use springtail::controller::{Buttons, Controller, Events, Input, PreparedTuning};
use springtail::hash::State;
use springtail::{Error, Vec2};

use crate::map::{self, GARDEN};
use crate::{Cast, Num, Pad, layer};

const SENSOR: Settings = Settings::SENSOR
    .with_layers(layer::PLAYER)
    .with_mask(layer::BEETLE | layer::CRATE);
const SHOT: Settings = Settings::SHOT
    .with_layers(layer::SHOT)
    .with_mask(layer::BEETLE);

/// A stick that is pushed less than this, out of 127, counts as still.
const DEAD_ZONE: i32 = 24;
/// Ticks between shots, and so the longest that one flies.
const RELOAD: u8 = 18;
/// In px/s. A jump leaves at 160 and rises 28 px, so a rocket jump rises 44 and a bounce 21.
const ROCKET_SPEED: Num = Num::lit("200");
const BOUNCE_SPEED: Num = Num::lit("140");
const SHOT_SPEED: Num = Num::lit("240");

/// One of the two.
#[derive(Clone, State)]
pub struct Player {
    pub controller: Controller<Num>,
    /// Beetles shot or stomped.
    pub score: u32,
    /// Times that it has reached the flag.
    pub flags: u32,
    /// It has made no rocket jump since it last stood on something.
    pub has_rocket: bool,
    /// Ticks until it can fire.
    pub reload: u8,
    pub shot: Option<Handle>,
    is_bitten: bool,
    /// Its place among the actors.
    sensor: Handle,
    home: Vec2<Num>,
}

impl Player {
    /// The player that has this name in the map.
    pub(crate) fn new(
        name: &str,
        tuning: &PreparedTuning<Num>,
        actors: &mut Cast,
    ) -> Result<Self, Error> {
        let entity = map::entities("player").find(|entity| entity.name == name);
        let Rect { x, y, .. } = map::bounds(entity.expect("the map has both players"));
        let home = Vec2::new(x, y);
        let controller = Controller::new(tuning, home, &GARDEN, &[])?;
        Ok(Self {
            controller,
            score: 0,
            flags: 0,
            has_rocket: true,
            reload: 0,
            shot: None,
            is_bitten: false,
            sensor: actors.add(Actor::new(&SENSOR, controller.bounds())?)?,
            home,
        })
    }

    pub(crate) fn tick(
        &mut self,
        pad: Pad,
        tuning: &PreparedTuning<Num>,
        actors: &mut Cast,
    ) -> Result<(), Error> {
        let [x, y] = [pad.x, pad.y]
            .map(i32::from)
            .map(|push| if push.abs() < DEAD_ZONE { 0 } else { push });

        self.age_shot(actors);
        self.has_rocket |= self.controller.is_grounded();
        if pad.fire && self.reload == 0 {
            self.fire(Vec2::from_ints(x, y), actors)?;
            // The game's own move: a shot downward in the air is a rocket jump.
            if y > 0 && self.has_rocket && !self.controller.is_grounded() {
                self.launch(ROCKET_SPEED);
                self.has_rocket = false;
            }
        }

        let buttons = if pad.jump {
            Buttons::JUMP
        } else {
            Buttons::NONE
        };
        let stick = x * i32::from(Input::FULL_STICK) / 127;
        let input = Input::new(buttons).with_stick(stick as i16);
        let controller = &mut self.controller;
        let report =
            actors.tick_controller(self.sensor, controller, tuning, &GARDEN, &input, drop)?;

        self.flags += u32::from(report.events.contains(Events::GOAL));
        if report.events.intersects(Events::ENDINGS) || self.is_bitten {
            self.controller.teleport(self.home)?;
            self.controller.set_velocity(Vec2::ZERO);
            self.is_bitten = false;
        }
        Ok(())
    }

    /// Acts on a meeting with a beetle, if it was this player's or its shot's.
    pub(crate) fn meet_beetle(&mut self, meeting: Meeting, actors: &mut Cast) {
        if Some(meeting.actor) == self.shot {
            actors.remove(meeting.actor);
            actors.remove(meeting.other);
            self.score += 1;
        } else if meeting.actor == self.sensor && meeting.side == Contacts::FLOOR {
            self.launch(BOUNCE_SPEED);
            actors.remove(meeting.other);
            self.score += 1;
        } else if meeting.actor == self.sensor && !meeting.side.is_empty() {
            self.is_bitten = true;
        }
    }

    /// Fires the way that the stick points, or else straight ahead.
    fn fire(&mut self, stick: Vec2<Num>, actors: &mut Cast) -> Result<(), Error> {
        let ahead = match self.controller.facing() {
            Some(Side::Left) => Vec2::from_ints(-1, 0),
            _ => Vec2::from_ints(1, 0),
        };
        let corner = self.controller.position() + Vec2::from_ints(-1, -5);
        let size = Num::lit("2");
        let mut shot = Actor::new(&SHOT, Rect::new(corner.x, corner.y, size, size))?;
        shot.set_velocity(stick.try_normalize().unwrap_or(ahead) * SHOT_SPEED);
        (self.shot, self.reload) = (Some(actors.add(shot)?), RELOAD);
        Ok(())
    }

    /// Removes a shot that has stopped, or has flown for long enough.
    fn age_shot(&mut self, actors: &mut Cast) {
        self.reload = self.reload.saturating_sub(1);
        let is_flying = |shot: &Actor<Num>| self.reload > 0 && shot.outcome().contacts.is_empty();
        if let Some(spent) = self
            .shot
            .take_if(|shot| !actors.get(*shot).is_some_and(is_flying))
        {
            actors.remove(spent);
        }
    }

    fn launch(&mut self, speed: Num) {
        let velocity = Vec2::new(self.controller.velocity().x, -speed);
        self.controller.set_velocity(velocity);
    }
}
