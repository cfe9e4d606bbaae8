//! Prints the manual's animation of actors, as SVG:
//! `cargo run -p springtail --example actor_film > docs/images/actors.svg`.

use springtail::actors::{Actor, Actors, Handle, Role, Settings};
use springtail::collision::{Contacts, Platform, Rect, Side, Tile};
use springtail::controller::{Buttons, Controller, Tuning};
use springtail::level::Level;
use springtail::{Decimal, Error, Vec2};

#[rustfmt::skip]
const MAP: [&str; 8] = [
    r"..............................",
    r"..............................",
    r"..............................",
    r"..............................",
    r"..............................",
    r"..............................",
    r"....................([#\......",
    r"############...#############..",
];

const TICKS: usize = 300;
const TICKS_A_FRAME: usize = 2;
const GRENADE: Settings = Settings::SHOT
    .with_gravity(Decimal::from_int(400))
    .with_bounce(Decimal::new(0.6))
    .with_friction(Decimal::from_int(200));

/// One box's colour, and its place in each frame.
struct Track(&'static str, Vec<Rect<f32>>);

/// A player pushes a stack on to a lift, beetles patrol a hill, and a grenade bounces off it.
fn play(level: &Level) -> Result<Vec<Track>, Error> {
    let tuning = Tuning::DEFAULT.prepare()?;
    let mut player = Controller::new(&tuning, Vec2::from_ints(8, 56), level, &[])?;
    let mut lift = [Platform::solid(Rect::from_ints(96, 56, 24, 4))?];
    let mut actors = Actors::<f32, 8>::new();
    let hero = actors.add(Actor::new(&Settings::SENSOR, player.bounds())?)?;
    let cast = [
        (Settings::SOLID, [24, 48, 8, 8], (0, 0)),
        (Settings::SOLID, [44, 48, 8, 8], (0, 0)),
        (Settings::SOLID, [45, 4, 6, 6], (0, 0)),
        (Settings::WALKER, [140, 52, 6, 4], (30, 0)),
        (Settings::WALKER, [200, 52, 6, 4], (-40, 0)),
        (GRENADE, [236, 20, 3, 3], (-62, -90)),
    ];
    for (settings, [x, y, width, height], (vx, vy)) in cast {
        let mut actor = Actor::new(&settings, Rect::from_ints(x, y, width, height))?;
        actor.set_velocity(Vec2::from_ints(vx, vy));
        actors.add(actor)?;
    }

    let colour = |(_, actor): (Handle, &Actor<f32>)| match actor.role() {
        Role::Solid => "#c98a3c",
        Role::Walker => "#2e9e5b",
        Role::Shot => "#d6403a",
        _ => "#2f6fd6",
    };
    let colours = actors.iter().map(colour).chain(["#7a5fc0"]);
    let mut tracks: Vec<_> = colours.map(|colour| Track(colour, Vec::new())).collect();
    for tick in 0..TICKS {
        let raised = (tick as f32 - 130.0).clamp(0.0, 90.0) / 3.0;
        lift[0].move_to(Vec2::new(96.0, 56.0 - raised));
        let is_short = player.position().x < 97.0;
        let held = if is_short {
            Buttons::RIGHT
        } else {
            Buttons::NONE
        };
        actors.step(level, &lift)?;
        actors.tick_controller(hero, &mut player, &tuning, level, &held.into(), drop)?;
        actors.retain(|_, actor| {
            let Vec2 { x, y } = actor.velocity();
            let side = if x < 0.0 { Side::Left } else { Side::Right };
            let is_down = actor.outcome().contacts == Contacts::FLOOR;
            if actor.role() == Role::Walker && is_down && actor.is_at_ledge(side, level, &[]) {
                actor.set_velocity(Vec2::new(-x, y));
            }
            true
        });
        if tick % TICKS_A_FRAME == 0 {
            let boxes = actors.iter().map(|(_, actor)| actor.bounds());
            for (track, bounds) in tracks.iter_mut().zip(boxes.chain([lift[0].bounds()])) {
                track.1.push(bounds);
            }
        }
    }
    Ok(tracks)
}

fn main() -> Result<(), Error> {
    let tiles: Vec<Tile> = MAP.concat().chars().filter_map(Tile::from_symbol).collect();
    let columns = MAP[0].len();
    let tracks = play(&Level::new(columns as u32, 8, &tiles))?;

    println!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 240 64" width="720" height="192">"#
    );
    println!(r##"<rect width="240" height="64" fill="#f4f1ea"/>"##);
    let mut ground = String::new();
    for (index, tile) in tiles
        .iter()
        .enumerate()
        .filter(|(_, tile)| **tile != Tile::Empty)
    {
        let (x, bottom) = (8 * (index % columns), 8 * (index / columns + 1));
        let (left, right) = tile.edge_heights();
        let [left, right] = [left, right].map(|halves| bottom - 4 * usize::from(halves));
        ground += &format!("M{x} {bottom}V{left}L{} {right}V{bottom}z", x + 8);
    }
    println!(r##"<path d="{ground}" fill="#56606b"/>"##);
    for Track(colour, frames) in tracks {
        let Rect {
            x,
            y,
            width,
            height,
        } = frames[0];
        println!(
            r##"<rect x="{x:.1}" y="{y:.1}" width="{width}" height="{height}" fill="{colour}" stroke="#222" stroke-width="0.3">"##
        );
        for name in ["x", "y"] {
            let value = |at: &Rect<f32>| format!("{:.1}", if name == "x" { at.x } else { at.y });
            let values = frames.iter().map(value).collect::<Vec<_>>().join(";");
            let seconds = TICKS / 60;
            println!(
                r#"<animate attributeName="{name}" dur="{seconds}s" repeatCount="indefinite" values="{values}"/>"#
            );
        }
        println!("</rect>");
    }
    println!("</svg>");
    Ok(())
}
