//! Random drag against an `f64` model, to the bounds that the documentation states.

use springtail::drag::{Drag, DragMethod, limit_fall, limit_speed, terminal_velocity};
use springtail::{Decimal, Number, Particle, Time, Vec2, YAxis};
use test_kit::{
    Random, assert_near, for_every_number, half_step_plus, is_in_range, mirrored, step,
};

use crate::units::{decimal, seconds};

for_every_number!(
    every_method_follows_its_recurrence,
    one_exact_step_equals_fifty,
    a_step_of_zero_changes_nothing,
    coasting_ends_at_exact_rest,
    axes_are_independent_and_mirror_exactly,
    motion_saturates_and_never_wraps,
    terminal_velocity_and_the_clamps_match_the_model,
    nothing_panics_or_leaves_the_range,
);

const METHODS: &[DragMethod] = &[
    DragMethod::Exact,
    DragMethod::Explicit,
    DragMethod::Implicit,
];

/// One step of position and velocity.
fn model(method: DragMethod, (p, v): (f64, f64), a: f64, k: f64, dt: f64) -> (f64, f64) {
    let z = k * dt;
    let next = match method {
        DragMethod::Explicit => v + (a - k * v) * dt,
        DragMethod::Implicit => (v + a * dt) / (1.0 + z),
        _ if z < 1e-5 => {
            let pull = (a - k * v) * dt;
            return (
                p + (v + pull * (0.5 - z / 6.0)) * dt,
                v + pull * (1.0 - z / 2.0),
            );
        }
        _ => {
            let (terminal, lost) = (a / k, -(-z).exp_m1());
            let gap = v - terminal;
            return (p + terminal * dt + gap * lost / k, v - gap * lost);
        }
    };
    (p + next * dt, next)
}

fn random_drag(random: &mut Random) -> Decimal {
    let any = random.scale(0.001, 1000.0);
    decimal(random.pick(&[0.0, any, any, any, any, any]))
}

fn every_method_follows_its_recurrence<N: Number>() {
    let (mut random, mut checked) = (Random(11), 0);
    for _ in 0..4_000 {
        let (method, k, dt) = (random.pick(METHODS), random_drag(&mut random), random.dt());
        if method == DragMethod::Explicit && k.as_f64() * dt.as_f64() > 1.0 {
            continue;
        }
        let drag = Drag::<N>::new(k, method, dt).unwrap();
        let [p, v, a] = [(); 3].map(|()| random.any::<N>());
        let (mut body, mut expected) = (Particle::new(p, v), (p.as_f64(), v.as_f64()));
        let (mut furthest, mut fastest) = (expected.0.abs(), expected.1.abs());
        for tick in 1..=random.scale(1.0, 10.0 / dt.as_f64()) as u32 {
            drag.step(&mut body, a);
            expected = model(method, expected, a.as_f64(), k.as_f64(), dt.as_f64());
            (furthest, fastest) = (
                furthest.max(expected.0.abs()),
                fastest.max(expected.1.abs()),
            );
            if furthest.max(fastest) > N::MAX.as_f64() {
                break;
            }
            let time = f64::from(tick) * dt.as_f64();
            // An acceleration this small may count as rest, and be lost whole.
            let push = a.as_f64().abs();
            let lost = if push < 2_f64.powi(-20) { push } else { 0.0 };
            let bound =
                2.0 * step::<N>(fastest) + 1e-6 * (1.0 + fastest + push * time) + lost * time;
            let context = (method, k, dt, p, v, a, tick);
            assert_near!(body.velocity().as_f64(), expected.1, bound, "{context:?}");
            let bound = step::<N>(furthest) + bound * time;
            assert_near!(body.position().as_f64(), expected.0, bound, "{context:?}");
            checked += 1;
        }
    }
    assert!(checked > 200_000, "only {checked} steps were checked");
}

fn one_exact_step_equals_fifty<N: Number>() {
    let mut random = Random(12);
    for _ in 0..3_000 {
        let (k, short) = (
            random_drag(&mut random),
            seconds(random.scale(0.0001, 0.01)),
        );
        let [v, a] = [(); 2].map(|()| N::nearest(random.between(-1000.0, 1000.0)));
        let after = |steps: i64| {
            let dt = Time::from_bits(short.to_bits() * 50 / steps);
            let drag = Drag::new(k, DragMethod::Exact, dt).unwrap();
            let mut body = Particle::new(N::ZERO, v);
            (0..steps).for_each(|_| drag.step(&mut body, a));
            [body.position().as_f64(), body.velocity().as_f64()]
        };
        for (once, fifty) in after(1).into_iter().zip(after(50)) {
            assert_near!(
                once,
                fifty,
                2.0 * step::<N>(1000.0) + 1e-5,
                "{k:?}, {short:?}, {v:?}, {a:?}"
            );
        }
    }
}

