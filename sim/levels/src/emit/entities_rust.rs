//! Entities and tile layers as Rust data.

use std::collections::HashMap;
use std::fmt::Write;

use super::{GENERATED, identifier, indices_by_id, millionths};
use crate::{Entity, LevelFile, Value};

const TYPES: &str = r#"    use ::springtail::Decimal;

    /// An object of a map. Lengths are in pixels, from the level's top left.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Entity {
        pub class: &'static str,
        pub name: &'static str,
        pub id: &'static str,
        pub layer: &'static str,
        pub x: Decimal,
        pub y: Decimal,
        pub width: Decimal,
        pub height: Decimal,
        /// Degrees clockwise, which the box and the points allow for.
        pub rotation: Decimal,
        /// Its picture, numbered as in a `TileLayer`, or 0.
        pub tile: u32,
        pub points: &'static [[Decimal; 2]],
        pub properties: &'static [(&'static str, Value)],
    }

    impl Entity {
        pub fn property(&self, name: &str) -> Option<Value> {
            self.properties.iter().find(|property| property.0 == name).map(|property| property.1)
        }
    }

    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Value {
        Null,
        Bool(bool),
        Number(Decimal),
        Text(&'static str),
        Enum(&'static str),
        Point([Decimal; 2]),
        /// An entity's `id`, and its index if it is in the same level.
        Reference(&'static str, Option<usize>),
        List(&'static [Value]),
    }

    /// The editor's numbers, row by row: 0 is no tile, and bits 31, 30 and 29 are its flips.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct TileLayer {
        pub name: &'static str,
        pub columns: u32,
        pub tile_size: u32,
        pub numbers: &'static [u32],
    }

    const fn d(millionths: i64) -> Decimal {
        Decimal::from_millionths(millionths)
    }
"#;

/// Rust source for the entities and tile layers of some levels, each given with its name.
///
/// It defines `pub mod module_data`, which needs no `std`. That holds the types `Entity`, `Value`
/// and `TileLayer`, and for each level the slices `NAME_ENTITIES` and `NAME_LAYERS`. Names are
/// made as by [`emit_rust`](crate::emit_rust).
///
/// ```
/// let file = springtail_levels::parse_text_level("P#")?;
/// let code = springtail_levels::emit_entities_rust("maps", &[("cave", &file)]);
/// assert!(code.contains("pub mod maps_data") && code.contains("pub const CAVE_ENTITIES"));
/// # Ok::<(), springtail_levels::Error>(())
/// ```
#[must_use]
pub fn emit_entities_rust(module: &str, levels: &[(&str, &LevelFile)]) -> String {
    let module = identifier(module, "level");
    let mut code = format!(
        "// {GENERATED}

/// Entities, and the numbers of tiles for drawing.
#[rustfmt::skip]
#[allow(clippy::all, clippy::pedantic, dead_code, missing_docs)]
pub mod {module}_data {{
{TYPES}"
    );
    for (name, file) in levels {
        let name = identifier(name, "level").to_ascii_uppercase();
        let indices = indices_by_id(file.entities());
        let _ = writeln!(code, "\n    pub const {name}_ENTITIES: &[Entity] = &[");
        file.entities()
            .iter()
            .for_each(|it| code += &entity(it, &indices));
        let _ = writeln!(
            code,
            "    ];\n\n    pub const {name}_LAYERS: &[TileLayer] = &["
        );
        for layer in file.tile_layers() {
            let (name, columns, tile_size) = (text(&layer.name), layer.columns, layer.tile_size);
            let _ = writeln!(
                code,
                "        TileLayer {{ name: {name}, columns: {columns}, tile_size: {tile_size}, numbers: &["
            );
            for row in layer.numbers.chunks(columns as usize) {
                let _ = writeln!(code, "            {},", joined(row, u32::to_string));
            }
            code += "        ] },\n";
        }
        code += "    ];\n";
    }
    code + "}\n"
}

fn joined<T>(items: &[T], spell: impl FnMut(&T) -> String) -> String {
    items.iter().map(spell).collect::<Vec<_>>().join(", ")
}

/// A string literal in plain ASCII.
fn text(text: &str) -> String {
    format!("\"{}\"", text.escape_default())
}

fn number(number: f64) -> String {
    format!("d({})", millionths(number))
}

fn point(&[x, y]: &[f64; 2]) -> String {
    format!("[{}, {}]", number(x), number(y))
}

fn entity(it: &Entity, indices: &HashMap<&str, usize>) -> String {
    let [class, name, id, layer] = [&it.class, &it.name, &it.id, &it.layer].map(|it| text(it));
    let [x, y, width, height, rotation] =
        [it.x, it.y, it.width, it.height, it.rotation].map(number);
    let (tile, points) = (it.tile, joined(&it.points, point));
    let properties = joined(&it.properties, |it| {
        format!("({}, {})", text(&it.name), value(&it.value, indices))
    });
    format!(
        "        Entity {{
            class: {class}, name: {name}, id: {id}, layer: {layer},
            x: {x}, y: {y}, width: {width}, height: {height}, rotation: {rotation}, tile: {tile},
            points: &[{points}],
            properties: &[{properties}],
        }},\n"
    )
}

fn value(it: &Value, indices: &HashMap<&str, usize>) -> String {
    match it {
        Value::Null => "Value::Null".to_owned(),
        Value::Bool(truth) => format!("Value::Bool({truth})"),
        Value::Number(it) => format!("Value::Number({})", number(*it)),
        Value::Text(it) => format!("Value::Text({})", text(it)),
        Value::Enum(it) => format!("Value::Enum({})", text(it)),
        Value::Point(it) => format!("Value::Point({})", point(it)),
        Value::Reference(id) => format!("Value::Reference({}, {:?})", text(id), indices.get(&**id)),
        Value::List(items) => format!("Value::List(&[{}])", joined(items, |it| value(it, indices))),
    }
}
