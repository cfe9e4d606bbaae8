//! The map, as `build.rs` read it from `map/garden.tmx`.

use springtail::Number;
use springtail::collision::Rect;

use crate::Num;

include!(concat!(env!("OUT_DIR"), "/garden.rs"));

pub use garden_data::{Entity, Value};

/// The map's objects of one class.
pub fn entities(class: &str) -> impl Iterator<Item = &'static Entity> {
    let all = garden_data::GARDEN_ENTITIES.iter();
    all.filter(move |entity| entity.class == class)
}

/// An object's box.
pub fn bounds(entity: &Entity) -> Rect<Num> {
    let [x, y, width, height] = [entity.x, entity.y, entity.width, entity.height]
        .map(|length| Num::from_decimal(length).expect("the map is small"));
    Rect::new(x, y, width, height)
}
