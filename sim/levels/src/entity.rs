//! What a map holds besides its collision: entities, rooms and the numbers of its tiles.

use std::fmt;

use crate::words;

/// A Tiled object or an LDtk entity.
///
/// Lengths are in pixels, from the level's top left. Its text may hold any
/// character: escape it before it goes into markup or code.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Entity {
    /// Its class or type, which it may inherit from its template or tile. In LDtk, its identifier.
    pub class: String,
    /// Its own name, which LDtk's entities lack.
    pub name: String,
    /// What a [`Value::Reference`] knows it by: Tiled's `id` or LDtk's `iid`.
    pub id: String,
    /// The name of its layer.
    pub layer: String,
    /// The left edge of the box round it.
    pub x: f64,
    /// The top edge of that box.
    pub y: f64,
    /// The width of that box.
    pub width: f64,
    /// The height of that box.
    pub height: f64,
    /// Degrees clockwise. The box and the points already allow for it.
    pub rotation: f64,
    /// What it is drawn as.
    pub shape: Shape,
    /// The corners of a polygon or a line.
    pub points: Vec<[f64; 2]>,
    /// A tile object's picture, numbered as in a [`TileLayer`], or 0.
    pub tile: u32,
    /// Its own properties, then those that it inherits.
    pub properties: Vec<Property>,
}

impl Entity {
    /// Whether this is its name or class, in any letter case and with or without spaces, `-` and `_`.
    #[must_use]
    pub fn is_called(&self, name: &str) -> bool {
        let name = words::fold(name);
        !name.is_empty() && (words::fold(&self.name) == name || words::fold(&self.class) == name)
    }

    /// The value of the property with this name, or else with one that is spelled alike.
    #[must_use]
    pub fn property(&self, name: &str) -> Option<&Value> {
        let found = words::called(&self.properties, name, |property| &property.name);
        found.first().map(|(_, property)| &property.value)
    }

    /// Its name, or else its class.
    #[must_use]
    pub fn label(&self) -> &str {
        if self.name.is_empty() {
            &self.class
        } else {
            &self.name
        }
    }
}

/// What an [`Entity`] is drawn as.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shape {
    /// A rectangle, a tile or a piece of text. With no size, it is a point.
    #[default]
    Box,
    /// The ellipse that fills its box.
    Ellipse,
    /// Its points, with the last joined to the first.
    Polygon,
    /// Its points, joined in order.
    Line,
}

/// A Tiled property or an LDtk field.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Property {
    /// The member `mass` of a class property `body` is `body.mass`.
    pub name: String,
    /// What it is set to.
    pub value: Value,
}

impl Property {
    pub(crate) fn new(name: impl Into<String>, value: Value) -> Self {
        let name = name.into();
        Self { name, value }
    }

    /// The memory that it takes.
    pub(crate) fn bytes(&self) -> usize {
        size_of::<String>() + self.name.len() + self.value.bytes()
    }
}

/// The value of a [`Property`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// It is not set.
    Null,
    /// True or false.
    Bool(bool),
    /// An integer or a float.
    Number(f64),
    /// A string, a colour or a file's path.
    Text(String),
    /// The name of a value of an enum.
    Enum(String),
    /// The middle of a cell, in pixels from the level's top left.
    Point([f64; 2]),
    /// The [`Entity::id`] of an entity, which may be in another level.
    Reference(String),
    /// An array.
    List(Vec<Value>),
}

impl Value {
    /// The number that it is, or that it spells: old Tiled had only strings.
    pub(crate) fn number(&self) -> Option<f64> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Text(text) => words::float(text),
            _ => None,
        }
    }

    /// Whether it is true or not zero, if it is or spells a boolean or a number.
    pub(crate) fn truth(&self) -> Option<bool> {
        match self {
            Self::Bool(truth) => Some(*truth),
            Self::Text(text) if self.number().is_none() => match words::fold(text).as_str() {
                "true" | "yes" => Some(true),
                "false" | "no" => Some(false),
                _ => None,
            },
            _ => self.number().map(|number| number != 0.0),
        }
    }

    pub(crate) fn bytes(&self) -> usize {
        let held = match self {
            Self::Text(text) | Self::Enum(text) | Self::Reference(text) => text.len(),
            Self::List(values) => values.iter().map(Self::bytes).sum(),
            _ => 0,
        };
        size_of::<Self>() + held
    }
}

/// As JSON, with a point as `[x, y]`.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Null => f.write_str("null"),
            Self::Bool(truth) => write!(f, "{truth}"),
            Self::Number(number) => write!(f, "{number}"),
            Self::Text(text) | Self::Enum(text) | Self::Reference(text) => {
                write!(f, "{}", serde_json::Value::from(&**text))
            }
            Self::Point([x, y]) => write!(f, "[{x}, {y}]"),
            Self::List(values) => write!(
                f,
                "[{}]",
                Vec::from_iter(values.iter().map(Self::to_string)).join(", ")
            ),
        }
    }
}

/// One of the levels that make up a [world](crate::Options::with_world).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Room {
    /// Its name in the project.
    pub name: String,
    /// Its left edge, in pixels from the world's.
    pub x: u32,
    /// Its top edge, in pixels from the world's.
    pub y: u32,
    /// In pixels.
    pub width: u32,
    /// In pixels.
    pub height: u32,
}

/// A layer's tiles as the editor numbers them, for drawing. It covers the whole level.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TileLayer {
    /// Its name in the editor. The pictures of an LDtk IntGrid `Walls` are `Walls tiles`.
    /// Where LDtk stacks tiles in a cell, further layers of the same name hold the upper ones.
    pub name: String,
    /// Its width, in its own tiles.
    pub columns: u32,
    /// The side of its tiles, in pixels.
    pub tile_size: u32,
    /// Row by row, with 0 for none: an IntGrid value, Tiled's global tile ID, or LDtk's tile ID
    /// plus 1. Bits 31, 30 and 29 flip a tile horizontally, vertically and diagonally.
    pub numbers: Vec<u32>,
}
