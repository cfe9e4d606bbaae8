//! The parameters of round bodies.

use crate::builders::builders;
use crate::hash::state_of_fields;
use crate::{Decimal, Time};

/// How balls slow down, rebound and fall asleep. Nothing in it may be negative.
///
/// The defaults suit a box of 100 by 100 units, a gravity of 250 and radii from
/// 4 to 24. For another scale, multiply the three speeds by it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(default)
)]
#[non_exhaustive]
pub struct Settings {
    /// The share of its velocity, from 0 to 1, that a ball keeps for each 1/60 s,
    /// whatever the tick rate. Default 0.997, which is 83.5% a second.
    pub velocity_kept: Decimal,
    /// A ball slower than this, in units a second, stops at once. Default 0.05.
    pub rest_speed: Decimal,
    /// A ball slower than this, in units a second, counts as resting. With zero,
    /// nothing sleeps. Default 8.
    pub quiet_speed: Decimal,
    /// How long a ball rests before it stops. Default 0.5 s.
    pub sleep_time: Time,
    /// The share of a hard impact's speed, from 0 to 1, that comes back. Default 0.1.
    pub restitution: Decimal,
    /// The impact speed, in units a second, below which the restitution fades in
    /// proportion, so that bouncing ends. Default 15.
    pub bounce_speed: Decimal,
}

state_of_fields!(Settings {
    velocity_kept,
    rest_speed,
    quiet_speed,
    sleep_time,
    restitution,
    bounce_speed
});

impl Settings {
    /// The default of every field.
    pub const DEFAULT: Self = Self {
        velocity_kept: Decimal::from_millionths(997_000),
        rest_speed: Decimal::from_millionths(50_000),
        quiet_speed: Decimal::from_int(8),
        sleep_time: Time::millis(500),
        restitution: Decimal::from_millionths(100_000),
        bounce_speed: Decimal::from_int(15),
    };

    builders! {
        with_velocity_kept => velocity_kept: Decimal,
        with_rest_speed => rest_speed: Decimal,
        with_quiet_speed => quiet_speed: Decimal,
        with_sleep_time => sleep_time: Time,
        with_restitution => restitution: Decimal,
        with_bounce_speed => bounce_speed: Decimal,
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self::DEFAULT
    }
}
