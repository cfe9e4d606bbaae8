//! What a tuning can jump: its arcs, and its chart of gaps.

use std::ops::ControlFlow;

use serde_json::{Value, json};
use springtail::collision::{Tile, TileMap};
use springtail::controller::{Buttons, Field, Tuning};
use springtail::level::Level;
use springtail::simulation::Simulation;
use springtail::{Error, Number, Vec2};
use springtail_sim::analysis::chart::{Row, measure};
use springtail_sim::with_number;
use springtail_sim::wording::chart as words;

use crate::request::Answer;
use crate::work::Work;

/// The field is this many tiles of 1024 px each way, which every number type holds.
const SIDE: usize = 16;
/// A jump that lasts longer is cut short.
const MOST_SECONDS: f64 = 20.0;

static TILES: [Tile; SIDE * SIDE] = {
    let mut tiles = [Tile::Empty; SIDE * SIDE];
    let mut index = SIDE * (SIDE - 1);
    while index < tiles.len() {
        tiles[index] = Tile::Solid;
        index += 1;
    }
    tiles
};
static FLAT_FIELD: Level<'static> =
    Level::new(SIDE as u32, 1024, &TILES).with_start(0, SIDE as u32 - 2);

/// A held jump and a tapped one, from a run.
pub fn arcs(work: &Work) -> Answer {
    let tuning = work.tuning()?;
    let arc = |hold| {
        with_number!(work.number, N => arc::<N>(&tuning, hold)).map_err(|it| work.refused(it))
    };
    let rate = tuning.get(Field::TickRate).as_f64();
    Ok(json!({ "held": arc(usize::MAX)?, "tapped": arc(1)?, "rate": rate }).into())
}

/// The feet on each tick, from the take-off and with y up, when jump is held for `hold` ticks.
fn arc<N: Number>(tuning: &Tuning, hold: usize) -> Result<Vec<[f64; 2]>, Error> {
    let value = |field| tuning.get(field).as_f64();
    let mut simulation = Simulation::<N>::new(&FLAT_FIELD, tuning)?;
    let running = Vec2::new(N::nearest(value(Field::RunSpeed)), N::ZERO);
    simulation.player_mut().set_velocity(running);
    simulation.tick(&FLAT_FIELD, Buttons::RIGHT);
    let start = simulation.player().position();
    let mut path = vec![[0.0; 2]];
    for tick in 0..(MOST_SECONDS * value(Field::TickRate)) as usize {
        let jump = if tick < hold {
            Buttons::JUMP
        } else {
            Buttons::NONE
        };
        simulation.tick(&FLAT_FIELD, Buttons::RIGHT | jump);
        let feet = simulation.player().position();
        path.push([
            feet.x.as_f64() - start.x.as_f64(),
            start.y.as_f64() - feet.y.as_f64(),
        ]);
        if simulation.player().is_grounded() {
            break;
        }
    }
    Ok(path)
}

/// What `springtail chart` measures, for the level's size of tile.
pub fn chart(work: &Work) -> Answer {
    let (tuning, tile_size) = (work.tuning()?, work.file()?.level().tile_size());
    let carry_on = |_| ControlFlow::Continue(());
    let rows = with_number!(work.number, N => measure::<N>(&tuning, tile_size, carry_on))
        .map_err(|error| words::refusal(error, work.number))?;
    let row = |it: &Row| json!({ "height": it.height, "widest": it.widest.gap, "plain": it.plain });
    let chart = json!({
        "tileSize": tile_size,
        "rows": Value::from_iter(rows.iter().map(row)),
        "notes": Value::from_iter(words::notes(&tuning)),
    });
    Ok(chart.into())
}
