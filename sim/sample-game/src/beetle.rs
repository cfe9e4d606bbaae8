//! The enemies, which patrol, and hatch again a while after they die.

use springtail::actors::{Actor, Handle, Settings};
use springtail::collision::{Contacts, Side};
use springtail::hash::State;
use springtail::{Error, Number, Vec2};

use crate::map::{self, Entity, GARDEN, Value};
use crate::{Cast, Dice, Num, layer};

const BEETLE: Settings = Settings::WALKER.with_layers(layer::BEETLE).with_mask(0);
/// In px/s, for a beetle that has no `pace` in the map.
const USUAL_PACE: Num = Num::lit("18");
/// The fewest ticks that a beetle stays dead.
const LEAST_WAIT: u16 = 300;

/// What the game knows of a beetle, beside its actor.
#[derive(Clone, State)]
pub struct Beetle {
    /// `None` until it hatches.
    pub handle: Option<Handle>,
    pub heading: Side,
    /// Ticks until it does.
    wait: u16,
    #[state(skip)]
    nest: &'static Entity,
}

impl Beetle {
    pub(crate) fn new(nest: &'static Entity) -> Self {
        Self {
            handle: None,
            heading: Side::Left,
            wait: 0,
            nest,
        }
    }

    pub(crate) fn tick(&mut self, actors: &mut Cast, dice: &mut Dice) -> Result<(), Error> {
        match self.handle {
            Some(handle) => match actors.get(handle) {
                Some(actor) if !actor.outcome().crushed => self.patrol(handle, actors),
                // It was crushed, or a player removed it.
                _ => {
                    actors.remove(handle);
                    (self.handle, self.wait) = (None, LEAST_WAIT + u16::from(dice.roll()));
                }
            },
            None if self.wait > 0 => self.wait -= 1,
            None => {
                let mut actor = Actor::new(&BEETLE, map::bounds(self.nest))?;
                let heading = [Side::Left, Side::Right][usize::from(dice.roll() % 2)];
                self.walk(heading, &mut actor);
                self.handle = Some(actors.add(actor)?);
            }
        }
        Ok(())
    }

    /// Turns round at a wall, a crate or a ledge.
    fn patrol(&mut self, handle: Handle, actors: &mut Cast) {
        let (ahead, back) = match self.heading {
            Side::Left => (Contacts::LEFT, Side::Right),
            Side::Right => (Contacts::RIGHT, Side::Left),
        };
        let must_turn = actors.get(handle).is_some_and(|actor| {
            actor.outcome().contacts.contains(ahead)
                || actor.is_at_ledge(self.heading, &GARDEN, actors.platforms())
        });
        if must_turn && let Some(actor) = actors.get_mut(handle) {
            self.walk(back, actor);
        }
    }

    fn walk(&mut self, heading: Side, actor: &mut Actor<Num>) {
        let pace = match self.nest.property("pace") {
            Some(Value::Number(pace)) => Num::from_decimal(pace).unwrap_or(USUAL_PACE),
            _ => USUAL_PACE,
        };
        let vx = if heading == Side::Left { -pace } else { pace };
        actor.set_velocity(Vec2::new(vx, actor.velocity().y));
        self.heading = heading;
    }
}
