//! `NAME.springtail.toml`: the options that a map always needs, saved beside it.

use std::path::{Path, PathBuf};

use toml::de::{DeTable, DeValue};

use crate::error::refuse;
use crate::sources::Sources;
use crate::{Error, Options, Start, toml_text, words};

const ENDING: &str = "springtail.toml";
const KEYS: [&str; 5] = ["level", "layer", "start", "world", "tile"];

/// Where [`read_level`](crate::read_level) looks for a level's settings: `cave.tmx` has them in
/// `cave.springtail.toml`.
#[must_use]
pub fn settings_path(level: impl AsRef<Path>) -> PathBuf {
    level.as_ref().with_extension(ENDING)
}

/// The settings beside a level, and the file that holds them, if there is one.
pub(crate) fn read(
    level: &Path,
    sources: &mut Sources,
) -> Result<Option<(Options, PathBuf)>, Error> {
    let path = settings_path(level);
    let Some(text) = sources.find(&path)? else {
        return Ok(None);
    };
    let options = parse(&text).map_err(|error| error.in_file(&path))?;
    Ok(Some((options, path)))
}

/// A table's entries, in the order of the file, each with where its key is.
fn in_order<'a>(table: &'a DeTable<'a>) -> Vec<(usize, &'a str, &'a DeValue<'a>)> {
    let entries = table
        .iter()
        .map(|(key, value)| (key.span().start, &**key.get_ref(), value.get_ref()));
    let mut entries: Vec<_> = entries.collect();
    entries.sort_by_key(|&(offset, ..)| offset);
    entries
}

fn parse(text: &str) -> Result<Options, Error> {
    let text = toml_text::prepared(text)?;
    let table = toml_text::parse(
        &text,
        r#"layer = "World" or, under [tile], lava = "hazard""#,
    )?;
    let (mut options, mut given) = (Options::new(), Vec::new());
    for (offset, name, value) in in_order(table.get_ref()) {
        let outcome = key(name).and_then(|key| {
            if given.contains(&key) {
                refuse!("{key} is given twice; keep one");
            }
            given.push(key);
            apply(key, value, &mut options, &text)
        });
        outcome.map_err(|error| error.at(&text, offset))?;
    }
    Ok(options)
}

fn key(name: &str) -> Result<&'static str, Error> {
    let folded = words::fold(name);
    let singular = folded.strip_suffix('s').unwrap_or(&folded);
    KEYS.into_iter()
        .find(|&key| key == singular)
        .ok_or_else(|| {
            let (found, known) = (words::quoted(name), KEYS.join(", "));
            Error::new(format!(
                "unknown key {found}; the keys are {known}, and a rule goes under [tile]"
            ))
        })
}

fn apply(key: &str, value: &DeValue<'_>, options: &mut Options, text: &str) -> Result<(), Error> {
    let wrong = |wanted: &str| {
        Error::new(format!(
            "{key} is {}; it must be {wanted}",
            toml_text::described(value)
        ))
    };
    match (key, value) {
        ("level", DeValue::String(name)) => options.level = Some(name.to_string()),
        ("level", _) => return Err(wrong("a name in quotes")),
        ("world", DeValue::Boolean(world)) => options.world = Some(*world),
        ("world", _) => return Err(wrong("true or false, without quotes")),
        ("start", DeValue::String(start)) => options.start = Some(start.parse()?),
        ("start", _) => {
            options.start =
                Some(place(value).ok_or_else(|| wrong("a name in quotes, or [COLUMN, ROW]"))?)
        }
        ("layer", _) => {
            let names =
                strings(value).ok_or_else(|| wrong("a name in quotes, or a list of them"))?;
            options.layers = names.into_iter().map(str::to_owned).collect();
        }
        (_, DeValue::Table(rules)) => {
            for (offset, name, kind) in in_order(rules) {
                options
                    .tiles
                    .push(rule(name, kind).map_err(|error| error.at(text, offset))?);
            }
        }
        _ => {
            let rules = strings(value)
                .ok_or_else(|| wrong(r#"a section, [tile], of lines such as lava = "hazard""#))?;
            options.tiles = rules
                .into_iter()
                .map(str::parse)
                .collect::<Result<_, _>>()?;
        }
    }
    Ok(())
}

fn rule(name: &str, kind: &DeValue<'_>) -> Result<crate::TileRule, Error> {
    let rule = match kind {
        DeValue::String(kind) => crate::TileRule::new(name, kind),
        other => Err(Error::new(format!(
            "the rule for {} is {}; it must be a kind in quotes, and a name with a dot needs \
             quotes too",
            words::quoted(name),
            toml_text::described(other)
        ))),
    };
    rule.map_err(|error| match key(name) {
        Ok(key) => Error::new(format!(
            "{key} is under [tile], so it is read as a rule; move it above that line"
        )),
        Err(_) => error,
    })
}

/// One string, or a list of them.
fn strings<'a>(value: &'a DeValue<'_>) -> Option<Vec<&'a str>> {
    match value {
        DeValue::Array(values) => values
            .iter()
            .map(|value| value.get_ref().as_str())
            .collect(),
        value => Some(vec![value.as_str()?]),
    }
}

fn place(value: &DeValue<'_>) -> Option<Start> {
    let whole = |value: &DeValue<'_>| words::whole(toml_text::number(value)?)?.try_into().ok();
    match &value.as_array()?[..] {
        [column, row] => Some(Start::Tile(whole(column.get_ref())?, whole(row.get_ref())?)),
        _ => None,
    }
}
