//! Stand-ins for whatever a caller supplies.

use core::hash::Hasher;
use core::hint::black_box;

use springtail::collision::{Material, Side, Tile, TileMap};
use springtail::game::{Encode, Game};
use springtail::hash::{Key, State, Value, Visitor};
use springtail::level::{Layout, Shuttle};
use springtail::replay::Source;

/// Any value of its type, as far as the optimiser can tell.
pub fn any<T>() -> T {
    loop {
        if let Some(make) = black_box(None::<fn() -> T>) {
            // Read back from memory, an enum is known to be one of its variants.
            return black_box(make());
        }
    }
}

/// Implements each trait that core asks of its callers, and may answer anything.
#[derive(Clone, Copy, Debug)]
#[allow(dead_code, reason = "the controls do not use it")]
pub struct Opaque;

impl TileMap for Opaque {
    fn tile_size(&self) -> u16 {
        any()
    }

    fn columns(&self) -> u32 {
        any()
    }

    fn rows(&self) -> u32 {
        any()
    }

    fn tile(&self, column: u32, row: u32) -> Tile {
        black_box((column, row));
        any()
    }

    fn as_slice(&self) -> Option<&[Tile]> {
        any()
    }

    fn material(&self, column: u32, row: u32) -> Option<&Material> {
        black_box((column, row));
        any()
    }

    fn has_materials(&self) -> bool {
        any()
    }

    fn is_open(&self, side: Side) -> bool {
        black_box(side);
        any()
    }
}

impl Layout for Opaque {
    fn start(&self) -> Option<(u32, u32)> {
        any()
    }

    fn shuttles(&self) -> impl Iterator<Item = Shuttle> {
        core::iter::from_fn(any)
    }
}

impl State for Opaque {
    fn visit(&self, visitor: &mut impl Visitor) {
        visitor.enter(any());
        visitor.value(any());
        visitor.leave();
    }
}

impl Game for Opaque {
    const NAME: &'static str = "opaque";
    const VERSION: u32 = 1;
    type Setup = Self;
    type Input = Self;

    fn start(_: Self) -> Self {
        any()
    }

    fn tick(&mut self, _: Self) {}
}

impl Encode for Opaque {
    const BYTES: usize = 3;

    fn encode(&self, bytes: &mut [u8]) {
        black_box(bytes);
    }

    fn decode(bytes: &[u8]) -> Self {
        black_box(bytes);
        any()
    }
}

impl Visitor for Opaque {
    fn value(&mut self, value: Value) {
        black_box(value);
    }

    fn enter(&mut self, key: Key) {
        black_box(key);
    }
}

impl Source for Opaque {
    fn read(&mut self, buffer: &mut [u8]) -> usize {
        black_box(buffer);
        any()
    }
}

impl Hasher for Opaque {
    fn finish(&self) -> u64 {
        any()
    }

    fn write(&mut self, bytes: &[u8]) {
        black_box(bytes);
    }
}
