//! Draws the pictures of `docs/recipes.md`, by playing the moves of the six recipes.
//!
//! ```text
//! cargo run -p springtail --example recipe_pictures -- docs/images
//! ```
#![allow(dead_code, reason = "each recipe has a `main` of its own")]

#[path = "../ground_pound.rs"]
mod ground_pound;
#[path = "../ledge_grab.rs"]
mod ledge_grab;
#[path = "../rooms.rs"]
mod rooms;
#[path = "../rope.rs"]
mod rope;
mod strip;
#[path = "../swimming.rs"]
mod swimming;
#[path = "../wall_climb.rs"]
mod wall_climb;

use springtail::camera::{Camera, Framing};
use springtail::collision::{NoTiles, Rect, Side, Tile, TileMap};
use springtail::controller::{Buttons, Controller, Field, Tuning};
use springtail::level::Level;
use springtail::simulation::Simulation;
use springtail::{Decimal, Error, I16F16, Time, Vec2};
use strip::{Strip, Trail};

const NONE: Buttons = Buttons::NONE;
const RIGHT: Buttons = Buttons::RIGHT;
const JUMP: Buttons = Buttons::JUMP;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = std::env::args_os()
        .nth(1)
        .ok_or("name a folder for the pictures")?;
    for (name, strip) in [
        ("wall-climb", climb()?),
        ("ledge-grab", grab()?),
        ("ground-pound", pound()?),
        ("swimming", swim()?),
        ("rope", swing()?),
        ("rooms", cross()?),
    ] {
        let path = std::path::Path::new(&folder).join(format!("recipe-{name}.svg"));
        std::fs::write(path, strip.svg())?;
    }
    Ok(())
}

/// The tiles, and which have a material: `B` is a solid of it, and `w` empty space.
fn parse(map: &[&str]) -> (Vec<Tile>, Vec<u8>) {
    let cell = |symbol| match symbol {
        'B' => (Tile::Solid, 1),
        'w' => (Tile::Empty, 1),
        _ => (Tile::from_symbol(symbol).unwrap_or_default(), 0),
    };
    map.concat().chars().map(cell).unzip()
}

/// Holds each set of buttons for its ticks. `tick` returns the player's box.
fn play(
    start: Rect<I16F16>,
    script: &[(Buttons, u32)],
    mut tick: impl FnMut(Buttons) -> Result<Rect<I16F16>, Error>,
) -> Result<Trail, Error> {
    let mut trail = Trail::default();
    trail.push(start);
    for &(buttons, ticks) in script {
        for _ in 0..ticks {
            trail.push(tick(buttons)?);
        }
    }
    Ok(trail)
}

fn climb() -> Result<Strip, Error> {
    let (tiles, _) = parse(&[&"....#".repeat(7), "#####"]);
    let level = Level::new(5, 8, &tiles).with_start(0, 6);
    let game = Simulation::new(&level, &Tuning::DEFAULT)?;
    let (mut climber, mut strip) = (wall_climb::Climber { game, stamina: 0 }, Strip::default());
    for (script, caption) in [
        (
            &[(RIGHT, 22), (Buttons::UP, 52)][..],
            "It grabs and climbs,",
        ),
        (&[(NONE, 60)], "hangs still for 1 s,"),
        (&[(NONE, 40)], "and tires."),
    ] {
        let trail = play(climber.game.player().bounds(), script, |buttons| {
            climber.tick(&level, buttons, buttons != RIGHT);
            Ok(climber.game.player().bounds())
        })?;
        strip.panel(&level, &trail, "", caption);
    }
    Ok(strip)
}

fn grab() -> Result<Strip, Error> {
    let (tiles, _) = parse(&[&"......".repeat(5), &"...###".repeat(3)]);
    let level = Level::new(6, 8, &tiles).with_start(1, 1);
    let game = Simulation::new(&level, &Tuning::DEFAULT)?;
    let mut hanging = ledge_grab::Hero {
        game,
        hanging: false,
    };
    let run = |hero: &mut ledge_grab::Hero, script: &[_]| {
        play(hero.game.player().bounds(), script, |buttons| {
            hero.tick(&level, buttons)?;
            Ok(hero.game.player().bounds())
        })
    };
    let mut strip = Strip::default();
    let fall = run(&mut hanging, &[(NONE, 4), (RIGHT, 30)])?;
    strip.panel(&level, &fall, "", "It catches the ledge.");
    for (name, script) in [
        ("A tap", [(JUMP, 2), (RIGHT, 16), (NONE, 10)]),
        ("A held jump", [(JUMP, 12), (JUMP | RIGHT, 12), (NONE, 20)]),
    ] {
        let trail = run(&mut hanging.clone(), &script)?;
        let caption = format!("{name} rises {:.0} px.", trail.rise());
        strip.panel(&level, &trail, "", &caption);
    }
    Ok(strip)
}

fn pound() -> Result<Strip, Error> {
    let (tiles, made_of) = parse(&["BBB", "...", "...", "BBB", "...", "...", "###"]);
    let blocks = ground_pound::Blocks { tiles, made_of };
    let game = Simulation::new(&blocks.level(), &Tuning::DEFAULT)?;
    let mut world = ground_pound::World {
        game,
        blocks,
        pounding: false,
    };
    let mut strip = Strip::default();
    for (script, caption) in [
        (&[(JUMP, 4)][..], "A jump"),
        (&[(NONE, 20)], "A plain landing"),
        (&[(JUMP, 10), (Buttons::DOWN, 20)], "A pound"),
    ] {
        let mut speed = None;
        let trail = play(world.game.player().bounds(), script, |buttons| {
            speed = speed.or(world.tick(buttons).map(|(_, _, speed)| speed));
            Ok(world.game.player().bounds())
        })?;
        let caption = match speed {
            Some(speed) => format!("{caption} breaks\na block at {speed:.0} px/s."),
            None => format!("{caption}\nbreaks nothing."),
        };
        strip.panel(&world.blocks.level(), &trail, "", &caption);
    }
    Ok(strip)
}

