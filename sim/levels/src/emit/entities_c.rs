//! Entities and tile layers as C data.

use std::collections::HashMap;
use std::fmt::Write;

use super::{GENERATED, MAYBE_UNUSED, identifier, indices_by_id, millionths};
use crate::{Entity, LevelFile, TileLayer, Value};

/// C99 promises string literals of this many bytes.
const LITERAL_BYTES: usize = 4095;

const TYPES: &str = "#ifndef SPRINGTAIL_DATA_TYPES
#define SPRINGTAIL_DATA_TYPES

/* Numbers are in millionths, lengths in pixels from the level's top left, and text in UTF-8. */

typedef enum springtail_data_type {
    SPRINGTAIL_DATA_NULL,
    SPRINGTAIL_DATA_BOOL,      /* number is 0 or 1. */
    SPRINGTAIL_DATA_NUMBER,    /* number. */
    SPRINGTAIL_DATA_TEXT,      /* text. */
    SPRINGTAIL_DATA_ENUM,      /* text. */
    SPRINGTAIL_DATA_POINT,     /* number is x, and y is y. */
    SPRINGTAIL_DATA_REFERENCE, /* text is an entity's id, and number its index in this level or -1. */
    SPRINGTAIL_DATA_LIST       /* items, whose names are empty. */
} springtail_data_type;

typedef struct springtail_data_property {
    int64_t number, y;
    springtail_data_type type;
    const char *name, *text;
    const struct springtail_data_property *items;
    uint32_t item_count;
} springtail_data_property;

typedef struct springtail_data_entity {
    int64_t x, y, width, height, rotation;
    const char *class_name, *name, *id, *layer;
    uint32_t tile;
    const int64_t (*points)[2];
    uint32_t point_count;
    const springtail_data_property *properties;
    uint32_t property_count;
} springtail_data_entity;

/* The editor's numbers, row by row: 0 is no tile, and bits 31, 30 and 29 are its flips. */
typedef struct springtail_data_layer {
    const char *name;
    uint32_t columns, rows, tile_size;
    const uint32_t *numbers;
} springtail_data_layer;

#endif
";

/// A C99 and C++ header for a level's entities and tile layers, which needs only `<stdint.h>`.
///
/// With `name` made as by [`emit_rust`](crate::emit_rust), it defines the arrays `name_entities`
/// and `name_layers`, and the macros `NAME_ENTITY_COUNT` and `NAME_LAYER_COUNT`. Every such
/// header has the same types.
#[must_use]
pub fn emit_entities_c(file: &LevelFile, name: &str) -> String {
    let name = identifier(name, "level");
    let upper = name.to_ascii_uppercase();
    let mut parts = Parts {
        name: &name,
        indices: indices_by_id(file.entities()),
        code: String::new(),
        count: 0,
    };
    let mut entities: String = file.entities().iter().map(|it| parts.entity(it)).collect();
    let mut layers: String = file
        .tile_layers()
        .iter()
        .map(|it| parts.layer(it))
        .collect();
    for (rows, fields) in [(&mut entities, 14), (&mut layers, 5)] {
        if rows.is_empty() {
            *rows = format!(
                "    {{{}}}, /* Unused: C has no empty array. */\n",
                vec!["0"; fields].join(", ")
            );
        }
    }
    let (entity_count, layer_count, parts) =
        (file.entities().len(), file.tile_layers().len(), parts.code);
    format!(
        "/* {GENERATED} */

#ifndef SPRINGTAIL_ENTITIES_{upper}_H
#define SPRINGTAIL_ENTITIES_{upper}_H

#include <stdint.h>

{TYPES}
#define {upper}_ENTITY_COUNT {entity_count}
#define {upper}_LAYER_COUNT {layer_count}

{parts}
{MAYBE_UNUSED}
static const springtail_data_entity {name}_entities[] = {{
{entities}}};

{MAYBE_UNUSED}
static const springtail_data_layer {name}_layers[] = {{
{layers}}};

#endif
"
    )
}

/// The arrays that the two tables point to.
struct Parts<'a> {
    name: &'a str,
    indices: HashMap<&'a str, usize>,
    code: String,
    count: usize,
}

