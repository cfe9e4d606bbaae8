//! Notes on every guess and on everything left out, each with the option that changes it.

use std::collections::BTreeSet;

use springtail::collision::Tile;

use super::geometry::Area;
use super::guess::{Role, drawn_layers, is_scenery, suggestion};
use super::meanings::{BrushMeaning, Meanings};
use super::model::{Content, Drawing, Object};
use super::names::{self, Origin};
use super::paint::Seen;
use super::rules::{Rules, Scope};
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
            self.scenery(),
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
                "tiles whose collision shape is neither a square nor one of our slopes are read as solid, unless --tile NUMBER=KIND says otherwise",
            ),
            at(
                self.seen.rounded_object,
                "shapes that do not follow the grid or one of our slopes are rounded to whole tiles, so redraw any that must be exact",
            ),
            self.seen.object_outside.filter(|_| self.drawing.infinite).map(|[x, y]| {
                format!("the object at {x}, {y} lies outside the infinite map's chunks, and fills nothing; draw any tile near it")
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
        layers.sort_by_key(|&index| {
            (
                is_scenery(layer(index)),
                layer(index).content == Content::Objects,
            )
        });
        // One rule for an IntGrid would make water as solid as rock.
        layers.retain(|&index| layer(index).content != Content::Values);
        let layers = layers
            .iter()
            .map(|&index| self.layer_option(index, "solid"));
        let tiles = self
            .decoration_names(|_| true)
            .map(|name| option(&name, "solid"));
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

    fn kind_of(&self, layer: usize) -> Option<Tile> {
        let meaning = &self.meanings.layers[layer];
        meaning.ruled.tile.or(meaning.guessed)
    }

    fn layer_option(&self, layer: usize, kind: &str) -> String {
        match self.drawing.layers[layer].name.as_str() {
            "" => option("*", kind),
            name => option(
                &Rules::name_for_layer(name, &self.meanings.vocabulary),
                kind,
            ),
        }
    }

    fn layer_names(&self, layers: &[usize]) -> String {
        words::listed(layers.iter().map(|&index| &self.drawing.layers[index].name))
    }

    fn guessed_layers(&self, drawn: &[usize]) -> Option<String> {
        let guessed = || {
            drawn
                .iter()
                .filter_map(|&index| Some((index, self.meanings.layers[index].guessed?)))
        };
        let each =
            |(index, tile)| format!("{} as {}", self.layer_names(&[index]), kinds::name(tile));
        let (layers, example) = (
            some(guessed().map(each), ", ")?,
            self.layer_option(guessed().next()?.0, "KIND"),
        );
        let values: BTreeSet<_> = (self.seen.meaningful.iter())
            .filter(|&&(_, layer)| {
                self.drawing.layers[layer].content == Content::Values
                    && self.meanings.layers[layer].guessed.is_some()
            })
            .map(|&(brush, _)| self.value_name(brush))
            .collect();
        let values = match values.len() {
            0 | 1 => String::new(),
            _ => format!(
                ", or give each of the values {} its own rule",
                words::listed(values)
            ),
        };
        Some(format!(
            "no tile has a meaning, so whole layers are read: {layers}; to change one, use {example}{values}"
        ))
    }

    fn is_guessed_floor(&self, layer: usize) -> bool {
        self.meanings.layers[layer]
            .guessed
            .is_some_and(kinds::is_floor)
    }

    /// A name that is new to us may be how the author marks the solid tiles of a layer.
    fn swept_up_tiles(&self) -> Option<String> {
        let is_swept = |layer: usize| {
            self.is_guessed_floor(layer) && self.drawing.layers[layer].content == Content::Tiles
        };
        let brushes: BTreeSet<_> = self
            .seen
            .meaningful
            .iter()
            .filter(|it| is_swept(it.1))
            .map(|it| it.0)
            .collect();
        let unruled = brushes
            .iter()
            .map(|&brush| &self.meanings.brushes[brush])
            .filter(|it| it.own.tile.is_none());
        let mut names = unruled
            .flat_map(|it| &it.names)
            .map(|name| name.text)
            .peekable();
        let example = option(names.peek()?, "solid");
        Some(format!(
            "some tiles of those layers have the names {}; if one of them marks the solid tiles, use a rule such as {example} instead",
            words::listed(names)
        ))
    }

    fn swept_up_objects(&self) -> Option<String> {
        let is_swept = |object: &&Object| {
            let (layer, entity) = (&self.drawing.layers[object.layer], &object.entity);
            let is_unknown = names::of_entity(entity).all(|name| name.usual().is_none());
            self.is_guessed_floor(object.layer)
                && is_unknown
                && self.meanings.ruled(object, layer).tile.is_none()
        };
        let objects = self
            .filling
            .iter()
            .map(|&index| &self.drawing.objects[index])
            .filter(is_swept);
        let mut labels = objects
            .map(|object| object.entity.label())
            .filter(|label| !label.is_empty())
            .peekable();
        let example = option(labels.peek()?, "KIND");
        Some(format!(
            "these objects take the kind of their layer: {}; to change one, use a rule such as {example}",
            words::listed(labels)
        ))
    }

    /// The layers that give nothing, and that no other note covers.
    fn idle_layers(&self, drawn: &[usize]) -> Vec<usize> {
        let painted: BTreeSet<_> = self
            .seen
            .meaningful
            .iter()
            .map(|&(_, layer)| layer)
            .collect();
        let unnamed: BTreeSet<_> = self
            .seen
            .decoration
            .iter()
            .map(|&(_, layer)| layer)
            .collect();
        let with_idle: BTreeSet<_> = self
            .idle
            .iter()
            .map(|&index| self.drawing.objects[index].layer)
            .collect();
        let is_idle = |index: &usize| {
            with_idle.contains(index) || (unnamed.contains(index) && !painted.contains(index))
        };
        drawn
            .iter()
            .copied()
            .filter(|&index| self.kind_of(index).is_none())
            .filter(is_idle)
            .collect()
    }

    fn role_of(&self, layer: usize) -> Option<Tile> {
        let names = &self.meanings.layers[layer].names;
        Role::of(names)
            .map(Role::tile)
            .or_else(|| suggestion(&names.first()?.key))
    }

    fn unread_layers(&self, drawn: &[usize]) -> Option<String> {
        // Where tiles have meanings, the notes on tiles and objects say what is left out.
        drawn
            .iter()
            .find(|&&index| self.kind_of(index).is_some_and(|tile| tile != Tile::Empty))?;
        let mut layers = self.idle_layers(drawn);
        layers.retain(|&index| {
            self.role_of(index).is_none() && self.drawing.layers[index].content != Content::Art
        });
        let example = self.layer_option(*layers.first()?, "KIND");
        Some(format!(
            "these layers fill no tiles: {}; if one matters, use a rule such as {example}",
            self.layer_names(&layers)
        ))
    }

    fn named_layers(&self, drawn: &[usize]) -> Option<String> {
        let mut layers = self.idle_layers(drawn);
        // Art that is named after solids is a picture of those in an IntGrid.
        let is_shadow = |index: usize| {
            self.drawing.layers[index].content == Content::Art
                && self.role_of(index).is_some_and(kinds::is_floor)
        };
        layers.retain(|&index| self.role_of(index).is_some() && !is_shadow(index));
        let offer =
            |&index: &usize| Some(self.layer_option(index, kinds::name(self.role_of(index)?)));
        let options = some(layers.iter().filter_map(offer), " ")?;
        Some(format!(
            "these layers are named after a kind, but are not read as one: {}; to read them so, add {options}",
            self.layer_names(&layers)
        ))
    }

    /// Tiles that collide in one layer are often used as a backdrop in another.
    fn scenery(&self) -> Option<String> {
        let layers: BTreeSet<_> = self
            .seen
            .meaningful
            .iter()
            .map(|&(_, layer)| layer)
            .collect();
        let is_doubtful = |&index: &usize| {
            is_scenery(&self.drawing.layers[index]) && self.kind_of(index).is_none()
        };
        let doubtful: Vec<_> = layers.iter().copied().filter(is_doubtful).collect();
        let options = some(
            doubtful
                .iter()
                .map(|&index| self.layer_option(index, "empty")),
            " ",
        )
        .filter(|_| layers.len() > 1)?;
        Some(format!(
            "tiles with a meaning are read from {} too; if they are only scenery there, add {options}",
            self.layer_names(&doubtful)
        ))
    }

    fn valued_tiles(&self) -> Option<String> {
        let brushes: BTreeSet<_> = self
            .seen
            .meaningful
            .iter()
            .map(|&(brush, _)| brush)
            .collect();
        let by_value = |&brush: &usize| {
            let brush = &self.meanings.brushes[brush];
            let mut names = brush
                .names
                .iter()
                .filter(|name| name.usual().is_some() && name.usual() == brush.own.tile);
            let first = names
                .clone()
                .next()
                .filter(|_| names.all(|name| name.origin == Origin::Value))?;
            let is_ruled = self
                .meanings
                .rules
                .by_name(&brush.names, Scope::Own)
                .tile
                .is_some();
            (!is_ruled && !brush.own.is_fixed).then_some(first.text)
        };
        let values: Vec<_> = brushes.iter().filter_map(by_value).collect();
        let example = option(values.first()?, "KIND");
        Some(format!(
            "tiles get their kind from a property whose value is {}; to change that, use {example}",
            words::listed(values)
        ))
    }

    /// What a rule calls an IntGrid value.
    fn value_name(&self, brush: usize) -> String {
        let brush = &self.drawing.brushes[brush];
        if brush.class.is_empty() {
            brush.id.to_string()
        } else {
            brush.class.clone()
        }
    }

    /// The names of the brushes that have no meaning, in layers of some contents.
    fn decoration_names(&self, is_wanted: fn(Content) -> bool) -> impl Iterator<Item = String> {
        let uses = self
            .seen
            .decoration
            .iter()
            .map(|&(brush, layer)| (brush, self.drawing.layers[layer].content));
        let mut brushes: Vec<_> = uses.filter(|&(_, content)| is_wanted(content)).collect();
        brushes.dedup_by_key(|&mut (brush, _)| brush);
        brushes.into_iter().flat_map(|(brush, content)| {
            let names = self.meanings.brushes[brush].names.iter();
            match content {
                Content::Values => vec![self.value_name(brush)],
                // Art is expected to be decoration, unless it sounds as if it were more.
                Content::Art => names
                    .filter(|it| it.usual().is_some_and(|tile| tile != Tile::Solid))
                    .map(|it| it.text.to_owned())
                    .collect(),
                _ => names.map(|name| name.text.to_owned()).collect(),
            }
        })
    }

    fn decoration(&self) -> Option<String> {
        let mut names = self
            .decoration_names(|content| content != Content::Values)
            .peekable();
        names.peek()?;
        Some(format!(
            "these tiles are read as decoration: {}; if one matters, use --tile NAME=KIND",
            words::listed(names)
        ))
    }

    fn empty_values(&self) -> Option<String> {
        let mut names = self
            .decoration_names(|content| content == Content::Values)
            .peekable();
        let example = option(names.peek()?, "KIND");
        Some(format!(
            "these IntGrid values have no meaning, and are read as empty: {}; if one matters, use a rule such as {example}, where KIND is solid, one-way, ladder, hazard, coin or goal",
            words::listed(names)
        ))
    }

    /// The rules that would fill tiles with the objects that are named after a kind.
    fn offers(&self) -> Option<String> {
        let of_brush = |it: &BrushMeaning<'_>| {
            it.names
                .iter()
                .find_map(|name| Some(option(name.text, kinds::name(name.usual()?))))
        };
        let of_brushes: Vec<_> = self.meanings.brushes.iter().map(of_brush).collect();
        let offer = |&index: &usize| {
            let object = &self.drawing.objects[index];
            let (entity, is_chosen) = (&object.entity, self.drawing.layers[object.layer].chosen);
            // A rule reaches a property only if no tile or object has that name.
            let is_free = |name: &names::Name<'_>| {
                is_chosen && !self.meanings.vocabulary.own.contains(&name.key)
            };
            let mut names =
                names::of_entity(entity).chain(names::of_entity_properties(entity).filter(is_free));
            let own = names.find_map(|name| {
                Some(option(
                    name.text,
                    kinds::name(name.usual().filter(|&it| it != Tile::Empty)?),
                ))
            });
            own.or_else(|| {
                of_brushes[object
                    .picture
                    .filter(|_| is_chosen && entity.class.is_empty())?
                    .0]
                    .clone()
            })
        };
        some(self.idle.iter().filter_map(offer), " ")
    }

    fn named_objects(&self) -> Option<String> {
        let offers = self.offers()?;
        Some(format!(
            "objects that are named after a kind fill no tiles without a rule; to fill them, add {offers}"
        ))
    }
}
