//! Notes on every guess and on everything left out, each with the option that changes it.

mod layers;
mod objects;
mod tiles;

use super::geometry::Area;
use super::guess::{drawn_layers, is_scenery, suggestion};
use super::meanings::Meanings;
use super::model::{Content, Drawing};
use super::paint::Seen;
use crate::{Error, kinds, words};

/// The most of anything that one note spells out.
const MOST: usize = 8;

pub(super) struct Advice<'a> {
    pub drawing: &'a Drawing,
    pub area: Area,
    pub meanings: &'a Meanings<'a>,
    pub seen: &'a Seen,
    /// The objects that fill no tiles, and are neither the start nor a moving platform.
    pub idle: &'a [usize],
    /// Those that do fill tiles.
    pub filling: &'a [usize],
}

/// `--tile NAME=KIND`, as it is typed in a shell.
fn option(name: &str, kind: &str) -> String {
    let name: String = words::printable(name).chars().take(100).collect();
    if name
        .chars()
        .all(|c| c.is_alphanumeric() || "-_:.".contains(c))
        && !name.starts_with('-')
    {
        format!("--tile {name}={kind}")
    } else {
        format!("--tile '{}={kind}'", name.replace('\'', r"'\''"))
    }
}

/// The first few, without repeats.
fn some(parts: impl IntoIterator<Item = String>, separator: &str) -> Option<String> {
    let mut shown = Vec::new();
    for part in parts {
        if shown.len() == MOST {
            shown.push("...".to_owned());
            break;
        }
        if !shown.contains(&part) {
            shown.push(part);
        }
    }
    (!shown.is_empty()).then(|| shown.join(separator))
}

impl Advice<'_> {
    pub(super) fn notes(&self, has_floor: bool) -> Vec<String> {
        let drawn = drawn_layers(self.drawing);
        let at = |place: Option<[i64; 2]>, what: &str| {
            let [column, row] = self.area.local(place?).unwrap_or_default();
            Some(format!(
                "{what}; the first is in column {column}, row {row}"
            ))
        };
        let unmatched = &self.meanings.rules.unmatched;
        let notes = [
            self.guessed_layers(&drawn),
            self.swept_up_tiles(),
            self.swept_up_objects(),
            self.unread_layers(&drawn),
            self.named_layers(&drawn),
            self.passed_over_layers(&drawn),
            self.scenery(),
            self.suggestive_tiles(&drawn),
            self.blocks_with_coins(),
            self.valued_tiles(),
            self.decoration(),
            self.empty_values(),
            self.named_objects(),
            at(
                self.seen.overturned,
                "slopes flipped into ceilings or steep walls are read as solid",
            ),
            at(
                self.seen.rounded_tile,
                "tiles whose collision shape is neither a square nor one of our slopes are \
                 read as solid, unless --tile NUMBER=KIND says otherwise",
            ),
            at(
                self.seen.rounded_object,
                "shapes that do not follow the grid or one of our slopes are rounded to whole \
                 tiles, so redraw any that must be exact",
            ),
            self.seen
                .object_outside
                .filter(|_| self.drawing.infinite)
                .map(|[x, y]| {
                    format!(
                        "the object at {x}, {y} lies outside the infinite map's chunks, in whole or in \
                         part, and fills nothing there; draw any tile near its far end"
                    )
                }),
            (!has_floor && self.seen.decoration.len() + self.idle.len() > 0)
                .then(|| format!("nothing is solid; {}", self.cures(&drawn))),
            (!unmatched.is_empty()).then(|| {
                format!(
                    "--tile has no effect for {}: nothing that was read has that name",
                    words::listed(unmatched)
                )
            }),
        ];
        notes.into_iter().flatten().collect()
    }

    /// Why a drawing in which nothing has a meaning is refused.
    pub(super) fn refusal(&self) -> Error {
        let drawn = drawn_layers(self.drawing);
        if drawn.is_empty() {
            return Error::new("no tile has a meaning: the layers that were read are blank");
        }
        let unmatched = match &self.meanings.rules.unmatched[..] {
            [] => String::new(),
            names => format!(", and nothing is called {}", words::listed(names)),
        };
        Error::new(format!(
            "no tile, layer or object has a meaning{unmatched}; {}",
            self.cures(&drawn)
        ))
    }

    /// The rules that could give the level its solids.
    fn cures(&self, drawn: &[usize]) -> String {
        let mut layers = drawn.to_vec();
        layers.retain(|&index| self.kind_of(index).is_none());
        let layer = |index: usize| &self.drawing.layers[index];
        let with_shapes = self.with_nameless_shapes();
        layers.retain(|&index| match self.role_of(index) {
            Some(tile) => kinds::is_floor(tile),
            None => layer(index).content != Content::Objects || with_shapes.contains(&index),
        });
        layers.sort_by_key(|&index| {
            (
                self.role_of(index).is_none(),
                is_scenery(layer(index)),
                layer(index).content == Content::Objects,
            )
        });
        // One rule for an IntGrid would make water as solid as rock.
        layers.retain(|&index| layer(index).content != Content::Values);
        let layers = layers
            .iter()
            .map(|&index| self.layer_option(index, "solid"));
        let mut tiles: Vec<_> = (self.decoration_names(|_| true))
            .map(|name| (suggestion(&words::fold(&name)), name))
            .filter(|(kind, _)| kind.is_none_or(kinds::is_floor))
            .collect();
        tiles.sort_by_key(|(kind, _)| kind.is_none());
        let tiles = tiles.iter().map(|(_, name)| option(name, "solid"));
        let objects = self
            .idle
            .iter()
            .map(|&index| self.drawing.objects[index].entity.label());
        let objects = objects
            .filter(|label| !label.is_empty())
            .map(|label| option(label, "solid"));
        let choices = [
            self.offers()
                .map(|offers| format!("for the objects named after a kind, {offers}")),
            some(layers, " or ").map(|options| format!("for a layer, {options}")),
            some(tiles, " or ").map(|options| format!("for the tiles of one name, {options}")),
            some(objects, " or ")
                .filter(|_| self.offers().is_none())
                .map(|options| format!("for the objects of one name, {options}")),
            (!self.seen.decoration.is_empty())
                .then(|| "for every tile, --tile '*=solid'".to_owned()),
        ];
        match Vec::from_iter(choices.into_iter().flatten()).join("; ") {
            choices if choices.is_empty() => "say what is with --tile NAME=solid".to_owned(),
            choices => format!("add what fits: {choices}"),
        }
    }
}