fn a_step_of_zero_changes_nothing<N: Number>() {
    let mut random = Random(13);
    for _ in 0..1_000 {
        let (k, method) = (random_drag(&mut random), random.pick(METHODS));
        let mut body = Particle::<N>::new(random.any(), random.any());
        // A real step first, so that there are remainders to keep.
        Drag::new(k, method, random.dt())
            .unwrap()
            .step(&mut body, random.any());
        let before = body;
        Drag::new(k, method, Time::ZERO)
            .unwrap()
            .step(&mut body, random.hostile());
        assert_eq!(body, before);
    }
}

fn coasting_ends_at_exact_rest<N: Number>() {
    let mut random = Random(14);
    for _ in 0..300 {
        let (k, dt) = (random.scale(0.1, 10.0), random.dt());
        let drag = Drag::new(decimal(k), random.pick(METHODS), dt).unwrap();
        let velocity: N = random.any();
        let mut body = Particle::new(N::ZERO, velocity);
        // The implicit step is the slowest: it keeps 1/(1 + k·Δ).
        let steps = (velocity.as_f64().abs().max(1.0) * 2e6).ln() / (k * dt.as_f64()).ln_1p();
        (0..steps as u32 + 2).for_each(|_| drag.step(&mut body, N::ZERO));
        let rest = body;
        drag.step(&mut body, N::ZERO);
        assert_eq!(
            (body, body.velocity()),
            (rest, N::ZERO),
            "{k} {dt:?} {velocity}"
        );
    }
}

fn axes_are_independent_and_mirror_exactly<N: Number>() {
    let mut random = Random(15);
    let both_ways = |value: N| Vec2::new(value, mirrored(value));
    for _ in 0..2_000 {
        let drag = Drag::new(random_drag(&mut random), random.pick(METHODS), random.dt()).unwrap();
        let [p, v, a] = [(); 3].map(|()| random.any::<N>());
        let (mut single, mut pair) = (
            Particle::new(p, v),
            Particle::new(both_ways(p), both_ways(v)),
        );
        for _ in 0..100 {
            drag.step(&mut single, a);
            drag.step(&mut pair, both_ways(a));
            assert_eq!(pair.position(), both_ways(single.position()));
            assert_eq!(pair.velocity(), both_ways(single.velocity()));
        }
    }
}

fn motion_saturates_and_never_wraps<N: Number>() {
    for &method in METHODS {
        let drag = Drag::new(decimal(0.1), method, seconds(0.1)).unwrap();
        for push in [N::MAX, mirrored(N::MAX)] {
            let (mut body, mut furthest) = (Particle::at(N::ZERO), 0.0);
            for _ in 0..100 {
                drag.step(&mut body, push);
                let progress = body.position().as_f64() / push.as_f64();
                assert!(progress >= furthest);
                furthest = progress;
            }
            assert_eq!((body.position(), body.velocity()), (push, push));
        }
    }
}

fn terminal_velocity_and_the_clamps_match_the_model<N: Number>() {
    let mut random = Random(16);
    for _ in 0..20_000 {
        let [value, limit] = [(); 2].map(|()| random.any::<N>());
        let (x, most) = (value.as_f64(), limit.as_f64().abs());
        assert_eq!(limit_fall(value, limit, YAxis::Up).as_f64(), x.max(-most));
        assert_eq!(limit_fall(value, limit, YAxis::Down).as_f64(), x.min(most));
        assert_eq!(limit_speed(value, limit).as_f64(), x.clamp(-most, most));

        let k = decimal(random.scale(1e-6, 1e6));
        let expected = x / k.as_f64();
        match terminal_velocity(value, k) {
            Ok(actual) => assert_near!(
                actual.as_f64(),
                expected,
                half_step_plus::<N>(-28, expected),
                "{k:?}"
            ),
            Err(_) => assert!(expected.abs() > N::MAX.as_f64() * 0.999_999),
        }
    }
}

fn nothing_panics_or_leaves_the_range<N: Number>() {
    let (mut random, mut prepared) = (Random(17), 0);
    for _ in 0..50_000 {
        let k = Decimal::from_millionths(random.hostile_count());
        let [p, v, a] = [(); 3].map(|()| random.hostile::<N>());
        let mut results = vec![
            terminal_velocity(a, k).unwrap_or(N::ZERO),
            limit_fall(v, a, random.pick(&[YAxis::Up, YAxis::Down])),
            limit_speed(v, a),
            limit_speed(Vec2::new(p, v), a).y,
        ];
        if let Ok(drag) = Drag::new(
            k,
            random.pick(METHODS),
            Time::from_bits(random.hostile_count()),
        ) {
            prepared += 1;
            let mut body = Particle::new(p, v);
            (0..4).for_each(|_| drag.step(&mut body, a));
            results.extend([body.position(), body.velocity()]);
        }
        assert!(
            results.iter().copied().all(is_in_range),
            "{results:?} from {k} {p} {v} {a}"
        );
    }
    assert!(prepared > 20_000, "only {prepared} were prepared");
}
