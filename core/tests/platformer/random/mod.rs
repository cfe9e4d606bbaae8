//! Seeded random play over random levels, body sizes, tile sizes and tunings.

pub mod generate;
mod model;

use springtail::collision::Tile;
use springtail::controller::{Buttons, Events, Field, Report, Tuning};
use springtail::simulation::{Simulation, Snapshot};
use springtail::{Decimal, I16F16, I24F8, Number};
use test_kit::Random;

use crate::play::{Room, mirror, vector};
use generate::Barriers;
use model::{Area, Moment};

const TICKS_EACH: u64 = 400;

#[test]
fn i16f16() {
    play_for::<I16F16>(400_000, 1 << 32);
}

#[test]
fn i24f8() {
    play_for::<I24F8>(300_000, 2 << 32);
}

#[test]
fn f32() {
    play_for::<f32>(300_000, 3 << 32);
}

/// Fifty million ticks between them.
mod soak {
    use super::*;

    #[test]
    #[ignore = "takes minutes"]
    fn i16f16() {
        play_for::<I16F16>(20_000_000, 4 << 32);
    }

    #[test]
    #[ignore = "takes minutes"]
    fn i24f8() {
        play_for::<I24F8>(15_000_000, 5 << 32);
    }

    #[test]
    #[ignore = "takes minutes"]
    fn f32() {
        play_for::<f32>(15_000_000, 6 << 32);
    }
}

fn play_for<N: Number>(ticks: u64, first_seed: u64) {
    let (mut seen, mut failures) = (Events::BOUNCE, 0);
    let trials = (first_seed..).filter_map(Trial::<N>::new);
    for mut trial in trials.take((ticks / TICKS_EACH) as usize) {
        for tick in 1..=TICKS_EACH {
            let before = Moment::of(&trial.plain.simulation);
            match trial.tick(&before) {
                Ok(events) => seen |= events,
                Err(rule) => {
                    // A long run goes on, to show every kind of failure at once.
                    failures += 1;
                    eprintln!(
                        "{rule}, on tick {tick} of {}\nfrom {before:?}\n",
                        trial.describe()
                    );
                    assert!(failures < 20);
                    break;
                }
            }
        }
    }
    assert_eq!(failures, 0);
    for &(event, name) in Events::NAMED {
        assert!(seen.contains(event), "the play never reached {name}");
    }
}

struct World<N: Number> {
    room: Room,
    simulation: Simulation<N>,
    rate: f64,
}

impl<N: Number> World<N> {
    fn new(room: Room, tuning: &Tuning) -> Option<Self> {
        let simulation = Simulation::new(&room.level(), tuning).ok()?;
        let rate = tuning.get(Field::TickRate).as_f64();
        Some(Self {
            room,
            simulation,
            rate,
        })
    }

    fn retune(&mut self, tuning: &Tuning) {
        self.simulation.retune(&self.room.level(), tuning).unwrap();
        self.rate = tuning.get(Field::TickRate).as_f64();
    }

    fn tick(&mut self, buttons: Buttons) -> Report {
        self.simulation.tick(&self.room.level(), buttons)
    }

    fn body(&self) -> Area {
        Area::of(self.simulation.player().bounds())
    }
}

/// One level, played beside its mirror image, a moved copy and a copy that is often restored.
struct Trial<N: Number> {
    seed: u64,
    random: Random,
    tuning: Tuning,
    barriers: Barriers,
    held: Buttons,
    plain: World<N>,
    mirrored: World<N>,
    moved: World<N>,
    restored: World<N>,
}

/// Columns and rows by which the moved copy is moved.
const MOVED: (u32, u32) = (3, 29);

/// The room further right and down, behind a wall that stands in for its left side.
fn moved(room: &Room) -> Room {
    let above = vec![Tile::Empty; (room.columns * MOVED.1) as usize];
    let rows = above
        .chunks(room.columns as usize)
        .chain(room.tiles.chunks(room.columns as usize));
    let mut moved = Room {
        columns: room.columns + MOVED.0,
        tiles: rows
            .flat_map(|row| [&[Tile::Solid; MOVED.0 as usize], row].concat())
            .collect(),
        start: (room.start.0 + MOVED.0, room.start.1 + MOVED.1),
        ..room.clone()
    };
    let shift = |value: Decimal, tiles: u32| {
        Decimal::from_millionths(
            value.millionths() + i64::from(tiles * u32::from(room.tile_size)) * 1_000_000,
        )
    };
    for shuttle in &mut moved.platforms {
        (shuttle.x, shuttle.y) = (shift(shuttle.x, MOVED.0), shift(shuttle.y, MOVED.1));
    }
    moved
}

