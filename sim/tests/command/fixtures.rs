//! Stored files, which every later version must open. tests/fixtures/v1/README.md has the rules.

use std::fs;
use std::path::{Path, PathBuf};

use springtail::replay::{RULES_REVISION, Reader};

use crate::support::*;

fn root() -> PathBuf {
    checkout().join("tests/fixtures/v1")
}

/// The stored replays that no correction changes.
pub fn current_replays() -> Vec<PathBuf> {
    let fixtures = read_fixtures(&root()).into_iter();
    let current = fixtures.filter(|fixture| fixture.correction.is_none());
    current.map(|fixture| fixture.path).collect()
}

struct Fixture {
    path: PathBuf,
    revision: u16,
    correction: Option<Correction>,
}

/// A line of `corrected.txt`.
struct Correction {
    first_tick: u64,
    name: String,
}

fn replays_under(folder: &Path) -> Vec<PathBuf> {
    let mut replays = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            replays.extend(replays_under(&path));
        } else if path.extension() == Some("replay".as_ref()) {
            replays.push(path);
        }
    }
    replays.sort();
    replays
}

fn read_fixtures(root: &Path) -> Vec<Fixture> {
    let read = |path: PathBuf| {
        let bytes = fs::read(&path).unwrap();
        Fixture {
            revision: Reader::new(&bytes[..]).unwrap().rules_revision(),
            correction: None,
            path,
        }
    };
    let mut replays = replays_under(root);
    replays.retain(|path| !path.starts_with(root.join("games")));
    let mut fixtures: Vec<_> = replays.into_iter().map(read).collect();
    let list = fs::read_to_string(root.join("corrected.txt")).unwrap();
    for line in list.lines().filter(|line| !line.starts_with('#')) {
        let words: Vec<_> = line.split_whitespace().collect();
        let [file, first_tick, ref name @ ..] = words[..] else {
            panic!("corrected.txt: `{line}` is not a replay, a tick and a correction");
        };
        let fixture = fixtures.iter_mut().find(|it| it.path == root.join(file));
        let fixture = fixture.unwrap_or_else(|| panic!("corrected.txt: there is no {file}"));
        fixture.correction = Some(Correction {
            first_tick: first_tick.parse().unwrap(),
            name: name.join(" "),
        });
    }
    fixtures
}

/// Each way in which the fixtures under `root` break the rules. `manual` names the corrections.
fn faults(root: &Path, manual: &str) -> Vec<String> {
    let (folder, fixtures) = (Folder::new(), read_fixtures(root));
    let mut faults: Vec<_> = (1..=RULES_REVISION)
        .filter(|revision| fixtures.iter().all(|it| it.revision != *revision))
        .map(|revision| format!("revision {revision} has no fixture of its own"))
        .collect();
    for fixture in &fixtures {
        let output = folder
            .command("verify")
            .arg(&fixture.path)
            .output()
            .unwrap();
        let printed = [output.stdout, output.stderr].concat();
        let printed = String::from_utf8_lossy(&printed);
        let changes_from = |tick| printed.contains(&format!("rule changes it from tick {tick}\n"));
        let fault = match &fixture.correction {
            None if output.status.success() => continue,
            None => "it does not verify, and corrected.txt does not list it",
            Some(listed) if !changes_from(listed.first_tick) => {
                "no corrected rule changes it from the tick in corrected.txt"
            }
            Some(listed) if !manual.contains(&format!("\n| {} |", listed.name)) => {
                "its correction is not in the format's page"
            }
            Some(_) => continue,
        };
        faults.push(format!("{}: {fault}\n{printed}", fixture.path.display()));
    }
    faults
}

#[test]
fn every_replay_verifies_unless_it_is_listed_with_its_correction() {
    let manual = fs::read_to_string(checkout().join("docs/replay-format.md")).unwrap();
    let faults = faults(&root(), &manual);
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_c_games_recordings_still_show_their_desync() {
    let folder = Folder::new();
    let mut diff = folder.command("diff");
    diff.args(["host", "gba"].map(|cpu| root().join(format!("games/gusts.{cpu}.replay"))));
    let says = [
        "Tick 45: the states differ. This is a desync",
        "wind -127 129",
    ];
    assert_says(&expect(1, &mut diff).out, &says);
}

#[test]
fn each_broken_rule_is_found() {
    let folder = Folder::new();
    let store = |name: &str, rules_revision, faulty_at| {
        let forgery = Forgery {
            rules_revision,
            faulty_at,
            ..Forgery::HONEST
        };
        folder.write(&format!("{name}.replay"), forgery.bytes());
    };
    let check = |list: &str| {
        folder.write("corrected.txt", list);
        faults(&folder.path(""), "\n| Lifts | They land the body |").join("\n")
    };
    for revision in 0..RULES_REVISION {
        store(&revision.to_string(), revision, None);
    }
    assert_says(&check(""), &["no fixture of its own"]);

    store("new", RULES_REVISION, None);
    store("old", RULES_REVISION - 1, Some(7));
    assert_eq!(check("old.replay 7 Lifts"), "");
    for (list, says) in [
        ("", "does not list it"),
        ("old.replay 8 Lifts", "old.replay: no corrected rule"),
        ("old.replay 7 Ladders", "not in the format's page"),
        ("0.replay 7 Lifts", "0.replay: no corrected rule"),
    ] {
        assert_says(&check(list), &[says]);
    }

    store("new", RULES_REVISION, Some(7));
    let says = "new.replay: no corrected rule";
    assert_says(&check("new.replay 7 Lifts"), &[says]);
}

#[test]
fn a_corrected_replay_recorded_again_is_its_successor() {
    let (folder, fixtures) = (Folder::new(), read_fixtures(&root()));
    for old in fixtures.iter().filter(|it| it.correction.is_some()) {
        let successor = fixtures
            .iter()
            .find(|it| it.correction.is_none() && it.path.file_name() == old.path.file_name());
        let successor = successor.unwrap_or_else(|| panic!("{:?} has no successor", old.path));
        expect(0, folder.command("verify --record again").arg(&old.path));
        expect(0, folder.command("diff again").arg(&successor.path));
    }
}

#[test]
fn every_level_tuning_and_script_still_gives_its_replay() {
    let folder = Folder::new();
    for replay in current_replays() {
        let stem = replay.file_stem().unwrap().to_str().unwrap();
        // The others were recorded from the game.
        let Some((name, number)) = stem.split_once('.') else {
            continue;
        };
        let source = |kind| Some(root().join(format!("{name}.{kind}"))).filter(|it| it.exists());
        let mut run = folder.command(&format!("run --record new --number {number}"));
        run.args(["txt", "tmx", "ldtk"].into_iter().find_map(source));
        run.arg("--inputs").args(source("inputs"));
        if let Some(tuning) = source("toml") {
            run.arg("--tuning").arg(tuning);
        }
        expect(0, &mut run);
        expect(0, folder.command("diff new").arg(replay));
    }
}
