//! Rays and box casts in an open room, which end in its floor or its wall.

use springtail::collision::{Body, CastHit, Query, Rect, Tile};
use springtail::level::Level;
use springtail::{I16F16, Vec2};

use crate::{Meter, ours};

/// The operations' names in the tables and the budgets, with the tiles that each ray crosses.
pub const RAYS: [(&str, i32); 3] = [
    ("Ray across 3 tiles", 3),
    ("Ray across 6 tiles", 6),
    ("Ray across 20 tiles", 20),
];

const SIDE: usize = 24;

/// Empty, but for its last column and its last row.
const TILES: [Tile; SIDE * SIDE] = {
    let mut tiles = [Tile::Empty; SIDE * SIDE];
    let mut index = 0;
    while index < SIDE {
        tiles[index * SIDE + SIDE - 1] = Tile::Solid;
        tiles[(SIDE - 1) * SIDE + index] = Tile::Solid;
        index += 1;
    }
    tiles
};

const LEVEL: Level = Level::new(SIDE as u32, 8, &TILES);

type Line = (Vec2<I16F16>, Vec2<I16F16>);

/// Lines at every slant that pass through so many tiles, the last of them solid.
fn lines(tiles: i32) -> impl Iterator<Item = Line> {
    (0..tiles).map(move |across| {
        let (down, last) = (tiles - 1 - across, SIDE as i32 - 1);
        let (column, row) = if across > down {
            (last, last - 1)
        } else {
            (last - 1, last)
        };
        let to = Vec2::from_ints(column * 8 + 3, row * 8 + 2);
        (to - Vec2::from_ints(across * 8 - 2, down * 8 - 1), to)
    })
}

/// Measures rays, the reading of a hit, and casts.
pub fn run(meter: &mut impl Meter) {
    let query = &Query::new(&LEVEL, &[]);
    let mut hit: Option<CastHit<I16F16>> = None;
    for (name, tiles) in RAYS {
        meter.row(name, ours::<I16F16>());
        for line in lines(tiles) {
            meter.call(&mut hit, &(query, line), |hit, (query, (from, to))| {
                *hit = query.ray(*from, *to);
            });
            assert!(hit.is_some());
        }
    }

    meter.row("The point of a ray's hit", ours::<I16F16>());
    let mut point = Vec2::<I16F16>::ZERO;
    for (from, to) in lines(6) {
        let hit = query.ray(from, to).unwrap();
        meter.call(&mut point, &hit, |point, hit| *point = hit.point());
    }

    meter.row("Box cast across 6 tiles", ours::<I16F16>());
    for (from, to) in lines(6) {
        let size = I16F16::from_num(2);
        let body = Body::new(Rect::new(from.x, from.y, size, size)).unwrap();
        meter.call(
            &mut hit,
            &(query, body, to - from),
            |hit, (query, body, motion)| {
                *hit = query.cast(*body, *motion);
            },
        );
        assert!(hit.is_some());
    }
}
