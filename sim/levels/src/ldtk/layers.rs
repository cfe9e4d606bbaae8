//! Adds the layers of one level, or of each room of a world, to a drawing.

use std::collections::HashMap;

use serde_json::value::RawValue;

use super::model::{Layer, Tile};
use super::palette::Palette;
use super::plan::Plan;
use super::{entities, parts};
use crate::drawing::{
    self, Area, Block, Content, Drawing, FLAGS, FLIPPED_HORIZONTALLY, FLIPPED_VERTICALLY,
};
use crate::error::refuse;
use crate::json::{self, Json};
use crate::sources::Sources;
use crate::{Error, LevelFile, limits, numbers, words};

pub(super) fn parse<'a>(
    json: Json<'a>,
    layers: &'a RawValue,
    sources: &mut Sources,
) -> Result<Vec<Layer<'a>>, Error> {
    parts(json, json.part(layers)?, sources)
}

/// What makes parts of different rooms one layer: its name, its set in the palette, its tile
/// size, and for pictures how many tiles lie beneath.
type Key = (String, usize, u32, Option<usize>);

pub(super) struct Builder<'a> {
    plan: Plan,
    palette: &'a Palette,
    drawing: Drawing,
    indices: HashMap<Key, usize>,
    /// Each layer's set in the palette, and its place in LDtk's list, which has the top one first.
    origins: Vec<(usize, usize)>,
    bytes: u64,
    unkept: Vec<String>,
}

impl<'a> Builder<'a> {
    pub(super) fn new(plan: Plan, palette: &'a Palette, drawing: Drawing) -> Self {
        Self {
            plan,
            palette,
            drawing,
            indices: HashMap::new(),
            origins: Vec::new(),
            bytes: 0,
            unkept: Vec::new(),
        }
    }

    /// Adds a level whose top left is at `corner`, in pixels. The chosen one is `is_home`.
    pub(super) fn add_level<'text>(
        &mut self,
        json: Json<'text>,
        layers: &[Layer<'text>],
        (corner, is_home): ([f64; 2], bool),
        sources: &mut Sources,
        notes: &mut Vec<String>,
    ) -> Result<(), Error> {
        let first_object = self.drawing.objects.len();
        for (order, layer) in layers.iter().enumerate() {
            let is_chosen = self.plan.chooses(layer);
            if layer.is("entities") {
                let index = self.layer(
                    (layer.name.clone(), 0, 0, None),
                    Content::Objects,
                    is_chosen,
                    order,
                );
                self.drawing
                    .objects
                    .extend(entities::read(json, (index, layer), corner, sources)?);
                continue;
            }
            let is_chosen = is_chosen && layer.tile_size.0 == u32::from(self.plan.tile_size);
            let gives_tiles =
                is_chosen && (layer.is("intgrid") || (self.plan.reads_tiles && layer.is("tiles")));
            let Ok(tile_size @ 1..) = u16::try_from(layer.tile_size.0) else {
                continue;
            };
            let offset = [corner[0] + layer.offset_x, corner[1] + layer.offset_y];
            let unheard = &mut Vec::new();
            let origin = numbers::shift(
                &layer.name,
                offset,
                tile_size,
                if gives_tiles { notes } else { unheard },
            );
            let area = Area {
                origin,
                size: layer.size(),
            };
            let in_layer = |error: Error, part: Option<&RawValue>| {
                let error = Error::new(format!("layer {}: {error}", words::quoted(&layer.name)));
                part.map_or(error.clone(), |part| json.place(error, part))
            };
            if layer.is("intgrid") {
                match self.values(layer) {
                    Ok(numbers) => {
                        let set = self
                            .palette
                            .of_layer(layer.layer_def_uid.map(|uid| uid.0), &layer.name);
                        let index = self.layer(
                            (layer.name.clone(), set, tile_size.into(), None),
                            Content::Values,
                            is_chosen,
                            order,
                        );
                        self.drawing.layers[index]
                            .blocks
                            .push(Block { area, numbers });
                    }
                    Err(error) if is_chosen => return Err(in_layer(error, layer.int_grid_csv)),
                    Err(_) => self.unkept.push(layer.name.clone()),
                }
            }
            let gives_tiles = gives_tiles && layer.is("tiles");
            let name = if layer.is("intgrid") {
                format!("{} tiles", layer.name)
            } else {
                layer.name.clone()
            };
            match self.pictures(layer) {
                Ok(planes) => {
                    let set = self.palette.of_tileset(layer.tileset_uid.map(|uid| uid.0));
                    let content = if gives_tiles {
                        Content::Tiles
                    } else {
                        Content::Art
                    };
                    for (depth, numbers) in planes.into_iter().enumerate() {
                        sources.count_item()?;
                        sources.count_kept(2 * name.len())?;
                        let index = self.layer(
                            (name.clone(), set, tile_size.into(), Some(depth)),
                            content,
                            is_chosen,
                            order,
                        );
                        self.drawing.layers[index]
                            .blocks
                            .push(Block { area, numbers });
                    }
                }
                Err(error) if gives_tiles => return Err(in_layer(error, layer.grid_tiles)),
                Err(_) => self.unkept.push(name),
            }
        }
        if is_home {
            self.drawing.home = first_object..self.drawing.objects.len();
        }
        Ok(())
    }

