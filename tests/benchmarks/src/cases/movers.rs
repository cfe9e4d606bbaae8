//! The camera, steering and a pile of round bodies.

use springtail::bodies::{Ball, Settings, Walls, World};
use springtail::camera::{Camera, Framing};
use springtail::collision::Tile;
use springtail::level::Level;
use springtail::steering::{Character, Handling, Steering};
use springtail::{Decimal, I16F16, Time, Vec2};

use crate::{Meter, ours};

/// The operations that have limits: their names, what is limited, and the limit.
pub const LIMITS: [(&str, &str, u64); 3] = [
    (CAMERA, "mean", 600),
    (STEERING, "mean", 3400),
    (PILE, "mean", 180_000),
];
const CAMERA: &str = "Camera";
const STEERING: &str = "Steering step";
const PILE: &str = "Twenty round bodies in a pile, awake";

const TICK: Time = Time::hertz(60);

/// As with a direction pad: along an axis, a stop, along a diagonal, and a stop.
const STOP_AND_GO: [(i32, i32); 4] = [(240, 0), (0, 0), (-170, 170), (0, 0)];
/// Each comes before the last has been reached.
const SWERVES: [(i32, i32); 4] = [(240, 70), (-90, 230), (-200, -150), (170, -180)];

pub(crate) fn run(meter: &mut impl Meter) {
    camera(meter);
    steer(meter, STEERING, &STOP_AND_GO, 40);
    steer(meter, "Steering step, always turning", &SWERVES, 20);
    pile(meter);
}

/// Its target runs and jumps all the time, so that neither axis is ever at rest.
fn camera(meter: &mut impl Meter) {
    const FRAMING: Framing = Framing::new(Decimal::from_int(120), Decimal::from_int(120));
    const LEVEL: Level = Level::new(64, 16, &[Tile::Empty; 64 * 16]);
    meter.row(CAMERA, ours::<I16F16>());
    let target = |tick: i32| {
        let airborne = tick % 40;
        Vec2::from_ints(200 + tick * 3 / 2, 160 - airborne * (40 - airborne) / 8)
    };
    let mut camera = Camera::<I16F16>::new(&FRAMING, TICK, &LEVEL, target(0)).unwrap();
    (1..40).for_each(|tick| camera.follow(target(tick)));
    for tick in 40..160 {
        let before = camera.centre();
        meter.call(&mut camera, &target(tick), |camera, target| {
            camera.follow(*target);
        });
        assert!(camera.centre().x != before.x && camera.centre().y != before.y);
    }
}

/// Each wanted velocity is held for `ticks`.
fn steer(meter: &mut impl Meter, name: &'static str, wanted: &[(i32, i32)], ticks: u32) {
    meter.row(name, ours::<I16F16>());
    let steering = Steering::<I16F16>::new(&Handling::DEFAULT, TICK).unwrap();
    let mut character = Character::at(Vec2::ZERO);
    for &(x, y) in wanted {
        for _ in 0..ticks {
            let input = (steering, Vec2::from_ints(x, y));
            meter.call(&mut character, &input, |character, (steering, wanted)| {
                steering.step(character, *wanted, None);
            });
        }
    }
}

/// Five rows of four, each in the hollows of the one below, while they settle.
fn pile(meter: &mut impl Meter) {
    meter.row(PILE, ours::<I16F16>());
    let walls = Walls::new(Vec2::ZERO, Vec2::from_ints(74, 120)).unwrap();
    let gravity = Vec2::from_ints(0, 400);
    let mut world = World::<I16F16, 20>::new(&Settings::DEFAULT, walls, gravity, TICK).unwrap();
    for index in 0..20 {
        let (row, place) = (index / 4, index % 4);
        let centre = Vec2::from_ints(8 + 16 * place + 8 * (row % 2), 112 - 14 * row);
        let ball = Ball::new(centre, I16F16::from_num(8)).unwrap();
        world.add(ball).unwrap();
    }
    for _ in 0..16 {
        meter.call(&mut world, &(), |world, ()| world.step(drop));
        assert!(world.balls().iter().all(|ball| !ball.is_asleep()));
    }
}
