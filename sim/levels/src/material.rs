//! Materials as people write them: `solid grip=0.1`, or properties of those names.

use springtail::Decimal;
use springtail::collision::{Material, Property, Tile};

use crate::error::refuse;
use crate::{Error, kinds, words};

/// The one name that stands for two properties, as `wind=X,Y`.
const WIND: &str = "wind";

/// Some of a material's properties, which can be laid over others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Patch {
    pub material: Material,
    /// A bit for each property that was given, even if as its default.
    given: u16,
}

impl Patch {
    pub(crate) fn gives(&self, property: Property) -> bool {
        self.given >> property as u8 & 1 == 1
    }

    /// These properties, with `under`'s for the rest.
    pub(crate) fn over(mut self, under: Self) -> Self {
        let rest = under
            .material
            .changes()
            .filter(|&(property, _)| !self.gives(property));
        self.material = rest.fold(self.material, |it, (property, value)| {
            it.with(property, value)
        });
        self.given |= under.given;
        self
    }

    /// Sets the properties that a name stands for, from numbers with commas between.
    pub(crate) fn set(&mut self, properties: &[Property], text: &str) -> Result<(), Error> {
        let values: Vec<_> = text
            .splitn(3, ',')
            .map(|word| words::decimal(word.trim()))
            .collect();
        let mut material = self.material;
        for (&property, value) in properties.iter().zip(&values) {
            material = material.with(property, value.unwrap_or(Decimal::new(f64::NAN)));
        }
        if values.len() != properties.len() || material.check().is_err() {
            let (least, most) = properties[0].range().into_inner();
            let (name, form) = match properties {
                [Property::Id] => (Property::Id.key(), "a whole number"),
                [property] => (property.key(), "a number"),
                _ => (WIND, "two numbers, as X,Y, each"),
            };
            refuse!(
                "{name} is {}; it must be {form} from {least} to {most}",
                words::quoted(text)
            );
        }
        self.material = material;
        properties
            .iter()
            .for_each(|&property| self.given |= 1 << property as u8);
        Ok(())
    }
}

/// The properties that a name stands for, if it is a material's.
pub(crate) fn properties_called(name: &str) -> Option<&'static [Property]> {
    let name = words::fold(name);
    if name == WIND {
        return Some(&[Property::WindX, Property::WindY]);
    }
    let is_it = |property: &&Property| {
        words::fold(property.key()) == name || words::fold(&property.key().replace('.', "")) == name
    };
    Property::ALL.iter().find(is_it).map(std::slice::from_ref)
}

/// Reads a kind and then any properties, as in `empty gravity=0.3 max_fall=40`.
pub(crate) fn parse_kind(text: &str) -> Result<(Tile, Patch), Error> {
    if let Some(tile) = kinds::of_kind(text) {
        return Ok((tile, Patch::default()));
    }
    // The kind may be two words, or the character `=`.
    let text = text.trim();
    let ends = text
        .match_indices(|c: char| c.is_whitespace() || c == ',')
        .map(|(end, _)| end)
        .take(8);
    let Some((tile, rest)) = ends
        .filter_map(|end| Some((kinds::of_kind(&text[..end])?, &text[end..])))
        .last()
    else {
        let found = words::quoted(text.split_whitespace().next().unwrap_or_default());
        refuse!(
            "unknown kind {found}; the kinds are {}, and properties such as grip=0.1 come after one",
            kinds::list()
        );
    };
    let mut patch = Patch::default();
    for (name, value) in words::settings(rest) {
        let Some(properties) = properties_called(name) else {
            let known = Property::ALL
                .iter()
                .filter(|&&it| it != Property::WindY)
                .map(|it| it.key().trim_end_matches(".x"));
            refuse!(
                "unknown property {}; the properties are {}",
                words::quoted(name),
                Vec::from_iter(known).join(", ")
            );
        };
        if properties.iter().any(|&property| patch.gives(property)) {
            refuse!("{} is given twice; keep one", words::quoted(name));
        }
        patch.set(properties, value.unwrap_or_default())?;
    }
    Ok((tile, patch))
}

/// A material's properties as a text level and `--tile` spell them, such as `grip=0.1 wind=-40,0`.
#[must_use]
pub fn format_material(material: &Material) -> String {
    let [x, y] = [Property::WindX, Property::WindY].map(|property| material.get(property));
    let spell = |(property, value): (Property, Decimal)| match property {
        Property::WindX | Property::WindY => format!("{WIND}={x},{y}"),
        _ => format!("{}={value}", property.key()),
    };
    let mut words: Vec<_> = material.changes().map(spell).collect();
    words.dedup();
    words.join(" ")
}

/// The distinct materials of a level that is being read.
#[derive(Default)]
pub(crate) struct Materials(pub Vec<Material>);

impl Materials {
    /// The number by which tiles name a material: 0 for one that changes nothing.
    pub(crate) fn number(&mut self, material: Material) -> Result<u8, Error> {
        if material == Material::DEFAULT {
            return Ok(0);
        }
        let known = self.0.iter().position(|known| *known == material);
        // Some may yet be painted over, so the level's own limit is checked later.
        let number = u8::try_from(known.unwrap_or(self.0.len()) + 1).map_err(|_| too_many())?;
        self.0.extend(known.is_none().then_some(material));
        Ok(number)
    }
}

pub(crate) fn too_many() -> Error {
    let most = springtail::level::Level::MAX_MATERIALS;
    Error::new(format!(
        "too many materials: the limit is {most}; give more tiles the same properties"
    ))
}
