//! Seeded damage to good files. `SPRINGTAIL_FUZZ_CASES` and `SPRINGTAIL_FUZZ_SEED` make a longer run.
//!
//! Whatever the bytes, a reader must not panic or take much memory, its messages must be
//! single printable lines, and what it accepts must survive being written and read again.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use springtail::controller::Tuning;
use springtail_levels::*;
use test_kit::Random;

use crate::entities::{FIELDS, OBJECTS_JSON, OBJECTS_XML};
use crate::limits::cost_of;
use crate::maps::*;
use crate::world::room;
use crate::{Folder, rules};

#[rustfmt::skip]
const TOKENS: &[&str] = &[
    "0", "-1", "1", "2", "255", "1024", "65536", "2147483647", "-2147483648", "4294967295",
    "4294967296", "9223372036854775807", "1e308", "-1e308", "1e-320", "0.5", "nan", "inf", "null",
    "true", "\"\"", "[]", "{}", "\"", "<", ">", "/>", "&#27;", "&amp;", "\\u001b", "\\", "\n", "\r",
    "\t", ",", ".", "=", "#", ";", "@start 0 0\n", "P", "é", "\u{feff}", "\u{1b}[2J", "𝄞", "player",
    "door", "group", "@define", "grip=", "wind", "stick=", "collision", "polygon", "90", "<![CDATA[", "<!--",
];

fn damage(random: &mut Random, good: &[u8]) -> Vec<u8> {
    let mut bytes = good.to_vec();
    for _ in 0..=random.below(3) {
        let start = random.below(bytes.len());
        let end = (start + 1 + random.below(40)).min(bytes.len());
        let token = TOKENS[random.below(TOKENS.len())].bytes();
        match random.below(8) {
            0 => drop(bytes.drain(start..end)),
            1 => drop(bytes.splice(start..start, token)),
            2 if start < end => bytes[start] ^= 1 << random.below(8),
            3 => {
                let (copy, place) = (bytes[start..end].to_vec(), random.below(bytes.len()));
                bytes.splice(place..place, copy);
            }
            // Changing a whole number or word keeps the syntax, and so gets further in.
            kind => {
                let is_part = if kind == 4 {
                    u8::is_ascii_alphabetic
                } else {
                    u8::is_ascii_digit
                };
                let start = start + bytes[start..].iter().take_while(|it| !is_part(it)).count();
                let end = start + bytes[start..].iter().take_while(|it| is_part(it)).count();
                bytes.splice(start..end, token);
            }
        }
    }
    bytes
}

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().unwrap())
}

fn assert_printable(message: &str) {
    assert!(
        !message.is_empty() && !message.contains(char::is_control),
        "{message:?}"
    );
}

/// Calls `check` on files from `make`, and makes sure that some are accepted and some refused.
fn fuzz(
    name: &str,
    make: impl Fn(&mut Random) -> Vec<u8>,
    check: impl Fn(&Path) -> Result<(), Error>,
) {
    let folder = Folder::new();
    let mut random = Random(setting("SPRINGTAIL_FUZZ_SEED", 1));
    let cases = setting("SPRINGTAIL_FUZZ_CASES", 1500);
    let mut refused = 0;
    for _ in 0..cases {
        let bytes = make(&mut random);
        let path = folder.write(name, &bytes);
        let outcome = catch_unwind(AssertUnwindSafe(|| {
            let cost = cost_of(|| {
                if let Err(error) = check(&path) {
                    assert_printable(&error.to_string());
                    refused += 1;
                }
            });
            assert!(cost.peak < 200_000_000, "{cost:?}");
        }));
        assert!(outcome.is_ok(), "{name}: b\"{}\"", bytes.escape_ascii());
        std::fs::remove_file(path).unwrap();
    }
    assert!(
        0 < refused && refused < cases,
        "{name}: {refused} of {cases} refused"
    );
}

fn check_level(path: &Path) -> Result<(), Error> {
    check_file(&read_level(
        path,
        &rules(&["door=goal", "5=coin"]).with_world(path.ends_with("world.ldtk")),
    )?);
    Ok(())
}

fn check_file(file: &LevelFile) {
    // Text from the file is escaped, so the code is plain ASCII.
    for code in [
        emit_entities_c(file, "a"),
        emit_entities_rust("a", &[("a", file)]),
    ] {
        assert!(
            code.bytes()
                .all(|byte| byte == b'\n' || (b' '..=b'~').contains(&byte))
        );
    }
    file.notes().iter().for_each(|note| assert_printable(note));
    let again = parse_text_level(&format_text_level(&file.level())).unwrap();
    assert_eq!(again.level(), file.level());
}

