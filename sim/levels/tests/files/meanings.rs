//! What tiles, layers and objects are taken to mean, and where the start is.

use springtail_levels::{Error, LevelFile};

use crate::maps::*;
use crate::{assert_noted, assert_refused, options, picture, read_with, small_map};

fn read(map: &str, typed: &str) -> Result<LevelFile, Error> {
    read_with("a.tmx", map, &options(typed))
}

#[test]
fn small_maps_give_their_tiles() {
    let floor = "...... P..... ######";
    for (name, typed, expected) in [
        ("object-layer.tmx", "", floor),
        ("object-layer.tmx", "--tile Collisions=solid", floor),
        ("objects-only.tmx", "--tile solid=solid", floor),
        ("layer-names.tmx", "", "...H.o P..H.. ######"),
        (
            "polyline.tmx",
            "--tile platform=one-way --tile rock=solid",
            ".====. P...## ######",
        ),
        ("rotated.tmx", "--tile beam=hazard", "...^.. P..^.. ######"),
        ("overhang.tmx", "--tile box=solid", "...... P.#... ######"),
        ("big-tiles.tmx", "", "...... ###### ######"),
        ("tile-shape.tmx", "--tile *=solid", "...... P./### ######"),
        ("collides.tmx", "", "...... P..... ###^^#"),
        (
            "collides.tmx",
            "--tile collides=solid",
            "...... P..... ###^^#",
        ),
        (
            "loose-crate.tmx",
            "--layer Ground --tile collides=solid",
            floor,
        ),
        (
            "loose-crate.tmx",
            "--tile collides=solid",
            "...... P..#.. ######",
        ),
        (
            "two-tilesets.tmx",
            "--tile marks:0=solid",
            "...... ...... ######",
        ),
        (
            "two-tilesets.tmx",
            "--tile marks:*=solid",
            "...... ...... ######",
        ),
        ("valued-properties.tmx", "", "...... ...... ######"),
        ("template.tmx", "--tile gem=coin", "...... P..o.. ######"),
        ("template.tmx", "--tile prize=coin", "...... P..o.. ######"),
        ("old.json", "", "... ###"),
        ("spawn-point.tmx", "", floor),
        ("start-on-edge.tmx", "", "...... .P.... ######"),
        ("enemy-spawn.tmx", "", "...... ....P. ######"),
        ("enemy-spawn.tmx", "--start main", floor),
        ("enemy-spawn.tmx", "--start 2,0", "..P... ...... ######"),
        ("named-objects.tmx", "", floor),
        (
            "named-objects.tmx",
            "--tile exit=goal --tile coins=coin",
            "...... P..o.G ######",
        ),
        (
            "entities.ldtk",
            "--tile Exit=goal --tile Ladder=ladder",
            "..H. P.HG ####",
        ),
        ("walls.ldtk", "", ".... P... ####"),
        ("groups.ldtk", "", ".... P... ####"),
    ] {
        assert_eq!(picture(small_map(name, typed)), expected, "{name} {typed}");
    }
}

#[test]
fn each_guess_and_omission_is_noted_with_its_cure() {
    for (name, part) in [
        (
            "object-layer.tmx",
            "\"Collisions\" as solid; to change one, use --tile Collisions=KIND",
        ),
        ("object-layer.tmx", "fill no tiles: \"art\""),
        ("enemy-spawn.tmx", "\"potion\""),
        ("spawn-point.tmx", "\"Spawn Point\""),
        ("named-objects.tmx", "--tile exit=goal --tile coin=coin"),
        ("entities.ldtk", "--tile Ladder=ladder --tile Exit=goal"),
        ("valued-properties.tmx", "whose value is \"solid\""),
    ] {
        assert_noted(&small_map(name, ""), part);
    }
    for name in ["collides.tmx", "start-on-edge.tmx", "walls.ldtk"] {
        assert_eq!(small_map(name, "").unwrap().notes(), [""; 0], "{name}");
    }
    assert_refused(small_map("objects-only.tmx", ""), &["--tile solid=solid"]);
    assert_refused(
        small_map("enemy-spawn.tmx", "--start hall"),
        &["\"hall\"", "\"main\", \"door\""],
    );
    assert_refused(
        small_map("enemy-spawn.tmx", "--start 6,0"),
        &["outside", "6x3"],
    );
    assert_refused("-1,2".parse::<springtail_levels::Start>(), &["COLUMN,ROW"]);
}

