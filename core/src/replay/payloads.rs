//! What is inside each kind of record, written and read side by side.

use super::record::{MAX_PAYLOAD, Payload};
use super::{AnySnapshot, ReadError};
use crate::collision::{Tile, TileMap};
use crate::controller::{Buttons, Field, Tuning};
use crate::level::{Level, Shuttle};
use crate::{Decimal, Error, NumberKind};

pub(super) const TICK_BYTES: usize = 5;
const TUNING_BYTES: usize = Field::ALL.len() * 9;

/// The longest payload that is written today.
pub(super) const LONGEST: usize = {
    assert!(AnySnapshot::BYTES <= TUNING_BYTES && TUNING_BYTES <= MAX_PAYLOAD);
    TUNING_BYTES
};

/// What is wrong with a payload whose checksum was right.
#[derive(Clone, Copy, Debug)]
pub(super) enum Fault {
    Senseless,
    /// An unknown code, or more bytes than this version writes.
    Later,
    TooManyTiles(u32),
    Refused(Error),
}

impl Fault {
    pub(super) const fn at(self, offset: u64) -> ReadError {
        match self {
            Self::Senseless => ReadError::Damaged { offset },
            Self::Later => ReadError::LaterFeature { offset },
            Self::TooManyTiles(tiles) => ReadError::LevelTooLarge { tiles },
            Self::Refused(error) => ReadError::Refused(error),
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

impl Fields<'_> {
    fn take<const COUNT: usize>(&mut self) -> Result<[u8; COUNT], Fault> {
        let (first, rest) = self.0.split_first_chunk().ok_or(Fault::Senseless)?;
        self.0 = rest;
        Ok(*first)
    }

    fn byte(&mut self) -> Result<u8, Fault> {
        self.take().map(u8::from_le_bytes)
    }

    fn flag(&mut self) -> Result<bool, Fault> {
        match self.byte()? {
            byte @ (0 | 1) => Ok(byte == 1),
            _ => Err(Fault::Later),
        }
    }

    fn word(&mut self) -> Result<u32, Fault> {
        self.take().map(u32::from_le_bytes)
    }

    fn decimal(&mut self) -> Result<Decimal, Fault> {
        Ok(Decimal::from_millionths(i64::from_le_bytes(self.take()?)))
    }

    pub(super) fn end_with<T>(&self, value: T) -> Result<T, Fault> {
        self.0.is_empty().then_some(value).ok_or(Fault::Later)
    }
}

/// A level but for its tiles and platforms, which follow in their own records.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Outline {
    pub(super) columns: u32,
    pub(super) tiles: u32,
    pub(super) tile_size: u16,
    pub(super) platforms: u8,
    pub(super) start: Option<(u32, u32)>,
}

pub(super) fn write_level(level: &Level<'_>) -> Payload<20> {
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
    payload
}

pub(super) fn read_level(mut fields: Fields<'_>) -> Result<Outline, Fault> {
    let outline = Outline {
        columns: fields.word()?,
        tiles: fields.word()?,
        tile_size: u16::from_le_bytes(fields.take()?),
        platforms: fields.byte()?,
        start: fields.flag()?.then_some((fields.word()?, fields.word()?)),
    };
    fields.end_with(outline)
}

/// Takes runs off the front of `tiles` until the payload is full.
pub(super) fn write_tiles(tiles: &mut &[Tile]) -> Payload<240> {
    let mut payload = Payload::new();
    while let [tile, rest @ ..] = *tiles
        && !payload.is_full()
    {
        let repeats = rest.iter().take(255).take_while(|next| *next == tile);
        let repeats = repeats.count();
        payload.put(&[*tile as u8, repeats as u8]);
        *tiles = rest.get(repeats..).unwrap_or_default();
    }
    payload
}

/// Fills the start of `room`, and says how many tiles that was.
pub(super) fn read_tiles(mut fields: Fields<'_>, room: &mut [Tile]) -> Result<usize, Fault> {
    let mut filled = 0;
    while !fields.0.is_empty() {
        let tile = Tile::from_u8(fields.byte()?).ok_or(Fault::Later)?;
        let end = filled + 1 + usize::from(fields.byte()?);
        let run = room.get_mut(filled..end).ok_or(Fault::Senseless)?;
        run.fill(tile);
        filled = end;
    }
    Ok(filled)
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

pub(super) fn read_tick(mut fields: Fields<'_>) -> Result<(Buttons, u32), Fault> {
    let buttons = Buttons::from_bits(fields.byte()?).ok_or(Fault::Later)?;
    Ok((buttons, fields.word()?))
}
