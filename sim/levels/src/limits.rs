//! Bounds on what is read, so that no file can take unbounded time or memory.

/// Bytes in a script, or in a level and the files it refers to, together.
pub(crate) const FILE_BYTES: usize = 64 << 20;
/// Bytes in a tuning or a settings file.
pub(crate) const TOML_BYTES: usize = 256 << 10;
/// Width times height of a level.
pub(crate) const TILES: usize = 2048 * 2048;
/// Bytes of the Tiled layers that are read, together, at four a tile.
pub(crate) const DECOMPRESSED_BYTES: usize = 128 << 20;
/// Depth of XML elements, or of JSON arrays and objects.
pub(crate) const NESTING: usize = 100;
/// Layers, chunks, objects, properties and the like in a map, or entries in an LDtk list.
pub(crate) const ITEMS: usize = 250_000;
/// Bytes of memory for a map's properties, points and distinct tiles, with a copy for each
/// object that inherits them.
pub(crate) const KEPT_BYTES: usize = 64 << 20;
/// Tiles that objects and large tiles fill, together; and those that a world's rooms do.
pub(crate) const COVERED_TILES: usize = TILES;
/// Corners of the shapes that fill tiles, plus the tiles along their sides.
pub(crate) const OUTLINE: usize = 1_000_000;
/// Files that one level refers to.
pub(crate) const FILES: usize = 1000;
/// Ticks in a script.
pub(crate) const TICKS: u32 = 10_000_000;
