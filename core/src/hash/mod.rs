//! Named fields and their hash, for telling where two runs part.
//!
//! A state lists its fields once, in [`State::visit`]. That one list gives its
//! hash and names the fields that differ. Padding and layout play no part.
//!
//! Integers, numbers, text, options, arrays, slices, tuples and `heapless` collections are states,
//! and so are this crate's values and parameters. What is prepared from parameters is not: list
//! those instead. The `alloc` feature adds `Vec`, `Box`, `String` and the ordered collections.
//!
//! With the `derive` feature, `#[derive(State)]` lists every field, so that none is forgotten:
//!
//! ```
//! use springtail::hash::{State, hash_of};
//! use springtail::{I16F16, Particle};
//!
//! #[derive(Default, State)]
//! struct Enemy {
//!     motion: Particle<I16F16>,
//!     health: u8,
//!     // It cannot affect the future.
//!     #[state(skip)]
//!     frames_drawn: u32,
//!     // Another crate's type, listed as whatever a function makes of a reference to it.
//!     #[state(with = core::time::Duration::as_micros)]
//!     asleep_for: core::time::Duration,
//! }
//!
//! let enemy = |health| Enemy { health, ..Enemy::default() };
//! assert_ne!(hash_of(&enemy(3)), hash_of(&enemy(2)));
//! ```
//!
//! An enum lists its variant's place, from 0, and then that variant's fields under its name, as in
//! `mood.Chasing.target`. Unnamed fields are numbered, unless there is only one.
//!
//! By hand, the same list is:
//!
//! ```
//! use springtail::hash::{State, Visitor};
//! # struct Enemy { motion: springtail::Particle<f32>, health: u8, asleep_for: core::time::Duration }
//!
//! impl State for Enemy {
//!     fn visit(&self, visitor: &mut impl Visitor) {
//!         visitor.field("motion", &self.motion);
//!         visitor.field("health", &self.health);
//!         visitor.field("asleep_for", &self.asleep_for.as_micros());
//!     }
//! }
//! ```

mod containers;

use core::fmt;

use crate::{Decimal, I16F16, I24F8, NumberKind, Time};

#[cfg(feature = "derive")]
pub use springtail_derive::State;

/// Something whose every field can be listed by name.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a `State`, so its fields cannot be listed",
    note = "for a type of your own, add `#[derive(State)]`, from springtail's `derive` feature",
    note = "a field that never changes, such as a map or a prepared spring, takes `#[state(skip)]`",
    note = "another crate's type takes `#[state(with = FUNCTION)]`, which makes a state from a reference to it",
    note = "`Vec`, `Box` and `String` need springtail's `alloc` feature; a `HashMap` has no fixed order"
)]
pub trait State {
    /// Shows `visitor` each field that can affect the future, always in the same order.
    fn visit(&self, visitor: &mut impl Visitor);
}

/// Receives a [`State`]'s fields.
pub trait Visitor: Sized {
    /// Takes one value, belonging to the fields that have been entered and not left.
    fn value(&mut self, value: Value);

    /// Notes that what follows belongs to a field or an element.
    #[inline(always)]
    fn enter(&mut self, _key: Key) {}

    /// Ends what [`enter`](Self::enter) began.
    #[inline(always)]
    fn leave(&mut self) {}

    /// Visits one named field. This is the method that a [`State`] calls.
    #[inline(always)]
    fn field(&mut self, name: &'static str, state: &(impl State + ?Sized)) {
        self.enter(Key::Field(name));
        state.visit(self);
        self.leave();
    }
}

/// One part of the path to a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Key {
    /// A named field.
    Field(&'static str),
    /// An element of a list or a tuple.
    Index(usize),
}

/// A field's value. Two are equal only if their bits are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Value {
    /// Hashed as one word, 0 or 1.
    Bool(bool),
    /// A signed integer of up to 32 bits, hashed as one word.
    I32(i32),
    /// An unsigned integer of up to 32 bits, hashed as one word.
    U32(u32),
    /// Hashed as two words, the low one first.
    I64(i64),
    /// Hashed as two words, the low one first.
    U64(u64),
    /// A [`Number`](crate::Number)'s bit pattern, hashed as one word.
    Number(NumberKind, u32),
}

/// Prints enough digits to tell any two values of one type apart.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Bool(value) => value.fmt(f),
            Self::I32(value) => value.fmt(f),
            Self::U32(value) => value.fmt(f),
            Self::I64(value) => value.fmt(f),
            Self::U64(value) => value.fmt(f),
            Self::Number(NumberKind::I16F16, raw) => {
                Decimal::from_fixed(raw as i32, I16F16::FRAC_NBITS).fmt(f)
            }
            Self::Number(NumberKind::I24F8, raw) => {
                Decimal::from_fixed(raw as i32, I24F8::FRAC_NBITS).fmt(f)
            }
            Self::Number(NumberKind::F32, raw) => f32::from_bits(raw).fmt(f),
        }
    }
}

