//! Seeded random play over random levels, body sizes, tile sizes and tunings.

pub mod generate;
pub mod model;

use springtail::collision::{Hit, Tile};
use springtail::controller::{Buttons, Encounter, Events, Input, Report, Tuning};
use springtail::simulation::{Simulation, Snapshot};
use springtail::{Decimal, I16F16, I24F8, Number};
use test_kit::Random;

use crate::play::{Room, mirror, mirror_material, vector};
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
    let (mut seen, mut failures) = (Events::NONE, 0);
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
    tuning: Tuning,
    /// What stopped it on the last tick.
    hits: Vec<Hit<N>>,
}

impl<N: Number> World<N> {
    fn new(room: Room, tuning: &Tuning) -> Option<Self> {
        let simulation = Simulation::new(&room.level(), tuning).ok()?;
        Some(Self {
            room,
            simulation,
            tuning: *tuning,
            hits: Vec::new(),
        })
    }

    fn retune(&mut self, tuning: &Tuning) {
        self.simulation.retune(&self.room.level(), tuning).unwrap();
        self.tuning = *tuning;
    }

    fn tick(&mut self, input: impl Into<Input>) -> Report {
        self.hits.clear();
        self.simulation
            .tick_with(&self.room.level(), &input.into(), |met| {
                if let Encounter::Hit(hit) = met {
                    self.hits.push(hit);
                }
            })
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
    /// Whether it uses materials, whole inputs, the calls between ticks and every key.
    extended: bool,
    input: Input,
    plain: World<N>,
    mirrored: World<N>,
    moved: World<N>,
    restored: World<N>,
}

/// Columns and rows by which the moved copy is moved.
const MOVED: (u32, u32) = (3, 29);

/// A room's cells with rows of `above` over them, and columns of `beside` to their left.
fn pad<T: Copy>(room: &Room, cells: &[T], above: T, beside: T) -> Vec<T> {
    let above = vec![above; (room.columns * MOVED.1) as usize];
    let rows = above
        .chunks(room.columns as usize)
        .chain(cells.chunks(room.columns as usize));
    rows.flat_map(|row| [&[beside; MOVED.0 as usize], row].concat())
        .collect()
}

fn mirror_input(input: Input) -> Input {
    Input::new(mirror(input.buttons))
        .with_stick(-input.stick)
        .with_material(mirror_material(&input.material))
        .with_manual(input.manual)
}

/// The room further right and down, behind a wall that stands in for its left side.
fn moved(room: &Room) -> Room {
    let mut moved = Room {
        columns: room.columns + MOVED.0,
        tiles: pad(room, &room.tiles, Tile::Empty, Tile::Solid),
        made_of: pad(room, &room.made_of, 0, 0),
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
        let (mut room, barriers) = generate::room(&mut random);
        let mut tuning = generate::tuning(&mut random, room.tile_size);
        let extended = seed % 2 == 1;
        if extended {
            generate::add_materials(&mut random, &mut room);
            generate::add_keys(&mut random, &mut tuning, room.tile_size);
        }
        Some(Self {
            plain: World::new(room.clone(), &tuning)?,
            mirrored: World::new(room.mirrored(), &tuning).expect("its image fits"),
            moved: World::new(moved(&room), &tuning).expect("its copy fits"),
            restored: World::new(room, &tuning)?,
            extended,
            input: Input::default(),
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
        self.input.buttons = generate::buttons(&mut self.random, self.input.buttons);
        if self.extended {
            generate::vary(&mut self.random, &mut self.input, self.plain.room.tile_size);
        }
        let report = self.plain.tick(self.input);
        let now = Moment::of(&self.plain.simulation);
        // A change of size is made after the move, which the model of a move does not cover.
        let size = |area: Area| (area.right - area.left, area.bottom - area.top);
        if size(before.body) == size(now.body) {
            let World { room, tuning, .. } = &self.plain;
            model::check(room, self.barriers, tuning, before, &now, report)?;
            if !self.extended {
                model::check_speed(room, tuning, before, &now, report, self.input.buttons)?;
            }
        }
        model::check_hits(&self.plain.hits, report)?;

        let (body, width) = (now.body, self.plain.room.width());
        let image = Area {
            left: width - body.right,
            right: width - body.left,
            ..body
        };
        let mirrored = self.mirrored.tick(mirror_input(self.input));
        if (mirrored.events, mirrored.refusal, self.mirrored.body())
            != (report.events, report.refusal, image)
        {
            return Err("the mirror image differs");
        }
        if self.mirrored.hits.len() != self.plain.hits.len() {
            return Err("the mirror image has other hits");
        }
        // Plain buttons must give the same bits by either call.
        let restored = match self.extended {
            true => self.restored.tick(self.input),
            false => self
                .restored
                .simulation
                .tick(&self.restored.room.level(), self.input.buttons),
        };
        if restored != report || self.restored.simulation.hash() != self.plain.simulation.hash() {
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
        let agrees = self.moved.tick(self.input) == report && self.moved.body() == shifted;
        if !agrees && !outside {
            return Err("the moved copy differs");
        }

        if !agrees || report.events.contains(Events::FELL) {
            self.restart();
        } else {
            self.interfere();
            if self.extended && self.random.one_in(12) {
                self.call_a_hook()?;
            }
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
            let mut tuning = generate::tuning(&mut self.random, self.plain.room.tile_size);
            if self.extended {
                generate::add_keys(&mut self.random, &mut tuning, self.plain.room.tile_size);
            }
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

    /// Makes one of the calls that must change only what they name.
    fn call_a_hook(&mut self) -> Result<(), &'static str> {
        let tile = f64::from(self.plain.room.tile_size);
        let (x, y) = (
            self.random.between(-tile, tile),
            self.random.between(-tile, tile),
        );
        let (hook, share) = (
            self.random.below(4),
            Decimal::new(self.random.between(0.01, 2.0)),
        );
        let stance = |world: &World<N>| {
            let player = world.simulation.player();
            [
                player.is_grounded(),
                player.is_climbing(),
                player.is_dashing(),
            ]
        };
        let (before, was_clear) = (
            stance(&self.plain),
            Moment::of(&self.plain.simulation).is_clear(&self.plain.room),
        );
        // Only inside the level are the moved copy's walls the same.
        let body = self.plain.body();
        let is_inside =
            body.top > 3.0 * tile && body.bottom < f64::from(self.plain.room.rows() - 3) * tile;
        for (world, sign) in self.worlds().into_iter().zip([1.0, -1.0, 1.0, 1.0]) {
            let (level, offset) = (world.room.level(), vector(sign * x, y));
            let (player, platforms) = world.simulation.player_and_platforms();
            match hook {
                0 => player.add_velocity(vector(sign * x * 10.0, y * 10.0)),
                1 => player.start_jump(share).unwrap(),
                _ if !is_inside => {}
                2 => drop(player.nudge(offset, &level, platforms)),
                _ => {
                    player.translate(offset).unwrap();
                    if player
                        .push_out(N::nearest(tile), &level, platforms)
                        .is_err()
                    {
                        player.translate(vector(-sign * x, -y)).unwrap();
                    }
                }
            }
        }
        if stance(&self.plain) != before {
            return Err("a hook changed the stance");
        }
        if was_clear && !Moment::of(&self.plain.simulation).is_clear(&self.plain.room) {
            return Err("a hook left it inside something");
        }
        Ok(())
    }

    fn describe(&self) -> String {
        let room = &self.plain.room;
        let rows = room.tiles.chunks(room.columns as usize);
        let rows: Vec<String> = rows
            .map(|row| row.iter().map(|tile| tile.symbol()).collect())
            .collect();
        format!(
            "seed {}, with {:?}\n@tile {}\n{}\n{:?}\nto {:?}",
            self.seed,
            self.input,
            room.tile_size,
            rows.join("\n"),
            self.plain.tuning,
            Moment::of(&self.plain.simulation)
        )
    }
}
