use springtail::saturating::{add, mul, neg, sub};
use springtail::{Number, Vec2};
use test_kit::*;

fn results_are_the_nearest_values_in_range<N: Number>() {
    let mut random = Random(70);
    for _ in 0..20_000 {
        let (a, b) = (random.any::<N>(), random.any::<N>());
        let (x, y) = (a.as_f64(), b.as_f64());
        for (got, exact) in [
            (add(a, b), x + y),
            (sub(a, b), x - y),
            (mul(a, b), x * y),
            (neg(a), -x),
        ] {
            let exact = saturated::<N>(exact);
            assert_near!(got, exact, step::<N>(exact) / 2.0, "{a} and {b}");
        }
        assert_eq!(mul(mirrored(a), b), mirrored(mul(a, b)));
    }
}

fn any_bits_give_a_value_in_range_and_vectors_agree<N: Number>() {
    let mut random = Random(71);
    for _ in 0..20_000 {
        let [a, b, c, d] = [(); 4].map(|()| random.hostile::<N>());
        let (one, other) = (Vec2::new(a, b), Vec2::new(c, d));
        for (vector, x, y) in [
            (add(one, other), add(a, c), add(b, d)),
            (sub(one, other), sub(a, c), sub(b, d)),
            (mul(one, c), mul(a, c), mul(b, c)),
            (neg(one), neg(a), neg(b)),
        ] {
            assert!(is_in_range(x) && is_in_range(y), "{one:?} and {other:?}");
            assert_eq!(vector, Vec2::new(x, y));
        }
    }
}

for_every_number!(
    results_are_the_nearest_values_in_range,
    any_bits_give_a_value_in_range_and_vectors_agree
);

/// Methods of these names on `Number` would make this ambiguous.
#[test]
fn a_game_may_have_methods_of_the_same_names() {
    fn twice_squared<N: Number + std::ops::Add<Output = N> + std::ops::Mul<Output = N>>(n: N) -> N {
        n.add(n).mul(add(n, n))
    }
    assert_eq!(twice_squared(3.0_f32), 36.0);
}
