use springtail::{Decimal, Number, Time};
use test_kit::*;

fn decimals_convert_to_the_nearest_value<N: Number>() {
    let mut random = Random(1);
    for _ in 0..50_000 {
        let decimal = Decimal::from_millionths(random.bits() as i64 >> (12 + random.bits() % 52));
        let exact = decimal.as_f64();
        match N::from_decimal(decimal) {
            Some(value) if is_fixed::<N>() => {
                assert_near!(value, exact, step::<N>(exact) * 0.500_001)
            }
            Some(value) => assert_eq!(
                value.to_raw(),
                decimal.to_string().parse::<f32>().unwrap().to_bits()
            ),
            None => assert!(exact.abs() > max::<N>()),
        }
    }
    assert_eq!(N::from_decimal(Decimal::new(f64::NAN)), None);
}

fn values_convert_to_integers_and_decimals<N: Number>() {
    let mut random = Random(2);
    for _ in 0..50_000 {
        let value: N = random.any();
        let exact = value.as_f64();
        assert_eq!(N::nearest(exact), value);
        assert_eq!(value.floor_to_int(), exact.floor() as i32, "{value}");
        assert_eq!(value.round_to_int(), exact.round() as i32, "{value}");
        let millionths = (exact * 1e6)
            .round()
            .clamp(-i64::MAX as f64, i64::MAX as f64);
        let decimal = value.to_decimal().millionths() as f64;
        assert_near!(decimal, millionths, millionths.abs() * 3e-16, "{value}");
        let whole = random.bits() as i32 >> (random.bits() % 32);
        assert_eq!(N::from_int(whole), N::nearest(f64::from(whole)));
    }
    assert_eq!(N::nearest(f64::NAN), N::ZERO);
    assert_eq!(N::nearest(f64::NEG_INFINITY).as_f64(), -max::<N>());
}

for_every_number!(
    decimals_convert_to_the_nearest_value,
    values_convert_to_integers_and_decimals
);

#[test]
fn decimals_print_and_parse() {
    for text in [
        "0",
        "28",
        "-0.35",
        "0.000001",
        "100",
        "-1200.5",
        "9223372036854.775807",
    ] {
        assert_eq!(text.parse::<Decimal>().unwrap().to_string(), text);
    }
    for (text, millionths) in [
        ("+28.0", 28_000_000),
        (".5", 500_000),
        ("3.", 3_000_000),
        ("-0.0000015", -2),
    ] {
        assert_eq!(text.parse(), Ok(Decimal::from_millionths(millionths)));
    }
    for text in [
        "",
        "-",
        ".",
        "1e3",
        "1,5",
        "1.2.3",
        " 1",
        "--1",
        "NaN",
        "9223372036854.775808",
    ] {
        assert!(text.parse::<Decimal>().is_err(), "{text}");
    }
    assert_eq!(
        format!("{:>6}|{:+}", Decimal::new(-1.5), Decimal::ONE),
        "  -1.5|+1"
    );
    assert!(!Decimal::new(1e13).is_finite() && !Decimal::new(f64::INFINITY).is_finite());
}

#[test]
fn every_way_to_give_a_time_agrees() {
    for millis in (0..20_000).step_by(7) {
        let seconds = f64::from(millis) / 1000.0;
        assert_eq!(Time::millis(millis), Time::seconds(seconds));
        assert_eq!(Time::micros(millis * 1000), Time::seconds(seconds));
        assert_eq!(
            Time::from_decimal(Decimal::new(-seconds)),
            Time::seconds(-seconds)
        );
    }
    for rate in 1..=1000 {
        assert_eq!(Time::hertz(rate), Time::seconds(1.0 / f64::from(rate)));
        assert_eq!(Time::millis(1000).ticks(Time::hertz(rate)), rate);
    }
    assert_eq!(Time::seconds(0.5).ticks(DT), 30);
    assert!(Time::hertz(0).as_f64().is_nan() && Time::seconds(1e10).as_f64().is_nan());
}
