//! Notes on objects.

use springtail::collision::Tile;

use super::{Advice, option, some};
use crate::drawing::guess::suggestion;
use crate::drawing::meanings::BrushMeaning;
use crate::drawing::model::Object;
use crate::drawing::names;
use crate::{kinds, words};

impl Advice<'_> {
    pub(super) fn swept_up_objects(&self) -> Option<String> {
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
            "these objects take the kind of their layer: {}; to change one, use a rule such as \
             {example}",
            words::listed(labels)
        ))
    }

    /// The rules that would fill tiles with the objects that are named after a kind.
    pub(super) fn offers(&self) -> Option<String> {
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
                // A "push block" is seldom a wall, but a "finish" is a goal.
                let suggested = || suggestion(&name.key).filter(|&it| it != Tile::Solid);
                let tile = name.usual().or_else(suggested);
                Some(option(
                    name.text,
                    kinds::name(tile.filter(|&it| it != Tile::Empty)?),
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

    pub(super) fn named_objects(&self) -> Option<String> {
        let offers = self.offers()?;
        Some(format!(
            "objects that are named after a kind fill no tiles without a rule; to fill them, \
             add {offers}"
        ))
    }
}
