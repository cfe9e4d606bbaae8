//! A layer's entities and their fields.

use serde_json::value::RawValue;

use super::model::{self, Compound, Field, Layer};
use crate::drawing::{Frame, Object, tidy};
use crate::json::{self, Json, List};
use crate::sources::Sources;
use crate::{Entity, Error, Property, Value};

/// No point or reference takes this many bytes, however it is indented.
const COMPOUND_BYTES: usize = 4096;

/// The entities of the layer with this index, in a level whose top left is at `corner`.
pub(super) fn read<'a>(
    json: Json<'a>,
    (index, layer): (usize, &Layer<'a>),
    corner: [f64; 2],
    sources: &mut Sources,
) -> Result<Vec<Object>, Error> {
    let offset = [corner[0] + layer.offset_x, corner[1] + layer.offset_y];
    let cells = Frame::new(offset, [layer.tile_size.0.into(); 2]);
    let list: Option<List<&RawValue>> =
        layer.entity_instances.map(|it| json.part(it)).transpose()?;
    let mut objects = Vec::new();
    for entity in list.unwrap_or_default().0 {
        sources.count_item()?;
        sources.count_kept(layer.name.len())?;
        let read: model::Entity<'_> = json.part(entity)?;
        let mut entity = Entity {
            class: read.class,
            id: read.iid,
            layer: layer.name.clone(),
            ..Entity::default()
        };
        for field in read.field_instances.0 {
            let Some(field) = json::detail::<Field<'_>>("fieldInstances", Some(field), sources)
            else {
                continue;
            };
            let reader = |raw, sources: &mut Sources| {
                let value = value(raw, field.kind.contains("Enum"), &cells);
                sources.count_kept(value.bytes()).map(|()| value)
            };
            let value = match field.value {
                Some(list) if json::entries(list).is_some() => {
                    let values = json.part::<List<&RawValue>>(list)?.0.into_iter();
                    Value::List(
                        values
                            .map(|raw| reader(raw, sources))
                            .collect::<Result<_, _>>()?,
                    )
                }
                Some(raw) => reader(raw, sources)?,
                None => Value::Null,
            };
            sources.count_kept(size_of::<Property>() + field.name.len())?;
            entity.properties.push(Property::new(field.name, value));
        }
        let size = [read.width, read.height].map(tidy);
        let top_left =
            [0, 1].map(|axis| read.px[axis] + offset[axis] - read.pivot[axis] * size[axis]);
        objects.push(Object::new(entity, index, Frame::new(top_left, size)));
    }
    Ok(objects)
}

fn value(raw: &RawValue, is_enum: bool, cells: &Frame) -> Value {
    match json::scalar(raw) {
        Some(Value::Text(name)) if is_enum => Value::Enum(name),
        Some(value) => value,
        None if raw.get().len() > COMPOUND_BYTES => Value::Null,
        None => match serde_json::from_str(raw.get()) {
            Ok(Compound::Point { cx, cy }) => Value::Point(cells.place([cx + 0.5, cy + 0.5])),
            Ok(Compound::Reference { iid }) => Value::Reference(iid),
            Ok(Compound::Tile { x, y, w, h }) => {
                Value::List([x, y, w, h].map(Value::Number).into())
            }
            Err(_) => Value::Null,
        },
    }
}
