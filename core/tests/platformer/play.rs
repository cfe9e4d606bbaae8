//! Plays input scripts on text levels.

use springtail::collision::{Contacts, Hit, Material, Property, Tile};
use springtail::controller::{Buttons, Encounter, Events, Field, Input, Refusal, Tuning};
use springtail::level::{Level, Shuttle};
use springtail::simulation::Simulation;
use springtail::{Decimal, Number, Vec2};

/// A level that owns its data.
#[derive(Clone, Debug, Default)]
pub struct Room {
    pub columns: u32,
    pub tile_size: u16,
    pub tiles: Vec<Tile>,
    pub start: (u32, u32),
    pub platforms: Vec<Shuttle>,
    pub materials: Vec<Material>,
    /// One for each tile.
    pub made_of: Vec<u8>,
}

impl Room {
    /// Reads rows of symbols, `@tile`, `@platform` and `@define`. Indentation is ignored.
    pub fn new(text: &str) -> Self {
        let mut room = Self {
            tile_size: 8,
            ..Self::default()
        };
        let mut defined = Vec::new();
        for line in text.lines().map(str::trim).filter(|line| !line.is_empty()) {
            let words: Vec<_> = line.split(' ').collect();
            match words[0] {
                "@tile" => room.tile_size = words[1].parse().unwrap(),
                "@platform" => {
                    let value = |index: usize| words[index].parse().unwrap();
                    let shuttle = Shuttle::new(value(1), value(2), value(3), value(4))
                        .with_travel(value(5), value(6), value(7))
                        .with_one_way(words.get(8) == Some(&"one-way"));
                    room.platforms.push(shuttle);
                }
                "@define" => {
                    defined.push((words[1], words[2]));
                    room.materials.push(material(&words[3..].join(" ")));
                }
                _ => {
                    let number =
                        |symbol| defined.iter().position(|(own, _)| own.starts_with(symbol));
                    room.made_of.extend(
                        line.chars()
                            .map(|symbol| number(symbol).map_or(0, |index| index as u8 + 1)),
                    );
                    room.add_row(
                        &defined
                            .iter()
                            .fold(line.into(), |row: String, (own, kind)| {
                                row.replace(own, kind)
                            }),
                    );
                }
            }
        }
        room
    }

    fn add_row(&mut self, row: &str) {
        assert!(
            self.tiles.is_empty() || row.len() == self.columns as usize,
            "ragged: {row}"
        );
        self.columns = row.len() as u32;
        if let Some(column) = row.find('P') {
            self.start = (column as u32, self.rows());
        }
        let symbols = row.replace('P', ".");
        self.tiles.extend(
            symbols
                .chars()
                .map(|symbol| Tile::from_symbol(symbol).unwrap()),
        );
    }

    pub fn rows(&self) -> u32 {
        self.tiles.len() as u32 / self.columns
    }

    pub fn width(&self) -> f64 {
        f64::from(self.columns) * f64::from(self.tile_size)
    }

    pub fn level(&self) -> Level<'_> {
        Level::new(self.columns, self.tile_size, &self.tiles)
            .with_start(self.start.0, self.start.1)
            .with_platforms(&self.platforms)
            .with_materials(
                &self.materials,
                if self.materials.is_empty() {
                    &[]
                } else {
                    &self.made_of
                },
            )
    }

    pub fn mirrored(&self) -> Self {
        let mut room = self.clone();
        let rows = self.tiles.chunks(self.columns as usize);
        room.tiles = rows
            .flat_map(|row| row.iter().rev().map(|tile| tile.mirrored()))
            .collect();
        room.made_of
            .chunks_mut(self.columns as usize)
            .for_each(<[u8]>::reverse);
        room.materials = self.materials.iter().map(mirror_material).collect();
        room.start.0 = self.columns - 1 - self.start.0;
        for shuttle in &mut room.platforms {
            let right = shuttle.x.millionths() + shuttle.width.millionths();
            shuttle.x = Decimal::from_millionths(Decimal::new(self.width()).millionths() - right);
            shuttle.dx = Decimal::from_millionths(-shuttle.dx.millionths());
        }
        room
    }
}

