//! What to read from an editor's file.

use std::str::FromStr;

use springtail::collision::Tile;

use crate::error::refuse;
use crate::{Error, kinds, words};

/// Which level and layers to read from a Tiled or LDtk file, and what its tiles mean.
///
/// Names match in any letter case, and with or without spaces, `-` and `_`.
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
}

/// What a name means, parsed from `NAME=KIND`, such as `lava=hazard`.
///
/// `NAME` is a class, a boolean property, an IntGrid name, a tile's number or an
/// object's name. `*` covers every tile that is not blank and has no other meaning.
/// The kind `empty` makes it decoration.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TileRule {
    pub(crate) name: String,
    pub(crate) tile: Tile,
}

impl FromStr for TileRule {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        // cmd.exe passes on the single quotes of '*=solid'.
        let text = text.trim_matches('\'');
        let parts = text.rsplit_once('=');
        let Some((name, kind)) = parts.filter(|(name, _)| !name.trim().is_empty()) else {
            let found = words::quoted(text);
            refuse!("{found} is not NAME=KIND, such as lava=hazard");
        };
        let Some(tile) = kinds::of_kind(kind) else {
            let (found, known) = (words::quoted(kind), kinds::list());
            refuse!("unknown kind {found}; the kinds are {known}");
        };
        let name = name.trim().to_owned();
        Ok(Self { name, tile })
    }
}
