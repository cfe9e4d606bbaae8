//! Snapshots, hashes, retuning, and levels that are refused.

use springtail::collision::Tile;
use springtail::controller::{Buttons, Controller, Events, Resolution, Tuning};
use springtail::level::{Level, Shuttle};
use springtail::simulation::{Simulation, Snapshot};
use springtail::{Decimal, I16F16, I24F8, Number, Problem};
use test_kit::{assert_near, for_every_number};

use crate::play::{FLAT, Play, Room, TWO_STEPS, play, script, tuned};

for_every_number!(
    the_state_is_small,
    a_snapshot_from_any_tick_gives_the_same_future,
    every_stored_bit_is_hashed_or_refused,
    a_run_carries_on_in_another_number_type,
    a_new_tick_rate_keeps_speeds_and_riders,
    a_new_tick_rate_does_not_press_a_body_into_a_slope,
    a_body_grows_when_there_is_room,
    a_refused_tuning_changes_nothing,
    respawning_returns_to_tick_0,
    the_clock_wraps_at_the_platforms_common_period,
    nearly_equal_states_merge,
    meaningless_levels_are_refused_by_name,
);

const ROOM: &str = "
    @platform 40 16 12 4 9 -7 0.5
    @platform 60 10 9 3 0 11 0.35 one-way
    ...H......
    ...H......
    P./H......
    ##########";
const MOVES: &str =
    "dash.speed = 200, wall.jump_speed = 99, jump.air_jumps = 1, jump.sustain = 0.1";
const SCRIPT: &str =
    "20 right, 9 up, 20 right jump, 5 dash, 9 right jump, 30 left, 9 left jump, 40";

fn the_state_is_small<N: Number>() {
    assert_eq!(size_of::<Controller<N>>(), 64);
}

fn a_snapshot_from_any_tick_gives_the_same_future<N: Number>() {
    let inputs: Vec<_> = script(SCRIPT).collect();
    let mut original = Play::<N>::new(ROOM, MOVES);
    let mut history = Vec::new();
    for &buttons in &inputs {
        let bytes = original.simulation.snapshot().to_bytes();
        history.push((bytes, original.tick(buttons), original.simulation.hash()));
    }
    for (tick, (bytes, ..)) in history.iter().enumerate() {
        let mut copy = Play::<N>::new(ROOM, MOVES);
        copy.simulation
            .restore(&Snapshot::from_bytes(bytes).unwrap());
        for (&buttons, (_, frame, hash)) in inputs.iter().zip(&history).skip(tick) {
            assert_eq!(
                (copy.tick(buttons), copy.simulation.hash()),
                (*frame, *hash)
            );
        }
    }
}

fn every_stored_bit_is_hashed_or_refused<N: Number>() {
    let play = play::<N>(ROOM, MOVES, "20 right, 9 up, 5 right jump");
    let bytes = play.simulation.snapshot().to_bytes();
    let mut accepted = 0;
    for bit in 0..8 * bytes.len() {
        let mut changed = bytes;
        changed[bit / 8] ^= 1 << (bit % 8);
        if let Ok(snapshot) = Snapshot::<N>::from_bytes(&changed) {
            let mut copy = play.clone();
            copy.simulation.restore(&snapshot);
            assert_ne!(copy.simulation.hash(), play.simulation.hash(), "bit {bit}");
            // However odd the state, playing on from it overflows nothing.
            copy.run(SCRIPT);
            accepted += 1;
        }
    }
    assert!((200..500).contains(&accepted));
    assert_eq!(
        Snapshot::<N>::from_bytes(&bytes[1..])
            .unwrap_err()
            .parameter(),
        "snapshot"
    );
}

fn a_run_carries_on_in_another_number_type<N: Number>() {
    fn check<From: Number, To: Number>(level: &str) {
        let changes = "body.width = 5.3, body.height = 7.7";
        let mut from = Play::<From>::new(level, changes);
        for buttons in script("40 right, 30 left jump, 30 left") {
            let mut to = Play::<To>::new(level, changes);
            to.simulation
                .continue_from(&to.room.level(), &from.simulation.snapshot())
                .unwrap();
            let (expected, seen) = (from.tick(buttons), to.tick(buttons));
            assert!(
                (seen.x - expected.x).abs() < 0.02 && (seen.y - expected.y).abs() < 0.02,
                "{seen:?} {expected:?}"
            );
            assert!(
                !seen.events.contains(Events::CRUSH)
                    && (seen.grounded || !expected.grounded || !expected.events.is_empty()),
                "{seen:?}"
            );
        }
    }
    for level in [
        "####\n...#\nP([#\n####",
        "@platform 0 16 30 4 7 -5 0.9\n....\nP...\n....",
    ] {
        check::<N, I16F16>(level);
        check::<N, I24F8>(level);
        check::<N, f32>(level);
    }
}

