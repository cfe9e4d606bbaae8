//! JSON read a piece at a time, so that memory follows what is used and not the file.

use std::fmt;
use std::marker::PhantomData;

use serde::de::{self, Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use crate::sources::Sources;
use crate::{Error, Value, limits, words};

/// A JSON text whose nesting is within the limit.
#[derive(Clone, Copy)]
pub(crate) struct Json<'a>(&'a str);

impl<'a> Json<'a> {
    /// Checks the nesting, and calls `each_container` for every array and object.
    pub(crate) fn new(
        text: &'a str,
        mut each_container: impl FnMut() -> Result<(), Error>,
    ) -> Result<Self, Error> {
        let mut depth = 0_usize;
        let mut in_string = false;
        let mut bytes = text.bytes().enumerate();
        while let Some((offset, byte)) = bytes.next() {
            match byte {
                b'"' => in_string = !in_string,
                b'\\' if in_string => drop(bytes.next()),
                b'[' | b'{' if !in_string => {
                    depth += 1;
                    if depth > limits::NESTING {
                        return Err(too_deep().at(text, offset));
                    }
                    each_container()?;
                }
                b']' | b'}' if !in_string => depth = depth.saturating_sub(1),
                _ => {}
            }
        }
        Ok(Self(text))
    }

    /// A part of a text that was checked.
    pub(crate) fn trusted(part: &'a RawValue) -> Self {
        Self(part.get())
    }

    pub(crate) fn root<T: Deserialize<'a>>(self) -> Result<T, Error> {
        self.parse(self.0)
    }

    /// Reads a part of this text that was put aside.
    pub(crate) fn part<T: Deserialize<'a>>(self, part: &'a RawValue) -> Result<T, Error> {
        self.parse(part.get())
    }

    /// Where a part that was put aside starts.
    pub(crate) fn offset(self, part: &str) -> usize {
        part.as_ptr().addr().saturating_sub(self.0.as_ptr().addr())
    }

    /// Adds the line on which a part starts.
    pub(crate) fn place(self, error: Error, part: &RawValue) -> Error {
        error.at(self.0, self.offset(part.get()))
    }

    fn parse<T: Deserialize<'a>>(self, part: &'a str) -> Result<T, Error> {
        serde_json::from_str(part).map_err(|error| {
            let full = error.to_string();
            let cause = full
                .rsplit_once(" at line ")
                .map_or(&*full, |(cause, _)| cause);
            let cause = words::printable(cause);
            let message = if error.is_data() {
                format!("this is not what the editor writes: {cause}")
            } else {
                format!("this is not valid JSON: {cause}; save the file again from the editor")
            };
            let lines_before = self.0[..self.offset(part)].matches('\n').count();
            Error::new(message).on_line(lines_before + error.line().max(1))
        })
    }
}

pub(crate) fn too_deep() -> Error {
    Error::new(format!(
        "it is nested too deeply: the limit is {} levels",
        limits::NESTING
    ))
}

/// The entries of an array of plain numbers, unparsed, or `None` for any other value.
pub(crate) fn entries(array: &RawValue) -> Option<&str> {
    array.get().strip_prefix('[')?.strip_suffix(']')
}

/// The value, unless it is an array or an object.
pub(crate) fn scalar(raw: &RawValue) -> Option<Value> {
    Some(match raw.get() {
        text if text.starts_with(['[', '{']) => return None,
        "true" => Value::Bool(true),
        "false" => Value::Bool(false),
        text if text.starts_with('"') => {
            serde_json::from_str(text).map_or(Value::Null, Value::Text)
        }
        text => words::float(text).map_or(Value::Null, Value::Number),
    })
}

/// A whole number, however it is spelled.
#[derive(Clone, Copy, Default)]
pub(crate) struct Whole<T>(pub(crate) T);

impl<'de, T: TryFrom<i64>> Deserialize<'de> for Whole<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = <&RawValue>::deserialize(deserializer)?.get();
        words::integer(text.trim_matches('"'))
            .map(Self)
            .ok_or_else(|| {
                let found = words::quoted(text);
                de::Error::custom(format!("{found} is not a whole number within the limits"))
            })
    }
}

/// Reads a part that a level can do without, which is left out with a note if it is malformed.
pub(crate) fn detail<'a, T: Deserialize<'a>>(
    key: &'static str,
    part: Option<&'a RawValue>,
    sources: &mut Sources,
) -> Option<T> {
    sources.detail(key, serde_json::from_str(part?.get()).ok())
}

/// An array of bounded length.
pub(crate) struct List<T>(pub(crate) Vec<T>);

/// An object's members with their keys, or an array's entries, of bounded number.
pub(crate) struct Members<T>(pub(crate) Vec<(Option<String>, T)>);

impl<T> Default for List<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Default for Members<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

fn bounded<T, E: de::Error>(mut next: impl FnMut() -> Result<Option<T>, E>) -> Result<Vec<T>, E> {
    let mut entries = Vec::new();
    while let Some(entry) = next()? {
        if entries.len() == limits::ITEMS {
            let limit = limits::ITEMS;
            return Err(E::custom(format!(
                "a list is too long: the limit is {limit} entries"
            )));
        }
        entries.push(entry);
    }
    Ok(entries)
}

struct Entries<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for Entries<List<T>> {
    type Value = List<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an array")
    }

    fn visit_unit<E>(self) -> Result<List<T>, E> {
        Ok(List::default())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut array: A) -> Result<List<T>, A::Error> {
        bounded(|| array.next_element()).map(List)
    }
}

impl<'de, T: Deserialize<'de>> Visitor<'de> for Entries<Members<T>> {
    type Value = Members<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an array or an object")
    }

    fn visit_unit<E>(self) -> Result<Members<T>, E> {
        Ok(Members::default())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut array: A) -> Result<Members<T>, A::Error> {
        bounded(|| Ok(array.next_element()?.map(|entry| (None, entry)))).map(Members)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Members<T>, A::Error> {
        bounded(|| Ok(object.next_entry()?.map(|(key, entry)| (Some(key), entry)))).map(Members)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for List<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Entries::<Self>(PhantomData))
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Members<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Entries::<Self>(PhantomData))
    }
}
