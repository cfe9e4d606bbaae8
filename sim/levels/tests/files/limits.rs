//! Refusals past the limits are cheap, and costs below them are proportional.
//!
//! Memory is counted by the allocator, so the results do not depend on the machine's load.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::fs::File;

use base64::prelude::{BASE64_STANDARD, Engine};
use springtail_levels::{Options, parse_script, read_level, read_script, read_tuning};

use crate::maps::*;
use crate::world::room;
use crate::{Folder, assert_refused, read, read_with};

const MEGABYTE: isize = 1_000_000;

#[derive(Clone, Copy, Debug)]
pub struct Cost {
    held: isize,
    pub peak: isize,
    /// Every byte asked for, which also grows with work that is repeated.
    total: isize,
}

const NOTHING: Cost = Cost {
    held: 0,
    peak: 0,
    total: 0,
};

thread_local!(static COST: Cell<Cost> = const { Cell::new(NOTHING) });

fn count(change: isize) {
    let cost = COST.get();
    COST.set(Cost {
        held: cost.held + change,
        peak: cost.peak.max(cost.held + change),
        total: cost.total + change.max(0),
    });
}

struct Counting;

// SAFETY: every call is passed on to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(layout.size() as isize);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        count(-(layout.size() as isize));
        unsafe { System.dealloc(pointer, layout) }
    }

    unsafe fn realloc(&self, pointer: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        count(size as isize - layout.size() as isize);
        unsafe { System.realloc(pointer, layout, size) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

pub fn cost_of(work: impl FnOnce()) -> Cost {
    COST.set(NOTHING);
    work();
    COST.get()
}

#[track_caller]
fn assert_refused_cheaply(name: &str, text: &str, part: &str) {
    let cost = cost_of(|| assert_refused(read(name, text), &[name, part]));
    assert!(cost.peak < 200 * MEGABYTE, "{cost:?}");
}

#[test]
fn too_many_tiles() {
    let limit = "limit is 4194304 tiles";
    let staircase = "#".repeat(100_000) + &"\n#".repeat(100_000);
    assert_refused_cheaply("a.txt", &staircase, limit);
    assert_refused_cheaply("a.txt", &format!("{0}\n{0}", "#".repeat(2_097_153)), limit);
    for side in [2049, 4_000_000_000] {
        assert_refused_cheaply("a.tmx", &tmx(side, side, &csv_layer("a", &[1])), limit);
        assert_refused_cheaply("a.tmj", &tmj(side, side, &json_layer("a", &[1])), limit);
        let layer = int_grid("a", 1, &[1]).replace("\": 1, \"", &format!("\": {side}, \""));
        assert_refused_cheaply("a.ldtk", &ldtk(&ldtk_level("a", &[layer])), limit);
    }
    let far_apart = r#"<layer><data encoding="csv">
        <chunk x="-2147483648" y="-2147483648" width="1" height="1">1</chunk>
        <chunk x="2147483647" y="2147483647" width="1" height="1">1</chunk></data></layer>"#;
    let infinite = tmx(1, 1, far_apart).replace("infinite=\"0\"", "infinite=\"1\"");
    assert_refused_cheaply("a.tmx", &infinite, limit);
    let largest = read("a.txt", ("#".repeat(2048) + "\n").repeat(2048)).unwrap();
    assert_eq!(largest.level().tiles().len(), 4_194_304);
}

#[test]
fn too_large_a_file() {
    let folder = Folder::new();
    let path = folder.write("huge", "");
    File::create(&path)
        .unwrap()
        .set_len((64 << 20) + 1)
        .unwrap();
    let cost = cost_of(|| {
        assert_refused(read_level(&path, &Options::new()), &["huge", "64 MiB"]);
        assert_refused(read_script(&path), &["huge", "64 MiB"]);
        assert_refused(read_tuning(&path), &["huge", "256 KiB"]);
    });
    assert!(cost.peak < MEGABYTE, "{cost:?}");
}

#[test]
fn the_limits_cover_every_file_that_a_map_refers_to() {
    let folder = Folder::new();
    let many = r#"<tileset firstgid="9" source="a.tsx"/>"#.repeat(1001);
    let map = folder.write("a.tmx", tmx(1, 1, &(many + &csv_layer("a", &[1]))));
    for (padding, limit) in [(0, "too many files"), (1 << 20, "64 MiB")] {
        folder.write("a.tsx", format!("<tileset/>{}", " ".repeat(padding)));
        assert_refused(read_level(&map, &Options::new()), &[limit]);
    }
}

#[test]
fn too_much_when_decompressed() {
    let zeros = vec![0; 8 << 20];
    for compression in &COMPRESSIONS[1..3] {
        let bomb = BASE64_STANDARD.encode(compress(&zeros, compression));
        let map = tmx(4, 4, &base64_layer(compression, &bomb));
        let cost = cost_of(|| assert_refused(read("a.tmx", &map), &["more than the 16 tiles"]));
        assert!(cost.peak < MEGABYTE, "{cost:?}");
    }
    // A Zstandard frame of 10 GiB: a header with the window's size, then blocks of one repeated byte.
    for (window, cause) in [(15 << 3, "more than the 16 tiles"), (21 << 3, "window")] {
        let frame = [
            vec![0x28, 0xb5, 0x2f, 0xfd, 0, window],
            [2, 0, 0x10, 0].repeat(81_920),
        ];
        let layer = base64_layer("zstd", &BASE64_STANDARD.encode(frame.concat()));
        assert_refused_cheaply("a.tmx", &tmx(4, 4, &layer), cause);
    }
    let layers = base64_layer("zlib", "").repeat(9);
    assert_refused_cheaply("a.tmx", &tmx(2048, 2048, &layers), "128 MiB");
}

#[test]
fn too_deep() {
    let groups =
        |depth| "<group>".repeat(depth) + &csv_layer("a", &[1]) + &"</group>".repeat(depth);
    assert!(read("a.tmx", tmx(1, 1, &groups(97))).is_ok());
    assert_refused_cheaply("a.tmx", &tmx(1, 1, &groups(100_000)), "nested too deeply");
    let arrays = "[".repeat(100_000);
    assert_refused_cheaply("a.tmj", &tmj(1, 1, &arrays), "nested too deeply");
    assert_refused_cheaply("a.ldtk", &ldtk(&arrays), "nested too deeply");
    for text in [
        format!("a = {arrays}"),
        format!("{}a = 1", "a.".repeat(100_000)),
    ] {
        assert_refused(springtail_levels::parse_tuning(&text), &["line 1"]);
    }
}

#[test]
fn too_many_items() {
    let limit = "limit is 250000";
    assert_refused_cheaply("a.tmx", &tmx(1, 1, &"<group/>".repeat(300_000)), limit);
    assert_refused_cheaply("a.tmj", &tmj(1, 1, &"{},".repeat(300_000)), limit);
    assert_refused_cheaply("a.ldtk", &ldtk(&("0,".repeat(300_000) + "0")), limit);
}

#[test]
fn too_much_shape() {
    let walls = |list: String| tmx(2048, 2048, &objects("Walls", &list));
    let polygon = |points: &str| format!(r#"<object><polygon points="{points}"/></object>"#);
    assert_refused_cheaply(
        "a.tmx",
        &walls(polygon(&"0,0 ".repeat(250_000))),
        "limit is 250000",
    );
    assert_refused_cheaply(
        "a.tmx",
        &walls(polygon(&"0,0 16384,9 ".repeat(250))),
        "1000000 corners and tiles",
    );
    let everywhere = r#"<object width="16384" height="16384"/>"#;
    assert_refused_cheaply(
        "a.tmx",
        &walls(everywhere.repeat(2)),
        "cover too many tiles",
    );
}

#[test]
fn too_much_inherited() {
    let tile = format!(
        r#"<tile id="0">{}</tile>"#,
        properties(&format!("a={}", "x".repeat(1 << 20)))
    );
    let map = drawn(
        &tile,
        &[("a", "1")],
        &objects("o", &r#"<object gid="1"/>"#.repeat(100)),
    );
    assert_refused_cheaply("a.tmx", &map, "64 MiB");
}

#[test]
fn entities_are_not_expanded() {
    let entities = r#"<!DOCTYPE map [<!ENTITY a "1,1"><!ENTITY b "&a;,&a;">]><map"#;
    let map = tmx(4, 1, r#"<layer><data encoding="csv">&b;</data></layer>"#);
    assert_refused(
        read("a.tmx", map.replace("<map", entities)),
        &["not a tile's number"],
    );
}

/// The usual level is 100 by 40 tiles.
fn levels_of_width(width: usize) -> Vec<(&'static str, String)> {
    let gids: Vec<_> = (0..width as u32 * 40).map(|index| index % 7 % 4).collect();
    let objects = r#"<object name="bat" x="1" y="1"/>"#.repeat(width);
    let objects = format!("<objectgroup>{objects}</objectgroup>");
    let teeth: String = (0..width)
        .map(|x| format!("{},{} ", 8 * x, 40 + 8 * (x % 2)))
        .collect();
    let hills = format!(r#"<object><polygon points="{teeth} 0,320"/></object>"#);
    let rooms = (0..width as i32 / 10).map(|x| room(&x.to_string(), [32 * x, 0, 0], 1));
    vec![
        (
            "a.tmx",
            tmx(width, 40, &crate::maps::objects("Ground", &hills)),
        ),
        ("world.ldtk", ldtk(&Vec::from_iter(rooms).join(","))),
        ("a.txt", (".#".repeat(width / 2) + "\n").repeat(40)),
        ("a.tmx", tmx(width, 40, &(csv_layer("a", &gids) + &objects))),
        (
            "a.tmx",
            tmx(width, 40, &base64_layer("zlib", &base64(&gids, "zlib"))),
        ),
        ("a.tmj", tmj(width, 40, &json_layer("a", &gids))),
        (
            "a.ldtk",
            ldtk(&ldtk_level("a", &[int_grid("Ground", width, &gids)])),
        ),
    ]
}

#[test]
fn ten_times_the_size_costs_about_ten_times_as_much() {
    let costs = |width: usize| {
        let level = |(name, text): (&str, String)| {
            let options = Options::new().with_world(name == "world.ldtk");
            cost_of(|| drop(read_with(name, &text, &options).unwrap()))
        };
        let mut costs: Vec<_> = levels_of_width(width).into_iter().map(level).collect();
        let script = "1 left\n1 right jump\n".repeat(10 * width);
        costs.push(cost_of(|| drop(parse_script(&script).unwrap())));
        costs
    };
    for (usual, large) in costs(100).into_iter().zip(costs(1000)) {
        // A vector that doubles as it grows may hold up to twice what it needs.
        assert!(large.peak < 20 * usual.peak, "{usual:?} {large:?}");
        assert!(large.total < 20 * usual.total, "{usual:?} {large:?}");
    }
}