impl Parts<'_> {
    /// Defines an array, and gives its name, or a null pointer if it would be empty.
    fn array(&mut self, kind: &str, suffix: &str, rows: &[String]) -> String {
        if rows.is_empty() {
            return "0".to_owned();
        }
        self.count += 1;
        let name = format!("{}_part_{}", self.name, self.count);
        let _ = writeln!(self.code, "static const {kind} {name}[]{suffix} = {{");
        rows.iter()
            .for_each(|row| _ = writeln!(self.code, "    {row},"));
        self.code += "};\n";
        name
    }

    /// Octal escapes cannot run on as hexadecimal ones do, and `?` could start a trigraph.
    fn text(&mut self, text: &str) -> String {
        let spell = |byte: u8| match byte {
            b'"' | b'\'' | b'\\' | b'?' | ..b' ' | 0x7f.. => format!("\\{byte:03o}"),
            _ => char::from(byte).to_string(),
        };
        if text.len() <= LITERAL_BYTES {
            return format!("\"{}\"", text.bytes().map(spell).collect::<String>());
        }
        let bytes: Vec<_> = text.bytes().chain([0]).collect();
        let row = |bytes: &[u8]| {
            Vec::from_iter(bytes.iter().map(|&byte| format!("'{}'", spell(byte)))).join(",")
        };
        self.array("char", "", &Vec::from_iter(bytes.chunks(32).map(row)))
    }

    fn properties<'a>(&mut self, properties: impl Iterator<Item = (&'a str, &'a Value)>) -> String {
        let rows: Vec<_> = properties
            .map(|(name, value)| self.property(name, value))
            .collect();
        format!(
            "{}, {}",
            self.array("springtail_data_property", "", &rows),
            rows.len()
        )
    }

    fn property(&mut self, name: &str, value: &Value) -> String {
        let (kind, [number, y], text, items) = match value {
            Value::Null => ("NULL", [0, 0], "", &[][..]),
            Value::Bool(truth) => ("BOOL", [i64::from(*truth), 0], "", &[][..]),
            Value::Number(number) => ("NUMBER", [millionths(*number), 0], "", &[][..]),
            Value::Text(text) => ("TEXT", [0, 0], &**text, &[][..]),
            Value::Enum(text) => ("ENUM", [0, 0], &**text, &[][..]),
            Value::Point(point) => ("POINT", point.map(millionths), "", &[][..]),
            Value::Reference(id) => {
                let index = self.indices.get(&**id).map_or(-1, |&index| index as i64);
                ("REFERENCE", [index, 0], &**id, &[][..])
            }
            Value::List(items) => ("LIST", [0, 0], "", &items[..]),
        };
        let (name, text) = (self.text(name), self.text(text));
        let items = self.properties(items.iter().map(|item| ("", item)));
        format!("{{{number}, {y}, SPRINGTAIL_DATA_{kind}, {name}, {text}, {items}}}")
    }

    fn entity(&mut self, it: &Entity) -> String {
        let numbers =
            [it.x, it.y, it.width, it.height, it.rotation].map(|it| millionths(it).to_string());
        let texts = [&it.class, &it.name, &it.id, &it.layer].map(|it| self.text(it));
        let points = it
            .points
            .iter()
            .map(|&[x, y]| format!("{{{}, {}}}", millionths(x), millionths(y)));
        let points = self.array("int64_t", "[2]", &Vec::from_iter(points));
        let properties = self.properties(it.properties.iter().map(|it| (&*it.name, &it.value)));
        let (numbers, texts, tile, count) = (
            numbers.join(", "),
            texts.join(", "),
            it.tile,
            it.points.len(),
        );
        format!("    {{{numbers}, {texts}, {tile}, {points}, {count}, {properties}}},\n")
    }

    fn layer(&mut self, it: &TileLayer) -> String {
        let row = |numbers: &[u32]| Vec::from_iter(numbers.iter().map(u32::to_string)).join(", ");
        let rows: Vec<_> = it.numbers.chunks(it.columns as usize).map(row).collect();
        let (name, numbers) = (self.text(&it.name), self.array("uint32_t", "", &rows));
        format!(
            "    {{{name}, {}, {}, {}, {numbers}}},\n",
            it.columns,
            rows.len(),
            it.tile_size
        )
    }
}
