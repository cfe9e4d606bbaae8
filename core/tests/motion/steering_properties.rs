//! Steering against an `f64` model, over each type's whole range.

use std::f64::consts::LN_2;

use springtail::steering::{Character, Handling, Steering};
use springtail::{Decimal, Number, Time, Vec2};
use test_kit::{Point, Random, assert_near, for_every_number, is_fixed, max, spring_step, step};

use crate::plane::{any_vector, flipped, hostile_vector, is_in_range};

for_every_number!(
    a_step_keeps_its_bound,
    a_steady_wish_is_reached_exactly,
    thrust_that_stops_short_keeps_its_bound,
    cruising_never_counts_as_braking,
    a_step_of_zero_changes_nothing,
    mirrored_input_gives_mirrored_motion,
    hostile_input_leaves_the_state_in_range,
    a_runaway_saturates,
);

#[derive(Clone, Copy, Debug)]
struct Model {
    velocity: Point,
    acceleration: Point,
    immediate: Point,
}

struct Outcome {
    next: Model,
    /// What the bound is a share of.
    scale: f64,
    /// Whether one of the recurrence's tests was too close to call.
    borderline: bool,
}

/// The recurrence as documented, with its divisions and squares.
fn model(now: Model, wanted: Point, handling: &Handling, dt: f64, margin: f64) -> Outcome {
    let mut u = now.immediate;
    if wanted != Point::default() {
        let goal = wanted.unit() * u.length();
        u = goal + (u - goal) * (-dt * handling.turn_strength.as_f64()).exp2();
    }
    let share = handling.directional_acceleration.as_f64();
    let excess = u.length() - wanted.length() - margin;
    let (limit, thrust, half_life, compensation) = if excess < 0.0 {
        let rate = handling.acceleration.as_f64();
        let (h, c) = (
            handling.acceleration_half_life,
            handling.acceleration_compensation,
        );
        ((1.0 - share) * rate, share * rate, h.as_f64(), c.as_f64())
    } else {
        let (h, c) = (
            handling.deceleration_half_life,
            handling.deceleration_compensation,
        );
        (handling.deceleration.as_f64(), 0.0, h.as_f64(), c.as_f64())
    };
    let error = wanted - u;
    let rate = (error * (1.0 / dt)).limit(limit) + wanted.unit() * thrust;
    let fastest = u.length().max(wanted.length());
    let mut borderline = excess.abs() < 1e-6 * fastest;
    let mut future = |time: f64| {
        let (progress, needed) = (time * error.dot(rate), error.dot(error));
        let short = (u + rate * time).limit(fastest);
        let noise = 1e-6 * fastest * (error.length() + time * rate.length());
        borderline |=
            (progress - needed).abs() < noise && (short - wanted).length() > 1e-6 * fastest;
        borderline |= (error.length() - margin).abs() < 1e-6 * fastest;
        let arrives = progress >= needed || error.length() < margin;
        if arrives { wanted } else { short }
    };
    let (goal, immediate) = (future(dt + compensation * half_life / LN_2), future(dt));
    let y = 2.0 * LN_2 / half_life;
    let (gap, kept) = (now.velocity - goal, (-y * dt).exp());
    let sizes = [
        now.immediate,
        wanted,
        now.velocity,
        now.acceleration * half_life,
    ];
    Outcome {
        next: Model {
            velocity: goal + (gap * (1.0 + y * dt) + now.acceleration * dt) * kept,
            acceleration: (now.acceleration * (1.0 - y * dt) - gap * (y * y * dt)) * kept,
            immediate,
        },
        scale: sizes.map(Point::length).into_iter().fold(0.0, f64::max),
        borderline,
    }
}

fn any_handling(random: &mut Random) -> Handling {
    let mut amount = |low, high| match random.bits() % 5 {
        0 => Decimal::ZERO,
        _ => Decimal::new(random.scale(low, high)),
    };
    Handling::DEFAULT
        .with_acceleration(amount(1.0, 30_000.0))
        .with_deceleration(amount(1.0, 30_000.0))
        .with_directional_acceleration(amount(0.01, 1.0))
        .with_turn_strength(amount(0.1, 100.0))
        .with_acceleration_compensation(amount(0.1, 3.0))
        .with_deceleration_compensation(amount(0.1, 3.0))
        .with_acceleration_half_life(random.half_life())
        .with_deceleration_half_life(random.half_life())
        .with_rotation_half_life(random.half_life())
        .with_double_rotation_spring(random.bits().is_multiple_of(2))
}

