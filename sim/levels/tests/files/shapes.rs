//! The cells that objects and tiles fill, for their shapes.

use springtail::collision::{Tile, TileMap};
use springtail_levels::{Error, LevelFile};
use test_kit::Random;

use crate::maps::*;
use crate::{assert_noted, options, picture, read_with};

/// Objects in a blank map of 4 by 3 tiles, in a layer of this kind.
fn filled(kind: &str, list: &str) -> Result<LevelFile, Error> {
    let map = drawn("", &[("a", ".... .... ....")], &objects("o", list));
    read_with("a.tmx", map, &options(&format!("--tile o={kind}")))
}

fn polygon(points: &str) -> String {
    format!(r#"<object><polygon points="{points}"/></object>"#)
}

fn line(points: &str) -> String {
    format!(r#"<object><polyline points="{points}"/></object>"#)
}

#[test]
fn a_solid_fills_the_cells_whose_middles_it_holds_or_else_those_it_runs_through() {
    for (object, expected) in [
        (
            r#"<object x="5" y="3" width="16" height="8"/>"#.to_owned(),
            ".##. .... ....",
        ),
        (
            r#"<object x="7.5" y="9" width="17" height="2"/>"#.to_owned(),
            ".... .##. ....",
        ),
        (
            r#"<object x="3" y="3" width="26" height="18"><ellipse/></object>"#.to_owned(),
            ".##. #### .##.",
        ),
        (
            r#"<object x="16" y="24" width="16" height="8" rotation="180"/>"#.to_owned(),
            ".... .... ##..",
        ),
        (polygon("0,14 16,14 16,16 0,16"), ".... ##.. ...."),
        (line("0,8 16,8"), ".... ##.. ...."),
        (line("0,7.6 16,8.3"), ".... ##.. ...."),
        (line("0.5,0 0.5,16 12,16"), ".... .... ##.."),
        (line("32,0 32,24 28,20"), ".... .... ...#"),
        (line("12,0 12,24"), ".#.. .#.. .#.."),
    ] {
        assert_eq!(picture(filled("solid", &object)), expected, "{object}");
    }
}

#[test]
fn a_cell_within_an_eighth_of_a_slope_is_that_slope() {
    for (object, expected) in [
        (polygon("0,24 16,8 32,24"), r".... ./\. /##\"),
        (polygon("0,24 16,16 32,24"), ".... .... ([])"),
        (polygon("0.8,24 8,16.8 8,24"), ".... .... /..."),
        (line("0,24 8,16 16,16 32,24"), ".... .... /#])"),
    ] {
        let file = filled("solid", &object);
        assert_eq!(file.as_ref().unwrap().notes(), [""; 0], "{object}");
        assert_eq!(picture(file), expected, "{object}");
    }
    for other in ["0,24 8,18 8,24", "0,16 8,16 8,24"] {
        let file = filled("solid", &polygon(other));
        assert_noted(&file, "rounded to whole tiles");
        assert_eq!(picture(file), ".... .... #...", "{other}");
    }
}

#[test]
fn a_hazard_fills_what_it_touches_less_slivers() {
    for (object, expected) in [
        (
            r#"<object x="6" y="7.5" width="10.5" height="3"/>"#.to_owned(),
            ".... ^^.. ....",
        ),
        (
            r#"<object x="8" y="15.5" width="8" height="0.5"/>"#.to_owned(),
            ".... .^.. ....",
        ),
        (
            r#"<object x="8" y="8"><point/></object>"#.to_owned(),
            ".... .^.. ....",
        ),
        (polygon("0,0 24,0 0,24"), "^^^. ^^.. ^..."),
        (polygon("8,8 8.5,8 8,8.5"), ".... .^.. ...."),
    ] {
        assert_eq!(picture(filled("hazard", &object)), expected, "{object}");
    }
}

/// Checked against a count of the sides that a ray from each cell's middle crosses.
#[test]
fn any_polygon_fills_the_middles_that_it_holds() {
    let mut random = Random(15);
    let blank = vec![".".repeat(12); 12].join(" ");
    for _ in 0..200 {
        let corners: Vec<_> = (0..3 + random.below(6))
            .map(|_| [(); 2].map(|()| random.between(-20.0, 116.0)))
            .collect();
        let points: Vec<_> = corners.iter().map(|[x, y]| format!("{x},{y}")).collect();
        let holds = |column: u32, row: u32| {
            let [x, y] = [column, row].map(|cell| f64::from(cell) * 8.0 + 4.0);
            let crosses = |(a, b): &(&[f64; 2], &[f64; 2])| {
                (a[1] < y) != (b[1] < y) && x < a[0] + (b[0] - a[0]) * (y - a[1]) / (b[1] - a[1])
            };
            corners
                .iter()
                .zip(corners.iter().cycle().skip(1))
                .filter(crosses)
                .count()
                % 2
                == 1
        };
        let cells = || (0..144).map(|index| (index % 12, index / 12));
        if cells().any(|(column, row)| holds(column, row)) {
            let map = drawn(
                "",
                &[("a", &blank)],
                &objects("o", &polygon(&points.join(" "))),
            );
            let file = read_with("a.tmx", map, &options("--tile o=one-way")).unwrap();
            for (column, row) in cells() {
                assert_eq!(
                    file.level().tile(column, row) == Tile::OneWay,
                    holds(column, row),
                    "{points:?}"
                );
            }
        }
    }
}

const SLOPED: &str = r#"<tile id="0" type="solid"><objectgroup><object><polygon points="0,8 8,0 8,8"/></object></objectgroup></tile>"#;

#[test]
fn a_tiles_shape_is_flipped_as_a_slope_is() {
    let gids: Vec<_> = (0..8).map(|flips| 1 | flips << 29).collect();
    let map = drawn(SLOPED, &[("a", "........")], &csv_layer("b", &gids));
    let file = read_with("a.tmx", map, &options(""));
    assert_noted(&file, "column 2, row 0");
    assert_eq!(picture(file), r"//##\\##");
}

#[test]
fn a_large_tile_stands_on_its_cells_bottom_left() {
    let large = |tileset: &str, attributes: &str| {
        let map = drawn(tileset, &[("a", "... .1.")], "");
        let map = map.replace(
            r#"name="t" tilewidth="8" tileheight="8""#,
            &format!(r#"tilewidth="16" tileheight="16" {attributes}"#),
        );
        picture(read_with("a.tmx", map, &options("")))
    };
    let solid = r#"<tile id="0" type="solid"/>"#;
    assert_eq!(large(solid, ""), ".## .##");
    assert_eq!(large(solid, r#"tilerendersize="grid""#), "... .#.");
    assert_eq!(
        large(&format!(r#"<tileoffset x="-8" y="8"/>{solid}"#), ""),
        "... ##."
    );
    assert_eq!(
        large(
            r#"<tile id="0" type="solid"><image width="8" height="16"/></tile>"#,
            ""
        ),
        ".#. .#."
    );
    assert_eq!(large(&SLOPED.replace('8', "16"), ""), "../ ./#");
    assert_eq!(large(r#"<tile id="0" type="slope-down"/>"#, ""), r".\. .#\");
}

#[test]
fn a_tile_object_is_placed_by_its_alignment_and_takes_its_tiles_size_and_shape() {
    for (alignment, object, expected) in [
        ("", r#"gid="2" x="8" y="8""#, ".#. ..."),
        (
            "center",
            r#"gid="2" x="16" y="8" width="16" height="16""#,
            ".## .##",
        ),
        (
            "",
            r#"gid="2" x="8" y="0" width="16" height="8" rotation="90""#,
            ".#. .#.",
        ),
        (
            "",
            r#"gid="2147483649" x="0" y="16" width="16" height="16""#,
            r"\.. #\.",
        ),
    ] {
        let map = drawn(
            SLOPED,
            &[("a", "... ...")],
            &objects("Walls", &format!("<object {object}/>")),
        );
        let map = map.replace(r#"name="t""#, &format!(r#"objectalignment="{alignment}""#));
        assert_eq!(
            picture(read_with("a.tmx", map, &options(""))),
            expected,
            "{object}"
        );
    }
}

#[test]
fn a_capsule_has_round_ends_and_straight_sides() {
    // The ends have a radius of 2 tiles. A corner cell's middle is 2.12 from the centre of one,
    // and the next cell's is 1.58.
    let capsule = r#"<object name="c" width="80" height="32"><capsule/></object>"#;
    let blank = [".........."; 4].join(" ");
    let map = drawn("", &[("a", &blank)], &objects("o", capsule));
    let file = crate::read_with("a.tmx", map, &crate::options("--tile c=one-way"));
    assert_eq!(picture(file), ".========. ========== ========== .========.");
}
