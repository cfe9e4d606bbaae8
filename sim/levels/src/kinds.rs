//! The names by which editors and users know each tile.

use springtail::collision::Tile;

use crate::words;

/// Each tile's kind, then the other names that mean it. Of a tile's several
/// names, the one listed last wins: a spike that is also "collision" is a hazard.
const NAMES: [(Tile, &[&str]); 13] = [
    (Tile::Empty, &["empty"]),
    (
        Tile::Solid,
        &[
            "solid",
            "collision",
            "collide",
            "collider",
            "collidable",
            "wall",
            "ground",
            "dirt",
            "stone",
        ],
    ),
    (Tile::OneWay, &["one-way", "platform", "one-way-platform"]),
    (Tile::SlopeUp, &["slope-up"]),
    (Tile::SlopeDown, &["slope-down"]),
    (Tile::GentleUpLow, &["gentle-up-low"]),
    (Tile::GentleUpHigh, &["gentle-up-high"]),
    (Tile::GentleDownHigh, &["gentle-down-high"]),
    (Tile::GentleDownLow, &["gentle-down-low"]),
    (Tile::Ladder, &["ladder"]),
    (Tile::Coin, &["coin"]),
    (Tile::Goal, &["goal", "win", "exit"]),
    (Tile::Hazard, &["hazard", "kill", "spike", "lethal"]),
];

/// The entry of the table that a folded name is a form of: `issolid` and `solids` are `solid`.
pub(crate) fn known(key: &str) -> Option<(Tile, &'static str)> {
    let key = key.strip_prefix("is").unwrap_or(key);
    let key = key.strip_suffix('s').unwrap_or(key);
    let is_it = |known: &&&str| known.bytes().filter(|&c| c != b'-').eq(key.bytes());
    let find = |&(tile, names): &(Tile, &[&'static str])| Some((tile, *names.iter().find(is_it)?));
    NAMES.iter().find_map(find)
}

/// What a folded name usually means.
pub(crate) fn of_key(key: &str) -> Option<Tile> {
    known(key).map(|(tile, _)| tile)
}

/// The tile's place in the table.
pub(crate) fn rank(tile: Tile) -> usize {
    NAMES.iter().take_while(|(named, _)| *named != tile).count()
}

/// What a rule calls the tile.
pub(crate) fn name(tile: Tile) -> &'static str {
    NAMES[rank(tile)].1[0]
}

/// The tile that a user asks for, by a name or by its character in a text level.
pub(crate) fn of_kind(kind: &str) -> Option<Tile> {
    let by_symbol = || Tile::from_symbol(kind.trim().parse().ok()?);
    of_key(&words::fold(kind)).or_else(by_symbol)
}

/// Whether a body can stand on it, ladders apart.
pub(crate) fn is_floor(tile: Tile) -> bool {
    tile == Tile::OneWay || tile.edge_heights() != (0, 0)
}

/// Every kind, for a message.
pub(crate) fn list() -> String {
    NAMES.map(|(_, names)| names[0]).join(", ")
}

#[test]
fn every_tile_has_a_kind() {
    for &tile in Tile::ALL {
        assert_eq!(of_kind(name(tile)), Some(tile));
    }
}
