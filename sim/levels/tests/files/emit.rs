//! Generated code. The command's tests compile the C.

use springtail::Decimal;
use springtail_levels::{
    emit_c, emit_entities_rust, emit_rust, emit_tuning_rust, parse_text_level, parse_tuning,
};

use crate::maps::{csv_layer, tmx};

include!("generated/cave.rs");
include!("generated/high.rs");
include!("generated/things.rs");

#[test]
fn emitted_rust_compiles_to_the_same_data() {
    let file = parse_text_level(crate::text_level::EVERYTHING).unwrap();
    assert_eq!(
        emit_rust(&file.level(), "cave"),
        include_str!("generated/cave.rs")
    );
    assert_eq!(CAVE, file.level());
    assert_eq!(
        emit_tuning_rust(&HIGH, "high"),
        include_str!("generated/high.rs")
    );
    assert_eq!(
        Ok(HIGH),
        parse_tuning("jump.height = 32.5\njump.release = \"clamp\"")
    );
}

#[test]
fn a_name_becomes_one_plain_identifier() {
    let file = parse_text_level("P#").unwrap();
    let long = "ab_".repeat(30);
    for (name, identifier) in [
        ("Cave", "cave"),
        ("1-1", "level_1_1"),
        ("", "level"),
        ("洞窟", "level"),
        ("__STDC__", "stdc"),
        ("a*/ int x; /*\n#error \"\\", "a_int_x_error"),
        (&long, &long[..40]),
    ] {
        // The name shows nowhere but in identifiers, so nothing else of it gets out.
        let rename = |code: String| {
            let upper = identifier.to_uppercase();
            code.replace("zzz", identifier).replace("ZZZ", &upper)
        };
        assert_eq!(
            emit_c(&file.level(), name),
            rename(emit_c(&file.level(), "zzz"))
        );
        assert_eq!(
            emit_rust(&file.level(), name),
            rename(emit_rust(&file.level(), "zzz"))
        );
    }
}

#[test]
fn emitted_entities_compile_to_the_same_data() {
    use things_data::{CAVE_ENTITIES, CAVE_LAYERS, Value};
    let map = tmx(
        2,
        1,
        &(csv_layer("a", &[1, 0]) + crate::entities::OBJECTS_XML),
    );
    let file = crate::read("a.tmx", map).unwrap();
    let code = emit_entities_rust("things", &[("cave", &file)]);
    assert_eq!(code, include_str!("generated/things.rs"));
    let bat = CAVE_ENTITIES[0];
    assert_eq!((bat.name, bat.x), ("Bat \"*/ ??/ é", Decimal::from_int(4)));
    assert_eq!(bat.property("says"), Some(Value::Text("=1+1 & <b>\nbye")));
    assert_eq!(
        bat.property("speed"),
        Some(Value::Number(Decimal::new(-1.5)))
    );
    assert_eq!(bat.property("home"), Some(Value::Reference("4", Some(1))));
    assert_eq!(
        (CAVE_ENTITIES[1].points.len(), CAVE_LAYERS[0].numbers),
        (3, &[1, 0][..])
    );
}

#[test]
fn an_open_side_is_kept_and_emitted() {
    let level = CAVE.with_open_side(springtail::collision::Side::Right);
    assert_eq!(springtail_levels::LevelFile::from(&level).level(), level);
    assert!(
        emit_rust(&level, "a").contains(".with_open_side(::springtail::collision::Side::Right)")
    );
}
