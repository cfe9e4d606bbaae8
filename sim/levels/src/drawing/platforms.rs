//! Moving platforms, from the objects that describe them.

use springtail::Decimal;
use springtail::level::Shuttle;

use super::names;
use crate::{Entity, Value, kinds};

/// The height of a platform that is drawn as a line, in pixels.
const LINE_HEIGHT: f64 = 1.0;

/// Whether its class or name says that it is a platform, and if so, that it moves.
fn called_platform(entity: &Entity) -> Option<bool> {
    let says = |name: names::Name<'_>| match name.key.trim_end_matches('s') {
        "platform" => Some(false),
        "movingplatform" => Some(true),
        _ => None,
    };
    names::of_entity(entity).filter_map(says).max()
}

fn is_set(entity: &Entity, name: &str) -> bool {
    entity
        .property(name)
        .is_some_and(|value| *value != Value::Null)
}

/// For an entity that is meant to move, the platform that it is, or why it is none. A game may
/// move its platforms by other properties, so no map is refused for one.
pub(super) fn shuttle(entity: &Entity, origin: [f64; 2]) -> Option<Result<Shuttle, String>> {
    let is_called_moving = called_platform(entity)?;
    let travels = ["dx", "dy"].iter().any(|name| {
        is_set(entity, name) && entity.property(name).and_then(Value::truth) != Some(false)
    });
    let seconds = entity.property("seconds").and_then(Value::truth);
    if !is_set(entity, "seconds") || !(is_set(entity, "dx") || is_set(entity, "dy")) {
        return (is_called_moving || travels)
            .then(|| Err("give it the properties dx, dy and seconds".to_owned()));
    }
    // LDtk gives every entity all of its fields, so a platform that stays still has zeros.
    (travels || seconds != Some(false)).then(|| read(entity, origin))
}

/// `origin` is the level's top left.
fn read(entity: &Entity, origin: [f64; 2]) -> Result<Shuttle, String> {
    let number = |name: &str| {
        let value = entity.property(name).filter(|value| **value != Value::Null);
        match value.map_or(Some(0.0), Value::number).map(Decimal::new) {
            Some(number) if number.is_finite() => Ok(number),
            _ => Err(format!(
                "its {name} is not a number; write one such as 8 or 1.5"
            )),
        }
    };
    let [dx, dy, seconds] = [number("dx")?, number("dy")?, number("seconds")?];
    if seconds <= Decimal::ZERO {
        return Err(format!(
            "it has {seconds} for seconds, which must be above zero"
        ));
    }
    let is_line = Decimal::new(entity.height) == Decimal::ZERO;
    let height = if is_line { LINE_HEIGHT } else { entity.height };
    let [x, y, width, height] = [
        entity.x - origin[0],
        entity.y - origin[1],
        entity.width,
        height,
    ]
    .map(Decimal::new);
    if width == Decimal::ZERO {
        return Err("it has no width; draw it as a rectangle".to_owned());
    }
    let is_one_way = names::of_entity_properties(entity)
        .any(|name| kinds::known(&name.key).is_some_and(|(_, it)| it == "one-way"));
    Ok(Shuttle::new(x, y, width, height)
        .with_travel(dx, dy, seconds)
        .with_one_way(is_line || is_one_way))
}
