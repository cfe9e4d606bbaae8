use std::f64::consts::{PI, TAU};

use springtail::{Number, Vec2, angle};
use test_kit::*;

/// A vector of any size, whose parts are often alike in size.
fn vector<N: Number>(random: &mut Random) -> (Vec2<N>, f64, f64) {
    let x: N = random.any();
    let y = if random.bits().is_multiple_of(2) {
        random.any()
    } else {
        N::nearest(x.as_f64() * random.between(-2.0, 2.0))
    };
    (Vec2::new(x, y), x.as_f64(), y.as_f64())
}

fn lengths_are_correctly_rounded<N: Number>() {
    let mut random = Random(3);
    for _ in 0..200_000 {
        let (vector, x, y) = vector::<N>(&mut random);
        let expected = if is_fixed::<N>() {
            let square = |part: N| i128::from(part.to_raw() as i32).pow(2);
            let doubled = (4 * (square(vector.x) + square(vector.y))).isqrt();
            N::from_raw(((doubled + 1) / 2).min(i32::MAX.into()) as u32)
        } else {
            N::nearest(x.hypot(y))
        };
        assert_eq!(vector.length(), expected, "{vector:?}");
    }
}

fn operators_round_and_saturate<N: Number>() {
    let mut random = Random(4);
    for _ in 0..50_000 {
        let ((a, ax, ay), (b, bx, by)) = (vector::<N>(&mut random), vector::<N>(&mut random));
        let nearest = |x, y| Vec2::new(N::nearest(x), N::nearest(y));
        assert_eq!(a + b, nearest(ax + bx, ay + by));
        assert_eq!(a - b, nearest(ax - bx, ay - by));
        assert_eq!(-a, nearest(-ax, -ay));
        assert_eq!(a * b.x, nearest(ax * bx, ay * bx));
        let dot = saturated::<N>(ax * bx + ay * by);
        assert_near!(
            a.dot(b),
            dot,
            step::<N>(dot) + (ax * bx).abs().max((ay * by).abs()) / 2_f64.powi(29)
        );
    }
}

fn limits_and_unit_vectors_keep_the_direction<N: Number>() {
    let mut random = Random(5);
    for _ in 0..50_000 {
        let (vector, x, y) = vector::<N>(&mut random);
        let (length, longest) = (x.hypot(y), random.any::<N>());
        if length == 0.0 {
            assert_eq!(
                (vector.try_normalize(), vector.normalize_or_zero()),
                (None, Vec2::ZERO)
            );
            continue;
        }
        let unit = vector.try_normalize().unwrap();
        assert_near!(unit.x, x / length, step::<N>(x / length));
        assert_near!(unit.y, y / length, step::<N>(y / length));
        let kept = length.min(longest.as_f64().abs());
        let bound = step::<N>(kept) + kept / 2_f64.powi(29);
        assert_near!(vector.limit(longest).x, x * (kept / length), bound);
        assert_near!(vector.limit(longest).y, y * (kept / length), bound);
    }
}

#[track_caller]
fn assert_same_angle<N: Number>(got: N, expected: f64, slack: f64) {
    let got = got.as_f64();
    assert!(
        got > -PI && got <= N::nearest(PI).as_f64(),
        "{got} is not wrapped"
    );
    let miss = (got - expected + PI).rem_euclid(TAU) - PI;
    // Just above −π, `f32` has to round inward by more than half a step.
    let rounding = if got.abs() > PI - 1e-6 { 1.0 } else { 0.5 };
    let bound = step::<N>(got) * rounding + slack;
    assert_near!(miss, 0.0, bound, "{got} is not {expected}");
}

fn angles_of_any_size_keep_their_bounds<N: Number>() {
    let mut random = Random(6);
    for _ in 0..100_000 {
        let (vector, x, y) = vector::<N>(&mut random);
        assert_same_angle(
            vector.angle(),
            if x == 0.0 && y == 0.0 {
                0.0
            } else {
                y.atan2(x)
            },
            4e-7,
        );

        let unit = Vec2::from_angle(vector.x);
        assert_near!(unit.x, x.cos(), step::<N>(x.cos()) / 2.0 + 1e-8);
        assert_near!(unit.y, x.sin(), step::<N>(x.sin()) / 2.0 + 1e-8);

        let wrapped = |radians: f64| radians.sin().atan2(radians.cos());
        assert_same_angle(angle::wrap(vector.x), wrapped(x), 1e-8);
        assert_same_angle(
            angle::between(vector.x, vector.y),
            wrapped(y) - wrapped(x),
            2e-8,
        );
        if x.abs() < PI {
            assert_eq!(angle::wrap(vector.x), vector.x);
        }
    }
}

fn hostile_parts_give_finite_results<N: Number>() {
    let mut random = Random(7);
    for _ in 0..50_000 {
        let (a, b) = (
            Vec2::<N>::new(random.hostile(), random.hostile()),
            Vec2::new(random.hostile(), random.hostile()),
        );
        let vectors = [
            a + b,
            a - b,
            -a,
            a * b.x,
            a.limit(b.y),
            a.normalize_or_zero(),
            Vec2::from_angle(a.x),
        ];
        let scalars = [a.length(), a.angle(), a.dot(b), angle::between(a.x, b.x)];
        for result in vectors
            .iter()
            .flat_map(|vector| [vector.x, vector.y])
            .chain(scalars)
        {
            assert!(is_in_range(result), "{a:?} and {b:?} gave {result}");
        }
    }
}

for_every_number!(
    lengths_are_correctly_rounded,
    operators_round_and_saturate,
    limits_and_unit_vectors_keep_the_direction,
    angles_of_any_size_keep_their_bounds,
    hostile_parts_give_finite_results,
);
