//! Moving platforms, from the objects that describe them.

use springtail::Decimal;
use springtail::level::Shuttle;

use super::names;
use crate::error::refuse;
use crate::{Entity, Error, Value, kinds, words};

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

/// Whether it looks as if it should move, though [`shuttle`] makes nothing of it.
pub(super) fn is_incomplete(entity: &Entity) -> bool {
    let travels = || {
        ["dx", "dy"]
            .iter()
            .any(|name| entity.property(name).and_then(Value::truth) == Some(true))
    };
    called_platform(entity).is_some_and(|moves| moves || travels())
}

/// The moving platform that an entity is, with `origin` as the level's top left.
pub(super) fn shuttle(entity: &Entity, origin: [f64; 2]) -> Result<Option<Shuttle>, Error> {
    if called_platform(entity).is_none()
        || !is_set(entity, "seconds")
        || !(is_set(entity, "dx") || is_set(entity, "dy"))
    {
        return Ok(None);
    }
    let this = || {
        format!(
            "the moving platform {} at {}, {}",
            words::quoted(entity.label()),
            entity.x,
            entity.y
        )
    };
    let number = |name: &str| {
        let value = entity.property(name).filter(|value| **value != Value::Null);
        match value.map_or(Some(0.0), Value::number).map(Decimal::new) {
            Some(number) if number.is_finite() => Ok(number),
            _ => refuse!(
                "{} has a {name} that is not a number; write one such as 8 or 1.5",
                this()
            ),
        }
    };
    let [dx, dy, seconds] = [number("dx")?, number("dy")?, number("seconds")?];
    if seconds <= Decimal::ZERO {
        // LDtk gives every entity all of its fields, so these are a platform's that stays still.
        if [dx, dy] == [Decimal::ZERO; 2] {
            return Ok(None);
        }
        refuse!(
            "{} has {seconds} for seconds; it must be above zero",
            this()
        );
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
        refuse!("{} has no width; draw it as a rectangle", this());
    }
    let is_one_way = names::of_entity_properties(entity)
        .any(|name| kinds::known(&name.key).is_some_and(|(_, it)| it == "one-way"));
    Ok(Some(
        Shuttle::new(x, y, width, height)
            .with_travel(dx, dy, seconds)
            .with_one_way(is_line || is_one_way),
    ))
}
