//! Notes on tiles and IntGrid values.

use std::collections::{BTreeMap, BTreeSet};

use springtail::collision::Tile;

use super::{Advice, option, some};
use crate::drawing::guess::suggestion;
use crate::drawing::model::Content;
use crate::drawing::names::{Name, Origin, SHAPED};
use crate::drawing::rules::Scope;
use crate::{kinds, words};

/// The kind that a name with no meaning sounds like.
fn suggested(name: &Name<'_>) -> Option<Tile> {
    let tile = kinds::of_key(&name.key).or_else(|| suggestion(&name.key));
    tile.filter(|&tile| tile != Tile::Empty && name.text != SHAPED)
}

impl Advice<'_> {
    /// Offers the rules for tiles with names such as "lava", which have no kind or their layer's.
    pub(super) fn suggestive_tiles(&self, drawn: &[usize]) -> Option<String> {
        let uses = self.seen.decoration.iter().chain(&self.seen.meaningful);
        let uses = uses.filter(|it| self.drawing.layers[it.1].content != Content::Art);
        let brushes: BTreeMap<_, _> = uses.map(|&(brush, layer)| (brush, layer)).collect();
        let offer = |(brush, layer): (usize, usize)| {
            let it = &self.meanings.brushes[brush];
            let name = it.names.iter().find(|name| suggested(name).is_some())?;
            let tile = suggested(name)?;
            let now = self
                .meanings
                .of_cell(layer, &self.drawing.layers[layer], brush);
            (it.own.tile.is_none() && now.tile != Some(tile) && !now.is_fixed)
                .then(|| option(name.text, kinds::name(tile)))
        };
        let offers = some(brushes.into_iter().filter_map(offer), " ")?;
        // Once a tile has a meaning no layer is guessed, so the guesses must become rules.
        let kept = drawn.iter().filter_map(|&index| {
            let tile = self.meanings.layers[index].guessed?;
            Some(format!(" {}", self.layer_option(index, kinds::name(tile))))
        });
        Some(format!(
            "some tiles' names sound like a kind; to read them so, add {offers}{}",
            some(kept, "").unwrap_or_default()
        ))
    }

    pub(super) fn blocks_with_coins(&self) -> Option<String> {
        let brushes: BTreeSet<_> = self.seen.meaningful.iter().map(|it| it.0).collect();
        let floors = (brushes.iter().map(|&brush| &self.meanings.brushes[brush]))
            .filter(|it| it.own.tile.is_some_and(kinds::is_floor) && !it.own.is_fixed);
        let is_coin = |name: &&Name<'_>| {
            name.origin == Origin::Hint && kinds::of_key(&name.key) == Some(Tile::Coin)
        };
        let name = floors.flat_map(|it| &it.names).find(is_coin)?;
        Some(format!(
            "blocks that hold {} stay blocks; to make them coins, add {}",
            words::quoted(name.text),
            option(name.text, "coin")
        ))
    }

    /// A name that is new to us may be how the author marks the solid tiles of a layer.
    pub(super) fn swept_up_tiles(&self) -> Option<String> {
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
            .filter(|name| suggested(name).is_none_or(|tile| tile == Tile::Solid))
            .map(|name| name.text)
            .peekable();
        let example = option(names.peek()?, "solid");
        Some(format!(
            "some tiles of those layers have the names {}; if one of them marks the solid \
             tiles, use a rule such as {example} instead",
            words::listed(names)
        ))
    }

    pub(super) fn valued_tiles(&self) -> Option<String> {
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
    pub(super) fn value_name(&self, brush: usize) -> String {
        let brush = &self.drawing.brushes[brush];
        if brush.class.is_empty() {
            brush.id.to_string()
        } else {
            brush.class.clone()
        }
    }

    /// The names of the brushes that have no meaning, in layers of some contents.
    pub(super) fn decoration_names(
        &self,
        is_wanted: fn(Content) -> bool,
    ) -> impl Iterator<Item = String> {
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

    pub(super) fn decoration(&self) -> Option<String> {
        let mut names = self
            .decoration_names(|content| content != Content::Values)
            .peekable();
        names.peek()?;
        Some(format!(
            "these tiles are read as decoration: {}; if one matters, use --tile NAME=KIND",
            words::listed(names)
        ))
    }

    pub(super) fn empty_values(&self) -> Option<String> {
        let mut names = self
            .decoration_names(|content| content == Content::Values)
            .peekable();
        let example = option(names.peek()?, "KIND");
        Some(format!(
            "these IntGrid values have no meaning, and are read as empty: {}; if one matters, \
             use a rule such as {example}, where KIND is solid, one-way, ladder, hazard, coin \
             or goal",
            words::listed(names)
        ))
    }
}