const SHAPES: &str = r#"<objectgroup name="Collision">
    <object x="1" y="2" rotation="30"><polygon points="0,0 16,3 8,20"/></object>
    <object type="platform" y="8"><polyline points="0,0 9,0 17,8"/></object>
    <object x="3" width="9" height="14"><ellipse/></object><object gid="1" x="8" y="16" width="16"/>
    <object type="platform" width="8" height="2"><properties><property name="dx" value="8"/>
    <property name="seconds" value="2"/></properties></object></objectgroup>"#;

#[test]
fn shapes_entities_materials_and_worlds() {
    let tile = format!(
        r#"<tileoffset x="1" y="2"/><tile id="0">{}<image width="16" height="9"/>
        <objectgroup><object><polygon points="0,9 16,0 16,9"/></object></objectgroup></tile>"#,
        properties("grip=0.5 wind=1,2 id:int=3")
    );
    let things = entity("Chest", [0.5, 1.0], [8, 16], 8).replace("\"px\"", FIELDS);
    let tiles = ldtk_tiles("Trees", 2, &[(0, 4, 1), (0, 5, 0)]);
    let rooms = [room("A", [0; 3], 2), room("B", [-32, 16, 0], 4)].join(",");
    let rooms = rooms.replacen(
        "\"layerInstances\": [",
        &format!("\"layerInstances\": [{things}, {tiles},"),
        1,
    );
    for (name, good) in [
        (
            "a.tmx",
            drawn(&tile, &[("Platforms", "1.. .2. ..1")], SHAPES),
        ),
        ("a.tmx", tmx(1, 1, &(csv_layer("a", &[1]) + OBJECTS_XML))),
        (
            "a.tmj",
            tmj(1, 1, &format!("{}, {OBJECTS_JSON}", json_layer("a", &[1]))),
        ),
        ("world.ldtk", ldtk(&rooms)),
        ("a.txt", crate::materials::EVERYTHING.to_owned()),
    ] {
        fuzz(name, |random| damage(random, good.as_bytes()), check_level);
    }
}

#[test]
fn settings() {
    let map = crate::settings::map();
    let make = |random: &mut Random| damage(random, crate::settings::EVERYTHING.as_bytes());
    fuzz("a.springtail.toml", make, |path| {
        let resolve = |_: &Path| std::fs::read(path).ok();
        parse_level("a.tmx", map.as_bytes(), &Options::new(), resolve).map(|file| check_file(&file))
    });
}

#[test]
fn levels() {
    let xml = r#"<group name="g" offsetx="8"><layer offsety="8"><data>
        <chunk x="-2" y="0" width="2" height="1"><tile gid="2147483653"/><tile/></chunk></data></layer>
        <objectgroup offsetx="1"><object name="door" x="1" y="1" width="9" height="9"/>
        <object gid="4" type="player" x="0" y="8" width="8" height="8"/></objectgroup></group>"#;
    let json = r#"{"type": "group", "offsetx": 8, "layers": [{"type": "tilelayer", "chunks": [
        {"x": -2, "y": 0, "width": 2, "height": 1, "data": "AQAAAAUAAAA="}]}, {"type": "objectgroup",
        "objects": [{"name": "door", "x": 1, "y": 1, "width": 9, "height": 9}, {"name": "start", "x": 2}]}]}"#;
    let mut seeds = small_levels();
    seeds.extend([
        ("a.txt", crate::text_level::EVERYTHING.to_owned()),
        (
            "a.tmx",
            tmx(3, 2, xml).replace("infinite=\"0\"", "infinite=\"1\""),
        ),
        (
            "a.tmj",
            tmj(3, 2, json).replace("\"infinite\": false", "\"infinite\": true"),
        ),
    ]);
    for (name, good) in seeds {
        fuzz(name, |random| damage(random, good.as_bytes()), check_level);
    }
}

#[test]
fn compressed_layers() {
    let tiles: Vec<_> = (0..400_u32)
        .flat_map(|index| (index * index % 11 % 5).to_le_bytes())
        .collect();
    for compression in &COMPRESSIONS[1..] {
        let good = compress(&tiles, compression);
        let make = |random: &mut Random| {
            let data = BASE64_STANDARD.encode(damage(random, &good));
            tmx(20, 20, &base64_layer(compression, &data)).into_bytes()
        };
        fuzz("a.tmx", make, check_level);
    }
}

#[test]
fn scripts() {
    let make = |random: &mut Random| {
        damage(
            random,
            b"30 right # run\n20 right jump\n60\n1 up dash stick=-0.5\n",
        )
    };
    fuzz("a", make, |path| {
        let script = read_stick_script(path)?;
        assert_eq!(parse_stick_script(&script.to_string()), Ok(script));
        Ok(())
    });
}

#[test]
fn tunings() {
    let good = format!("preset = \"floaty\"\n{}", format_tuning(&Tuning::ALPINE));
    fuzz(
        "a.toml",
        |random| damage(random, good.as_bytes()),
        |path| {
            let tuning = read_tuning(path)?;
            assert_eq!(parse_tuning(&format_tuning(&tuning)), Ok(tuning));
            Ok(())
        },
    );
}
