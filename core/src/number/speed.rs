//! Velocities in pixels a tick, so that a move is an addition.

use core::marker::PhantomData;
use core::ops::{Add, Neg, Sub};

use super::division::nearest_quotient;
use super::grid::Grid;
use crate::Number;

/// A pixel a tick is 2 to this power of quanta.
pub(crate) const FRACTION: u32 = 20;

/// 1,000 pixels a tick, in quanta: two such speeds and a remainder still fit 32 bits.
pub(crate) const LIMIT: i32 = 1000 << FRACTION;

/// Pixels a tick, or a tick's change in them: an `f32`, or in fixed point a count of quanta.
///
/// Both fixed-point types use the same quanta, far finer than their grids, so
/// that `I24F8` jumps as exactly as `I16F16` does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Speed<N>(i32, PhantomData<N>);

impl<N: Number> Speed<N> {
    pub(crate) const ZERO: Self = Self::from_bits(0);
    const FLOAT: bool = Grid::<N>::FLOAT;
    const PER_PIXEL: f32 = (1 << FRACTION) as f32;
    const PIXELS_EACH: f32 = 1.0 / Self::PER_PIXEL;
    /// A grid unit is 2 to this power of quanta.
    const UNIT: u32 = FRACTION - Grid::<N>::FRACTION;
    /// The top speed, in grid units a tick.
    pub(crate) const MAX_UNITS: i32 = LIMIT >> Self::UNIT;

    #[inline]
    pub(crate) const fn from_bits(bits: i32) -> Self {
        Self(bits, PhantomData)
    }

    #[inline]
    pub(crate) const fn bits(self) -> i32 {
        self.0
    }

    #[inline]
    const fn float(self) -> f32 {
        f32::from_bits(self.0 as u32)
    }

    /// Zero has one form, so that signs can be read from the bits.
    #[inline]
    const fn from_float(value: f32) -> Self {
        let bits = value.to_bits() as i32;
        Self::from_bits(if bits == i32::MIN { 0 } else { bits })
    }

    #[inline]
    pub(crate) fn from_quanta(quanta: i32) -> Self {
        if Self::FLOAT {
            Self::from_float(quanta as f32 * Self::PIXELS_EACH)
        } else {
            Self::from_bits(quanta)
        }
    }

    #[inline]
    pub(crate) fn quanta(self) -> i32 {
        if Self::FLOAT {
            (self.float() * Self::PER_PIXEL) as i32
        } else {
            self.0
        }
    }

    /// From grid units a tick, limited.
    pub(crate) fn from_units(units: i32) -> Self {
        Self::from_quanta(Self::limited_units(units) << Self::UNIT)
    }

    /// Grid units a tick, no more than a speed can be.
    #[inline]
    pub(crate) fn limited_units(units: i32) -> i32 {
        units.max(-Self::MAX_UNITS).min(Self::MAX_UNITS)
    }

    /// Its whole grid units, toward zero, and what is left over.
    #[inline]
    pub(crate) fn split(self) -> (i32, Self) {
        let units = self.quanta() / (1 << Self::UNIT);
        (units, self - Self::from_quanta(units << Self::UNIT))
    }

    /// A remainder that the least push in the direction of `sign` makes a whole unit.
    #[inline]
    pub(crate) fn nearly_a_unit(sign: i32) -> Self {
        Self::from_quanta(sign * ((1 << Self::UNIT) - 1))
    }

    /// −1, 0 or 1.
    #[inline]
    pub(crate) const fn sign(self) -> i32 {
        self.0.signum()
    }

    #[inline]
    pub(crate) const fn is_negative(self) -> bool {
        self.0 < 0
    }

    /// An integer that is ordered as the speeds are, which spares a float comparison.
    #[inline]
    const fn rank(self) -> i32 {
        if Self::FLOAT && self.0 < 0 {
            -(self.0 & i32::MAX)
        } else {
            self.0
        }
    }

    #[inline]
    pub(crate) const fn exceeds(self, other: Self) -> bool {
        self.rank() > other.rank()
    }

    #[inline]
    pub(crate) const fn at_most(self, most: Self) -> Self {
        if self.exceeds(most) { most } else { self }
    }

    #[inline]
    pub(crate) const fn at_least(self, least: Self) -> Self {
        if least.exceeds(self) { least } else { self }
    }

    /// No further from zero than `most`.
    #[inline]
    pub(crate) fn within(self, most: Self) -> Self {
        self.at_most(most).at_least(-most)
    }

    /// As much of it as `other` has too: the slower of the two, or zero if they are opposed.
    #[inline(never)]
    pub(crate) fn shared_with(self, other: Self) -> Self {
        self.at_most(other.at_least(Self::ZERO))
            .at_least(other.at_most(Self::ZERO))
    }

    #[inline(never)]
    pub(crate) fn limited(self) -> Self {
        self.within(Self::from_quanta(LIMIT))
    }

