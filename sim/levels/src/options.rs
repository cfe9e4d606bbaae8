//! What to read from an editor's file.

use std::str::FromStr;

use springtail::collision::Tile;

use crate::error::refuse;
use crate::material::{self, Patch};
use crate::{Error, kinds, words};

/// Which level and layers to read from a Tiled or LDtk file, and what its tiles mean.
///
/// Names match in any letter case, and with or without spaces, `-` and `_`.
/// These override the [settings](crate::settings_path) beside the file.
///
/// ```
/// use springtail_levels::Options;
///
/// let options = Options::new().with_layer("World").with_tile("lava=hazard".parse()?);
/// # Ok::<(), springtail_levels::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub(crate) level: Option<String>,
    pub(crate) layers: Vec<String>,
    pub(crate) tiles: Vec<TileRule>,
    pub(crate) start: Option<Start>,
    pub(crate) world: Option<bool>,
}

impl Options {
    /// The first level, all its layers, and the usual meanings.
    #[must_use]
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads this level of an LDtk project.
    #[must_use]
    pub fn with_level(mut self, name: impl Into<String>) -> Self {
        self.level = Some(name.into());
        self
    }

    /// Takes tiles only from this layer or group, and from any others given the same way.
    #[must_use]
    pub fn with_layer(mut self, name: impl Into<String>) -> Self {
        self.layers.push(name.into());
        self
    }

    /// Adds a meaning, or overrides one. Of two rules for one name, the later wins.
    #[must_use]
    pub fn with_tile(mut self, rule: TileRule) -> Self {
        self.tiles.push(rule);
        self
    }

    /// Starts the player here, whatever the file marks.
    #[must_use]
    pub fn with_start(mut self, start: Start) -> Self {
        self.start = Some(start);
        self
    }

    /// Joins the levels of an LDtk project that are at the chosen level's depth into one, which
    /// is solid between them. They are its [rooms](crate::LevelFile::rooms).
    #[must_use]
    pub fn with_world(mut self, world: bool) -> Self {
        self.world = Some(world);
        self
    }

    pub(crate) fn is_world(&self) -> bool {
        self.world == Some(true)
    }

    /// These options, with `saved` for whatever they leave unsaid.
    pub(crate) fn over(&self, saved: Self) -> Self {
        let own = self.clone();
        Self {
            level: own.level.or(saved.level),
            layers: if own.layers.is_empty() {
                saved.layers
            } else {
                own.layers
            },
            tiles: [saved.tiles, own.tiles].concat(),
            start: own.start.or(saved.start),
            world: own.world.or(saved.world),
        }
    }
}

/// Where the player starts, parsed from `NAME` or `COLUMN,ROW`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Start {
    /// At the first object with this name, or else with this class.
    Object(String),
    /// In this column and row, counted from 0 at the level's top left.
    Tile(u32, u32),
}

impl FromStr for Start {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let is_place =
            |(column, row): &(&str, &str)| words::float(column).and(words::float(row)).is_some();
        match text
            .split_once(',')
            .filter(is_place)
            .map(|(column, row)| words::integer(column).zip(words::integer(row)))
        {
            Some(Some((column, row))) => Ok(Self::Tile(column, row)),
            None if !words::fold(text).is_empty() => Ok(Self::Object(text.trim().to_owned())),
            _ => refuse!(
                "the start is {}; it must be an object's name, or COLUMN,ROW in whole numbers from 0",
                words::quoted(text)
            ),
        }
    }
}

/// What a name means, parsed from `NAME=KIND`, such as `lava=hazard`. The properties of a
/// material may follow, as in `ice=solid grip=0.1`.
///
/// `NAME` is a class, a property, an IntGrid name, an object's or a layer's name, or a
/// tile's number, as in `17` or `marks:17`. `*` covers every tile that is not blank and has no other meaning.
/// The kind `empty` makes it decoration.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TileRule {
    pub(crate) name: String,
    pub(crate) tile: Tile,
    pub(crate) material: Patch,
}

impl FromStr for TileRule {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        // cmd.exe passes on the single quotes of '*=solid'.
        let text = text.trim_matches('\'');
        // A name may hold `=` too, if no properties follow.
        let plain = text
            .rsplit_once('=')
            .filter(|(_, kind)| kinds::of_kind(kind).is_some());
        let parts = plain.or(text.split_once('='));
        let Some((name, kind)) = parts.filter(|(name, _)| !name.trim().is_empty()) else {
            let found = words::quoted(text);
            refuse!("{found} is not NAME=KIND, such as lava=hazard");
        };
        Self::new(name, kind)
    }
}

impl TileRule {
    pub(crate) fn new(name: &str, kind: &str) -> Result<Self, Error> {
        let (tile, material) = material::parse_kind(kind)?;
        let name = name.trim().to_owned();
        Ok(Self {
            name,
            tile,
            material,
        })
    }
}