impl<N: Number> Trial<N> {
    /// `None` if the body does not fit at the start.
    fn new(seed: u64) -> Option<Self> {
        let mut random = Random(seed);
        let (room, barriers) = generate::room(&mut random);
        let tuning = generate::tuning(&mut random, room.tile_size);
        Some(Self {
            plain: World::new(room.clone(), &tuning)?,
            mirrored: World::new(room.mirrored(), &tuning).expect("its image fits"),
            moved: World::new(moved(&room), &tuning).expect("its copy fits"),
            restored: World::new(room, &tuning)?,
            held: Buttons::NONE,
            seed,
            random,
            tuning,
            barriers,
        })
    }

    fn worlds(&mut self) -> [&mut World<N>; 4] {
        [
            &mut self.plain,
            &mut self.mirrored,
            &mut self.moved,
            &mut self.restored,
        ]
    }

    fn tick(&mut self, before: &Moment) -> Result<Events, &'static str> {
        self.held = generate::buttons(&mut self.random, self.held);
        let report = self.plain.tick(self.held);
        let now = Moment::of(&self.plain.simulation);
        // A change of size is made after the move, which the model of a move does not cover.
        let size = |area: Area| (area.right - area.left, area.bottom - area.top);
        if size(before.body) == size(now.body) {
            model::check(&self.plain.room, self.barriers, before, &now, report)?;
            model::check_speed(
                &self.plain.room,
                before,
                &now,
                report,
                (self.held, self.plain.rate),
            )?;
        }

        let (body, width) = (now.body, self.plain.room.width());
        let image = Area {
            left: width - body.right,
            right: width - body.left,
            ..body
        };
        let mirrored = self.mirrored.tick(mirror(self.held));
        if (mirrored.events, mirrored.refusal, self.mirrored.body())
            != (report.events, report.refusal, image)
        {
            return Err("the mirror image differs");
        }
        if self.restored.tick(self.held) != report
            || self.restored.simulation.hash() != self.plain.simulation.hash()
        {
            return Err("the restored copy differs");
        }

        // The wall of the moved copy ends at its top and bottom, where a level's side does not.
        let tile = f64::from(self.plain.room.tile_size);
        let (dx, dy) = (f64::from(MOVED.0) * tile, f64::from(MOVED.1) * tile);
        let walled = 10.0 * tile - dy..f64::from(self.plain.room.rows() - 1) * tile;
        let launched =
            self.plain.simulation.player().is_dashing() || report.events.contains(Events::JUMP);
        let outside = !walled.contains(&before.body.top) || !walled.contains(&body.top)
 // A platform may take it below the level, and a dash or a jump back up, within one tick.
 || (launched && now.lowest_platform() > walled.end);
        let shifted = Area {
            left: body.left + dx,
            right: body.right + dx,
            top: body.top + dy,
            bottom: body.bottom + dy,
        };
        let agrees = self.moved.tick(self.held) == report && self.moved.body() == shifted;
        if !agrees && !outside {
            return Err("the moved copy differs");
        }

        if !agrees || report.events.contains(Events::FELL) {
            self.restart();
        } else {
            self.interfere();
        }
        Ok(report.events)
    }

    fn restart(&mut self) {
        let tuning = self.tuning;
        for world in self.worlds() {
            world.retune(&tuning);
            world.simulation.respawn(&world.room.level()).unwrap();
        }
    }

    /// What a game might do between ticks.
    fn interfere(&mut self) {
        if self.random.one_in(150) {
            let pace = self.random.pick(&[100.0, 400.0, 6000.0]);
            let (vx, vy) = (
                self.random.between(-pace, pace),
                self.random.between(-pace.min(300.0), pace),
            );
            for (world, sign) in self.worlds().into_iter().zip([1.0, -1.0, 1.0, 1.0]) {
                world
                    .simulation
                    .player_mut()
                    .set_velocity(vector(sign * vx, vy));
            }
        }
        if self.random.one_in(1000) {
            let tuning = generate::tuning(&mut self.random, self.plain.room.tile_size);
            for world in self.worlds() {
                world.retune(&tuning);
            }
        }
        if self.random.one_in(10) {
            let bytes = self.plain.simulation.snapshot().to_bytes();
            self.restored
                .tick(generate::buttons(&mut self.random, Buttons::JUMP));
            self.restored
                .simulation
                .restore(&Snapshot::from_bytes(&bytes).unwrap());
        }
    }

    fn describe(&self) -> String {
        let room = &self.plain.room;
        let rows = room.tiles.chunks(room.columns as usize);
        let rows: Vec<String> = rows
            .map(|row| row.iter().map(|tile| tile.symbol()).collect())
            .collect();
        format!(
            "seed {}, holding {}\n@tile {}\n{}\n{:?}\nto {:?}",
            self.seed,
            self.held,
            room.tile_size,
            rows.join("\n"),
            self.tuning,
            Moment::of(&self.plain.simulation)
        )
    }
}
