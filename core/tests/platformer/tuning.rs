//! The table of fields, and what is refused when a tuning is prepared.

use springtail::collision::Tile;
use springtail::controller::{Events, Field, Tuning};
use springtail::simulation::Simulation;
use springtail::{Decimal, I16F16, I24F8, Number, Problem};
use test_kit::{Random, for_every_number};

use crate::play::{Room, script, tuned};

for_every_number!(
    a_bad_value_is_refused_by_its_key,
    high_speeds_and_accelerations_are_accepted,
    extreme_values_are_refused_or_play_without_overflow,
);

fn refusal<N: Number>(tuning: &Tuning) -> Option<(&'static str, Problem)> {
    tuning
        .prepare::<N>()
        .err()
        .map(|error| (error.parameter(), error.problem()))
}

fn a_bad_value_is_refused_by_its_key<N: Number>() {
    for &field in Field::ALL {
        let beyond = Decimal::from_millionths(field.range().end().millionths() + 1);
        let cases = [
            (Decimal::new(f64::NAN), Problem::NotFinite),
            (Decimal::new(-1.0), Problem::Negative),
            (beyond, Problem::OutOfRange),
        ];
        for (value, problem) in cases {
            assert_eq!(
                refusal::<N>(&Tuning::DEFAULT.with(field, value)),
                Some((field.key(), problem))
            );
        }
    }
    let cases = [
        ("tick_rate = 59.5", "tick_rate", Problem::OutOfRange),
        ("jump.time_up = 0", "jump.time_up", Problem::OutOfRange),
        ("jump.sustain = 0.35", "jump.sustain", Problem::Inconsistent),
        ("dash.speed = 60001", "dash.speed", Problem::TooLarge),
        (
            "jump.height = 1000, jump.time_up = 0.01",
            "jump.height",
            Problem::TooLarge,
        ),
        (
            "tick_rate = 1000, jump.time_up = 10",
            "jump.time_up",
            Problem::TooLarge,
        ),
    ];
    for (changes, key, problem) in cases {
        assert_eq!(refusal::<N>(&tuned(changes)), Some((key, problem)));
    }
}

fn high_speeds_and_accelerations_are_accepted<N: Number>() {
    let speeds =
        "run.speed = 6000, jump.max_fall = 6000, dash.speed = 6000, wall.jump_speed = 6000";
    let rest =
        "run.acceleration = 20000, run.deceleration = 20000, jump.height = 900, jump.time_up = 0.3";
    assert_eq!(refusal::<N>(&tuned(&format!("{speeds}, {rest}"))), None);
}

fn extreme_values_are_refused_or_play_without_overflow<N: Number>() {
    let room = Room::new("@tile 1024\n@platform 0 2048 2000 9 9000 -20000 0.001\n..H.\nP/H.\n####");
    let level = room.level();
    let mut random = Random(7);
    let mut played = 0;
    for _ in 0..1500 {
        let mut tuning = Tuning::ALPINE;
        for &field in Field::ALL {
            let (least, most) = field.range().into_inner();
            let top_speed = Decimal::new(tuning.get(Field::TickRate).as_f64() * 1000.0);
            match random.below(6) {
                0 => tuning.set(field, least),
                1 if field.unit().symbol() == "px/s" => {
                    tuning.set(field, top_speed.min(Decimal::from_int(32_000)))
                }
                1 => tuning.set(field, most),
                _ => {}
            }
        }
        let level = if random.one_in(2) {
            level
        } else {
            level.with_platforms(&[])
        };
        if let Ok(mut simulation) = Simulation::<N>::new(&level, &tuning) {
            played += 1;
            for buttons in
                script("3 right, 3 right jump, 2 left up dash, 3 right jump, 3 up, 9 left jump, 9")
            {
                simulation.tick(&level, buttons);
                let snapshot = simulation.snapshot();
                assert_eq!(
                    springtail::simulation::Snapshot::from_bytes(&snapshot.to_bytes()),
                    Ok(snapshot),
                    "{tuning:?}"
                );
            }
        }
    }
    assert!(played > 300, "{played}");
}

#[test]
fn a_speed_that_one_type_cannot_hold_suits_another() {
    let tuning = tuned("run.speed = 40000");
    assert_eq!(
        refusal::<I16F16>(&tuning),
        Some(("run.speed", Problem::TooLarge))
    );
    assert_eq!(refusal::<I24F8>(&tuning), None);
}

#[test]
fn names_and_numbers_lead_back_to_their_items() {
    for (id, &field) in (0..).zip(Field::ALL) {
        assert_eq!((field.id(), Field::from_id(id)), (id, Some(field)));
        assert_eq!(Field::from_key(field.key()), Some(field));
        assert!(field.off().is_none_or(|off| field.check(off).is_ok()));
    }
    for (number, &tile) in (0..).zip(Tile::ALL) {
        assert_eq!((tile as u8, Tile::from_u8(number)), (number, Some(tile)));
        assert_eq!(Tile::from_symbol(tile.symbol()), Some(tile));
        let (left, right) = tile.edge_heights();
        assert_eq!(tile.mirrored().edge_heights(), (right, left));
    }
    assert_eq!(
        (Events::AIR_JUMP | Events::BONK).to_string(),
        "air-jump bonk"
    );
    assert_eq!(Events::from_bits(1 << 31), None);
}

#[cfg(feature = "serde")]
#[test]
fn serde_keeps_a_tuning_and_fills_in_missing_fields() {
    let json = serde_json::to_string(&Tuning::ALPINE).unwrap();
    assert_eq!(
        serde_json::from_str::<Tuning>(&json).unwrap(),
        Tuning::ALPINE
    );
    let partial: Tuning = serde_json::from_str(r#"[["JumpHeight", 32000000]]"#).unwrap();
    assert_eq!(partial, tuned("jump.height = 32"));
}
