//! Tiled's JSON formats: maps (.tmj), tilesets (.tsj) and object templates (.tj).

use std::borrow::Cow;
use std::collections::HashMap;

use serde_json::value::RawValue;

use super::cells::unknown_encoding;
use super::model::{
    Block, Cells, Compression, Content, Layer, Map, Object, Template, Tile, Tileset, TilesetEntry,
    TilesetSource,
};
use super::properties;
use super::schema::{
    JsonHeader, JsonLayer, JsonMap, JsonObject, JsonPoint, JsonShapes, JsonTemplate, JsonText,
    JsonTile, JsonTileset,
};
use crate::error::refuse;
use crate::json::{self, Json, List, Whole};
use crate::sources::Sources;
use crate::{Error, Property, Shape, Value, words};

fn open<'a>(text: &'a str, name: &str, sources: &mut Sources) -> Result<Json<'a>, Error> {
    let json = Json::new(text, || sources.count_item())?;
    match json.root::<JsonHeader>()?.kind {
        Some(kind) if words::fold(&kind) != name => {
            refuse!(
                "this is not a Tiled {name}: its type is {}",
                words::quoted(&kind)
            )
        }
        _ => Ok(json),
    }
}

pub(super) fn parse_map<'a>(text: &'a str, sources: &mut Sources) -> Result<Map<'a>, Error> {
    let json = open(text, "map", sources)?;
    let map: JsonMap<'_> = json.root()?;
    let tilesets = map
        .tilesets
        .0
        .into_iter()
        .map(|it| entry(json, it, sources));
    let mut parsed = Map {
        orientation: map.orientation,
        infinite: map.infinite,
        size: [map.width.0, map.height.0],
        tile_size: [map.tilewidth.0, map.tileheight.0],
        tilesets: tilesets.collect::<Result<_, _>>()?,
        layers: Vec::new(),
    };
    add_layers(json, map.layers, None, &mut parsed, sources)?;
    Ok(parsed)
}

pub(super) fn parse_tileset(text: &str, sources: &mut Sources) -> Result<Tileset, Error> {
    let json = open(text, "tileset", sources)?;
    tileset(json, json.root()?, sources)
}

pub(super) fn parse_template(text: &str, sources: &mut Sources) -> Result<Template, Error> {
    let json = open(text, "template", sources)?;
    let template: JsonTemplate<'_> = json.root()?;
    let tileset = template
        .tileset
        .map(|it| entry(json, it, sources))
        .transpose()?;
    Ok((object(json, template.object, sources)?, tileset))
}

/// Tiled 1.9 says `class` where the versions before and after say `type`.
fn either(kind: Option<String>, class: Option<String>) -> String {
    kind.filter(|kind| !kind.is_empty())
        .or(class)
        .unwrap_or_default()
}

fn size(
    key: &'static str,
    sides: [Option<&RawValue>; 2],
    sources: &mut Sources,
) -> Option<[f64; 2]> {
    let [width, height] = sides.map(|side| json::detail::<Whole<u32>>(key, side, sources));
    Some([width?.0.into(), height?.0.into()])
}

fn entry<'a>(
    json: Json<'a>,
    mut entry: JsonTileset<'a>,
    sources: &mut Sources,
) -> Result<TilesetEntry, Error> {
    let Some(Whole(first_gid)) = entry.firstgid else {
        refuse!("a tileset has no firstgid");
    };
    let tileset = match entry.source.take() {
        Some(path) => TilesetSource::File(path),
        None => TilesetSource::Embedded(tileset(json, entry, sources)?),
    };
    Ok(TilesetEntry { first_gid, tileset })
}

fn tileset<'a>(
    json: Json<'a>,
    read: JsonTileset<'a>,
    sources: &mut Sources,
) -> Result<Tileset, Error> {
    let mut tileset = Tileset {
        name: json::detail("name", read.name, sources).unwrap_or_default(),
        tile_size: size("tile size", [read.tilewidth, read.tileheight], sources),
        fits_grid: read.tilerendersize.is_some_and(|size| size == "grid"),
        offset: json::detail("tileoffset", read.tileoffset, sources)
            .map_or([0.0; 2], |it: JsonPoint| [it.x, it.y]),
        object_alignment: read.objectalignment,
        tiles: HashMap::new(),
    };
    let id = |own: Option<Whole<u32>>, key: Option<String>| {
        let id = own
            .map(|id| id.0)
            .or(key.as_deref().and_then(words::integer));
        id.ok_or_else(|| Error::new("a tile of a tileset has no id; save it again from Tiled"))
    };
    for (key, read) in read.tiles.0 {
        tileset
            .tiles
            .insert(id(read.id, key)?, tile(json, read, sources)?);
    }
    for (key, list) in read.tileproperties.0 {
        let tile = tileset.tiles.entry(id(None, key)?).or_default();
        tile.properties = properties::of_json(json, Some(list), sources)?;
    }
    Ok(tileset)
}

