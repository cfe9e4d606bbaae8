//! The controller's parameters, and the presets.

use core::fmt;

use super::field::{COUNT, DEFAULTS, Field};
use crate::Decimal;
use crate::hash::{State, Visitor, state_of_variant};
use crate::stepper::Stepper;

/// How letting go early cuts a jump: the values of [`Field::JumpRelease`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Release {
    /// The rising speed is multiplied by `jump.keep`.
    Scale = 0,
    /// The rising speed is limited to `jump.keep` of the launch.
    Clamp = 1,
    /// The rest of the rise is under fall gravity, if that is the stronger.
    Gravity = 2,
    /// Only sustain and apex gravity end.
    None = 3,
}

state_of_variant!(Release);

impl Release {
    /// The value that chooses it in a [`Tuning`].
    #[must_use]
    pub const fn value(self) -> Decimal {
        Decimal::from_int(self as i32)
    }
}

impl Stepper {
    /// The value that chooses it for [`Field::JumpStepper`].
    #[must_use]
    pub const fn value(self) -> Decimal {
        Decimal::from_int(self as i32)
    }
}

/// How a controller feels: one value for each [`Field`], in pixels and seconds.
///
/// It is plain data, the same for every number type, and is checked when it is prepared.
///
/// ```
/// use springtail::Decimal;
/// use springtail::controller::{Field, Release, Tuning};
///
/// const HIGH: Tuning = Tuning::DEFAULT
///     .with(Field::JumpHeight, Decimal::new(40.0))
///     .with(Field::JumpRelease, Release::Clamp.value());
/// assert_eq!(HIGH.get(Field::JumpHeight), Decimal::from_int(40));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Tuning {
    values: [Decimal; COUNT],
}

/// The count of fields that differ from their defaults, then the id and value of each.
/// So a field that a later version adds changes no hash until it is used.
impl State for Tuning {
    fn visit(&self, visitor: &mut impl Visitor) {
        let differs = |field: &&Field| self.get(**field) != Self::DEFAULT.get(**field);
        let changed = Field::ALL.iter().filter(differs);
        visitor.field("changed", &(changed.clone().count() as u32));
        for &field in changed {
            visitor.field(field.key(), &(field, self.get(field)));
        }
    }
}

impl Tuning {
    /// A brisk run and a 28 px jump for 8 px tiles, with no optional move.
    pub const DEFAULT: Self = Self { values: DEFAULTS };

    /// After the published figures of Celeste: a sustained jump that hangs at
    /// its peak, wall moves and a dash.
    pub const ALPINE: Self = Self::DEFAULT.with_each(&[
        (Field::BodyWidth, 8.0),
        (Field::BodyHeight, 11.0),
        (Field::JumpHeight, 27.0),
        (Field::JumpRelease, Release::None.value().as_f64()),
        (Field::JumpMaxFall, 160.0),
        (Field::JumpCornerCorrection, 4.0),
        (Field::JumpSustain, 0.2),
        (Field::JumpApexGravity, 0.5),
        (Field::WallSlideSpeed, 40.0),
        (Field::WallJumpSpeed, 130.0),
        (Field::WallReach, 3.0),
        (Field::DashSpeed, 240.0),
    ]);

    /// Momentum on the ground and a tall jump that turns heavy when let go.
    pub const CLASSIC: Self = Self::DEFAULT.with_each(&[
        (Field::RunSpeed, 80.0),
        (Field::RunAcceleration, 240.0),
        (Field::RunDeceleration, 320.0),
        (Field::RunAirControl, 0.8),
        (Field::JumpHeight, 34.0),
        (Field::JumpTimeUp, 0.5),
        (Field::JumpTimeDown, 0.3),
        (Field::JumpRelease, Release::Gravity.value().as_f64()),
        (Field::JumpCoyote, 0.05),
        (Field::JumpMaxFall, 180.0),
    ]);

