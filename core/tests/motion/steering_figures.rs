//! Worked figures and single behaviours of steering.

use std::f64::consts::{FRAC_PI_2, TAU};

use springtail::hash::hash_of;
use springtail::steering::{Character, Handling, Steering};
use springtail::{Decimal, I16F16, Number, Particle, Problem, Time, Vec2};
use test_kit::{DT, Point, assert_figure, assert_near, for_every_number};

use crate::plane::vector;

for_every_number!(
    the_first_step_from_rest,
    stopping_from_a_cruise,
    a_right_angle_turn,
    chasing_a_figure_of_eight,
    the_facing_follows_one_spring_or_two,
    the_facing_has_three_sources_and_never_moves_it,
    placing_brings_everything_to_rest,
    a_wall_stops_both_velocities,
    a_slanted_wall_keeps_the_motion_along_it,
    zero_half_lives_arrive_at_once,
    every_field_is_settable_and_hashed,
    each_bad_parameter_is_named,
);

/// How close every type comes to a figure with decimals.
const CLOSE: f64 = 0.05;

fn prepared<N: Number>(handling: Handling) -> Steering<N> {
    Steering::new(&handling, DT).unwrap()
}

fn cruising<N: Number>(x: f64, y: f64) -> Character<N> {
    let mut character = Character::default();
    character.set_velocity(vector(x, y));
    character.set_immediate_velocity(vector(x, y));
    character
}

fn the_first_step_from_rest<N: Number>() {
    let mut character = Character::<N>::default();
    prepared(Handling::DEFAULT).step(&mut character, vector(400.0, 0.0), None);
    assert_near!(character.immediate_velocity(), Point(13.33, 0.0), CLOSE);
    assert_near!(character.velocity(), Point(2.95, 0.0), CLOSE);
    assert_near!(character.acceleration(), Point(327.31, 0.0), CLOSE);
}

fn stopping_from_a_cruise<N: Number>() {
    let (steering, mut character) = (prepared(Handling::DEFAULT), cruising::<N>(400.0, 0.0));
    let steps = (1..100).find(|_| {
        steering.step(&mut character, Vec2::ZERO, None);
        character.speed().as_f64() <= 1.0
    });
    assert_eq!(steps, Some(32));
    assert_near!(character.position(), Point(79.74, 0.0), CLOSE);
}

fn a_right_angle_turn<N: Number>() {
    for (directional, turn_strength, end, dip) in [
        (0, 1, Point(745.75, -336.62), 119.74),
        (0, 16, Point(796.50, -284.91), 125.50),
        (1, 1, Point(747.11, -462.49), 12.73),
        (1, 16, Point(801.75, -300.17), 67.40),
    ] {
        let steering = prepared::<N>(
            Handling::DEFAULT
                .with_directional_acceleration(Decimal::from_int(directional))
                .with_turn_strength(Decimal::from_int(turn_strength)),
        );
        let mut character = Character::default();
        for _ in 0..48 {
            steering.step(&mut character, vector(0.0, -400.0), None);
        }
        let mut slowest = character.speed();
        for _ in 0..130 {
            steering.step(&mut character, vector(400.0, 0.0), None);
            if character.speed() < slowest {
                slowest = character.speed();
            }
        }
        assert_near!(character.position(), end, CLOSE);
        assert_near!(slowest, 400.0 - dip, CLOSE);
    }
}