fn tile<'a>(json: Json<'a>, tile: JsonTile<'a>, sources: &mut Sources) -> Result<Tile, Error> {
    let shapes: Option<JsonShapes<'_>> = json::detail("objectgroup", tile.objectgroup, sources);
    Ok(Tile {
        class: either(tile.kind, tile.class),
        properties: properties::of_json(json, tile.properties, sources)?,
        has_image: tile.image.is_some(),
        size: size("tile size", [tile.width, tile.height], sources).or(size(
            "image size",
            [tile.imagewidth, tile.imageheight],
            sources,
        )),
        shapes: objects(
            json,
            shapes.map(|it| it.objects).unwrap_or_default(),
            sources,
        )?,
    })
}

fn add_layers<'a>(
    json: Json<'a>,
    layers: List<JsonLayer<'a>>,
    parent: Option<usize>,
    map: &mut Map<'a>,
    sources: &mut Sources,
) -> Result<(), Error> {
    for layer in layers.0 {
        let content = match words::fold(&layer.kind).as_str() {
            "tilelayer" => Content::Tiles(blocks(json, &layer, map)?),
            "objectgroup" => Content::Objects(objects(json, layer.objects, sources)?),
            "group" => Content::Group,
            "imagelayer" => continue,
            _ => refuse!(
                "layer {} is of the unknown type {}; save the map again from Tiled",
                words::quoted(&layer.name),
                words::quoted(&layer.kind)
            ),
        };
        map.layers.push(Layer {
            name: layer.name,
            class: layer.class.unwrap_or_default(),
            properties: properties::of_json(json, layer.properties, sources)?,
            parent,
            offset: [layer.offsetx, layer.offsety],
            content,
        });
        add_layers(json, layer.layers, Some(map.layers.len() - 1), map, sources)?;
    }
    Ok(())
}

fn blocks<'a>(
    json: Json<'a>,
    layer: &JsonLayer<'a>,
    map: &Map<'_>,
) -> Result<Vec<Block<'a>>, Error> {
    let encoding = layer.encoding.as_deref().unwrap_or("csv");
    if !matches!(words::fold(encoding).as_str(), "csv" | "base64") {
        return Err(unknown_encoding(encoding));
    }
    let compression = Compression::named(layer.compression.as_deref())?;
    let block = |data: &'a RawValue, origin, size| {
        let cells = match json::entries(data) {
            Some(numbers) => Cells::Csv(Cow::Borrowed(numbers)),
            None => Cells::Base64(base64_text(json, data)?, compression),
        };
        Ok(Block {
            origin,
            size,
            cells,
            offset: json.offset(data.get()),
        })
    };
    match layer.data {
        Some(data) if layer.chunks.0.is_empty() => {
            let width = layer.width.map_or(map.size[0], |width| width.0);
            let height = layer.height.map_or(map.size[1], |height| height.0);
            Ok(vec![block(data, [0, 0], [width, height])?])
        }
        None if layer.chunks.0.is_empty() && !map.infinite => {
            refuse!("layer {} has no data", words::quoted(&layer.name))
        }
        _ => (layer.chunks.0.iter())
            .map(|it| block(it.data, [it.x.0, it.y.0], [it.width.0, it.height.0]))
            .collect(),
    }
}

/// Borrows the string unless it has escapes other than Tiled's own `\/`, which decoding skips.
fn base64_text<'a>(json: Json<'a>, data: &'a RawValue) -> Result<Cow<'a, str>, Error> {
    let inside = data
        .get()
        .strip_prefix('"')
        .and_then(|text| text.strip_suffix('"'));
    match inside {
        Some(text) if text.split('\\').skip(1).all(|rest| rest.starts_with('/')) => Ok(text.into()),
        _ => json.part::<String>(data).map(Cow::Owned),
    }
}

fn objects<'a>(
    json: Json<'a>,
    list: List<JsonObject<'a>>,
    sources: &mut Sources,
) -> Result<Vec<Object>, Error> {
    list.0
        .into_iter()
        .map(|it| object(json, it, sources))
        .collect()
}

fn object<'a>(
    json: Json<'a>,
    object: JsonObject<'a>,
    sources: &mut Sources,
) -> Result<Object, Error> {
    let polygon: Option<List<JsonPoint>> = json::detail("polygon", object.polygon, sources);
    let (shape, points) = match (polygon, json::detail("polyline", object.polyline, sources)) {
        (Some(points), _) => (Some(Shape::Polygon), points),
        (_, Some(points)) => (Some(Shape::Line), points),
        _ => (
            (json::detail("ellipse", object.ellipse, sources) == Some(true))
                .then_some(Shape::Ellipse),
            List::default(),
        ),
    };
    let mut properties = properties::of_json(json, object.properties, sources)?;
    properties.extend(
        json::detail("text", object.text, sources)
            .map(|it: JsonText| Property::new("text", Value::Text(it.text))),
    );
    Ok(Object {
        id: object
            .id
            .map_or("", |id| id.get().trim_matches('"'))
            .to_owned(),
        name: object.name.unwrap_or_default(),
        class: either(object.kind, object.class),
        position: [object.x, object.y],
        width: object.width,
        height: object.height,
        rotation: json::detail("rotation", object.rotation, sources),
        is_capsule: json::detail("capsule", object.capsule, sources) == Some(true),
        shape,
        points: points.0.into_iter().map(|it| [it.x, it.y]).collect(),
        gid: object.gid.map(|gid| gid.0),
        template: object.template,
        properties,
    })
}
