//! `diff`.

use crate::support::*;

/// What `diff` says of the usual run against one with `file` replaced and with `options`.
fn against(file: &str, contents: &str, options: &str) -> String {
    let folder = Folder::new();
    folder.record("a", "");
    folder.write(file, contents);
    folder.record("b", options);
    folder.expect(1, "diff a b").out
}

#[test]
fn the_same_run_has_no_difference() {
    let folder = Folder::new();
    folder.record("a", "");
    folder.record("b", "");
    assert_says(&folder.expect(0, "diff a b").out, &["The same"]);
}

#[test]
fn an_input_is_named_with_the_fields_that_it_changes() {
    let text = against("script.txt", "14 right\n18 right jump\n200 right", "");
    let inputs = "Tick 13: the inputs differ. field a b buttons right jump right";
    assert_says(
        &text,
        &[inputs, "Tick 13: the states differ", "grounded false true"],
    );
}

#[test]
fn a_tuning_key_is_named_and_then_its_first_effect() {
    let text = against(
        "t.toml",
        "[jump]\nheight = 30\nrelease = 'none'",
        "--tuning t.toml",
    );
    let settings =
        "Tick 0: the settings differ. field a b jump.height 28 30 jump.release scale none";
    assert_says(&text, &[settings, "Tick 13: the states differ"]);
}

#[test]
fn a_harmless_setting_does_not_take_the_blame_for_an_input() {
    let folder = Folder::new();
    folder.record("a", "");
    folder.write("t.toml", "[dash]\ntime = 0.3");
    folder.write("script.txt", "5 right\n5 left");
    folder.record("b", "--tuning t.toml");
    let parts = [
        "Tick 0: the settings",
        "Tick 6: the inputs",
        "Tick 6: the states",
    ];
    assert_says(&folder.expect(1, "diff a b").out, &parts);
}

#[test]
fn a_tile_is_named_even_if_it_changes_nothing() {
    let text = against("level.txt", &LEVEL.replacen("...", "..o", 1), "");
    assert_says(
        &text,
        &["Tick 0", "level.tile(2, 0) . o", "the same to the end"],
    );
}

#[test]
fn a_start_is_named_with_the_first_state() {
    let text = against("level.txt", &LEVEL.replace(".P.", "..P"), "");
    assert_says(
        &text,
        &[
            "level.start (1, 5) (2, 5)",
            "Tick 0: the states differ",
            "x 12 20",
        ],
    );
}

#[test]
fn a_stick_is_named() {
    let text = against("script.txt", "5 right\n9 stick=0.25", "");
    assert_says(&text, &["Tick 6: the inputs differ", "stick 0 0.25"]);
}

#[test]
fn a_material_is_named_with_its_tile() {
    let icy = format!(
        "@define i solid grip=0.1\n{}",
        LEVEL.replace("####.", "#i##.")
    );
    let text = against("level.txt", &icy, "");
    assert_says(
        &text,
        &[
            "level.material(1, 6)",
            "grip=0.1",
            "Tick 1: the states differ",
        ],
    );
    assert!(!text.contains("level.tile"));
}

#[test]
fn a_number_type_is_named() {
    assert_says(
        &against("unused", "", "--number f32"),
        &["Tick 0", "number i16f16 f32"],
    );
}

#[test]
fn a_shorter_run_differs_where_it_ends() {
    assert_says(
        &against("script.txt", "9 right", ""),
        &["Tick 10", "b has ended"],
    );
}

#[test]
fn a_faulty_recorder_is_named_with_its_field() {
    let folder = Folder::new();
    folder.write("good", Forgery::HONEST.bytes());
    folder.write("bad", Forgery::faulty_at(57).bytes());
    let text = folder.expect(1, "diff good bad").out;
    assert_says(
        &text,
        &[
            "Tick 57",
            "bad is not what this machine computes",
            "x 12.000015 12",
        ],
    );
    assert!(!text.contains("good is not"));
}

#[test]
fn a_replay_of_older_rules_is_named_with_the_tick_that_they_change() {
    let folder = Folder::new();
    let old = Forgery {
        rules_revision: 1,
        ..Forgery::faulty_at(57)
    };
    folder.write("new", Forgery::HONEST.bytes());
    folder.write("old", old.bytes());
    let text = folder.expect(1, "diff new old").out;
    let blame = "old: recorded under rules revision 1";
    assert_says(&text, &[blame, "corrected rule changes it from tick 57"]);
    assert!(!text.contains("this machine"));
}

#[test]
fn a_gap_is_named() {
    let folder = Folder::new();
    let forgery = Forgery {
        has_gap: true,
        ..Forgery::HONEST
    };
    folder.write("whole", Forgery::HONEST.bytes());
    folder.write("holed", forgery.bytes());
    assert_says(
        &folder.expect(1, "diff whole holed").out,
        &["Tick 40", "gap false true"],
    );
}
