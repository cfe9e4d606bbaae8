//! Materials from `@define`, from rules and from tiles' properties.

use springtail::Decimal;
use springtail::collision::{Material, Property, Tile, TileMap};
use springtail_levels::{LevelFile, TileRule, emit_rust, format_text_level, parse_text_level};

use crate::maps::*;
use crate::{assert_noted, assert_refused, picture, read, read_with, rules};

include!("generated/rink.rs");

pub const EVERYTHING: &str = "@tile 8
@define w empty gravity=0.3 max_fall=40
@define u empty wind=-40,0
@define i solid grip=0.1
@define > solid conveyor=30
@define s one-way bounce=48 id=7
Pwwu
i>s#
";

#[test]
fn a_text_level_defines_characters_and_is_written_back() {
    let file = parse_text_level(EVERYTHING).unwrap();
    let level = file.level();
    let spring = Material::DEFAULT
        .with(Property::Bounce, Decimal::from_int(48))
        .with(Property::Id, Decimal::from_int(7));
    assert_eq!(
        (level.tile(2, 1), level.material(2, 1)),
        (Tile::OneWay, Some(&spring))
    );
    assert_eq!(
        level.material(3, 0).unwrap().get(Property::WindX),
        Decimal::from_int(-40)
    );
    assert_eq!((level.material(0, 0), level.material(3, 1)), (None, None));
    assert_eq!(format_text_level(&level), EVERYTHING);
    assert_eq!(LevelFile::from(&level).level(), level);

    let as_typed = EVERYTHING
        .to_uppercase()
        .replace("=-40,0", " = -40, 0.0 ; a fan")
        .replace("ONE-WAY", "=");
    assert_eq!(parse_text_level(&as_typed).unwrap().level(), level);
    let below = read("a", "<P\n@define < one way conveyor=-5");
    assert_eq!(picture(below), "@define < one-way conveyor=-5 <P");
}

#[test]
fn emitted_rust_has_the_materials() {
    let file = parse_text_level(EVERYTHING).unwrap();
    assert_eq!(
        emit_rust(&file.level(), "rink"),
        include_str!("generated/rink.rs")
    );
    assert_eq!(RINK, file.level());
}

#[test]
fn every_tile_in_every_one_of_32_materials_is_written_back() {
    let materials: Vec<_> = (1..=32)
        .map(|id| Material::DEFAULT.with(Property::Id, Decimal::from_int(id)))
        .collect();
    let tiles: Vec<_> = Tile::ALL.iter().flat_map(|&tile| [tile; 32]).collect();
    let made_of: Vec<_> = (1..=32).cycle().take(tiles.len()).collect();
    let level = springtail::level::Level::new(32, 8, &tiles)
        .with_materials(&materials, &made_of)
        .with_start(0, 0);
    let text = format_text_level(&level);
    assert_eq!(parse_text_level(&text).unwrap().level(), level);
    assert_refused(
        parse_text_level(&format!("{text}@define ! solid id=33")),
        &["too many materials", "32"],
    );
}

#[test]
fn a_bad_material_is_refused_by_name_with_its_range() {
    for (kind, parts) in [
        ("solid grip=-1", &["grip is \"-1\"", "from 0 to 16"][..]),
        ("solid grip=0,1", &["grip is \"0,1\"", "a number"]),
        ("solid grip", &["grip is \"\""]),
        ("empty max_fall=0", &["max_fall", "from 0.1 to 10000"]),
        ("empty wind=40", &["wind", "X,Y", "from -10000 to 10000"]),
        ("solid id=1.5", &["id", "whole number from 0 to 65535"]),
        (
            "solid gip=1",
            &[
                "\"gip\"",
                "grip, conveyor, bounce, gravity, max_fall, wind, id",
            ],
        ),
        ("solid grip=1 GRIP=2", &["twice"]),
        ("grip=0.1", &["unknown kind", "solid"]),
    ] {
        assert_refused(
            parse_text_level(&format!("#\n@define i {kind}")),
            &[parts, &["line 2"]].concat(),
        );
        assert_refused(format!("ice={kind}").parse::<TileRule>(), parts);
    }
    for (text, part) in [
        ("@define # solid", "meaning already"),
        ("@define ice solid", "one character"),
        ("@define i", "the form is"),
        ("@define i solid\n@define i empty", "twice"),
    ] {
        assert_refused(parse_text_level(text), &[part]);
    }
}

fn tileset(tiles: &[(&str, &str)]) -> String {
    let tile = |(id, (class, list)): (usize, &(&str, &str))| {
        format!(
            r#"<tile id="{id}" type="{class}">{}</tile>"#,
            properties(list)
        )
    };
    tiles.iter().enumerate().map(tile).collect()
}

