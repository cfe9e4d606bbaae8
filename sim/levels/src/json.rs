//! JSON read a piece at a time, so that memory follows what is used and not the file.

use std::fmt;
use std::marker::PhantomData;

use serde::de::{self, Deserialize, Deserializer, SeqAccess, Visitor};
use serde_json::value::RawValue;

use crate::{Error, limits, words};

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

/// An array of bounded length.
pub(crate) struct List<T>(pub(crate) Vec<T>);

impl<T> Default for List<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for List<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Entries<T>(PhantomData<T>);

        impl<'de, T: Deserialize<'de>> Visitor<'de> for Entries<T> {
            type Value = List<T>;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("an array")
            }

            fn visit_unit<E>(self) -> Result<List<T>, E> {
                Ok(List::default())
            }

            fn visit_seq<A: SeqAccess<'de>>(self, mut array: A) -> Result<List<T>, A::Error> {
                let mut entries = Vec::new();
                while let Some(entry) = array.next_element()? {
                    if entries.len() == limits::ITEMS {
                        let limit = limits::ITEMS;
                        let message = format!("a list is too long: the limit is {limit} entries");
                        return Err(de::Error::custom(message));
                    }
                    entries.push(entry);
                }
                Ok(List(entries))
            }
        }

        deserializer.deserialize_any(Entries(PhantomData))
    }
}
