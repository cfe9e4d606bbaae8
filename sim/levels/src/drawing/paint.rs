//! Paints a drawing's layers, objects and rooms on the grid.

use std::collections::{BTreeMap, BTreeSet};

use springtail::collision::{Material, Property, Tile};

use super::geometry::Area;
use super::grid::Grid;
use super::materials::OwnMaterials;
use super::meanings::Meanings;
use super::model::{Content, Drawing, FLAGS, Object};
use super::raster::{Budget, Raster, middles};
use super::rules::Meaning;
use super::stamp::{self, Stamp};
use crate::material::{Materials, Patch};
use crate::{Error, kinds};

/// What painting came across.
#[derive(Default)]
pub(super) struct Seen {
    pub any_meaning: bool,
    /// The brushes that were given a kind, and those that were not, with their layers.
    pub meaningful: BTreeSet<(usize, usize)>,
    pub decoration: BTreeSet<(usize, usize)>,
    /// The first slope that was turned into a shape that the controller lacks.
    pub overturned: Option<[i64; 2]>,
    /// The first tile, and the first object, whose shape is not made of solids and slopes.
    pub rounded_tile: Option<[i64; 2]>,
    pub rounded_object: Option<[i64; 2]>,
    /// Where the first object is that would fill tiles, but reaches outside the level.
    pub object_outside: Option<[f64; 2]>,
    /// Each property that makes no material, with the first brush that has it.
    pub left_out: Vec<(Property, usize)>,
}

pub(super) struct Painter<'a> {
    drawing: &'a Drawing,
    budget: Budget,
    own_materials: &'a OwnMaterials,
    pub materials: Materials,
    pub grid: Grid,
    pub seen: Seen,
}

impl<'a> Painter<'a> {
    pub(super) fn new(
        drawing: &'a Drawing,
        own_materials: &'a OwnMaterials,
        area: Area,
    ) -> Result<Self, Error> {
        Ok(Self {
            drawing,
            own_materials,
            materials: Materials::default(),
            budget: Budget::default(),
            grid: Grid::new(area)?,
            seen: Seen::default(),
        })
    }

    /// Makes a world solid between its rooms.
    pub(super) fn paint_rooms(&mut self) -> Result<(), Error> {
        let Grid { area, tiles, .. } = &mut self.grid;
        if !self.drawing.rooms.is_empty() {
            tiles.fill(Tile::Solid);
        }
        let mut raster = Raster {
            tile: Tile::Empty,
            area: *area,
            budget: &mut Budget::default(),
            paint: |place, tile| {
                area.index(place)
                    .into_iter()
                    .for_each(|index| tiles[index] = tile)
            },
        };
        for room in &self.drawing.rooms {
            let [x, y, width, height] = [room.x, room.y, room.width, room.height]
                .map(|it| i64::from(it / u32::from(self.drawing.tile_size)));
            raster.fill_cells([x..x + width, y..y + height])?;
        }
        Ok(())
    }

    /// With `solids_are_final`, a layer that is guessed to be one-way leaves solids alone.
    pub(super) fn paint_layers(
        &mut self,
        meanings: &Meanings<'_>,
        solids_are_final: bool,
    ) -> Result<(), Error> {
        let drawing = self.drawing;
        for (index, layer) in drawing
            .layers
            .iter()
            .enumerate()
            .filter(|(_, layer)| layer.chosen)
        {
            let is_under = solids_are_final && meanings.layers[index].guessed == Some(Tile::OneWay);
            let mut stamps = BTreeMap::new();
            for (place, number) in layer.cells() {
                let (stamp, kind, material) = match stamps.get(&number) {
                    Some(known) => known,
                    None => {
                        let stamp = self.stamp(meanings, index, number, place)?;
                        &*stamps.entry(number).or_insert(stamp)
                    }
                };
                self.budget
                    .spend_cells(stamp.cells.len().saturating_sub(1))?;
                for &(offset, tile) in &stamp.cells {
                    let place = [0, 1].map(|axis| place[axis] + i64::from(offset[axis]));
                    self.grid
                        .paint(place, tile, *material, is_under || is_slope_of(tile, *kind));
                }
            }
        }
        Ok(())
    }

    /// Works out what a number fills, its kind and its material, when it is first met in a layer.
    fn stamp(
        &mut self,
        meanings: &Meanings<'_>,
        index: usize,
        number: u32,
        place: [i64; 2],
    ) -> Result<(Stamp, Option<Tile>, u8), Error> {
        let layer = &self.drawing.layers[index];
        let brush = layer.brushes[&number];
        let meaning = meanings.of_cell(index, layer, brush);
        // A layer that a rule makes decoration brings no materials either.
        if meanings.layers[index].ruled.is_fixed && meaning.tile == Some(Tile::Empty) {
            self.seen.any_meaning = true;
            return Ok((Stamp::default(), None, 0));
        }
        let material = self.material(brush, meaning.material);
        let is_felt = material
            .changes()
            .any(|(property, _)| property != Property::Id);
        if meaning.tile.is_none() && !is_felt {
            self.seen.decoration.insert((brush, index));
        }
        if meaning.tile.is_none() && material == Material::DEFAULT {
            return Ok((Stamp::default(), None, 0));
        }
        let tile = meaning.tile.unwrap_or_default();
        self.seen.any_meaning |= meaning.tile.is_some();
        if tile != Tile::Empty {
            self.seen.meaningful.insert((brush, index));
        }
        let flags = if layer.content == Content::Values {
            0
        } else {
            number & FLAGS
        };
        let level = (self.drawing.tile_size, self.grid.area.size);
        let stamp = Stamp::new(
            &self.drawing.brushes[brush],
            tile,
            flags,
            level,
            &mut self.budget,
        )?;
        self.seen.overturned = self
            .seen
            .overturned
            .or(stamp.is_overturned.then_some(place));
        self.seen.rounded_tile = self.seen.rounded_tile.or(stamp.is_rounded.then_some(place));
        Ok((stamp, meaning.tile, self.materials.number(material)?))
    }

