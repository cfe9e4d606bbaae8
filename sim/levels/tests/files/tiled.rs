use springtail::collision::TileMap;
use springtail_levels::{Options, read_level};

use crate::maps::*;
use crate::{Folder, assert_noted, assert_refused, picture, read, read_with, rules};

const GIDS: [u32; 6] = [0, 4, 3, 1, 2, 1];
const PICTURE: &str = "..G #^#";

#[test]
fn every_encoding_gives_the_same_level() {
    let elements = GIDS.map(|gid| format!("<tile gid=\"{gid}\"/>")).concat();
    let elements = elements.replace(" gid=\"0\"", "");
    let mut maps = vec![
        tmx(3, 2, &csv_layer("a", &GIDS)),
        tmx(3, 2, &format!("<layer><data>{elements}</data></layer>")),
        tmj(3, 2, &json_layer("a", &GIDS)),
    ];
    for compression in COMPRESSIONS {
        let data = base64(&GIDS, compression);
        maps.push(tmx(3, 2, &base64_layer(compression, &data)));
        for data in [data.replace('/', "\\/"), data.replace('=', "\\u003d")] {
            let keys = format!(r#""encoding": "base64", "compression": "{compression}""#);
            maps.push(tmj(
                3,
                2,
                &format!(r#"{{"type": "tilelayer", {keys}, "data": "{data}"}}"#),
            ));
        }
    }
    for map in maps {
        let name = if map.starts_with('<') {
            "a.tmx"
        } else {
            "a.json"
        };
        assert_eq!(picture(read(name, &map)), PICTURE, "{map}");
    }
}

#[test]
fn external_tilesets_of_either_format_are_numbered_from_their_first_gid() {
    let folder = Folder::new();
    let first = folder.write("sets/a.tsx", format!("<tileset>{TILES_XML}</tileset>"));
    let second = folder.write("sets/b.tsj", format!("\u{feff}{{{TILES_JSON}}}"));
    let map = |tilesets: &str| {
        let layer = csv_layer("a", &[1, 2, 3, 4, 5]);
        format!(
            r#"<map width="5" height="1" tilewidth="16" tileheight="16">{tilesets}{layer}</map>"#
        )
    };
    let both =
        r#"<tileset firstgid="3" source="sets\b.tsj"/><tileset firstgid="1" source="sets/a.tsx"/>"#;
    let path = folder.write("a.tmx", map(both));
    let file = read_level(&path, &Options::new()).unwrap();
    assert_eq!(file.sources(), [path, first, second]);
    assert_eq!(file.level().tile_size(), 16);
    assert_eq!(picture(Ok(file)), "#^#^G");

    let missing = map(r#"<tileset firstgid="1" source="gone.tsx"/>"#);
    assert_refused(
        read("a.tmx", missing),
        &["a.tmx", "tileset is missing", "gone.tsx"],
    );
    let broken = folder.write("sets/a.tsx", "<tileset>\n<tile id=\"x\"/></tileset>");
    let error = read_level(folder.write("a.tmx", map(both)), &Options::new()).unwrap_err();
    assert_eq!((error.path(), error.line()), (Some(&*broken), Some(2)));
}

#[test]
fn the_upper_layer_wins_where_both_have_a_meaning() {
    let (lower, upper) = ([1, 1, 1, 0], [2, 4, 0, 3]);
    let xml = format!(
        "{}<group name=\"Top\"><group>{}</group></group>",
        csv_layer("low", &lower),
        csv_layer("up", &upper)
    );
    let inner = format!(
        r#"{{"type": "group", "layers": [{}]}}"#,
        json_layer("up", &upper)
    );
    let json = format!(
        r#"{}, {{"type": "group", "name": "Top", "layers": [{inner}]}}"#,
        json_layer("low", &lower)
    );
    for (name, map) in [("a.tmx", tmx(4, 1, &xml)), ("a.tmj", tmj(4, 1, &json))] {
        let only = |layer| read_with(name, &map, &Options::new().with_layer(layer));
        assert_eq!(picture(read(name, &map)), "^##G");
        assert_eq!(picture(only("LOW")), "###.");
        assert_eq!(picture(only("up")), "^..G");
        assert_eq!(picture(only("top")), "^..G");
        assert_refused(only("mid"), &["\"mid\"", "\"low\"", "\"up\""]);
        assert_eq!(
            picture(read_with(name, &map, &rules(&["spike=empty"]))),
            "###G"
        );
    }
}

#[test]
fn rules_add_and_override_meanings() {
    let map = tmx(5, 1, &csv_layer("a", &[0, 1, 2, 4, 30]));
    let with = |given: &[&str]| read_with("a.tmx", &map, &rules(given));
    assert_eq!(picture(with(&[])), ".#^..");
    assert_eq!(picture(with(&["FLOWER=coin", "wall=one-way"])), ".=^o.");
    assert_eq!(picture(with(&["*=solid"])), ".#^##");
    assert_eq!(picture(with(&["*=solid", "flower=empty"])), ".#^.#");
    assert_eq!(
        picture(with(&["29=ladder", "wall=goal", "wall=/"])),
        "./^.H"
    );
    assert_noted(&with(&[]), "decoration: \"flower\"");
    assert!(with(&["flower=empty"]).unwrap().notes().is_empty());
    assert_noted(&with(&["flour=coin"]), "\"flour\"");
    assert_refused(
        "wall".parse::<springtail_levels::TileRule>(),
        &["NAME=KIND"],
    );
    assert_refused(
        "wall=sticky".parse::<springtail_levels::TileRule>(),
        &["sticky", "one-way"],
    );
}

#[test]
fn of_several_names_the_most_particular_wins() {
    let flag = r#"<properties><property name="collision" type="bool" value="true"/></properties>"#;
    let map = tmx(1, 1, &csv_layer("a", &[2]));
    let map = map.replace(
        r#"class="spike"/>"#,
        &format!(r#"class="spike">{flag}</tile>"#),
    );
    assert_eq!(picture(read("a.tmx", map)), "^");
}

#[test]
fn a_map_in_which_nothing_has_a_meaning_lists_the_names() {
    let map = tmx(
        2,
        1,
        &(csv_layer("a", &[4, 0]) + &csv_layer("Far hills", &[0, 9])),
    );
    let cures = [
        "meaning",
        "--tile flower=solid",
        "--tile a=solid",
        "--tile 'Far hills=solid'",
    ];
    assert_refused(read("a.tmx", map), &cures);
}

#[test]
fn flips_turn_slopes() {
    // Horizontal, vertical and diagonal are bits 2, 1 and 0 of the column.
    let row = |gid: u32| (0..8).map(move |flips| gid | flips << 29);
    let gids: Vec<_> = [2, 5, 6, 7].into_iter().flat_map(row).collect();
    let file = read("a.tmx", tmx(8, 4, &csv_layer("a", &gids)));
    assert_noted(&file, "column 2, row 1");
    assert_eq!(picture(file), r"^^^^^^^^ //##\\## \##//##\ (###)###");
}

#[test]
fn an_infinite_map_is_the_box_round_its_chunks_and_its_start() {
    let xml = r#"<layer><data encoding="csv">
        <chunk x="-2" y="0" width="2" height="1">1,2</chunk>
        <chunk x="2" y="1" width="2" height="1">3,1</chunk></data></layer>
        <layer name="blank"><data encoding="csv"/></layer>
        <objectgroup><object type="start" x="-9" y="-1"/></objectgroup>"#;
    let json = r#"{"type": "tilelayer", "chunks": [
        {"x": -2, "y": 0, "width": 2, "height": 1, "data": [1, 2]},
        {"x": 2, "y": 1, "width": 2, "height": 1, "data": [3, 1]}]},
        {"type": "objectgroup", "objects": [{"class": "start", "x": -9, "y": -1}]}"#;
    let xml = tmx(30, 20, xml).replace("infinite=\"0\"", "infinite=\"1\"");
    let json = tmj(30, 20, json).replace("\"infinite\": false", "\"infinite\": true");
    for file in [read("a.tmx", xml), read("a.tmj", json)] {
        assert_noted(&file, "column -2, row -1");
        assert_eq!(picture(file), "P..... #^.... ....G#");
    }
}

#[test]
fn the_start_is_the_tile_that_holds_the_object() {
    let folder = Folder::new();
    folder.write(
        "hero.tx",
        r#"<template><object name="Player" width="8" height="16"/></template>"#,
    );
    folder.write(
        "hero.tj",
        r#"{"type": "template", "object": {"type": "Spawn", "point": true}}"#,
    );
    let with = |objects: &str| {
        let layers = format!("{}{objects}", csv_layer("a", &[1, 0, 0, 0, 0, 0, 0, 0, 0]));
        read_level(folder.write("a.tmx", tmx(3, 3, &layers)), &Options::new())
    };
    let object = |attributes: &str| {
        with(&format!(
            "<objectgroup><object {attributes}/></objectgroup>"
        ))
    };
    for (attributes, start) in [
        (r#"name="PLAYER" x="8" y="16""#, Some((1, 2))),
        (r#"type="Player Start" x="15.9" y="15.9""#, Some((1, 1))),
        (
            r#"class="spawn" x="16" y="0" width="8" height="16""#,
            Some((2, 1)),
        ),
        (
            r#"name="start" gid="4" x="8" y="16" width="8" height="8""#,
            Some((1, 1)),
        ),
        (r#"template="hero.tx" x="8" y="8""#, Some((1, 2))),
        (r#"template="hero.tj" x="8" y="8""#, Some((1, 1))),
        (r#"type="Slime Spawn" x="8" y="8""#, None),
    ] {
        assert_eq!(
            object(attributes).unwrap().level().start(),
            start,
            "{attributes}"
        );
    }
    assert_noted(&object(r#"template="gone.tx""#), "gone.tx");
    assert_noted(&object(r#"name="player" x="1" y="1""#), "inside a solid");
    assert_refused(
        object(r#"name="player" x="24" y="0""#),
        &["column 3", "outside"],
    );

    let rivals = r#"<group offsetx="8"><objectgroup offsety="8">
        <object name="spawn" x="8" y="8"/><object name="player"/><object name="player" x="8"/>
        </objectgroup></group>"#;
    assert_noted(&with(rivals), "several objects");
    assert_eq!(with(rivals).unwrap().level().start(), Some((1, 1)));
}

#[test]
fn a_rule_turns_an_object_into_tiles() {
    let door =
        r#"<objectgroup><object name="Door" x="8" y="-8" width="9" height="16"/></objectgroup>"#;
    let map = tmx(4, 2, &(csv_layer("a", &[0, 0, 0, 0, 1, 1, 1, 1]) + door));
    assert_eq!(picture(read("a.tmx", &map)), ".... ####");
    assert_eq!(
        picture(read_with("a.tmx", &map, &rules(&["door=goal"]))),
        ".GG. ####"
    );
}

#[test]
fn an_offset_layer_is_read_where_it_is_shown() {
    let layer = |offset| {
        csv_layer("a", &[1, 2, 3]).replace("name=", &format!("offsetx=\"{offset}\" name="))
    };
    assert_eq!(picture(read("a.tmx", tmx(3, 1, &layer(8)))), ".#^");
    let nudged = read("a.tmx", tmx(3, 1, &layer(-2)));
    assert_noted(&nudged, "part of a tile");
    assert_eq!(picture(nudged), "#^G");
}

#[test]
fn a_malformed_map_names_its_line_and_cause() {
    let good = tmx(3, 2, &csv_layer("a", &GIDS));
    let line = format!(
        "line {}",
        good.lines()
            .position(|line| line.contains("<data"))
            .unwrap()
            + 1
    );
    for (from, to, parts) in [
        (
            "0,4,3",
            "0,4",
            &[&*line, "layer \"a\"", "5 tiles", "needs 6"][..],
        ),
        ("0,4,3", "0,4,3,3", &[&line, "more than the 6"]),
        ("0,4,3", "0,-4,3", &[&line, "\"-4\""]),
        ("\"csv\"", "\"hex\"", &[&line, "\"hex\""]),
        ("\"csv\"", "\"base64\"", &[&line, "base64"]),
        ("\"csv\"", "\"base64\" compression=\"lz4\"", &["\"lz4\""]),
        ("orthogonal", "isometric", &["isometric", "only orthogonal"]),
        ("tilewidth=\"8\"", "tilewidth=\"16\"", &["16x8", "square"]),
        ("tilewidth=\"8\"", "", &["line 2", "tilewidth"]),
        ("width=\"3\"", "width=\"0\"", &["0x2"]),
        ("</map>", "", &["<map> is closed"]),
        ("</layer>", "</group>", &["not valid XML"]),
        ("map", "tileset", &["not a Tiled map"]),
    ] {
        assert_refused(read("a.tmx", good.replace(from, to)), parts);
    }
    let json = tmj(3, 2, &json_layer("a", &GIDS));
    assert_refused(
        read("a.tmj", json.replace("\"height\": 2", "\"height\": 2.5")),
        &["line 2", "2.5"],
    );
    assert_refused(read("a.tmj", &json[..json.len() - 4]), &["not valid JSON"]);
    assert_refused(
        read("a.json", json.replace("\"map\"", "\"tileset\"")),
        &["not a Tiled map"],
    );
    assert_refused(
        read("a.json", "{\"name\": \"a package\"}"),
        &["missing field"],
    );
}

#[test]
fn json_that_was_edited_by_hand_is_never_misread() {
    let layers = [json_layer("a", &GIDS), json_layer("b", &GIDS)].join(",");
    let json = tmj(3, 2, &layers);
    let with_first = |kind| read("a.json", json.replacen("tilelayer", kind, 1));
    assert_eq!(picture(with_first("imagelayer")), PICTURE);
    assert_refused(with_first("tilelayer."), &["layer \"a\"", "unknown type"]);
    assert_refused(
        read("a.json", format!("// a map\n{json}")),
        &["line 1", "not valid JSON"],
    );
}

#[test]
fn damage_to_compressed_data_is_found() {
    use base64::prelude::{BASE64_STANDARD, Engine};
    for compression in &COMPRESSIONS[1..] {
        let mut bytes = compress(&[1, 0, 0, 0], compression);
        *bytes.last_mut().unwrap() ^= 1;
        let layer = base64_layer(compression, &BASE64_STANDARD.encode(bytes));
        assert_refused(read("a.tmx", tmx(1, 1, &layer)), &["damaged"]);
    }
}
