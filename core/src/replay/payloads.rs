//! What is inside each kind of record, written and read side by side.

use super::record::{MAX_PAYLOAD, Payload};
use super::{AnySnapshot, Kind, ReadError};
use crate::collision::{Material, Property, Side, TileMap};
use crate::controller::{Buttons, Field, Input, Manual, Tuning};
use crate::level::{Level, Shuttle};
use crate::{Decimal, Error, NumberKind};

/// An id and a value.
const SETTING_BYTES: usize = 9;
const TUNING_BYTES: usize = Field::ALL.len() * SETTING_BYTES;
const MATERIAL_BYTES: usize = 1 + Property::ALL.len() * SETTING_BYTES;
const RUNS_BYTES: usize = 240;
pub(super) const TICK_BYTES: usize = 5;
pub(super) const INPUT_TICK_BYTES: usize = 7;
pub(super) const CONDITIONS_BYTES: usize = 1 + MATERIAL_BYTES;

/// The longest payload that is written today.
pub(super) const LONGEST: usize = {
    assert!(RUNS_BYTES <= TUNING_BYTES && TUNING_BYTES <= MAX_PAYLOAD);
    TUNING_BYTES
};

/// What is wrong with a payload whose checksum was right.
#[derive(Clone, Copy, Debug)]
pub(super) enum Fault {
    Senseless,
    /// An unknown code, or more bytes than this version writes.
    Later,
    TooManyTiles(u32),
    NoRoomForMaterials,
    Refused(Error),
    GameRecording,
}

impl Fault {
    pub(super) const fn at(self, offset: u64) -> ReadError {
        match self {
            Self::Senseless => ReadError::Damaged { offset },
            Self::Later => ReadError::LaterFeature { offset },
            Self::TooManyTiles(tiles) => ReadError::LevelTooLarge { tiles },
            Self::NoRoomForMaterials => ReadError::NoRoomForMaterials,
            Self::Refused(error) => ReadError::Refused(error),
            Self::GameRecording => ReadError::GameRecording,
        }
    }
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        Self::Refused(error)
    }
}

/// A payload being read from the front.
pub(super) struct Fields<'a>(pub(super) &'a [u8]);

impl<'a> Fields<'a> {
    pub(super) fn bytes(&mut self, count: usize) -> Result<&'a [u8], Fault> {
        self.0.split_off(..count).ok_or(Fault::Senseless)
    }

    pub(super) fn take<const COUNT: usize>(&mut self) -> Result<[u8; COUNT], Fault> {
        let (first, rest) = self.0.split_first_chunk().ok_or(Fault::Senseless)?;
        self.0 = rest;
        Ok(*first)
    }

    pub(super) fn byte(&mut self) -> Result<u8, Fault> {
        self.take().map(u8::from_le_bytes)
    }

    pub(super) fn flag(&mut self) -> Result<bool, Fault> {
        match self.byte()? {
            byte @ (0 | 1) => Ok(byte == 1),
            _ => Err(Fault::Later),
        }
    }

    pub(super) fn word(&mut self) -> Result<u32, Fault> {
        self.take().map(u32::from_le_bytes)
    }

    fn decimal(&mut self) -> Result<Decimal, Fault> {
        Ok(Decimal::from_millionths(i64::from_le_bytes(self.take()?)))
    }

    fn material(&mut self) -> Result<Material, Fault> {
        let mut material = Material::DEFAULT;
        for _ in 0..self.byte()? {
            let property = Property::ALL.get(usize::from(self.byte()?));
            material = material.with(*property.ok_or(Fault::Later)?, self.decimal()?);
        }
        material.check()?;
        Ok(material)
    }

    pub(super) fn end_with<T>(&self, value: T) -> Result<T, Fault> {
        self.0.is_empty().then_some(value).ok_or(Fault::Later)
    }
}

/// A level but for its tiles, platforms and materials, which follow in their own records.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Outline {
    pub(super) columns: u32,
    pub(super) tiles: u32,
    pub(super) tile_size: u16,
    pub(super) platforms: u8,
    pub(super) start: Option<(u32, u32)>,
    pub(super) materials: u8,
    /// For each of [`SIDES`].
    pub(super) open: [bool; 2],
}

