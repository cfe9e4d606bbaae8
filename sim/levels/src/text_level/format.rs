//! Writes a level as text.

use std::collections::HashMap;
use std::fmt::Write;

use springtail::Decimal;
use springtail::collision::{Material, Property, Tile, TileMap};
use springtail::level::Level;

use super::{START, platform_numbers};
use crate::{format_material, kinds};

/// The usual character for ice, a conveyor, a spring, water or wind.
fn favourite(material: &Material) -> Option<char> {
    Some(match material.changes().next()? {
        (Property::Grip, _) => 'i',
        (Property::Conveyor, speed) if speed < Decimal::ZERO => '<',
        (Property::Conveyor, _) => '>',
        (Property::Bounce, _) => 's',
        (Property::Gravity | Property::MaxFall, _) => 'w',
        (Property::WindX | Property::WindY, _) => 'u',
        _ => return None,
    })
}

/// The level as text that [`parse_text_level`](crate::parse_text_level) reads back.
#[must_use]
pub fn format_text_level(level: &Level<'_>) -> String {
    let mut text = format!("@tile {}\n", level.tile_size());
    for platform in level.platforms() {
        let numbers = platform_numbers(platform).map(|number| number.to_string());
        let ending = if platform.one_way { " one-way" } else { "" };
        let _ = writeln!(text, "@platform {}{ending}", numbers.join(" "));
    }
    // A P would hide the tile or the material that the start is in.
    let mut marked = level.start();
    if let Some((column, row)) = marked
        .take_if(|&mut (x, y)| level.tile(x, y) != Tile::Empty || level.material(x, y).is_some())
    {
        let _ = writeln!(text, "@start {column} {row}");
    }
    // Letters with accents follow, of which there are more than tiles times materials.
    let mut spare = "abcdefjklmnqrtvxyz0123456789"
        .chars()
        .chain('\u{100}'..='\u{2af}');
    let mut symbols = HashMap::new();
    let mut grid = String::new();
    for row in 0..level.rows() {
        for column in 0..level.columns() {
            let tile = level.tile(column, row);
            grid.push(match level.material(column, row) {
                _ if marked == Some((column, row)) => START,
                None => tile.symbol(),
                Some(material) => symbols.get(&(tile, material)).copied().unwrap_or_else(|| {
                    let favourite =
                        favourite(material).filter(|it| !symbols.values().any(|taken| taken == it));
                    let symbol = favourite.or_else(|| spare.next()).unwrap_or('?');
                    let _ = writeln!(
                        text,
                        "@define {symbol} {} {}",
                        kinds::name(tile),
                        format_material(material)
                    );
                    *symbols.entry((tile, material)).or_insert(symbol)
                }),
            });
        }
        grid.push('\n');
    }
    text + &grid
}
