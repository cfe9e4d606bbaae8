//! Tunings as TOML, driven by the controller's table of fields.

use std::fmt::Write;
use std::path::Path;

use springtail::Decimal;
use springtail::controller::{Field, Tuning};
use toml::de::{DeTable, DeValue};

use crate::error::refuse;
use crate::toml_text::{self, described};
use crate::{Error, limits, source, words};

/// The one key that is no field: the tuning that the others change.
const PRESET: &str = "preset";

/// A value or an empty table, its dotted key, and where that key is.
struct Entry<'a> {
    key: String,
    offset: usize,
    value: &'a DeValue<'a>,
}

/// Reads a tuning from a file.
///
/// # Errors
///
/// If the file cannot be read, or as [`parse_tuning`].
pub fn read_tuning(path: impl AsRef<Path>) -> Result<Tuning, Error> {
    let path = path.as_ref();
    let text = source::read_text(path, limits::TOML_BYTES)?;
    parse_tuning(&text).map_err(|error| error.in_file(path))
}

/// As [`read_tuning`], with no file system. `path` names the file in messages.
#[doc(hidden)]
pub fn decode_tuning(path: &Path, bytes: &[u8]) -> Result<Tuning, Error> {
    source::at_most(bytes, limits::TOML_BYTES)
        .map_err(|error| source::unreadable(&error, limits::TOML_BYTES))
        .and_then(|bytes| parse_tuning(&source::decode(bytes.to_vec())?))
        .map_err(|error| error.in_file(path))
}

/// Reads a tuning. Every key is optional.
///
/// Each value is checked against its [`Field`]. Whether the whole suits a
/// number type is checked when it is prepared.
///
/// ```
/// use springtail::{Decimal, controller::Field};
///
/// let tuning = springtail_levels::parse_tuning("[jump]\nheight = 32.5")?;
/// assert_eq!(tuning.get(Field::JumpHeight), Decimal::new(32.5));
/// # Ok::<(), springtail_levels::Error>(())
/// ```
///
/// # Errors
///
/// If it is not TOML, a key is unknown or repeated, or a value is out of range.
pub fn parse_tuning(text: &str) -> Result<Tuning, Error> {
    let text = toml_text::prepared(text)?;
    let table = toml_text::parse(&text, r#"keep = 0.5 or release = "clamp""#)?;
    let mut entries = Vec::new();
    flatten(table.get_ref(), None, &mut entries);
    entries.sort_by_key(|entry| (words::fold(&entry.key) != PRESET, entry.offset));

    let mut tuning = Tuning::DEFAULT;
    let mut given = Vec::new();
    for entry in &entries {
        apply(entry, &mut tuning, &mut given).map_err(|error| error.at(&text, entry.offset))?;
    }
    Ok(tuning)
}

/// Keys have one dot at most, so anything deeper is left to be refused as a value.
fn flatten<'a>(table: &'a DeTable<'a>, section: Option<&str>, entries: &mut Vec<Entry<'a>>) {
    for (name, value) in table {
        // No key is this long, and a section's name is copied for each of its entries.
        let short: String = name.get_ref().chars().take(100).collect();
        let key = section.map_or(short.clone(), |section| format!("{section}.{short}"));
        match value.get_ref() {
            DeValue::Table(inner) if section.is_none() && !inner.is_empty() => {
                flatten(inner, Some(&key), entries);
            }
            value => entries.push(Entry {
                key,
                offset: name.span().start,
                value,
            }),
        }
    }
}

fn apply(
    entry: &Entry<'_>,
    tuning: &mut Tuning,
    given: &mut Vec<&'static str>,
) -> Result<(), Error> {
    let folded = words::fold(&entry.key);
    let mut fields = Field::ALL.iter().copied();
    let field = fields.find(|field| words::fold(field.key()) == folded);
    let key = match field {
        Some(field) => field.key(),
        None if folded == PRESET => PRESET,
        None if is_section(&folded) && entry.value.is_table() => return Ok(()),
        None => return Err(unknown_key(&entry.key)),
    };
    if given.contains(&key) {
        refuse!("{key} is given twice; keep one");
    }
    given.push(key);
    match field {
        Some(field) => tuning.set(field, value(field, entry.value)?),
        None => {
            let names = Vec::from_iter(Tuning::PRESETS.iter().map(|&(name, _)| name));
            *tuning = Tuning::PRESETS[choice(PRESET, &names, entry.value)?].1;
        }
    }
    Ok(())
}

