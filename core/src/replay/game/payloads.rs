//! What is inside a game's records, written and read side by side.

use crate::NumberKind;
use crate::game::MAX_INPUT_BYTES;
use crate::hash::Value;
use crate::replay::payloads::{Fault, Fields};
use crate::replay::record::Payload;

/// Of a game's name, and of a field's.
pub(super) const MAX_NAME_BYTES: usize = 64;
/// How far fields may nest. It bounds the length of a path.
pub(super) const MAX_DEPTH: u32 = 64;
pub(super) const HASH_BYTES: usize = 4;
/// A tag, a length and a name.
pub(super) const LONGEST_PART: usize = 2 + MAX_NAME_BYTES;

/// What a recording's first record says.
#[derive(Clone, Copy, Debug)]
pub(super) struct Start<'a> {
    pub(super) name: &'a str,
    pub(super) version: u32,
    pub(super) setup: &'a [u8],
    pub(super) input_bytes: usize,
    pub(super) hash: u32,
}

impl<'a> Start<'a> {
    pub(super) const LONGEST: usize = 11 + MAX_INPUT_BYTES + MAX_NAME_BYTES;

    /// The first of its parts that is over its limit.
    pub(super) const fn too_long(&self) -> Option<&'static str> {
        if self.name.len() > MAX_NAME_BYTES {
            Some("name")
        } else if self.setup.len() > MAX_INPUT_BYTES {
            Some("setup_size")
        } else if self.input_bytes > MAX_INPUT_BYTES {
            Some("input_size")
        } else {
            None
        }
    }

    pub(super) fn write<const ROOM: usize>(&self, payload: &mut Payload<ROOM>) {
        payload.put(&self.version.to_le_bytes());
        payload.put(&self.hash.to_le_bytes());
        payload.put(&[self.input_bytes as u8]);
        put_counted(self.setup, payload);
        put_counted(self.name.as_bytes(), payload);
    }

    pub(super) fn read(mut fields: Fields<'a>) -> Result<Self, Fault> {
        let start = Self {
            version: fields.word()?,
            hash: fields.word()?,
            input_bytes: fields.byte()?.into(),
            setup: take_counted(&mut fields)?,
            name: str::from_utf8(take_counted(&mut fields)?).map_err(|_| Fault::Senseless)?,
        };
        match start.too_long() {
            Some(_) => Err(Fault::Later),
            None => fields.end_with(start),
        }
    }
}

/// One piece of a checkpoint, which lists a state as a [`Visitor`](crate::hash::Visitor) saw it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Part<'a> {
    /// A checkpoint begins. If it has no [`End`](Self::End), the recorder's sink refused the rest.
    Begin,
    /// What follows belongs to a field with this name, which may be any bytes.
    Field(&'a [u8]),
    /// What follows belongs to this element of a list or a tuple.
    Index(u32),
    /// A value, of the fields and elements that have not been left.
    Value(Value),
    /// The latest of those is over.
    Leave,
    /// The checkpoint is whole.
    End,
}

/// The byte that each [`Part`] starts with.
mod tag {
    pub(super) const BEGIN: u8 = 0;
    pub(super) const END: u8 = 1;
    pub(super) const FIELD: u8 = 2;
    pub(super) const INDEX: u8 = 3;
    pub(super) const LEAVE: u8 = 4;
    pub(super) const BOOL: u8 = 5;
    pub(super) const I32: u8 = 6;
    pub(super) const U32: u8 = 7;
    pub(super) const I64: u8 = 8;
    pub(super) const U64: u8 = 9;
    pub(super) const I16F16: u8 = 10;
    pub(super) const I24F8: u8 = 11;
    pub(super) const F32: u8 = 12;
}

impl<'a> Part<'a> {
    pub(super) fn write<const ROOM: usize>(self, payload: &mut Payload<ROOM>) {
        let (tag, bits, size): (_, u64, _) = match self {
            Self::Field(name) => {
                payload.put(&[tag::FIELD]);
                return put_counted(name.get(..MAX_NAME_BYTES).unwrap_or(name), payload);
            }
            Self::Begin => (tag::BEGIN, 0, 0),
            Self::End => (tag::END, 0, 0),
            Self::Leave => (tag::LEAVE, 0, 0),
            Self::Index(index) => (tag::INDEX, index.into(), 4),
            Self::Value(value) => match value {
                Value::Bool(value) => (tag::BOOL, value.into(), 1),
                Value::I32(value) => (tag::I32, value as u64, 4),
                Value::U32(value) => (tag::U32, value.into(), 4),
                Value::I64(value) => (tag::I64, value as u64, 8),
                Value::U64(value) => (tag::U64, value, 8),
                Value::Number(NumberKind::I16F16, raw) => (tag::I16F16, raw.into(), 4),
                Value::Number(NumberKind::I24F8, raw) => (tag::I24F8, raw.into(), 4),
                Value::Number(NumberKind::F32, raw) => (tag::F32, raw.into(), 4),
            },
        };
        payload.put(&[tag]);
        payload.put(bits.to_le_bytes().get(..size).unwrap_or_default());
    }

    pub(super) fn read(fields: &mut Fields<'a>) -> Result<Self, Fault> {
        Ok(match fields.byte()? {
            tag::BEGIN => Self::Begin,
            tag::END => Self::End,
            tag::LEAVE => Self::Leave,
            tag::INDEX => Self::Index(fields.word()?),
            tag::FIELD => match take_counted(fields)? {
                name if name.len() <= MAX_NAME_BYTES => Self::Field(name),
                _ => return Err(Fault::Later),
            },
            other => Self::Value(match other {
                tag::BOOL => Value::Bool(fields.flag()?),
                tag::I32 => Value::I32(fields.word()? as i32),
                tag::U32 => Value::U32(fields.word()?),
                tag::I64 => Value::I64(i64::from_le_bytes(fields.take()?)),
                tag::U64 => Value::U64(u64::from_le_bytes(fields.take()?)),
                tag::I16F16 => Value::Number(NumberKind::I16F16, fields.word()?),
                tag::I24F8 => Value::Number(NumberKind::I24F8, fields.word()?),
                tag::F32 => Value::Number(NumberKind::F32, fields.word()?),
                _ => return Err(Fault::Later),
            }),
        })
    }
}

fn put_counted<const ROOM: usize>(bytes: &[u8], payload: &mut Payload<ROOM>) {
    payload.put(&[bytes.len() as u8]);
    payload.put(bytes);
}

fn take_counted<'a>(fields: &mut Fields<'a>) -> Result<&'a [u8], Fault> {
    let count = fields.byte()?;
    fields.bytes(count.into())
}
