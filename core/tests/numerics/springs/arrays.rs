use springtail::drag::limit_speed;
use springtail::hash::hash_of;
use springtail::spring::*;
use springtail::{Decimal, I16F16, Number, Particle, Quantity, Time, Vec2, saturating};
use test_kit::*;

const HALF_LIFE: Time = Time::seconds(0.2);

/// Where each spring whose axes are independent has got to, on its way from `from` to `goal`.
fn part_way<Q: Quantity>(from: Q, goal: Q) -> [Q; 10] {
    macro_rules! run {
        ($spring:expr, $state:expr, $shown:ident) => {{
            let (spring, mut state) = ($spring.unwrap(), $state);
            (0..10).for_each(|_| spring.step(&mut state, goal));
            state.$shown()
        }};
    }
    let wobble = Oscillation::from_frequency(Decimal::new(2.0), HALF_LIFE);
    let (old, new) = (Particle::new(from, goal), Particle::at(goal));
    let (mut inertializer, mut blend) = (Inertializer::new(), DeadBlend::new());
    inertializer.transition(&old, &new);
    inertializer.step(&Spring::new(HALF_LIFE, DT).unwrap());
    blend.transition(&old);
    blend.step(&TimedSpring::new(HALF_LIFE, DT).unwrap());
    [
        run!(Damper::new(HALF_LIFE, DT), Damped::new(from), value),
        run!(Spring::new(HALF_LIFE, DT), old, position),
        run!(
            LeanSpring::new(HALF_LIFE, DT),
            LeanParticle::at(from),
            position
        ),
        run!(Oscillator::new(wobble, DT), old, position),
        run!(
            DoubleSpring::new(HALF_LIFE, DT),
            DoubleParticle::at(from),
            position
        ),
        run!(
            TimedSpring::new(HALF_LIFE, DT),
            TimedParticle::at(from),
            position
        ),
        run!(
            ScaleSpring::new(HALF_LIFE, DT),
            ScaleParticle::at(from).unwrap(),
            position
        ),
        run!(
            VelocitySpring::new(HALF_LIFE, DT),
            VelocityParticle::at(from),
            position
        ),
        inertializer.apply(&new).position(),
        blend.apply(&new).position(),
    ]
}

fn each_element_moves_as_a_number_would<N: Number>() {
    let (from, goal) = ([255, 40, 7].map(N::from_int), [10, 200, 7].map(N::from_int));
    let together = part_way(from, goal);
    for axis in 0..3 {
        assert_eq!(
            together.map(|colour| colour[axis]),
            part_way(from[axis], goal[axis])
        );
    }
}

fn a_speed_is_the_length_of_the_whole_array<N: Number>() {
    let spring = CruiseSpring::new(Time::seconds(0.1), Decimal::new(70.0), DT).unwrap();
    let (mut particle, goal) = (
        CruiseParticle::at([N::ZERO; 3]),
        [200, -300, 600].map(N::from_int),
    );
    (0..120).for_each(|_| spring.step(&mut particle, goal));
    for (velocity, share) in particle.velocity().into_iter().zip([20.0, -30.0, 60.0]) {
        // At the end of a tick the speed is under its mean by u²/12, or 0.44%.
        assert_near!(velocity, share * 0.9956, 0.02);
    }
    assert_eq!(
        limit_speed(goal, N::from_int(7)),
        [2, -3, 6].map(N::from_int)
    );
    assert_eq!(limit_speed(goal, N::from_int(700)), goal);
    assert_eq!(saturating::add(goal, saturating::neg(goal)), [N::ZERO; 3]);
}

for_every_number!(
    each_element_moves_as_a_number_would,
    a_speed_is_the_length_of_the_whole_array,
);

#[test]
fn an_array_of_two_hashes_as_a_vector() {
    let [x, y] = [3, -4].map(I16F16::from_int);
    assert_eq!(
        hash_of(&Particle::new([x, y], [y, y])),
        hash_of(&Particle::new(Vec2::new(x, y), Vec2::new(y, y)))
    );
}

#[cfg(feature = "serde")]
#[test]
fn serde_keeps_every_state_in_mid_move_and_refuses_another_length() {
    let (from, goal) = ([1.0_f32, 2.0, 3.0], [7.0, 5.0, 0.3]);
    let timed = TimedSpring::new(HALF_LIFE, DT).unwrap();
    let mut states = (
        TimedParticle::at(from),
        CruiseParticle::at(from),
        ScaleParticle::at(from).unwrap(),
        VelocityParticle::at(from),
        DeadBlend::new(),
    );
    timed.step(&mut states.0, goal);
    CruiseSpring::new(HALF_LIFE, Decimal::ONE, DT)
        .unwrap()
        .step(&mut states.1, goal);
    ScaleSpring::new(HALF_LIFE, DT)
        .unwrap()
        .step(&mut states.2, goal);
    VelocitySpring::new(HALF_LIFE, DT)
        .unwrap()
        .step(&mut states.3, goal);
    states.4.transition(&Particle::new(from, goal));
    states.4.step(&timed);
    let text = serde_json::to_string(&states).unwrap();
    assert_eq!(states, serde_json::from_str(&text).unwrap());

    let text = serde_json::to_string(&Damped::new(from)).unwrap();
    assert!(serde_json::from_str::<Damped<[f32; 2]>>(&text).is_err());
    assert!(serde_json::from_str::<Damped<[f32; 4]>>(&text).is_err());
}