/// A key's section, which is empty at the top, and its name there.
fn split(key: &str) -> (&str, &str) {
    key.rsplit_once('.').unwrap_or(("", key))
}

fn sections() -> impl Iterator<Item = &'static str> {
    let sections = Field::ALL.iter().map(|field| split(field.key()).0);
    sections.filter(|section| !section.is_empty())
}

fn is_section(name: &str) -> bool {
    sections().any(|section| section == name)
}

fn unknown_key(key: &str) -> Error {
    let (section, name) = split(key);
    // The name counts for more than the section, so that a key in the wrong section is found.
    let unlikeness = |known: &&str| {
        let (known_section, known_name) = split(known);
        let by_parts =
            2 * words::distance(name, known_name) + words::distance(section, known_section).min(3);
        (
            by_parts.min(2 * words::distance(key, known)),
            words::distance(key, known),
        )
    };
    let other_sections =
        sections().filter(|_| section.is_empty() && !is_section(&words::fold(key)));
    let keys = Field::ALL.iter().map(|field| field.key()).chain([PRESET]);
    let nearest = keys
        .chain(other_sections)
        .min_by_key(unlikeness)
        .unwrap_or(PRESET);
    let advice = match split(nearest) {
        ("", name) if is_section(name) => format!("the section [{name}]"),
        ("", name) if !section.is_empty() => format!("{name}, which goes above every section"),
        ("", name) => name.to_owned(),
        (section, name) => format!("{nearest} ({name} under [{section}])"),
    };
    Error::new(format!(
        "unknown key {}; did you mean {advice}?",
        words::quoted(key)
    ))
}

fn choice(key: &str, names: &[&str], value: &DeValue<'_>) -> Result<usize, Error> {
    let given = value.as_str().map(words::fold);
    let position = names
        .iter()
        .position(|name| Some(words::fold(name)) == given);
    position.ok_or_else(|| {
        let (found, names) = (described(value), words::listed(names));
        Error::new(format!("{key} is {found}; it must be one of {names}"))
    })
}

fn value(field: Field, value: &DeValue<'_>) -> Result<Decimal, Error> {
    if !field.choices().is_empty() {
        return Ok(Decimal::from_int(
            choice(field.key(), field.choices(), value)? as i32,
        ));
    }
    toml_text::number(value)
        .filter(|&number| field.check(number).is_ok())
        .ok_or_else(|| {
            let (least, most) = field.range().into_inner();
            let kind = if field.unit().is_whole() {
                "a whole number"
            } else {
                "a number"
            };
            let range = format!("from {least} to {most} {}", field.unit().symbol());
            let quotes = if value.is_str() {
                ", without quotes"
            } else {
                ""
            };
            let found = described(value);
            Error::new(format!(
                "{field} is {found}; it must be {kind} {}{quotes}",
                range.trim_end()
            ))
        })
}

/// The tuning as TOML that [`parse_tuning`] reads back.
///
/// It has every field of format version 1, and the later ones that differ from their defaults,
/// so that an older tool can read a tuning that uses none of those.
#[must_use]
pub fn format_tuning(tuning: &Tuning) -> String {
    let mut order = vec![""];
    for section in sections() {
        if !order.contains(&section) {
            order.push(section);
        }
    }
    let mut text = String::new();
    for section in order {
        if !section.is_empty() {
            let _ = writeln!(text, "\n[{section}]");
        }
        for &field in Field::ALL
            .iter()
            .filter(|field| split(field.key()).0 == section)
        {
            let (name, value) = (split(field.key()).1, tuning.get(field));
            if field > Field::LadderSpeedRatio && value == Tuning::DEFAULT.get(field) {
                continue;
            }
            let index = words::whole(value).and_then(|index| usize::try_from(index).ok());
            let _ = match index.and_then(|index| field.choices().get(index)) {
                Some(choice) => writeln!(text, "{name} = \"{choice}\""),
                None => writeln!(text, "{name} = {value}"),
            };
        }
    }
    text
}