#[test]
fn a_tiles_properties_give_a_material_that_a_rule_adds_to() {
    let tiles = tileset(&[
        ("wall", "grip:float=0.1"),
        ("", "gravity=0.3 wind=-40,0"),
        ("coin", "x=y"),
        ("mud", "Max_Fall:int=9 grip=2"),
    ]);
    let map = drawn(&tiles, &[("a", "1.34"), ("b", "2222"), ("c", ".3..")], "");
    let with = |given: &[&str]| picture(read_with("a.tmx", &map, &rules(given)));
    let wet = "gravity=0.3 wind=-40,0";
    assert_eq!(
        with(&[]),
        format!("@define i solid grip=0.1 @define w coin {wet} @define a empty {wet} iwwa")
    );
    assert_eq!(
        with(&[
            "b=empty gravity=1 wind=0,0",
            "mud=solid grip=1 bounce=8",
            "c=empty"
        ]),
        "@define i solid grip=0.1 @define s solid bounce=8 max_fall=9 i.os"
    );
    assert_eq!(with(&["b=empty", "a=empty"]), ".o..");
    let pool = objects("o", r#"<object name="pool" x="8" width="16" height="8"/>"#);
    let map = drawn("", &[("Ice", "1...")], &pool);
    let file = read_with(
        "a.tmx",
        map,
        &rules(&["ice=solid grip=0.1", "pool=empty gravity=0"]),
    );
    assert_eq!(
        picture(file),
        "@define i solid grip=0.1 @define w empty gravity=0 iww."
    );
}

#[test]
fn a_property_that_is_no_good_material_is_left_out_with_a_note() {
    let with = |list: &str, given: &[&str]| {
        let map = drawn(
            &tileset(&[("wall", list), ("", "grip=-1"), ("", "bounce=9")]),
            &[("a", "13")],
            "",
        );
        read_with("a.tmx", map, &rules(given))
    };
    for (list, part) in [
        (
            "gravity=-9.8",
            "gravity is \"-9.8\"; it must be a number from 0 to 16",
        ),
        (
            "bounce:bool=true",
            "bounce is \"true\"; it must be a number from 0 to 10000",
        ),
        ("wind=east", "wind is \"east\"; it must be two numbers"),
        (
            "id:int=70000",
            "id is \"70000\"; it must be a whole number from 0 to 65535",
        ),
    ] {
        let file = with(&format!("{list} grip=2"), &["2=empty"]);
        assert_noted(&file, &format!("tile 0 of tileset \"t\": {part}"));
        assert_noted(&file, "left out");
        assert!(picture(file).contains(" solid grip=2 "), "{list}");
    }
    let replaced = with("gravity=-9.8", &["0=solid gravity=1", "2=solid"]);
    assert_eq!(replaced.unwrap().notes(), [""; 0]);
    assert_noted(
        &with("id=grass", &[]),
        "only underfoot; the first is in column 1",
    );

    for (list, count, materials, part) in [
        ("bounce", 32, 32, None),
        ("bounce", 33, 0, Some("properties make too many materials")),
        ("grip=2 id", 300, 1, Some("ids make too many materials")),
    ] {
        let lists = Vec::from_iter((1..=count).map(|value| format!("{list}={value}")));
        let tiles = Vec::from_iter(lists.iter().map(|list| ("wall", list.as_str())));
        let blank = ".".repeat(count as usize);
        let row = csv_layer("b", &Vec::from_iter(1..=count));
        let file = read("a.tmx", drawn(&tileset(&tiles), &[("a", &blank)], &row));
        part.inspect(|part| assert_noted(&file, part));
        assert_eq!(file.unwrap().level().materials().0.len(), materials);
    }
}

#[test]
fn ldtk_gives_materials_by_a_tiles_custom_data_or_by_a_rule() {
    let layers = [
        ldtk_tiles("Pictures", 3, &[(0, 1, 0), (16, 2, 0)]),
        int_grid("Ground", 3, &[1, 1, 4]),
    ];
    let data = r#"[{"tileId": 1, "data": "grip: 0.1\nid = 3"}, {"tileId": 2, "data": "{\"wind\": [0, -9]}"}]"#;
    let project = ldtk(&ldtk_level("A", &layers))
        .replace("\"customData\": []", &format!("\"customData\": {data}"));
    assert_eq!(
        picture(read_with(
            "a.ldtk",
            project,
            &rules(&["water=empty gravity=0.3"])
        )),
        "@define i solid grip=0.1 id=3 @define u solid wind=0,-9 @define w empty gravity=0.3 iuw"
    );
}
