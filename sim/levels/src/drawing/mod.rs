//! From what an editor shows to a level.
//!
//! The Tiled and LDtk readers each make a [`Drawing`]. Here its names are given `meanings`, with
//! a `guess` from the layers where no tile has one. It is then painted on a grid, and `advice`
//! tells the user what was guessed or left out.

mod advice;
mod cover;
mod geometry;
mod grid;
mod guess;
mod materials;
mod meanings;
mod model;
mod names;
mod paint;
mod platforms;
mod raster;
mod rules;
mod stamp;
mod start;
mod tile_layers;

use springtail::collision::Tile;
use springtail::level::{Level, Shuttle};

use self::advice::Advice;
pub(crate) use self::geometry::{Area, Frame, Outline, tidy};
use self::materials::OwnMaterials;
use self::meanings::Meanings;
pub(crate) use self::model::{
    Block, Brush, Content, Drawing, FLAGS, FLIPPED_HORIZONTALLY, FLIPPED_VERTICALLY, Layer, Object,
};
use self::paint::Painter;
pub(crate) use self::tile_layers::note_on_unkept;
use crate::{Error, LevelFile, Options, Start, kinds, words};

impl Drawing {
    pub(crate) fn into_level(
        mut self,
        options: &Options,
        notes: &mut Vec<String>,
    ) -> Result<LevelFile, Error> {
        let mut meanings = Meanings::new(&self, &options.tiles);
        let marker = start::find(&self, &meanings, options.start.as_ref())?;
        let grown = marker.as_ref().filter(|_| self.infinite).map(|it| Area {
            origin: it.place,
            size: [1, 1],
        });
        let area = Area::round([self.area].into_iter().chain(grown));
        LevelFile::check_size(area.size)?;
        let origin = area
            .origin
            .map(|tiles| tiles as f64 * f64::from(self.tile_size));

        let (platforms, fillers) = self.platforms(&meanings, origin, notes);
        let own_materials = OwnMaterials::read(&self);
        let mut solids_are_final = false;
        if !meanings.any_tile_has_one(&self) {
            let floors = self.ruled_floors(area, &meanings, &own_materials, &fillers)?;
            let guess = guess::guess(&self, &mut meanings, floors.as_ref());
            solids_are_final = guess.solids_are_final;
            notes.extend(guess.note);
        }

        let mut painter = Painter::new(&self, &own_materials, area)?;
        painter.paint_rooms()?;
        painter.paint_layers(&meanings, solids_are_final)?;
        painter.seen.any_meaning |= !platforms.is_empty();
        let start_object = marker.as_ref().map(|it| it.object);
        let (filling, idle) = painter.paint_objects(&meanings, &fillers, start_object)?;

        let advice = Advice {
            drawing: &self,
            area,
            meanings: &meanings,
            seen: &painter.seen,
            idle: &idle,
            filling: &filling,
        };
        // A room of an LDtk project may hold only values that mean nothing, such as water.
        let defines_kinds = !painter.seen.decoration.is_empty() && meanings.any_tile_has_one(&self);
        if !painter.seen.any_meaning && !defines_kinds {
            return Err(advice.refusal());
        }
        notes.extend(own_materials.notes(&self, &painter.seen.left_out));
        notes.extend(advice.notes(painter.has_floor() || !platforms.is_empty()));
        notes.extend(painter.first_unfelt().map(|[column, row]| {
            format!(
                "empty tiles have grip, a conveyor or bounce, which act only underfoot; the \
                 first is in column {column}, row {row}; give them a kind, as with --tile \
                 NAME=solid"
            )
        }));
        if area.origin != [0, 0] {
            let [column, row] = area.origin;
            notes.push(format!(
                "the level's top left is the infinite map's column {column}, row {row}"
            ));
        }
        let start = match (&options.start, marker) {
            (Some(Start::Tile(..)), _) => None,
            (_, None) => {
                notes.extend(start::offer(&self, &meanings, &painter.grid, &idle));
                None
            }
            (_, Some(marker)) => Some(marker.settle(&self, &painter.grid, notes)?),
        };

        let file = LevelFile::new(
            area.size[0] as usize,
            self.tile_size,
            painter.grid.tiles,
            start,
            platforms,
        );
        let mut file = file.with_materials(&painter.materials, painter.grid.made_of)?;
        file.tile_layers = self.take_tile_layers(area, notes);
        file.entities = self
            .objects
            .into_iter()
            .map(|object| object.entity)
            .collect();
        for entity in &mut file.entities {
            let moved = |point: [f64; 2]| [0, 1].map(|axis| tidy(point[axis] - origin[axis]));
            [entity.x, entity.y] = moved([entity.x, entity.y]);
            entity
                .points
                .iter_mut()
                .for_each(|point| *point = moved(*point));
        }
        file.rooms = self.rooms;
        Ok(file)
    }

    /// The moving platforms, and the indices of the other objects.
    fn platforms(
        &self,
        meanings: &Meanings<'_>,
        origin: [f64; 2],
        notes: &mut Vec<String>,
    ) -> (Vec<Shuttle>, Vec<usize>) {
        let (mut platforms, mut others, mut still) = (Vec::new(), Vec::new(), None);
        for (index, object) in self.objects.iter().enumerate() {
            let ruled = meanings.ruled(object, &self.layers[object.layer]).tile;
            let shuttle = match platforms::shuttle(&object.entity, origin) {
                _ if ruled == Some(Tile::Empty) => None,
                Some(Ok(_)) if platforms.len() == Level::MAX_PLATFORMS => {
                    let limit = Level::MAX_PLATFORMS;
                    Some(Err(format!(
                        "the limit is {limit} moving platforms, so split the map"
                    )))
                }
                shuttle => shuttle,
            };
            match shuttle {
                Some(Ok(it)) => {
                    platforms.push(it.with_one_way(it.one_way || ruled == Some(Tile::OneWay)));
                    continue;
                }
                Some(Err(cause)) => still.get_or_insert((&object.entity, cause, 0)).2 += 1,
                None => {}
            }
            others.push(index);
        }
        notes.extend(still.map(|(it, cause, count)| {
            let (label, x, y) = (words::quoted(it.label()), it.x, it.y);
            let more = match count {
                1 => String::new(),
                _ => format!(" ({count} platforms stay still)"),
            };
            format!("the platform {label} at {x}, {y} does not move: {cause}{more}")
        }));
        (platforms, others)
    }

    /// The floors of the objects that rules name, if any of those is solid.
    fn ruled_floors(
        &self,
        area: Area,
        meanings: &Meanings<'_>,
        own_materials: &OwnMaterials,
        objects: &[usize],
    ) -> Result<Option<grid::Grid>, Error> {
        let objects = objects.iter().map(|&index| &self.objects[index]);
        let ruled =
            objects.map(|object| (object, meanings.ruled(object, &self.layers[object.layer])));
        let floors: Vec<_> = ruled
            .filter(|(_, meaning)| meaning.tile.is_some_and(kinds::is_floor))
            .collect();
        if !floors
            .iter()
            .any(|(_, meaning)| meaning.tile == Some(Tile::Solid))
        {
            return Ok(None);
        }
        let mut painter = Painter::new(self, own_materials, area)?;
        floors
            .into_iter()
            .try_for_each(|(object, meaning)| painter.paint_object(object, meaning))?;
        Ok(Some(painter.grid))
    }
}
