use springtail::hash::{Key, State, Value, Visitor, hash_of};
use springtail::stepper::Stepper;
use springtail::{Number, Particle, Vec2};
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

fn fields_are_named<N: Number>() {
    #[derive(Default)]
    struct Paths(Vec<&'static str>, Vec<String>);
    impl Visitor for Paths {
        fn value(&mut self, _: Value) {
            self.1.push(self.0.join("."));
        }
        fn enter(&mut self, key: Key) {
            self.0.push(if let Key::Field(name) = key {
                name
            } else {
                "?"
            });
        }
        fn leave(&mut self) {
            self.0.pop();
        }
    }
    let mut paths = Paths::default();
    creeping::<N>().visit(&mut paths);
    assert_eq!(
        paths.1[..5],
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

#[cfg(feature = "embedded-graphics")]
#[test]
fn a_position_converts_to_the_pixel_that_holds_it() {
    use embedded_graphics_core::geometry::Point;
    assert_eq!(Point::from(Vec2::new(-0.25_f32, 7.75)), Point::new(-1, 7));
    assert_eq!(Vec2::<f32>::from(Point::new(-1, 7)), Vec2::new(-1.0, 7.0));
}
