//! A text level as the editor sees it, and back.
//!
//! The attached bytes are each cell's tile, row by row, and then each cell's material.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::json;
use springtail::Decimal;
use springtail::collision::{Material, Property, Tile, TileMap};
use springtail::level::{Level, Shuttle};
use springtail_levels::{format_text_level, parse_text_level};

use crate::request::{Answer, Reply};

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Grid {
    columns: u32,
    rows: u32,
    tile_size: u16,
    start: Option<(u32, u32)>,
    platforms: Vec<Platform>,
    /// The properties of each that are not the default.
    materials: Vec<BTreeMap<String, f64>>,
}

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
struct Platform {
    /// The left, top, width and height.
    bounds: [f64; 4],
    travel: [f64; 2],
    seconds: f64,
    is_one_way: bool,
}

pub fn read(text: &str) -> Answer {
    let file = parse_text_level(text)?;
    let level = file.level();
    let (materials, made_of) = level.materials();
    let platform = |it: &Shuttle| Platform {
        bounds: [it.x, it.y, it.width, it.height].map(Decimal::as_f64),
        travel: [it.dx, it.dy].map(Decimal::as_f64),
        seconds: it.seconds.as_f64(),
        is_one_way: it.one_way,
    };
    let properties = |material: &Material| {
        let changes = material.changes();
        BTreeMap::from_iter(changes.map(|(it, value)| (it.key().to_owned(), value.as_f64())))
    };
    let grid = Grid {
        columns: level.columns(),
        rows: level.rows(),
        tile_size: level.tile_size(),
        start: level.start(),
        platforms: level.platforms().iter().map(platform).collect(),
        materials: materials.iter().map(properties).collect(),
    };
    let mut bytes = Vec::from_iter(level.tiles().iter().map(|&tile| tile as u8));
    bytes.extend(made_of);
    bytes.resize(2 * level.tiles().len(), 0);
    let value = json!(grid);
    Ok(Reply { value, bytes })
}

impl Grid {
    pub fn write(&self, bytes: &[u8]) -> Answer {
        let (tiles, made_of) = bytes.split_at(bytes.len() / 2);
        let tiles = Vec::from_iter(
            tiles
                .iter()
                .map(|&it| Tile::from_u8(it).unwrap_or_default()),
        );
        let platforms = Vec::from_iter(self.platforms.iter().map(Platform::shuttle));
        let materials = Vec::from_iter(self.materials.iter().map(material));
        let mut level = Level::new(self.columns, self.tile_size, &tiles)
            .with_platforms(&platforms)
            .with_materials(&materials, made_of);
        if let Some((column, row)) = self.start {
            level = level.with_start(column, row);
        }
        let text = format_text_level(&level);
        // The reader knows the limits.
        parse_text_level(&text)?;
        Ok(json!(text).into())
    }
}

impl Platform {
    fn shuttle(&self) -> Shuttle {
        let [x, y, width, height] = self.bounds.map(Decimal::new);
        let [dx, dy] = self.travel.map(Decimal::new);
        Shuttle::new(x, y, width, height)
            .with_travel(dx, dy, Decimal::new(self.seconds))
            .with_one_way(self.is_one_way)
    }
}

fn material(properties: &BTreeMap<String, f64>) -> Material {
    let given = |it: &Property| Some((*it, Decimal::new(*properties.get(it.key())?)));
    let changes = Property::ALL.iter().filter_map(given);
    changes.fold(Material::DEFAULT, |material, (property, value)| {
        material.with(property, value)
    })
}
