//! Why no simulation can be made, and the cure.

use springtail::controller::Field;
use springtail::{Error, NumberKind, Problem};

/// None if the tuning is at fault, and not the level.
pub fn of_level(error: Error, number: NumberKind) -> Option<String> {
    let cure = match (error.parameter(), error.problem()) {
        (key, _) if Field::from_key(key).is_some() => return None,
        ("start", Problem::Missing) => {
            "put a P in a text level or an object called \"player\" in an editor's, or use \
             --start NAME or --start COLUMN,ROW"
        }
        ("platform.seconds", Problem::OutOfRange) => "one way takes at most 65535 ticks",
        ("start", _) => "move it, or make the tuning's body smaller",
        _ => return Some(of_tuning(error, number)),
    };
    Some(format!("the {error}; {cure}"))
}

pub fn of_tuning(error: Error, number: NumberKind) -> String {
    let cure = match (error.problem(), number) {
        (Problem::TooLarge, NumberKind::I16F16) => "make it smaller, or try --number i24f8 or f32",
        (Problem::TooLarge, _) => "make it smaller",
        (Problem::TooSmall, NumberKind::I24F8) => "make it larger, or try --number i16f16 or f32",
        (Problem::TooSmall, _) => "make it larger",
        _ => {
            let field = Field::from_key(error.parameter());
            return field.map_or(error.to_string(), |it| format!("{error}. {}", it.doc()));
        }
    };
    format!("{error} {number}; {cure}")
}
