//! Seeded random cases.

use springtail::{Number, Time};

use crate::{max, step};

/// SplitMix64, from a seed, so that every run tries the same cases.
pub struct Random(pub u64);

impl Random {
    /// The next 64 bits.
    pub fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ (mixed >> 31)
    }

    /// A whole number from 0 up to, but not including, `end`; 0 if `end` is.
    pub fn below<T: TryFrom<u64> + TryInto<u64>>(&mut self, end: T) -> T {
        let end: u64 = end.try_into().ok().expect("an end that is not negative");
        T::try_from(self.bits() % end.max(1))
            .ok()
            .expect("it is below the end")
    }

    /// True once in so many calls, on average.
    pub fn one_in(&mut self, odds: u32) -> bool {
        self.below(odds) == 0
    }

    /// Any one of the choices.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// Evenly spread from `low` up to `high`.
    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * (self.bits() >> 11) as f64 / (1_u64 << 53) as f64
    }

    /// Evenly spread over the orders of magnitude, with one in ten at each end.
    pub fn scale(&mut self, low: f64, high: f64) -> f64 {
        match self.bits() % 10 {
            0 => low,
            1 => high,
            _ => self.between(low.ln(), high.ln()).exp(),
        }
    }

    /// Of either sign and any size up to `most`, or zero. Half are of a size usual in games.
    pub fn value<N: Number>(&mut self, most: f64) -> N {
        let size = match self.bits() % 16 {
            0 => 0.0,
            1..8 => self.scale(step::<N>(0.0), most),
            _ => self.scale(most.min(0.01), most.min(2000.0)),
        };
        N::nearest(if self.bits().is_multiple_of(2) {
            size
        } else {
            -size
        })
    }

    /// Anything that the type can hold, but for NaN and the infinities.
    pub fn any<N: Number>(&mut self) -> N {
        self.value(max::<N>())
    }

    /// Any bit pattern, with the worst ones often.
    pub fn hostile<N: Number>(&mut self) -> N {
        const WORST: [u32; 6] = [
            0x8000_0000,
            0x7fff_ffff,
            0x7f80_0000,
            0xff80_0000,
            0xffc0_0000,
            0x7f7f_ffff,
        ];
        match self.bits() % 3 {
            0 => N::from_raw(self.pick(&WORST)),
            1 => N::from_raw(self.bits() as u32),
            _ => self.any(),
        }
    }

    /// From 10 ms to 10 s.
    pub fn half_life(&mut self) -> Time {
        Time::seconds(self.scale(0.01, 10.0))
    }

    /// A tick of 10 to 1,000 Hz.
    pub fn dt(&mut self) -> Time {
        Time::hertz(self.scale(10.0, 1000.0) as u32)
    }

    /// From zero to the longest, evenly over the bit lengths.
    pub fn any_time(&mut self) -> Time {
        Time::from_bits((self.bits() >> 1 >> (self.bits() % 64)) as i64)
    }

    /// Any count at all, for a `Decimal` or a `Time`.
    pub fn hostile_count(&mut self) -> i64 {
        match self.bits() % 8 {
            0 => self.pick(&[0, 1, -1, i64::MAX, i64::MIN]),
            _ => self.any_time().to_bits(),
        }
    }
}
