use springtail::Decimal;
use springtail::controller::{Field, Release, Tuning};
use springtail_levels::{format_tuning, parse_tuning};

use crate::assert_refused;

#[test]
fn keys_change_the_defaults() {
    assert_eq!(parse_tuning(""), Ok(Tuning::DEFAULT));
    assert_eq!(parse_tuning("[jump]\n[dash]"), Ok(Tuning::DEFAULT));
    let expected = Tuning::DEFAULT
        .with(Field::TickRate, Decimal::from_int(120))
        .with(Field::RunAcceleration, Decimal::from_int(2000))
        .with(Field::JumpHeight, Decimal::from_millionths(32_100_000))
        .with(Field::JumpRelease, Release::Gravity.value());
    for text in [
        "tick_rate = 120\n[run]\nacceleration = 2000\n[jump]\nheight = 32.1\nrelease = \"gravity\"",
        "tick_rate = 0x78\nrun.acceleration = 2e3\njump = { height = +32.10, release = 'Gravity' }",
        "Tick-Rate = 120.0\n[RUN]\nAcceleration = 2_000.0\n[Jump]\nheight = 3.21e1\nrelease = 'gravity'",
    ] {
        assert_eq!(parse_tuning(text), Ok(expected), "{text}");
    }
}

#[test]
fn a_preset_is_what_the_other_keys_change() {
    let expected = Tuning::ALPINE.with(Field::TickRate, Decimal::from_int(30));
    assert_eq!(
        parse_tuning("tick_rate = 30\npreset = \"alpine\""),
        Ok(expected)
    );
    assert_refused(
        parse_tuning("preset = \"mario\""),
        &["\"mario\"", "\"classic\""],
    );
}

#[test]
fn every_field_is_written_back_at_both_ends_of_its_range() {
    for &field in Field::ALL {
        let (least, most) = field.range().into_inner();
        for tuning in [least, most].map(|value| Tuning::ALPINE.with(field, value)) {
            assert_eq!(parse_tuning(&format_tuning(&tuning)), Ok(tuning));
        }
        let beyond = Decimal::from_millionths(most.millionths() + 1);
        let text = format_tuning(&Tuning::DEFAULT.with(field, beyond));
        assert_refused(parse_tuning(&text), &[field.key(), "must be"]);
    }
}

#[test]
fn an_unknown_key_suggests_the_nearest() {
    for (text, nearest) in [
        ("[jump]\nhieght = 3", "jump.height"),
        ("[body]\nhieght = 3", "body.height"),
        ("[jmup]\nheight = 3", "jump.height"),
        ("[run]\ncoyote = 3", "jump.coyote"),
        ("[jump]\ncoyote_time = 3", "jump.coyote"),
        ("[jump]\nair_jump = 3", "jump.air_jumps"),
        ("\nmax_fall = 3", "jump.max_fall"),
        ("\njump_height = 3", "jump.height"),
        ("\ntick_rat = 3", "tick_rate"),
        ("[jump]\ntick_rate = 3", "tick_rate, which goes above"),
        ("\n[jmup]", "the section [jump]"),
    ] {
        assert_refused(
            parse_tuning(text),
            &["line 2", &format!("did you mean {nearest}")],
        );
    }
}

#[test]
fn a_bad_value_is_named_with_its_cause() {
    for (line, part) in [
        ("height = -1", "from 0.1 to 10000 px"),
        ("height = nan", "jump.height is nan"),
        ("height = 1e300", "jump.height"),
        ("height = 99999999999999999999", "jump.height"),
        ("height = \"28\"", "without quotes"),
        ("height = [28]", "array"),
        ("air_jumps = 1.5", "whole number"),
        ("air_jumps = true", "whole number"),
        ("release = \"cut\"", "\"clamp\""),
        ("release = 1", "\"clamp\""),
        ("release = clamp", "not valid TOML"),
        ("keep = 0,5", "keep = 0,5"),
        ("Coyote = 0.2", "twice"),
        ("coyote = 0.2", "each key once"),
    ] {
        assert_refused(
            parse_tuning(&format!("[jump]\ncoyote = 0.1\n{line}")),
            &["line 3", part],
        );
    }
}

#[test]
fn a_games_own_jump_and_stepper_are_read_and_emitted() {
    let tuning =
        parse_tuning("preset = \"summit\"\n[jump]\nlaunch = 600\nstepper = \"Semi implicit\"")
            .unwrap();
    let stepper = springtail::stepper::Stepper::SemiImplicit.value();
    assert_eq!(
        tuning,
        Tuning::SUMMIT
            .with(Field::JumpLaunch, Decimal::from_int(600))
            .with(Field::JumpStepper, stepper)
    );
    assert!(format_tuning(&tuning).contains("stepper = \"semi-implicit\""));
    assert!(!format_tuning(&Tuning::ALPINE).contains("stepper"));
    let code = springtail_levels::emit_tuning_rust(&tuning, "a");
    assert!(
        ["JumpLaunch", "JumpStepper", "DashEndSpeed"]
            .iter()
            .all(|field| code.contains(field)),
        "{code}"
    );
    assert_refused(
        parse_tuning("jump.stepper = \"euler\""),
        &["jump.stepper", "\"midpoint\""],
    );
}
