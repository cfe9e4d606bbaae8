//! The title, the pause menu and the self-test.

use springtail::controller::{Field, Tuning};
use springtail::{Decimal, NumberKind, conformance};
use springtail_firmware::{Game, Pad, Screen, Script, demo};

use crate::harness::{Handheld, Host, level, tuning};

const FLOOR: &str = "..........\n..........\n....P.....\n##########";
/// From play to the list of values, which opens at `jump.height`.
const OPEN_TUNER: [Pad; 3] = [Pad::X, Pad::DOWN, Pad::A];

fn tuner_at(field: Field, text: &str, toml: &str) -> Handheld {
    let mut handheld = Handheld::on(text, toml);
    let distance = i32::from(field.id()) - i32::from(Field::JumpHeight.id());
    let way = if distance < 0 { Pad::UP } else { Pad::DOWN };
    handheld.wait(1).tap(&OPEN_TUNER);
    handheld.tap(&vec![way; distance.unsigned_abs() as usize]);
    handheld
}

#[test]
fn every_value_can_be_changed_by_its_step_and_is_logged_as_a_tuning_file() {
    for &field in Field::ALL {
        let (value, step) = (Tuning::DEFAULT.get(field), field.step().millionths());
        let at_top = value == *field.range().end();
        let (button, step) = if at_top {
            (Pad::LEFT, -step)
        } else {
            (Pad::RIGHT, step)
        };
        let mut handheld = tuner_at(field, FLOOR, "");
        handheld.tap(&[button, Pad::X]);
        let expected = Decimal::from_millionths(value.millionths() + step);
        assert_eq!(
            handheld.logged_tuning(),
            Tuning::DEFAULT.with(field, expected)
        );
        assert_eq!(handheld.hold(Pad::A | Pad::RIGHT, 30).verify().gaps, 0);
    }
}

#[test]
fn the_tune_script_raises_the_jump_and_its_replay_verifies() {
    let mut handheld = Handheld::default();
    handheld.play(Script::TUNE.pads());
    let expected = Tuning::DEFAULT.with(Field::JumpHeight, Decimal::from_int(30));
    assert_eq!(
        (handheld.host.tunings.len(), handheld.logged_tuning()),
        (1, expected)
    );
    assert_eq!(handheld.verify().ticks, 12 + 5 + 40);
}

#[test]
fn a_change_is_felt_at_once() {
    let ledge = "......\n...G..\n...###\n...###\n...###\n.P.###\n######";
    let cleared = |presses| {
        let mut handheld = tuner_at(Field::JumpHeight, ledge, "");
        handheld.tap(&vec![Pad::RIGHT; presses]).tap(&[Pad::X]);
        handheld.hold(Pad::A | Pad::RIGHT, 50).game.levels_cleared()
    };
    assert_eq!((cleared(3), cleared(5)), (0, 1));
}

#[test]
fn a_held_button_repeats_and_stops_at_the_end_of_the_range() {
    let mut handheld = tuner_at(Field::JumpKeep, FLOOR, "");
    handheld.hold(Pad::RIGHT, 100).tap(&[Pad::X]);
    assert_eq!(handheld.logged_tuning().get(Field::JumpKeep), Decimal::ONE);
}

#[test]
fn a_body_cannot_grow_until_it_would_not_fit_at_the_start() {
    let mut handheld = Handheld::on("##......\nP.......\n########", "");
    handheld
        .hold(Pad::RIGHT, 30)
        .tap(&OPEN_TUNER)
        .tap(&[Pad::UP; 5]);
    handheld.tap(&[Pad::LEFT, Pad::RIGHT, Pad::RIGHT, Pad::RIGHT, Pad::X]);
    assert_eq!(handheld.logged_tuning(), Tuning::DEFAULT);
}

#[test]
fn changes_last_into_other_levels_until_they_are_undone() {
    let log_now = |handheld: &mut Handheld| {
        handheld.tap(&OPEN_TUNER).tap(&[Pad::UP; 9]).tap(&[Pad::A]);
        handheld.logged_tuning()
    };
    let mut handheld = Handheld::default();
    handheld
        .tap(&[Pad::A])
        .tap(&OPEN_TUNER)
        .tap(&[Pad::RIGHT, Pad::B]);
    handheld.tap(&[Pad::UP, Pad::UP, Pad::A]);
    assert_eq!(handheld.game.screen(), Screen::Title);

    let last_level = log_now(handheld.tap(&[Pad::LEFT, Pad::A]));
    assert_eq!(last_level.get(Field::JumpHeight), Decimal::from_int(29));
    assert_eq!(last_level.get(Field::JumpAirJumps), Decimal::ONE);

    let undone = log_now(handheld.tap(&[Pad::DOWN, Pad::A, Pad::X]));
    assert_eq!(
        undone,
        last_level.with(Field::JumpHeight, Decimal::from_int(28))
    );
}

