//! Seeded play on a steady platform, beside the same play on one that stands still.

use springtail::collision::{Rect, Side};
use springtail::controller::{Buttons, Events, Field, Tuning};
use springtail::level::Shuttle;
use springtail::{Decimal, Number};
use test_kit::{Random, for_every_number};

use crate::play::{Frame, Play, Room, TWO_STEPS};
use crate::random::generate;

for_every_number!(a_move_is_the_same_seen_from_the_platform);

#[test]
#[ignore = "takes minutes"]
fn soak() {
    compare::<springtail::I16F16>(1 << 32, 60_000);
    compare::<springtail::I24F8>(2 << 32, 60_000);
    compare::<f32>(3 << 32, 60_000);
}

fn a_move_is_the_same_seen_from_the_platform<N: Number>() {
    compare::<N>(0, 1500);
}

const TICKS: i32 = 200;

/// The start's feet, in an empty room too large to cross.
const START: (f64, f64) = (2016.0, 2048.0);

/// A floor under the start, perhaps with walls, ledges and a roof, all moving by `speed` px a tick.
fn room(random: &mut Random, speed: (f64, f64), rate: f64) -> Room {
    let mut room = Room::new(&format!("@tile 64\n{}", (".".repeat(63) + "\n").repeat(63)));
    room.start = (31, 31);
    let ticks = f64::from(TICKS);
    for part in 0..random.pick(&[1, 1, 2, 3, 4]) {
        let mut length = |least: f64, most: f64| random.between(least, most).round();
        let (width, height) = (length(8.0, 60.0), length(2.0, 70.0));
        let (x, y) = match part {
            0 => (-length(1.0, width - 1.0), 0.0),
            _ => (length(-70.0, 40.0), length(-90.0, 20.0)),
        };
        let [x, y, width, height, dx, dy, seconds] = [
            START.0 + x,
            START.1 + y,
            width,
            height,
            speed.0 * ticks,
            speed.1 * ticks,
            ticks / rate,
        ]
        .map(Decimal::new);
        let shuttle = Shuttle::new(x, y, width, height).with_travel(dx, dy, seconds);
        room.platforms.push(shuttle.with_one_way(random.one_in(4)));
    }
    room
}

fn compare<N: Number>(first_seed: u64, trials: u64) {
    let mut seen = Events::NONE;
    for seed in first_seed..first_seed + trials {
        let mut random = Random(seed);
        let mut tuning = generate::tuning(&mut random, 8);
        if seed % 2 == 1 {
            generate::add_keys(&mut random, &mut tuning, 8);
            tuning.set(Field::JumpFastFall, Decimal::ZERO);
        }
        let top_speed = Decimal::new(4.0 * tuning.get(Field::TickRate).as_f64());
        for field in [
            Field::RunSpeed,
            Field::DashSpeed,
            Field::WallJumpSpeed,
            Field::JumpMaxFall,
        ] {
            tuning.set(field, tuning.get(field).min(top_speed));
        }
        // Whole units of the coarsest grid, as no other speed is steady on it.
        let mut speed = |least, most| (random.between(least, most) * 256.0).round() / 256.0;
        let speed = (
            speed(-3.0, 3.0) * f64::from(u8::from(seed % 3 != 0)),
            speed(-4.0, 0.5).min(0.0),
        );
        seen |= compare_one::<N>(seed, random, &tuning, speed);
    }
    let moves = [
        Events::JUMP,
        Events::AIR_JUMP,
        Events::WALL_JUMP,
        Events::DASH,
        Events::DROP,
        Events::CORNER,
        Events::LAND,
    ];
    assert!(moves.iter().all(|&event| seen.contains(event)), "{seen}");
}

/// Plays until the frame ends by a rule. Returns the events that were compared.
fn compare_one<N: Number>(
    seed: u64,
    mut random: Random,
    tuning: &Tuning,
    speed: (f64, f64),
) -> Events {
    let rate = tuning.get(Field::TickRate).as_f64();
    let rooms = [(0.0, 0.0), speed].map(|speed| room(&mut Random(!seed), speed, rate));
    if springtail::simulation::Simulation::<N>::new(&rooms[0].level(), tuning).is_err() {
        return Events::NONE;
    }
    let [mut still, mut moving] = rooms.map(|room| Play::<N>::in_room(room, tuning));
    let (mut held, mut seen, mut rounded) = (Buttons::NONE, Events::NONE, false);
    for tick in 1..TICKS {
        held = generate::buttons(&mut random, held);
        let (grounded, body) = (still.last().grounded, still.simulation.player().body());
        let (expected, frame) = (still.tick(held), moving.tick(held));
        // A dash in the air ends the sideways drift.
        if expected.events.contains(Events::DASH) && !grounded && speed.0 != 0.0 {
            break;
        }
        let time = f64::from(tick);
        let across = (frame.x - speed.0 * time - expected.x).abs();
        let error = across.max((frame.y - speed.1 * time - expected.y).abs());
        // Drift may round a move by one grid unit, which decides a tie at an edge or a wall.
        let rounded_before = rounded;
        rounded |= across > 0.0;
        let differs = frame.contacts != expected.contacts || in_line(&still) != in_line(&moving);
        if rounded && differs && across <= TWO_STEPS {
            break;
        }
        let has_wall = |side, slack: f64| {
            let reach = N::nearest(tuning.get(Field::WallReach).as_f64() + slack);
            body.wall(
                side,
                reach,
                &still.room.level(),
                still.simulation.platforms(),
            )
            .is_some()
        };
        let is_at_reach = |side| has_wall(side, TWO_STEPS) != has_wall(side, -TWO_STEPS);
        let wall_jumped = (frame.events | expected.events).contains(Events::WALL_JUMP);
        if rounded_before && wall_jumped && (is_at_reach(Side::Left) || is_at_reach(Side::Right)) {
            break;
        }
        let story = |frame: Frame| (frame.events, frame.refusal, frame.grounded);
        assert!(
            error <= 1.0 / 16.0 && story(frame) == story(expected),
            "seed {seed}, tick {tick}, {held}, at {speed:?}: off by {error}\n{:?}\n{frame:?}\n{expected:?}\n{:?}",
            still.frames[tick as usize - 1],
            still.simulation.platforms(),
        );
        seen |= frame.events;
        let at_top_speed = expected.vy >= tuning.get(Field::JumpMaxFall).as_f64() - 0.01;
        if at_top_speed || frame.events.contains(Events::BONK) {
            break;
        }
    }
    seen
}

/// For each platform, whether the body is over or under it.
fn in_line<N: Number>(play: &Play<N>) -> Vec<bool> {
    let sides = |rect: Rect<N>| (rect.x.as_f64(), rect.x.as_f64() + rect.width.as_f64());
    let (left, right) = sides(play.simulation.player().bounds());
    let platforms = play
        .simulation
        .platforms()
        .iter()
        .map(|each| sides(each.bounds()));
    platforms
        .map(|(low, high)| low < right && left < high)
        .collect()
}
