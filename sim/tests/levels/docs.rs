//! The documentation shows what the commands print.

use std::fs;
use std::path::Path;

use crate::Desk;

#[test]
fn the_walk_through_is_true() {
    let docs = Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs");
    let page = fs::read_to_string(docs.join("walkthrough.md")).unwrap();
    let desk = Desk::with(&[]);
    let folder = desk.0.path().join("docs/walkthrough");
    fs::create_dir_all(&folder).unwrap();
    for name in ["cave.tmx", "cave.toml", "cave.springtail.toml"] {
        fs::copy(docs.join("walkthrough").join(name), folder.join(name)).unwrap();
    }
    let page = page.replace('\r', "");
    let sessions: Vec<_> = page.split("```console\n$ springtail ").skip(1).collect();
    assert_eq!(sessions.len(), 3);
    for session in sessions {
        let (line, rest) = session.split_once('\n').unwrap();
        let (printed, _) = rest.split_once("```").unwrap();
        assert_eq!(desk.run(line).expect(0, &[]).stdout, printed);
    }
    desk.run("verify cave.replay").expect(0, &["goal"]);
}
