use springtail::controller::Buttons;
use springtail_levels::{Script, StickScript, format_script, parse_script, parse_stick_script};

use crate::assert_refused;

#[test]
fn counts_and_buttons_become_ticks() {
    let script = parse_script("2 right # run\n\n0 dash\n1\tRIGHT  Jump\n1").unwrap();
    let expected = [
        Buttons::RIGHT,
        Buttons::RIGHT,
        Buttons::RIGHT | Buttons::JUMP,
        Buttons::NONE,
    ];
    assert_eq!(script.buttons().collect::<Vec<_>>(), expected);
    assert_eq!(script.ticks(), 4);
    assert_eq!(format_script(&script), "2 right\n1 right jump\n1\n");
}

#[test]
fn every_set_of_buttons_is_written_back() {
    let script: Script = (0..64)
        .map(|bits| Buttons::from_bits(bits).unwrap())
        .collect();
    assert_eq!(parse_script(&format_script(&script)), Ok(script));
}

#[test]
fn ten_million_ticks_is_the_most() {
    assert_eq!(parse_script("9999999\n1 left").unwrap().ticks(), 10_000_000);
    for text in [
        "9999999\n2",
        "1\n4294967296",
        "1\n99999999999999999999999999",
        "1\ninf",
    ] {
        assert_refused(parse_script(text), &["line 2", "10,000,000"]);
    }
}

#[test]
fn a_bad_line_is_named_with_its_cause() {
    for count in ["right", "-1", "1.5", "1,000", "1.000", "nan"] {
        assert_refused(
            parse_script(&format!("1\n{count}")),
            &["line 2", count, "count of ticks"],
        );
    }
    assert_refused(parse_script("5 rihgt"), &["line 1", "did you mean right?"]);
    assert_refused(parse_script("5 right,jump"), &["spaces between"]);
}

#[test]
fn a_stick_is_read_to_a_thousandth_and_written_back() {
    let script =
        parse_stick_script("2 Stick = -.25 jump\n1 stick=1\n1 right stick=0\n1 stick=0.0126")
            .unwrap();
    let inputs: Vec<_> = script.inputs().map(|it| (it.buttons, it.stick)).collect();
    let (jump, right) = ((Buttons::JUMP, -250), (Buttons::RIGHT, 0));
    assert_eq!(inputs, [jump, jump, right, right, (Buttons::NONE, 13)]);
    assert_eq!(
        script.to_string(),
        "2 stick=-0.25 jump\n2 right\n1 stick=0.013\n"
    );
    assert_eq!(StickScript::from_iter(inputs), script);
    for (text, part) in [
        ("1 stick=1.5", "from -1 to 1"),
        ("1 stick=0,5", "from -1 to 1"),
        ("1 stick", "stick=0.5"),
        ("1 stick=0.5 stick=0.5", "twice"),
        ("1 left stick=0.5", "one or the other"),
    ] {
        assert_refused(parse_stick_script(text), &["line 1", part]);
    }
}

#[test]
fn a_script_of_buttons_never_drops_a_stick() {
    assert_eq!(parse_script("3 stick=-1 jump"), parse_script("3 left jump"));
    assert_refused(
        parse_script("1\n3 stick=0.5"),
        &["line 2", "read_stick_script"],
    );
}
