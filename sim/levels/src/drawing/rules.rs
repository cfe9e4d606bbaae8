//! From names to what a tile does: the user's rules, on top of the usual names.

use std::collections::{HashMap, HashSet};

use springtail::collision::Tile;

use super::names::Name;
use crate::material::Patch;
use crate::{TileRule, kinds, words};

const EVERY_OTHER_TILE: &str = "*";
/// In front of a rule's name, this makes it name only layers.
const LAYER: &str = "layer:";

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Meaning {
    pub tile: Option<Tile>,
    /// It is from a rule by number or to plain `empty`, which other names do not change.
    pub is_fixed: bool,
    /// What the rules say of its material.
    pub material: Patch,
}

impl Meaning {
    pub(super) fn of(tile: Option<Tile>) -> Self {
        Self {
            tile,
            ..Self::default()
        }
    }

    /// What something means that has both meanings.
    pub(super) fn and(self, other: Self) -> Self {
        let rank = |it: Self| (it.is_fixed, it.tile.map(kinds::rank));
        let (winner, loser) = if self.is_fixed || rank(self) >= rank(other) {
            (self, other)
        } else {
            (other, self)
        };
        Self {
            material: winner.material.over(loser.material),
            ..winner
        }
    }

    /// This meaning, or `other` if it gives no kind.
    pub(super) fn or(self, other: Self) -> Self {
        if self.tile.is_some() { self } else { other }
    }
}

/// What a name is the name of. A rule names the first of these that it can, so that
/// `ground=solid` for a class does not also fill the whole of a layer called Ground.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Scope {
    /// A tile, an IntGrid value or an object.
    Own,
    /// A layer, an object's property, or a picture that LDtk draws over an IntGrid.
    Wider,
}

/// The folded names and numbers of all that is read.
#[derive(Default)]
pub(super) struct Vocabulary {
    pub own: HashSet<String>,
    pub wider: HashSet<String>,
    pub numbers: HashSet<String>,
}

pub(super) struct Rules<'a> {
    own: HashMap<String, &'a TileRule>,
    wider: HashMap<String, &'a TileRule>,
    /// With each rule's place in the list, as the later wins.
    numbers: HashMap<String, (usize, &'a TileRule)>,
    otherwise: Option<&'a TileRule>,
    /// The names of the rules that match nothing, which are likely to be misspelled.
    pub unmatched: Vec<&'a str>,
}

fn meaning(rule: &TileRule) -> Meaning {
    Meaning {
        tile: Some(rule.tile),
        is_fixed: rule.tile == Tile::Empty && rule.material == Patch::default(),
        material: rule.material,
    }
}

/// The name as a plural or a singular, and with or without a leading "is".
fn other_forms(key: &str) -> impl Iterator<Item = String> {
    let shorter = [
        key.strip_suffix('s'),
        key.strip_suffix("es"),
        key.strip_prefix("is"),
    ];
    let longer = [format!("{key}s"), format!("{key}es"), format!("is{key}")];
    shorter
        .into_iter()
        .flatten()
        .map(str::to_owned)
        .chain(longer)
}

impl<'a> Rules<'a> {
    pub(super) fn new(given: &'a [TileRule], vocabulary: &Vocabulary) -> Self {
        let mut rules = Self {
            own: HashMap::new(),
            wider: HashMap::new(),
            numbers: HashMap::new(),
            otherwise: given.iter().rfind(|rule| rule.name == EVERY_OTHER_TILE),
            unmatched: Vec::new(),
        };
        let mut inexact = Vec::new();
        for (index, rule) in given.iter().enumerate() {
            let key = words::fold(&rule.name);
            let number = rule
                .name
                .parse()
                .map_or(key.clone(), |number: u32| number.to_string());
            let is_number = vocabulary.numbers.contains(&number);
            if is_number {
                rules.numbers.insert(number, (index, rule));
            }
            let layer = key
                .strip_prefix(LAYER)
                .filter(|&key| vocabulary.wider.contains(key));
            if let Some(layer) = layer {
                rules.wider.insert(layer.to_owned(), rule);
            } else if vocabulary.own.contains(&key) {
                rules.own.insert(key, rule);
            } else if is_number || rule.name == EVERY_OTHER_TILE {
                continue;
            } else if vocabulary.wider.contains(&key) {
                rules.wider.insert(key, rule);
            } else {
                inexact.push((key, rule));
            }
        }
        // Backwards, and only where there is no rule yet: an exact name wins, then the later rule.
        for (key, rule) in inexact.into_iter().rev() {
            let found = |names: &HashSet<String>| {
                Vec::from_iter(other_forms(&key).filter(|form| names.contains(form)))
            };
            let (forms, table) = match found(&vocabulary.own) {
                forms if forms.is_empty() => (found(&vocabulary.wider), &mut rules.wider),
                forms => (forms, &mut rules.own),
            };
            if forms.is_empty() {
                rules.unmatched.push(&rule.name);
            }
            forms
                .into_iter()
                .for_each(|form| _ = table.entry(form).or_insert(rule));
        }
        rules.unmatched.reverse();
        rules
    }

    fn for_name(&self, name: &Name<'_>, scope: Scope) -> Option<Meaning> {
        let table = if scope == Scope::Own {
            &self.own
        } else {
            &self.wider
        };
        table.get(&name.key).copied().map(meaning)
    }

    /// The kind of a rule that went to tiles or objects, though a layer has its name too.
    pub(super) fn passed_over(&self, layer: &Name<'_>) -> Option<Tile> {
        self.for_name(layer, Scope::Own)?.tile
    }

    /// What the rules alone make of these names.
    pub(super) fn by_name(&self, names: &[Name<'_>], scope: Scope) -> Meaning {
        let meanings = names.iter().filter_map(|name| self.for_name(name, scope));
        meanings.fold(Meaning::default(), Meaning::and)
    }

    /// What these names mean, each by its rule or else as it usually does.
    pub(super) fn with_usual(&self, names: &[Name<'_>], scope: Scope) -> Meaning {
        let each = |name| {
            self.for_name(name, scope)
                .unwrap_or_else(|| Meaning::of(name.usual()))
        };
        names
            .iter()
            .map(each)
            .fold(Meaning::default(), Meaning::and)
    }

    /// What the last rule for any of these numbers says.
    pub(super) fn by_number(&self, numbers: &[String]) -> Meaning {
        let rules = numbers.iter().filter_map(|number| self.numbers.get(number));
        let last = rules.max_by_key(|(index, _)| index);
        last.map_or_else(Meaning::default, |(_, rule)| Meaning {
            is_fixed: true,
            ..meaning(rule)
        })
    }

    /// What `*` makes of a tile with no other meaning.
    pub(super) fn otherwise(&self) -> Meaning {
        self.otherwise.map(meaning).unwrap_or_default()
    }

    /// The name by which a rule reaches a layer.
    pub(super) fn name_for_layer(name: &str, vocabulary: &Vocabulary) -> String {
        let key = words::fold(name);
        let is_taken = vocabulary.own.contains(&key) || vocabulary.numbers.contains(&key);
        if is_taken {
            format!("{LAYER}{name}")
        } else {
            name.to_owned()
        }
    }
}
