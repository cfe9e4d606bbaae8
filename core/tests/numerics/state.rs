use springtail::bodies::Settings;
use springtail::camera::Framing;
use springtail::collision::{Body, Contacts, Rect, Side, Tile};
use springtail::controller::{Buttons, Events, Field, Refusal, Release, Report, Tuning};
use springtail::drag::DragMethod;
use springtail::hash::{Key, State, Value, Visitor, hash_of};
use springtail::jump::JumpShape;
use springtail::level::Level;
use springtail::spring::Oscillation;
use springtail::steering::Handling;
use springtail::stepper::Stepper;
use springtail::{Decimal, Number, NumberKind, Particle, Time, Vec2, YAxis};
use test_kit::*;

/// A particle whose values are those of rest, and whose remainders are not.
fn creeping<N: Number>() -> Particle<Vec2<N>> {
    let mut particle = Particle::new(
        Vec2::from_ints(1000, 0),
        Vec2::new(N::nearest(step::<N>(1000.0)), N::ZERO),
    );
    Stepper::Midpoint
        .step(&mut particle, Vec2::ZERO, DT)
        .unwrap();
    particle.set_velocity(Vec2::ZERO);
    particle
}

fn hashes_and_comparisons_include_remainders<N: Number>() {
    let (creeping, resting) = (creeping::<N>(), Particle::at(Vec2::from_ints(1000, 0)));
    assert_eq!(creeping.position(), resting.position());
    assert_ne!(creeping, resting);
    assert_ne!(hash_of(&creeping), hash_of(&resting));

    let mut rewritten = creeping;
    rewritten.set_position(creeping.position());
    assert_eq!(rewritten, creeping);
}

/// The path to each of a state's values.
fn paths_of(state: &impl State) -> Vec<String> {
    #[derive(Default)]
    struct Paths(Vec<String>, Vec<String>);
    impl Visitor for Paths {
        fn value(&mut self, _: Value) {
            self.1.push(self.0.join("."));
        }
        fn enter(&mut self, key: Key) {
            self.0.push(match key {
                Key::Field(name) => name.to_owned(),
                Key::Index(index) => index.to_string(),
                _ => unreachable!(),
            });
        }
        fn leave(&mut self) {
            self.0.pop();
        }
    }
    let mut paths = Paths::default();
    state.visit(&mut paths);
    paths.1
}

fn fields_are_named<N: Number>() {
    assert_eq!(
        paths_of(&creeping::<N>())[..5],
        [
            "x.position",
            "x.position.remainder",
            "x.velocity",
            "x.velocity.remainder",
            "y.position"
        ]
    );
}

fn neighbouring_values_print_differently<N: Number>() {
    let mut random = Random(40);
    for _ in 0..20_000 {
        let raw = random.value::<N>(max::<N>() / 2.0).to_raw();
        let [one, next] =
            [raw, raw.wrapping_add(1)].map(|raw| Value::Number(N::KIND, raw).to_string());
        assert_ne!(one, next);
    }
}

for_every_number!(
    hashes_and_comparisons_include_remainders,
    fields_are_named,
    neighbouring_values_print_differently
);

/// The published test vectors for MurmurHash3, x86, 32-bit, with seed 0.
#[test]
fn the_hash_is_murmur3() {
    assert_eq!(hash_of(&[0_u32; 0]), 0);
    assert_eq!(hash_of(&0_u32), 0x2362_F9DE);
    assert_eq!(hash_of(&0xFFFF_FFFF_u32), 0x7629_3B50);
    assert_eq!(hash_of(&0x8765_4321_u32), 0xF55B_516B);
    assert_eq!(hash_of(&0x0000_0002_0000_0001_u64), hash_of(&[1_u32, 2]));
}

#[test]
fn a_tuple_is_its_elements_in_order() {
    assert_eq!(hash_of(&()), hash_of(&[0_u32; 0]));
    assert_eq!(hash_of(&(7_u8,)), hash_of(&7_u32));
    assert_eq!(hash_of(&(true, -2_i16, 3_u64)), hash_of(&[1, -2, 3, 0]));
    assert_eq!(
        hash_of(&(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11)),
        hash_of(&[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11])
    );
    assert_eq!(
        paths_of(&(Side::Left, Rect::new(0.0_f32, 0.0, 1.0, 1.0))),
        ["0", "1.x", "1.y", "1.width", "1.height"]
    );
}

