//! The fine grid on which every edge lies.
//!
//! Geometry is done in whole grid units whatever the number type, so that
//! "touching" is exact and no rounding can leave a box inside a wall.

use core::marker::PhantomData;

use super::division::nearest_quotient;
use crate::{Decimal, Error, Number, NumberKind, Problem};

/// No edge lies further than this from the origin, which leaves room in 32 bits for a tile more.
pub(crate) const EDGE_LIMIT: i32 = 31_000 << 16;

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
            // Twice what was cut off truncates to the −1, 0 or 1 that rounds it.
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
}

pub(crate) fn within_reach(units: i32, name: &'static str) -> Result<i32, Error> {
    if units.unsigned_abs() <= EDGE_LIMIT as u32 {
        Ok(units)
    } else {
        Err(Error::new(name, Problem::TooLarge))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
