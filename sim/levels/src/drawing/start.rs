//! Which object marks the start, and the tile that it stands in.

use springtail::collision::Tile;

use super::grid::Grid;
use super::meanings::Meanings;
use super::model::{Drawing, Object};
use super::names;
use super::raster::SLIVER;
use crate::error::refuse;
use crate::{Entity, Error, Start, kinds, words};

/// What marks the start, the surest first: a "spawn" beside a "player" is an enemy's. An object
/// outside the map is a mistake if its name is marked `true`, and else is passed over.
const NAMES: [(&str, bool); 13] = [
    ("player", true),
    ("playerstart", true),
    ("start", true),
    ("mainplayer", false),
    ("playerspawn", false),
    ("playerspawnpoint", false),
    ("spawn", true),
    ("spawnpoint", false),
    ("hero", false),
    ("startpoint", false),
    ("startposition", false),
    ("player1", false),
    ("playerone", false),
];

/// The object that marks the start.
pub(super) struct Marker {
    pub object: usize,
    /// The tile that holds it, in the editor's columns and rows.
    pub place: [i64; 2],
    /// How far down that tile its feet are, in tiles.
    depth: f64,
    is_guess: bool,
    has_rival: bool,
}

/// For a point, the tile that it is in, and for a box, the one at its feet; and how far down it is.
fn feet(entity: &Entity, tile_size: u16) -> ([i64; 2], f64) {
    let side = f64::from(tile_size);
    let bottom = (entity.y + entity.height) / side;
    let row = (bottom.ceil() - 1.0).max((entity.y / side).floor());
    let column = ((entity.x + entity.width / 2.0) / side).floor();
    ([column as i64, row as i64], bottom - row)
}

pub(super) fn find(
    drawing: &Drawing,
    meanings: &Meanings<'_>,
    wanted: Option<&Start>,
) -> Result<Option<Marker>, Error> {
    let wanted = match wanted {
        Some(Start::Object(name)) => Some((name, words::fold(name))),
        Some(Start::Tile(..)) | None => None,
    };
    let position = |key: &str| NAMES.iter().position(|&(known, _)| known == key);
    let by_brush: Vec<_> = meanings
        .brushes
        .iter()
        .map(|it| it.names.first().and_then(|name| position(&name.key)))
        .collect();
    let by_layer: Vec<_> = meanings
        .layers
        .iter()
        .map(|it| it.names.first().and_then(|name| position(&name.key)))
        .collect();
    let rank = |object: &Object| {
        let entity = &object.entity;
        if let Some((_, key)) = &wanted {
            return [&entity.name, &entity.class, &entity.layer]
                .iter()
                .position(|name| words::fold(name) == *key);
        }
        let is_inside = drawing.infinite
            || drawing
                .area
                .local(feet(entity, drawing.tile_size).0)
                .is_some();
        let pictured = object
            .picture
            .filter(|_| entity.class.is_empty())
            .and_then(|(brush, _)| by_brush[brush]);
        let own = names::of_entity(entity)
            .filter_map(|name| position(&name.key))
            .chain(pictured);
        match own.filter(|&rank| is_inside || NAMES[rank].1).min() {
            // A "spawn" with a name of its own, such as "potion", is the least sure.
            Some(rank)
                if NAMES[rank].0 == "spawn"
                    && names::of_entity(entity).any(|it| it.key != "spawn") =>
            {
                Some(NAMES.len())
            }
            Some(rank) => Some(rank),
            None => by_layer[object.layer]
                .filter(|_| is_inside && entity.label().is_empty())
                .map(|rank| NAMES.len() + 1 + rank),
        }
    };
    let ranked = drawing.objects.iter().enumerate();
    let ranked = ranked.filter_map(|(index, object)| {
        Some(((!drawing.home.contains(&index), rank(object)?), index))
    });
    let mut ranked: Vec<_> = ranked.collect();
    ranked.sort_unstable();
    let Some(&(best, object)) = ranked.first() else {
        if let Some((name, _)) = wanted {
            let labels = drawing
                .objects
                .iter()
                .flat_map(|it| names::of_entity(&it.entity));
            let (name, known) = (
                words::quoted(name),
                words::listed(labels.map(|name| name.text)),
            );
            refuse!("no object is called {name}; --start can be COLUMN,ROW or one of: {known}");
        }
        return Ok(None);
    };
    let (place, depth) = feet(&drawing.objects[object].entity, drawing.tile_size);
    let has_rival = ranked.get(1).is_some_and(|&(rank, _)| rank == best);
    Ok(Some(Marker {
        object,
        place,
        depth,
        is_guess: wanted.is_none() && best.1 > 0,
        has_rival,
    }))
}

