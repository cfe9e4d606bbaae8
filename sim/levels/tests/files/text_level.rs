use springtail::Decimal;
use springtail::collision::{Tile, TileMap};
use springtail::level::Shuttle;
use springtail_levels::{format_text_level, parse_text_level};

use crate::{assert_noted, assert_refused, picture};

pub const EVERYTHING: &str = r"@tile 16
@platform 40 16 24 8 32 0 1.5
@platform -0.25 0 8.5 4 0 -12 2 one-way
.P#=/\([])H^oG
##############
";

#[test]
fn every_feature_is_read_and_written_back() {
    let file = parse_text_level(EVERYTHING).unwrap();
    let level = file.level();
    assert_eq!(
        (level.columns(), level.rows(), level.tile_size()),
        (14, 2, 16)
    );
    assert_eq!(level.start(), Some((1, 0)));
    assert_eq!(&level.tiles()[1..14], Tile::ALL);
    let [x, y, width, height, dx, dy, seconds] =
        [40.0, 16.0, 24.0, 8.0, 32.0, 0.0, 1.5].map(Decimal::new);
    assert_eq!(
        level.platforms()[0],
        Shuttle::new(x, y, width, height).with_travel(dx, dy, seconds)
    );
    assert!(level.platforms()[1].one_way);
    assert_eq!(format_text_level(&level), EVERYTHING);
}

#[test]
fn short_rows_are_padded_and_only_outer_empty_lines_are_ignored() {
    let file = parse_text_level("\n \n  G\n\n; no row\n#   ; floor\n\n\n");
    assert_noted(&file, "line 4");
    assert_eq!(file.as_ref().unwrap().level().tile_size(), 8);
    assert_eq!(picture(file), "..G ... #..");
}

#[test]
fn a_start_inside_another_tile_keeps_both() {
    let text = "@tile 8\n@start 1 0\n.H\n##\n";
    let file = parse_text_level(text).unwrap();
    assert_eq!(
        (file.level().start(), file.level().tile(1, 0)),
        (Some((1, 0)), Tile::Ladder)
    );
    assert_eq!(format_text_level(&file.level()), text);
}

#[test]
fn a_bad_line_is_named_with_its_cause() {
    for (text, parts) in [
        ("..\n.x", &["line 2", "'x'", "column 2"][..]),
        ("\t#", &["line 1", "tab"]),
        ("P\n.P", &["line 2", "second start", "line 1"]),
        ("@start 2 0\n##", &["line 1", "outside"]),
        ("@tile 0\n#", &["from 1 to 1024"]),
        ("@tile 8.5\n#", &["\"8.5\"", "whole"]),
        ("@tile\n#", &["one number"]),
        ("@tile 8\n@tile 16\n#", &["line 2", "already"]),
        ("@tlie 8\n#", &["\"@tlie\"", "@tile"]),
        ("@platform 1 2 3\n#", &["7 numbers"]),
        ("@platform 0 0 8 8 0 0 0\n#", &["SECONDS", "above zero"]),
        ("@platform 0 0 8 8 0 0 1,5\n#", &["\"1,5\""]),
        ("@platform nan 0 8 8 0 0 1\n#", &["\"nan\""]),
        ("@platform 0 0 8 8 0 0 1 solid\n#", &["\"solid\""]),
        ("; only a comment", &["no grid"]),
    ] {
        assert_refused(parse_text_level(text), parts);
    }
    let crowded = "@platform 0 0 8 8 0 0 1\n".repeat(33) + "#";
    assert_refused(parse_text_level(&crowded), &["line 33", "limit is 32"]);
}