    fn material(&mut self, brush: usize, ruled: Patch) -> Material {
        for property in self.own_materials.left_out(brush, ruled) {
            if self.seen.left_out.iter().all(|it| it.0 != property) {
                self.seen.left_out.push((property, brush));
            }
        }
        self.own_materials.of(brush, ruled)
    }

    /// Gives the objects that have a meaning, and then the others, less the start.
    pub(super) fn paint_objects(
        &mut self,
        meanings: &Meanings<'_>,
        objects: &[usize],
        start: Option<usize>,
    ) -> Result<(Vec<usize>, Vec<usize>), Error> {
        let (mut filling, mut idle) = (Vec::new(), Vec::new());
        for &index in objects {
            let object = &self.drawing.objects[index];
            let (layer, entity) = (&self.drawing.layers[object.layer], &object.entity);
            let mut meaning = meanings.of_object(object, layer);
            // The start and other points may share a layer with the walls, and are no walls.
            let is_point = entity.width + entity.height == 0.0;
            if start == Some(index) || (is_point && meaning.tile.is_some_and(kinds::is_floor)) {
                meaning = meanings.ruled(object, layer);
            }
            self.paint_object(object, meaning)?;
            if meaning.tile.is_some() {
                filling.push(index);
            } else if start != Some(index) {
                idle.push(index);
            }
        }
        Ok((filling, idle))
    }

    pub(super) fn paint_object(&mut self, object: &Object, meaning: Meaning) -> Result<(), Error> {
        let Some(mut kind) = meaning.tile else {
            return Ok(());
        };
        let (mut outlines, mut material) = (Vec::new(), meaning.material.material);
        if let Some((brush, flags)) = object.picture {
            material = self.material(brush, meaning.material);
            outlines = stamp::shapes(
                &self.drawing.brushes[brush],
                kind,
                &object.frame.flipped(flags),
            );
        }
        if outlines.is_empty() {
            outlines.push(object.outline());
        } else {
            kind = Tile::Solid;
        }
        let side = f64::from(self.drawing.tile_size);
        let outlines: Vec<_> = outlines
            .into_iter()
            .map(|it| it.divided([side; 2]))
            .collect();
        let (mut first, material) = (None, self.materials.number(material)?);
        let mut raster = Raster {
            tile: kind,
            area: self.grid.area,
            budget: &mut self.budget,
            paint: |place, tile| {
                first = first.or(self.grid.area.local(place).and(Some(place)));
                self.grid
                    .paint(place, tile, material, is_slope_of(tile, meaning.tile));
            },
        };
        if raster.fill(&outlines)? {
            self.seen.rounded_object = self.seen.rounded_object.or(first);
        }
        self.seen.any_meaning |= first.is_some();
        let it = &object.entity;
        let held = [[it.x, it.width], [it.y, it.height]]
            .map(|[start, length]| middles(start / side, (start + length) / side));
        let is_cut = |axis: usize| {
            !held[axis].is_empty() && self.grid.area.clip(axis, held[axis].clone()) != held[axis]
        };
        let cells = object.area(self.drawing.tile_size);
        let is_outside = |axis| self.grid.area.clip(axis, cells.span(axis)).is_empty();
        if kind != Tile::Empty && (0..2).any(|axis| is_cut(axis) || is_outside(axis)) {
            self.seen.object_outside.get_or_insert([it.x, it.y]);
        }
        Ok(())
    }

    /// The first tile that nothing can stand on, though its material acts only underfoot.
    pub(super) fn first_unfelt(&self) -> Option<[usize; 2]> {
        let is_underfoot = |(property, _)| {
            matches!(
                property,
                Property::Grip | Property::Conveyor | Property::Bounce
            )
        };
        let underfoot: Vec<_> = self
            .materials
            .0
            .iter()
            .map(|it| it.changes().any(is_underfoot))
            .collect();
        let is_unfelt = |(&tile, &number): (&Tile, &u8)| {
            number != 0 && tile == Tile::Empty && underfoot[usize::from(number - 1)]
        };
        let index = self
            .grid
            .tiles
            .iter()
            .zip(&self.grid.made_of)
            .position(is_unfelt)?;
        let columns = self.grid.area.size[0] as usize;
        Some([index % columns, index / columns])
    }

    pub(super) fn has_floor(&self) -> bool {
        self.grid.tiles.iter().any(|&tile| kinds::is_floor(tile))
    }
}

/// Whether a tile is a slope that came from a solid's shape. It takes nothing from a solid beneath.
fn is_slope_of(tile: Tile, kind: Option<Tile>) -> bool {
    kind == Some(Tile::Solid) && tile != Tile::Solid
}
