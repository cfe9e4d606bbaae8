//! The names that a tile, an object or a layer goes by.

use springtail::collision::Tile;

use super::model::{Brush, Layer};
use crate::{Entity, Property, Value, kinds, material, words};

/// What a rule calls every tile that has a collision shape.
pub(super) const SHAPED: &str = "collision-shape";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Origin {
    /// A name, a class, or a property that is true.
    Stated,
    /// The value of a property, which may be there for another reason, as in `sound = "stone"`.
    Value,
    /// Too little to go by, so that only a rule gives it a meaning.
    Hint,
}

#[derive(Clone)]
pub(super) struct Name<'a> {
    pub text: &'a str,
    /// The form in which it is compared.
    pub key: String,
    pub origin: Origin,
}

impl<'a> Name<'a> {
    pub(super) fn new(text: &'a str, origin: Origin) -> Option<Self> {
        let key = words::fold(text);
        (!key.is_empty()).then_some(Self { text, key, origin })
    }

    pub(super) fn usual(&self) -> Option<Tile> {
        kinds::of_key(&self.key).filter(|_| self.origin != Origin::Hint)
    }
}

/// A property gives its own name if it is true or not zero, and its value if that is a string.
pub(super) fn of_property(property: &Property) -> impl Iterator<Item = Name<'_>> {
    let member = property.name.rsplit_once('.').map(|(_, member)| member);
    let own = |origin| [Some(&*property.name), member].map(|name| Name::new(name?, origin));
    let names = match (&property.value, property.value.truth()) {
        (_, Some(true)) => own(Origin::Stated),
        (Value::Text(text) | Value::Enum(text), None) if !text.trim().is_empty() => {
            [Name::new(text, Origin::Value), None]
        }
        (Value::Text(_) | Value::Null, None) => own(Origin::Hint),
        _ => [None, None],
    };
    names.into_iter().flatten()
}

pub(super) fn of_brush(brush: &Brush) -> Vec<Name<'_>> {
    let class = Name::new(&brush.class, Origin::Stated);
    let shaped = Name::new(SHAPED, Origin::Hint).filter(|_| !brush.shapes.is_empty());
    let (telling, others): (Vec<_>, Vec<_>) = brush
        .properties
        .iter()
        .filter(|it| !is_material(it))
        .partition(|it| says_what_it_is(it));
    let mut names: Vec<_> = class
        .into_iter()
        .chain(telling.into_iter().flat_map(of_property))
        .collect();
    let is_floor = usual(&names).is_some_and(kinds::is_floor);
    names.extend(others.into_iter().flat_map(of_property).map(|mut name| {
        // A block with `coins = 3` or `holds = "coin"` is still a block.
        if is_floor && name.usual() == Some(Tile::Coin) {
            name.origin = Origin::Hint;
        }
        name
    }));
    names.extend(shaped);
    names
}

/// What a rule can call a brush by its number: `17`, `marks:17`, and last `marks:*`.
pub(super) fn numbers(brush: &Brush) -> [String; 3] {
    let (set, id) = (words::fold(&brush.set), brush.id);
    [id.to_string(), format!("{set}:{id}"), format!("{set}:*")]
}

pub(super) fn of_layer(layer: &Layer) -> Vec<Name<'_>> {
    let own = [&layer.name, &layer.class].map(|name| Name::new(name, Origin::Stated));
    let flags = layer
        .properties
        .iter()
        .filter(|it| is_flag(it))
        .flat_map(of_property);
    own.into_iter().flatten().chain(flags).collect()
}

/// Its name and its class.
pub(super) fn of_entity(entity: &Entity) -> impl Iterator<Item = Name<'_>> {
    [&entity.name, &entity.class]
        .into_iter()
        .filter_map(|name| Name::new(name, Origin::Stated))
}

/// Most of an object's properties are about something else, as a door's `to = "lava"` is.
pub(super) fn of_entity_properties(entity: &Entity) -> impl Iterator<Item = Name<'_>> {
    entity
        .properties
        .iter()
        .filter(|it| says_what_it_is(it))
        .flat_map(of_property)
}

fn is_material(property: &Property) -> bool {
    let is_number = |text: &str| text.split(',').all(|word| words::float(word).is_some());
    let is_numeric = matches!(&property.value, Value::Text(text) if is_number(text))
        || property.value.number().is_some();
    is_numeric && material::properties_called(&property.name).is_some()
}

fn says_what_it_is(property: &Property) -> bool {
    let key = words::fold(&property.name);
    is_flag(property)
        || ["type", "kind", "class"]
            .iter()
            .any(|word| key.ends_with(word))
}

fn is_flag(property: &Property) -> bool {
    property.value.truth() == Some(true)
        && property.value.number().is_none_or(|number| number == 1.0)
}

/// Whether a property such as `collides` is false, and none such is true.
pub(super) fn deny_solid(properties: &[Property]) -> bool {
    let is_about_it = |it: &&Property| {
        kinds::known(&words::fold(&it.name))
            .is_some_and(|(_, name)| name == "solid" || name.starts_with("colli"))
    };
    let truths = properties.iter().filter(is_about_it);
    truths.filter_map(|it| it.value.truth()).max() == Some(false)
}

/// The kind that some names usually mean.
pub(super) fn usual<'a: 'b, 'b>(names: impl IntoIterator<Item = &'b Name<'a>>) -> Option<Tile> {
    names
        .into_iter()
        .filter_map(Name::usual)
        .max_by_key(|&tile| kinds::rank(tile))
}
