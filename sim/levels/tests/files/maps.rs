//! Writes maps as Tiled and LDtk do.

use std::io::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use ruzstd::encoding::{CompressionLevel, compress_to_vec};

/// Global IDs 1 to 7 are solid, hazard, goal, decoration, `/`, `\` and `(`.
pub const TILES_XML: &str = r#"
 <tile id="0" type="Wall"/>
 <tile id="1" class="spike"/>
 <tile id="2"><properties>
  <property name="COLLISION" type="bool" value="false"/>
  <property name="Win" type="bool" value="true"/>
  <property name="kill" type="int" value="0"/>
 </properties></tile>
 <tile id="3" type="flower"/>
 <tile id="4" type="slope_up"/>
 <tile id="5" type="Slope Down"/>
 <tile id="6" type="GentleUpLow"/>"#;

pub const TILES_JSON: &str = r#""tiles": [
 {"id": 0, "type": "Wall"},
 {"id": 1, "class": "spike"},
 {"id": 2, "properties": [
  {"name": "COLLISION", "type": "bool", "value": false},
  {"name": "Win", "type": "bool", "value": true},
  {"name": "kill", "type": "int", "value": 0}]},
 {"id": 3, "type": "flower"},
 {"id": 4, "type": "slope_up"},
 {"id": 5, "type": "Slope Down"},
 {"id": 6, "type": "GentleUpLow"}]"#;

pub const COMPRESSIONS: [&str; 4] = ["", "gzip", "zlib", "zstd"];

pub fn tmx(width: usize, height: usize, layers: &str) -> String {
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" width="{width}" height="{height}" tilewidth="8" tileheight="8" infinite="0">
<tileset firstgid="1">{TILES_XML}</tileset>
{layers}
</map>
"#
    )
}

pub fn tmj(width: usize, height: usize, layers: &str) -> String {
    format!(
        r#"{{"type": "map", "orientation": "orthogonal", "infinite": false,
"width": {width}, "height": {height}, "tilewidth": 8, "tileheight": 8,
"tilesets": [{{"firstgid": 1, {TILES_JSON}}}],
"layers": [{layers}]}}
"#
    )
}

pub fn csv(gids: &[u32]) -> String {
    gids.iter()
        .map(u32::to_string)
        .collect::<Vec<_>>()
        .join(",")
}

pub fn csv_layer(name: &str, gids: &[u32]) -> String {
    format!(
        "<layer name=\"{name}\"><data encoding=\"csv\">\n{}\n</data></layer>\n",
        csv(gids)
    )
}

pub fn json_layer(name: &str, gids: &[u32]) -> String {
    format!(
        r#"{{"type": "tilelayer", "name": "{name}", "data": [{}]}}"#,
        csv(gids)
    )
}

pub fn base64_layer(compression: &str, data: &str) -> String {
    format!(
        "<layer name=\"a\"><data encoding=\"base64\" compression=\"{compression}\">\n  {data}\n</data></layer>"
    )
}

pub fn compress(bytes: &[u8], compression: &str) -> Vec<u8> {
    match compression {
        "gzip" => {
            let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
            encoder.write_all(bytes).unwrap();
            encoder.finish().unwrap()
        }
        "zlib" => {
            let mut encoder = ZlibEncoder::new(Vec::new(), Compression::fast());
            encoder.write_all(bytes).unwrap();
            encoder.finish().unwrap()
        }
        "zstd" => compress_to_vec(bytes, CompressionLevel::Fastest),
        _ => bytes.to_vec(),
    }
}

pub fn base64(gids: &[u32], compression: &str) -> String {
    let bytes: Vec<_> = gids.iter().flat_map(|gid| gid.to_le_bytes()).collect();
    BASE64_STANDARD.encode(compress(&bytes, compression))
}

/// IntGrid values 1 to 5 are solid, ladder, goal, "water" and one with no name.
/// Tiles 4 and 5 are tagged as a wall and as spikes.
pub fn ldtk(levels: &str) -> String {
    format!(
        r#"{{"jsonVersion": "1.5.3", "defs": {{"layers": [
{{"uid": 7, "identifier": "Entities", "intGridValues": []}},
{{"uid": 1, "identifier": "Ground", "intGridValues": [
 {{"value": 1, "identifier": "Stone"}},
 {{"value": 3, "identifier": "exit"}},
 {{"value": 2, "identifier": "ladder"}},
 {{"value": 4, "identifier": "water"}},
 {{"value": 5, "identifier": null}}]}}], "tilesets": [{{"uid": 9, "identifier": "Art", "enumTags": [{{"enumValueId": "Wall", "tileIds": [4]}}, {{"enumValueId": "Spikes", "tileIds": [5]}}], "customData": []}}]}},
