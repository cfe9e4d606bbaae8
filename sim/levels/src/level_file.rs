//! A level that owns its data.

use std::path::PathBuf;

use springtail::collision::{Material, Side, Tile, TileMap};
use springtail::level::{Level, Shuttle};

use crate::error::refuse;
use crate::material::{self, Materials};
use crate::{Entity, Error, Room, TileLayer, limits};

/// A level that was read, and what came to light while reading it.
#[derive(Clone, Debug)]
pub struct LevelFile {
    columns: u32,
    tile_size: u16,
    tiles: Vec<Tile>,
    start: Option<(u32, u32)>,
    platforms: Vec<Shuttle>,
    materials: Vec<Material>,
    made_of: Vec<u8>,
    open_sides: Vec<Side>,
    name: Option<String>,
    notes: Vec<String>,
    pub(crate) sources: Vec<PathBuf>,
    pub(crate) entities: Vec<Entity>,
    pub(crate) rooms: Vec<Room>,
    pub(crate) tile_layers: Vec<TileLayer>,
}

impl LevelFile {
    pub(crate) fn new(
        columns: usize,
        tile_size: u16,
        tiles: Vec<Tile>,
        start: Option<[usize; 2]>,
        platforms: Vec<Shuttle>,
    ) -> Self {
        Self {
            columns: columns as u32,
            tile_size,
            tiles,
            start: start.map(|[column, row]| (column as u32, row as u32)),
            platforms,
            materials: Vec::new(),
            made_of: Vec::new(),
            open_sides: Vec::new(),
            name: None,
            notes: Vec::new(),
            sources: Vec::new(),
            entities: Vec::new(),
            rooms: Vec::new(),
            tile_layers: Vec::new(),
        }
    }

    /// Keeps the materials that are used, numbered in the order in which they first appear.
    pub(crate) fn with_materials(
        mut self,
        all: &Materials,
        mut made_of: Vec<u8>,
    ) -> Result<Self, Error> {
        let mut new_numbers = vec![0; all.0.len()];
        for number in made_of.iter_mut().filter(|number| **number != 0) {
            let index = usize::from(*number - 1);
            if new_numbers[index] == 0 {
                self.materials.push(all.0[index]);
                new_numbers[index] = self.materials.len() as u8;
            }
            *number = new_numbers[index];
        }
        if self.materials.len() > Level::MAX_MATERIALS {
            return Err(material::too_many());
        }
        if !self.materials.is_empty() {
            self.made_of = made_of;
        }
        Ok(self)
    }

    /// Moves the start to a column and row that the user gave.
    pub(crate) fn set_start(&mut self, column: u32, row: u32) -> Result<(), Error> {
        let (columns, rows) = (self.columns, self.level().rows());
        if column >= columns || row >= rows {
            refuse!(
                "--start {column},{row} is outside the level of {columns}x{rows} tiles; count from 0"
            );
        }
        self.start = Some((column, row));
        Ok(())
    }

    /// Adds a note if the start is inside a solid tile.
    pub(crate) fn checking_start(mut self) -> Self {
        let buried = self
            .start
            .filter(|&(column, row)| self.level().tile(column, row) == Tile::Solid);
        self.notes.extend(buried.map(|(column, row)| {
            format!(
                "the start, in column {column}, row {row}, is inside a solid tile; move it up, \
                 or use --start COLUMN,ROW"
            )
        }));
        self
    }

    /// Gives it a name, unless it has one.
    pub(crate) fn named(mut self, name: &str) -> Self {
        self.name.get_or_insert_with(|| name.to_owned());
        self
    }

    pub(crate) fn noting(mut self, notes: impl IntoIterator<Item = String>) -> Self {
        self.notes.splice(..0, notes);
        self
    }

    pub(crate) fn check_size([width, height]: [u64; 2]) -> Result<[usize; 2], Error> {
        match width.saturating_mul(height) {
            0 => refuse!("it is {width}x{height} tiles, so it holds none"),
            tiles if tiles > limits::TILES as u64 => refuse!(
                "the level is too large at {width}x{height} tiles: the limit is {} tiles, \
                 such as 2048x2048; split it",
                limits::TILES
            ),
            _ => Ok([width as usize, height as usize]),
        }
    }

    pub(crate) fn check_tile_size(pixels: i64) -> Result<u16, Error> {
        let most = Level::MAX_TILE_SIZE;
        match u16::try_from(pixels) {
            Ok(pixels) if (1..=most).contains(&pixels) => Ok(pixels),
            _ => refuse!("the tile size is {pixels}; it must be from 1 to {most} pixels"),
        }
    }

    /// The level, ready for a simulation.
    #[must_use]
    pub fn level(&self) -> Level<'_> {
        let level = Level::new(self.columns, self.tile_size, &self.tiles);
        let level = level
            .with_platforms(&self.platforms)
            .with_materials(&self.materials, &self.made_of);
        let level = self
            .open_sides
            .iter()
            .copied()
            .fold(level, Level::with_open_side);
        self.start
            .map_or(level, |(column, row)| level.with_start(column, row))
    }

    /// An LDtk level's name, or else the file's without its extension, or else `level`.
    ///
    /// It may hold any character: escape it before it goes into markup or code.
    #[must_use]
    pub fn name(&self) -> &str {
        self.name.as_deref().unwrap_or("level")
    }

    /// What the user should be told, such as which other levels the file holds. One line each.
    #[must_use]
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// Every file that was read, tilesets included, for `cargo::rerun-if-changed` or a watcher.
    #[must_use]
    pub fn sources(&self) -> &[PathBuf] {
        &self.sources
    }

    /// Every object or entity of an editor's file, in the file's order.
    #[must_use]
    pub fn entities(&self) -> &[Entity] {
        &self.entities
    }

    /// The rooms of a [world](crate::Options::with_world), in the project's order. Other levels have none.
    #[must_use]
    pub fn rooms(&self) -> &[Room] {
        &self.rooms
    }

    /// The numbers of the tiles in each of an editor's layers, the lowest layer first.
    #[must_use]
    pub fn tile_layers(&self) -> &[TileLayer] {
        &self.tile_layers
    }
}

impl From<&Level<'_>> for LevelFile {
    fn from(level: &Level<'_>) -> Self {
        let start = level
            .start()
            .map(|(column, row)| [column as usize, row as usize]);
        let (tiles, platforms) = (level.tiles().to_vec(), level.platforms().to_vec());
        let (materials, made_of) = level.materials();
        Self {
            materials: materials.to_vec(),
            made_of: made_of.to_vec(),
            open_sides: [Side::Left, Side::Right]
                .into_iter()
                .filter(|&side| level.is_open(side))
                .collect(),
            ..Self::new(
                level.columns() as usize,
                level.tile_size(),
                tiles,
                start,
                platforms,
            )
        }
    }
}
