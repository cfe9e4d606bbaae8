//! Custom properties, from XML and from JSON of any version.

use std::mem;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::xml::Element;
use crate::json::{Json, Members};
use crate::sources::Sources;
use crate::{Error, Property, Value, json, words};

/// How deep classes and lists are followed.
const DEPTH: usize = 8;

/// A plain value, by Tiled's name for its type. One that is not of its type stays text.
fn typed(kind: &str, is_enum: bool, text: String) -> Value {
    let value = Value::Text(text.clone());
    match words::fold(kind).as_str() {
        "bool" => value.truth().map_or(value, Value::Bool),
        "int" | "float" => value.number().map_or(value, Value::Number),
        "object" if value.truth() != Some(true) => Value::Null,
        "object" => Value::Reference(text.trim().to_owned()),
        _ if is_enum => Value::Enum(text),
        _ => value,
    }
}

/// Gathers properties, with the members of a class under dotted names.
struct Collector<'a, 'files> {
    properties: Vec<Property>,
    sources: &'a mut Sources<'files>,
}

impl Collector<'_, '_> {
    fn add(&mut self, name: String, value: Value) -> Result<(), Error> {
        let property = Property::new(name, value);
        self.sources.count_kept(property.bytes())?;
        self.properties.push(property);
        Ok(())
    }

    /// Makes a list of the values that were added from `first` on.
    fn list_from(&mut self, first: usize, name: String) -> Result<(), Error> {
        let values = self
            .properties
            .drain(first..)
            .map(|property| property.value)
            .collect();
        self.add(name, Value::List(values))
    }

    /// If a list's item, added from `first` on, is of a class, makes it one list of names and values.
    fn close_item(&mut self, first: usize) -> Result<(), Error> {
        if self.properties[first..].iter().all(|it| it.name.is_empty()) {
            return Ok(());
        }
        for member in &mut self.properties[first..] {
            let name = Value::Text(member.name.trim_start_matches('.').to_owned());
            member.value = Value::List(vec![name, mem::replace(&mut member.value, Value::Null)]);
        }
        self.list_from(first, String::new())
    }

    fn add_xml(&mut self, element: &Element<'_>, name: String, depth: usize) -> Result<(), Error> {
        let kind = element.string("type")?.unwrap_or_default();
        let first = self.properties.len();
        match words::fold(&kind).as_str() {
            "class" | "list" if depth == DEPTH => self.add(name, Value::Null),
            "class" => {
                for member in members(element) {
                    let member_name = member.string("name")?.unwrap_or_default();
                    self.add_xml(member, format!("{name}.{member_name}"), depth + 1)?;
                }
                // Members that have their defaults are in the project, and not in the map.
                if self.properties.len() == first {
                    self.add(name, Value::Null)
                } else {
                    Ok(())
                }
            }
            "list" => {
                for item in element.all("item") {
                    let first = self.properties.len();
                    self.add_xml(item, String::new(), depth + 1)?;
                    self.close_item(first)?;
                }
                self.list_from(first, name)
            }
            _ => {
                let text = element.string("value")?.unwrap_or_else(|| element.prose());
                self.add(
                    name,
                    typed(&kind, element.string("propertytype")?.is_some(), text),
                )
            }
        }
    }

    /// The members of a class, and all properties before Tiled 1.2, come with no type.
    fn add_json<'a>(
        &mut self,
        json: Json<'a>,
        property: Typed<'a>,
        name: String,
        depth: usize,
    ) -> Result<(), Error> {
        let Some(raw) = property.value else {
            return self.add(name, Value::Null);
        };
        let first = self.properties.len();
        let kind = property.kind.as_deref().unwrap_or_default();
        match json::scalar(raw) {
            Some(Value::Text(text)) => {
                self.add(name, typed(kind, property.propertytype.is_some(), text))
            }
            Some(Value::Number(_)) if kind == "object" => {
                self.add(name, typed("object", false, raw.get().to_owned()))
            }
            Some(value) => self.add(name, value),
            None if depth == DEPTH => self.add(name, Value::Null),
            None => {
                let is_list = json::entries(raw).is_some();
                for (key, member) in json.part::<Members<&RawValue>>(raw)?.0 {
                    let item = Some(member).filter(|it| is_list && it.get().starts_with('{'));
                    let item = item.and_then(|it| serde_json::from_str::<Typed<'_>>(it.get()).ok());
                    let member = item
                        .filter(|it| it.value.is_some())
                        .unwrap_or(Typed::bare(member));
                    let member_name = key.map(|key| format!("{name}.{key}"));
                    let first = self.properties.len();
                    self.add_json(json, member, member_name.unwrap_or_default(), depth + 1)?;
                    if is_list {
                        self.close_item(first)?;
                    }
                }
                match self.properties.len() - first {
                    _ if is_list => self.list_from(first, name),
                    0 => self.add(name, Value::Null),
                    _ => Ok(()),
                }
            }
        }
    }
}

fn members<'a, 'text>(element: &'a Element<'text>) -> impl Iterator<Item = &'a Element<'text>> {
    element
        .all("properties")
        .flat_map(|list| list.all("property"))
}

/// The properties of a tile, a layer or an object.
pub(super) fn of_xml(element: &Element<'_>, sources: &mut Sources) -> Result<Vec<Property>, Error> {
    let mut collector = Collector {
        properties: Vec::new(),
        sources,
    };
    for property in members(element) {
        collector.add_xml(property, property.string("name")?.unwrap_or_default(), 0)?;
    }
    Ok(collector.properties)
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Typed<'a> {
    name: String,
    #[serde(rename = "type")]
    kind: Option<String>,
    propertytype: Option<String>,
    #[serde(borrow)]
    value: Option<&'a RawValue>,
}

impl<'a> Typed<'a> {
    fn bare(value: &'a RawValue) -> Self {
        Self {
            value: Some(value),
            ..Self::default()
        }
    }
}

/// An array of typed properties, or before Tiled 1.2 an object of names and values.
pub(super) fn of_json<'a>(
    json: Json<'a>,
    list: Option<&'a RawValue>,
    sources: &mut Sources,
) -> Result<Vec<Property>, Error> {
    let mut collector = Collector {
        properties: Vec::new(),
        sources,
    };
    let members: Option<Members<&RawValue>> = json::detail("properties", list, collector.sources);
    for (key, member) in members.unwrap_or_default().0 {
        let property = match key {
            Some(_) => Some(Typed::bare(member)),
            None => json::detail("properties", Some(member), collector.sources),
        };
        let Some(property) = property else { continue };
        let name = key.unwrap_or_else(|| property.name.clone());
        collector.add_json(json, property, name, 0)?;
    }
    Ok(collector.properties)
}
