//! How a controller feels.

use springtail::Decimal;
use springtail::controller::{Field, PreparedTuning, Tuning};

use crate::export::{Argument, Out};
use crate::status::{Checked, Explained, Status};

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub(crate) struct Preset(u32);

constants!(
    /// The values of springtail_preset.
    #[prefix("PRESET_")]
    impl Preset {
        /// A brisk run and a 28 px jump for 8 px tiles.
        const DEFAULT: Self = Self(0);
        /// A jump that hangs at its peak, wall moves and a dash.
        const ALPINE: Self = Self(1);
        /// Momentum, and a tall jump that turns heavy when let go.
        const CLASSIC: Self = Self(2);
        /// Slow, forgiving arcs with a second jump in the air.
        const FLOATY: Self = Self(3);
        /// ALPINE with lasting speed, a side boost and a fast fall.
        const SUMMIT: Self = Self(4);
        /// CLASSIC with a skid, no air braking and a run bonus.
        const MOMENTUM: Self = Self(5);
    }
);

/// The tuning that a preset stands for.
pub(crate) struct Chosen(&'static Tuning);

impl Argument for Chosen {
    type Raw = Preset;

    unsafe fn accept(raw: Preset) -> Result<Self, Status> {
        match raw {
            Preset::DEFAULT => Ok(Self(&Tuning::DEFAULT)),
            Preset::ALPINE => Ok(Self(&Tuning::ALPINE)),
            Preset::CLASSIC => Ok(Self(&Tuning::CLASSIC)),
            Preset::FLOATY => Ok(Self(&Tuning::FLOATY)),
            Preset::SUMMIT => Ok(Self(&Tuning::SUMMIT)),
            Preset::MOMENTUM => Ok(Self(&Tuning::MOMENTUM)),
            _ => Err(Status::OUT_OF_RANGE),
        }
    }
}

#[repr(transparent)]
pub(crate) struct RawField(u32);

impl Argument for Field {
    type Raw = RawField;

    unsafe fn accept(RawField(id): RawField) -> Result<Self, Status> {
        let field = u8::try_from(id).ok().and_then(Self::from_id);
        field.ok_or(Status::OUT_OF_RANGE)
    }
}

opaque!(
    /// One value for each field, in pixels and seconds, the same for both number types.
    #[bytes(512)]
    type tuning = Tuning;

    /// A tuning, checked and solved for one number type. Any number of controllers can share one.
    #[bytes(256)]
    type prepared_tuning<N> = PreparedTuning<N>;
);

functions!(
    /// Fills it with a preset.
    fn tuning_init(tuning: Out<Tuning>, preset: Chosen) -> Explained {
        tuning.put(*preset.0);
        Ok(())
    }

    /// Changes one field, if the value is in that field's range.
    fn tuning_set(tuning: &mut Tuning, field: Field, value: Decimal) -> Explained {
        field.check(value)?;
        tuning.set(field, value);
        Ok(())
    }

    /// Reads one field.
    fn tuning_get(tuning: &Tuning, field: Field, value: Out<Decimal>) -> Checked {
        value.put(tuning.get(field));
        Ok(())
    }

    /// Checks a tuning as a whole, and solves it for controllers.
    fn prepared_tuning_init<N>(prepared: Out<PreparedTuning<N>>, tuning: &Tuning) -> Explained {
        prepared.put(tuning.prepare()?);
        Ok(())
    }
);

#[cfg(test)]
pub(crate) fn describe_fields(header: &mut crate::header::Header) {
    header.comment(&[" The values of springtail_field: the keys of a tuning file."]);
    for &field in Field::ALL {
        let (range, unit) = (field.range(), field.unit().symbol());
        let most = format!("{} {unit}", range.end());
        let default = Tuning::DEFAULT.get(field);
        header.note(&format!(
            "{} From {} to {}; {default} by default.",
            field.doc(),
            range.start(),
            most.trim_end(),
        ));
        header.constant(&format!("FIELD_{}", field.key()), field.id(), "");
    }
    header.comment(&[" The choices for SPRINGTAIL_FIELD_JUMP_STEPPER."]);
    for (value, name) in Field::JumpStepper.choices().iter().enumerate() {
        let value = format!("SPRINGTAIL_DECIMAL({value})");
        header.constant(&format!("JUMP_STEPPER_{name}"), value, "");
    }
    header.comment(&[" The choices for SPRINGTAIL_FIELD_JUMP_RELEASE."]);
    for (value, name) in Field::JumpRelease.choices().iter().enumerate() {
        let value = format!("SPRINGTAIL_DECIMAL({value})");
        header.constant(&format!("RELEASE_{name}"), value, "");
    }
}
