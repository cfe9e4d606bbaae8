//! What tunings and settings share: TOML as people save it, and its values in messages.

use springtail::Decimal;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::{Error, limits, source, words};

/// The text with plain line ends and spaces, if it is within the limit.
pub(crate) fn prepared(text: &str) -> Result<String, Error> {
    if text.len() > limits::TOML_BYTES {
        return Err(source::too_large(limits::TOML_BYTES));
    }
    let lines: Vec<_> = source::lines(text).map(|(_, line)| line).collect();
    Ok(lines.join("\n").replace('\u{a0}', " "))
}

/// `example` shows a good line or two of this kind of file.
pub(crate) fn parse<'a>(text: &'a str, example: &str) -> Result<Spanned<DeTable<'a>>, Error> {
    DeTable::parse(text).map_err(|error| {
        let offset = error.span().map_or(0, |span| span.start);
        let number = text
            .bytes()
            .take(offset)
            .filter(|&byte| byte == b'\n')
            .count();
        let line = words::quoted(text.lines().nth(number).unwrap_or_default().trim());
        let cause = words::printable(error.message());
        let message =
            format!("{line} is not valid TOML: {cause}; write each key once, as in {example}");
        Error::new(message).on_line(number + 1)
    })
}

pub(crate) fn number(value: &DeValue<'_>) -> Option<Decimal> {
    match value {
        DeValue::Integer(number) => i32::from_str_radix(number.as_str(), number.radix())
            .ok()
            .map(Decimal::from_int),
        DeValue::Float(number) => words::decimal(number.as_str()),
        _ => None,
    }
}

pub(crate) fn described(value: &DeValue<'_>) -> String {
    match value {
        DeValue::String(text) => format!("the text {}", words::quoted(text)),
        DeValue::Integer(number) => words::printable(&number.to_string()),
        DeValue::Float(number) => words::printable(number.as_str()),
        DeValue::Boolean(truth) => truth.to_string(),
        other => format!("of the type {}", other.type_str()),
    }
}
