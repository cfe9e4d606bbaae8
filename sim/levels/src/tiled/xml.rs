//! A small XML tree, bounded in depth and size. Entities of a DTD are never expanded.

use std::borrow::Cow;

use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use crate::error::refuse;
use crate::sources::Sources;
use crate::{Error, json, limits, words};

pub(super) struct Element<'a> {
    tag: BytesStart<'a>,
    document: &'a str,
    pub offset: usize,
    pub children: Vec<Element<'a>>,
    /// Kept only for the elements that hold cells or prose.
    pub text: Cow<'a, str>,
    /// The `<tile gid="…"/>` children of `<data>` or `<chunk>`, too many to keep as elements.
    pub gids: Vec<u32>,
}

impl<'a> Element<'a> {
    pub(super) fn name(&self) -> &str {
        self.tag.name().0
    }

    pub(super) fn is(&self, name: &str) -> bool {
        self.name().eq_ignore_ascii_case(name)
    }

    pub(super) fn all(&self, name: &'static str) -> impl Iterator<Item = &Self> {
        self.children.iter().filter(move |child| child.is(name))
    }

    /// Adds this element's line.
    pub(super) fn place(&self, error: Error) -> Error {
        error.at(self.document, self.offset)
    }

    pub(super) fn string(&self, key: &str) -> Result<Option<String>, Error> {
        Ok(self.attribute(key)?.map(Cow::into_owned))
    }

    pub(super) fn integer<T: TryFrom<i64>>(&self, key: &str) -> Result<Option<T>, Error> {
        self.parsed(key, "a whole number within the limits", words::integer)
    }

    pub(super) fn required<T: TryFrom<i64>>(&self, key: &str) -> Result<T, Error> {
        self.integer(key)?.ok_or_else(|| {
            let name = self.name();
            self.place(Error::new(format!("<{name}> has no {key} attribute")))
        })
    }

    pub(super) fn float(&self, key: &str) -> Result<Option<f64>, Error> {
        self.parsed(key, "a number", words::float)
    }

    /// A number that a level can do without, which is left out with a note if it is malformed.
    pub(super) fn detail(&self, key: &'static str, sources: &mut Sources) -> Option<f64> {
        sources.detail(key, words::float(&self.attribute(key).ok()??))
    }

    /// Two such numbers, if it has both.
    pub(super) fn pair(&self, keys: [&'static str; 2], sources: &mut Sources) -> Option<[f64; 2]> {
        let [first, second] = keys.map(|key| self.detail(key, sources));
        Some([first?, second?])
    }

    /// Two attributes that are 0 unless they are given.
    pub(super) fn point(&self, keys: [&str; 2]) -> Result<[f64; 2], Error> {
        Ok([self.float(keys[0])?, self.float(keys[1])?].map(Option::unwrap_or_default))
    }

    fn parsed<T>(
        &self,
        key: &str,
        expected: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, Error> {
        let Some(text) = self.attribute(key)? else {
            return Ok(None);
        };
        parse(&text).map(Some).ok_or_else(|| {
            let found = words::quoted(&text);
            self.place(Error::new(format!("{key}={found} is not {expected}")))
        })
    }

    fn attribute(&self, key: &str) -> Result<Option<Cow<'_, str>>, Error> {
        // The check for repeated attributes takes quadratic time.
        for attribute in self.tag.attributes().with_checks(false) {
            let attribute = attribute.map_err(|error| self.place(invalid(&error)))?;
            if attribute.key.0.eq_ignore_ascii_case(key) {
                let value = attribute.normalized_value(XmlVersion::Explicit1_0);
                return value.map(Some).map_err(|error| self.place(invalid(&error)));
            }
        }
        Ok(None)
    }

    fn holds_cells(&self) -> bool {
        self.is("data") || self.is("chunk")
    }

    /// Its text, with plain line ends.
    pub(super) fn prose(&self) -> String {
        self.text.replace("\r\n", "\n")
    }

    fn add_text(&mut self, text: Cow<'a, str>) {
        let holds_prose = self.is("property") || self.is("item") || self.is("text");
        if !holds_prose && (!self.holds_cells() || text.trim().is_empty()) {
            return;
        }
        if self.text.is_empty() {
            self.text = text;
        } else {
            self.text.to_mut().push_str(&text);
        }
    }

    fn adopt(&mut self, child: Self, sources: &mut Sources) -> Result<(), Error> {
        if self.holds_cells() && child.is("tile") {
            self.gids.push(child.integer("gid")?.unwrap_or(0));
        } else {
            sources.count_item()?;
            // Most elements have one child or none, and the default growth is for four.
            if self.children.is_empty() {
                self.children.reserve_exact(1);
            }
            self.children.push(child);
        }
        Ok(())
    }
}

fn invalid(cause: &dyn std::fmt::Display) -> Error {
    let cause = words::printable(&cause.to_string());
    Error::new(format!(
        "this is not valid XML: {cause}; save the file again from Tiled"
    ))
}

/// Reads the root element.
pub(super) fn parse<'a>(document: &'a str, sources: &mut Sources) -> Result<Element<'a>, Error> {
    let mut reader = Reader::from_str(document);
    let mut open: Vec<Element<'a>> = Vec::new();
    loop {
        let offset = reader.buffer_position() as usize;
        let element = |tag| Element {
            tag,
            document,
            offset,
            children: Vec::new(),
            text: Cow::Borrowed(""),
            gids: Vec::new(),
        };
        let event = reader.read_event();
        let event = event.map_err(|error| invalid(&error).at(document, offset))?;
        let closed = match (event, open.last_mut()) {
            (Event::Start(tag), _) => {
                open.push(element(tag));
                if open.len() > limits::NESTING {
                    return Err(json::too_deep().at(document, offset));
                }
                None
            }
            (Event::Empty(tag), _) => Some(element(tag)),
            (Event::End(_), _) => open.pop(),
            (Event::Text(text), Some(parent)) => {
                parent.add_text(text.into_inner());
                None
            }
            (Event::CData(text), Some(parent)) => {
                parent.add_text(text.into_inner());
                None
            }
            (Event::GeneralRef(reference), Some(parent)) => {
                // A DTD's entity stays as it is written, which makes cells fail to decode.
                let character = reference
                    .resolve_char_ref()
                    .ok()
                    .flatten()
                    .map(String::from);
                let text = character.or(resolve_predefined_entity(&reference).map(String::from));
                parent.add_text(text.unwrap_or_else(|| format!("&{};", &*reference)).into());
                None
            }
            (Event::Eof, Some(parent)) => {
                let cause = format!("it ends before <{}> is closed", parent.name());
                return Err(parent.place(invalid(&cause)));
            }
            (Event::Eof, None) => refuse!("this is not a Tiled file: it holds no XML element"),
            _ => None,
        };
        match (closed, open.last_mut()) {
            (Some(child), Some(parent)) => parent.adopt(child, sources)?,
            (Some(root), None) => return Ok(root),
            (None, _) => {}
        }
    }
}
