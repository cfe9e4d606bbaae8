use springtail::spring::*;
use springtail::{Decimal, Number, Particle, Time, Vec2};
use test_kit::*;

const HALF_LIFE: Time = Time::seconds(0.2);

/// `step` takes a tick toward a goal, and gives what is shown and whether that has settled.
///
/// The first goal sends it through the second at speed. Once it has settled it must stay within
/// the tolerance, and it must say so within two half-lives of last being outside.
#[track_caller]
fn check<N: Number>(name: &str, step: &mut dyn FnMut(Vec2<N>, N) -> (Vec2<N>, bool)) {
    for (goal, tolerance) in [((300, 400), 0.5), ((40, 50), 8.0), ((9, 12), 0.0)] {
        (0..12).for_each(|_| _ = step(Vec2::from_ints(1, 1), N::ZERO));
        let goal = Vec2::<N>::from_ints(goal.0, goal.1);
        let (mut settled, mut last_outside) = (None, 0);
        for tick in 1..900 {
            let (shown, is_settled) = step(goal, N::nearest(tolerance));
            settled = settled.or(is_settled.then_some(tick));
            if (shown - goal).length().as_f64() > tolerance {
                assert_eq!(settled, None, "{name} left on tick {tick}");
                last_outside = tick;
            }
        }
        let settled = settled.unwrap_or_else(|| panic!("{name} never settled"));
        assert!(
            tolerance == 0.0 || settled <= last_outside + 24,
            "{name}: {settled} for {last_outside}"
        );
    }
}

fn what_has_settled_stays_within_the_tolerance<N: Number>() {
    let start = Vec2::<N>::from_ints(100, 100);
    macro_rules! check {
        ($spring:expr, $state:expr, $shown:ident) => {
            let (spring, mut state) = ($spring.unwrap(), $state);
            check::<N>(stringify!($spring), &mut |goal, tolerance| {
                spring.step(&mut state, goal);
                (state.$shown(), spring.is_settled(&state, goal, tolerance))
            });
        };
    }
    let wobble = Oscillation::from_frequency(Decimal::new(2.0), HALF_LIFE);
    check!(Damper::new(HALF_LIFE, DT), Damped::new(start), value);
    check!(Spring::new(HALF_LIFE, DT), Particle::at(start), position);
    check!(
        LeanSpring::new(HALF_LIFE, DT),
        LeanParticle::at(start),
        position
    );
    check!(Oscillator::new(wobble, DT), Particle::at(start), position);
    check!(
        DoubleSpring::new(HALF_LIFE, DT),
        DoubleParticle::at(start),
        position
    );
    check!(
        TimedSpring::new(Time::seconds(2.0), DT),
        TimedParticle::at(start),
        position
    );
    check!(
        CruiseSpring::new(HALF_LIFE, Decimal::new(200.0), DT),
        CruiseParticle::at(start),
        position
    );
    check!(
        ScaleSpring::new(HALF_LIFE, DT),
        ScaleParticle::at(start).unwrap(),
        position
    );
    check!(
        VelocitySpring::new(HALF_LIFE, DT),
        VelocityParticle::at(start),
        velocity
    );

    // For these, a new goal is a jump in the input.
    let spring = Spring::new(HALF_LIFE, DT).unwrap();
    let (mut blend, mut input) = (Inertializer::new(), Particle::at(start));
    check::<N>("inertializer", &mut |goal, tolerance| {
        blend.transition(&input, &Particle::at(goal));
        input = Particle::at(goal);
        blend.step(&spring);
        (
            blend.apply(&input).position(),
            blend.is_settled(&spring, tolerance),
        )
    });
    let spring = TimedSpring::new(Time::seconds(2.0), DT).unwrap();
    let mut blend = DeadBlend::new();
    check::<N>("dead blend", &mut |goal, tolerance| {
        if goal != input.position() {
            blend.transition(&input);
            input = Particle::at(goal);
        }
        blend.step(&spring);
        (
            blend.apply(&input).position(),
            blend.is_settled(&spring, &input, tolerance),
        )
    });
}

fn passing_through_the_goal_is_not_settling<N: Number>() {
    let [goal, speed, tolerance] = [5, 100, 1].map(N::from_int);
    let passing = Particle::new(goal, speed);
    let spring = Spring::new(HALF_LIFE, DT).unwrap();
    assert!(!spring.is_settled(&passing, goal, tolerance));
    // v/y is 14.43.
    assert!(!spring.is_settled(&passing, goal, N::from_int(14)));
    assert!(spring.is_settled(&passing, goal, N::from_int(15)));

    // After 0.2 s toward 100, it is at 40.34 and v/y is 34.66.
    let (lean, mut chaser) = (
        LeanSpring::new(HALF_LIFE, DT).unwrap(),
        LeanParticle::default(),
    );
    (0..12).for_each(|_| lean.step(&mut chaser, N::from_int(100)));
    assert!(!lean.is_settled(&chaser, chaser.position(), N::from_int(34)));
    assert!(lean.is_settled(&chaser, chaser.position(), N::from_int(35)));
    // Here it is the position that is too far, by 34.66.
    assert!(!lean.is_settled(&chaser, N::from_int(75), N::from_int(34)));

    let timed = TimedSpring::new(Time::seconds(1.0), DT).unwrap();
    // It overshoots by 4/27 of w·T, which is 14.81.
    let thrown = TimedParticle::new(goal, speed);
    assert!(!timed.is_settled(&thrown, goal, N::from_int(14)));
    assert!(timed.is_settled(&thrown, goal, N::from_int(15)));
    let mut blend = DeadBlend::new();
    blend.transition(&passing);
    assert!(!blend.is_settled(&timed, &Particle::at(goal), tolerance));
}

fn the_tolerance_is_a_distance_of_either_sign_and_any_size<N: Number>() {
    let spring = Spring::new(HALF_LIFE, DT).unwrap();
    let (particle, goal) = (Particle::at([2, 3, 6].map(N::from_int)), [N::ZERO; 3]);
    assert!(spring.is_settled(&particle, goal, N::from_int(7)));
    assert!(spring.is_settled(&particle, goal, N::from_int(-7)));
    assert!(!spring.is_settled(&particle, goal, N::nearest(6.99)));
    assert!(!spring.is_settled(&Particle::at(mirrored(N::MAX)), N::MAX, N::MAX));
}

for_every_number!(
    what_has_settled_stays_within_the_tolerance,
    passing_through_the_goal_is_not_settling,
    the_tolerance_is_a_distance_of_either_sign_and_any_size,
);
