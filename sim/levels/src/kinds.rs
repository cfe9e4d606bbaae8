//! The names by which editors and users know each tile.

use springtail::collision::Tile;

use crate::words;

/// Each tile's kind, then the other names that mean it. Of a tile's several
/// names, the one listed last wins: a spike that is also "collision" is a hazard.
const NAMES: [(Tile, &[&str]); 13] = [
    (Tile::Empty, &["empty"]),
    (
        Tile::Solid,
        &["solid", "collision", "wall", "ground", "dirt", "stone"],
    ),
    (Tile::OneWay, &["one-way", "platform"]),
    (Tile::SlopeUp, &["slope-up"]),
    (Tile::SlopeDown, &["slope-down"]),
    (Tile::GentleUpLow, &["gentle-up-low"]),
    (Tile::GentleUpHigh, &["gentle-up-high"]),
    (Tile::GentleDownHigh, &["gentle-down-high"]),
    (Tile::GentleDownLow, &["gentle-down-low"]),
    (Tile::Ladder, &["ladder"]),
    (Tile::Coin, &["coin"]),
    (Tile::Goal, &["goal", "win", "exit"]),
    (Tile::Hazard, &["hazard", "kill", "spike"]),
];

fn position(name: &str) -> Option<usize> {
    let name = words::fold(name);
    let is_it = |known: &&str| known.chars().filter(|&c| c != '-').eq(name.chars());
    NAMES.iter().position(|(_, known)| known.iter().any(is_it))
}

/// What a tile with these names usually means.
pub(crate) fn of_names(names: &[String]) -> Option<Tile> {
    let last = names.iter().filter_map(|name| position(name)).max()?;
    Some(NAMES[last].0)
}

/// The tile that a user asks for, by a name or by its character in a text level.
pub(crate) fn of_kind(kind: &str) -> Option<Tile> {
    let by_symbol = || Tile::from_symbol(kind.trim().parse().ok()?);
    position(kind)
        .map(|index| NAMES[index].0)
        .or_else(by_symbol)
}

/// Every kind, for a message.
pub(crate) fn list() -> String {
    NAMES.map(|(_, names)| names[0]).join(", ")
}

#[test]
fn every_tile_has_a_kind() {
    for tile in Tile::ALL {
        assert!(NAMES.iter().any(|(named, _)| named == tile), "{tile:?}");
    }
}
