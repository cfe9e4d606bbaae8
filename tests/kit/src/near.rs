//! The closeness assertion.

use std::fmt::{Arguments, Debug};

use springtail::{Number, NumberKind, Vec2};

use crate::Point;

/// Asserts that a value is within a bound of what the model expects. NaN is near nothing.
///
/// It takes an `f64` or any `Number` against an `f64`, or a `Vec2` against a [`Point`] on each
/// axis. A message may follow, as in `assert!`.
#[macro_export]
macro_rules! assert_near {
    ($actual:expr, $expected:expr, $bound:expr $(,)?) => {
        $crate::check_near($actual, $expected, $bound, format_args!(""))
    };
    ($actual:expr, $expected:expr, $bound:expr, $($message:tt)+) => {
        $crate::check_near($actual, $expected, $bound, format_args!(": {}", format_args!($($message)+)))
    };
}

/// What [`assert_near!`] accepts. `Kind` only keeps the implementations from overlapping.
pub trait Measured<Kind>: Copy + Debug {
    /// The model's type for it.
    type Exact: Copy + Debug;

    /// False for NaN.
    fn is_within(self, bound: f64, expected: Self::Exact) -> bool;
}

impl Measured<()> for f64 {
    type Exact = f64;

    fn is_within(self, bound: f64, expected: f64) -> bool {
        (self - expected).abs() <= bound
    }
}

impl<N: Number> Measured<[N; 1]> for N {
    type Exact = f64;

    fn is_within(self, bound: f64, expected: f64) -> bool {
        self.as_f64().is_within(bound, expected)
    }
}

impl<N: Number> Measured<[N; 2]> for Vec2<N> {
    type Exact = Point;

    fn is_within(self, bound: f64, expected: Point) -> bool {
        self.x.is_within(bound, expected.0) && self.y.is_within(bound, expected.1)
    }
}

#[doc(hidden)]
#[track_caller]
pub fn check_near<Kind, T: Measured<Kind>>(
    actual: T,
    expected: T::Exact,
    bound: f64,
    message: Arguments,
) {
    assert!(
        actual.is_within(bound, expected),
        "{actual:?} is not within {bound:e} of {expected:?}{message}"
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
    assert_near!(
        got,
        expected,
        last_digit.max(1e-4 + 1e-5 * expected.abs()) + coarse,
    );
}

#[cfg(test)]
mod tests {
    use springtail::I16F16;

    use super::*;

    #[test]
    fn it_refuses_a_miss_on_either_side_or_axis_and_nan() {
        let one = I16F16::from_int(1);
        for (expected, is_near) in [
            (0.5, true),
            (1.5, true),
            (0.49, false),
            (1.51, false),
            (f64::NAN, false),
        ] {
            assert_eq!(one.is_within(0.5, expected), is_near);
            assert_eq!(
                Vec2::new(one, one).is_within(0.5, Point(expected, 1.0)),
                is_near
            );
            assert_eq!(
                Vec2::new(one, one).is_within(0.5, Point(1.0, expected)),
                is_near
            );
        }
    }

    #[test]
    #[should_panic(expected = "1.0 is not within 5e-1 of 2.0: tick 7")]
    fn a_failure_gives_the_figures_and_the_message() {
        assert_near!(1.0_f64, 2.0, 0.5, "tick {}", 7);
    }
}