fn chasing_a_figure_of_eight<N: Number>() {
    let steering = prepared::<N>(Handling::DEFAULT);
    let mut character = Character::at(vector(540.0, 330.0));
    let distances: Vec<f64> = (0..720)
        .map(|step| {
            let phase = TAU * f64::from(step) / 360.0;
            let target = vector(
                540.0 + 400.0 * phase.sin(),
                330.0 + 200.0 * (2.0 * phase).sin(),
            );
            let offset = target - character.position();
            let wanted = (offset * N::from_int(4)).limit(N::from_int(650));
            steering.step(&mut character, wanted, None);
            offset.length().as_f64()
        })
        .collect();
    let extreme = |from: usize, pick: fn(f64, f64) -> f64| {
        distances[from..].iter().copied().reduce(pick).unwrap() as f32
    };
    assert_near!(extreme(0, f64::max), 173.29, CLOSE);
    assert_near!(extreme(360, f64::min), 68.05, CLOSE);
    assert_near!(extreme(360, f64::max), 152.68, CLOSE);
    assert_near!(character.position(), Point(434.30, 223.66), CLOSE);
}

fn the_facing_follows_one_spring_or_two<N: Number>() {
    for (double, first_rate) in [(false, "0.4672"), (true, "0.0258")] {
        let handling = Handling::DEFAULT
            .with_rotation_half_life(Time::millis(250))
            .with_double_rotation_spring(double);
        let mut character = Character::<N>::default();
        prepared(handling).step(&mut character, Vec2::ZERO, Some(N::from_int(1)));
        assert_figure(character.facing_springs()[0].velocity(), first_rate);
    }
}

fn the_facing_has_three_sources_and_never_moves_it<N: Number>() {
    let steering = prepared::<N>(Handling::DEFAULT);
    let (mut free, mut aimed) = (Character::default(), Character::default());
    for step in 0..400 {
        // The turn has barely begun when the stick is let go.
        let wanted = vector(0.0, if step < 2 { 300.0 } else { 0.0 });
        steering.step(&mut free, wanted, None);
        steering.step(&mut aimed, wanted, Some(N::from_int(-2)));
        assert_eq!(free.position(), aimed.position());
    }
    assert_near!(free.facing(), FRAC_PI_2, 0.002);
    assert_near!(free.heading(), Point(0.0, 1.0), 0.004);
    assert_eq!(aimed.facing(), N::from_int(-2));

    aimed.set_facing(N::from_int(3));
    steering.step(&mut aimed, Vec2::ZERO, Some(N::from_int(-3)));
    assert!(
        aimed.facing_springs()[0].velocity() > N::ZERO,
        "the short way"
    );
}

fn placing_brings_everything_to_rest<N: Number>() {
    let (steering, mut character) = (prepared(Handling::DEFAULT), cruising::<N>(400.0, 0.0));
    for _ in 0..10 {
        steering.step(&mut character, vector(0.0, 400.0), None);
    }
    let facing = character.facing();
    character.place(vector(7.0, -9.0));
    let placed = character;
    steering.step(&mut character, Vec2::ZERO, None);
    assert_eq!(character, placed);
    assert_eq!(
        (placed.position(), placed.facing()),
        (vector(7.0, -9.0), facing)
    );
}

fn a_wall_stops_both_velocities<N: Number>() {
    let steering = prepared::<N>(Handling::DEFAULT);
    let slide = |mut character: Character<N>| {
        for _ in 0..240 {
            steering.step(&mut character, Vec2::ZERO, None);
        }
        character.position()
    };
    let (mut halted, mut stopped) = (cruising(400.0, 0.0), cruising(400.0, 0.0));
    halted.set_velocity(Vec2::ZERO);
    assert_near!(slide(halted), Point(54.0, 0.0), 0.5);
    stopped.set_acceleration(vector(-900.0, 0.0));
    stopped.stop_against(vector(-8.0, 0.0));
    assert_eq!(slide(stopped), Vec2::ZERO);
}

fn a_slanted_wall_keeps_the_motion_along_it<N: Number>() {
    let mut character = cruising::<N>(100.0, 0.0);
    for normal in [vector(3.0, 4.0), Vec2::ZERO] {
        character.stop_against(normal);
        assert_eq!(character, cruising(100.0, 0.0));
    }
    character.stop_against(vector(-3.0, 4.0));
    assert_near!(character.velocity(), Point(64.0, 48.0), 1e-4);
    assert_near!(character.immediate_velocity(), Point(64.0, 48.0), 1e-4);
}

