//! A bullet, a grenade and an aimed throw. Each is one actor, with no set.

use springtail::actors::{Actor, Settings};
use springtail::aim::{Aim, AimError};
use springtail::collision::{Contacts, Obstacle, Rect, Tile};
use springtail::level::Level;
use springtail::stepper::Stepper;
use springtail::{Decimal, I16F16, Time, Vec2};

#[rustfmt::skip]
const MAP: [&str; 4] = [
    r"....................",
    r"................./##",
    r"................/###",
    r"####################",
];

const GRAVITY: i32 = 900;
const STONE: Settings = Settings::SHOT.with_gravity(Decimal::from_int(GRAVITY));
const GRENADE: Settings = STONE
    .with_bounce(Decimal::new(0.5))
    .with_friction(Decimal::from_int(300));

/// A shot 2 px square, by its top left.
fn fire(
    settings: &Settings,
    x: i32,
    y: i32,
    velocity: Vec2<I16F16>,
) -> Result<Actor<I16F16>, AimError> {
    let shot = Actor::new(settings, Rect::from_ints(x, y, 2, 2));
    let mut shot = shot.map_err(AimError::Parameter)?;
    shot.set_velocity(velocity);
    Ok(shot)
}

/// Fires each in turn.
pub fn main() -> Result<(), AimError> {
    let tiles: Vec<Tile> = MAP.concat().chars().filter_map(Tile::from_symbol).collect();
    let level = Level::new(MAP[0].len() as u32, 8, &tiles);

    // The slope starts at (128, 24), so at y = 20 its face is at x = 132.
    for speed in [200, 20_000] {
        let mut bullet = fire(&Settings::SHOT, 0, 18, Vec2::from_ints(speed, 0))?;
        while bullet.step(&level, &[]).contacts.is_empty() {}
        let hit = bullet.hit(&level, &[]).map(|hit| hit.obstacle);
        assert!(matches!(
            hit,
            Some(Obstacle::Tile {
                tile: Tile::SlopeUp,
                ..
            })
        ));
        assert_eq!(bullet.bounds(), Rect::from_ints(130, 18, 2, 2));
        println!("At {speed} px/s a bullet stops at the slope, and does not climb it.");
    }

    let mut grenade = fire(&GRENADE, 4, 10, Vec2::from_ints(80, -200))?;
    let (mut bounces, mut ticks) = (0, 0);
    while !grenade.is_resting() {
        let landed = grenade.step(&level, &[]).contacts.contains(Contacts::FLOOR);
        bounces += u32::from(landed && grenade.velocity().y < 0);
        ticks += 1;
    }
    println!("A grenade bounces {bounces} times, and is at rest after {ticks} ticks.");
    // It lands at 248 px/s. Halved, that is 124, 62, and 31, which is the last above two ticks of gravity.
    assert_eq!((bounces, grenade.bounds().y.to_num()), (3, 22));

    // From the floor to the top of the hill, by an arc 40 px high.
    let tick = Time::hertz(60);
    let aim = Aim::from_apex(Decimal::from_int(40)).with_stepper(Stepper::Midpoint, tick);
    let launch = aim.solve(Vec2::from_ints(140, -16), I16F16::from_num(GRAVITY))?;
    let mut stone = fire(&STONE, 10, 22, launch.velocity)?;
    while stone.step(&level, &[]).contacts.is_empty() {}
    let Rect { x, y, .. } = stone.bounds();
    println!("A stone that is aimed at (150, 6) lands at ({x}, {y}).");
    assert!(x.dist(I16F16::from_num(150)) < 0.01 && y == 6);
    Ok(())
}
