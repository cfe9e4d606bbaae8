//! Entities, moving platforms and the numbers of tiles.

use springtail_levels::{Entity, Options, Shape, Value, format_text_level};

use crate::bytes::parse;
use crate::maps::*;
use crate::{assert_noted, options, picture, read, read_with};

pub const OBJECTS_XML: &str = r#"<objectgroup name="Things" offsetx="1">
 <object id="3" name="Bat &quot;*/ ??/ é" type="enemy" x="3" y="2" width="8" height="4"><properties>
  <property name="life" type="int" value="10"/><property name="speed" type="float" value="-1.5"/>
  <property name="awake" type="bool" value="true"/><property name="says">=1+1 &amp; &lt;b&gt;
bye</property>
  <property name="mood" propertytype="Mood" value="Angry"/><property name="home" type="object" value="4"/>
  <property name="mate" type="object" value="0"/>
  <property name="body" type="class"><properties><property name="mass" type="int" value="2"/></properties></property>
  <property name="drops" type="list"><item type="int" value="1"/><item value="key"/></property>
 </properties></object>
 <object id="4" x="7" y="0" rotation="90"><polyline points="0,0 8,0 8,4"/></object></objectgroup>"#;

pub const OBJECTS_JSON: &str = r#"{"type": "objectgroup", "name": "Things", "offsetx": 1, "objects": [
 {"id": 3, "name": "Bat \"*/ ??/ é", "type": "enemy", "x": 3, "y": 2, "width": 8, "height": 4, "properties": [
  {"name": "life", "type": "int", "value": 10}, {"name": "speed", "type": "float", "value": -1.5},
  {"name": "awake", "type": "bool", "value": true}, {"name": "says", "type": "string", "value": "=1+1 & <b>\nbye"},
  {"name": "mood", "type": "string", "propertytype": "Mood", "value": "Angry"}, {"name": "home", "type": "object", "value": 4},
  {"name": "mate", "type": "object", "value": 0}, {"name": "body", "type": "class", "value": {"mass": 2}},
  {"name": "drops", "type": "list", "value": [{"type": "int", "value": 1}, {"type": "string", "value": "key"}]}]},
 {"id": 4, "x": 7, "y": 0, "rotation": 90, "polyline": [{"x": 0, "y": 0}, {"x": 8, "y": 0}, {"x": 8, "y": 4}]}]}"#;

pub const FIELDS: &str = r#""iid": "a-1", "fieldInstances": [
 {"__identifier": "loot", "__type": "Array<LocalEnum.Item>", "__value": ["Key", null]},
 {"__identifier": "goes", "__type": "Point", "__value": {"cx": 1, "cy": 0}},
 {"__identifier": "opens", "__type": "EntityRef", "__value": {"entityIid": "b-2", "levelIid": "c"}},
 {"__identifier": "colour", "__type": "String", "__value": "red"}], "px""#;

fn place(entity: &Entity) -> [f64; 4] {
    [entity.x, entity.y, entity.width, entity.height]
}

fn values(entity: &Entity) -> Vec<(&str, Value)> {
    entity
        .properties
        .iter()
        .map(|it| (&*it.name, it.value.clone()))
        .collect()
}

#[test]
fn tiled_objects_keep_their_boxes_points_and_typed_properties() {
    let xml = read("a.tmx", tmx(2, 1, &(csv_layer("a", &[1, 0]) + OBJECTS_XML))).unwrap();
    let json = read(
        "a.tmj",
        tmj(
            2,
            1,
            &format!("{}, {OBJECTS_JSON}", json_layer("a", &[1, 0])),
        ),
    )
    .unwrap();
    assert_eq!(xml.entities(), json.entities());
    let [bat, path] = xml.entities() else {
        panic!("{:?}", xml.entities())
    };
    assert_eq!(
        (&*bat.class, &*bat.layer, place(bat)),
        ("enemy", "Things", [4.0, 2.0, 8.0, 4.0])
    );
    let text = |text: &str| Value::Text(text.to_owned());
    let expected = [
        ("life", Value::Number(10.0)),
        ("speed", Value::Number(-1.5)),
        ("awake", Value::Bool(true)),
        ("says", text("=1+1 & <b>\nbye")),
        ("mood", Value::Enum("Angry".to_owned())),
        ("home", Value::Reference(path.id.clone())),
        ("mate", Value::Null),
        ("body.mass", Value::Number(2.0)),
        ("drops", Value::List(vec![Value::Number(1.0), text("key")])),
    ];
    assert_eq!(values(bat), expected);
    assert_eq!(
        (path.shape, place(path)),
        (Shape::Line, [4.0, 0.0, 4.0, 8.0])
    );
    assert_eq!(path.points, [[8.0, 0.0], [8.0, 8.0], [4.0, 8.0]]);
}

