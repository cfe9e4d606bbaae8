use springtail::{Number, NumberKind, Time};

/// Runs each generic test once for every number type.
macro_rules! for_every_number {
    ($($test:ident),+ $(,)?) => {
        for_every_number!(@in in_i16f16, springtail::I16F16, $($test)+);
        for_every_number!(@in in_i24f8, springtail::I24F8, $($test)+);
        for_every_number!(@in in_f32, f32, $($test)+);
    };
    (@in $module:ident, $type:ty, $($test:ident)+) => {
        mod $module {
            $(#[test] fn $test() { super::$test::<$type>() })+
        }
    };
}

pub const DT: Time = Time::hertz(60);

pub fn is_fixed<N: Number>() -> bool {
    N::KIND != NumberKind::F32
}

pub fn max<N: Number>() -> f64 {
    N::MAX.as_f64()
}

/// The distance between neighbouring values of this size.
pub fn step<N: Number>(size: f64) -> f64 {
    match N::KIND {
        NumberKind::I16F16 => 1.0 / 65536.0,
        NumberKind::I24F8 => 1.0 / 256.0,
        _ => 2_f64.powi((size.abs().log2().floor().max(-126.0) - 23.0) as i32),
    }
}

/// Like [`step`], but no finer than the gap at which a spring in `f32` comes to rest.
pub fn spring_step<N: Number>(size: f64) -> f64 {
    step::<N>(size).max(2_f64.powi(-20))
}

/// Neither NaN nor beyond ±`MAX`.
pub fn is_in_range<N: Number>(value: N) -> bool {
    value.as_f64().abs() <= max::<N>()
}

pub fn saturated<N: Number>(value: f64) -> f64 {
    value.clamp(-max::<N>(), max::<N>())
}

pub fn mirrored<N: Number>(value: N) -> N {
    N::nearest(-value.as_f64())
}

#[track_caller]
pub fn assert_within(got: impl Number, expected: f64, bound: f64) {
    let got = got.as_f64();
    assert!(
        (got - expected).abs() <= bound,
        "{got} is not within {bound:e} of {expected}"
    );
}

/// Checks a worked figure: to its last digit, of two decimals at least, or to
/// 0.0001 + 0.00001·|figure|. `I24F8` may be off by one step more.
#[track_caller]
pub fn assert_figure<N: Number>(got: N, figure: &str) {
    let expected: f64 = figure.parse().unwrap();
    let last_digit = figure.split_once('.').map_or(0.0, |(_, decimals)| {
        0.1_f64.powi(decimals.len().max(2) as i32)
    });
    let last_digit = if figure.len() > 3 {
        last_digit / 2.0
    } else {
        0.0
    };
    let coarse = if N::KIND == NumberKind::I24F8 {
        1.0 / 256.0
    } else {
        0.0
    };
    assert_within(
        got,
        expected,
        last_digit.max(1e-4 + 1e-5 * expected.abs()) + coarse,
    );
}

/// SplitMix64, so that every run tries the same cases.
pub struct Random(pub u64);

impl Random {
    pub fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ (mixed >> 31)
    }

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
            0 => N::from_raw(WORST[self.bits() as usize % WORST.len()]),
            1 => N::from_raw(self.bits() as u32),
            _ => self.any(),
        }
    }

    pub fn half_life(&mut self) -> Time {
        Time::seconds(self.scale(0.01, 10.0))
    }

    pub fn dt(&mut self) -> Time {
        Time::hertz(self.scale(10.0, 1000.0) as u32)
    }

    /// From zero to the longest, evenly over the bit lengths.
    pub fn any_time(&mut self) -> Time {
        Time::from_bits((self.bits() >> 1 >> (self.bits() % 64)) as i64)
    }
}
