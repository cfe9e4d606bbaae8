//! `reach --world` and `reach --goal`.

use crate::{Desk, HOSTILE_NAME};

/// An LDtk world of rooms in a row, each a text level of 8 px tiles with its rows between spaces.
/// `P` is the player, and `K` a key.
fn world(rooms: &[(&str, &str)]) -> String {
    let mut left = 0;
    let level = |(name, text): &(&str, &str)| {
        let (width, cells) = (text.find(' ').unwrap(), text.replace(' ', ""));
        let height = cells.len() / width;
        let values = Vec::from_iter(cells.chars().map(|c| if c == '#' { "1" } else { "0" }));
        let entities = cells.match_indices(['P', 'K']).map(|(index, symbol)| {
            let class = if symbol == "P" { "Player" } else { "Key" };
            let (x, y) = (index % width * 8, index / width * 8);
            format!(r#"{{"__identifier": "{class}", "px": [{x}, {y}], "width": 8, "height": 8}}"#)
        });
        let grid = format!(r#""__gridSize": 8, "__cWid": {width}, "__cHei": {height}"#);
        left += width * 8;
        format!(
            r#"{{"identifier": "{name}", "worldX": {}, "worldY": 0, "pxWid": {}, "pxHei": {},
            "layerInstances": [
            {{"__identifier": "Things", "__type": "Entities", {grid}, "entityInstances": [{}]}},
            {{"__identifier": "Map", "__type": "IntGrid", {grid}, "intGridCsv": [{}]}}]}}"#,
            left - width * 8,
            width * 8,
            height * 8,
            Vec::from_iter(entities).join(","),
            values.join(",")
        )
    };
    format!(
        r#"{{"worldLayout": "Free", "levels": [{}], "defs": {{"layers": [
        {{"identifier": "Map", "intGridValues": [{{"value": 1, "identifier": "wall"}}]}}]}}}}"#,
        Vec::from_iter(rooms.iter().map(level)).join(",")
    )
}

const HALL: &str = "#### .... .... .... .... .... P... ####";
const YARD: &str = "#### .... .... .... .... .... .#.K ####";
/// Its floor is 40 px up, and the default jump from the yard's block makes 36.
const LOFT: &str = "#### .... #### #### #### #### #### ####";
const VAULT: &str = "#### #### #..# #### #### #### #### ####";
const HOUSE: [(&str, &str); 4] = [
    ("Hall", HALL),
    ("Yard", YARD),
    ("Loft", LOFT),
    ("Vault", VAULT),
];

/// Where the feet are when a script ends.
fn end_of(desk: &Desk, level: &str, script: &str) -> [f64; 2] {
    let ran = desk
        .run(&format!("run {level} --inputs {script} --csv"))
        .expect(0, &[]);
    let row = Vec::from_iter(ran.stdout.lines().last().unwrap().split(','));
    [row[1], row[2]].map(|length| length.parse().unwrap())
}

#[test]
fn each_room_is_entered_with_a_replay_or_not_entered_with_a_reason() {
    let desk = Desk::with(&[("a.ldtk", &world(&HOUSE))]);
    let rows = [
        "room,result,ticks,detail\nHall,entered,0,",
        "Yard,entered,",
        "Loft,not entered,,\"every state tried at 1 px",
        "Vault,not entered,,solids cut it off",
    ];
    desk.run("reach a.ldtk --world --csv --record out --script out --svg a.svg")
        .expect(1, &rows);
    desk.run("verify out/Hall.replay out/Yard.replay")
        .expect(0, &[]);
    assert!((32.0..64.0).contains(&end_of(&desk, "a.ldtk --world", "out/Yard.inputs")[0]));
    assert!(!desk.has("out/Loft.replay"));
    assert_eq!(desk.read("a.svg").matches(">not entered<").count(), 3);

    desk.write("high.toml", "jump.height = 33");
    desk.run("reach a.ldtk --world --tuning high.toml")
        .expect(1, &["Of 4 rooms: 3 entered, 1 not entered, 0 undecided."]);
}

#[test]
fn the_status_is_that_of_the_worst_room() {
    let desk = Desk::with(&[]);
    for (rooms, budget, status, total) in [
        (2, 1000, 0, "2 entered, 0 not entered, 0 undecided"),
        (3, 200, 3, "2 entered, 0 not entered, 1 undecided"),
        (4, 200, 1, "2 entered, 1 not entered, 1 undecided"),
    ] {
        desk.write("a.ldtk", &world(&HOUSE[..rooms]));
        desk.run(&format!("reach a.ldtk --world --budget {budget}"))
            .expect(status, &[total]);
    }
}

#[test]
fn a_rooms_name_stays_text_and_names_a_file_of_its_own_in_the_folder() {
    let open = HALL.replace('P', ".");
    let rooms = [("../a", HALL), (".._A", &open), (HOSTILE_NAME, &open)];
    let desk = Desk::with(&[("a.ldtk", &world(&rooms))]);
    let ran = desk
        .run("reach a.ldtk --world --csv --record out --svg a.svg")
        .expect(0, &["\n\"'=1+1,"]);
    assert_eq!(ran.stdout.lines().count(), 4);
    assert!(desk.has("out/___a.replay") && desk.has("out/___A-2.replay"));
    assert!(!desk.read("a.svg").contains("<script>"));
    desk.run("reach a.ldtk --world --record a.ldtk")
        .expect(2, &["needs a folder"]);
}

#[test]
fn a_goal_is_an_entity_a_room_or_a_tile() {
    let desk = Desk::with(&[("a.ldtk", &world(&HOUSE))]);
    // The body is 6 px wide. It touches the key at x = 56, and has its middle in the yard at 32.
    for (goal, edge) in [("key", 53.0), ("7,6", 53.0), ("Yard", 32.0)] {
        desk.run(&format!(
            "reach a.ldtk --world --goal {goal} --script a.inputs"
        ))
        .expect(0, &["reached"]);
        let [x, _] = end_of(&desk, "a.ldtk --world", "a.inputs");
        assert!(x > edge && x < 64.0, "{goal}: {x}");
    }
    desk.run("reach a.ldtk --world --goal Loft")
        .expect(1, &["every state"]);
    desk.run("reach a.ldtk --world --goal Vault")
        .expect(1, &["solids cut it off"]);
    desk.run("reach a.ldtk --world --goal door")
        .expect(2, &["\"door\"", "Hall, Key, Loft"]);
    for outside in ["16,0", "-1,0"] {
        desk.run(&format!("reach a.ldtk --world --goal {outside}"))
            .expect(2, &["15,7"]);
    }
}

#[test]
fn a_goal_tile_neither_counts_nor_blocks_when_another_goal_is_given() {
    let desk = Desk::with(&[("a.txt", "#########\nP.G....#.\n#########")]);
    let ticks = |line| desk.run(line).expect(0, &[]).number_after("reached in ");
    assert!(ticks("reach a.txt --goal 6,1") > 2 * ticks("reach a.txt"));
    desk.run("reach a.txt --goal 8,1").expect(1, &["no way"]);
}
