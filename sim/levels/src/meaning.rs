//! From the names that an editor gives a tile to what the tile does.

use springtail::collision::Tile;

use crate::{TileRule, kinds, words};

const EVERY_OTHER_TILE: &str = "*";

/// The user's rules on top of the usual names.
pub(crate) struct Meanings<'a> {
    rules: Vec<Rule<'a>>,
}

struct Rule<'a> {
    given: &'a TileRule,
    folded: String,
    matched: bool,
}

impl<'a> Meanings<'a> {
    pub(crate) fn new(rules: &'a [TileRule]) -> Self {
        let rule = |given: &'a TileRule| Rule {
            given,
            folded: words::fold(&given.name),
            matched: given.name == EVERY_OTHER_TILE,
        };
        Self {
            rules: rules.iter().map(rule).collect(),
        }
    }

    /// What a tile with these names means, `*` apart.
    pub(crate) fn of(&mut self, names: &[String]) -> Option<Tile> {
        self.by_rule(names).or_else(|| kinds::of_names(names))
    }

    /// What the user's rules alone make of these names.
    pub(crate) fn by_rule(&mut self, names: &[String]) -> Option<Tile> {
        let names: Vec<_> = names.iter().map(|name| words::fold(name)).collect();
        let mut tile = None;
        for rule in &mut self.rules {
            if names.contains(&rule.folded) {
                rule.matched = true;
                tile = Some(rule.given.tile);
            }
        }
        tile
    }

    /// The rules that give a tile by its number, in order.
    pub(crate) fn by_number(&mut self) -> Vec<(u32, Tile)> {
        let numbered = |rule: &mut Rule<'_>| {
            let number = rule.given.name.parse().ok()?;
            rule.matched = true;
            Some((number, rule.given.tile))
        };
        self.rules.iter_mut().filter_map(numbered).collect()
    }

    /// What `*` makes of a tile with no other meaning.
    pub(crate) fn otherwise(&self) -> Option<Tile> {
        let mut rules = self.rules.iter().map(|rule| rule.given);
        let rule = rules.rfind(|rule| rule.name == EVERY_OTHER_TILE);
        rule.map(|rule| rule.tile)
    }

    /// Points out rules that matched nothing, which are likely to be misspelled.
    pub(crate) fn note_on_unmatched(&self) -> Option<String> {
        let unmatched = self.rules.iter().filter(|rule| !rule.matched);
        let names: Vec<_> = unmatched.map(|rule| &rule.given.name).collect();
        (!names.is_empty()).then(|| {
            let names = words::listed(names);
            format!("--tile has no effect for {names}: nothing that was read has that name")
        })
    }
}
