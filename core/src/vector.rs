//! Two-dimensional vectors.

use core::ops::{Add, AddAssign, Mul, Neg, Sub, SubAssign};

use crate::Number;
use crate::hash::{State, Visitor, state_of_variant};
use crate::number::{Real, Scalar, Signed, Turn, table_cos_sin};

/// A position, velocity or acceleration in the plane.
///
/// Its operators saturate, and nothing overflows on the way to a result that fits.
/// It converts to and from arrays and tuples, and [with a feature](crate#features) other libraries' vectors.
///
/// ```
/// use springtail::{I16F16, Vec2};
///
/// let velocity: Vec2<I16F16> = Vec2::from_ints(600, -800);
/// assert_eq!(velocity.length(), 1000);
/// assert_eq!(velocity.limit(I16F16::from_num(50)), Vec2::from_ints(30, -40));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Vec2<N> {
    /// Rightward.
    pub x: N,
    /// Downward on a screen. Only the controller and collision care which way it points.
    pub y: N,
}

impl<N> Vec2<N> {
    /// The vector (x, y).
    #[must_use]
    pub const fn new(x: N, y: N) -> Self {
        Self { x, y }
    }
}

impl<N: Number> Vec2<N> {
    /// (0, 0).
    pub const ZERO: Self = Self::new(N::ZERO, N::ZERO);

    /// From whole numbers, saturating.
    #[must_use]
    pub fn from_ints(x: i32, y: i32) -> Self {
        Self::new(N::from_int(x), N::from_int(y))
    }

    /// (cos, sin) of an angle in radians of any size, each within half an ulp plus 10⁻⁸.
    #[must_use]
    pub fn from_angle(radians: N) -> Self {
        let (cos, sin) = Turn::from_radians(radians.parts()).cos_sin();
        Self::new(
            N::from_parts(cos).unwrap_or(N::ZERO),
            N::from_parts(sin).unwrap_or(N::ZERO),
        )
    }

    /// [`from_angle`](Self::from_angle) from a 1 KB table, for about a third of the instructions.
    ///
    /// Each part is within half an ulp plus 1.3·10⁻⁵. In fixed point an angle of n ulps adds
    /// 2.3·10⁻¹⁴·n, which is never over 5·10⁻⁵. Opposite angles give exact mirror images.
    #[must_use]
    #[inline]
    pub fn from_angle_fast(radians: N) -> Self {
        let Signed { negative, size } = radians.parts();
        let (cos, sin) = table_cos_sin(Turn::quick_phase(size));
        Self::from_table(cos, if negative { -sin } else { sin })
    }

    /// The same, of an angle in 2⁻³² of a turn: one that wraps by itself, and costs less still.
    #[must_use]
    #[inline]
    pub fn from_phase(phase: u32) -> Self {
        let (cos, sin) = table_cos_sin(phase);
        Self::from_table(cos, sin)
    }

    #[inline(always)]
    fn from_table(cos: i32, sin: i32) -> Self {
        Self::new(N::from_q16(cos), N::from_q16(sin))
    }

    /// Its direction in radians, from +x toward +y, in (−π, π]; zero for the zero vector.
    ///
    /// It is within half an ulp plus 4·10⁻⁷.
    #[must_use]
    pub fn angle(self) -> N {
        N::direction(self.x, self.y)
    }

    /// Its length, correctly rounded, saturating.
    #[must_use]
    pub fn length(self) -> N {
        N::length(self.x, self.y)
    }

    /// The dot product, saturating: within an ulp plus 2⁻²⁹ of the larger product.
    #[must_use]
    pub fn dot(self, other: Self) -> N {
        N::from_exact(self.x.exact() * other.x.exact() + self.y.exact() * other.y.exact())
    }

    /// The same direction at length 1, each part within an ulp; `None` for the zero vector.
    #[must_use]
    pub fn try_normalize(self) -> Option<Self> {
        (self.sanitized() != Self::ZERO).then(|| self.normalize_or_zero())
    }

    /// Like [`try_normalize`](Self::try_normalize), but the zero vector stays zero.
    #[must_use]
    pub fn normalize_or_zero(self) -> Self {
        self.stretched(Real::ONE / self.x.exact().hypot(self.y.exact()))
    }

    /// Shortened to a length of |`longest`| if it is longer: each part within an
    /// ulp plus 2⁻²⁹ of that length.
    #[must_use]
    pub fn limit(self, longest: N) -> Self {
        let (length, longest) = (self.length(), longest.magnitude());
        if length <= longest && length < N::MAX {
            return self.sanitized();
        }
        let length = self.x.exact().hypot(self.y.exact());
        self.stretched((longest.exact() / length).min(Real::ONE))
    }

    fn stretched(self, factor: Real) -> Self {
        Self::new(
            N::from_exact(self.x.exact() * factor),
            N::from_exact(self.y.exact() * factor),
        )
    }

    /// Within range and free of NaN.
    pub(crate) fn sanitized(self) -> Self {
        Self::new(self.x.sanitized(), self.y.sanitized())
    }
}

impl<N: Number> Add for Vec2<N> {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x.plus(other.x), self.y.plus(other.y))
    }
}

impl<N: Number> Sub for Vec2<N> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x.minus(other.x), self.y.minus(other.y))
    }
}

impl<N: Number> AddAssign for Vec2<N> {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl<N: Number> SubAssign for Vec2<N> {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl<N: Number> Neg for Vec2<N> {
    type Output = Self;

    fn neg(self) -> Self {
        Self::new(self.x.negated(), self.y.negated())
    }
}

/// Rounds to the nearest value, symmetrically about zero.
impl<N: Number> Mul<N> for Vec2<N> {
    type Output = Self;

    fn mul(self, factor: N) -> Self {
        Self::new(self.x.times(factor), self.y.times(factor))
    }
}

impl<N: State> State for Vec2<N> {
    fn visit(&self, visitor: &mut impl Visitor) {
        visitor.field("x", &self.x);
        visitor.field("y", &self.y);
    }
}

#[cfg(feature = "defmt")]
impl<N: Number> defmt::Format for Vec2<N> {
    fn format(&self, f: defmt::Formatter<'_>) {
        use crate::number::Accumulator;
        defmt::write!(
            f,
            "({}, {})",
            Accumulator::new(self.x),
            Accumulator::new(self.y)
        );
    }
}

/// Which way positive y points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum YAxis {
    /// As on a graph: a jump's launch is positive and its gravity negative.
    Up,
    /// As on a screen: a jump's launch is negative and its gravity positive.
    Down,
}

state_of_variant!(YAxis);

impl YAxis {
    /// Turns a y into an upward amount, or back.
    pub(crate) fn upward<N: Number>(self, value: N) -> N {
        match self {
            Self::Up => value.sanitized(),
            Self::Down => value.negated(),
        }
    }
}
