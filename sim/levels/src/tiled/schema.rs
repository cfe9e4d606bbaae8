//! The parts of Tiled's JSON that matter here, in every version's spelling.
//!
//! Details stay raw until they are used, so that a malformed one does not cost the map.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use crate::json::{List, Members, Whole};

#[derive(Deserialize)]
pub(super) struct JsonHeader {
    #[serde(rename = "type")]
    pub kind: Option<String>,
}

#[derive(Deserialize)]
pub(super) struct JsonMap<'a> {
    pub orientation: Option<String>,
    #[serde(default)]
    pub infinite: bool,
    pub width: Whole<u32>,
    pub height: Whole<u32>,
    pub tilewidth: Whole<u32>,
    pub tileheight: Whole<u32>,
    #[serde(default, borrow)]
    pub tilesets: List<JsonTileset<'a>>,
    #[serde(borrow)]
    pub layers: List<JsonLayer<'a>>,
}

#[derive(Deserialize)]
pub(super) struct JsonTileset<'a> {
    pub firstgid: Option<Whole<u32>>,
    pub source: Option<String>,
    #[serde(borrow)]
    pub name: Option<&'a RawValue>,
    #[serde(borrow)]
    pub tilewidth: Option<&'a RawValue>,
    #[serde(borrow)]
    pub tileheight: Option<&'a RawValue>,
    pub tilerendersize: Option<String>,
    #[serde(borrow)]
    pub tileoffset: Option<&'a RawValue>,
    pub objectalignment: Option<String>,
    /// Before Tiled 1.2, this is an object whose keys are the IDs, and so is the next.
    #[serde(default, borrow)]
    pub tiles: Members<JsonTile<'a>>,
    #[serde(default, borrow)]
    pub tileproperties: Members<&'a RawValue>,
}

#[derive(Deserialize)]
pub(super) struct JsonTile<'a> {
    pub id: Option<Whole<u32>>,
    #[serde(rename = "type")]
    pub kind: Option<String>,
    pub class: Option<String>,
    #[serde(borrow)]
    pub properties: Option<&'a RawValue>,
    pub image: Option<IgnoredAny>,
    #[serde(borrow)]
    pub imagewidth: Option<&'a RawValue>,
    #[serde(borrow)]
    pub imageheight: Option<&'a RawValue>,
    #[serde(borrow)]
    pub width: Option<&'a RawValue>,
    #[serde(borrow)]
    pub height: Option<&'a RawValue>,
    #[serde(borrow)]
    pub objectgroup: Option<&'a RawValue>,
}

#[derive(Deserialize)]
pub(super) struct JsonShapes<'a> {
    #[serde(default, borrow)]
    pub objects: List<JsonObject<'a>>,
}

#[derive(Deserialize)]
pub(super) struct JsonPoint {
    #[serde(default)]
    pub x: f64,
    #[serde(default)]
    pub y: f64,
}

#[derive(Deserialize)]
pub(super) struct JsonLayer<'a> {
    #[serde(rename = "type")]
    pub kind: String,
    #[serde(default)]
    pub name: String,
    pub class: Option<String>,
    #[serde(borrow)]
    pub properties: Option<&'a RawValue>,
    #[serde(default)]
    pub offsetx: f64,
    #[serde(default)]
    pub offsety: f64,
    pub width: Option<Whole<u32>>,
    pub height: Option<Whole<u32>>,
    pub encoding: Option<String>,
    pub compression: Option<String>,
    #[serde(borrow)]
    pub data: Option<&'a RawValue>,
    #[serde(default, borrow)]
    pub chunks: List<JsonChunk<'a>>,
    #[serde(default, borrow)]
    pub objects: List<JsonObject<'a>>,
    #[serde(default, borrow)]
    pub layers: List<JsonLayer<'a>>,
}

#[derive(Deserialize)]
pub(super) struct JsonChunk<'a> {
    pub x: Whole<i32>,
    pub y: Whole<i32>,
    pub width: Whole<u32>,
    pub height: Whole<u32>,
    #[serde(borrow)]
    pub data: &'a RawValue,
}

#[derive(Deserialize)]
pub(super) struct JsonObject<'a> {
    #[serde(borrow)]
    pub id: Option<&'a RawValue>,
    pub name: Option<String>,
    #[serde(rename = "type")]
    pub kind: Option<String>,
    pub class: Option<String>,
    #[serde(default)]
    pub x: f64,
    #[serde(default)]
    pub y: f64,
    pub width: Option<f64>,
    pub height: Option<f64>,
    #[serde(borrow)]
    pub rotation: Option<&'a RawValue>,
    #[serde(borrow)]
    pub ellipse: Option<&'a RawValue>,
    #[serde(borrow)]
    pub capsule: Option<&'a RawValue>,
    #[serde(borrow)]
    pub polygon: Option<&'a RawValue>,
    #[serde(borrow)]
    pub polyline: Option<&'a RawValue>,
    #[serde(borrow)]
    pub text: Option<&'a RawValue>,
    pub gid: Option<Whole<u32>>,
    pub template: Option<String>,
    #[serde(borrow)]
    pub properties: Option<&'a RawValue>,
}

#[derive(Deserialize)]
pub(super) struct JsonText {
    #[serde(default)]
    pub text: String,
}

#[derive(Deserialize)]
pub(super) struct JsonTemplate<'a> {
    #[serde(borrow)]
    pub object: JsonObject<'a>,
    #[serde(borrow)]
    pub tileset: Option<JsonTileset<'a>>,
}