/// Games store hashes, so these words are fixed for ever.
#[test]
fn values_hash_as_their_documented_words() {
    #[track_caller]
    fn assert_words<const LEN: usize>(state: impl State, words: [u32; LEN]) {
        assert_eq!(hash_of(&state), hash_of(&words));
    }
    assert_words(Rect::new(1_u32, 2, 3, 4), [1, 2, 3, 4]);
    assert_words(Buttons::JUMP, [Buttons::JUMP.bits().into()]);
    assert_words((Events::DASH | Events::COIN, Contacts::LEFT), [0x408, 4]);
    assert_words((Side::Left, Side::Right, Tile::Ladder), [0, 1, 9]);
    assert_words((YAxis::Down, NumberKind::F32, Release::None), [1, 2, 3]);
    assert_words((Stepper::Midpoint, DragMethod::Explicit), [2, 1]);

    let mut report = Report::default();
    report.events = Events::LAND;
    report.contacts = Contacts::FLOOR;
    assert_words(report, [16, 1, 0]);
    report.refusal = Some(Refusal::DashCoolingDown { ticks_left: 9 });
    assert_words(report, [16, 1, 1, 4, 9]);

    assert_words(Tuning::DEFAULT, [0]);
    let faster = Tuning::DEFAULT.with(Field::RunSpeed, Decimal::from_int(100));
    assert_words(faster, [1, 3, 100_000_000, 0]);
}

#[test]
fn values_that_differ_hash_differently() {
    #[track_caller]
    fn assert_distinct(states: &[impl State]) {
        let hashes: std::collections::HashSet<_> = states.iter().map(hash_of).collect();
        assert_eq!(hashes.len(), states.len());
    }
    assert_distinct(&[
        Refusal::CoyoteEnded { ticks_ago: 1 },
        Refusal::CoyoteEnded { ticks_ago: 2 },
        Refusal::InTheAir,
        Refusal::NoAirJumpsLeft,
        Refusal::DashOff,
        Refusal::DashCoolingDown { ticks_left: 1 },
        Refusal::NoDashesLeft,
        Refusal::NoDirection,
    ]);

    // The same bits throughout, so that only the constructor tells them apart.
    let (size, time) = (Decimal::from_millionths(5), Time::from_bits(5));
    let shape = JumpShape::from_time_up(size, time);
    assert_distinct(&[
        shape,
        JumpShape::from_airtime(size, time),
        JumpShape::from_gravity(size, size),
        JumpShape::from_distance(size, size, size),
        JumpShape::from_launch(size, size),
        shape.with_time_down(time),
        shape.with_fall_multiple(size),
    ]);
    assert_distinct(&[
        Oscillation::from_stiffness(size, size),
        Oscillation::from_frequency(size, time),
        Oscillation::from_damping_ratio(size, time),
    ]);
    assert_distinct(&[
        Handling::DEFAULT,
        Handling::DEFAULT.with_turn_strength(size),
    ]);
    assert_distinct(&[Settings::DEFAULT, Settings::DEFAULT.with_restitution(size)]);
    assert_distinct(&[Framing::new(size, size), Framing::new(size, Decimal::ONE)]);

    assert_distinct(&[Tile::Empty, Tile::Coin].map(|tile| {
        let mut body = Body::new(Rect::new(1.0_f32, 1.0, 2.0, 2.0)).unwrap();
        body.move_by(Vec2::new(1.0, 0.0), &Level::new(1, 8, &[tile]), &[])
    }));
}

#[cfg(feature = "serde")]
#[test]
fn serde_keeps_remainders_and_refuses_nan() {
    fn round_trip<N: Number>() {
        let text = serde_json::to_string(&creeping::<N>()).unwrap();
        assert_eq!(
            serde_json::from_str::<Particle<Vec2<N>>>(&text).unwrap(),
            creeping()
        );
    }
    round_trip::<f32>();
    round_trip::<springtail::I16F16>();
    let at = |bits: u32| format!(r#"{{"axes":[{{"position":[{bits},0],"velocity":[0,0]}}]}}"#);
    assert!(serde_json::from_str::<Particle<f32>>(&at(1_f32.to_bits())).is_ok());
    assert!(serde_json::from_str::<Particle<f32>>(&at(f32::NAN.to_bits())).is_err());
}