fn swim() -> Result<Strip, Error> {
    let (air, pool) = (".".repeat(24 * 5), ("w".repeat(20) + "####").repeat(5));
    let (tiles, made_of) = parse(&[&air, &pool, &"#".repeat(24)]);
    let level = Level::new(24, 8, &tiles)
        .with_start(0, 9)
        .with_materials(&[swimming::WATER], &made_of);
    let tuning = Tuning::DEFAULT.with(Field::RunSpeed, Decimal::new(60.0));
    let mut game = Simulation::new(&level, &tuning)?;
    let stroke = [(JUMP | RIGHT, 34), (RIGHT, 1)];
    let script = [stroke.repeat(5), vec![(NONE, 30)]].concat();
    let trail = play(game.player().bounds(), &script, |buttons| {
        swimming::tick(&mut game, &level, buttons)?;
        Ok(game.player().bounds())
    })?;
    let mut strip = Strip::default();
    strip.panel(
        &level,
        &trail,
        "",
        "Each press is a stroke. At the surface it is a jump.",
    );
    Ok(strip)
}

fn swing() -> Result<Strip, Error> {
    let tuning = Tuning::DEFAULT
        .with(Field::RunAirBraking, Decimal::ZERO)
        .prepare()?;
    let rope = rope::Rope {
        anchor: Vec2::new(58.0, 4.0),
        length: 50.0,
    };
    let start = rope.anchor + Vec2::new(-48.0, 14.0);
    let mut player = Controller::new(&tuning, start, &NoTiles, &[])?;
    let (mut trail, mut marks) = (Trail::default(), String::new());
    trail.push(player.bounds());
    for tick in 0..64 {
        let (holds, Vec2 { x, y }) = (tick < 40, player.position());
        if tick <= 40 && tick % 8 == 0 {
            let (from_x, from_y) = (rope.anchor.x, rope.anchor.y);
            marks += &format!(
                "<path d='M{from_x} {from_y}L{x:.1} {y:.1}' stroke='#8a6420' stroke-width='.4'/>\n"
            );
        }
        rope::tick(&mut player, &tuning, holds.then_some(&rope));
        trail.push(player.bounds());
    }
    let mut strip = Strip::default();
    let sky = Level::new(22, 8, &[Tile::Empty; 22 * 10]);
    strip.panel(
        &sky,
        &trail,
        &marks,
        "It swings, lets go, and keeps its speed.",
    );
    Ok(strip)
}

fn cross() -> Result<Strip, Error> {
    let (air, ladder) = (".".repeat(24), ".".repeat(19) + "H....");
    let ledge = ".".repeat(19) + "H####";
    let (tiles, _) = parse(&[&air.repeat(3), &ledge, &ladder.repeat(7), &"#".repeat(24)]);
    let whole = Level::new(24, 8, &tiles);
    let corners = [
        (0, 6, Side::Right),
        (12, 6, Side::Left),
        (12, 0, Side::Left),
    ];
    let parts = corners.map(|(left, top, _)| {
        Vec::from_iter((0..72).map(|index| whole.tile(left + index % 12, top + index / 12)))
    });
    let rooms = Vec::from_iter(
        corners
            .iter()
            .zip(&parts)
            .map(|(&(left, top, side), tiles)| rooms::Room {
                level: Level::new(12, 8, tiles).with_open_side(side),
                place: Rect::from_ints(left as i32 * 8, top as i32 * 8, 96, 48),
            }),
    );
    let tuning = Tuning::DEFAULT.prepare()?;
    let framing = Framing::new(Decimal::new(96.0), Decimal::new(48.0));
    let mut game = rooms::Game {
        rooms: &rooms,
        room: &rooms[0],
        player: Controller::new(&tuning, Vec2::from_ints(30, 40), &rooms[0].level, &[])?,
        camera: Camera::new(&framing, Time::hertz(60), &whole, Vec2::from_ints(30, 88))?,
    };
    game.camera.set_bounds(rooms[0].place)?;
    game.camera.snap_to(game.feet());

    let in_world = |game: &rooms::Game| {
        let (own, room) = (game.player.bounds(), game.room.place);
        Rect::new(own.x + room.x, own.y + room.y, own.width, own.height)
    };
    let mut marks = String::new();
    for room in &rooms {
        let Rect {
            x,
            y,
            width,
            height,
        } = room.place;
        let style = "fill='none' stroke='#212529' stroke-width='.3'";
        marks += &strip::rect([x, y, width, height].map(I16F16::to_num), style);
    }
    let script = [
        (RIGHT, 28),
        (RIGHT | JUMP, 36),
        (RIGHT, 20),
        (NONE, 10),
        (Buttons::UP, 90),
        (NONE, 60),
    ];
    let mut ticks = 0;
    let trail = play(in_world(&game), &script, |buttons| {
        game.tick(&tuning, buttons)?;
        if ticks % 4 == 0 {
            let Vec2 { x, y } = game.camera.top_left() + Vec2::from_ints(48, 24);
            marks += &format!("<circle cx='{x:.1}' cy='{y:.1}' r='.9' fill='#1971c2'/>\n");
        }
        ticks += 1;
        Ok(in_world(&game))
    })?;
    let mut strip = Strip::default();
    let caption = "A jump and a climb through three rooms. The dots are the middle of the view.";
    strip.panel(&whole, &trail, &marks, caption);
    Ok(strip)
}
