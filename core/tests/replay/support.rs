//! A recorded run, and a second reading of the framing that shares no code with the first.

use springtail::collision::{Material, Property, Side, Tile};
use springtail::controller::{Buttons, Input, Manual, Tuning};
use springtail::level::{Level, Shuttle};
use springtail::replay::{Player, ReadError, Summary, Writer};
use springtail::simulation::Simulation;
use springtail::{Decimal, Number};
use test_kit::Random;
pub use test_kit::records::*;

const PICTURE: &[u8] = b"\
............\
............\
...==....H..\
......./#H..\
############";

const TILES: [Tile; PICTURE.len()] = {
    let mut tiles = [Tile::Empty; PICTURE.len()];
    let mut index = 0;
    while index < tiles.len() {
        tiles[index] = Tile::from_symbol(PICTURE[index] as char).unwrap();
        index += 1;
    }
    tiles
};

const fn px(pixels: i32) -> Decimal {
    Decimal::from_int(pixels)
}

const LIFT: Shuttle = Shuttle::new(px(0), px(16), px(12), px(4))
    .with_travel(px(8), px(-8), Decimal::new(0.75))
    .with_one_way(true);

pub const LEVEL: Level = Level::new(12, 8, &TILES)
    .with_start(2, 3)
    .with_platforms(&[LIFT]);

pub const ICE: Material = Material::DEFAULT.with(Property::Grip, Decimal::new(0.1));
pub const WIND: Material = Material::DEFAULT
    .with(Property::Gravity, Decimal::new(0.5))
    .with(Property::WindX, Decimal::new(-40.0));

/// [`LEVEL`] with wind above, ice below, and an open left side.
pub const WINTER: Level = {
    const MADE_OF: [u8; TILES.len()] = {
        let mut made_of = [0; TILES.len()];
        (
            made_of[25],
            made_of[26],
            made_of[49],
            made_of[50],
            made_of[51],
        ) = (2, 2, 1, 1, 1);
        made_of
    };
    LEVEL
        .with_materials(&[ICE, WIND], &MADE_OF)
        .with_open_side(Side::Left)
};

/// Where a player keeps a level of up to 4,096 tiles.
pub struct Room([Tile; 4096], [Material; Level::MAX_MATERIALS], [u8; 4096]);

impl Room {
    pub fn new() -> Self {
        Self([Tile::Empty; 4096], Default::default(), [0; 4096])
    }

    pub fn player<'a>(&'a mut self, replay: &'a [u8]) -> Result<Player<'a, &'a [u8]>, ReadError> {
        Player::with_materials(replay, &mut self.0, &mut self.1, &mut self.2)
    }
}

/// A sink that takes records while it is open.
#[derive(Default)]
pub struct Tape {
    pub writer: Writer,
    pub bytes: Vec<u8>,
    pub is_closed: bool,
}

impl Tape {
    pub fn with<T>(
        &mut self,
        write: impl FnOnce(&mut Writer, &mut dyn FnMut(&[u8]) -> bool) -> T,
    ) -> T {
        write(&mut self.writer, &mut |record| {
            if !self.is_closed {
                self.bytes.extend_from_slice(record);
            }
            !self.is_closed
        })
    }

    pub fn begin<N: Number>(&mut self) -> Simulation<N> {
        let simulation = Simulation::new(&LEVEL, &Tuning::DEFAULT).unwrap();
        self.resume(&simulation);
        simulation
    }

    pub fn resume<N: Number>(&mut self, simulation: &Simulation<N>) {
        self.with(|writer, sink| {
            writer.start(sink, &LEVEL, &Tuning::DEFAULT, simulation.snapshot())
        });
    }

    pub fn play<N: Number>(&mut self, simulation: &mut Simulation<N>, ticks: usize) {
        for tick in 0..ticks {
            let buttons = Buttons::from_bits(Random(tick as u64 / 9).below(64) as u8).unwrap();
            simulation.tick(&LEVEL, buttons);
            self.with(|writer, sink| writer.tick(sink, buttons, simulation.hash()));
        }
    }

    /// Starts `level`, and plays all of `inputs`.
    pub fn play_inputs<N: Number>(&mut self, level: &Level<'_>, inputs: &[Input]) {
        let tuning = &Tuning::DEFAULT;
        let mut simulation = Simulation::<N>::new(level, tuning).unwrap();
        self.with(|writer, sink| writer.start(sink, level, tuning, simulation.snapshot()));
        for input in inputs {
            simulation.tick_with(level, input, |_| {});
            self.with(|writer, sink| writer.tick_with(sink, input, simulation.hash()));
        }
    }

    pub fn finish(mut self) -> Vec<u8> {
        assert!(self.with(|writer, sink| writer.finish(sink)));
        self.bytes
    }
}

/// Inputs that use each of their parts now and then.
pub fn random_inputs(seed: u64, ticks: usize) -> Vec<Input> {
    let (mut random, mut input) = (Random(seed), Input::default());
    let next = |_| {
        match random.below(12) {
            0 => input.buttons = Buttons::from_bits(random.below(64)).unwrap(),
            1 | 2 => input.stick = random.below(2401_i16) - 1200,
            3 => input.material = random.pick(&[ICE, WIND]),
            4 => input.manual = Manual::from_bits(random.below(8)).unwrap(),
            5 => input = input.buttons.into(),
            _ => {}
        }
        input
    };
    (0..ticks).map(next).collect()
}

/// 190 ticks, with every kind of record.
pub fn varied() -> Vec<u8> {
    let mut tape = Tape::default();
    let mut fixed = tape.begin::<springtail::I16F16>();
    tape.play(&mut fixed, 50);
    fixed.retune(&LEVEL, &Tuning::FLOATY).unwrap();
    tape.with(|writer, sink| writer.retune(sink, &Tuning::FLOATY));
    tape.play(&mut fixed, 40);
    tape.with(|writer, sink| writer.checkpoint(sink, fixed.snapshot()));

    let mut float = Simulation::<f32>::new(&LEVEL, &Tuning::FLOATY).unwrap();
    float.continue_from(&LEVEL, &fixed.snapshot()).unwrap();
    tape.with(|writer, sink| writer.restore(sink, float.snapshot()));
    tape.play(&mut float, 35);
    float.respawn(&LEVEL).unwrap();
    tape.with(|writer, sink| writer.restore(sink, float.snapshot()));
    tape.play(&mut float, 25);

    tape.with(|writer, sink| writer.gap(sink));
    let mut coarse = tape.begin::<springtail::I24F8>();
    tape.play(&mut coarse, 20);
    tape.play_inputs::<springtail::I24F8>(&WINTER, &random_inputs(1, 20));
    tape.finish()
}

pub fn verify(bytes: &[u8]) -> Result<Summary, ReadError> {
    Room::new().player(bytes)?.verify(None)
}
