//! Inputs and setups as bytes.

use crate::controller::Buttons;
use crate::{I16F16, I24F8};

/// The most [`Encode::BYTES`] that can be recorded.
pub const MAX_INPUT_BYTES: usize = 64;

/// An input or a setup: a fixed number of bytes, which are the same on every CPU.
///
/// Integers of a fixed width, `bool`, numbers, [`Buttons`] and `()` implement it, and so do
/// arrays and tuples of them. With the `derive` feature, so can your structures and enums:
///
/// ```
/// use springtail::{controller::Buttons, game::Encode};
///
/// #[derive(Clone, Copy, Encode)]
/// struct Pad {
///     stick: i8,
///     buttons: Buttons,
/// }
///
/// assert_eq!(<[Pad; 2]>::decode(&[0, 0, 255, 1])[1].stick, -1);
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` does not implement `Encode`, so it cannot be recorded",
    note = "for a type of your own, add `#[derive(Encode)]`, from springtail's `derive` feature",
    note = "the bytes must be the same on every CPU, so in place of `usize` use `u8`, `u16` or `u32`"
)]
pub trait Encode: Copy {
    /// How many bytes it takes.
    const BYTES: usize;

    /// Fills `bytes`, which is [`BYTES`](Self::BYTES) long.
    fn encode(&self, bytes: &mut [u8]);

    /// Undoes [`encode`](Self::encode). Any bytes must give some input, as random play is made
    /// from random bytes. Zeros should mean that nothing is pressed.
    #[must_use]
    fn decode(bytes: &[u8]) -> Self;
}

macro_rules! little_endian_inputs {
    ($($type:ty),+) => {$(
        /// Little-endian.
        impl Encode for $type {
            const BYTES: usize = size_of::<Self>();

            #[inline]
            fn encode(&self, bytes: &mut [u8]) {
                if let Some(bytes) = bytes.first_chunk_mut() {
                    *bytes = self.to_le_bytes();
                }
            }

            #[inline]
            fn decode(bytes: &[u8]) -> Self {
                Self::from_le_bytes(bytes.first_chunk().copied().unwrap_or_default())
            }
        }
    )+};
}

little_endian_inputs!(u8, i8, u16, i16, u32, i32, u64, i64, f32, I16F16, I24F8);

/// The lowest bit of one byte.
impl Encode for bool {
    const BYTES: usize = 1;

    #[inline]
    fn encode(&self, bytes: &mut [u8]) {
        u8::from(*self).encode(bytes);
    }

    #[inline]
    fn decode(bytes: &[u8]) -> Self {
        u8::decode(bytes) & 1 == 1
    }
}

/// Its [bits](Buttons::bits). Those that name no button are dropped.
impl Encode for Buttons {
    const BYTES: usize = 1;

    #[inline]
    fn encode(&self, bytes: &mut [u8]) {
        self.bits().encode(bytes);
    }

    #[inline]
    fn decode(bytes: &[u8]) -> Self {
        let known = (1 << Self::NAMED.len()) - 1;
        Self::from_bits(u8::decode(bytes) & known).unwrap_or_default()
    }
}

/// No bytes.
impl Encode for () {
    const BYTES: usize = 0;

    fn encode(&self, _: &mut [u8]) {}

    fn decode(_: &[u8]) -> Self {}
}

/// Encodes `part` at the front of `bytes`, and moves past it.
#[inline(always)]
fn put<T: Encode>(part: &T, bytes: &mut &mut [u8]) {
    if let Some(front) = bytes.split_off_mut(..T::BYTES) {
        part.encode(front);
    }
}

/// Decodes the front of `bytes`, and moves past it.
#[inline(always)]
fn take<T: Encode>(bytes: &mut &[u8]) -> T {
    T::decode(bytes.split_off(..T::BYTES).unwrap_or_default())
}

/// Its elements in order.
impl<T: Encode, const LEN: usize> Encode for [T; LEN] {
    const BYTES: usize = T::BYTES * LEN;

    #[inline]
    fn encode(&self, mut bytes: &mut [u8]) {
        for element in self {
            put(element, &mut bytes);
        }
    }

    #[inline]
    fn decode(mut bytes: &[u8]) -> Self {
        core::array::from_fn(|_| take(&mut bytes))
    }
}

/// Implements [`Encode`] for each tuple that starts with the bracketed elements and
/// goes on with some of the others.
macro_rules! tuple_inputs {
    ([$($type:ident $index:tt)*]) => {};
    ([$($type:ident $index:tt)*] $last:ident $last_index:tt $($more:tt)*) => {
        /// Its elements in order.
        impl<$($type: Encode,)* $last: Encode> Encode for ($($type,)* $last,) {
            const BYTES: usize = $($type::BYTES +)* $last::BYTES;

            #[inline]
            fn encode(&self, mut bytes: &mut [u8]) {
                $(put(&self.$index, &mut bytes);)*
                put(&self.$last_index, &mut bytes);
            }

            #[inline]
            fn decode(mut bytes: &[u8]) -> Self {
                ($(take::<$type>(&mut bytes),)* take::<$last>(&mut bytes),)
            }
        }

        tuple_inputs!([$($type $index)* $last $last_index] $($more)*);
    };
}

tuple_inputs!([] A 0 B 1 C 2 D 3 E 4 F 5 G 6 H 7 I 8 J 9 K 10 L 11);
