//! Tiled's JSON formats: maps (.tmj), tilesets (.tsj) and object templates (.tj).

use std::borrow::Cow;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::cells::unknown_encoding;
use super::model::{
    Block, Cells, Compression, Content, Layer, Map, NamedTile, Object, Tileset, TilesetEntry,
    TilesetSource,
};
use crate::error::refuse;
use crate::json::{self, Json, List, Whole};
use crate::sources::Sources;
use crate::{Error, words};

#[derive(Deserialize)]
struct JsonHeader {
    #[serde(rename = "type")]
    kind: Option<String>,
}

#[derive(Deserialize)]
struct JsonMap<'a> {
    orientation: Option<String>,
    #[serde(default)]
    infinite: bool,
    width: Whole<u32>,
    height: Whole<u32>,
    tilewidth: Whole<u32>,
    tileheight: Whole<u32>,
    #[serde(default, borrow)]
    tilesets: List<JsonTileset<'a>>,
    #[serde(borrow)]
    layers: List<JsonLayer<'a>>,
}

#[derive(Deserialize)]
struct JsonTileset<'a> {
    firstgid: Option<Whole<u32>>,
    source: Option<String>,
    objectalignment: Option<String>,
    #[serde(default, borrow)]
    tiles: List<JsonTile<'a>>,
}

#[derive(Deserialize)]
struct JsonTile<'a> {
    id: Whole<u32>,
    #[serde(rename = "type")]
    kind: Option<String>,
    class: Option<String>,
    #[serde(default, borrow)]
    properties: List<JsonProperty<'a>>,
}

#[derive(Deserialize)]
struct JsonProperty<'a> {
    name: String,
    #[serde(borrow)]
    value: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct JsonLayer<'a> {
    #[serde(rename = "type")]
    kind: String,
    #[serde(default)]
    name: String,
    #[serde(default)]
    offsetx: f64,
    #[serde(default)]
    offsety: f64,
    width: Option<Whole<u32>>,
    height: Option<Whole<u32>>,
    encoding: Option<String>,
    compression: Option<String>,
    #[serde(borrow)]
    data: Option<&'a RawValue>,
    #[serde(default, borrow)]
    chunks: List<JsonChunk<'a>>,
    #[serde(default)]
    objects: List<JsonObject>,
    #[serde(default, borrow)]
    layers: List<JsonLayer<'a>>,
}

#[derive(Deserialize)]
struct JsonChunk<'a> {
    x: Whole<i32>,
    y: Whole<i32>,
    width: Whole<u32>,
    height: Whole<u32>,
    #[serde(borrow)]
    data: &'a RawValue,
}

#[derive(Deserialize)]
struct JsonObject {
    name: Option<String>,
    #[serde(rename = "type")]
    kind: Option<String>,
    class: Option<String>,
    #[serde(default)]
    x: f64,
    #[serde(default)]
    y: f64,
    width: Option<f64>,
    height: Option<f64>,
    gid: Option<Whole<u32>>,
    template: Option<String>,
}

#[derive(Deserialize)]
struct JsonTemplate {
    object: JsonObject,
}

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
    let tilesets = map.tilesets.0.into_iter().map(entry);
    let mut parsed = Map {
        orientation: map.orientation,
        infinite: map.infinite,
        size: [map.width.0, map.height.0],
        tile_size: [map.tilewidth.0, map.tileheight.0],
        tilesets: tilesets.collect::<Result<_, _>>()?,
        layers: Vec::new(),
    };
    add_layers(json, map.layers, None, &mut parsed)?;
    Ok(parsed)
}

pub(super) fn parse_tileset(text: &str, sources: &mut Sources) -> Result<Tileset, Error> {
    open(text, "tileset", sources)?.root().map(tileset)
}

pub(super) fn parse_template(text: &str, sources: &mut Sources) -> Result<Object, Error> {
    let template: JsonTemplate = open(text, "template", sources)?.root()?;
    Ok(object(template.object))
}

/// Tiled 1.9 says `class` where the versions before and after say `type`.
fn either(kind: Option<String>, class: Option<String>) -> Option<String> {
    kind.filter(|kind| !kind.is_empty()).or(class)
}

fn entry(mut entry: JsonTileset<'_>) -> Result<TilesetEntry, Error> {
    let Some(Whole(first_gid)) = entry.firstgid else {
        refuse!("a tileset has no firstgid");
    };
    let tileset = match entry.source.take() {
        Some(path) => TilesetSource::File(path),
        None => TilesetSource::Embedded(tileset(entry)),
    };
    Ok(TilesetEntry { first_gid, tileset })
}

fn tileset(tileset: JsonTileset<'_>) -> Tileset {
    Tileset {
        object_alignment: tileset.objectalignment,
        tiles: tileset.tiles.0.into_iter().map(tile).collect(),
    }
}

fn tile(tile: JsonTile<'_>) -> NamedTile {
    let is_true = |value: &RawValue| value.get().trim_matches('"').eq_ignore_ascii_case("true");
    let flags = tile.properties.0.into_iter();
    let flags = flags.filter(|property| property.value.is_some_and(is_true));
    let class = either(tile.kind, tile.class);
    NamedTile {
        id: tile.id.0,
        names: class
            .into_iter()
            .chain(flags.map(|flag| flag.name))
            .collect(),
    }
}

fn add_layers<'a>(
    json: Json<'a>,
    layers: List<JsonLayer<'a>>,
    parent: Option<usize>,
    map: &mut Map<'a>,
) -> Result<(), Error> {
    for layer in layers.0 {
        let content = match words::fold(&layer.kind).as_str() {
            "tilelayer" => Content::Tiles(blocks(json, &layer, map)?),
            "objectgroup" => Content::Objects(layer.objects.0.into_iter().map(object).collect()),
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
            parent,
            offset: [layer.offsetx, layer.offsety],
            content,
        });
        add_layers(json, layer.layers, Some(map.layers.len() - 1), map)?;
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

fn object(object: JsonObject) -> Object {
    Object {
        name: object.name,
        class: either(object.kind, object.class),
        position: [object.x, object.y],
        width: object.width,
        height: object.height,
        gid: object.gid.map(|gid| gid.0),
        template: object.template,
    }
}
