//! An LDtk project's levels, joined.

use springtail_levels::{Options, for_each_level};

use crate::maps::{entity, int_grid, ldtk, ldtk_level};
use crate::{Folder, assert_noted, assert_refused, options, picture, read_with};

/// A level of two tiles, with a player in the first.
pub fn room(name: &str, [x, y, depth]: [i32; 3], second: u32) -> String {
    let layers = [
        entity("Player", [0.0; 2], [0, 0], 16),
        int_grid("Ground", 2, &[0, second]),
    ];
    let place = format!(
        r#"{{"worldX": {x}, "worldY": {y}, "worldDepth": {depth}, "pxWid": 32, "pxHei": 16, "#
    );
    ldtk_level(name, &layers).replacen('{', &place, 1)
}

fn project() -> String {
    ldtk(
        &[
            room("A", [0, 0, 0], 2),
            room("B", [-48, 16, 0], 3),
            room("C", [0, 0, 1], 1),
        ]
        .join(","),
    )
}

#[test]
fn a_world_is_the_levels_at_one_depth_with_solid_between() {
    let read = |typed| read_with("a.ldtk", project(), &options(typed));
    assert_noted(&read("--world"), "left out: \"C\"");
    assert_eq!(picture(read("--world")), "###PH .G###");
    assert_eq!(picture(read("--world --level B")), "###.H PG###");
    assert_eq!(picture(read("--world --level C")), "P#");

    let file = read("--world").unwrap();
    let rooms: Vec<_> = file
        .rooms()
        .iter()
        .map(|it| (&*it.name, [it.x, it.y, it.width, it.height]))
        .collect();
    assert_eq!(rooms, [("A", [48, 0, 32, 16]), ("B", [0, 16, 32, 16])]);
    let places: Vec<_> = file.entities().iter().map(|it| [it.x, it.y]).collect();
    assert_eq!(places, [[48.0, 0.0], [0.0, 16.0]]);
    assert_eq!(
        file.tile_layers()[0].numbers,
        [0, 0, 0, 0, 2, 0, 3, 0, 0, 0]
    );
    assert!(read("").unwrap().rooms().is_empty());
}

#[test]
fn a_linear_world_has_its_levels_in_order() {
    for (layout, expected) in [("LinearHorizontal", "PH.G"), ("LinearVertical", "PH .G")] {
        let project = project().replacen('{', &format!(r#"{{"worldLayout": "{layout}", "#), 1);
        assert_eq!(
            picture(read_with("a.ldtk", project, &options("--world"))),
            expected
        );
    }
}

#[test]
fn a_level_off_the_grid_is_moved_with_a_note_and_one_far_away_is_refused() {
    let with = |place| {
        let project = ldtk(&[room("A", [0; 3], 2), room("B", place, 3)].join(","));
        read_with("a.ldtk", project, &options("--world"))
    };
    assert_noted(&with([35, 0, 0]), "moved to the nearest: \"B\"");
    assert_eq!(picture(with([35, 0, 0])), "PH.G");
    assert_refused(with([i32::MAX, i32::MIN, 0]), &["limit is 4194304 tiles"]);
}

#[test]
fn each_level_is_read_in_turn_and_one_may_fail() {
    let folder = Folder::new();
    let mut outcomes = Vec::new();
    for path in [
        folder.write("a.ldtk", project().replace("[0,3]", "[0]")),
        folder.write("a.txt", "P#"),
    ] {
        let each = |name: Option<&str>, file: Result<_, _>| {
            outcomes.push(format!(
                "{name:?} {}",
                if file.is_ok() {
                    picture(file)
                } else {
                    "refused".into()
                }
            ))
        };
        for_each_level(path, &Options::new().with_world(true), each).unwrap();
    }
    assert_eq!(
        outcomes,
        [
            "Some(\"A\") PH",
            "Some(\"B\") refused",
            "Some(\"C\") P#",
            "None P#"
        ]
    );
}
