//! A guard that sees the player past a corner only when it should.

use springtail::collision::{Obstacle, Query, Tile};
use springtail::level::Level;
use springtail::{Error, I16F16, Vec2};

/// The guard is on the ledge. The thin wall is a window.
#[rustfmt::skip]
const MAP: [&str; 4] = [
    "............",
    "###.........",
    "###..#......",
    "###..#......",
];
const WINDOW_COLUMN: u32 = 5;

fn can_see(level: &Level, eye: Vec2<I16F16>, target: Vec2<I16F16>) -> bool {
    let is_opaque = |thing| {
        !matches!(
            thing,
            Obstacle::Tile {
                column: WINDOW_COLUMN,
                ..
            }
        )
    };
    Query::new(level, &[])
        .with_filter(&is_opaque)
        .ray(eye, target)
        .is_none()
}

/// Walks a target away from the foot of the ledge.
pub fn main() -> Result<(), Error> {
    let tiles: Vec<Tile> = MAP.concat().chars().filter_map(Tile::from_symbol).collect();
    let level = Level::new(12, 8, &tiles);
    let eye = Vec2::from_ints(20, 2);

    // From the eye the corner at (24, 8) is 4 across and 6 down, so at y = 26 the shadow ends at x = 36.
    for x in 25..96 {
        assert_eq!(
            can_see(&level, eye, Vec2::from_ints(x, 26)),
            x >= 36,
            "at {x}"
        );
    }
    // A bullet, unlike a look, stops at the window.
    let shot = Query::new(&level, &[]).ray(eye, Vec2::from_ints(44, 26));
    assert_eq!(shot.map(|hit| hit.point()), Some(Vec2::from_ints(40, 22)));
    println!("The guard sees the player from x = 36 on, through the window too.");
    Ok(())
}