fn zero_half_lives_arrive_at_once<N: Number>() {
    let handling = Handling::DEFAULT
        .with_acceleration_half_life(Time::ZERO)
        .with_deceleration_half_life(Time::ZERO)
        .with_rotation_half_life(Time::ZERO);
    let mut character = Character::<N>::default();
    for wanted in [vector(0.0, 400.0), vector(0.0, 400.0), vector(0.0, 1.0)] {
        prepared(handling).step(&mut character, wanted, None);
        assert!(character.speed() > N::ZERO);
        assert_eq!(character.velocity(), character.immediate_velocity());
        assert_eq!(character.facing(), wanted.angle());
    }
}

fn every_field_is_settable_and_hashed<N: Number>() {
    let (value, angle) = (vector::<N>(3.0, -4.0), N::from_int(2));
    let (turning, still) = (Particle::new(N::ZERO, angle), Particle::default());
    let mut changed = [Character::default(); 8];
    changed[1].set_position(value);
    changed[2].set_velocity(value);
    changed[3].set_acceleration(value);
    changed[4].set_immediate_velocity(value);
    changed[5].set_facing_goal(angle);
    changed[6].set_facing_springs([turning, still]);
    changed[7].set_facing_springs([still, turning]);
    assert_eq!(changed[1].position(), value);
    assert_eq!(changed[2].speed(), N::from_int(5));
    assert_eq!(changed[3].acceleration(), value);
    assert_eq!(changed[4].immediate_velocity(), value);
    assert_eq!(changed[5].facing_goal(), angle);
    assert_eq!(changed[7].facing_springs(), [still, turning]);
    let hashes: std::collections::HashSet<_> = changed.iter().map(hash_of).collect();
    assert_eq!(hashes.len(), changed.len());
}

fn each_bad_parameter_is_named<N: Number>() {
    let refusal = |handling: Handling, dt| {
        let error = Steering::<N>::new(&handling, dt).unwrap_err();
        (error.parameter(), error.problem())
    };
    let base = Handling::DEFAULT;
    for (bad, problem) in [(-1.0, Problem::Negative), (f64::NAN, Problem::NotFinite)] {
        let (amount, time) = (Decimal::new(bad), Time::seconds(bad));
        for (handling, name) in [
            (base.with_acceleration(amount), "acceleration"),
            (base.with_deceleration(amount), "deceleration"),
            (
                base.with_directional_acceleration(amount),
                "directional_acceleration",
            ),
            (base.with_turn_strength(amount), "turn_strength"),
            (
                base.with_acceleration_half_life(time),
                "acceleration_half_life",
            ),
            (
                base.with_deceleration_half_life(time),
                "deceleration_half_life",
            ),
            (
                base.with_acceleration_compensation(amount),
                "acceleration_compensation",
            ),
            (
                base.with_deceleration_compensation(amount),
                "deceleration_compensation",
            ),
            (base.with_rotation_half_life(time), "rotation_half_life"),
        ] {
            assert_eq!(refusal(handling, DT), (name, problem));
        }
        assert_eq!(refusal(base, time), ("dt", problem));
    }
    let beyond = base.with_directional_acceleration(Decimal::new(1.000_001));
    assert_eq!(
        refusal(beyond, DT),
        ("directional_acceleration", Problem::OutOfRange)
    );
}

#[test]
fn an_acceleration_that_the_type_cannot_hold_is_refused() {
    let handling = Handling::DEFAULT.with_deceleration(Decimal::from_int(40_000));
    let error = Steering::<I16F16>::new(&handling, DT).unwrap_err();
    assert_eq!(
        error.to_string(),
        "deceleration is too large for the number type"
    );
    assert!(Steering::<f32>::new(&handling, DT).is_ok());
}
