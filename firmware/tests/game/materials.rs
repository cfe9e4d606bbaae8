//! Ice, conveyors, springs, water and wind: the bonus level, and how any level's are shown.

use springtail::controller::Events;
use springtail_firmware::{Frame, Pad, Screen, Script};

use crate::harness::{Handheld, masher, rows_with};

const GOLD: u32 = 0xffc845;
const ORANGE: u32 = 0xf7853a;

/// A level that fills the screen. Its `x` tiles cover pixels 80 to 112 across and 80 to 104 down.
fn showing(definition: &str) -> Handheld {
    let (sky, block) = (
        "...............\n".repeat(10),
        "..........xxxx.\n".repeat(3),
    );
    let text = format!("@define x {definition}\n{sky}{block}P\n###############");
    let mut handheld = Handheld::on(&text, "");
    handheld.wait(10);
    handheld
}

/// The pixels of those tiles, row by row.
fn block(frame: &Frame) -> Vec<Vec<u16>> {
    let rows = frame.pixels().chunks(120).skip(80).take(24);
    rows.map(|row| row[80..112].to_vec()).collect()
}

#[test]
fn the_bonus_script_finishes_its_level_without_a_fall_and_its_replay_verifies() {
    let mut handheld = Handheld::default();
    handheld.play(Script::BONUS_LEVEL.pads());
    assert_eq!(handheld.game.levels_cleared(), 1);

    // Every frame is a tick, but for 19 on the title and 10 after the goal.
    let summary = handheld.verify();
    let ticks = (Script::BONUS_LEVEL.pads().count() - 19 - 10) as u64;
    assert_eq!((summary.ticks, summary.gaps), (ticks, 0));
    assert!(summary.ending.unwrap().1.contains(Events::GOAL));
    assert_eq!(handheld.wait(48).game.screen(), Screen::Ending);
}

#[test]
fn after_quitting_the_bonus_level_play_starts_the_first() {
    let first = Handheld::default().tap(&[Pad::A]).game.state_hash();
    let mut handheld = Handheld::default();
    handheld.tap(&[Pad::DOWN, Pad::DOWN, Pad::A]);
    assert_ne!(handheld.game.state_hash(), first);
    handheld.tap(&[Pad::X, Pad::UP, Pad::A, Pad::A]);
    assert_eq!(handheld.game.state_hash(), first);
}

#[test]
fn a_material_is_drawn_by_its_properties_and_moves_if_it_should() {
    let looks = [
        ("solid id=7", false),
        ("empty id=7", false),
        ("solid grip=0.2", false),
        ("solid bounce=30", false),
        ("solid conveyor=20", true),
        ("empty max_fall=40", true),
        ("empty wind=50,0", true),
        ("empty wind=-50,0", true),
        ("empty wind=0,-50", true),
        ("empty wind=0,50", true),
        ("empty wind=50,0 gravity=0.5 max_fall=40", true),
    ];
    let mut seen = Vec::new();
    for (definition, moves) in looks {
        let mut handheld = showing(definition);
        let picture = block(&handheld.picture());
        let later = block(&handheld.wait(9).picture());
        assert_eq!(later != picture, moves, "{definition}");
        assert!(!seen.contains(&picture), "{definition}");
        seen.push(picture);
    }
    for (definition, like) in [("solid grip=0.9", 2), ("empty gravity=0.1", 5)] {
        assert!(block(&showing(definition).picture()) == seen[like]);
    }
}

#[test]
fn a_belt_is_drawn_moving_as_fast_as_it_carries() {
    for speed in [60, -60, 120] {
        let mut handheld = showing(&format!("solid conveyor={speed}"));
        assert!(rows_with(&handheld.picture(), GOLD).contains(&84));
        let mut expected = block(&handheld.picture()).swap_remove(4);
        expected.rotate_right((speed / 60_i32).rem_euclid(32) as usize);
        assert_eq!(block(&handheld.wait(1).picture())[4], expected, "{speed}");
    }
}

#[test]
fn a_bounce_sounds_and_squashes_the_player() {
    // The notes heard on first touching the floor, and the player's height on the next frame.
    let landing = |floor: &str| {
        let text = format!("@define x {floor}\n..P..\n.....\nxxxxx");
        let mut handheld = Handheld::on(&text, "");
        assert!((0..60).any(|_| handheld.wait(1).game.tone().is_some()));
        let height = rows_with(&handheld.picture(), ORANGE).len();
        let sounding = (0..20).take_while(|_| handheld.wait(1).game.tone().is_some());
        (1 + sounding.count(), height)
    };
    let (thud, plain) = landing("solid id=1");
    let (boing, squashed) = landing("solid bounce=48");
    assert_eq!((thud, boing), (2, 11));
    assert!(squashed < plain, "{squashed} against {plain}");
}

#[test]
fn any_tile_with_any_material_draws_at_any_size_and_its_replay_verifies() {
    let tiles = "@define a slope-up conveyor=10000\n@define b gentle-down-low grip=0\n\
                 @define c one-way bounce=20\n@define d slope-down bounce=5 wind=1,1\n\
                 @define e ladder max_fall=0.1\n@define f coin wind=-900,-10000\n\
                 @define g solid conveyor=-0.001 gravity=0\n@define h empty gravity=0.2\n\
                 hhffhhfhh\n.P.hfcefh\n.a.hdbehf\nggggggggg";
    for (seed, size) in (0..).zip([1, 3, 8, 21, 1024]) {
        let body = "body.width = 0.5\nbody.height = 0.5";
        let mut handheld = Handheld::on(&format!("@tile {size}\n{tiles}"), body);
        for (frame, pad) in masher(seed).take(600).enumerate() {
            handheld.hold(pad, 1);
            // Only a pixel that nothing drew on, or that has two tints, is pure black.
            assert!(frame % 5 != 0 || !handheld.picture().pixels().contains(&0));
        }
        handheld.verify();
    }
}
