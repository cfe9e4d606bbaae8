//! Rooms that join: the player crosses as if they were one map, and the camera pans across.

use springtail::camera::{Camera, Framing};
use springtail::collision::{Rect, Side, Tile, TileMap};
use springtail::controller::{Buttons, Controller, Events, PreparedTuning, Tuning};
use springtail::level::Level;
use springtail::{Decimal, Error, I16F16, Time, Vec2};

/// Four rooms of 8 × 4 tiles, two across and two down.
const MAP: [&str; 8] = [
    "................",
    "................",
    "............H...",
    "............H...",
    "............H...",
    "............H...",
    "............H...",
    "################",
];

pub(crate) struct Room<'a> {
    pub(crate) level: Level<'a>,
    /// Where it is in the world, in pixels.
    pub(crate) place: Rect<I16F16>,
}

pub(crate) struct Game<'a> {
    pub(crate) rooms: &'a [Room<'a>],
    pub(crate) room: &'a Room<'a>,
    /// In the coordinates of its room.
    pub(crate) player: Controller<I16F16>,
    /// In those of the world.
    pub(crate) camera: Camera<I16F16>,
}

impl Game<'_> {
    pub(crate) fn tick(
        &mut self,
        tuning: &PreparedTuning<I16F16>,
        buttons: Buttons,
    ) -> Result<Events, Error> {
        let events = self
            .player
            .tick(tuning, &self.room.level, &[], buttons)
            .events;
        let middle = self.feet() - Vec2::new(I16F16::ZERO, self.player.bounds().height / 2);
        let spot = Rect::new(middle.x, middle.y, I16F16::DELTA, I16F16::DELTA);
        if let Some(next) = self.rooms.iter().find(|room| room.place.overlaps(&spot)) {
            let (from, to) = (self.room.place, next.place);
            self.player
                .translate(Vec2::new(from.x - to.x, from.y - to.y))?;
            self.camera.set_bounds(to)?;
            self.room = next;
        }
        self.camera.follow(self.feet());
        Ok(events)
    }

    /// In the world.
    pub(crate) fn feet(&self) -> Vec2<I16F16> {
        self.player.position() + Vec2::new(self.room.place.x, self.room.place.y)
    }
}

/// Plays the same buttons in the rooms and in the whole map.
pub fn main() -> Result<(), Error> {
    let tiles: Vec<Tile> = MAP.concat().chars().filter_map(Tile::from_symbol).collect();
    let whole = Level::new(16, 8, &tiles);
    let corners = [(0, 4), (8, 4), (0, 0), (8, 0)];
    let parts = corners.map(|(left, top)| {
        Vec::from_iter((0..32).map(|index| whole.tile(left + index % 8, top + index / 8)))
    });
    let rooms = Vec::from_iter(
        corners
            .iter()
            .zip(&parts)
            .map(|(&(left, top), tiles)| Room {
                level: Level::new(8, 8, tiles).with_open_side(if left == 0 {
                    Side::Right
                } else {
                    Side::Left
                }),
                place: Rect::from_ints(left as i32 * 8, top as i32 * 8, 64, 32),
            }),
    );

    let tuning = Tuning::ALPINE.prepare()?;
    let start = Vec2::from_ints(40, 56);
    let mut in_one = Controller::new(&tuning, start, &whole, &[])?;
    let player = Controller::new(&tuning, Vec2::from_ints(40, 24), &rooms[0].level, &[])?;
    let framing = Framing::new(Decimal::new(64.0), Decimal::new(32.0));
    let mut camera = Camera::new(&framing, Time::hertz(60), &whole, start)?;
    camera.set_bounds(rooms[0].place)?;
    let mut game = Game {
        rooms: &rooms,
        room: &rooms[0],
        player,
        camera,
    };

    let (left, right) = (Buttons::LEFT, Buttons::RIGHT);
    let jump = [(right, 5), (right | Buttons::JUMP, 25), (Buttons::NONE, 30)];
    let dash = [(left | Buttons::DASH, 12), (Buttons::NONE, 30), (right, 38)];
    let climb = [(Buttons::UP, 70), (Buttons::NONE, 120)];
    for (buttons, ticks) in [&jump[..], &dash, &climb].concat() {
        for _ in 0..ticks {
            let events = in_one.tick(&tuning, &whole, &[], buttons).events;
            assert_eq!(
                (game.tick(&tuning, buttons)?, game.feet()),
                (events, in_one.position())
            );
            let view = game.camera.top_left();
            assert!(view.x >= 0 && view.x <= 64 && view.y >= 0 && view.y <= 32);
        }
    }
    assert_eq!(
        (game.feet().y, game.camera.top_left()),
        (I16F16::lit("16"), Vec2::from_ints(64, 0))
    );
    println!("It jumped, dashed and climbed through the rooms as through one map.");
    Ok(())
}
