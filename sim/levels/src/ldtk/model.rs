//! The parts of LDtk's JSON that matter here. What is large is put aside, and read when needed.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use crate::json::{List, Whole};
use crate::words;

/// The keys that tell LDtk's JSON from Tiled's.
#[derive(Deserialize)]
pub(super) struct Signature {
    pub defs: Option<IgnoredAny>,
    #[serde(rename = "layerInstances")]
    pub layer_instances: Option<IgnoredAny>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Project<'a> {
    #[serde(borrow)]
    pub defs: Definitions<'a>,
    pub world_layout: Option<String>,
    #[serde(default, borrow)]
    pub levels: List<&'a RawValue>,
    #[serde(default, borrow)]
    pub worlds: List<&'a RawValue>,
}

#[derive(Deserialize)]
pub(super) struct Definitions<'a> {
    #[serde(borrow)]
    pub layers: List<&'a RawValue>,
    #[serde(default, borrow)]
    pub tilesets: List<&'a RawValue>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct LayerDefinition<'a> {
    pub uid: Option<Whole<i64>>,
    #[serde(default)]
    pub identifier: String,
    #[serde(default, borrow)]
    pub int_grid_values: List<&'a RawValue>,
    #[serde(default, borrow)]
    pub int_grid_values_groups: List<&'a RawValue>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct ValueDefinition {
    pub value: Whole<u32>,
    pub identifier: Option<String>,
    pub group_uid: Option<Whole<i64>>,
}

#[derive(Deserialize)]
pub(super) struct GroupDefinition {
    pub uid: Whole<i64>,
    pub identifier: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct TilesetDefinition<'a> {
    pub uid: Whole<i64>,
    #[serde(default)]
    pub identifier: String,
    #[serde(default, borrow)]
    pub enum_tags: List<&'a RawValue>,
    #[serde(default, borrow)]
    pub custom_data: List<&'a RawValue>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct EnumTag {
    pub enum_value_id: String,
    #[serde(default)]
    pub tile_ids: List<Whole<u32>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct CustomData {
    pub tile_id: Whole<u32>,
    pub data: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct World<'a> {
    pub world_layout: Option<String>,
    #[serde(borrow)]
    pub levels: List<&'a RawValue>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Level<'a> {
    pub identifier: String,
    pub world_x: Option<Whole<i32>>,
    pub world_y: Option<Whole<i32>>,
    #[serde(default)]
    pub world_depth: Whole<i64>,
    pub px_wid: Option<Whole<u32>>,
    pub px_hei: Option<Whole<u32>>,
    pub external_rel_path: Option<String>,
    #[serde(borrow)]
    pub layer_instances: Option<&'a RawValue>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Layer<'a> {
    #[serde(rename = "__identifier")]
    pub name: String,
    #[serde(rename = "__type")]
    pub kind: String,
    #[serde(rename = "__cWid")]
    pub columns: Whole<u32>,
    #[serde(rename = "__cHei")]
    pub rows: Whole<u32>,
    #[serde(rename = "__gridSize")]
    pub tile_size: Whole<u32>,
    #[serde(rename = "__pxTotalOffsetX", default)]
    pub offset_x: f64,
    #[serde(rename = "__pxTotalOffsetY", default)]
    pub offset_y: f64,
    #[serde(rename = "__tilesetDefUid")]
    pub tileset_uid: Option<Whole<i64>>,
    pub layer_def_uid: Option<Whole<i64>>,
    #[serde(borrow)]
    pub int_grid_csv: Option<&'a RawValue>,
    #[serde(borrow)]
    pub grid_tiles: Option<&'a RawValue>,
    #[serde(borrow)]
    pub auto_layer_tiles: Option<&'a RawValue>,
    #[serde(borrow)]
    pub entity_instances: Option<&'a RawValue>,
}

#[derive(Deserialize)]
pub(super) struct Tile {
    pub px: [Whole<i32>; 2],
    #[serde(rename = "t")]
    pub id: Whole<u32>,
    /// Bit 0 flips it horizontally, and bit 1 vertically.
    #[serde(rename = "f", default)]
    pub flips: Whole<u8>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Entity<'a> {
    #[serde(rename = "__identifier")]
    pub class: String,
    #[serde(default)]
    pub iid: String,
    #[serde(rename = "__pivot", default)]
    pub pivot: [f64; 2],
    pub px: [f64; 2],
    #[serde(default)]
    pub width: f64,
    #[serde(default)]
    pub height: f64,
    #[serde(default, borrow)]
    pub field_instances: List<&'a RawValue>,
}

#[derive(Deserialize)]
pub(super) struct Field<'a> {
    #[serde(rename = "__identifier")]
    pub name: String,
    #[serde(rename = "__type", default)]
    pub kind: String,
    #[serde(rename = "__value", borrow)]
    pub value: Option<&'a RawValue>,
}

/// The value of a field that is a point, a reference or a part of a tileset.
#[derive(Deserialize)]
#[serde(untagged)]
pub(super) enum Compound {
    Point {
        cx: f64,
        cy: f64,
    },
    Reference {
        #[serde(rename = "entityIid")]
        iid: String,
    },
    Tile {
        x: f64,
        y: f64,
        w: f64,
        h: f64,
    },
}

impl Layer<'_> {
    pub(super) fn is(&self, kind: &str) -> bool {
        words::fold(&self.kind) == kind
    }

    pub(super) fn is_blank(&self) -> bool {
        let list = if self.is("intgrid") {
            self.int_grid_csv
        } else {
            self.grid_tiles
        };
        list.is_none_or(|list| !list.get().contains(|c| matches!(c, '1'..='9' | '{')))
    }

    pub(super) fn size(&self) -> [u64; 2] {
        [self.columns, self.rows].map(|length| length.0.into())
    }
}
