//! The documentation shows what the commands print.

use std::fs;
use std::path::Path;

use crate::Desk;

#[test]
fn the_walk_through_is_true() {
    let docs = Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs");
    let page = fs::read_to_string(docs.join("walkthrough.md")).unwrap();
    let page = page.replace('\r', "");
    let file = |name: &str| {
        fs::read_to_string(docs.join("walkthrough").join(name))
            .unwrap()
            .replace('\r', "")
    };
    let desk = Desk::with(&[
        ("cave.tmx", &file("cave.tmx")),
        ("cave.toml", &file("cave.toml")),
    ]);
    let settings = file("cave.springtail.toml");
    assert!(page.contains(&format!("```toml\n{settings}```")));
    let sessions: Vec<_> = page.split("```console\n$ springtail ").skip(1).collect();
    assert_eq!(sessions.len(), 3);
    for session in sessions {
        let (line, rest) = session.split_once('\n').unwrap();
        let (printed, _) = rest.split_once("```").unwrap();
        let ran = desk.run(line).expect(0, &[]);
        // Only the first session shows its notes, and the settings are saved after it.
        let notes = if desk.has("cave.springtail.toml") {
            ""
        } else {
            &ran.stderr
        };
        assert_eq!(notes.to_owned() + &ran.stdout, printed);
        desk.write("cave.springtail.toml", &settings);
    }
    desk.run("level cave.tmx --svg cave.svg").expect(0, &[]);
    assert_eq!(desk.read("cave.svg"), file("cave.svg"));
    desk.run("verify cave.replay").expect(0, &["goal"]);
}
