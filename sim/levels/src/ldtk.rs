//! LDtk projects: the IntGrid layers and entities of one level.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use crate::error::refuse;
use crate::grid::{self, Grid, Marker};
use crate::json::{self, Json, List, Whole};
use crate::meaning::Meanings;
use crate::source;
use crate::sources::{self, Sources};
use crate::{Error, LevelFile, Options, words};

/// The keys that tell LDtk's JSON from Tiled's.
#[derive(Deserialize)]
struct Signature {
    defs: Option<IgnoredAny>,
    #[serde(rename = "layerInstances")]
    layer_instances: Option<IgnoredAny>,
}

#[derive(Deserialize)]
struct Project<'a> {
    #[serde(borrow)]
    defs: Definitions<'a>,
    #[serde(default, borrow)]
    levels: List<&'a RawValue>,
    #[serde(default, borrow)]
    worlds: List<&'a RawValue>,
}

#[derive(Deserialize)]
struct Definitions<'a> {
    #[serde(borrow)]
    layers: List<&'a RawValue>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct LayerDefinition<'a> {
    uid: Option<Whole<i64>>,
    #[serde(default)]
    identifier: String,
    #[serde(default, borrow)]
    int_grid_values: List<&'a RawValue>,
}

#[derive(Deserialize)]
struct ValueDefinition {
    value: Whole<u32>,
    identifier: Option<String>,
}