/// From play to the pause menu's choice of preset.
const TO_PRESETS: [Pad; 3] = [Pad::X, Pad::UP, Pad::UP];

#[test]
fn every_preset_can_be_chosen_and_then_the_levels_own_tuning_again() {
    let own = tuning("run.speed = 123");
    let mut handheld = Handheld::on(FLOOR, "run.speed = 123");
    let presets = Tuning::PRESETS.iter().map(|(_, preset)| preset);
    for expected in presets.chain([&own]) {
        handheld.tap(&TO_PRESETS).tap(&[Pad::RIGHT, Pad::X]);
        assert_eq!(handheld.logged_tuning(), *expected);
        handheld.hold(Pad::A, 20);
    }
    assert_eq!(handheld.verify().gaps, 0);
}

#[test]
fn a_preset_whose_body_does_not_fit_is_refused_and_can_be_passed() {
    // `default` is the level's own, and `alpine` is 11 px tall.
    let mut handheld = Handheld::on("###\n.P.\n###", "");
    handheld.tap(&TO_PRESETS).tap(&[Pad::RIGHT, Pad::X]);
    assert!(handheld.host.tunings.is_empty());
    handheld
        .tap(&TO_PRESETS)
        .tap(&[Pad::RIGHT, Pad::RIGHT, Pad::X]);
    assert_eq!(handheld.logged_tuning(), Tuning::CLASSIC);
}

#[test]
fn the_longest_tuning_fits_in_the_log() {
    let mut tuning = Tuning::DEFAULT;
    for &field in Field::ALL.iter().filter(|field| !field.unit().is_whole()) {
        let awkward = field.range().end().millionths() / 10 - 1;
        tuning.set(field, Decimal::from_millionths(awkward.max(999_999)));
    }
    tuning.set(Field::JumpSustain, Decimal::new(0.111_111));
    let roomy = level(&format!("@tile 64\n{FLOOR}"));
    let mut handheld = Handheld {
        game: Game::with_level(roomy, &tuning, NumberKind::F32).unwrap(),
        host: Host::default(),
    };
    handheld.tap(&OPEN_TUNER).tap(&[Pad::UP; 9]).tap(&[Pad::A]);
    assert_eq!(handheld.logged_tuning(), tuning);
}

#[test]
fn switching_to_f32_gives_the_bits_of_f32() {
    let mut handheld = Handheld {
        game: demo::game(NumberKind::I16F16),
        host: Host::default(),
    };
    handheld
        .tap(&[Pad::X, Pad::DOWN, Pad::DOWN, Pad::RIGHT])
        .hold(Pad::X, 1);
    handheld.play(demo::pads());
    let last = demo::hashes(NumberKind::F32).unwrap().last().copied();
    assert_eq!(handheld.game.state_hash(), last);
}

#[test]
fn pausing_changes_nothing_and_the_press_that_resumes_does_not_jump() {
    let mut unpaused = Handheld::on(FLOOR, "");
    unpaused.hold(Pad::RIGHT, 10).wait(5);
    let mut paused = Handheld::on(FLOOR, "");
    paused.hold(Pad::RIGHT, 10).tap(&[Pad::X]).wait(100);
    assert_eq!(paused.game.screen(), Screen::Paused);
    paused.hold(Pad::A, 1 + 5);
    assert_eq!(paused.game.state_hash(), unpaused.game.state_hash());
    assert!(paused.host.tunings.is_empty());
}

#[test]
fn the_sound_switch_silences_the_game_until_it_is_switched_back() {
    let sounding_frames = |switches: &[Pad]| {
        let mut handheld = Handheld::default();
        handheld.tap(&[Pad::UP, Pad::UP]).tap(switches);
        handheld.tap(&[Pad::DOWN, Pad::DOWN]);
        let pads = Script::FIRST_LEVEL.pads();
        let sounding = pads.filter(|&pad| handheld.hold(pad, 1).game.tone().is_some());
        let count = sounding.count();
        assert_eq!(handheld.game.levels_cleared(), 1);
        count
    };
    assert_eq!(sounding_frames(&[Pad::A]), 0);
    assert_eq!(sounding_frames(&[Pad::RIGHT]), 0);
    assert!(sounding_frames(&[Pad::A, Pad::LEFT]) > 20);
}

#[test]
fn the_self_test_runs_every_case_of_two_types_once_and_passes() {
    let cases = conformance::cases().count() / 3 * 2;
    let mut handheld = Handheld::default();
    assert_eq!(
        handheld
            .play(Script::SELF_TEST.pads())
            .game
            .self_test_result(),
        None
    );
    assert_eq!(handheld.wait(cases).game.self_test_result(), Some(true));
    assert_eq!(handheld.wait(10).host.self_tests, [(cases as u32, 0)]);
    assert_eq!(handheld.tap(&[Pad::B]).game.screen(), Screen::Title);
}
