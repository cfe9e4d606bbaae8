//! Tiled maps. XML and JSON are parsed into one model, which is then made into a drawing.

mod cells;
mod model;
mod objects;
mod properties;
mod schema;
mod tilesets;
mod tmj;
mod tmx;
mod xml;

use std::path::Path;

use self::model::{Block, Content, Layer, Map};
use self::objects::Objects;
use self::tilesets::Tilesets;
use crate::drawing::{self, Area, Drawing, FLAGS};
use crate::error::refuse;
use crate::sources::Sources;
use crate::{Error, LevelFile, Options, limits, numbers, source, words};

type Parser<T> = fn(&str, &mut Sources) -> Result<T, Error>;

/// Goes by the content, or for the sake of the error by the extension.
fn is_json(path: &Path, text: &str) -> bool {
    match text.trim_start().chars().next() {
        Some(first @ ('{' | '<')) => first == '{',
        _ => path
            .extension()
            .is_some_and(|it| it.to_string_lossy().contains(['j', 'J'])),
    }
}

/// Reads a tileset or a template, in whichever format it is.
fn parse_part<T>(
    path: &Path,
    text: &str,
    sources: &mut Sources,
    xml: Parser<T>,
    json: Parser<T>,
) -> Result<T, Error> {
    let text = source::unmarked(text);
    let parse = if is_json(path, text) { json } else { xml };
    parse(text, sources).map_err(|error| error.in_file(path))
}

pub(crate) fn read(
    path: &Path,
    text: &str,
    options: &Options,
    sources: &mut Sources,
    notes: &mut Vec<String>,
) -> Result<Drawing, Error> {
    let mut map = if is_json(path, text) {
        tmj::parse_map(text, sources)?
    } else {
        tmx::parse_map(text, sources)?
    };
    let tile_size = tile_size(&map)?;
    add_group_offsets(&mut map.layers);
    let chosen = choose_layers(&map.layers, &options.layers)?;
    let mut room = room_after_chosen(&map.layers, &chosen)?;
    let mut tilesets = Tilesets::read(map.tilesets, path, sources)?;
    let mut objects = Objects::new(path, tile_size);
    let mut drawing = Drawing {
        tile_size,
        infinite: map.infinite,
        ..Drawing::default()
    };
    let mut unkept = Vec::new();
    for (index, (read, chosen)) in map.layers.into_iter().zip(chosen).enumerate() {
        let mut layer = drawing::Layer {
            name: read.name,
            class: read.class,
            properties: read.properties,
            group: read.parent,
            chosen,
            tile_size: tile_size.into(),
            ..Default::default()
        };
        match read.content {
            Content::Group => {}
            Content::Objects(list) => {
                layer.content = drawing::Content::Objects;
                for object in list {
                    let parent = (index, layer.name.as_str(), read.offset);
                    drawing
                        .objects
                        .push(objects.place(object, parent, &mut tilesets, sources)?);
                }
            }
            Content::Tiles(blocks) if chosen => {
                layer.content = drawing::Content::Tiles;
                let shift = numbers::shift(&layer.name, read.offset, tile_size, notes);
                layer.blocks = decode(&blocks, shift).map_err(|(error, offset)| {
                    Error::new(format!("layer {}: {error}", words::quoted(&layer.name)))
                        .at(text, offset)
                })?;
                layer.list_brushes(std::iter::empty(), sources, |gid, sources| {
                    tilesets.brush(tilesets.tile(gid), tile_size, sources)
                })?;
            }
            // It is only for drawing, so the level can do without it.
            Content::Tiles(blocks) => {
                let shift = numbers::shift(&layer.name, read.offset, tile_size, &mut Vec::new());
                match take_room(&blocks, &mut room)
                    .ok()
                    .and_then(|()| decode(&blocks, shift).ok())
                {
                    Some(blocks) => {
                        (layer.content, layer.blocks) = (drawing::Content::Tiles, blocks)
                    }
                    None => unkept.push(layer.name.clone()),
                }
            }
        }
        drawing.layers.push(layer);
    }
    notes.extend(objects.note());
    notes.extend(drawing::note_on_unkept(&unkept));
    drawing.brushes = tilesets.brushes;
    drawing.area = match map.infinite {
        true => extent(&drawing),
        false => Area {
            origin: [0, 0],
            size: map.size.map(u64::from),
        },
    };
    Ok(drawing)
}

