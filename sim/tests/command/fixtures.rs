//! Files of format version 1, which every later version must open.

use std::{fs, path::PathBuf};

use springtail::replay::{RULES_REVISION, Reader};

use crate::support::*;

fn fixture(name: &str) -> PathBuf {
    checkout().join("tests/fixtures/v1").join(name)
}

pub fn with_extension(extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(fixture(""))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let mut paths: Vec<_> = paths
        .filter(|it| it.extension() == Some(extension.as_ref()))
        .collect();
    paths.sort();
    assert!(!paths.is_empty(), "no .{extension} fixtures");
    paths
}

fn is_under_todays_rules(replay: &PathBuf) -> bool {
    let bytes = fs::read(replay).unwrap();
    Reader::new(&bytes[..]).unwrap().rules_revision() == RULES_REVISION
}

#[test]
fn every_replay_opens_and_verifies_under_its_rules() {
    let folder = Folder::new();
    for replay in with_extension("replay") {
        if is_under_todays_rules(&replay) {
            expect(0, folder.command("verify").arg(replay));
        } else {
            expect(0, folder.command("verify --record again").arg(replay));
        }
    }
}

#[test]
fn every_level_tuning_and_script_still_gives_its_replay() {
    let folder = Folder::new();
    for replay in with_extension("replay") {
        let stem = replay.file_stem().unwrap().to_str().unwrap();
        // The others were recorded from the game.
        let Some((name, number)) = stem.split_once('.') else {
            continue;
        };
        let levels = ["txt", "tmx", "ldtk"].map(|kind| fixture(&format!("{name}.{kind}")));
        let mut run = folder.command(&format!("run --record new --number {number}"));
        run.args(levels.iter().find(|level| level.exists()));
        run.arg("--tuning").arg(fixture(&format!("{name}.toml")));
        run.arg("--inputs").arg(fixture(&format!("{name}.inputs")));
        assert_says(&expect(0, &mut run).out, &["ended by goal"]);
        if is_under_todays_rules(&replay) {
            expect(0, folder.command("diff new").arg(replay));
        }
    }
}
