//! What a project says of its IntGrid values and of its tilesets' tiles.

use std::collections::{BTreeMap, HashMap};

use serde_json::value::RawValue;

use super::model::{
    CustomData, Definitions, EnumTag, GroupDefinition, LayerDefinition, TilesetDefinition,
    ValueDefinition,
};
use super::parts;
use crate::drawing::Brush;
use crate::json::{self, Json, Members};
use crate::sources::Sources;
use crate::{Error, Property, Value, words};

/// An IntGrid layer's values, or a tileset's tiles.
#[derive(Default)]
pub(super) struct Set {
    name: String,
    entries: BTreeMap<u32, Entry>,
}

#[derive(Default)]
struct Entry {
    name: String,
    group: String,
    properties: Vec<Property>,
}

impl Set {
    /// The numbers that the project says something of.
    pub(super) fn defined(&self) -> impl Iterator<Item = u32> {
        self.entries.keys().copied()
    }

    pub(super) fn brush(&self, id: u32) -> Brush {
        let mut brush = Brush {
            set: self.name.clone(),
            id,
            ..Brush::default()
        };
        if let Some(entry) = self.entries.get(&id) {
            brush.class.clone_from(&entry.name);
            brush.group.clone_from(&entry.group);
            brush.properties.clone_from(&entry.properties);
        }
        brush
    }
}

pub(super) struct Palette {
    /// The first is blank, for a layer whose definition is missing.
    pub sets: Vec<Set>,
    layers_by_uid: HashMap<i64, usize>,
    layers_by_name: HashMap<String, usize>,
    tilesets: HashMap<i64, usize>,
}

impl Palette {
    pub(super) fn read<'a>(
        json: Json<'a>,
        definitions: Definitions<'a>,
        sources: &mut Sources,
    ) -> Result<Self, Error> {
        let mut palette = Self {
            sets: vec![Set::default()],
            layers_by_uid: HashMap::new(),
            layers_by_name: HashMap::new(),
            tilesets: HashMap::new(),
        };
        for layer in definitions.layers.0 {
            sources.count_item()?;
            let layer: LayerDefinition<'_> = json.part(layer)?;
            let index = palette.sets.len();
            palette
                .layers_by_uid
                .extend(layer.uid.map(|uid| (uid.0, index)));
            palette
                .layers_by_name
                .insert(layer.identifier.clone(), index);
            palette.sets.push(values(json, layer, sources)?);
        }
        for tileset in definitions.tilesets.0 {
            sources.count_item()?;
            let Some(tileset) =
                json::detail::<TilesetDefinition<'_>>("tilesets", Some(tileset), sources)
            else {
                continue;
            };
            palette.tilesets.insert(tileset.uid.0, palette.sets.len());
            palette.sets.push(tiles(tileset, sources)?);
        }
        Ok(palette)
    }

    pub(super) fn of_layer(&self, uid: Option<i64>, name: &str) -> usize {
        let by_uid = uid.and_then(|uid| self.layers_by_uid.get(&uid));
        by_uid
            .or(self.layers_by_name.get(name))
            .copied()
            .unwrap_or(0)
    }

    pub(super) fn of_tileset(&self, uid: Option<i64>) -> usize {
        uid.and_then(|uid| self.tilesets.get(&uid))
            .copied()
            .unwrap_or(0)
    }
}

fn values<'a>(
    json: Json<'a>,
    layer: LayerDefinition<'a>,
    sources: &mut Sources,
) -> Result<Set, Error> {
    let groups = parts::<GroupDefinition>(json, layer.int_grid_values_groups, sources)?;
    let groups: HashMap<_, _> = groups
        .into_iter()
        .filter_map(|it| Some((it.uid.0, it.identifier?)))
        .collect();
    let mut set = Set {
        name: layer.identifier,
        ..Set::default()
    };
    for value in parts::<ValueDefinition>(json, layer.int_grid_values, sources)? {
        let group = value
            .group_uid
            .and_then(|uid| groups.get(&uid.0))
            .cloned()
            .unwrap_or_default();
        sources.count_kept(group.len())?;
        let name = value.identifier.unwrap_or_default();
        set.entries.insert(
            value.value.0,
            Entry {
                name,
                group,
                properties: Vec::new(),
            },
        );
    }
    Ok(set)
}

/// A tile's enum tags are properties that are true, and its custom data gives others.
fn tiles(tileset: TilesetDefinition<'_>, sources: &mut Sources) -> Result<Set, Error> {
    let mut set = Set {
        name: tileset.identifier,
        ..Set::default()
    };
    let mut add = |id: u32, property: Property, sources: &mut Sources| {
        sources.count_kept(size_of::<Entry>() + property.bytes())?;
        set.entries.entry(id).or_default().properties.push(property);
        Ok::<_, Error>(())
    };
    for tag in tileset.enum_tags.0 {
        let Some(tag) = json::detail::<EnumTag>("enumTags", Some(tag), sources) else {
            continue;
        };
        for id in tag.tile_ids.0 {
            add(
                id.0,
                Property::new(&tag.enum_value_id, Value::Bool(true)),
                sources,
            )?;
        }
    }
    for custom in tileset.custom_data.0 {
        let Some(CustomData { tile_id, data }) = json::detail("customData", Some(custom), sources)
        else {
            continue;
        };
        match serde_json::from_str::<Members<&RawValue>>(&data) {
            Ok(members) => {
                for (name, raw) in members.0 {
                    let value = json::scalar(raw)
                        .or(json::entries(raw).map(|list| Value::Text(list.to_owned())));
                    add(
                        tile_id.0,
                        Property::new(name.unwrap_or_default(), value.unwrap_or(Value::Null)),
                        sources,
                    )?;
                }
            }
            Err(_) => {
                for (name, value) in words::settings(&data.replace(':', "=")) {
                    let property = Property::new(
                        value.map_or("data", |_| name),
                        Value::Text(value.unwrap_or(name).to_owned()),
                    );
                    add(tile_id.0, property, sources)?;
                }
            }
        }
    }
    Ok(set)
}
