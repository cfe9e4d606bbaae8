//! An enemy that uses collision alone: it walks over hills, and turns at walls and ledges.

use springtail::collision::{Body, Contacts, Rect, Tile};
use springtail::level::Level;
use springtail::{Error, I16F16, Vec2};

#[rustfmt::skip]
const MAP: [&str; 3] = [
    r"#.............",
    r"#..([#\.......",
    r"##########..##",
];

struct Beetle {
    body: Body<I16F16>,
    /// Pixels a tick.
    pace: I16F16,
}

impl Beetle {
    /// Takes a step. Returns why it turned round instead, if it did.
    fn tick(&mut self, level: &Level) -> Option<&'static str> {
        // A body is `Copy`, so it can look before it leaps.
        let mut ahead = self.body;
        let contacts = ahead
            .move_by(Vec2::new(self.pace, I16F16::ZERO), level, &[])
            .contacts;
        let obstacle = if !contacts.contains(Contacts::FLOOR) {
            Some("a ledge")
        } else {
            self.body = ahead;
            contacts
                .intersects(Contacts::LEFT | Contacts::RIGHT)
                .then_some("a wall")
        };
        if obstacle.is_some() {
            self.pace = -self.pace;
        }
        obstacle
    }
}

/// Watches it patrol for ten seconds.
pub fn main() -> Result<(), Error> {
    let tiles: Vec<Tile> = MAP.concat().chars().filter_map(Tile::from_symbol).collect();
    let level = Level::new(MAP[0].len() as u32, 8, &tiles);
    let mut beetle = Beetle {
        body: Body::new(Rect::from_ints(10, 12, 6, 4))?,
        pace: I16F16::lit("0.5"),
    };
    let mut turns = Vec::new();
    for tick in 1..=600 {
        if let Some(obstacle) = beetle.tick(&level) {
            println!(
                "tick {tick:3} at x = {}: turned at {obstacle}",
                beetle.body.bounds().x
            );
            turns.push(obstacle);
        }
    }
    assert_eq!(turns, ["a ledge", "a wall", "a ledge", "a wall"]);
    Ok(())
}