"worlds": [], "levels": [{levels}]}}
"#
    )
}

pub fn ldtk_level(name: &str, layers: &[String]) -> String {
    let layers = layers.join(",\n");
    format!(r#"{{"identifier": "{name}", "externalRelPath": null, "layerInstances": [{layers}]}}"#)
}

pub fn int_grid(name: &str, width: usize, values: &[u32]) -> String {
    let (height, values) = (values.len() / width, csv(values));
    format!(
        r#"{{"__identifier": "{name}", "__type": "IntGrid", "layerDefUid": 1, "__gridSize": 16,
"__cWid": {width}, "__cHei": {height}, "intGridCsv": [{values}], "entityInstances": []}}"#
    )
}

pub fn entity(name: &str, pivot: [f64; 2], place: [i32; 2], size: i32) -> String {
    format!(
        r#"{{"__identifier": "Entities", "__type": "Entities", "layerDefUid": 7, "__gridSize": 16,
"__cWid": 1, "__cHei": 1, "intGridCsv": [], "entityInstances": [
{{"__identifier": "{name}", "__pivot": {pivot:?}, "px": {place:?}, "width": {size}, "height": {size}}}]}}"#
    )
}

/// The same level, `P.G` above `###`, in each format: a file's name and its text.
pub fn small_levels() -> Vec<(&'static str, String)> {
    let gids = [0, 0, 3, 1, 1, 1];
    let start = r#"<objectgroup><object name="Player" x="4" y="4"><point/></object></objectgroup>"#;
    let json_start = r#"{"type": "objectgroup", "objects": [{"type": "spawn", "x": 4, "y": 4}]}"#;
    let layers = [
        entity("Player", [0.5, 1.0], [8, 16], 16),
        int_grid("Ground", 3, &gids),
    ];
    let mut levels = vec![
        ("a.txt", "; a level\n@tile 8\nP.G\n###\n".to_owned()),
        ("a.tmx", tmx(3, 2, &(csv_layer("a", &gids) + start))),
        (
            "a.tmj",
            tmj(3, 2, &format!("{},\n{json_start}", json_layer("a", &gids))),
        ),
        ("a.ldtk", ldtk(&ldtk_level("One", &layers))),
    ];
    for compression in COMPRESSIONS {
        let layer = base64_layer(compression, &base64(&gids, compression));
        levels.push(("a.tmx", tmx(3, 2, &(layer + start))));
    }
    levels
}

/// A map of 8 px tiles with this tileset. Each layer is a name, and rows of `.` and global IDs.
pub fn drawn(tileset: &str, layers: &[(&str, &str)], objects: &str) -> String {
    let rows: Vec<_> = layers[0].1.split(' ').collect();
    let (width, height) = (rows[0].len(), rows.len());
    let layer = |(name, picture): &(&str, &str)| {
        let gids = picture
            .chars()
            .filter(|&c| c != ' ')
            .map(|c| c.to_digit(10).unwrap_or(0));
        csv_layer(name, &gids.collect::<Vec<_>>())
    };
    let layers: String = layers.iter().map(layer).collect();
    format!(
        r#"<map width="{width}" height="{height}" tilewidth="8" tileheight="8">
<tileset firstgid="1" name="t" tilewidth="8" tileheight="8">{tileset}</tileset>{layers}{objects}</map>"#
    )
}

pub fn objects(layer: &str, objects: &str) -> String {
    format!(r#"<objectgroup name="{layer}">{objects}</objectgroup>"#)
}

/// A `<properties>` element, from `name:type=value` with spaces between.
pub fn properties(list: &str) -> String {
    let property = |text: &str| {
        let (name, value) = text.split_once('=').unwrap();
        let (name, kind) = name.split_once(':').unwrap_or((name, "string"));
        format!(r#"<property name="{name}" type="{kind}" value="{value}"/>"#)
    };
    format!(
        "<properties>{}</properties>",
        list.split(' ').map(property).collect::<String>()
    )
}

/// A Tiles layer one tile high, from each tile's x in pixels, ID and flips.
pub fn ldtk_tiles(name: &str, width: usize, tiles: &[(u32, u32, u32)]) -> String {
    let tiles = tiles
        .iter()
        .map(|(x, id, flips)| format!(r#"{{"px": [{x}, 0], "t": {id}, "f": {flips}}}"#));
    let tiles = tiles.collect::<Vec<_>>().join(",");
    format!(
        r#"{{"__identifier": "{name}", "__type": "Tiles", "__tilesetDefUid": 9, "__gridSize": 16,
"__cWid": {width}, "__cHei": 1, "gridTiles": [{tiles}]}}"#
    )
}