/// Where nothing marks the start for sure, the `--start` for what most sounds as if it did.
pub(super) fn offer(
    drawing: &Drawing,
    meanings: &Meanings<'_>,
    grid: &Grid,
    idle: &[usize],
) -> Option<String> {
    const WORDS: [&str; 5] = ["player", "start", "hero", "begin", "spawn"];
    let rank = |key: &str| WORDS.iter().position(|word| key.contains(word));
    let best = |names: &[names::Name<'_>]| names.iter().filter_map(|it| rank(&it.key)).min();
    let by_layer: Vec<_> = meanings.layers.iter().map(|it| best(&it.names)).collect();
    let by_brush: Vec<_> = meanings.brushes.iter().map(|it| best(&it.names)).collect();
    let objects = idle.iter().filter_map(|&index| {
        let Object { entity, layer, .. } = &drawing.objects[index];
        let properties = entity.properties.iter().flat_map(names::of_property);
        let own = names::of_entity(entity).chain(properties);
        let rank = own
            .filter_map(|it| rank(&it.key))
            .chain(by_layer[*layer])
            .min()?;
        let (place, depth) = feet(entity, drawing.tile_size);
        Some((rank, standing(place, depth, grid)?, "an object", *layer))
    });
    let tiles = drawing.layers.iter().enumerate().filter(|(_, layer)| {
        layer
            .brushes
            .values()
            .any(|&brush| by_brush[brush].is_some())
    });
    let tiles = tiles.filter_map(|(index, layer)| {
        layer.cells().find_map(|(place, number)| {
            let rank = by_brush[*layer.brushes.get(&number)?]?;
            Some((rank, grid.area.local(place)?, "a tile", index))
        })
    });
    Some(match objects.chain(tiles).min_by_key(|it| it.0) {
        Some((_, [column, row], what, layer)) => format!(
            "nothing marks the start for sure; if {what} in layer {} does, add --start \
             {column},{row}",
            words::quoted(&drawing.layers[layer].name)
        ),
        None => {
            let labels = idle
                .iter()
                .map(|&index| drawing.objects[index].entity.label());
            let mut labels = labels
                .filter(|label| !label.is_empty() && kinds::of_key(&words::fold(label)).is_none())
                .peekable();
            labels.peek()?;
            format!(
                "nothing marks the start; add --start COLUMN,ROW, or --start NAME with one of: {}",
                words::listed(labels)
            )
        }
    })
}

/// The level's column and row for feet that are `depth` down a tile, if that is inside.
fn standing(place @ [column, row]: [i64; 2], depth: f64, grid: &Grid) -> Option<[usize; 2]> {
    let above = [column, row.saturating_sub(1)];
    let is_on_floor =
        depth < SLIVER && kinds::is_floor(grid.tile(place)) && grid.tile(above) != Tile::Solid;
    let on_floor = grid.area.local(above).filter(|_| is_on_floor);
    on_floor.or(grid.area.local(place))
}

impl Marker {
    /// The start's column and row in the level.
    pub(super) fn settle(
        &self,
        drawing: &Drawing,
        grid: &Grid,
        notes: &mut Vec<String>,
    ) -> Result<[usize; 2], Error> {
        let [column, row] = self.place;
        let Some(place @ [column, row]) = standing(self.place, self.depth, grid) else {
            let [width, height] = grid.area.size;
            refuse!(
                "the start, in column {column}, row {row}, is outside the map of {width}x{height} \
                 tiles; move it inside, or use --start COLUMN,ROW"
            );
        };
        const CURE: &str = "to change that, use --start NAME or --start COLUMN,ROW";
        if self.has_rival {
            notes.push(format!(
                "several objects mark the start; the first, in column {column}, row {row}, is \
                 used; {CURE}"
            ));
        }
        if self.is_guess {
            let entity = &drawing.objects[self.object].entity;
            let object = match (entity.name.as_str(), entity.class.as_str()) {
                ("", "") => format!("an object in layer {}", words::quoted(&entity.layer)),
                (label, "") | ("", label) => format!("the object {}", words::quoted(label)),
                (name, class) => format!(
                    "the object {} of class {}",
                    words::quoted(name),
                    words::quoted(class)
                ),
            };
            notes.push(format!(
                "the start is {object}, in column {column}, row {row}; {CURE}"
            ));
        }
        Ok(place)
    }
}
