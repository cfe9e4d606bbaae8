//! A platformer on agb. The pad runs and climbs, and A jumps.
#![no_std]
#![no_main]

extern crate alloc;

mod scene;

use agb::display::{HEIGHT, WIDTH};
use agb::input::{Button, ButtonController};
use alloc::vec::Vec;
use springtail::camera::{Camera, Framing};
use springtail::collision::Tile;
use springtail::controller::{Buttons, Events, Tuning};
use springtail::level::Level;
use springtail::simulation::Simulation;
use springtail::{Decimal, Error, I24F8, Time};

use scene::Scene;

const MAP: &str = include_str!("../level.txt");
const FRAMING: Framing = Framing::new(Decimal::from_int(WIDTH), Decimal::from_int(HEIGHT));
const CONTROLS: [(Button, Buttons); 5] = [
    (Button::Left, Buttons::LEFT),
    (Button::Right, Buttons::RIGHT),
    (Button::Up, Buttons::UP),
    (Button::Down, Buttons::DOWN),
    (Button::A, Buttons::JUMP),
];
/// How long the player stays at the goal or on the spikes.
const ENDING_FRAMES: u32 = 45;

#[agb::entry]
fn main(mut gba: agb::Gba) -> ! {
    let symbols = || MAP.lines().flat_map(str::chars);
    let tiles = symbols().map(|symbol| Tile::from_symbol(symbol).unwrap_or_default());
    let tiles: Vec<Tile> = tiles.collect();
    let columns = MAP.lines().next().map_or(1, str::len) as u32;
    let start = symbols().position(|symbol| symbol == 'P').unwrap_or(0) as u32;
    let level = Level::new(columns, 8, &tiles).with_start(start % columns, start / columns);

    let mut scene = Scene::new(gba.graphics.get(), &level);
    loop {
        play(&level, &mut scene).expect("the level and the tuning are valid");
    }
}

/// Plays from the start to the goal or the spikes. Each tick's hash goes to mGBA's log.
fn play(level: &Level, scene: &mut Scene) -> Result<(), Error> {
    // I24F8 has the bits of agb's usual number, `Num<i32, 8>`.
    let mut game = Simulation::<I24F8>::new(level, &Tuning::DEFAULT)?;
    let mut camera = Camera::new(&FRAMING, Time::hertz(60), level, game.player().position())?;
    let mut pad = ButtonController::new();
    scene.show(&camera, game.player());
    agb::println!("ready");

    loop {
        scene.show(&camera, game.player());
        pad.update();
        let held = CONTROLS.iter().filter(|(key, _)| pad.is_pressed(*key));
        let buttons = held.fold(Buttons::NONE, |all, &(_, button)| all | button);
        let events = game.tick(level, buttons).events;
        camera.follow(game.player().position());
        agb::println!("tick {:08x}", game.hash());
        if events.intersects(Events::ENDINGS) {
            break;
        }
    }
    for _ in 0..ENDING_FRAMES {
        scene.show(&camera, game.player());
    }
    Ok(())
}
