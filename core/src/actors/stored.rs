//! Actors for `serde`: exact, and checked when they are read.

use heapless::Vec;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::actor::{MAX_RATE, WHOLE_BOUNCE};
use super::rest::Rest;
use super::set::Slot;
use super::solids::Solid;
use super::{Actor, Actors, Role};
use crate::Number;
use crate::collision::{Body, Contacts};
use crate::number::speed::LIMIT;

#[derive(Serialize, Deserialize)]
#[serde(remote = "Actor", bound = "N: Number")]
struct Fields<N> {
    body: Body<N>,
    vx: i32,
    vy: i32,
    carry: [i16; 2],
    contacts: Contacts,
    crushed: bool,
    fell: bool,
    touched: u16,
    rest: Rest,
    support: [u16; 2],
    role: Role,
    rate: u16,
    gravity: i32,
    max_fall: i32,
    friction: i32,
    bounce: u16,
    push_speed: i32,
    layers: u16,
    mask: u16,
}

/// As integers, so that a round trip through any format is exact.
impl<N: Number> Serialize for Actor<N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Fields::serialize(self, serializer)
    }
}

impl<'de, N: Number> Deserialize<'de> for Actor<N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let actor = Fields::deserialize(deserializer)?;
        let within = |value: i32, least, most| (least..=most).contains(&value);
        let is_speed = |value| within(value, -LIMIT, LIMIT);
        let is_setting = |value| within(value, 0, LIMIT);
        let is_carry = |&value: &i16| i32::from(value).abs() < Self::UNIT;
        let checks = [
            ("velocity", is_speed(actor.vx) && is_speed(actor.vy)),
            ("carry", actor.carry.iter().all(is_carry)),
            ("rate", (1..=MAX_RATE).contains(&actor.rate)),
            ("gravity", is_setting(actor.gravity)),
            ("max_fall", is_setting(actor.max_fall)),
            ("friction", is_setting(actor.friction)),
            ("bounce", actor.bounce <= WHOLE_BOUNCE),
            ("push_speed", is_setting(actor.push_speed)),
        ];
        match checks.iter().find(|(_, is_valid)| !is_valid) {
            Some((name, _)) => Err(de::Error::custom(format_args!(
                "an actor's {name} is outside its range"
            ))),
            None => Ok(actor),
        }
    }
}

/// What a set keeps between ticks. The platforms are there for questions before the next step.
#[derive(Serialize, Deserialize)]
struct Set<Slots, Platforms, Solids> {
    slots: Slots,
    platforms: Platforms,
    solids: Solids,
}

/// A list that is written from an iterator, with no copy on the stack.
struct Listed<I>(I);

impl<I: Iterator<Item: Serialize> + Clone> Serialize for Listed<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.clone())
    }
}

/// As it is between ticks. Handles are the same after a round trip.
impl<N: Number, const CAPACITY: usize, const PLATFORMS: usize> Serialize
    for Actors<N, CAPACITY, PLATFORMS>
{
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let set = Set {
            slots: Listed(self.slots.iter().map(|slot| (slot.generation, &slot.actor))),
            platforms: self.platforms(),
            solids: Listed(self.solids.iter().map(|solid| solid.handle)),
        };
        set.serialize(serializer)
    }
}

impl<'de, N: Number, const CAPACITY: usize, const PLATFORMS: usize> Deserialize<'de>
    for Actors<N, CAPACITY, PLATFORMS>
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let set: Set<Vec<_, CAPACITY>, _, Vec<_, PLATFORMS>> = Set::deserialize(deserializer)?;
        let solids = set.solids.into_iter();
        let mut actors = Self {
            platforms: set.platforms,
            solids: solids
                .map(|handle| Solid::new(handle, Body::NOWHERE))
                .collect(),
            ..Self::new()
        };
        for (generation, actor) in set.slots {
            actors.add_slot(Slot::new(generation, actor));
        }
        Ok(actors)
    }
}
