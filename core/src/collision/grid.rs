//! The fine grid on which every edge lies.
//!
//! Geometry is done in whole grid units whatever the number type, so that
//! "touching" is exact and no rounding can leave a box inside a wall.

use core::marker::PhantomData;

use super::TileMap;
use crate::{Decimal, Error, Number, NumberKind, Problem};

/// No edge lies further than this from the origin, which leaves room in 32 bits for a tile more.
pub(crate) const EDGE_LIMIT: i32 = 31_000 << 16;

/// The longest side of a map, which leaves room for a body to fall out of it.
const MAP_LIMIT: i32 = 30_000 << 16;

pub(crate) const MAX_TILE_SIZE: u16 = 1024;

/// Conversions between a number type and its grid.
pub(crate) struct Grid<N>(PhantomData<N>);

impl<N: Number> Grid<N> {
    pub(crate) const FLOAT: bool = matches!(N::KIND, NumberKind::F32);

    /// A pixel is 2 to this power of units.
    pub(crate) const FRACTION: u32 = match N::KIND {
        NumberKind::I16F16 => 16,
        NumberKind::I24F8 => 8,
        NumberKind::F32 => 12,
    };

    const PER_PIXEL: f32 = (1 << Self::FRACTION) as f32;
    const PIXELS_EACH: f32 = 1.0 / Self::PER_PIXEL;

    /// The nearest count of units, saturating symmetrically. NaN gives 0.
    #[inline]
    pub(crate) fn units(pixels: N) -> i32 {
        let units = if Self::FLOAT {
            let exact = f32::from_bits(pixels.to_raw()) * Self::PER_PIXEL;
            let whole = exact as i32;
            // Twice what was cut off truncates to the step that rounds it.
            whole.saturating_add(((exact - whole as f32) * 2.0) as i32)
        } else {
            pixels.to_raw() as i32
        };
        units.max(-i32::MAX)
    }

    #[inline]
    pub(crate) fn pixels(units: i32) -> N {
        if Self::FLOAT {
            N::from_raw((units as f32 * Self::PIXELS_EACH).to_bits())
        } else {
            N::from_raw(units as u32)
        }
    }

    /// A coordinate or a size, refused by name unless it is finite and within reach.
    pub(crate) fn checked(pixels: N, name: &'static str) -> Result<i32, Error> {
        const EXPONENT: u32 = f32::INFINITY.to_bits();
        if Self::FLOAT && pixels.to_raw() & EXPONENT == EXPONENT {
            return Err(Error::new(name, Problem::NotFinite));
        }
        within_reach(Self::units(pixels), name)
    }

    /// The same, from a parameter.
    pub(crate) fn from_decimal(pixels: Decimal, name: &'static str) -> Result<i32, Error> {
        // The cap is far beyond reach in every type, and keeps the shift from overflowing.
        let millionths = pixels.finite(name)?.millionths();
        let scaled = millionths.unsigned_abs().min(1 << 45) << Self::FRACTION;
        let units = nearest_quotient(scaled, 1_000_000).min(i32::MAX as u64) as i32;
        within_reach(if millionths < 0 { -units } else { units }, name)
    }

    /// Refuses a map that the number type cannot span.
    pub(crate) fn check_map(map: &(impl TileMap + ?Sized)) -> Result<(), Error> {
        let size = map.tile_size();
        if !(1..=MAX_TILE_SIZE).contains(&size) {
            return Err(Error::new("tile_size", Problem::OutOfRange));
        }
        let side = u64::from(map.columns().max(map.rows())) * u64::from(size);
        if side > (MAP_LIMIT >> Self::FRACTION) as u64 {
            return Err(Error::new("level", Problem::TooLarge));
        }
        Ok(())
    }
}

pub(crate) fn within_reach(units: i32, name: &'static str) -> Result<i32, Error> {
    if units.unsigned_abs() <= EDGE_LIMIT as u32 {
        Ok(units)
    } else {
        Err(Error::new(name, Problem::TooLarge))
    }
}