    /// Slow, forgiving arcs with a second jump in the air.
    pub const FLOATY: Self = Self::DEFAULT.with_each(&[
        (Field::RunSpeed, 70.0),
        (Field::RunAcceleration, 500.0),
        (Field::RunDeceleration, 500.0),
        (Field::RunAirControl, 1.0),
        (Field::JumpTimeUp, 0.55),
        (Field::JumpTimeDown, 0.5),
        (Field::JumpRelease, Release::Clamp.value().as_f64()),
        (Field::JumpCoyote, 0.15),
        (Field::JumpBuffer, 0.15),
        (Field::JumpAirJumps, 1.0),
        (Field::JumpMaxFall, 110.0),
        (Field::JumpApexGravity, 0.6),
        (Field::JumpApexSpeed, 20.0),
    ]);

    /// [`ALPINE`](Self::ALPINE) with the rest of Celeste's published figures: excess speed fades
    /// slowly, a jump adds to a run, down falls faster, and a dash ends above running speed.
    pub const SUMMIT: Self = Self::ALPINE.with_each(&[
        (Field::RunOverspeedBraking, 0.4),
        (Field::JumpSideBoost, 40.0),
        (Field::JumpFastFall, 240.0),
        (Field::DashEndSpeed, 160.0),
    ]);

    /// As in the 8-bit classics: a skid, no braking in the air, and a higher jump from a run.
    pub const MOMENTUM: Self = Self::CLASSIC.with_each(&[
        (Field::RunSpeed, 100.0),
        (Field::RunAcceleration, 180.0),
        (Field::RunDeceleration, 200.0),
        (Field::RunTurn, 420.0),
        (Field::RunAirBraking, 0.0),
        (Field::JumpRunBonus, 8.0),
    ]);

    /// Every preset, with its name.
    pub const PRESETS: &'static [(&'static str, Self)] = &[
        ("default", Self::DEFAULT),
        ("alpine", Self::ALPINE),
        ("classic", Self::CLASSIC),
        ("floaty", Self::FLOATY),
        ("summit", Self::SUMMIT),
        ("momentum", Self::MOMENTUM),
    ];

    /// One field's value, in its [`unit`](Field::unit).
    #[must_use]
    pub const fn get(&self, field: Field) -> Decimal {
        self.values[field as usize]
    }

    /// Changes one field.
    pub const fn set(&mut self, field: Field, value: Decimal) {
        self.values[field as usize] = value;
    }

    /// The same tuning with one field changed.
    #[must_use]
    pub const fn with(mut self, field: Field, value: Decimal) -> Self {
        self.set(field, value);
        self
    }

    const fn with_each(mut self, mut changes: &[(Field, f64)]) -> Self {
        while let [(field, value), rest @ ..] = changes {
            self.set(*field, Decimal::new(*value));
            changes = rest;
        }
        self
    }
}

impl Default for Tuning {
    fn default() -> Self {
        Self::DEFAULT
    }
}

impl fmt::Debug for Tuning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Tuning");
        for &field in Field::ALL {
            fields.field(field.key(), &self.get(field));
        }
        fields.finish()
    }
}

/// As a list of fields with their values, so that it survives the addition of new ones.
#[cfg(feature = "serde")]
impl serde::Serialize for Tuning {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeSeq;
        // Version 1 knows the fields up to the ladder's, and can read a tuning that uses no others.
        let is_needed = |field: &&Field| {
            **field <= Field::LadderSpeedRatio || self.get(**field) != Self::DEFAULT.get(**field)
        };
        let mut fields = Field::ALL.iter().filter(is_needed);
        let mut list = serializer.serialize_seq(Some(fields.clone().count()))?;
        fields.try_for_each(|&field| list.serialize_element(&(field, self.get(field))))?;
        list.end()
    }
}

/// A field that is left out has its default.
#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Tuning {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Fields;

        impl<'de> serde::de::Visitor<'de> for Fields {
            type Value = Tuning;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a list of tuning fields with their values")
            }

            fn visit_seq<A: serde::de::SeqAccess<'de>>(
                self,
                mut list: A,
            ) -> Result<Tuning, A::Error> {
                let mut tuning = Tuning::DEFAULT;
                while let Some((field, value)) = list.next_element()? {
                    tuning.set(field, value);
                }
                Ok(tuning)
            }
        }

        deserializer.deserialize_seq(Fields)
    }
}