fn any_character<N: Number>(random: &mut Random, most: f64) -> Character<N> {
    let mut character = Character::at(any_vector(random, most));
    character.set_velocity(any_vector(random, most));
    character.set_acceleration(any_vector(random, most));
    character.set_immediate_velocity(any_vector(random, most));
    character
}

fn a_step_keeps_its_bound<N: Number>() {
    let mut random = Random(51);
    // Within this, a length or a difference of two vectors still fits.
    let most = max::<N>() / 3.0;
    let mut checked = 0;
    for _ in 0..40_000 {
        let (handling, dt) = (any_handling(&mut random), random.dt());
        let mut character = any_character::<N>(&mut random, most);
        let wanted = any_vector::<N>(&mut random, most);
        let now = Model {
            velocity: Point::of(character.velocity()),
            acceleration: Point::of(character.acceleration()),
            immediate: Point::of(character.immediate_velocity()),
        };
        let margin = (2.0 * step::<N>(Point::of(wanted).length())).max(1e-4);
        let outcome = model(now, Point::of(wanted), &handling, dt.as_f64(), margin);
        if outcome.borderline {
            continue;
        }
        checked += 1;
        let start = Point::of(character.position());
        let steering = Steering::new(&handling, dt).unwrap();
        steering.step(&mut character, wanted, None);
        let Outcome { next, scale, .. } = outcome;
        let bound = 2.0 * spring_step::<N>(scale) + 1e-5 * scale;
        assert_near!(character.immediate_velocity(), next.immediate, bound);
        assert_near!(character.velocity(), next.velocity, bound);
        let end = start + next.velocity * dt.as_f64();
        assert_near!(
            character.position(),
            end,
            step::<N>(end.length()) + bound * dt.as_f64()
        );
        if next.acceleration.length() < max::<N>() {
            let half_life = handling
                .acceleration_half_life
                .min(handling.deceleration_half_life);
            let bound = bound * (1.0 + 2.0 * LN_2 / half_life.as_f64());
            assert_near!(character.acceleration(), next.acceleration, bound);
        }
    }
    assert!(checked > 36_000, "{checked}");
}

fn a_steady_wish_is_reached_exactly<N: Number>() {
    let mut random = Random(52);
    for round in 0..100 {
        let half_life = Time::seconds(random.scale(0.01, 0.3));
        let handling = Handling::DEFAULT
            .with_directional_acceleration(Decimal::new(random.scale(0.01, 1.0)))
            .with_turn_strength(Decimal::new(random.scale(1.0, 30.0)))
            .with_acceleration_half_life(half_life);
        let dt = random.dt();
        let steering = Steering::new(&handling, dt).unwrap();
        let mut character = any_character::<N>(&mut random, 700.0);
        let wanted = match round % 3 {
            0 => Vec2::ZERO,
            _ => any_vector(&mut random, 700.0),
        };
        for _ in 0..Time::seconds(20.0).ticks(dt) {
            steering.step(&mut character, wanted, None);
        }
        let motion = (character.immediate_velocity(), character.velocity());
        assert_eq!(motion, (wanted, wanted), "{handling:?} {dt:?}");
        assert_eq!(character.acceleration(), Vec2::ZERO);
        if wanted == Vec2::ZERO {
            let resting = character;
            steering.step(&mut character, wanted, None);
            assert_eq!(character, resting);
        }
    }
}

fn thrust_that_stops_short_keeps_its_bound<N: Number>() {
    let delta = 2_f64.powi(if is_fixed::<N>() { -30 } else { -23 });
    // Each of these stops short in `f32` or in `I16F16`.
    let cases = [
        (10, 1, [35, 0], [223, 148]),
        (240, 0, [-1049, 299], [-1443, 1659]),
        (240, 0, [2896, -7], [-1127, -1786]),
    ];
    let mut short = 0;
    for (rate, turn_strength, start, wanted) in cases {
        let handling = Handling::DEFAULT
            .with_directional_acceleration(Decimal::ONE)
            .with_turn_strength(Decimal::from_int(turn_strength));
        let dt = Time::hertz(rate);
        let steering = Steering::<N>::new(&handling, dt).unwrap();
        let [start, wanted] = [start, wanted].map(|[x, y]| Vec2::from_ints(x, y));
        let mut character = Character::default();
        character.set_velocity(start);
        character.set_immediate_velocity(start);
        for _ in 0..Time::seconds(100.0).ticks(dt) {
            steering.step(&mut character, wanted, None);
        }
        let speed = Point::of(wanted).length();
        let ulps = 2.0 * step::<N>(speed);
        let steps_to_speed = speed / (handling.acceleration.as_f64() * dt.as_f64());
        let bound = ulps.max(1e-4) + ulps + delta * speed * (1.0 + steps_to_speed);
        assert_near!(character.velocity(), Point::of(wanted), bound);
        short += usize::from(character.velocity() != wanted);
    }
    assert!(short > 0 || N::KIND == springtail::NumberKind::I24F8);
}

