//! Levels from other projects, which are not part of this repository.

use std::path::PathBuf;

use springtail::collision::{Tile, TileMap};
use springtail_levels::{LevelFile, Options, Value, read_level};

use crate::rules;

fn sample(name: &str, options: &Options) -> LevelFile {
    let folder = std::env::var_os("SPRINGTAIL_SAMPLE_LEVELS");
    let folder = PathBuf::from(folder.expect("SPRINGTAIL_SAMPLE_LEVELS names the folder"));
    read_level(folder.join(name), options).unwrap()
}

/// Checks the count of every kind of tile that is not empty.
#[track_caller]
fn assert_holds(file: &LevelFile, expected: &[(usize, Tile)]) {
    let count = |tile| {
        file.level()
            .tiles()
            .iter()
            .filter(|&&it| it == tile)
            .count()
    };
    let counts = Tile::ALL[1..].iter().map(|&tile| (count(tile), tile));
    assert_eq!(
        Vec::from_iter(counts.filter(|&(count, _)| count > 0)),
        expected
    );
}

fn shape(file: &LevelFile) -> (u32, u32, u16) {
    let level = file.level();
    (level.columns(), level.rows(), level.tile_size())
}

#[test]
#[ignore = "needs SPRINGTAIL_SAMPLE_LEVELS"]
fn agb_book() {
    for (name, solid, start) in [("level_01", 71, (5, 16)), ("level_02", 102, (4, 3))] {
        let file = sample(&format!("agb-book/{name}.tmx"), &Options::new());
        assert_eq!(
            (shape(&file), file.level().start()),
            ((30, 20, 8), Some(start))
        );
        assert_holds(&file, &[(solid, Tile::Solid), (2, Tile::Goal)]);
    }
}

#[test]
#[ignore = "needs SPRINGTAIL_SAMPLE_LEVELS"]
fn agb_wizard() {
    for (name, options, rows, solid, hazard) in [
        ("1-1", Options::new(), 20, 210, 5),
        ("1-5", Options::new().with_layer("World"), 80, 342, 30),
    ] {
        let [xml, json] =
            ["tmx", "json"].map(|end| sample(&format!("agb-wizard/{name}.{end}"), &options));
        assert_eq!(xml.level(), json.level());
        assert_eq!(shape(&xml), (30, rows, 8));
        assert_holds(
            &xml,
            &[
                (solid, Tile::Solid),
                (hazard, Tile::Hazard),
                (2, Tile::Goal),
            ],
        );
    }
}

#[test]
#[ignore = "needs SPRINGTAIL_SAMPLE_LEVELS"]
fn ldtk() {
    let name = "ldtk/Typical_2D_platformer_example.ldtk";
    let first = sample(name, &Options::new());
    // Feet at (184, 208).
    assert_eq!(
        (shape(&first), first.level().start()),
        ((53, 21, 16), Some((11, 12)))
    );
    assert_holds(&first, &[(636, Tile::Solid), (21, Tile::Ladder)]);
    let top = sample(name, &Options::new().with_level("Top"));
    assert_eq!(shape(&top), (42, 22, 16));
    assert_holds(&top, &[(712, Tile::Solid), (7, Tile::Ladder)]);
}

#[test]
#[ignore = "needs SPRINGTAIL_SAMPLE_LEVELS"]
fn rs_tiled() {
    let all = rules(&["*=solid"]);
    let read =
        |name: &str, options: &Options| sample(&format!("rs-tiled/tiled_{name}.tmx"), options);
    let csv = read("csv", &all);
    assert_eq!(shape(&csv), (100, 100, 32));
    assert_holds(&csv, &[(161, Tile::Solid)]);
    for name in ["base64", "base64_gzip", "base64_zlib", "base64_zstandard"] {
        assert_eq!(read(name, &all).level(), csv.level(), "{name}");
    }
    let infinite = read("base64_zlib_infinite", &all.clone().with_layer("Ground"));
    assert_holds(&infinite, &[(273, Tile::Solid)]);
    let grouped = read("group_layers", &all.clone().with_layer("tile-3"));
    assert_eq!(shape(&grouped), (8, 8, 32));
    assert_holds(&grouped, &[(9, Tile::Solid)]);
    let flipped = read("flipped", &all);
    assert_eq!(shape(&flipped), (2, 2, 32));
    assert_holds(&flipped, &[(4, Tile::Solid)]);
}

#[test]
#[ignore = "needs SPRINGTAIL_SAMPLE_LEVELS"]
fn arcade() {
    let file = sample("arcade/map_with_ladders.json", &Options::new());
    assert_eq!(shape(&file), (20, 17, 128));
    assert_holds(
        &file,
        &[
            (45, Tile::Solid),
            (4, Tile::SlopeUp),
            (1, Tile::SlopeDown),
            (6, Tile::Ladder),
            (11, Tile::Coin),
        ],
    );
}

#[test]
#[ignore = "needs SPRINGTAIL_SAMPLE_LEVELS"]
fn melonjs() {
    for (name, columns, expected) in [("map1.tmx", 54, (137, 14)), ("map2.json", 55, (98, 90))] {
        let file = sample(&format!("melonjs/{name}"), &Options::new());
        let level = file.level();
        let count = |is_it: fn(&&Tile) -> bool| level.tiles().iter().filter(is_it).count();
        let counts = (
            count(|it| it.edge_heights() != (0, 0)),
            count(|it| **it == Tile::OneWay),
        );
        assert_eq!(
            (shape(&file), counts, level.start()),
            ((columns, 30, 35), expected, Some((7, 27)))
        );
    }
}

#[test]
#[ignore = "needs SPRINGTAIL_SAMPLE_LEVELS"]
fn ldtk_entities() {
    let file = sample("ldtk/Entities.ldtk", &Options::new());
    assert_eq!((shape(&file), file.entities().len()), ((51, 29, 16), 27));
    assert_holds(&file, &[(1069, Tile::Solid)]);
    let enemy = file
        .entities()
        .iter()
        .find(|it| it.is_called("Enemy"))
        .unwrap();
    assert_eq!(
        [enemy.x, enemy.y, enemy.width, enemy.height],
        [216.0, 224.0, 32.0, 32.0]
    );
    assert_eq!(enemy.property("life"), Some(&Value::Number(10.0)));
    assert!(matches!(enemy.property("patrol"), Some(Value::List(points)) if points.len() == 5));
}

#[test]
#[ignore = "needs SPRINGTAIL_SAMPLE_LEVELS"]
fn ldtk_world() {
    let name = "ldtk/WorldMap_GridVania_layout.ldtk";
    let first = sample(name, &Options::new());
    assert_eq!(shape(&first), (32, 16, 16));
    assert_holds(&first, &[(322, Tile::Solid)]);
    for part in ["\"water\"", "--tile Ladder=ladder"] {
        assert!(
            first.notes().iter().any(|note| note.contains(part)),
            "{part}"
        );
    }
    let world = sample(name, &Options::new().with_world(true));
    assert_eq!((shape(&world), world.rooms().len()), ((192, 144, 16), 17));
    assert_holds(&world, &[(192 * 144 - 5325, Tile::Solid)]);
}