    fn layer(&mut self, key: Key, content: Content, chosen: bool, order: usize) -> usize {
        let layers = &mut self.drawing.layers;
        *self
            .indices
            .entry(key)
            .or_insert_with_key(|(name, set, tile_size, _)| {
                self.origins.push((*set, order));
                layers.push(drawing::Layer {
                    name: name.clone(),
                    content,
                    chosen,
                    tile_size: *tile_size,
                    ..Default::default()
                });
                layers.len() - 1
            })
    }

    fn values(&self, layer: &Layer<'_>) -> Result<Vec<u32>, Error> {
        let Some(text) = layer.int_grid_csv.and_then(json::entries) else {
            refuse!("it has no intGridCsv array; save the project with LDtk 1.0 or later");
        };
        let [width, height] = LevelFile::check_size(layer.size())?;
        let values = numbers::read_numbers(text, width * height + 1)?;
        numbers::check_count(values.len(), [layer.columns.0, layer.rows.0])?;
        Ok(values)
    }

    /// A layer's tiles, with a further plane for each that is stacked on another.
    fn pictures(&mut self, layer: &Layer<'_>) -> Result<Vec<Vec<u32>>, Error> {
        let list = if layer.is("tiles") {
            layer.grid_tiles
        } else {
            layer.auto_layer_tiles
        };
        let tiles: Vec<Tile> = list.map_or(Ok(Vec::new()), |list| Json::trusted(list).root())?;
        let area = Area {
            origin: [0, 0],
            size: layer.size(),
        };
        let mut planes: Vec<Vec<u32>> = Vec::new();
        for tile in tiles {
            let [width, height] = LevelFile::check_size(area.size)?;
            let place = tile
                .px
                .map(|pixels| (f64::from(pixels.0) / f64::from(layer.tile_size.0)).round() as i64);
            let Some(index) = area.index(place) else {
                continue;
            };
            let depth = planes.partition_point(|plane| plane[index] != 0);
            if depth == planes.len() {
                self.bytes += 4 * (width * height) as u64;
                if self.bytes > limits::DECOMPRESSED_BYTES as u64 {
                    refuse!(
                        "its tiles are too many: the limit is {} MiB, at 4 bytes a cell",
                        limits::DECOMPRESSED_BYTES >> 20
                    );
                }
                planes.push(vec![0; width * height]);
            }
            let flip = |bit: u8, flag: u32| if tile.flips.0 & bit == 0 { 0 } else { flag };
            let number = tile.id.0.saturating_add(1).min(!FLAGS);
            planes[depth][index] =
                number | flip(1, FLIPPED_HORIZONTALLY) | flip(2, FLIPPED_VERTICALLY);
        }
        Ok(planes)
    }

    pub(super) fn finish(
        self,
        sources: &mut Sources,
        notes: &mut Vec<String>,
    ) -> Result<Drawing, Error> {
        let Self {
            mut drawing,
            origins,
            palette,
            ..
        } = self;
        notes.extend(drawing::note_on_unkept(&self.unkept));
        let mut layers: Vec<_> = drawing.layers.drain(..).enumerate().collect();
        layers.sort_by_key(|&(index, _)| std::cmp::Reverse(origins[index].1));
        let mut new_indices = vec![0; layers.len()];
        let mut made = HashMap::new();
        for (index, mut layer) in layers {
            new_indices[index] = drawing.layers.len();
            let (set, is_values) = (origins[index].0, layer.content == Content::Values);
            let mut brush = |number: u32, sources: &mut Sources| {
                let id = if is_values {
                    number
                } else {
                    (number & !FLAGS) - 1
                };
                if let Some(&known) = made.get(&(set, id)) {
                    return Ok(known);
                }
                let brush = palette.sets[set].brush(id);
                sources.count_kept(brush.bytes())?;
                drawing.brushes.push(brush);
                Ok(*made.entry((set, id)).or_insert(drawing.brushes.len() - 1))
            };
            if layer.chosen {
                // The values that this level does not use still show how its author names them.
                let defined = palette.sets[set].defined().take_while(|_| is_values);
                layer.list_brushes(defined, sources, &mut brush)?;
            }
            drawing.layers.push(layer);
        }
        drawing
            .objects
            .iter_mut()
            .for_each(|object| object.layer = new_indices[object.layer]);
        Ok(drawing)
    }
}
