//! What `--goal` names.

use std::collections::BTreeSet;

use springtail::collision::{Tile, TileMap};
use springtail_levels::{Entity, LevelFile, Room};

use super::printable;
use crate::analysis::reach::Target;

const MOST_NAMES: usize = 20;

pub fn room(room: &Room) -> Target {
    Target::room(
        [room.x, room.y].map(f64::from),
        [room.width, room.height].map(f64::from),
    )
}

/// None for the level's own goal tiles.
pub fn targets(file: &LevelFile, goal: Option<&str>) -> Result<Vec<Target>, String> {
    let level = file.level();
    match goal {
        Some(goal) => named(file, goal),
        None if level.start().is_some() && !level.tiles().contains(&Tile::Goal) => Err(format!(
            "the level has no goal; put a G in a text level, or a tile of the class \"goal\" in \
             an editor's, or name one with --tile NAME=goal, or give --goal {}",
            advice(file)
        )),
        None => Ok(Vec::new()),
    }
}

/// The tile at COLUMN,ROW; or else the entities of that name, the room, or the entities of that class.
fn named(file: &LevelFile, goal: &str) -> Result<Vec<Target>, String> {
    let level = file.level();
    let whole = |text: &str| text.trim().parse::<i64>().ok();
    let place = goal
        .split_once(',')
        .and_then(|(column, row)| Some([whole(column)?, whole(row)?]));
    if let Some([column, row]) = place {
        let last = [level.columns(), level.rows()].map(|count| i64::from(count) - 1);
        if !(0..=last[0]).contains(&column) || !(0..=last[1]).contains(&row) {
            return Err(format!(
                "--goal {column},{row} is outside the level, which goes from 0,0 at the top left to {},{}",
                last[0], last[1]
            ));
        }
        let size = f64::from(level.tile_size());
        return Ok(vec![Target::thing(
            [column, row].map(|tiles| tiles as f64 * size),
            [size; 2],
        )]);
    }

    let wanted = goal.trim().to_lowercase();
    let is_wanted = |name: &str| !wanted.is_empty() && name.trim().to_lowercase() == wanted;
    let entities = |is_meant: &dyn Fn(&Entity) -> bool| {
        let meant = file.entities().iter().filter(|it| is_meant(it));
        Vec::from_iter(meant.map(|it| Target::thing([it.x, it.y], [it.width, it.height])))
    };
    let rooms = file
        .rooms()
        .iter()
        .filter(|it| is_wanted(&it.name))
        .map(room)
        .collect();
    let choices = [
        entities(&|it| is_wanted(&it.name)),
        rooms,
        entities(&|it| it.is_called(goal)),
    ];
    choices
        .into_iter()
        .find(|targets| !targets.is_empty())
        .ok_or_else(|| {
            format!(
                "--goal \"{}\" names no entity or room; give {}",
                printable(goal),
                advice(file)
            )
        })
}

/// What `--goal` can be given in this level.
fn advice(file: &LevelFile) -> String {
    let entities = file.entities().iter().flat_map(|it| [&it.name, &it.class]);
    let names = entities.chain(file.rooms().iter().map(|it| &it.name));
    let names = BTreeSet::from_iter(names.filter(|name| !name.is_empty()));
    let mut shown = Vec::from_iter(names.iter().take(MOST_NAMES).map(|name| printable(name)));
    if names.len() > MOST_NAMES {
        shown.push(format!("and {} more", names.len() - MOST_NAMES));
    }
    match shown.is_empty() {
        true => "COLUMN,ROW".to_owned(),
        false => format!("COLUMN,ROW or one of {}", shown.join(", ")),
    }
}