#[test]
fn an_object_inherits_from_its_template_and_then_from_its_tile() {
    let tileset = format!(
        r#"<tileset tilewidth="4" tileheight="6"><tile id="2" type="gem">{}</tile></tileset>"#,
        properties("a=tile b=tile c=tile")
    );
    let template = format!(
        r#"<template><tileset firstgid="1" source="../t.tsx"/><object name="prize" gid="3">{}</object></template>"#,
        properties("a=template b=template")
    );
    let object = format!(
        r#"<object template="parts/p.tx" x="8" y="8">{}</object>"#,
        properties("a=own")
    );
    let more = format!(
        r#"<tileset firstgid="20" source="t.tsx"/>{}"#,
        objects("o", &object)
    );
    let map = drawn("", &[("Ground", "11")], &more);
    let file = parse(
        &[
            ("a.tmx", &map),
            ("parts/p.tx", &template),
            ("t.tsx", &tileset),
        ],
        &Options::new(),
    )
    .unwrap();
    let gem = &file.entities()[0];
    assert_eq!(
        (&*gem.class, &*gem.name, gem.tile, place(gem)),
        ("gem", "prize", 22, [8.0, 2.0, 4.0, 6.0])
    );
    let expected = [("a", "own"), ("b", "template"), ("c", "tile")];
    assert_eq!(
        values(gem),
        expected.map(|(name, text)| (name, Value::Text(text.to_owned())))
    );
}

#[test]
fn entities_and_platforms_of_an_infinite_map_count_from_the_levels_top_left() {
    let lift = format!(
        r#"<object type="platform" x="-8" y="0" width="8" height="2">{}</object>"#,
        properties("dy:int=-8 seconds:int=1")
    );
    let chunk = r#"<layer><data encoding="csv"><chunk x="-2" y="-1" width="2" height="1">1,2</chunk></data></layer>"#;
    let map = tmx(9, 9, &(chunk.to_owned() + &objects("o", &lift)))
        .replace("infinite=\"0\"", "infinite=\"1\"");
    let file = read("a.tmx", map).unwrap();
    assert_eq!(place(&file.entities()[0]), [8.0, 8.0, 8.0, 2.0]);
    assert_eq!(
        format_text_level(&file.level()),
        "@tile 8\n@platform 8 8 8 2 0 -8 1\n#^\n"
    );
}

#[test]
fn ldtk_entities_keep_their_fields() {
    let chest = entity("Chest", [0.5, 1.0], [24, 16], 8).replace("\"px\"", FIELDS);
    let file = read(
        "a.ldtk",
        ldtk(&ldtk_level("A", &[chest, int_grid("Ground", 2, &[1, 0])])),
    )
    .unwrap();
    let chest = &file.entities()[0];
    assert_eq!(
        (&*chest.class, &*chest.id, place(chest)),
        ("Chest", "a-1", [20.0, 8.0, 8.0, 8.0])
    );
    let expected = [
        (
            "loot",
            Value::List(vec![Value::Enum("Key".to_owned()), Value::Null]),
        ),
        ("goes", Value::Point([24.0, 8.0])),
        ("opens", Value::Reference("b-2".to_owned())),
        ("colour", Value::Text("red".to_owned())),
    ];
    assert_eq!(values(chest), expected);
}

#[test]
fn a_platform_with_a_travel_and_a_time_moves() {
    let with = |class: &str, list: &str, copies: usize| {
        let object = format!(
            r#"<object type="{class}" x="8" width="16" height="4">{}</object>"#,
            properties(list)
        );
        let map = drawn(
            r#"<tile id="0" type="wall"/>"#,
            &[("a", "1..")],
            &objects("o", &object.repeat(copies)),
        );
        read_with("a.tmx", map, &options("--tile platform=solid"))
    };
    let travel = "dx:int=32 dy:float=-0.5 seconds=1.5";
    assert_eq!(
        picture(with("platform", travel, 1)),
        "@platform 8 0 16 4 32 -0.5 1.5 #.."
    );
    let one_way = with("MovingPlatform", "DX=8 seconds=2 one_way:bool=true", 1);
    assert_eq!(picture(one_way), "@platform 8 0 16 4 8 0 2 one-way #..");
    assert_eq!(picture(with("platform", "dx=0 dy=0 seconds=0", 1)), "###");
    assert_noted(&with("platform", "dx=8", 1), "dx, dy and seconds");
    for (list, part) in [
        (
            "dx=8 seconds=0",
            "at 8, 0 does not move: it has 0 for seconds",
        ),
        ("dx=far seconds=1", "its dx is not a number"),
    ] {
        assert_noted(&with("platform", list, 1), part);
        assert_eq!(picture(with("platform", list, 1)), "###");
    }
    let many = with("platform", travel, 34);
    assert_noted(
        &many,
        "limit is 32 moving platforms, so split the map (2 platforms",
    );
    assert_eq!(many.unwrap().level().platforms().len(), 32);
}