#[test]
fn a_property_names_a_tile_by_its_name_or_its_value() {
    for (list, expected) in [
        ("isSolid:bool=true", "#"),
        ("is_ladder=True", "H"),
        ("lethal:int=2 walls:bool=true", "^"),
        ("lethal:float=0 walls=1", "#"),
        ("solid:bool=true kind=Spikes", "^"),
        ("solid:bool=true coins:int=3 holds=coin", "#"),
        ("solid:bool=false", "."),
        ("solid:object=7", "."),
    ] {
        let tileset = format!(
            r#"<tile id="0">{}</tile><tile id="1" type="goal"/>"#,
            properties(list)
        );
        assert_eq!(
            picture(read(&drawn(&tileset, &[("a", "12")], ""), "")),
            format!("{expected}G"),
            "{list}"
        );
    }
}

#[test]
fn of_several_names_the_lowest_kind_wins_unless_a_rule_is_by_number_or_to_empty() {
    let tileset = format!(
        r#"<tile id="0" type="spike">{}</tile>"#,
        properties("wet:bool=true rock:bool=true")
    );
    let map = drawn(&tileset, &[("a", "1")], "");
    for (typed, expected) in [
        ("--tile rock=solid", "^"),
        ("--tile spike=solid --tile wet=ladder", "H"),
        ("--tile wet=ladder --tile spike=solid", "H"),
        ("--tile wet=empty --tile rock=hazard", "."),
        ("--tile 0=solid --tile wet=empty", "#"),
        ("--tile t:0=coin", "o"),
        ("--tile a=solid", "^"),
        ("--tile a=empty", "."),
    ] {
        assert_eq!(picture(read(&map, typed)), expected, "{typed}");
    }
}

#[test]
fn layers_are_read_by_their_names_only_if_no_tile_has_a_meaning() {
    let (first, second, third) = ("11..", ".11.", "...1");
    for (names, typed, expected) in [
        (["Terrain", "Platforms", "Spikes"], "", "#==^"),
        (["Sky", "Platforms", "coin_layer"], "", ".##o"),
        (["Collision", "Platforms", "Ground"], "", "##=."),
        (["Walls 2", "Ground", "Sky"], "", "###."),
        (
            ["Collision", "Ground", "Sky"],
            "--tile Collision=empty",
            ".##.",
        ),
        (["Rock", "Platforms", "Sky"], "--tile rock=solid", "#==."),
        (["Rock", "Coins", "Exits"], "", "#ooG"),
        (["Rock", "Mud", "Sky"], "--layer mud", ".##."),
    ] {
        let map = drawn(
            "",
            &[(names[0], first), (names[1], second), (names[2], third)],
            "",
        );
        assert_eq!(picture(read(&map, typed)), expected, "{names:?}");
    }
    let map = drawn(
        r#"<tile id="0" type="ground"/>"#,
        &[("Ground", "12.."), ("Ladders", "..2.")],
        "",
    );
    assert_noted(&read(&map, ""), "--tile Ladders=ladder");
    assert_eq!(picture(read(&map, "--tile ground=solid")), "#...");
    assert_eq!(
        picture(read(
            &map,
            "--tile layer:Ground=solid --tile Ladders=ladder"
        )),
        "##H."
    );
}

#[test]
fn an_objects_class_beats_its_layers_name_and_the_start_is_no_wall() {
    let boxes = r#"<object x="0" width="8" height="8"/><object x="8" width="8" height="8" type="platform"/>
        <object x="16" width="8" height="8" name="player"/><object x="28" y="4"><point/></object>"#;
    let map = drawn("", &[("art", "1111")], &objects("Collision", boxes));
    assert_eq!(picture(read(&map, "")), "#=P.");
    assert_eq!(picture(read(&map, "--layer art")), "@start 2 0 ####");
}