pub fn mirror(buttons: Buttons) -> Buttons {
    let sideways = Buttons::LEFT | Buttons::RIGHT;
    if buttons.intersects(sideways) && !buttons.contains(sideways) {
        buttons.without(sideways) | sideways.without(buttons)
    } else {
        buttons
    }
}

pub fn mirror_material(material: &Material) -> Material {
    [Property::Conveyor, Property::WindX]
        .into_iter()
        .fold(*material, |image, property| {
            image.with(
                property,
                Decimal::from_millionths(-image.get(property).millionths()),
            )
        })
}

/// A material from changes such as `grip=0.1 wind.x=-40`.
pub fn material(changes: &str) -> Material {
    changes
        .split_whitespace()
        .fold(Material::DEFAULT, |material, change| {
            let (key, value) = change.split_once('=').unwrap();
            let property = Property::ALL
                .iter()
                .find(|each| each.key() == key)
                .expect(key);
            material.with(*property, value.parse().unwrap())
        })
}

/// The default tuning with changes such as `jump.height = 32, jump.release = clamp`.
pub fn tuned(changes: &str) -> Tuning {
    let mut tuning = Tuning::DEFAULT;
    for change in changes
        .split(',')
        .filter(|change| !change.trim().is_empty())
    {
        let (key, value) = change.split_once('=').unwrap();
        let (field, value) = (Field::from_key(key.trim()).expect(key), value.trim());
        let choice = field.choices().iter().position(|&choice| choice == value);
        tuning.set(
            field,
            choice.map_or_else(|| value.parse().unwrap(), |index| (index as i32).into()),
        );
    }
    tuning
}

/// One set of buttons a tick, from a script such as `30 right, 20 right jump, 60`.
pub fn script(text: &str) -> impl Iterator<Item = Buttons> {
    text.split(',').flat_map(|line| {
        let mut words = line.split_whitespace();
        let ticks = words.next().unwrap().parse().unwrap();
        let held = words.fold(Buttons::NONE, |held, word| {
            held | Buttons::from_name(word).unwrap()
        });
        std::iter::repeat_n(held, ticks)
    })
}

pub fn vector<N: Number>(x: f64, y: f64) -> Vec2<N> {
    Vec2::new(N::nearest(x), N::nearest(y))
}

/// The player after one tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    pub x: f64,
    pub y: f64,
    pub vx: f64,
    pub vy: f64,
    pub grounded: bool,
    pub climbing: bool,
    pub events: Events,
    pub contacts: Contacts,
    pub refusal: Option<Refusal>,
}

/// A simulation, and each tick of it so far from tick 0.
#[derive(Clone)]
pub struct Play<N: Number> {
    pub room: Room,
    pub simulation: Simulation<N>,
    pub frames: Vec<Frame>,
}

impl<N: Number> Play<N> {
    pub fn new(level: &str, changes: &str) -> Self {
        Self::in_room(Room::new(level), &tuned(changes))
    }

    pub fn in_room(room: Room, tuning: &Tuning) -> Self {
        let simulation = Simulation::new(&room.level(), tuning).unwrap();
        let mut play = Self {
            room,
            simulation,
            frames: Vec::new(),
        };
        play.note(Default::default());
        play
    }

    fn note(&mut self, report: springtail::controller::Report) {
        let player = self.simulation.player();
        self.frames.push(Frame {
            x: player.position().x.as_f64(),
            y: player.position().y.as_f64(),
            vx: player.velocity().x.as_f64(),
            vy: player.velocity().y.as_f64(),
            grounded: player.is_grounded(),
            climbing: player.is_climbing(),
            events: report.events,
            contacts: report.contacts,
            refusal: report.refusal,
        });
    }