fn tile_size(map: &Map<'_>) -> Result<u16, Error> {
    let orientation = map.orientation.as_deref().unwrap_or("orthogonal");
    if words::fold(orientation) != "orthogonal" {
        let found = words::quoted(orientation);
        refuse!("its orientation is {found}; only orthogonal maps can be read");
    }
    let [width, height] = map.tile_size;
    if width != height {
        refuse!("its tiles are {width}x{height} pixels; make them square");
    }
    LevelFile::check_tile_size(width.into())
}

/// Makes each layer's offset one from the map's corner.
fn add_group_offsets(layers: &mut [Layer<'_>]) {
    for index in 0..layers.len() {
        if let Some(parent) = layers[index].parent {
            let [x, y] = layers[parent].offset;
            layers[index].offset[0] += x;
            layers[index].offset[1] += y;
        }
    }
}

/// Whether each layer is one that `--layer` names or is in one. With no names, all are.
fn choose_layers(layers: &[Layer<'_>], wanted: &[String]) -> Result<Vec<bool>, Error> {
    let mut chosen = vec![wanted.is_empty(); layers.len()];
    for name in wanted {
        let found = words::called(layers, name, |layer| &layer.name);
        if found.is_empty() {
            let known = words::listed(layers.iter().map(|layer| &layer.name));
            refuse!(
                "no layer or group is called {}; --layer can be: {known}",
                words::quoted(name)
            );
        }
        found
            .into_iter()
            .for_each(|(index, _)| chosen[index] = true);
    }
    for (index, layer) in layers.iter().enumerate() {
        chosen[index] |= layer.parent.is_some_and(|parent| chosen[parent]);
    }
    Ok(chosen)
}

/// The bytes that the chosen layers leave for the others.
fn room_after_chosen(layers: &[Layer<'_>], chosen: &[bool]) -> Result<usize, Error> {
    let mut room = limits::DECOMPRESSED_BYTES;
    for (layer, &is_chosen) in layers.iter().zip(chosen) {
        if let (Content::Tiles(blocks), true) = (&layer.content, is_chosen) {
            take_room(blocks, &mut room)?;
        }
    }
    Ok(room)
}

/// Goes by the stated sizes, so that nothing is decompressed before a refusal.
fn take_room(blocks: &[Block<'_>], room: &mut usize) -> Result<(), Error> {
    for block in blocks {
        let [width, height] = LevelFile::check_size(block.size.map(u64::from))?;
        let Some(rest) = room.checked_sub(4 * width * height) else {
            refuse!(
                "its layers are too large when decompressed: the limit is {} MiB, at 4 bytes \
                 a tile; read fewer of them with --layer",
                limits::DECOMPRESSED_BYTES >> 20
            );
        };
        *room = rest;
    }
    Ok(())
}

/// An error comes with where its block is in the file.
fn decode(blocks: &[Block<'_>], shift: [i64; 2]) -> Result<Vec<drawing::Block>, (Error, usize)> {
    let decode = |block: &Block<'_>| {
        let mut numbers = cells::decode(block).map_err(|error| (error, block.offset))?;
        numbers
            .iter_mut()
            .filter(|gid| **gid & !FLAGS == 0)
            .for_each(|gid| *gid = 0);
        numbers.shrink_to_fit();
        let origin = [0, 1].map(|axis| i64::from(block.origin[axis]) + shift[axis]);
        Ok(drawing::Block {
            area: Area {
                origin,
                size: block.size.map(u64::from),
            },
            numbers,
        })
    };
    blocks.iter().map(decode).collect()
}

/// The box round an infinite map's chosen chunks, and round its chosen objects if it has no chunk.
fn extent(drawing: &Drawing) -> Area {
    let blocks = drawing
        .layers
        .iter()
        .filter(|layer| layer.chosen)
        .flat_map(|layer| &layer.blocks);
    if blocks.clone().next().is_some() {
        return Area::round(blocks.map(|block| block.area));
    }
    let objects = drawing
        .objects
        .iter()
        .filter(|object| drawing.layers[object.layer].chosen);
    Area::round(objects.map(|object| object.area(drawing.tile_size)))
}