fn cruising_never_counts_as_braking<N: Number>() {
    let mut random = Random(53);
    let dt = Time::hertz(60);
    let usual = Steering::<N>::new(&Handling::DEFAULT, dt).unwrap();
    let abrupt = Handling::DEFAULT.with_deceleration_half_life(Time::ZERO);
    let abrupt = Steering::<N>::new(&abrupt, dt).unwrap();
    for _ in 0..5_000 {
        let wanted = any_vector(&mut random, max::<N>() / 2.0);
        let mut first = Character::default();
        first.set_immediate_velocity(wanted);
        let mut second = first;
        usual.step(&mut first, wanted, None);
        abrupt.step(&mut second, wanted, None);
        assert_eq!(first, second);
    }
}

fn a_step_of_zero_changes_nothing<N: Number>() {
    let mut random = Random(54);
    for _ in 0..500 {
        let steering = Steering::new(&any_handling(&mut random), Time::ZERO).unwrap();
        let before = any_character::<N>(&mut random, max::<N>());
        let mut after = before;
        steering.step(
            &mut after,
            hostile_vector(&mut random),
            Some(random.hostile()),
        );
        assert_eq!(after, before);
    }
}

fn mirrored_input_gives_mirrored_motion<N: Number>() {
    let mut random = Random(55);
    let motion = |character: &Character<N>| {
        let (velocity, immediate) = (character.velocity(), character.immediate_velocity());
        [
            character.position(),
            velocity,
            character.acceleration(),
            immediate,
        ]
    };
    for _ in 0..300 {
        let steering = Steering::<N>::new(&any_handling(&mut random), random.dt()).unwrap();
        let [mut left, mut right] = [Character::default(); 2];
        for _ in 0..10 {
            let wanted = any_vector(&mut random, max::<N>());
            for _ in 0..10 {
                steering.step(&mut left, wanted, None);
                steering.step(&mut right, flipped(wanted), None);
            }
            assert_eq!(motion(&left).map(flipped), motion(&right));
        }
    }
}

fn hostile_input_leaves_the_state_in_range<N: Number>() {
    let mut random = Random(56);
    let mut stepped = 0;
    for round in 0..3_000 {
        let mut handling = any_handling(&mut random);
        let mut dt = random.dt();
        if round % 2 == 0 {
            let mut huge = || Decimal::from_millionths(random.any_time().to_bits());
            (handling.turn_strength, handling.acceleration_compensation) = (huge(), huge());
            (handling.acceleration_half_life, dt) = (random.any_time(), random.any_time());
        }
        let Ok(steering) = Steering::<N>::new(&handling, dt) else {
            continue;
        };
        stepped += 1;
        let mut character = Character::at(hostile_vector(&mut random));
        character.set_velocity(hostile_vector(&mut random));
        character.set_acceleration(hostile_vector(&mut random));
        character.set_immediate_velocity(hostile_vector(&mut random));
        character.set_facing(random.hostile());
        for step in 0..8 {
            let facing = (step % 2 == 0).then(|| random.hostile());
            steering.step(&mut character, hostile_vector(&mut random), facing);
            if step == 5 {
                character.stop_against(hostile_vector(&mut random));
            }
            let state = [
                character.position(),
                character.velocity(),
                character.acceleration(),
                character.immediate_velocity(),
                Vec2::new(character.facing(), character.facing_goal()),
            ];
            assert!(state.into_iter().all(is_in_range), "{character:?}");
        }
    }
    assert!(stepped > 2_700, "{stepped}");
}

fn a_runaway_saturates<N: Number>() {
    let steering = Steering::<N>::new(&Handling::DEFAULT, Time::hertz(10)).unwrap();
    let fastest = Vec2::new(N::MAX, N::ZERO);
    let mut character = Character::default();
    character.set_immediate_velocity(fastest);
    for _ in 0..100 {
        let before = character.position().x;
        steering.step(&mut character, fastest, None);
        assert!(character.position().x >= before);
    }
    assert_eq!(character.position(), fastest);
    assert!(!is_fixed::<N>() || character.velocity() == fastest);
}
