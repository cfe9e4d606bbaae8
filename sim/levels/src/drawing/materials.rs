//! The materials that tiles' own properties give.

use std::collections::BTreeSet;

use springtail::collision::{Material, Property};
use springtail::level::Level;

use super::model::{Brush, Drawing};
use crate::material::{Patch, properties_called};
use crate::{Error, Value, words};

/// What each brush's properties say.
pub(super) struct OwnMaterials {
    brushes: Vec<Own>,
    pub notes: Vec<String>,
}

#[derive(Default)]
struct Own {
    patch: Patch,
    /// A bad value matters only if the tile is used, and no rule replaces it.
    refused: Vec<(Property, Error)>,
    /// A property that has a material's name, and a word or a boolean as its value.
    wordy: Option<&'static str>,
}

impl Own {
    fn read(brush: &Brush) -> Self {
        let mut own = Self::default();
        for property in &brush.properties {
            let Some(mut properties) = properties_called(&property.name) else {
                continue;
            };
            let text = match &property.value {
                Value::Null => continue,
                Value::Text(text)
                    if !text.trim_start().starts_with(char::is_alphabetic)
                        && !text.trim().is_empty() =>
                {
                    text.clone()
                }
                Value::Number(number) => number.to_string(),
                Value::List(values) => {
                    Vec::from_iter(values.iter().map(Value::to_string)).join(",")
                }
                _ => {
                    own.wordy = own
                        .wordy
                        .or(Some(properties[0].key()).filter(|_| properties != [Property::Id]));
                    continue;
                }
            };
            // An editor's number cannot hold a pair, so it is the sideways wind.
            if property.value.number().is_some() {
                properties = &properties[..1];
            }
            if let Err(error) = own.patch.set(properties, &text) {
                own.refused.push((properties[0], error));
            }
        }
        own
    }

    /// Whether it has nothing but an `id`, which many games keep for another purpose.
    fn has_only_id(&self) -> bool {
        let is_given = |property: Property| {
            self.patch.gives(property) || self.refused.iter().any(|it| it.0 == property)
        };
        Property::ALL
            .iter()
            .all(|&property| is_given(property) == (property == Property::Id))
    }
}

impl OwnMaterials {
    pub(super) fn read(drawing: &Drawing) -> Self {
        let mut brushes: Vec<_> = drawing.brushes.iter().map(Own::read).collect();
        let mut notes = Vec::new();
        let bare = || brushes.iter().filter(|own| own.has_only_id());
        let ids: BTreeSet<_> = bare().map(|own| own.patch.material.id()).collect();
        if ids.len() > Level::MAX_MATERIALS || bare().any(|own| !own.refused.is_empty()) {
            brushes
                .iter_mut()
                .filter(|own| own.has_only_id())
                .for_each(|own| *own = Own::default());
            notes.push(format!(
                "tiles that have only an id are given no material, as a level has at most {} \
                 materials and an id must be a whole number from 0 to {}; use fewer or smaller ids",
                Level::MAX_MATERIALS,
                Property::Id.range().end()
            ));
        }
        let wordy: Vec<_> = brushes
            .iter()
            .filter_map(|own| own.wordy)
            .map(|key| key.trim_end_matches(".x"))
            .collect();
        if !wordy.is_empty() {
            let names = words::listed(wordy);
            notes.push(format!(
                "these properties of tiles are not numbers, so they give no material: {names}; \
                 make them numbers, or use --tile 'NAME=KIND grip=0.1'"
            ));
        }
        Self { brushes, notes }
    }

    /// The material of a brush under a rule's properties.
    pub(super) fn of(
        &self,
        drawing: &Drawing,
        brush: usize,
        ruled: Patch,
    ) -> Result<Material, Error> {
        let own = &self.brushes[brush];
        let Some((property, error)) = own
            .refused
            .iter()
            .find(|(property, _)| !ruled.gives(*property))
        else {
            return Ok(ruled.over(own.patch).material);
        };
        let Brush { set, id, .. } = &drawing.brushes[brush];
        Err(Error::new(format!(
            "tile {id} of tileset {}: {error}; correct or rename the property, or replace it \
             with --tile '{id}=KIND {}=VALUE'",
            words::quoted(set),
            property.key().trim_end_matches(".x")
        )))
    }
}
