//! Facts about each number type, in `f64`.

use springtail::{Number, NumberKind};

/// Makes a test of each generic function, for each number type.
#[macro_export]
macro_rules! for_every_number {
    ($($test:ident),+ $(,)?) => {$(
        mod $test {
            #[test]
            fn i16f16() {
                super::$test::<springtail::I16F16>();
            }

            #[test]
            fn i24f8() {
                super::$test::<springtail::I24F8>();
            }

            #[test]
            fn f32() {
                super::$test::<f32>();
            }
        }
    )+};
}

/// Whether the type is fixed point.
pub fn is_fixed<N: Number>() -> bool {
    N::KIND != NumberKind::F32
}

/// The type's largest value.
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

/// The value, held within the type's range.
pub fn saturated<N: Number>(value: f64) -> f64 {
    value.clamp(-max::<N>(), max::<N>())
}

/// The negative, worked out without the arithmetic under test.
pub fn mirrored<N: Number>(value: N) -> N {
    N::nearest(-value.as_f64())
}

/// Half a step plus 2^`power` of the value: the usual form of a documented bound.
pub fn half_step_plus<N: Number>(power: i32, value: f64) -> f64 {
    step::<N>(value) / 2.0 + value.abs() * 2_f64.powi(power)
}