    /// Whether these bits are a speed that a controller can have.
    pub(crate) fn is_valid(self) -> bool {
        self.0 != i32::MIN && self.limited() == self
    }

    /// Times −1, 0 or 1.
    #[inline]
    pub(crate) fn signed(self, sign: i32) -> Self {
        match sign {
            _ if !Self::FLOAT => Self::from_bits(self.0 * sign),
            0 => Self::ZERO,
            1.. => self,
            _ => -self,
        }
    }

    /// The mean of the two: the distance covered while one changes evenly into the other.
    #[inline]
    pub(crate) fn mean(self, other: Self) -> Self {
        if Self::FLOAT {
            Self::from_float((self.float() + other.float()) * 0.5)
        } else {
            Self::from_bits((self.0 + other.0) / 2)
        }
    }

    /// Times a share of 65,536, which is at most the whole, toward zero.
    pub(crate) fn scaled(self, share: u32) -> Self {
        if Self::FLOAT {
            return Self::from_float(self.float() * (share as f32 * (1.0 / 65536.0)));
        }
        let size = self.0.unsigned_abs();
        let product = (size >> 16) * share + (((size & 0xffff) * share) >> 16);
        Self::from_bits(product as i32 * self.sign())
    }

    /// Times `numerator / denominator`, limited.
    #[inline(never)]
    pub(crate) fn rescaled(self, numerator: u32, denominator: u32) -> Self {
        let size = u64::from(self.quanta().unsigned_abs()) * u64::from(numerator);
        Self::from_size(nearest_quotient(size, u64::from(denominator)), self.sign())
    }

    /// Times a number of thousandths that is not negative, limited.
    #[inline(never)]
    pub(crate) fn times(self, thousandths: i32) -> Self {
        if thousandths == 1000 {
            return self;
        }
        let size = u64::from(self.quanta().unsigned_abs()) * thousandths as u64;
        // The top bits of a product with ⌈2³² / 1000⌉, in two halves, spare a long division.
        const PER_THOUSAND: u64 = 4_294_968;
        let quanta = (size >> 32) * PER_THOUSAND + (((size & 0xffff_ffff) * PER_THOUSAND) >> 32);
        Self::from_size(quanta, self.sign())
    }

    #[inline(never)]
    fn from_size(quanta: u64, sign: i32) -> Self {
        Self::from_quanta(quanta.min(LIMIT as u64) as i32 * sign)
    }

    /// From pixels a second, limited. NaN gives zero.
    pub(crate) fn from_per_second(speed: N, rate: u16) -> Self {
        let units = Grid::units(speed);
        let size = u64::from(units.unsigned_abs()) << Self::UNIT;
        Self::from_size(nearest_quotient(size, u64::from(rate)), units.signum())
    }

    /// In pixels a second, saturating.
    ///
    /// It is rounded to 1/4096, which hides the rounding of a tuned speed to
    /// quanta: 100 px/s reads back as 100.
    pub(crate) fn per_second(self, rate: u16) -> N {
        const KEPT: u32 = 12;
        let fraction = Grid::<N>::FRACTION.min(KEPT);
        let dropped = FRACTION - fraction;
        let (size, rate) = (self.quanta().unsigned_abs(), u32::from(rate));
        // In two parts, so that 32 bits are enough at any rate up to 1000.
        let low = ((size & ((1 << dropped) - 1)) * rate + (1 << (dropped - 1))) >> dropped;
        let rounded = (size >> dropped) * rate + low;
        let widening = Grid::<N>::FRACTION - fraction;
        let units = rounded.min(i32::MAX as u32 >> widening) << widening;
        Grid::pixels(units as i32 * self.sign())
    }
}

impl<N: Number> Add for Speed<N> {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        if Self::FLOAT {
            Self::from_float(self.float() + other.float())
        } else {
            Self::from_bits(self.0 + other.0)
        }
    }
}

impl<N: Number> Sub for Speed<N> {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl<N: Number> Neg for Speed<N> {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        if Self::FLOAT {
            Self::from_float(-self.float())
        } else {
            Self::from_bits(-self.0)
        }
    }
}

/// Turns thousandths of a pixel a second into speeds at one tick rate, with no division.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PerTick(u64);

impl PerTick {
    /// Bits kept beyond a quantum: enough to round rightly at 20,000 px/s, and no more fit.
    const EXTRA: u32 = 28;

    pub(crate) fn new(rate: u32) -> Self {
        Self(nearest_quotient(
            1 << (FRACTION + Self::EXTRA),
            u64::from(1000 * rate),
        ))
    }

    /// For up to 60,000 px/s.
    #[inline(never)]
    pub(crate) fn speed<N: Number>(self, thousandths: i32) -> Speed<N> {
        if thousandths == 0 {
            return Speed::ZERO;
        }
        let scaled = u64::from(thousandths.unsigned_abs()) * self.0 + (1 << (Self::EXTRA - 1));
        Speed::from_size(scaled >> Self::EXTRA, thousandths.signum())
    }
}
