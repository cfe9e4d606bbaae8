//! Levels from agb's book and LDtk's samples, which are not part of this repository.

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

#[test]
#[ignore = "needs SPRINGTAIL_SAMPLE_LEVELS"]
fn every_room_of_the_gridvania_sample_is_entered_with_wall_jumps_and_a_dash() {
    let folder = std::env::var("SPRINGTAIL_SAMPLE_LEVELS").unwrap();
    let path = format!("{folder}/ldtk/WorldMap_GridVania_layout.ldtk");
    let desk = Desk::with(&[("a.toml", "preset = 'summit'")]);
    let options = "--world --tile Ladder=ladder --tuning a.toml --record out".split(' ');
    desk.tool(
        SPRINGTAIL,
        &Vec::from_iter(["reach", &path].into_iter().chain(options)),
    )
    .expect(0, &["Of 17 rooms: 17 entered"]);
    desk.run("verify out/The_tower.replay").expect(0, &[]);
}