#[test]
fn a_layer_that_solid_objects_mostly_cover_is_their_art() {
    let with = |width: u32| {
        let rock = format!(r#"<object type="rock" width="{width}" height="8"/>"#);
        picture(read(
            &drawn("", &[("Ground", "1111")], &objects("o", &rock)),
            "--tile rock=solid",
        ))
    };
    assert_eq!((with(24), with(8)), ("###.".to_owned(), "####".to_owned()));
}

#[test]
fn tiles_with_collision_shapes_are_solid_if_nothing_else_is() {
    let tileset =
        r#"<tile id="0"><objectgroup><object width="8" height="8"/></objectgroup></tile>"#;
    let file = read(&drawn(tileset, &[("a", "12."), ("b", ".21")], ""), "");
    assert_noted(&file, "--tile collision-shape=KIND");
    assert_eq!(picture(file), "#.#");
}

#[test]
fn colliding_tiles_in_a_background_are_noted() {
    let map = drawn(
        r#"<tile id="0" type="wall"/>"#,
        &[("Background", "11"), ("Main", "1.")],
        "",
    );
    assert_noted(&read(&map, ""), "--tile Background=empty");
    assert_eq!(picture(read(&map, "--tile Background=empty")), "#.");
}

#[test]
fn old_json_has_properties_as_objects() {
    let map = r#"{"width": 3, "height": 1, "tilewidth": 8, "tileheight": 8,
        "tilesets": [{"firstgid": 1, "tileproperties": {"0": {"collides": "true"}, "1": {"spike": true}}}],
        "layers": [{"type": "tilelayer", "data": [1, 2, 3], "properties": {"ratio": "0.5"}}]}"#;
    assert_eq!(picture(read(map, "")), "#^.");
}

#[test]
fn ldtk_falls_back_on_its_layers_name_its_only_value_and_its_tiles_tags() {
    let read = |project: &str, typed| picture(read_with("a.ldtk", project, &options(typed)));
    let unnamed = |layer: &str, values: &[u32]| {
        ldtk(&ldtk_level(
            "A",
            &[int_grid(layer, 3, values).replace("Uid\": 1", "Uid\": 7")],
        ))
    };
    assert_eq!(read(&unnamed("Collisions", &[1, 2, 0]), ""), "##.");
    assert_eq!(read(&unnamed("IntGrid", &[2, 0, 2]), ""), "#.#");
    let several = read_with("a.ldtk", unnamed("IntGrid", &[1, 2, 0]), &options(""));
    assert_refused(several, &["--tile 1=solid or --tile 2=solid"]);

    let tiles = ldtk_tiles("Pictures", 3, &[(0, 4, 0), (16, 5, 0), (32, 6, 0)]);
    assert_eq!(
        read(&ldtk(&ldtk_level("A", std::slice::from_ref(&tiles))), ""),
        "#^."
    );
    let both = ldtk(&ldtk_level(
        "A",
        &[tiles, int_grid("Ground", 3, &[0, 0, 1])],
    ));
    assert_eq!(read(&both, ""), "..#");
    assert_noted(&read_with("a.ldtk", &both, &options("")), "\"Spikes\"");
    assert_eq!(read(&both, "--tile Spikes=hazard --tile 4=coin"), ".^#");
}

#[test]
fn what_a_guessed_layer_sweeps_up_is_noted() {
    let tileset = format!(r#"<tile id="0">{}</tile>"#, properties("blocked="));
    let map = drawn(
        &tileset,
        &[("a", "12")],
        &objects("Death zones", "<object/>"),
    );
    assert_noted(&read(&map, ""), "such as --tile blocked=solid instead");
    assert_noted(&read(&map, ""), "add --tile 'Death zones=hazard'");
    assert_eq!(picture(read(&map, "--tile blocked=solid")), "#.");

    let block = format!(
        r#"<object width="8" height="8">{}</object>"#,
        properties("bodyType=static")
    );
    let things = block + r#"<object name="bush" x="8" width="8" height="8"/>"#;
    let map = drawn("", &[("a", "..")], &objects("Ground", &things));
    assert_noted(&read(&map, ""), "take the kind of their layer: \"bush\"");
    assert_eq!(picture(read(&map, "")), "##");
    assert_eq!(picture(read(&map, "--tile static=solid")), "#.");
}