#[derive(Deserialize)]
struct World<'a> {
    #[serde(borrow)]
    levels: List<&'a RawValue>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Level<'a> {
    identifier: String,
    external_rel_path: Option<String>,
    #[serde(borrow)]
    layer_instances: Option<&'a RawValue>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Layer<'a> {
    #[serde(rename = "__identifier")]
    name: String,
    #[serde(rename = "__type")]
    kind: String,
    #[serde(rename = "__cWid")]
    columns: Whole<u32>,
    #[serde(rename = "__cHei")]
    rows: Whole<u32>,
    #[serde(rename = "__gridSize")]
    tile_size: Whole<u32>,
    #[serde(rename = "__pxTotalOffsetX", default)]
    offset_x: f64,
    #[serde(rename = "__pxTotalOffsetY", default)]
    offset_y: f64,
    layer_def_uid: Option<Whole<i64>>,
    #[serde(borrow)]
    int_grid_csv: Option<&'a RawValue>,
    #[serde(borrow)]
    entity_instances: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct Entity {
    #[serde(rename = "__identifier")]
    name: String,
    #[serde(rename = "__pivot", default)]
    pivot: [f64; 2],
    px: [f64; 2],
    #[serde(default)]
    width: f64,
    #[serde(default)]
    height: f64,
}

/// The names of each layer's IntGrid values.
#[derive(Default)]
struct ValueNames {
    layers: Vec<BTreeMap<u32, Option<String>>>,
    by_uid: BTreeMap<i64, usize>,
    by_name: BTreeMap<String, usize>,
}

/// What reading a level's layers needs from the project and the user.
struct Reader<'a, 'files> {
    names: ValueNames,
    options: &'a Options,
    sources: &'a mut Sources<'files>,
    notes: &'a mut Vec<String>,
}

/// Whether this JSON is LDtk's.
pub(crate) fn recognises(text: &str) -> bool {
    let signature = Json::new(text, || Ok(())).and_then(Json::root::<Signature>);
    signature.is_ok_and(|keys| keys.defs.is_some() || keys.layer_instances.is_some())
}

pub(crate) fn read(
    path: &Path,
    text: &str,
    options: &Options,
    sources: &mut Sources,
    notes: &mut Vec<String>,
) -> Result<LevelFile, Error> {
    let (json, definitions, levels) = open(text, sources)?;
    let level = choose_level(&levels, options.level.as_deref(), notes)?;
    let mut reader = Reader {
        names: ValueNames::read(json, definitions, sources)?,
        options,
        sources,
        notes,
    };
    let file = match (level.layer_instances, &level.external_rel_path) {
        (None, Some(reference)) => {
            let path = sources::beside(path, reference);
            let text = reader.sources.require(&path, "level file")?;
            reader
                .read_separate(&text)
                .map_err(|error| error.in_file(&path))
        }
        _ => reader.read_level(json, level),
    };
    Ok(file?.named(&level.identifier))
}

pub(crate) fn level_names(text: &str, sources: &mut Sources) -> Result<Vec<String>, Error> {
    let (_, _, levels) = open(text, sources)?;
    Ok(levels.into_iter().map(|level| level.identifier).collect())
}

/// A project's definitions, and the levels of all its worlds.
fn open<'a>(
    text: &'a str,
    sources: &mut Sources,
) -> Result<(Json<'a>, Definitions<'a>, Vec<Level<'a>>), Error> {
    let json = Json::new(text, || Ok(()))?;
    if json.root::<Signature>()?.layer_instances.is_some() {
        refuse!("this is one level of an LDtk project; give the .ldtk file, with --level NAME");
    }
    let project: Project<'_> = json.root()?;
    let mut levels = parts::<Level<'_>>(json, project.levels, sources)?;
    for world in project.worlds.0 {
        levels.extend(parts(json, json.part::<World<'_>>(world)?.levels, sources)?);
    }
    Ok((json, project.defs, levels))
}

fn parts<'a, T: Deserialize<'a>>(
    json: Json<'a>,
    list: List<&'a RawValue>,
    sources: &mut Sources,
) -> Result<Vec<T>, Error> {
    let part = |part| sources.count_item().and_then(|()| json.part(part));
    list.0.into_iter().map(part).collect()
}

fn choose_level<'a, 'text>(
    levels: &'a [Level<'text>],
    wanted: Option<&str>,
    notes: &mut Vec<String>,
) -> Result<&'a Level<'text>, Error> {
    let names = |levels: &[Level<'_>]| words::listed(levels.iter().map(|level| &level.identifier));
    let Some((first, rest)) = levels.split_first() else {
        refuse!("this project has no levels");
    };
    let Some(wanted) = wanted else {
        if !rest.is_empty() {
            let (first, rest) = (words::quoted(&first.identifier), names(rest));
            notes.push(format!(
                "reading its first level, {first}; --level can also be: {rest}"
            ));
        }
        return Ok(first);
    };
    match words::called(levels, wanted, |level| &level.identifier)[..] {
        [(_, level)] => Ok(level),
        [] => {
            let (wanted, known) = (words::quoted(wanted), names(levels));
            refuse!("no level is called {wanted}; --level can be: {known}")
        }
        _ => refuse!(
            "several levels are called {}; rename one",
            words::quoted(wanted)
        ),
    }
}

impl ValueNames {
    fn read<'a>(
        json: Json<'a>,
        definitions: Definitions<'a>,
        sources: &mut Sources,
    ) -> Result<Self, Error> {
        let mut names = Self::default();
        for (index, layer) in definitions.layers.0.into_iter().enumerate() {
            sources.count_item()?;
            let layer: LayerDefinition<'_> = json.part(layer)?;
            let values = parts::<ValueDefinition>(json, layer.int_grid_values, sources)?;
            let values = values.into_iter().map(|it| (it.value.0, it.identifier));
            names.layers.push(values.collect());
            names.by_uid.extend(layer.uid.map(|uid| (uid.0, index)));
            names.by_name.insert(layer.identifier, index);
        }
        Ok(names)
    }

    /// What a layer's value goes by: its name if it has one, and its number.
    fn of(&self, layer: &Layer<'_>, value: u32) -> Vec<String> {
        let by_uid = layer.layer_def_uid.and_then(|uid| self.by_uid.get(&uid.0));
        let index = by_uid.or_else(|| self.by_name.get(&layer.name));
        let name = index.and_then(|&index| self.layers[index].get(&value)?.clone());
        let name = name.filter(|name| !name.is_empty());
        name.into_iter().chain([value.to_string()]).collect()
    }
}

impl Reader<'_, '_> {
    fn read_separate(&mut self, text: &str) -> Result<LevelFile, Error> {
        let json = Json::new(source::unmarked(text), || Ok(()))?;
        self.read_level(json, &json.root()?)
    }

    fn read_level<'a>(&mut self, json: Json<'a>, level: &Level<'a>) -> Result<LevelFile, Error> {
        let Some(layers) = level.layer_instances else {
            refuse!("level {} has no layers", words::quoted(&level.identifier));
        };
        let (grids, others): (Vec<Layer<'_>>, _) = parts(json, json.part(layers)?, self.sources)?
            .into_iter()
            .partition(|layer: &Layer<'_>| words::fold(&layer.kind) == "intgrid");
        let chosen = choose_layers(&grids, &self.options.layers)?;
        let tile_size = LevelFile::check_tile_size(chosen[0].tile_size.0.into())?;
        let size = [chosen[0].columns, chosen[0].rows].map(|length| length.0.into());
        let mut grid = Grid::new([0, 0], size, tile_size)?;

        let mut meanings = Meanings::new(&self.options.tiles);
        let mut any_meaning = false;
        // LDtk lists the top layer first.
        for layer in chosen.iter().rev() {
            any_meaning |= self
                .paint(&mut grid, layer, &mut meanings)
                .map_err(|error| {
                    let error =
                        Error::new(format!("layer {}: {error}", words::quoted(&layer.name)));
                    json.place(error, layer.int_grid_csv.unwrap_or(layers))
                })?;
        }
        let markers = self.markers(json, &others)?;
        if !(grid.paint_markers(&markers, &mut meanings)? || any_meaning) {
            let level = words::quoted(&level.identifier);
            refuse!("no tile has a meaning: the IntGrid of level {level} is blank");
        }
        self.notes.extend(meanings.note_on_unmatched());
        grid.finish(grid::find_start(&markers, tile_size, self.notes))
    }

    /// Says whether the layer holds anything.
    fn paint(
        &mut self,
        grid: &mut Grid,
        layer: &Layer<'_>,
        meanings: &mut Meanings<'_>,
    ) -> Result<bool, Error> {
        let Some(numbers) = layer.int_grid_csv.and_then(json::entries) else {
            refuse!("it has no intGridCsv array; save the project with LDtk 1.0 or later");
        };
        let size = [layer.columns.0, layer.rows.0];
        let [width, height] = LevelFile::check_size(size.map(u64::from))?;
        let values = grid::read_numbers(numbers, width * height + 1)?;
        grid::check_count(values.len(), size)?;

        let mut tiles = BTreeMap::new();
        let mut unknown = BTreeSet::new();
        let offset = [layer.offset_x, layer.offset_y];
        let [left, top] = grid::shift(&layer.name, offset, grid.tile_size(), self.notes);
        for (index, &value) in values.iter().enumerate().filter(|(_, value)| **value != 0) {
            let tile = match tiles.get(&value) {
                Some(&tile) => tile,
                None => {
                    self.sources.count_item()?;
                    let mut names = self.names.of(layer, value);
                    let tile = meanings.of(&names).or(meanings.otherwise());
                    unknown.extend(tile.is_none().then(|| names.swap_remove(0)));
                    *tiles.entry(value).or_insert(tile)
                }
            };
            if let Some(tile) = tile {
                let [column, row] = [index % width, index / width].map(|index| index as i64);
                grid.paint([left + column, top + row], tile);
            }
        }
        if !unknown.is_empty() {
            refuse!(
                "these IntGrid values have no meaning: {}. Give each one with --tile NAME=KIND, \
                 where KIND is one of {}",
                words::listed(unknown),
                crate::kinds::list()
            );
        }
        Ok(!tiles.is_empty())
    }

    fn markers<'a>(&mut self, json: Json<'a>, layers: &[Layer<'a>]) -> Result<Vec<Marker>, Error> {
        let mut markers = Vec::new();
        for layer in layers {
            let Some(entities) = layer.entity_instances else {
                continue;
            };
            for entity in parts::<Entity>(json, json.part(entities)?, self.sources)? {
                let offset = [layer.offset_x, layer.offset_y];
                let size = [entity.width, entity.height];
                let corner =
                    |axis: usize| entity.px[axis] + offset[axis] - entity.pivot[axis] * size[axis];
                markers.push(Marker {
                    top_left: [corner(0), corner(1)],
                    size,
                    names: vec![entity.name],
                });
            }
        }
        Ok(markers)
    }
}

/// At least one layer, all with the same grid.
fn choose_layers<'a, 'text>(
    grids: &'a [Layer<'text>],
    wanted: &[String],
) -> Result<Vec<&'a Layer<'text>>, Error> {
    let mut is_chosen = vec![wanted.is_empty(); grids.len()];
    for name in wanted {
        let found = words::called(grids, name, |layer| &layer.name);
        if found.is_empty() {
            let known = words::listed(grids.iter().map(|layer| &layer.name));
            refuse!(
                "no IntGrid layer is called {}; --layer can be: {known}",
                words::quoted(name)
            );
        }
        found.iter().for_each(|&(index, _)| is_chosen[index] = true);
    }
    let chosen = grids.iter().zip(is_chosen);
    let chosen: Vec<_> = chosen
        .filter_map(|(layer, is)| is.then_some(layer))
        .collect();
    let Some(first) = chosen.first() else {
        refuse!("the level has no IntGrid layer; add one, with values named solid and so on");
    };
    if let Some(other) = chosen
        .iter()
        .find(|layer| layer.tile_size.0 != first.tile_size.0)
    {
        let [first, other] = [first, other].map(|layer| words::quoted(&layer.name));
        refuse!("layers {first} and {other} have tiles of different sizes; choose with --layer");
    }
    Ok(chosen)
}
