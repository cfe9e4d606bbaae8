//! Chooses how each material is drawn from its properties, so that any level gets the same art.

use embedded_graphics::prelude::Point;
use springtail::Decimal;
use springtail::collision::{Material, Property, TileMap};
use springtail::level::Level;

use crate::FRAME_RATE;

/// In pixels a second. Anything faster would seem to stand still or to run backwards.
const FASTEST_SHOWN: i64 = 150;
/// A speed that is not zero is shown as at least this, so that it is seen to move.
const SLOWEST_SHOWN: i64 = 8;

/// A speed, in 256ths of a pixel a frame.
pub type Drift = i16;

/// How many pixels `speed` covers in `frames`. After many hours it wraps, by a power of two.
pub fn travel(speed: Drift, frames: u32) -> i32 {
    i32::from(speed).wrapping_mul(frames as i32) >> 8
}

/// What a floor is drawn as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    Ice,
    Conveyor(Drift),
    Spring,
}

/// What is drawn for one material.
#[derive(Clone, Copy, Debug, Default)]
pub struct Look {
    pub surface: Option<Surface>,
    pub water: bool,
    pub wind: [Drift; 2],
}

impl Look {
    fn of(material: &Material) -> Self {
        let drift = |property| drift(material.get(property));
        let wind = [drift(Property::WindX), drift(Property::WindY)];
        let belt = drift(Property::Conveyor);
        let surface = if material.get(Property::Bounce) > Decimal::ZERO {
            Some(Surface::Spring)
        } else if belt != 0 {
            Some(Surface::Conveyor(belt))
        } else {
            (material.get(Property::Grip) < Decimal::ONE).then_some(Surface::Ice)
        };
        let buoyant = material.get(Property::Gravity) < Decimal::ONE;
        let thick = material.get(Property::MaxFall) > Decimal::ZERO;
        // An updraft needs one of the two to lift anything, and is still air.
        let water = match wind {
            [0, 0] => buoyant || thick,
            _ => buoyant && thick,
        };
        Self {
            surface,
            water,
            wind,
        }
    }

    pub fn is_windy(&self) -> bool {
        self.wind[0] != 0 || self.wind[1] != 0
    }

    pub fn is_fluid(&self) -> bool {
        self.water || self.is_windy()
    }
}

fn drift(speed: Decimal) -> Drift {
    let millionths = speed.millionths();
    let shown = (millionths.abs() / 1_000_000).clamp(SLOWEST_SHOWN, FASTEST_SHOWN);
    (shown * 256 / i64::from(FRAME_RATE) * millionths.signum()) as Drift
}

/// The look of every tile of a level.
#[derive(Clone, Debug)]
pub struct Looks<'a> {
    of_material: heapless::Vec<Look, { Level::MAX_MATERIALS }>,
    made_of: &'a [u8],
    size: Point,
}

impl<'a> Looks<'a> {
    pub fn new(level: &Level<'a>) -> Self {
        let (materials, made_of) = level.materials();
        let materials = materials.iter().take(Level::MAX_MATERIALS);
        Self {
            of_material: materials.map(Look::of).collect(),
            made_of,
            size: Point::new(level.columns() as i32, level.rows() as i32),
        }
    }

    pub fn has_fluids(&self) -> bool {
        self.of_material.iter().any(Look::is_fluid)
    }

    /// `None` for a tile with no material, and outside the level.
    #[inline]
    pub fn at(&self, column: i32, row: i32) -> Option<&Look> {
        if self.made_of.is_empty() || !(0..self.size.x).contains(&column) {
            return None;
        }
        let number = self.made_of.get((row * self.size.x + column) as usize)?;
        self.of_material.get(usize::from(*number).wrapping_sub(1))
    }

    #[inline]
    pub fn surface(&self, column: i32, row: i32) -> Option<Surface> {
        self.at(column, row)?.surface
    }
}
