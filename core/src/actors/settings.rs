//! The parameters of a kind of actor.

use crate::Decimal;
use crate::builders::builders;
use crate::hash::{state_of_fields, state_of_variant};

/// How an actor moves, and what it is to the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[repr(u8)]
#[non_exhaustive]
pub enum Role {
    /// It moves as a [`Body`](crate::collision::Body) does, following slopes: an enemy, a pickup.
    Walker = 0,
    /// A walker that, in a set, blocks and carries everything else: a crate.
    Solid = 1,
    /// It flies straight, and stops or bounces at the first thing that it hits. One with gravity
    /// slides as a walker does once it has stopped bouncing.
    Shot = 2,
    /// Only the game moves it, and nothing blocks it: a trigger, or a controller's place in a set.
    Sensor = 3,
}

state_of_variant!(Role);

/// A kind of actor, in pixels and seconds. No value may be negative.
///
/// Speeds are limited to 1,000 px a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(default)
)]
#[non_exhaustive]
pub struct Settings {
    /// How it moves.
    pub role: Role,
    /// Ticks a second, from 1 to 1,000.
    pub tick_rate: u16,
    /// Downward, in px/s².
    pub gravity: Decimal,
    /// The top fall speed, in px/s. It does not apply without gravity.
    pub max_fall: Decimal,
    /// How quickly it slows on the ground, in px/s². At 0 it keeps its pace.
    pub friction: Decimal,
    /// The share of its speed into a surface that comes back, from 0 to 1, in thousandths.
    pub bounce: Decimal,
    /// The fastest that a solid can be pushed, in px/s. At 0 only platforms move it.
    pub push_speed: Decimal,
    /// The layers that it is on, one a bit.
    pub layers: u16,
    /// The layers that it meets. It also pushes the solids that are on them.
    pub mask: u16,
}

state_of_fields!(Settings {
    role,
    tick_rate,
    gravity,
    max_fall,
    friction,
    bounce,
    push_speed,
    layers,
    mask
});

impl Settings {
    /// The default: 60 ticks a second, a gravity of 900, a top fall speed of 300, and no friction
    /// or bounce. It is on layer 1, and meets every layer.
    pub const WALKER: Self = Self {
        role: Role::Walker,
        tick_rate: 60,
        gravity: Decimal::from_int(900),
        max_fall: Decimal::from_int(300),
        friction: Decimal::ZERO,
        bounce: Decimal::ZERO,
        push_speed: Decimal::ZERO,
        layers: 1,
        mask: u16::MAX,
    };

    /// The same, but solid, with a friction of 1,800 and a push speed of 60.
    pub const SOLID: Self = Self::WALKER
        .with_role(Role::Solid)
        .with_friction(Decimal::from_int(1800))
        .with_push_speed(Decimal::from_int(60));

    /// A shot with no gravity. Given some, its top fall speed is 10,000.
    pub const SHOT: Self = Self::WALKER
        .with_role(Role::Shot)
        .with_gravity(Decimal::ZERO)
        .with_max_fall(Decimal::from_int(10_000));

    /// A sensor.
    pub const SENSOR: Self = Self::WALKER.with_role(Role::Sensor);

    builders! {
        with_role => role: Role,
        with_tick_rate => tick_rate: u16,
        with_gravity => gravity: Decimal,
        with_max_fall => max_fall: Decimal,
        with_friction => friction: Decimal,
        with_bounce => bounce: Decimal,
        with_push_speed => push_speed: Decimal,
        with_layers => layers: u16,
        with_mask => mask: u16,
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self::WALKER
    }
}