/// Rounded down, and 0 for a divisor of 0. It is kept out of the usual tick.
#[inline(never)]
pub(crate) fn quotient(dividend: u64, divisor: u64) -> u64 {
    if cfg!(target_pointer_width = "64") {
        dividend.checked_div(divisor).unwrap_or(0)
    } else {
        long_division(dividend, divisor)
    }
}

/// A tenth the size of the compiler's routines for CPUs that cannot divide.
fn long_division(mut rest: u64, mut divisor: u64) -> u64 {
    let mut places = u32::from(divisor != 0);
    while divisor <= rest >> 1 && places > 0 {
        divisor <<= 1;
        places += 1;
    }
    let mut quotient = 0;
    for _ in 0..places {
        quotient <<= 1;
        if rest >= divisor {
            rest -= divisor;
            quotient += 1;
        }
        divisor >>= 1;
    }
    quotient
}

/// What [`quotient`] leaves over: all of it for a divisor of 0.
pub(crate) fn remainder(dividend: u32, divisor: u32) -> u32 {
    dividend - quotient(dividend.into(), divisor.into()) as u32 * divisor
}

#[inline(never)]
pub(crate) fn nearest_quotient(dividend: u64, divisor: u64) -> u64 {
    quotient(dividend + divisor / 2, divisor)
}

/// From `low` up to `high` on one axis, in grid units.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) struct Span {
    pub(crate) low: i32,
    pub(crate) high: i32,
}

impl Span {
    /// Refused by name unless it has a length and lies within reach.
    #[inline(never)]
    pub(crate) fn new(low: i32, high: i32, name: &'static str) -> Result<Self, Error> {
        if high <= low {
            return Err(Error::new(name, Problem::NotPositive));
        }
        within_reach(
            high.max(low.saturating_neg()).max(high.saturating_sub(low)),
            name,
        )?;
        Ok(Self { low, high })
    }

    #[inline]
    pub(crate) const fn length(self) -> i32 {
        self.high - self.low
    }

    #[inline]
    pub(crate) const fn middle(self) -> i32 {
        self.low + (self.length() >> 1)
    }

    #[inline]
    pub(crate) const fn shifted(self, by: i32) -> Self {
        Self {
            low: self.low + by,
            high: self.high + by,
        }
    }

    /// Touching is not overlapping.
    #[inline]
    pub(crate) const fn overlaps(self, other: Self) -> bool {
        self.low < other.high && other.low < self.high
    }

    #[inline]
    pub(crate) const fn touches(self, other: Self) -> bool {
        self.low <= other.high && other.low <= self.high
    }

    #[inline]
    pub(crate) fn union(self, other: Self) -> Self {
        Self {
            low: self.low.min(other.low),
            high: self.high.max(other.high),
        }
    }

    /// As much of a shift as keeps it within reach.
    #[inline]
    pub(crate) fn limited(self, shift: i32) -> i32 {
        if shift >= 0 {
            if self.high > EDGE_LIMIT - shift {
                return EDGE_LIMIT - self.high;
            }
        } else if self.low < -EDGE_LIMIT - shift {
            return -EDGE_LIMIT - self.low;
        }
        shift
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_division_is_exact() {
        let values = [
            0,
            1,
            2,
            3,
            7,
            999_999,
            1_000_000,
            1 << 32,
            (1 << 63) + 5,
            u64::MAX,
        ];
        for dividend in values {
            for divisor in values {
                let expected = dividend.checked_div(divisor).unwrap_or(0);
                assert_eq!(long_division(dividend, divisor), expected);
            }
        }
    }

    #[test]
    fn floats_round_to_the_grid_and_come_back() {
        for units in [0, 1, -1, 4097, (1 << 23) + 1, -(1 << 24) + 1] {
            assert_eq!(Grid::units(Grid::<f32>::pixels(units)), units);
        }
        assert_eq!(Grid::units(0.6f32 / 4096.0), 1);
        assert_eq!(Grid::units(-0.4f32 / 4096.0), 0);
        assert_eq!(Grid::units(f32::NAN), 0);
        assert_eq!(Grid::units(f32::NEG_INFINITY), -i32::MAX);
    }
}