pub(super) const SIDES: [Side; 2] = [Side::Left, Side::Right];

/// The level's materials and what each tile is made of; neither if no tile is made of any.
pub(super) fn materials_in_use<'a>(level: &Level<'a>) -> (&'a [Material], &'a [u8]) {
    let in_use = |(_, made_of): &(_, &[u8])| made_of.iter().any(|number| *number != 0);
    Some(level.materials()).filter(in_use).unwrap_or_default()
}

pub(super) fn write_level(level: &Level<'_>, materials: usize) -> Payload<23> {
    let (column, row) = level.start().unwrap_or_default();
    let mut payload = Payload::new();
    payload.put(&level.columns().to_le_bytes());
    payload.put(&(level.tiles().len() as u32).to_le_bytes());
    payload.put(&level.tile_size().to_le_bytes());
    payload.put(&[
        level.platforms().len() as u8,
        level.start().is_some().into(),
    ]);
    payload.put(&column.to_le_bytes());
    payload.put(&row.to_le_bytes());
    let [left, right] = SIDES.map(|side| level.is_open(side).into());
    let tail = [materials as u8, left, right];
    if tail != [0; 3] {
        payload.put(&tail);
    }
    payload
}

pub(super) fn read_level(mut fields: Fields<'_>) -> Result<Outline, Fault> {
    let mut outline = Outline {
        columns: fields.word()?,
        tiles: fields.word()?,
        tile_size: u16::from_le_bytes(fields.take()?),
        platforms: fields.byte()?,
        start: fields.flag()?.then_some((fields.word()?, fields.word()?)),
        ..Outline::default()
    };
    if !fields.0.is_empty() {
        outline.materials = fields.byte()?;
        outline.open = [fields.flag()?, fields.flag()?];
    }
    fields.end_with(outline)
}

/// Takes runs off the front of `cells` until the payload is full.
pub(super) fn write_runs<T: Copy + PartialEq>(
    cells: &mut &[T],
    code: impl Fn(T) -> u8,
) -> Payload<RUNS_BYTES> {
    let mut payload = Payload::new();
    while let [cell, rest @ ..] = *cells
        && payload.has_room(2)
    {
        let repeats = rest.iter().take(255).take_while(|next| *next == cell);
        let repeats = repeats.count();
        payload.put(&[code(*cell), repeats as u8]);
        *cells = rest.get(repeats..).unwrap_or_default();
    }
    payload
}

/// Fills the start of `room`, and says how many cells that was.
pub(super) fn read_runs<T: Copy>(
    mut fields: Fields<'_>,
    room: &mut [T],
    decode: impl Fn(u8) -> Result<T, Fault>,
) -> Result<usize, Fault> {
    let mut filled = 0;
    while !fields.0.is_empty() {
        let cell = decode(fields.byte()?)?;
        let end = filled + 1 + usize::from(fields.byte()?);
        let run = room.get_mut(filled..end).ok_or(Fault::Senseless)?;
        run.fill(cell);
        filled = end;
    }
    Ok(filled)
}

/// Only the properties that are not at their defaults, as for a tuning.
pub(super) fn write_material(material: &Material) -> Payload<MATERIAL_BYTES> {
    let mut payload = Payload::new();
    payload.put(&[material.changes().count() as u8]);
    for (property, value) in material.changes() {
        payload.put(&[property as u8]);
        payload.put(&value.millionths().to_le_bytes());
    }
    payload
}

pub(super) fn read_material(mut fields: Fields<'_>) -> Result<Material, Fault> {
    let material = fields.material()?;
    fields.end_with(material)
}

pub(super) fn write_platform(platform: &Shuttle) -> Payload<57> {
    let Shuttle {
        x,
        y,
        width,
        height,
        dx,
        dy,
        seconds,
        one_way,
    } = *platform;
    let mut payload = Payload::new();
    for value in [x, y, width, height, dx, dy, seconds] {
        payload.put(&value.millionths().to_le_bytes());
    }
    payload.put(&[one_way.into()]);
    payload
}

