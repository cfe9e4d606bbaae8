//! What the tests share: a way to run each for every number type, tolerances, and random values.

use springtail::{Decimal, Number, NumberKind, Time};

/// Makes a test of each generic function for each number type.
macro_rules! for_every_number {
    ($($test:ident),* $(,)?) => {$(
        mod $test {
            #[test]
            fn in_f32() {
                super::$test::<f32>();
            }

            #[test]
            fn in_i16f16() {
                super::$test::<springtail::I16F16>();
            }

            #[test]
            fn in_i24f8() {
                super::$test::<springtail::I24F8>();
            }
        }
    )*};
}

pub(crate) use for_every_number;

pub const DT: Time = Time::hertz(60);

pub fn decimal(value: f64) -> Decimal {
    Decimal::new(value)
}

pub fn seconds(value: f64) -> Time {
    Time::seconds(value)
}

/// The distance between values of `N` near `value`.
pub fn step<N: Number>(value: f64) -> f64 {
    match N::KIND {
        NumberKind::F32 => {
            let size = (value.abs() as f32).min(f32::MAX.next_down());
            f64::from(size.next_up() - size)
        }
        _ => N::from_raw(1).as_f64(),
    }
}

/// Half a step plus 2^`power` of the value: the usual form of a documented bound.
pub fn half_step_plus<N: Number>(power: i32, value: f64) -> f64 {
    step::<N>(value) / 2.0 + value.abs() * 2_f64.powi(power)
}

#[track_caller]
pub fn assert_within(actual: f64, expected: f64, bound: f64, context: impl std::fmt::Debug) {
    assert!(
        (actual - expected).abs() <= bound,
        "{actual} is not within {bound} of {expected}: {context:?}"
    );
}

/// Checks a worked figure to the digits that it shows. `I24F8` may be off by one more step.
#[track_caller]
pub fn assert_figure<N: Number>(actual: N, figure: &str) {
    let expected: f64 = figure.parse().unwrap();
    let shown = figure.split_once('.').map_or(0.0, |(_, digits)| {
        0.5 / 10_f64.powi(digits.len().max(2) as i32)
    });
    let bound = shown.max(1e-4 + 1e-5 * expected.abs());
    let coarse = if N::KIND == NumberKind::I24F8 {
        step::<N>(0.0)
    } else {
        0.0
    };
    assert_within(actual.as_f64(), expected, bound + coarse, N::KIND);
}

/// SplitMix64.
pub struct Random(pub u64);

impl Random {
    pub fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ (mixed >> 31)
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.bits() as usize % choices.len()]
    }

    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * (self.bits() >> 11) as f64 / (1_u64 << 53) as f64
    }

    /// Each order of magnitude is as likely as any other.
    pub fn scale(&mut self, low: f64, high: f64) -> f64 {
        self.between(low.ln(), high.ln()).exp()
    }

    /// A step of 10 to 1000 Hz.
    pub fn dt(&mut self) -> Time {
        Time::hertz(self.scale(10.0, 1000.0).round() as u32)
    }

    /// Of either sign, from anywhere in the type's range; now and then zero or an end.
    pub fn number<N: Number>(&mut self) -> N {
        let most = N::MAX.as_f64();
        let least = step::<N>(0.0).max(1e-5);
        let size = match self.bits() % 16 {
            0 => 0.0,
            1 => most,
            2..8 => self.scale(least, most),
            _ => self.scale(least, 30_000.0),
        };
        N::nearest(size * self.pick(&[-1.0, 1.0]))
    }

    /// Any bit pattern, often NaN, an infinity or fixed point's lopsided minimum.
    pub fn wild<N: Number>(&mut self) -> N {
        let (any, plain) = (self.bits() as u32, self.number::<N>().to_raw());
        N::from_raw(self.pick(&[
            any,
            plain,
            plain,
            1,
            1 << 31,
            0x7f80_0000,
            0xff80_0000,
            0x7fff_ffff,
        ]))
    }

    /// Any count at all, for a `Decimal` or a `Time`.
    pub fn wild_count(&mut self) -> i64 {
        let any = (self.bits() >> 1 >> (self.bits() % 63)) as i64;
        match self.bits() % 8 {
            0 => self.pick(&[0, 1, -1, i64::MAX, i64::MIN]),
            _ => any,
        }
    }
}

/// Neither NaN nor beyond ±`MAX`.
pub fn is_in_range<N: Number>(value: N) -> bool {
    value.as_f64().abs() <= N::MAX.as_f64()
}

pub fn negated<N: Number>(value: N) -> N {
    N::nearest(-value.as_f64())
}
