use springtail::collision::TileMap;
use springtail_levels::{Options, read_level, read_level_names};

use crate::maps::{entity, int_grid, ldtk, ldtk_level};
use crate::{Folder, assert_noted, assert_refused, picture, read, read_with, rules};

fn level(name: &str, values: &[u32]) -> String {
    ldtk_level(name, &[int_grid("Ground", values.len(), values)])
}

#[test]
fn the_first_level_is_read_unless_another_is_named() {
    let folder = Folder::new();
    let levels = [level("Cave", &[1, 2, 3]), level("Top_room", &[3, 0])].join(",");
    let in_a_world = format!(r#""worlds": [{{"levels": [{levels}]}}]"#);
    for project in [
        ldtk(&levels),
        ldtk("").replace("\"worlds\": []", &in_a_world),
    ] {
        let first = read("a.ldtk", &project);
        assert_noted(&first, "\"Top_room\"");
        let first = first.unwrap();
        assert_eq!((first.name(), first.level().tile_size()), ("Cave", 16));
        let path = folder.write("a.ldtk", &project);
        assert_eq!(read_level_names(path).unwrap(), ["Cave", "Top_room"]);
        assert_eq!(picture(Ok(first)), "#HG");

        let named = |name| read_with("a.json", &project, &Options::new().with_level(name));
        assert!(named("top room").unwrap().notes().is_empty());
        assert_eq!(picture(named("top room")), "G.");
        assert_refused(named("Attic"), &["\"Attic\"", "\"Cave\", \"Top_room\""]);
    }
}

#[test]
fn levels_may_be_in_separate_files() {
    let folder = Folder::new();
    let stub =
        r#"{"identifier": "Cave", "externalRelPath": "a/Cave.ldtkl", "layerInstances": null}"#;
    let project = folder.write("a.ldtk", ldtk(stub));
    assert_refused(
        read_level(&project, &Options::new()),
        &["level file is missing", "Cave.ldtkl"],
    );

    let separate = folder.write("a/Cave.ldtkl", level("Cave", &[1, 3]));
    let file = read_level(&project, &Options::new()).unwrap();
    assert_eq!(file.sources(), [project, separate.clone()]);
    assert_eq!(picture(Ok(file)), "#G");
    assert_refused(
        read_level(separate, &Options::new()),
        &["give the .ldtk file"],
    );
}

#[test]
fn a_value_with_no_meaning_is_empty_with_a_note() {
    let project = ldtk(&level("Cave", &[1, 4, 5]));
    let file = read("a.ldtk", &project);
    assert_noted(&file, "read as empty: \"water\", \"5\"");
    assert_eq!(picture(file), "#..");
    assert_eq!(picture(read("a.ldtk", ldtk(&level("Pool", &[4, 4])))), "..");
    let with = |given: &[&str]| picture(read_with("a.ldtk", &project, &rules(given)));
    assert_eq!(with(&["Water=empty", "5=hazard"]), "#.^");
    assert_eq!(with(&["*=coin"]), "#oo");
    assert_refused(read("a.ldtk", ldtk(&level("Cave", &[0, 0]))), &["blank"]);
}

#[test]
fn the_layer_listed_first_is_on_top() {
    let layers = [
        int_grid("Over", 3, &[2, 0, 0]),
        int_grid("Under", 3, &[1, 1, 0]),
    ];
    let project = ldtk(&ldtk_level("Cave", &layers));
    assert_eq!(picture(read("a.ldtk", &project)), "H#.");
    let only = |layer| read_with("a.ldtk", &project, &Options::new().with_layer(layer));
    assert_eq!(picture(only("under")), "##.");
    assert_refused(only("Sky"), &["\"Over\", \"Under\""]);
    let mixed = project.replacen("\"__gridSize\": 16", "\"__gridSize\": 8", 1);
    assert_refused(read("a.ldtk", mixed), &["different sizes", "--layer"]);
}

#[test]
fn the_start_is_at_the_players_feet_whatever_its_pivot() {
    for (pivot, place) in [
        ([0.5, 1.0], [24, 32]),
        ([0.0, 0.0], [12, 8]),
        ([0.5, 0.5], [24, 20]),
    ] {
        let ground = int_grid("Ground", 3, &[0, 0, 0, 0, 0, 0, 1, 1, 1]);
        let project = ldtk(&ldtk_level(
            "Cave",
            &[entity("Player", pivot, place, 24), ground],
        ));
        assert_eq!(picture(read("a.ldtk", project)), "... .P. ###", "{pivot:?}");
    }
}

#[test]
fn a_rule_turns_an_entity_into_tiles() {
    let layers = [
        entity("Chest", [0.0, 0.0], [16, 0], 16),
        int_grid("Ground", 2, &[1, 0]),
    ];
    let project = ldtk(&ldtk_level("Cave", &layers));
    assert_eq!(
        picture(read_with("a.ldtk", project, &rules(&["chest=goal"]))),
        "#G"
    );
}

#[test]
fn a_malformed_project_names_its_line_and_cause() {
    let good = ldtk(&level("Cave", &[1, 2, 3]));
    for (from, to, parts) in [
        ("[1,2,3]", "[1,2]", &["line 10", "2 tiles"][..]),
        ("\"__cWid\": 3", "\"__cWid\": -3", &["line 10", "-3"]),
        ("intGridCsv", "intGrid", &["LDtk 1.0"]),
        ("\"IntGrid\"", "\"Tiles\"", &["blank"]),
    ] {
        assert_refused(read("a.ldtk", good.replace(from, to)), parts);
    }
    assert_refused(read("a.ldtk", ldtk("")), &["no levels"]);
}

#[test]
fn a_blank_int_grid_gives_way_only_to_tiles_on_its_grid() {
    let with = |tiles: String| {
        let layers = [
            entity("Box", [0.0; 2], [0, 0], 8),
            tiles,
            int_grid("Ground", 2, &[0, 0]),
        ];
        let project = ldtk(&ldtk_level("A", &layers));
        picture(crate::read_with(
            "a.ldtk",
            project,
            &crate::options("--tile Box=solid"),
        ))
    };
    let spike = crate::maps::ldtk_tiles("Pictures", 2, &[(16, 5, 0)]);
    assert_eq!(with(spike.replace("Size\": 16", "Size\": 8")), "#.");
    assert_eq!(with(spike), "#^");
}