/// The 32-bit hash of a state's values.
///
/// It is MurmurHash3 (x86, 32-bit, seed 0) of the values in order, as
/// little-endian words; see [`Value`]. Names are not hashed. A change to any
/// one word always changes the hash.
#[must_use]
pub fn hash_of(state: &(impl State + ?Sized)) -> u32 {
    let mut hasher = Hasher::new();
    state.visit(&mut hasher);
    hasher.finish()
}

/// Hashes whatever it visits. It is public only for the C interface and the command.
#[doc(hidden)]
#[derive(Debug, Default)]
pub struct Hasher {
    mixed: u32,
    bytes: u32,
}

impl Hasher {
    pub(crate) const fn new() -> Self {
        Self { mixed: 0, bytes: 0 }
    }

    fn word(&mut self, word: u32) {
        let scrambled = word
            .wrapping_mul(0xcc9e_2d51)
            .rotate_left(15)
            .wrapping_mul(0x1b87_3593);
        self.mixed = (self.mixed ^ scrambled)
            .rotate_left(13)
            .wrapping_mul(5)
            .wrapping_add(0xe654_6b64);
        self.bytes = self.bytes.wrapping_add(4);
    }

    fn two_words(&mut self, words: u64) {
        self.word(words as u32);
        self.word((words >> 32) as u32);
    }

    #[must_use]
    pub const fn finish(&self) -> u32 {
        let hash = self.mixed ^ self.bytes;
        let hash = (hash ^ (hash >> 16)).wrapping_mul(0x85eb_ca6b);
        let hash = (hash ^ (hash >> 13)).wrapping_mul(0xc2b2_ae35);
        hash ^ (hash >> 16)
    }
}

impl Visitor for Hasher {
    #[inline(always)]
    fn value(&mut self, value: Value) {
        match value {
            Value::Bool(value) => self.word(u32::from(value)),
            Value::I32(value) => self.word(value as u32),
            Value::U32(word) | Value::Number(_, word) => self.word(word),
            Value::I64(value) => self.two_words(value as u64),
            Value::U64(words) => self.two_words(words),
        }
    }
}

macro_rules! single_value_states {
    ($($($type:ty),+ => |$this:ident| $value:expr;)+) => {$($(
        impl State for $type {
            #[inline(always)]
            fn visit(&self, visitor: &mut impl Visitor) {
                let $this = *self;
                visitor.value($value);
            }
        }
    )+)+};
}

single_value_states! {
    bool => |this| Value::Bool(this);
    i8, i16 => |this| Value::I32(i32::from(this));
    i32 => |this| Value::I32(this);
    u8, u16, char => |this| Value::U32(u32::from(this));
    u32 => |this| Value::U32(this);
    i64 => |this| Value::I64(this);
    u64 => |this| Value::U64(this);
    // Widened, so that 32-bit and 64-bit CPUs agree.
    usize => |this| Value::U64(this as u64);
    isize => |this| Value::I64(this as i64);
    Time => |this| Value::I64(this.to_bits());
    Decimal => |this| Value::I64(this.millionths());
    f32 => |this| Value::Number(NumberKind::F32, this.to_bits());
    I16F16 => |this| Value::Number(NumberKind::I16F16, this.to_bits() as u32);
    I24F8 => |this| Value::Number(NumberKind::I24F8, this.to_bits() as u32);
}

/// Implements [`State`] for a structure, from a list of its fields in order.
///
/// It does not compile if one is left out. A hash is kept for ever, so a field that is added
/// later goes after a `;`, with its default, and counts only when it differs from that.
macro_rules! state_of_fields {
    ($type:ident $(<$generic:ident: $bound:path>)? {
        $($field:ident),+ $(; $($later:ident = $default:expr),+)?
    }) => {
        impl$(<$generic: $bound>)? $crate::hash::State for $type$(<$generic>)? {
            fn visit(&self, visitor: &mut impl $crate::hash::Visitor) {
                let Self { $($field,)+ $($($later,)+)? } = self;
                $(visitor.field(stringify!($field), $field);)+
                $(
                    // Its place among them tells which one it is.
                    let mut place = 0_u8;
                    $(
                        place += 1;
                        if *$later != $default {
                            visitor.field(stringify!($later), &(place, $later));
                        }
                    )+
                )?
            }
        }
    };
}

/// Implements [`State`] for an enum with no fields, by each variant's number.
/// So a new variant goes last.
macro_rules! state_of_variant {
    ($type:ty) => {
        /// The variant's number, from 0, as one word.
        impl $crate::hash::State for $type {
            fn visit(&self, visitor: &mut impl $crate::hash::Visitor) {
                visitor.value($crate::hash::Value::U32(*self as u32));
            }
        }
    };
}

pub(crate) use {state_of_fields, state_of_variant};

state_of_variant!(NumberKind);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_later_field_counts_only_when_it_is_used() {
        struct Grown {
            old: u32,
            x: u32,
            y: u32,
        }
        state_of_fields!(Grown { old; x = 0, y = 0 });

        let hash = |x, y| hash_of(&Grown { old: 7, x, y });
        assert_eq!(hash(0, 0), hash_of(&7_u32));
        assert_eq!(hash(5, 0), hash_of(&[7_u32, 1, 5]));
        assert_eq!(hash(0, 5), hash_of(&[7_u32, 2, 5]));
    }
}
