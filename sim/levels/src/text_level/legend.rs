//! What each character of a text level stands for, `@define` lines included.

use std::collections::HashMap;

use springtail::collision::Tile;

use super::START;
use crate::error::refuse;
use crate::material::{self, Materials};
use crate::{Error, words};

const FORM: &str =
    "the form is @define CHARACTER KIND PROPERTY=VALUE..., as in @define i solid grip=0.1";

/// A tile, and the number of its material.
pub(super) type Cell = (Tile, u8);

#[derive(Default)]
pub(super) struct Legend {
    defined: HashMap<char, Cell>,
    pub materials: Materials,
}

impl Legend {
    /// Takes what follows `@define`.
    pub(super) fn define(&mut self, text: &str) -> Result<(), Error> {
        let Some((word, kind)) = text.trim().split_once(char::is_whitespace) else {
            refuse!("{FORM}");
        };
        let Ok(symbol) = word.parse::<char>() else {
            refuse!("{} is not one character; {FORM}", words::quoted(word));
        };
        if Tile::from_symbol(symbol).is_some()
            || [START, '@'].contains(&symbol)
            || symbol.is_control()
        {
            refuse!("{symbol:?} has a meaning already; choose another character");
        }
        let (tile, patch) = material::parse_kind(kind)?;
        let cell = (tile, self.materials.number(patch.material)?);
        if self.materials.0.len() > springtail::level::Level::MAX_MATERIALS {
            return Err(material::too_many());
        }
        if self
            .defined
            .insert(symbol, cell)
            .is_some_and(|first| first != cell)
        {
            refuse!("{symbol:?} is defined twice; keep one");
        }
        Ok(())
    }

    pub(super) fn is_start(&self, symbol: char) -> bool {
        symbol.eq_ignore_ascii_case(&START) && !self.defined.contains_key(&symbol)
    }

    /// A character that stands for nothing is tried in the other letter case.
    pub(super) fn cell(&self, symbol: char, column: usize) -> Result<Cell, Error> {
        let spellings = [
            symbol,
            symbol.to_ascii_uppercase(),
            symbol.to_ascii_lowercase(),
        ];
        let find = |symbol| {
            Tile::from_symbol(symbol)
                .map(|tile| (tile, 0))
                .or_else(|| self.defined.get(&symbol).copied())
        };
        match (spellings.into_iter().find_map(find), symbol) {
            (Some(cell), _) => Ok(cell),
            // Web pages and word processors put this for a space.
            (None, '\u{a0}') => Ok((Tile::Empty, 0)),
            (None, '\t') => {
                refuse!(
                    "column {column} is a tab, which could be any number of tiles; use . or spaces"
                )
            }
            (None, _) => {
                let known: String = Tile::ALL
                    .iter()
                    .flat_map(|tile| [tile.symbol(), ' '])
                    .collect();
                refuse!(
                    "unknown tile {symbol:?} in column {column}; the tiles are {known}and {START} \
                     for the start, @define adds others, and a comment starts with ;"
                )
            }
        }
    }
}
