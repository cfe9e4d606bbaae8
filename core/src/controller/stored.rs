//! The controller's stored form: 15 words, for snapshots and `serde`.

use super::stance::Stance;
use super::state::Flight;
use super::{Buttons, Controller};
use crate::collision::Body;
use crate::number::grid::Grid;
use crate::number::speed::Speed;
use crate::{Error, Number, Problem};

/// The length of a controller in 32-bit words.
pub(crate) const WORDS: usize = 15;

/// A tick rate takes ten bits of its half word, and `facing` two of its byte. The twelve
/// bits of `jump_share` are laid over the rest.
const RATE_BITS: u32 = 10;

/// The widest and tallest body, in pixels.
const MAX_BODY: i32 = 512;

impl<N: Number> Controller<N> {
    const fn speeds(&self) -> [Speed<N>; 5] {
        [self.vx, self.vy, self.carry_x, self.carry_y, self.drift]
    }

    const fn set_speeds(&mut self, speeds: [Speed<N>; 5]) {
        [self.vx, self.vy, self.carry_x, self.carry_y, self.drift] = speeds;
    }

    /// Its stored form, which is fixed for ever.
    pub(crate) fn to_words(self) -> [u32; WORDS] {
        let [left, right, top, bottom] = self.body.edges().map(|edge| edge as u32);
        let [vx, vy, carry_x, carry_y, drift] = self.speeds().map(|speed| speed.bits() as u32);
        let [coyote, late, buffer, sustain, lock, dash, cooldown] = self.timers.to_array();
        let pair = |low: u16, high: u16| u32::from(low) | u32::from(high) << 16;
        let flags = u32::from(self.stance.0) | (self.flight as u32) << 4 | (self.lift as u32) << 6;
        let counts = [
            self.facing as u8 ^ (self.jump_share as u8) << 2,
            self.held.bits(),
            self.air_jumps_used,
            self.dashes_used,
        ];
        [
            left,
            right,
            top,
            bottom,
            vx,
            vy,
            carry_x,
            carry_y,
            drift,
            pair(self.rate | self.jump_share >> 6 << RATE_BITS, coyote),
            pair(late, buffer),
            pair(sustain, lock),
            pair(dash, cooldown),
            u32::from_le_bytes(counts),
            flags,
        ]
    }

    /// Refuses words that no controller could have written.
    pub(crate) fn from_words(words: [u32; WORDS]) -> Result<Self, Error> {
        let invalid = Error::new("snapshot", Problem::OutOfRange);
        let [
            left,
            right,
            top,
            bottom,
            speeds @ ..,
            a,
            b,
            c,
            d,
            counts,
            flags,
        ] = words;
        let edges = [left, right, top, bottom].map(|edge| edge as i32);
        let body = Body::from_edges(edges, "").map_err(|_| invalid)?;
        let mut state = Self::at_rest(body, a as u16 & ((1 << RATE_BITS) - 1));
        state.set_speeds(speeds.map(|bits| Speed::from_bits(bits as i32)));
        state.timers = [a >> 16, b, b >> 16, c, c >> 16, d, d >> 16]
            .map(|half| half as u16)
            .into();
        let [facing, held, air_jumps_used, dashes_used] = counts.to_le_bytes();
        state.facing = (facing as i8) << 6 >> 6;
        state.jump_share =
            a as u16 >> RATE_BITS << 6 | u16::from((facing ^ state.facing as u8) >> 2);
        state.held = Buttons::from_bits(held).ok_or(invalid)?;
        (state.air_jumps_used, state.dashes_used) = (air_jumps_used, dashes_used);
        state.stance = Stance(flags as u8 & 0xf);
        state.lift = (flags >> 6) as i32;
        state.flight = match (flags >> 4) & 3 {
            0 => Flight::Free,
            1 => Flight::Held,
            2 => Flight::Heavy,
            _ => Flight::Ordered,
        };
        let remainder_limit = Speed::from_units(1);
        let valid = state.speeds().iter().all(|speed| speed.is_valid())
            && [state.carry_x, state.carry_y]
                .iter()
                .all(|&c| c.within(remainder_limit) == c)
            && state.lift <= Speed::<N>::MAX_UNITS
            && match state.flight {
                Flight::Held => true,
                Flight::Ordered => state.jump_share != 0,
                _ => state.jump_share == 0,
            }
            && (1..=1000).contains(&state.rate)
            && (-1..=1).contains(&state.facing)
            && body.x.length() % 2 == 0
            && body.x.length().max(body.y.length()) <= MAX_BODY << Grid::<N>::FRACTION;
        if valid { Ok(state) } else { Err(invalid) }
    }
}

/// As the 15 words of its stored form.
#[cfg(feature = "serde")]
impl<N: Number> serde::Serialize for Controller<N> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_words().serialize(serializer)
    }
}

#[cfg(feature = "serde")]
impl<'de, N: Number> serde::Deserialize<'de> for Controller<N> {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_words(<[u32; WORDS]>::deserialize(deserializer)?)
            .map_err(serde::de::Error::custom)
    }
}
