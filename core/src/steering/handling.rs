//! The ten parameters of steering.

use crate::builders::builders;
use crate::hash::state_of_fields;
use crate::{Decimal, Time};

/// How a character responds. Nothing in it may be negative.
///
/// Lengths are in any one unit. The defaults suit speeds of a few hundred units a second.
///
/// ```
/// use springtail::{Decimal, Time, steering::Handling};
///
/// const ON_ICE: Handling = Handling::DEFAULT
///     .with_deceleration(Decimal::new(150.0))
///     .with_deceleration_half_life(Time::seconds(0.3));
/// assert_eq!(ON_ICE.acceleration, Decimal::new(800.0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(default)
)]
#[non_exhaustive]
pub struct Handling {
    /// The rate of speeding up, in units a second squared. Default 800.
    pub acceleration: Decimal,
    /// The rate of slowing down, in units a second squared. Default 1400.
    pub deceleration: Decimal,
    /// The share of the acceleration, from 0 to 1, that pushes the wanted way
    /// instead of toward the wanted velocity. More gives wider turns that lose
    /// less speed. Default 0.
    pub directional_acceleration: Decimal,
    /// How many times a second the gap to the wanted direction halves, apart
    /// from any acceleration. Zero is off. Default 1.
    pub turn_strength: Decimal,
    /// The smoothing of velocity while speeding up or cruising. Default 0.1 s.
    pub acceleration_half_life: Time,
    /// The smoothing of velocity while slowing down. Default 0.05 s.
    pub deceleration_half_life: Time,
    /// How far ahead the smoothing aims while speeding up, in multiples of its
    /// own lag, so that 1 cancels the lag. Default 1.
    pub acceleration_compensation: Decimal,
    /// The same while slowing down. Default 0.
    pub deceleration_compensation: Decimal,
    /// The smoothing of the facing. Default 0.15 s.
    pub rotation_half_life: Time,
    /// Whether the facing follows a [`DoubleSpring`](crate::spring::DoubleSpring),
    /// which starts more gently than a single one. Default on.
    pub double_rotation_spring: bool,
}

state_of_fields!(Handling {
    acceleration,
    deceleration,
    directional_acceleration,
    turn_strength,
    acceleration_half_life,
    deceleration_half_life,
    acceleration_compensation,
    deceleration_compensation,
    rotation_half_life,
    double_rotation_spring
});

impl Handling {
    /// The default of every field.
    pub const DEFAULT: Self = Self {
        acceleration: Decimal::from_int(800),
        deceleration: Decimal::from_int(1400),
        directional_acceleration: Decimal::ZERO,
        turn_strength: Decimal::ONE,
        acceleration_half_life: Time::millis(100),
        deceleration_half_life: Time::millis(50),
        acceleration_compensation: Decimal::ONE,
        deceleration_compensation: Decimal::ZERO,
        rotation_half_life: Time::millis(150),
        double_rotation_spring: true,
    };

    builders! {
        with_acceleration => acceleration: Decimal,
        with_deceleration => deceleration: Decimal,
        with_directional_acceleration => directional_acceleration: Decimal,
        with_turn_strength => turn_strength: Decimal,
        with_acceleration_half_life => acceleration_half_life: Time,
        with_deceleration_half_life => deceleration_half_life: Time,
        with_acceleration_compensation => acceleration_compensation: Decimal,
        with_deceleration_compensation => deceleration_compensation: Decimal,
        with_rotation_half_life => rotation_half_life: Time,
        with_double_rotation_spring => double_rotation_spring: bool,
    }
}

impl Default for Handling {
    fn default() -> Self {
        Self::DEFAULT
    }
}