    pub fn tick(&mut self, buttons: Buttons) -> Frame {
        let report = self.simulation.tick(&self.room.level(), buttons);
        self.note(report);
        self.last()
    }

    /// Makes a tick with a whole input, and returns what stopped the player.
    pub fn tick_with(&mut self, input: Input) -> Vec<Hit<N>> {
        let mut hits = Vec::new();
        let report = self
            .simulation
            .tick_with(&self.room.level(), &input, |met| {
                if let Encounter::Hit(hit) = met {
                    hits.push(hit);
                }
            });
        self.note(report);
        hits
    }

    /// Holds an input for some ticks, and returns the last.
    pub fn hold(&mut self, ticks: usize, input: Input) -> Frame {
        for _ in 0..ticks {
            self.tick_with(input);
        }
        self.last()
    }

    /// Plays a script, and returns its last tick.
    pub fn run(&mut self, text: &str) -> Frame {
        for buttons in script(text) {
            self.tick(buttons);
        }
        self.last()
    }

    /// Holds buttons until a tick passes a test, and returns that tick's number.
    #[track_caller]
    pub fn until(&mut self, buttons: Buttons, done: impl Fn(&Frame) -> bool) -> usize {
        let happened = (0..5000).any(|_| done(&self.tick(buttons)));
        assert!(happened, "it never happened: {:?}", self.last());
        self.frames.len() - 1
    }

    pub fn place(&mut self, x: f64, y: f64) {
        self.simulation.player_mut().teleport(vector(x, y)).unwrap();
    }

    pub fn throw(&mut self, vx: f64, vy: f64) {
        self.simulation.player_mut().set_velocity(vector(vx, vy));
    }

    pub fn last(&self) -> Frame {
        *self.frames.last().unwrap()
    }

    /// The greatest height above the start.
    pub fn peak(&self) -> f64 {
        self.frames
            .iter()
            .map(|frame| self.frames[0].y - frame.y)
            .fold(0.0, f64::max)
    }

    /// The ticks that reported any of these events.
    pub fn ticks_with(&self, events: Events) -> Vec<usize> {
        (0..self.frames.len())
            .filter(|&tick| self.frames[tick].events.intersects(events))
            .collect()
    }

    pub fn saw(&self, events: Events) -> bool {
        !self.ticks_with(events).is_empty()
    }

    /// The top left of a platform.
    pub fn platform(&self, index: usize) -> (f64, f64) {
        let bounds = self.simulation.platforms()[index].bounds();
        (bounds.x.as_f64(), bounds.y.as_f64())
    }

    #[track_caller]
    pub fn assert_always(&self, holds: impl Fn(&Frame) -> bool) {
        for (tick, frame) in self.frames.iter().enumerate() {
            assert!(holds(frame), "tick {tick}: {frame:?}");
        }
    }
}

/// A script played from the start.
pub fn play<N: Number>(level: &str, changes: &str, script: &str) -> Play<N> {
    let mut play = Play::new(level, changes);
    play.run(script);
    play
}

/// The same, after checking that the mirrored level gives the mirrored run.
#[track_caller]
pub fn play_both_ways<N: Number>(level: &str, changes: &str, text: &str) -> Play<N> {
    let play = play::<N>(level, changes, text);
    let mut image = Play::<N>::in_room(play.room.mirrored(), &tuned(changes));
    for (buttons, frame) in script(text).zip(&play.frames[1..]) {
        let seen = image.tick(mirror(buttons));
        let contacts = frame.contacts;
        assert_eq!(
            Frame {
                x: play.room.width() - seen.x,
                vx: -seen.vx,
                contacts,
                ..seen
            },
            *frame
        );
    }
    play
}

/// Two steps of the coarsest grid.
pub const TWO_STEPS: f64 = 2.0 / 256.0;

pub const FLAT: &str = "
    ..............................P..............................
    #############################################################";
