//! A case's inputs and the hash of its results.
//!
//! Nothing here is inlined, so that the suite stays small in flash.

use crate::hash::{Hasher, State, Value, Visitor};
use crate::number::{Arithmetic, Signed};
use crate::{Decimal, Error, Number, NumberKind, Particle, Time, Vec2};

/// Gives a fixed sequence of inputs, ordinary or extreme, and hashes what it is shown.
pub(super) struct Probe {
    random: u32,
    extreme: bool,
    kind: NumberKind,
    hasher: Hasher,
}

/// Zero, one ulp either way, and both ends of the range.
const FIXED_EDGES: [u32; 8] = [
    0,
    1,
    0xffff_ffff,
    0x7fff_ffff,
    0x8000_0001,
    0x8000_0000,
    0x4000_0000,
    0xc000_0000,
];

/// Both zeros, a subnormal, both ends of the range, both infinities and NaN.
const FLOAT_EDGES: [u32; 8] = [
    0,
    0x8000_0000,
    0x0000_0123,
    0x7f7f_ffff,
    0xff7f_ffff,
    0x7f80_0000,
    0xff80_0000,
    0xffc0_0000,
];

impl Probe {
    /// Ready for an ordinary round in `f32`.
    pub(super) const fn new() -> Self {
        Self {
            random: 0x9e37_79b9,
            extreme: false,
            kind: NumberKind::F32,
            hasher: Hasher::new(),
        }
    }

    pub(super) fn begin(&mut self, kind: NumberKind, extreme: bool) {
        (self.kind, self.extreme) = (kind, extreme);
    }

    pub(super) const fn finish(&self) -> u32 {
        self.hasher.finish()
    }

    /// 32 bits of a xorshift sequence.
    #[inline(never)]
    pub(super) fn bits(&mut self) -> u32 {
        self.random ^= self.random << 13;
        self.random ^= self.random >> 17;
        self.random ^= self.random << 5;
        self.random
    }

    /// From zero to below `limit`.
    #[inline(never)]
    pub(super) fn below(&mut self, limit: u16) -> u32 {
        ((self.bits() >> 16) * u32::from(limit)) >> 16
    }

    /// Ordinarily within ±512. In an extreme round, any bit pattern, with the edges favoured.
    #[inline(always)]
    pub(super) fn number<N: Number>(&mut self) -> N {
        N::from_raw(self.pattern())
    }

    /// Not generic, so that the two fixed-point types can share the code that calls it.
    #[inline(never)]
    fn pattern(&mut self) -> u32 {
        let (bits, choice) = (self.bits(), self.bits());
        let edge = (bits >> 29) as usize;
        match (self.kind, if self.extreme { choice & 3 } else { 0 }) {
            (NumberKind::I16F16, 0) => (bits as i32 >> 6) as u32,
            (NumberKind::I24F8, 0) => (bits as i32 >> 14) as u32,
            (NumberKind::F32, 0) => {
                f32::from_parts(Signed::new(bits as i32, -22)).map_or(0, f32::to_bits)
            }
            (NumberKind::F32, 1) => FLOAT_EDGES[edge],
            (NumberKind::F32, _) | (_, 3) => bits,
            (_, 1) => FIXED_EDGES[edge],
            _ => (bits as i32 >> (choice >> 27)) as u32,
        }
    }

    #[inline(never)]
    pub(super) fn vector<N: Number>(&mut self) -> Vec2<N> {
        Vec2::new(self.number(), self.number())
    }

    #[inline(never)]
    pub(super) fn particle<N: Number>(&mut self) -> Particle<N> {
        Particle::new(self.number(), self.number())
    }

    /// Ordinarily from a millisecond to 0.06 s.
    pub(super) fn dt(&mut self) -> Time {
        Time::from_bits(self.amount(1 << 22, 4))
    }

    /// Ordinarily from 0.016 s to 2 s.
    pub(super) fn time(&mut self) -> Time {
        Time::from_bits(self.amount(1 << 26, -1))
    }

    /// Ordinarily from a quarter of a second to three quarters.
    pub(super) fn long_time(&mut self) -> Time {
        Time::from_bits(self.amount(1 << 30, 1))
    }

    /// Ordinarily from 0.4 to 0.93. In an extreme round, 0, 1, or just above 0.
    #[inline(never)]
    pub(super) fn share(&mut self) -> Decimal {
        let bits = self.bits();
        Decimal::from_millionths(match (self.extreme, bits & 3) {
            (true, 0) => 0,
            (true, 1) => 1_000_000,
            (true, 2) => i64::from(bits >> 24),
            _ => 400_000 + i64::from(bits >> 13),
        })
    }

    /// Ordinarily from 1 to 68.
    pub(super) fn decimal(&mut self) -> Decimal {
        Decimal::from_millionths(self.amount(1_000_000, 6))
    }

    /// Ordinarily `least` plus up to 2^(32 − `shift`). In an extreme round, it
    /// may be zero, negative or of any size.
    #[inline(never)]
    fn amount(&mut self, least: u32, shift: i32) -> i64 {
        let (bits, choice) = (i64::from(self.bits()), self.bits());
        match if self.extreme { choice & 15 } else { 15 } {
            0 => 0,
            1 => -bits,
            2..8 => (bits << 20) >> ((choice >> 26) * 13 / 16),
            _ => i64::from(least) + ((bits << 1) >> (shift + 1)),
        }
    }

    /// Adds a result to the hash.
    #[inline(never)]
    pub(super) fn note(&mut self, result: &(impl State + ?Sized)) {
        result.visit(self);
    }

    pub(super) fn note_refusal(&mut self, error: Error) {
        self.note(error.parameter().as_bytes());
    }

    #[inline(never)]
    fn word(&mut self, word: u32) {
        self.hasher.value(Value::U32(word));
    }
}

impl Visitor for Probe {
    #[inline(always)]
    fn value(&mut self, value: Value) {
        match value {
            Value::I32(word) => self.word(word as u32),
            Value::U32(word) | Value::Number(_, word) => self.word(word),
            _ => self.hasher.value(value),
        }
    }
}
