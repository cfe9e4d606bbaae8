//! Levels that are not on disk.

use std::path::Path;

use springtail_levels::{Error, LevelFile, Options, parse_level};

use crate::maps::*;
use crate::{assert_refused, picture};

/// Reads the first of these files, which may refer to the others.
pub fn parse(files: &[(&str, &str)], options: &Options) -> Result<LevelFile, Error> {
    let resolve = |path: &Path| {
        let file = files.iter().find(|(name, _)| path == Path::new(name));
        file.map(|(_, text)| text.as_bytes().to_vec())
    };
    parse_level(files[0].0, files[0].1.as_bytes(), options, resolve)
}

#[test]
fn every_format_is_read_from_bytes() {
    for (name, text) in small_levels() {
        assert_eq!(picture(parse(&[(name, &text)], &Options::new())), "P.G ###");
    }
}

#[test]
fn the_resolver_gives_tilesets_templates_and_separate_levels() {
    let map = r#"<map width="2" height="1" tilewidth="8" tileheight="8">
        <tileset firstgid="1" source="..\art\a.tsx"/><layer><data encoding="csv">0,1</data></layer>
        <objectgroup><object template="./hero.tx"/></objectgroup></map>"#;
    let tileset = format!("<tileset>{TILES_XML}</tileset>");
    let hero = r#"<template><object name="player"/></template>"#;
    let files = [
        ("maps/a.tmx", map),
        ("maps/hero.tx", hero),
        ("art/a.tsx", &tileset),
    ];
    assert_eq!(picture(parse(&files, &Options::new())), "P#");
    assert_refused(
        parse(&files[..2], &Options::new()),
        &["maps/a.tmx", "tileset is missing"],
    );

    let project = ldtk(r#"{"identifier": "Cave", "externalRelPath": "a/Cave.ldtkl"}"#);
    let cave = ldtk_level("Cave", &[int_grid("Ground", 2, &[1, 3])]);
    let files = [("a.ldtk", &*project), ("a/Cave.ldtkl", &cave)];
    assert_eq!(picture(parse(&files, &Options::new())), "#G");
}

#[test]
fn bytes_have_the_limits_of_files() {
    let huge = vec![0; (64 << 20) + 1];
    let level = parse_level("a.txt", &huge, &Options::new(), |_| None);
    assert_refused(level, &["a.txt", "64 MiB"]);
    let map = tmx(1, 1, r#"<tileset firstgid="9" source="a.tsx"/>"#)
        .replace("</map>", &(csv_layer("a", &[1]) + "</map>"));
    let mut huge = Some(huge);
    let level = parse_level("a.tmx", map.as_bytes(), &Options::new(), |path| {
        huge.take_if(|_| path.ends_with("a.tsx"))
    });
    assert_refused(level, &["a.tsx", "64 MiB"]);
}
