//! Where no tile has a meaning, what the layers' names say.

use std::collections::BTreeSet;

use springtail::collision::Tile;

use super::grid::Grid;
use super::meanings::Meanings;
use super::model::{Content, Drawing, Layer};
use super::names::{self, Name, SHAPED};
use crate::{kinds, words};

/// What a layer's name says that it holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// All of the level's solids.
    Collision,
    /// One-way if another layer gives solids, and else the solids.
    Platforms,
    Kind(Tile),
}

impl Role {
    /// `Collision Layer`, `ground_tiles` and `Walls 2` go by their first words.
    fn of_name(name: &Name<'_>) -> Option<Self> {
        let key = name.key.trim_end_matches(|c: char| c.is_ascii_digit());
        let filler = ["layer", "tiles", "objects", "map"]
            .iter()
            .find_map(|word| key.strip_suffix(word));
        let key = filler.unwrap_or(key);
        Some(
            match kinds::known(key).or((key == "terrain").then_some((Tile::Solid, key)))? {
                (_, name) if name.starts_with("colli") => Self::Collision,
                (_, "platform") => Self::Platforms,
                (tile, _) => Self::Kind(tile),
            },
        )
    }

    pub(super) fn of(names: &[Name<'_>]) -> Option<Self> {
        let roles = names.iter().filter_map(Self::of_name);
        roles.max_by_key(|&role| (kinds::rank(role.tile()), role == Self::Collision))
    }

    pub(super) fn tile(self) -> Tile {
        match self {
            Self::Collision => Tile::Solid,
            Self::Platforms => Tile::OneWay,
            Self::Kind(tile) => tile,
        }
    }
}

/// The kind that a word within a name suggests, as in "Death Zones". It is offered, never assumed.
pub(super) fn suggestion(key: &str) -> Option<Tile> {
    const WORDS: [(Tile, &[&str]); 6] = [
        (
            Tile::Hazard,
            &[
                "hazard", "spike", "death", "deadly", "danger", "damage", "lava",
            ],
        ),
        (Tile::Ladder, &["ladder"]),
        (Tile::Coin, &["coin"]),
        (Tile::Goal, &["goal", "finish"]),
        (Tile::OneWay, &["oneway", "jumpthr"]),
        (
            Tile::Solid,
            &["colli", "solid", "block", "obstacle", "terrain"],
        ),
    ];
    let found = WORDS
        .iter()
        .find(|(_, words)| words.iter().any(|word| key.contains(word)));
    found.map(|&(tile, _)| tile)
}

/// Whether a layer's name says that the player passes in front of it or behind it.
pub(super) fn is_scenery(layer: &Layer) -> bool {
    let key = words::fold(&layer.name);
    let is_short = key.starts_with("bg") || key.starts_with("fg");
    is_short
        || ["back", "foreground", "deco", "parallax", "sky"]
            .iter()
            .any(|word| key.contains(word))
}

/// The chosen layers that hold anything, art apart.
pub(super) fn drawn_layers(drawing: &Drawing) -> Vec<usize> {
    let with_objects: BTreeSet<_> = drawing.objects.iter().map(|object| object.layer).collect();
    let is_drawn = |&(index, layer): &(usize, &Layer)| {
        layer.chosen && (with_objects.contains(&index) || layer.cells().next().is_some())
    };
    drawing
        .layers
        .iter()
        .enumerate()
        .filter(is_drawn)
        .map(|(index, _)| index)
        .collect()
}

/// What was guessed, besides each layer's kind.
#[derive(Default)]
pub(super) struct Guess {
    /// One layer or the objects give all the solids, so that art does not paint over them.
    pub solids_are_final: bool,
    pub note: Option<String>,
}

/// Gives the layers their kinds. `floors` holds the floors of the objects that rules name, if any.
pub(super) fn guess(
    drawing: &Drawing,
    meanings: &mut Meanings<'_>,
    floors: Option<&Grid>,
) -> Guess {
    let mut drawn = drawn_layers(drawing);
    drawn.retain(|&index| drawing.layers[index].content != Content::Art);
    let mut roles: Vec<Option<Role>> = Vec::new();
    for (layer, meaning) in drawing.layers.iter().zip(&meanings.layers) {
        let inherited = layer.group.and_then(|group| roles[group]);
        roles.push(Role::of(&meaning.names).or(inherited));
    }
    drawn.retain(|&index| {
        !names::deny_solid(&drawing.layers[index].properties)
            || meanings.layers[index].ruled.tile.is_some()
            || roles[index].is_some_and(|role| !kinds::is_floor(role.tile()))
    });
    let spoken_for = sorted_by_rules(drawing, meanings, &roles);
    drawn.retain(|index| !spoken_for.contains(index));
    let ruled = |index: usize| meanings.layers[index].ruled.tile;
    let is_collision = |&index: &usize| {
        roles[index] == Some(Role::Collision) && ruled(index).is_none_or(|tile| tile == Tile::Solid)
    };
    let has_collision = drawn.iter().any(is_collision);
    let mut has_solids = drawn.iter().any(|&index| ruled(index) == Some(Tile::Solid));
    drawn.retain(|&index| ruled(index).is_none());

    let mut kinds = vec![None; drawing.layers.len()];
    let mut platforms = Vec::new();
    let mut has_art = false;
    for &index in &drawn {
        let Some(role) = roles[index] else { continue };
        if kinds::is_floor(role.tile())
            && floors.is_some_and(|it| is_art_of(&drawing.layers[index], it))
        {
            has_art = true;
        } else if role == Role::Platforms {
            platforms.push(index);
        } else if !(has_collision && role == Role::Kind(Tile::Solid)) {
            kinds[index] = Some(role.tile());
            has_solids |= role.tile() == Tile::Solid;
        }
    }
    for &index in &platforms {
        kinds[index] = Some(if has_solids || has_art {
            Tile::OneWay
        } else {
            Tile::Solid
        });
    }
    let mut guess = Guess {
        solids_are_final: has_collision,
        note: None,
    };
    if !has_solids && platforms.is_empty() && floors.is_none() {
        drawn.retain(|&index| roles[index].is_none());
        match only_layer(drawing, &drawn) {
            Some(index) => kinds[index] = Some(Tile::Solid),
            None => guess.note = guess_by_shapes(drawing, meanings, &drawn),
        }
    }
    meanings
        .layers
        .iter_mut()
        .zip(kinds)
        .for_each(|(layer, kind)| layer.guessed = kind);
    guess
}

/// The object layers whose solids the rules name, so that their other objects are something else.
/// A collision layer's nameless shapes are still solid.
fn sorted_by_rules(
    drawing: &Drawing,
    meanings: &Meanings<'_>,
    roles: &[Option<Role>],
) -> BTreeSet<usize> {
    let (mut ruled, mut nameless) = (BTreeSet::new(), BTreeSet::new());
    for object in &drawing.objects {
        let kind = meanings.ruled(object, &drawing.layers[object.layer]).tile;
        if kind == Some(Tile::Solid) && meanings.layers[object.layer].ruled.tile.is_none() {
            ruled.insert(object.layer);
        } else if kind.is_none()
            && object.entity.label().is_empty()
            && roles[object.layer] == Some(Role::Collision)
        {
            nameless.insert(object.layer);
        }
    }
    &ruled - &nameless
}

/// Whether most of a tile layer lies under floors that objects give.
fn is_art_of(layer: &Layer, floors: &Grid) -> bool {
    let vote = |(place, _)| {
        if kinds::is_floor(floors.tile(place)) {
            1
        } else {
            -1
        }
    };
    layer.cells().map(vote).sum::<i64>() > 0
}

/// The only tile layer with no meaning, if it is not an IntGrid of several values, or else the
/// only layer that `--layer` chose.
fn only_layer(drawing: &Drawing, unnamed: &[usize]) -> Option<usize> {
    let holds_cells = |layer: &Layer| matches!(layer.content, Content::Tiles | Content::Values);
    let is_alone = drawing
        .layers
        .iter()
        .filter(|it| it.chosen && holds_cells(it) && it.cells().next().is_some())
        .count()
        == 1;
    let cells: Vec<_> = unnamed
        .iter()
        .copied()
        .filter(|&index| holds_cells(&drawing.layers[index]))
        .collect();
    match (&cells[..], unnamed) {
        (&[index], _) => {
            let layer = &drawing.layers[index];
            let first = layer.cells().next().map(|(_, number)| number);
            let is_uniform = layer.content == Content::Tiles
                || layer.cells().all(|(_, number)| Some(number) == first);
            (is_uniform && (is_alone || !is_scenery(layer))).then_some(index)
        }
        ([], &[index]) if drawing.layers.iter().any(|layer| !layer.chosen) => Some(index),
        _ => None,
    }
}

/// As a last resort, the tiles that have collision shapes are solid.
fn guess_by_shapes(
    drawing: &Drawing,
    meanings: &mut Meanings<'_>,
    unnamed: &[usize],
) -> Option<String> {
    let brushes = unnamed
        .iter()
        .flat_map(|&index| drawing.layers[index].brushes.values());
    let mut any = false;
    for &brush in brushes.filter(|&&brush| !drawing.brushes[brush].shapes.is_empty()) {
        meanings.brushes[brush].own.tile.get_or_insert(Tile::Solid);
        any = true;
    }
    any.then(|| {
        format!(
            "no tile has a meaning, so those with a collision shape are read as solid; \
             to change that, use --tile {SHAPED}=KIND"
        )
    })
}
