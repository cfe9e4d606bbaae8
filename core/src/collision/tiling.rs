//! From coordinates to columns and rows, without dividing.

use core::marker::PhantomData;

use super::TileMap;
use super::span::Span;
use crate::number::division::quotient;
use crate::number::grid::Grid;
use crate::{Error, Number, Problem};

/// The longest side of a map, which leaves room for a body to fall out of it.
const MAP_LIMIT: i32 = 30_000 << 16;

pub(crate) const MAX_TILE_SIZE: u16 = 1024;

/// The columns or rows that a span overlaps, both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cells {
    pub(crate) first: i32,
    pub(crate) last: i32,
}

impl Cells {
    #[inline]
    pub(crate) const fn only(cell: i32) -> Self {
        Self {
            first: cell,
            last: cell,
        }
    }

    #[inline]
    pub(crate) fn union(self, other: Self) -> Self {
        Self {
            first: self.first.min(other.first),
            last: self.last.max(other.last),
        }
    }

    /// A half-open range, which compiles to a tighter loop than an inclusive one.
    #[inline]
    pub(crate) const fn each(self) -> core::ops::Range<i32> {
        self.first..self.last + 1
    }
}

/// For each usual tile size, its logarithm if it is a power of two, and otherwise
/// ⌊65535 / size⌋, which is far larger.
const DIVIDERS: [u16; 64] = {
    let mut table = [0; 64];
    let mut size = 1u16;
    while size as usize <= table.len() {
        table[size as usize - 1] = if size.is_power_of_two() {
            size.ilog2() as u16
        } else {
            u16::MAX / size
        };
        size += 1;
    }
    table
};

/// A divider below this is a logarithm.
const LEAST_RECIPROCAL: u32 = 16;

/// Finds which tile a coordinate is in.
#[derive(Clone, Copy)]
pub(crate) struct Tiling<N> {
    /// A tile's side in grid units, which is even.
    pub(crate) tile: i32,
    divider: u32,
    number: PhantomData<N>,
}

impl<N: Number> Tiling<N> {
    /// Refuses a map that the number type cannot span.
    pub(crate) fn check(map: &(impl TileMap + ?Sized)) -> Result<(), Error> {
        let size = map.tile_size();
        if !(1..=MAX_TILE_SIZE).contains(&size) {
            return Err(Error::new("tile_size", Problem::OutOfRange));
        }
        let side = u64::from(map.columns().max(map.rows())) * u64::from(size);
        if side > (MAP_LIMIT >> Grid::<N>::FRACTION) as u64 {
            return Err(Error::new("level", Problem::TooLarge));
        }
        Ok(())
    }

    #[inline]
    pub(crate) fn new(tile_size: u16) -> Self {
        let (pixels, divider) = match DIVIDERS.get(usize::from(tile_size).wrapping_sub(1)) {
            Some(&divider) => (u32::from(tile_size), u32::from(divider)),
            None => {
                let pixels = tile_size.clamp(1, MAX_TILE_SIZE);
                (
                    pixels.into(),
                    quotient(u16::MAX.into(), pixels.into()) as u32,
                )
            }
        };
        Self {
            tile: (pixels << Grid::<N>::FRACTION) as i32,
            divider,
            number: PhantomData,
        }
    }

    /// If a usual tile's side is a power of two, how many bits of a coordinate lie within it.
    #[inline(always)]
    pub(super) fn shift(tile_size: u16) -> Option<u32> {
        let divider = u32::from(*DIVIDERS.get(usize::from(tile_size).wrapping_sub(1))?);
        (divider < LEAST_RECIPROCAL).then(|| divider + Grid::<N>::FRACTION)
    }

    #[inline(never)]
    pub(crate) fn cells(&self, span: Span) -> Cells {
        self.cells_inline(span)
    }

    /// The same, where the time of a call matters more than flash.
    #[inline(always)]
    pub(super) fn cells_inline(&self, span: Span) -> Cells {
        if self.divider < LEAST_RECIPROCAL {
            let shift = self.divider + Grid::<N>::FRACTION;
            Cells {
                first: span.low >> shift,
                last: (span.high - 1) >> shift,
            }
        } else {
            Cells {
                first: self.by_reciprocal(span.low),
                last: self.by_reciprocal(span.high - 1),
            }
        }
    }

    /// ⌊coordinate / tile⌋.
    #[inline(never)]
    fn by_reciprocal(&self, coordinate: i32) -> i32 {
        // Complementing a negative number before and after rounds it down too.
        let sign = coordinate >> 31;
        let pixel = (coordinate ^ sign) as u32 >> Grid::<N>::FRACTION;
        let size = self.tile as u32 >> Grid::<N>::FRACTION;
        let cell = if pixel < 1 << 15 {
            // Here the estimate is short by one at most.
            let estimate = (pixel * self.divider) >> 16;
            estimate + u32::from(pixel - estimate * size >= size)
        } else {
            quotient(pixel.into(), size.into()) as u32
        };
        cell as i32 ^ sign
    }

    /// A tile's side times a length. The side has few bits in pixels, so two short products do.
    #[inline]
    pub(crate) fn times(&self, length: u32) -> i64 {
        let pixels = self.tile as u32 >> Grid::<N>::FRACTION;
        ((i64::from(pixels * (length >> 16)) << 16) + i64::from(pixels * (length & 0xffff)))
            << Grid::<N>::FRACTION
    }

    /// Where a column or row begins.
    #[inline]
    pub(crate) fn edge(&self, cell: i32) -> i32 {
        cell * self.tile
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::I24F8;

    #[test]
    fn it_divides_exactly() {
        for size in (1..=70).chain([100, 255, 1000, 1024]) {
            let tiling = Tiling::<I24F8>::new(size);
            for pixel in (-33_000..33_000).chain([-7_000_000, 65_535, 65_536, 7_000_000]) {
                let low = pixel * 256;
                let cells = tiling.cells(Span {
                    low,
                    high: low + 256,
                });
                assert_eq!(cells, Cells::only(low.div_euclid(tiling.tile)));
            }
        }
    }
}
