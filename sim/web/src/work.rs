//! What the user is working on: a level, a tuning and a number type.

use serde::{Deserialize, Deserializer, de::Error as _};
use springtail::controller::Tuning;
use springtail::{Error, NumberKind};
use springtail_levels::{LevelFile, parse_text_level, parse_tuning};
use springtail_sim::wording::refusal;

use crate::request::Refusal;

#[derive(Deserialize)]
pub struct Work {
    pub name: String,
    /// A text level.
    pub level: String,
    /// A tuning file.
    tuning: String,
    #[serde(deserialize_with = "number")]
    pub number: NumberKind,
}

/// Reads a number type from its name.
pub fn number<'de, D: Deserializer<'de>>(deserializer: D) -> Result<NumberKind, D::Error> {
    let name = String::deserialize(deserializer)?;
    let found = NumberKind::ALL.iter().find(|kind| kind.name() == name);
    found
        .copied()
        .ok_or_else(|| D::Error::custom("there is no such number type"))
}

impl Work {
    pub fn file(&self) -> Result<LevelFile, Refusal> {
        Ok(parse_text_level(&self.level)?)
    }

    pub fn tuning(&self) -> Result<Tuning, Refusal> {
        Ok(parse_tuning(&self.tuning)?)
    }

    /// Explains why no simulation can be made of it.
    pub fn refused(&self, error: Error) -> Refusal {
        let of_level = refusal::of_level(error, self.number);
        Refusal(of_level.unwrap_or_else(|| refusal::of_tuning(error, self.number)))
    }
}
