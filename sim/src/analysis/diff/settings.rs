//! How two replays' levels, tunings, number types and inputs differ.

use springtail::collision::{Material, Side, Tile, TileMap};
use springtail::controller::{Field, Input, Tuning};
use springtail::level::{Level, Shuttle};

use super::{FilePlayer, differing};
use crate::{Difference, Fields};

const MOST_TILES: usize = 8;

/// The number type, and each tuning key.
pub fn of_physics(players: [&FilePlayer<'_>; 2]) -> Vec<Difference> {
    let [first, second] = players.map(|player| {
        let number = player.snapshot().map(|state| state.number().to_string());
        let tuning = player.tuning().into_iter().flat_map(|tuning| {
            let value = move |&field: &Field| (field.key().to_owned(), as_written(tuning, field));
            Field::ALL.iter().map(value)
        });
        let number = number.map(|name| ("number".to_owned(), name));
        number.into_iter().chain(tuning).collect::<Fields>()
    });
    first.differences(&second)
}

pub fn of_inputs(inputs: [Input; 2]) -> Vec<Difference> {
    let sticks = inputs.map(|it| f64::from(it.stick) / f64::from(Input::FULL_STICK));
    [
        differing("buttons", inputs.map(|it| it.buttons)),
        differing("stick", sticks),
        differing("material", inputs.map(|it| properties(&it.material))),
        differing("manual", inputs.map(|it| it.manual)),
    ]
    .concat()
}

/// The size, start, open sides, platforms, and the first few tiles that differ in kind or material.
pub fn of_levels(players: [&FilePlayer<'_>; 2]) -> Vec<Difference> {
    let levels = players.map(FilePlayer::level);
    let [first, second] = levels.map(|level| level.as_ref().map(outline).unwrap_or_default());
    let mut differences = first.differences(&second);
    if let [Some(first), Some(second)] = levels {
        let columns = first.columns().min(second.columns());
        let rows = 0..first.rows().min(second.rows());
        let mut changed = rows
            .flat_map(|row| (0..columns).map(move |column| (column, row)))
            .filter(|&(column, row)| cell(&first, column, row) != cell(&second, column, row));
        for (column, row) in changed.by_ref().take(MOST_TILES) {
            let cells = [first, second].map(|level| cell(&level, column, row));
            let symbols = cells.map(|(tile, _)| tile.symbol());
            differences.extend(differing(&format!("level.tile({column}, {row})"), symbols));
            let materials = cells.map(|(_, material)| properties(&material));
            differences.extend(differing(
                &format!("level.material({column}, {row})"),
                materials,
            ));
        }
        let more = changed.count();
        if more > 0 {
            differences.extend(differing(&format!("and {more} more tiles"), ["...", " "]));
        }
    }
    differences
}

/// A material counts by what it does, and not by its number in the level.
fn cell(level: &Level<'_>, column: u32, row: u32) -> (Tile, Material) {
    let material = level.material(column, row).copied();
    (level.tile(column, row), material.unwrap_or_default())
}

fn properties(material: &Material) -> String {
    let changes = material.changes();
    let changes = changes.map(|(property, value)| format!("{}={value}", property.key()));
    changes.collect::<Vec<_>>().join(" ")
}

fn as_written(tuning: &Tuning, field: Field) -> String {
    let value = tuning.get(field);
    let choice = usize::try_from(value.millionths() / 1_000_000).ok();
    let choice = choice.and_then(|index| field.choices().get(index));
    choice.map_or(value.to_string(), ToString::to_string)
}

fn outline(level: &Level<'_>) -> Fields {
    let start = level.start().map(|start| format!("{start:?}"));
    let sizes = [
        ("level.columns", level.columns().to_string()),
        ("level.rows", level.rows().to_string()),
        ("level.tile_size", level.tile_size().to_string()),
        ("level.start", start.unwrap_or_default()),
        ("level.open_left", level.is_open(Side::Left).to_string()),
        ("level.open_right", level.is_open(Side::Right).to_string()),
    ];
    let platforms = (0..).zip(level.platforms());
    let platforms = platforms.map(|(index, it)| (format!("level.platforms[{index}]"), line(it)));
    let sizes = sizes.map(|(name, value)| (name.to_owned(), value));
    sizes.into_iter().chain(platforms).collect()
}

/// As a text level gives it.
fn line(it: &Shuttle) -> String {
    let values = [it.x, it.y, it.width, it.height, it.dx, it.dy, it.seconds];
    let kind = if it.one_way { " one-way" } else { "" };
    values.map(|value| value.to_string()).join(" ") + kind
}
