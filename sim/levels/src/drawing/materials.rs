//! The materials that tiles' own properties give.

use springtail::collision::{Material, Property};
use springtail::level::Level;

use super::model::{Brush, Drawing};
use crate::material::{Patch, properties_called};
use crate::{Error, Value, words};

/// What each brush's properties say. A game may keep properties of the same names for its own
/// ends, so what makes no material is left out, and never refused.
pub(super) struct OwnMaterials {
    brushes: Vec<Own>,
    /// Tells of the properties that were left out because they make too many materials.
    surplus: Option<String>,
}

#[derive(Default)]
struct Own {
    patch: Patch,
    left_out: Vec<(Property, Error)>,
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
                Value::Text(text) | Value::Enum(text) => text.clone(),
                Value::List(values) => {
                    Vec::from_iter(values.iter().map(Value::to_string)).join(",")
                }
                value => value.to_string(),
            };
            // An editor's number cannot hold a pair, so it is the sideways wind.
            if property.value.number().is_some() {
                properties = &properties[..1];
            }
            if let Err(error) = own.patch.set(properties, &text)
                && own.left_out.iter().all(|it| it.0 != properties[0])
            {
                own.left_out.push((properties[0], error));
            }
        }
        own
    }
}

fn are_too_many(brushes: &[Own]) -> bool {
    let mut distinct = vec![Material::DEFAULT];
    brushes.iter().any(|own| {
        if !distinct.contains(&own.patch.material) {
            distinct.push(own.patch.material);
        }
        distinct.len() > Level::MAX_MATERIALS + 1
    })
}

impl OwnMaterials {
    pub(super) fn read(drawing: &Drawing) -> Self {
        let mut brushes: Vec<_> = drawing.brushes.iter().map(Own::read).collect();
        let mut surplus = None;
        // Ids go first, as many games number every tile.
        if are_too_many(&brushes) {
            for Own { patch, .. } in &mut brushes {
                patch.material =
                    (patch.material).with(Property::Id, Material::DEFAULT.get(Property::Id));
            }
            surplus = Some("ids");
        }
        if are_too_many(&brushes) {
            brushes.fill_with(Own::default);
            surplus = Some("properties");
        }
        let surplus = surplus.map(|what| {
            format!(
                "the tiles' {what} make too many materials, and are left out: the limit is {}; \
                 give more tiles the same, or use rules such as --tile 'NAME=solid grip=0.1'",
                Level::MAX_MATERIALS
            )
        });
        Self { brushes, surplus }
    }

    /// The material of a brush under a rule's properties.
    pub(super) fn of(&self, brush: usize, ruled: Patch) -> Material {
        ruled.over(self.brushes[brush].patch).material
    }

    /// The properties of a brush that make no material, and that no rule replaces.
    pub(super) fn left_out(&self, brush: usize, ruled: Patch) -> impl Iterator<Item = Property> {
        let properties = self.brushes[brush].left_out.iter().map(|it| it.0);
        properties.filter(move |&property| !ruled.gives(property))
    }

    /// Tells of each property that was left out, by the first brush that has it.
    pub(super) fn notes(&self, drawing: &Drawing, left_out: &[(Property, usize)]) -> Vec<String> {
        let note = |&(property, brush): &(Property, usize)| {
            let (_, error) = self.brushes[brush]
                .left_out
                .iter()
                .find(|it| it.0 == property)?;
            let Brush { set, id, .. } = &drawing.brushes[brush];
            Some(format!(
                "tile {id} of tileset {}: {error}, so it is left out, as is any like it; if it \
                 is meant as a material, correct it",
                words::quoted(set)
            ))
        };
        let notes = left_out.iter().filter_map(note);
        notes.chain(self.surplus.clone()).collect()
    }
}