fn retune<N: Number>(play: &mut Play<N>, changes: &str) {
    play.simulation
        .retune(&play.room.level(), &tuned(changes))
        .unwrap();
}

fn a_new_tick_rate_keeps_speeds_and_riders<N: Number>() {
    let mut runner = play::<N>(FLAT, "", "10 right, 6 right jump");
    retune(&mut runner, "tick_rate = 120");
    assert_eq!(runner.run("30 right jump").vx, 90.0);
    assert!((runner.peak() - 28.0).abs() < 0.03);

    let mut rider = play::<N>("@platform 0 8 8 4 9 -30 0.7\nP..\n...", "", "25");
    retune(&mut rider, "tick_rate = 25");
    let end = rider.run("9");
    assert_eq!((end.x - 4.0, end.y), rider.platform(0));
    rider.assert_always(|frame| frame.grounded && frame.events.is_empty());
}

fn a_new_tick_rate_does_not_press_a_body_into_a_slope<N: Number>() {
    // The press just touches the head on tick 26, and at 20 Hz is a pixel lower.
    let mut play = Play::<N>::new("@platform 8 -34 8 4 0 60 1\nP/\n##", "");
    play.place(9.0, 4.0);
    play.run("26");
    retune(&mut play, "tick_rate = 20");
    assert_eq!(play.platform(0).1, -7.0);
    assert_eq!(play.simulation.player().position().y.as_f64(), 4.0);
}

fn a_body_grows_when_there_is_room<N: Number>() {
    let mut play = play::<N>("###....\nP......\n#######", "", "9 left");
    let size = |play: &Play<N>| play.simulation.player().bounds().height.as_f64();
    retune(&mut play, "body.width = 10");
    assert_eq!(play.run("1").x, 5.0);
    retune(&mut play, "body.width = 10, body.height = 14");
    play.run("5 right");
    assert_eq!(size(&play), 8.0);
    play.run("30 right");
    assert!(size(&play) == 14.0 && !play.saw(Events::CRUSH));
}

fn a_refused_tuning_changes_nothing<N: Number>() {
    let mut play = play::<N>(ROOM, MOVES, "20 right");
    let mut untouched = play.clone();
    assert!(
        play.simulation
            .retune(&play.room.level(), &tuned("run.speed = -1"))
            .is_err()
    );
    assert_eq!(play.run(SCRIPT), untouched.run(SCRIPT));
}

fn respawning_returns_to_tick_0<N: Number>() {
    let mut play = play::<N>(ROOM, MOVES, SCRIPT);
    play.simulation.respawn(&play.room.level()).unwrap();
    assert_eq!(
        play.simulation.hash(),
        Play::<N>::new(ROOM, MOVES).simulation.hash()
    );

    play.run("30 right");
    retune(&mut play, "body.width = 9");
    let before = play.simulation.hash();
    assert_eq!(
        play.simulation
            .respawn(&play.room.level())
            .unwrap_err()
            .parameter(),
        "start"
    );
    assert_eq!(play.simulation.hash(), before);
}

fn the_clock_wraps_at_the_platforms_common_period<N: Number>() {
    // Round trips of 60 and 42 ticks.
    assert_eq!(
        play::<N>(ROOM, "", "419").simulation.snapshot().clock(),
        419
    );
    assert_eq!(
        play::<N>(ROOM, "", "420").simulation.hash(),
        play::<N>(ROOM, "", "0").simulation.hash()
    );
    assert_eq!(play::<N>(FLAT, "", "7").simulation.snapshot().clock(), 0);
}