#[test]
fn a_lists_items_stay_apart() {
    let xml = r#"<object><properties><property name="l" type="list">
        <item type="list"><item type="bool" value="true"/></item>
        <item type="class"><properties><property name="x" type="int" value="1"/>
          <property name="y" type="int" value="2"/></properties></item>
        <item type="int" value="3"/></property></properties></object>"#;
    let json = r#", {"type": "objectgroup", "objects": [{"properties": [{"name": "l", "type": "list", "value": [
        {"type": "list", "value": [{"type": "bool", "value": true}]},
        {"type": "class", "propertytype": "V", "value": {"x": 1, "y": 2}},
        {"type": "int", "value": 3}]}]}]}"#;
    for map in [
        tmx(1, 1, &(csv_layer("a", &[1]) + &objects("o", xml))),
        tmj(1, 1, &(json_layer("a", &[1]) + json)),
    ] {
        assert_eq!(
            read("a", map).unwrap().entities()[0].properties[0]
                .value
                .to_string(),
            r#"[[true], [["x", 1], ["y", 2]], 3]"#
        );
    }
}

#[test]
fn a_malformed_detail_is_left_out_with_a_note() {
    let xml = |object| tmx(1, 1, &(csv_layer("a", &[1]) + &objects("o", object)));
    let json = |members: &str| {
        let layer = format!(r#", {{"type": "objectgroup", "objects": [{{{members}}}]}}"#);
        tmj(1, 1, &(json_layer("a", &[1]) + &layer))
    };
    let project = ldtk(&ldtk_level("A", &[int_grid("Ground", 1, &[1])]));
    for (map, key) in [
        (xml(r#"<object rotation="nan"/>"#), "rotation"),
        (
            xml(r#"<object><polygon points="0,0 8"/></object>"#),
            "points",
        ),
        (json(r#""text": "hello""#), "text"),
        (json(r#""polyline": [{"x": null}]"#), "polyline"),
        (json(r#""properties": """#), "properties"),
        (
            project.replace("\"customData\": []", "\"customData\": [{}]"),
            "customData",
        ),
    ] {
        let file = read("a", map);
        assert_noted(&file, &format!("left out: \"{key}\""));
        assert_eq!(picture(file), "#");
    }
}

#[test]
fn every_layers_numbers_are_kept_for_drawing() {
    let numbers = |file: springtail_levels::LevelFile| -> Vec<_> {
        file.tile_layers()
            .iter()
            .map(|it| (it.name.clone(), it.numbers.clone()))
            .collect()
    };
    let shifted = csv_layer("art", &[9 | 1 << 31, 4]).replace("name=", "offsetx=\"8\" name=");
    let map = tmx(
        2,
        1,
        &(shifted + &csv_layer("damaged", &[1]) + &csv_layer("walls", &[1, 0])),
    );
    let file = read_with("a.tmx", map, &options("--layer walls"));
    assert_noted(&file, "not kept for drawing: \"damaged\"");
    assert_eq!(
        numbers(file.unwrap()),
        [
            ("art".into(), vec![0, 9 | 1 << 31]),
            ("walls".into(), vec![1, 0])
        ]
    );

    let layers = [
        ldtk_tiles("Trees", 2, &[(16, 0, 1), (16, 7, 2)]),
        int_grid("Ground", 2, &[1, 4]),
    ];
    let expected = [
        ("Ground", [1, 4]),
        ("Trees", [0, 1 | 1 << 31]),
        ("Trees", [0, 8 | 1 << 30]),
    ];
    let file = read("a.ldtk", ldtk(&ldtk_level("A", &layers))).unwrap();
    assert_eq!(
        numbers(file),
        expected.map(|(name, numbers)| (name.to_owned(), numbers.to_vec()))
    );
}
