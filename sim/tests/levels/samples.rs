//! Levels from agb's book, which are not part of this repository.

use crate::{Desk, SPRINGTAIL};

#[test]
#[ignore = "needs SPRINGTAIL_SAMPLE_LEVELS"]
fn the_levels_of_agbs_book_are_reached() {
    let folder = std::env::var("SPRINGTAIL_SAMPLE_LEVELS").unwrap();
    let desk = Desk::with(&[]);
    for name in ["level_01", "level_02"] {
        let path = format!("{folder}/agb-book/{name}.tmx");
        desk.tool(SPRINGTAIL, &["reach", &path, "--record", "a.replay"])
            .expect(0, &[]);
        desk.run("verify a.replay").expect(0, &["goal"]);
    }
}
