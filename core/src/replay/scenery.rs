//! A level that arrives in pieces, in storage that is borrowed.

use super::payloads::{self, Fault, Fields, Outline, SIDES};
use crate::Decimal;
use crate::collision::{Material, Tile};
use crate::level::{Level, Shuttle};

#[derive(Debug)]
pub(super) struct Scenery<'a> {
    outline: Option<Outline>,
    tiles: Filling<&'a mut [Tile]>,
    platforms: Filling<[Shuttle; Level::MAX_PLATFORMS]>,
    materials: Filling<&'a mut [Material]>,
    made_of: Filling<&'a mut [u8]>,
}

/// Room for a list, of which `count` out of `total` have arrived.
#[derive(Debug)]
struct Filling<Room> {
    room: Room,
    count: usize,
    total: usize,
}

impl<Room> Filling<Room> {
    const fn new(room: Room) -> Self {
        Self {
            room,
            count: 0,
            total: 0,
        }
    }

    /// Starts again, and fails with `fault` if there is no room for `total`.
    fn expect<T>(&mut self, total: usize, fault: Fault) -> Result<(), Fault>
    where
        Room: AsRef<[T]>,
    {
        (self.count, self.total) = (0, total);
        (total <= self.room.as_ref().len())
            .then_some(())
            .ok_or(fault)
    }

    fn free<T>(&mut self) -> &mut [T]
    where
        Room: AsMut<[T]>,
    {
        let free = self.room.as_mut().get_mut(self.count..self.total);
        free.unwrap_or_default()
    }

    fn push<T>(&mut self, item: T) -> Result<(), Fault>
    where
        Room: AsMut<[T]>,
    {
        *self.free().first_mut().ok_or(Fault::Senseless)? = item;
        self.count += 1;
        Ok(())
    }

    fn whole<T>(&self) -> Option<&[T]>
    where
        Room: AsRef<[T]>,
    {
        let arrived = self.room.as_ref().get(..self.count);
        arrived.filter(|_| self.count == self.total)
    }
}

impl<'a> Scenery<'a> {
    #[inline]
    pub(super) const fn new(
        tiles: &'a mut [Tile],
        materials: &'a mut [Material],
        made_of: &'a mut [u8],
    ) -> Self {
        const UNSET: Shuttle =
            Shuttle::new(Decimal::ZERO, Decimal::ZERO, Decimal::ONE, Decimal::ONE);
        Self {
            outline: None,
            tiles: Filling::new(tiles),
            platforms: Filling::new([UNSET; Level::MAX_PLATFORMS]),
            materials: Filling::new(materials),
            made_of: Filling::new(made_of),
        }
    }

    /// Leaves no level, and no room for a piece of one.
    pub(super) const fn clear(&mut self) {
        self.outline = None;
        self.tiles.total = 0;
        self.platforms.total = 0;
        self.materials.total = 0;
        self.made_of.total = 0;
    }

    pub(super) fn begin(&mut self, outline: Outline) -> Result<(), Fault> {
        let (tiles, materials) = (outline.tiles as usize, usize::from(outline.materials));
        if materials > Level::MAX_MATERIALS {
            return Err(Fault::Later);
        }
        let made_of = if materials == 0 { 0 } else { tiles };
        self.tiles
            .expect(tiles, Fault::TooManyTiles(outline.tiles))?;
        self.platforms
            .expect(outline.platforms.into(), Fault::Later)?;
        self.materials
            .expect(materials, Fault::NoRoomForMaterials)?;
        self.made_of.expect(made_of, Fault::NoRoomForMaterials)?;
        self.outline = Some(outline);
        Ok(())
    }

    pub(super) fn add_tiles(&mut self, fields: Fields<'_>) -> Result<(), Fault> {
        let decode = |code| Tile::from_u8(code).ok_or(Fault::Later);
        self.tiles.count += payloads::read_runs(fields, self.tiles.free(), decode)?;
        Ok(())
    }

    pub(super) fn add_platform(&mut self, fields: Fields<'_>) -> Result<(), Fault> {
        self.platforms.push(payloads::read_platform(fields)?)
    }

    pub(super) fn add_material(&mut self, fields: Fields<'_>) -> Result<(), Fault> {
        self.materials.push(payloads::read_material(fields)?)
    }

    /// A number beyond the materials is refused when the simulation checks the level.
    pub(super) fn add_made_of(&mut self, fields: Fields<'_>) -> Result<(), Fault> {
        self.made_of.count += payloads::read_runs(fields, self.made_of.free(), Ok)?;
        Ok(())
    }

    /// `None` until every piece has arrived.
    pub(super) fn level(&self) -> Option<Level<'_>> {
        let outline = self.outline?;
        let mut level = Level::new(outline.columns, outline.tile_size, self.tiles.whole()?)
            .with_platforms(self.platforms.whole()?)
            .with_materials(self.materials.whole()?, self.made_of.whole()?);
        if let Some((column, row)) = outline.start {
            level = level.with_start(column, row);
        }
        for (side, is_open) in SIDES.into_iter().zip(outline.open) {
            if is_open {
                level = level.with_open_side(side);
            }
        }
        Some(level)
    }
}
