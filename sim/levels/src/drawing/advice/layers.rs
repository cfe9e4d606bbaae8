//! Notes on whole layers.

use std::collections::BTreeSet;

use springtail::collision::Tile;

use super::{Advice, option, some};
use crate::drawing::guess::{Role, is_scenery, suggestion};
use crate::drawing::model::Content;
use crate::drawing::rules::Rules;
use crate::{kinds, words};

impl Advice<'_> {
    pub(super) fn kind_of(&self, layer: usize) -> Option<Tile> {
        let meaning = &self.meanings.layers[layer];
        meaning.ruled.tile.or(meaning.guessed)
    }

    pub(super) fn layer_option(&self, layer: usize, kind: &str) -> String {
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

    pub(super) fn guessed_layers(&self, drawn: &[usize]) -> Option<String> {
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
            "no tile has a meaning, so whole layers are read: {layers}; to change one, use \
             {example}{values}"
        ))
    }

    pub(super) fn is_guessed_floor(&self, layer: usize) -> bool {
        self.meanings.layers[layer]
            .guessed
            .is_some_and(kinds::is_floor)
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

    pub(super) fn role_of(&self, layer: usize) -> Option<Tile> {
        let names = &self.meanings.layers[layer].names;
        Role::of(names)
            .map(Role::tile)
            .or_else(|| suggestion(&names.first()?.key))
    }

    pub(super) fn unread_layers(&self, drawn: &[usize]) -> Option<String> {
        let is_by_layers = (drawn.iter())
            .any(|&index| self.kind_of(index).is_some_and(|tile| tile != Tile::Empty));
        let (mut layers, with_shapes) = (self.idle_layers(drawn), self.with_nameless_shapes());
        layers.retain(|&index| {
            let layer = &self.drawing.layers[index];
            // Where tiles have meanings, scenery and named objects are expected to fill nothing.
            let is_unexpected = !is_scenery(layer)
                && !self.seen.meaningful.is_empty()
                && (layer.content == Content::Tiles || with_shapes.contains(&index));
            (is_by_layers || is_unexpected)
                && self.role_of(index).is_none()
                && layer.content != Content::Art
        });
        layers.sort_by_key(|index| {
            let layer = &self.drawing.layers[*index];
            let is_of_things = layer.content == Content::Objects && !with_shapes.contains(index);
            (is_scenery(layer), is_of_things)
        });
        let example = self.layer_option(*layers.first()?, "KIND");
        Some(format!(
            "these layers fill no tiles: {}; if one matters, use a rule such as {example}",
            self.layer_names(&layers)
        ))
    }

    /// The layers with boxes, polygons or lines that fill nothing and have no name to go by.
    pub(super) fn with_nameless_shapes(&self) -> BTreeSet<usize> {
        let objects = self.idle.iter().map(|&index| &self.drawing.objects[index]);
        let shapes = objects
            .filter(|it| it.entity.label().is_empty() && it.entity.width + it.entity.height > 0.0);
        shapes.map(|it| it.layer).collect()
    }

    /// A rule goes to tiles and objects first, which may leave out the rest of a layer.
    pub(super) fn passed_over_layers(&self, drawn: &[usize]) -> Option<String> {
        let mut with_rest = self.with_nameless_shapes();
        with_rest.extend(self.seen.decoration.iter().map(|&(_, layer)| layer));
        let offer = |&index: &usize| {
            let name = self.meanings.layers[index].names.first()?;
            let tile = self.meanings.rules.passed_over(name)?;
            (with_rest.contains(&index) && self.kind_of(index).is_none() && tile != Tile::Empty)
                .then(|| self.layer_option(index, kinds::name(tile)))
        };
        let options = some(drawn.iter().filter_map(offer), " ")?;
        Some(format!(
            "a rule names tiles or objects, and not the layer of the same name; for all of the \
             layer, add {options}"
        ))
    }

    pub(super) fn named_layers(&self, drawn: &[usize]) -> Option<String> {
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
            "these layers are named after a kind, but are not read as one: {}; to read them \
             so, add {options}",
            self.layer_names(&layers)
        ))
    }

    /// Tiles that collide in one layer are often used as a backdrop in another.
    pub(super) fn scenery(&self) -> Option<String> {
        let layers: BTreeSet<_> = self
            .seen
            .meaningful
            .iter()
            .map(|&(_, layer)| layer)
            .collect();
        let is_doubtful = |&index: &usize| {
            is_scenery(&self.drawing.layers[index]) && self.kind_of(index).is_none()
        };
        let has_rival = layers.len() > 1
            || (self.seen.decoration.iter()).any(|it| {
                !layers.contains(&it.1) && self.drawing.layers[it.1].content == Content::Values
            });
        let doubtful: Vec<_> = layers.iter().copied().filter(is_doubtful).collect();
        let options = some(
            doubtful
                .iter()
                .map(|&index| self.layer_option(index, "empty")),
            " ",
        )
        .filter(|_| has_rival)?;
        Some(format!(
            "tiles with a meaning are read from {} too; if they are only scenery there, add {options}",
            self.layer_names(&doubtful)
        ))
    }
}
