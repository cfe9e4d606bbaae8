//! Options that are saved beside a map.

use springtail_levels::{Error, LevelFile, read_level};

use crate::bytes::parse;
use crate::maps::{drawn, ldtk};
use crate::world::room;
use crate::{Folder, assert_refused, options, picture};

pub const EVERYTHING: &str = "# Options\nlayer = [\"a\", \"b\"]\nstart = [2, 0]\n\n[tile]\nlava = \"hazard\"\n\"*\" = \"solid\"\n";

pub fn map() -> String {
    drawn(
        r#"<tile id="0" type="lava"/>"#,
        &[("a", "1..."), ("b", ".2.."), ("c", "...2")],
        "",
    )
}

fn read(settings: &str, typed: &str) -> Result<LevelFile, Error> {
    parse(
        &[("maps/a.tmx", &map()), ("maps/a.springtail.toml", settings)],
        &options(typed),
    )
}

#[test]
fn settings_give_options_that_the_caller_overrides() {
    assert_eq!(picture(read(EVERYTHING, "")), "^#P.");
    assert_eq!(picture(read(EVERYTHING, "--layer c --start 0,0")), "P..#");
    assert_eq!(picture(read(EVERYTHING, "--tile lava=coin")), "o#P.");
    let as_typed = "LAYERS = \"a\"\nstart = \"1, 0\"\ntiles = [\"lava=hazard\"]";
    assert_eq!(picture(read(as_typed, "")), "^P..");

    let folder = Folder::new();
    let project = folder.write(
        "a.ldtk",
        ldtk(&[room("A", [0; 3], 2), room("B", [32, 0, 0], 3)].join(",")),
    );
    let settings = folder.write("a.springtail.toml", "level = \"B\"\nworld = true");
    let file = read_level(&project, &options("")).unwrap();
    assert_eq!(file.sources(), [project.clone(), settings]);
    assert_eq!(picture(Ok(file)), ".HPG");
    assert_eq!(
        picture(read_level(project, &options("--level A").with_world(false))),
        "PH"
    );
}

#[test]
fn a_bad_setting_is_named_with_its_line_and_cause() {
    for (settings, parts) in [
        (
            "\nlyer = \"a\"",
            &["line 2", "\"lyer\"", "level, layer"][..],
        ),
        ("layer = \"a\"\nLayer = \"b\"", &["line 2", "twice"]),
        ("layer = 3", &["layer is 3", "in quotes"]),
        ("world = \"yes\"", &["true or false"]),
        ("start = [1.5, 0]", &["[COLUMN, ROW]"]),
        (
            "[tile]\n\nlava = \"sticky\"",
            &["line 3", "\"sticky\"", "hazard"],
        ),
        ("[tile]\nlava = hazard", &["line 2", "not valid TOML"]),
        (
            "[tile]\nlava = \"hazard\"\nlayer = \"a\"",
            &["line 3", "move it above"],
        ),
        ("layer = \"d\"", &["a.tmx", "\"d\""]),
    ] {
        assert_refused(
            read(settings, ""),
            &[parts, &["a.springtail.toml"]].concat(),
        );
    }
}
