//! What a Tiled map holds that matters here, the same for XML and JSON.

use std::borrow::Cow;
use std::collections::HashMap;

use crate::{Property, Shape};

pub(super) struct Map<'a> {
    pub orientation: Option<String>,
    pub infinite: bool,
    /// In tiles. An infinite map's size is that of its chunks instead.
    pub size: [u32; 2],
    pub tile_size: [u32; 2],
    pub tilesets: Vec<TilesetEntry>,
    /// Lowest first, each group before its members.
    pub layers: Vec<Layer<'a>>,
}

pub(super) struct TilesetEntry {
    pub first_gid: u32,
    pub tileset: TilesetSource,
}

pub(super) enum TilesetSource {
    Embedded(Tileset),
    File(String),
}

#[derive(Default)]
pub(super) struct Tileset {
    pub name: String,
    /// In pixels, as are all lengths here.
    pub tile_size: Option<[f64; 2]>,
    /// Whether its tiles are drawn at the map's tile size instead of their own.
    pub fits_grid: bool,
    /// How far from their places its tiles are drawn.
    pub offset: [f64; 2],
    /// Which point of a tile object its position gives.
    pub object_alignment: Option<String>,
    pub tiles: HashMap<u32, Tile>,
}

#[derive(Default)]
pub(super) struct Tile {
    pub class: String,
    pub properties: Vec<Property>,
    /// Whether it has an image of its own, and that image's size.
    pub has_image: bool,
    pub size: Option<[f64; 2]>,
    /// What the collision editor drew on it.
    pub shapes: Vec<Object>,
}

pub(super) struct Layer<'a> {
    pub name: String,
    pub class: String,
    pub properties: Vec<Property>,
    /// The index of the group that holds it.
    pub parent: Option<usize>,
    /// In pixels, from its group.
    pub offset: [f64; 2],
    pub content: Content<'a>,
}

pub(super) enum Content<'a> {
    Group,
    Tiles(Vec<Block<'a>>),
    Objects(Vec<Object>),
}

/// A whole layer's tiles, or one chunk of an infinite layer.
pub(super) struct Block<'a> {
    pub origin: [i32; 2],
    pub size: [u32; 2],
    pub cells: Cells<'a>,
    /// Where it is in the file.
    pub offset: usize,
}

/// Tiles as they were saved.
pub(super) enum Cells<'a> {
    Csv(Cow<'a, str>),
    Base64(Cow<'a, str>, Compression),
    Plain(Vec<u32>),
}

#[derive(Clone, Copy)]
pub(super) enum Compression {
    None,
    Gzip,
    Zlib,
    Zstandard,
}

/// Whatever it leaves unset comes from its template.
#[derive(Clone, Default)]
pub(super) struct Object {
    pub id: String,
    pub name: String,
    pub class: String,
    pub position: [f64; 2],
    pub width: Option<f64>,
    pub height: Option<f64>,
    /// Degrees clockwise, about its position.
    pub rotation: Option<f64>,
    pub shape: Option<Shape>,
    /// A box whose short sides are half circles.
    pub is_capsule: bool,
    /// From its position.
    pub points: Vec<[f64; 2]>,
    pub gid: Option<u32>,
    pub template: Option<String>,
    pub properties: Vec<Property>,
}

/// An object, and the tileset that its tile is from.
pub(super) type Template = (Object, Option<TilesetEntry>);