pub(super) fn read_platform(mut fields: Fields<'_>) -> Result<Shuttle, Fault> {
    let mut next = || fields.decimal();
    let platform = Shuttle::new(next()?, next()?, next()?, next()?)
        .with_travel(next()?, next()?, next()?)
        .with_one_way(fields.flag()?);
    fields.end_with(platform)
}

pub(super) const fn write_number(number: NumberKind) -> [u8; 1] {
    [match number {
        NumberKind::I16F16 => 0,
        NumberKind::I24F8 => 1,
        NumberKind::F32 => 2,
    }]
}

pub(super) fn read_number(mut fields: Fields<'_>) -> Result<NumberKind, Fault> {
    let number = match fields.byte()? {
        0 => NumberKind::I16F16,
        1 => NumberKind::I24F8,
        2 => NumberKind::F32,
        _ => return Err(Fault::Later),
    };
    fields.end_with(number)
}

/// Fields at their defaults are left out, so that a reader need know only those in use.
pub(super) fn write_tuning(tuning: &Tuning) -> Payload<TUNING_BYTES> {
    let mut payload = Payload::new();
    for &field in Field::ALL {
        let value = tuning.get(field);
        if value != Tuning::DEFAULT.get(field) {
            payload.put(&[field.id()]);
            payload.put(&value.millionths().to_le_bytes());
        }
    }
    payload
}

/// An absent field takes its default, whatever an earlier record set it to.
pub(super) fn read_tuning(mut fields: Fields<'_>) -> Result<Tuning, Fault> {
    let mut tuning = Tuning::DEFAULT;
    while !fields.0.is_empty() {
        let field = Field::from_id(fields.byte()?).ok_or(Fault::Later)?;
        tuning.set(field, fields.decimal()?);
    }
    Ok(tuning)
}

pub(super) fn read_snapshot(
    mut fields: Fields<'_>,
    number: NumberKind,
) -> Result<AnySnapshot, Fault> {
    let bytes = fields.take()?;
    Ok(AnySnapshot::new(number, fields.end_with(bytes)?)?)
}

pub(super) const fn write_tick(buttons: Buttons, hash: u32) -> [u8; TICK_BYTES] {
    let [a, b, c, d] = hash.to_le_bytes();
    [buttons.bits(), a, b, c, d]
}

/// What the ticks of a [`Kind::InputTicks`] share, and so what it starts with.
pub(super) fn write_conditions(input: &Input) -> Payload<CONDITIONS_BYTES> {
    let mut payload = Payload::new();
    payload.put(&[input.manual.bits()]);
    payload.put(write_material(&input.material).as_slice());
    payload
}

pub(super) const fn write_input_tick(input: &Input, hash: u32) -> [u8; INPUT_TICK_BYTES] {
    let [low, high] = input.stick.to_le_bytes();
    let [a, b, c, d] = hash.to_le_bytes();
    [input.buttons.bits(), low, high, a, b, c, d]
}

/// The input and hash of a record's tick number `index`, from 0, if it has that many.
pub(super) fn read_tick(
    kind: Kind,
    mut fields: Fields<'_>,
    index: usize,
) -> Result<Option<(Input, u32)>, Fault> {
    let (mut input, mut size) = (Input::default(), TICK_BYTES);
    if kind == Kind::InputTicks {
        input.manual = Manual::from_bits(fields.byte()?).ok_or(Fault::Later)?;
        input.material = fields.material()?;
        size = INPUT_TICK_BYTES;
    }
    let Some(rest @ [_, ..]) = fields.0.get(index * size..) else {
        return Ok(None);
    };
    fields.0 = rest;
    input.buttons = Buttons::from_bits(fields.byte()?).ok_or(Fault::Later)?;
    if kind == Kind::InputTicks {
        input.stick = i16::from_le_bytes(fields.take()?);
    }
    Ok(Some((input, fields.word()?)))
}
