//! The table of fields, and tunings as the sliders see them.

use std::path::Path;

use serde::Deserialize;
use serde_json::{Value, json};
use springtail::NumberKind;
use springtail::controller::{Field, Tuning};
use springtail_levels::{decode_tuning, format_tuning, parse_tuning};
use springtail_sim::wording::reach::DEFAULT_BUDGET;

use crate::request::Answer;

/// All that the page builds its controls from.
pub fn catalogue() -> Value {
    let field = |field: &Field| {
        json!({
            "key": field.key(),
            "doc": field.doc(),
            "unit": field.unit().symbol(),
            "least": field.range().start().as_f64(),
            "most": field.range().end().as_f64(),
            "step": field.step().as_f64(),
            "choices": field.choices(),
        })
    };
    let preset =
        |(name, tuning): &(&str, Tuning)| json!({ "name": name, "tuning": described(tuning) });
    json!({
        "fields": Value::from_iter(Field::ALL.iter().map(field)),
        "presets": Value::from_iter(Tuning::PRESETS.iter().map(preset)),
        "numbers": Value::from_iter(NumberKind::ALL.iter().map(|kind| kind.name())),
        "budget": DEFAULT_BUDGET,
    })
}

/// Its file, and its values in the order of the fields.
fn described(tuning: &Tuning) -> Value {
    let values = Field::ALL.iter().map(|&field| tuning.get(field).as_f64());
    json!({ "toml": format_tuning(tuning), "values": Value::from_iter(values) })
}

pub fn read(name: &str, bytes: &[u8]) -> Answer {
    Ok(described(&decode_tuning(Path::new(name), bytes)?).into())
}

/// A change to one field.
#[derive(Deserialize)]
pub struct Edit {
    tuning: String,
    key: String,
    /// As a tuning file has it, so that a bad one is refused in the same words.
    value: String,
}

impl Edit {
    pub fn apply(&self) -> Answer {
        let field = Field::from_key(&self.key).ok_or("there is no such field")?;
        let line = parse_tuning(&format!("{field} = {}", self.value))
            .map_err(|error| error.to_string().replacen("line 1: ", "", 1))?;
        let tuning = parse_tuning(&self.tuning)?.with(field, line.get(field));
        Ok(described(&tuning).into())
    }
}