fn nearly_equal_states_merge<N: Number>() {
    let resolution = Resolution::new(&Tuning::DEFAULT, Decimal::ONE, Decimal::from_int(10), 2);
    let key = |x, vx| {
        let mut play = Play::<N>::new(FLAT, "");
        play.place(x, 4.0);
        play.throw(vx, 0.0);
        play.simulation.player().merged(&resolution)
    };
    let keys = [
        key(20.1, 31.0),
        key(20.9, 39.0),
        key(21.1, 39.0),
        key(20.9, 41.0),
    ];
    assert_eq!(keys[0], keys[1]);
    assert_eq!(std::collections::HashSet::from(keys).len(), 3);
}

fn meaningless_levels_are_refused_by_name<N: Number>() {
    let refusal = |level: Level| {
        let error = Simulation::<N>::new(&level, &Tuning::DEFAULT).unwrap_err();
        (error.parameter(), error.problem())
    };
    let empty = [Tile::Empty; 8000];
    let level = |columns, tile_size| Level::new(columns, tile_size, &empty).with_start(0, 0);
    assert_eq!(refusal(Level::new(0, 8, &[])), ("tiles", Problem::Missing));
    assert_eq!(refusal(level(7, 8)), ("tiles", Problem::Inconsistent));
    assert_eq!(refusal(level(80, 0)), ("tile_size", Problem::OutOfRange));
    assert_eq!(refusal(level(8000, 1024)), ("level", Problem::TooLarge));
    assert_eq!(
        refusal(Level::new(80, 8, &empty)),
        ("start", Problem::Missing)
    );
    assert_eq!(
        refusal(level(80, 8).with_start(80, 0)),
        ("start", Problem::OutOfRange)
    );
    assert_eq!(
        refusal(Room::new("@tile 4\n.#.\n.P.").level()),
        ("start", Problem::Blocked)
    );

    let unit = Shuttle::new(
        Decimal::from_int(99),
        Decimal::ONE,
        Decimal::ONE,
        Decimal::ONE,
    );
    assert_eq!(
        refusal(level(80, 8).with_platforms(&[unit; 33])),
        ("platform", Problem::Full)
    );
    let platforms = [
        ("50 0 0 1 0 0 1", "platform.width"),
        ("50 9000000000000 1 1 0 0 1", "platform.y"),
        ("50 0 1 1 -8000000 0 1", "platform.dx"),
        ("50 0 1 1 5 0 0", "platform.seconds"),
        ("50 0 1 1 5 0 1100", "platform.seconds"),
    ];
    for (platform, name) in platforms {
        assert_eq!(
            refusal(Room::new(&format!("@platform {platform}\nP")).level()).0,
            name
        );
    }
}

#[test]
fn a_level_too_large_for_one_type_plays_the_same_at_its_far_end_in_another() {
    let mut tiles = vec![Tile::Empty; 50_000];
    tiles.resize(100_000, Tile::Solid);
    let level = Level::new(50_000, 8, &tiles).with_start(49_900, 0);
    let error = Simulation::<I16F16>::new(&level, &Tuning::DEFAULT).unwrap_err();
    assert_eq!(error.to_string(), "level is too large for the number type");

    let mut far = Simulation::<I24F8>::new(&level, &Tuning::DEFAULT).unwrap();
    let mut near = Play::<I24F8>::new(FLAT, "");
    for _ in 0..60 {
        far.tick(&level, Buttons::RIGHT | Buttons::JUMP);
        let frame = near.tick(Buttons::RIGHT | Buttons::JUMP);
        assert_near!(
            far.player().position().x.as_f64() - 399_204.0,
            frame.x - 244.0,
            TWO_STEPS
        );
    }
    let mut small = Play::<I16F16>::new(FLAT, "");
    let refused = small
        .simulation
        .continue_from(&small.room.level(), &far.snapshot());
    assert_eq!(refused.unwrap_err().parameter(), "position");
}

#[cfg(feature = "serde")]
#[test]
fn serde_keeps_a_snapshot_and_refuses_an_impossible_one() {
    let snapshot = play::<f32>(ROOM, MOVES, "20 right, 5 jump")
        .simulation
        .snapshot();
    let mut json = serde_json::to_value(snapshot).unwrap();
    assert_eq!(
        serde_json::from_value::<Snapshot<f32>>(json.clone()).unwrap(),
        snapshot
    );
    json["player"][4] = f32::NAN.to_bits().into();
    assert!(serde_json::from_value::<Snapshot<f32>>(json).is_err());
}
