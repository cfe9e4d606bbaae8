//! A ledge in empty space, the run-up to its edge, and a second ledge to land on.

use springtail::collision::Tile;
use springtail::controller::{Buttons, Controller, Events, Field, Tuning};
use springtail::level::{Level, Shuttle};
use springtail::simulation::{Simulation, Snapshot};
use springtail::{Decimal, Error, Number, Vec2};

/// The arena is this many tiles of this size each way: within the range of every number type.
const TILES: usize = 16;
const TILE_SIZE: u16 = 1024;
/// The take-off ledge is the first tile of this row.
const LEDGE_ROW: usize = 6;
const EDGE: [f64; 2] = [TILE_SIZE as f64, LEDGE_ROW as f64 * TILE_SIZE as f64];
/// How far a flight may go, along or up or down, in pixels.
pub const RANGE: f64 = 8000.0;
/// The run-up ends with this much of the body still on the ledge, in pixels.
const TOEHOLD: f64 = 1.0 / 64.0;

static MAP: [Tile; TILES * TILES] = {
    let mut tiles = [Tile::Empty; TILES * TILES];
    tiles[LEDGE_ROW * TILES] = Tile::Solid;
    tiles
};

pub static ARENA: Level<'static> =
    Level::new(TILES as u32, TILE_SIZE, &MAP).with_start(0, LEDGE_ROW as u32 - 1);

/// A jump that was seen to land.
pub struct Landing {
    /// From edge to edge, in pixels.
    pub gap: u32,
    pub path: Vec<[f64; 2]>,
}

/// The feet, from the take-off edge, with y up.
pub fn feet<N: Number>(player: &Controller<N>) -> [f64; 2] {
    let position = player.position();
    [position.x.as_f64() - EDGE[0], EDGE[1] - position.y.as_f64()]
}

/// A player at full speed, on the last place that the ledge holds it.
pub fn run_up<N: Number>(tuning: &Tuning) -> Result<Simulation<N>, Error> {
    let mut simulation = Simulation::<N>::new(&ARENA, tuning)?;
    let value = |field| tuning.get(field).as_f64();
    let last_tick = value(Field::RunSpeed) / value(Field::TickRate);
    let x = EDGE[0] + value(Field::BodyWidth) / 2.0 - TOEHOLD - last_tick;
    let player = simulation.player_mut();
    player.teleport(Vec2::new(N::nearest(x), N::nearest(EDGE[1])))?;
    player.set_velocity(Vec2::new(
        N::nearest(value(Field::RunSpeed)),
        N::from_int(0),
    ));
    simulation.tick(&ARENA, Buttons::RIGHT);
    Ok(simulation)
}

/// Plays the buttons, and the last of them on, with a ledge at this gap and height.
pub fn land<N: Number>(
    tuning: &Tuning,
    start: &Snapshot<N>,
    buttons: &[Buttons],
    gap: u32,
    height: i32,
) -> Option<Landing> {
    let corner = [EDGE[0] + f64::from(gap), EDGE[1] - f64::from(height)];
    let [x, y, width, depth] = [corner[0], corner[1], 2048.0, 2048.0].map(Decimal::new);
    let ledge = [Shuttle::new(x, y, width, depth)];
    let level = ARENA.with_platforms(&ledge);
    let mut simulation = Simulation::<N>::new(&level, tuning).ok()?;
    *simulation.player_mut() = *start.player();
    let mut path = vec![feet(start.player())];
    let last = buttons.last().copied().unwrap_or(Buttons::RIGHT);
    let patience = 20 * tuning.get(Field::TickRate).as_f64() as usize;
    for tick in 0..buttons.len() + patience {
        let events = simulation
            .tick(&level, buttons.get(tick).copied().unwrap_or(last))
            .events;
        let [x, y] = feet(simulation.player());
        path.push([x, y]);
        let above = y - f64::from(height);
        if simulation.player().is_grounded() && above.abs() < TOEHOLD {
            return Some(Landing { gap, path });
        }
        let has_missed = tick > buttons.len() && above < 0.0;
        if has_missed || events.intersects(Events::ENDINGS | Events::WALL_JUMP) {
            break;
        }
    }
    None
}
