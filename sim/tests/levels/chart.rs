use crate::Desk;

/// Height, widest gap and plain gap, from the top.
fn chart(tuning: &str, options: &str) -> Vec<(i32, u32, Option<u32>)> {
    let desk = Desk::with(&[("a.toml", tuning)]);
    let csv = desk
        .run(&format!("chart --tuning a.toml --csv{options}"))
        .expect(0, &[])
        .stdout;
    let row = |line: &str| {
        let cells: Vec<_> = line.split(',').collect();
        (
            cells[0].parse().unwrap(),
            cells[1].parse().unwrap(),
            cells[2].parse().ok(),
        )
    };
    assert!(csv.starts_with("height,widest_gap,plain_gap\n"));
    csv.lines().skip(1).map(row).collect()
}

fn widest(rows: &[(i32, u32, Option<u32>)], height: i32) -> u32 {
    rows.iter().find(|row| row.0 == height).unwrap().1
}

#[test]
fn a_plain_jump_goes_as_far_as_its_parabola() {
    for number in ["i16f16", "i24f8", "f32"] {
        let rows = chart("jump.max_fall = 1000", &format!(" --number {number}"));
        let heights: Vec<_> = rows.iter().map(|row| row.0).collect();
        assert_eq!(heights, [28, 24, 16, 8, 0, -8, -16, -24, -32]);
        for (height, widest, plain) in rows {
            // Up in 0.35 s, down 28 px in 0.25 s, at 90 px/s, and the body's width at the two ends.
            let seconds = 0.35 + 0.25 * (f64::from(28 - height) / 28.0).sqrt();
            let beyond = f64::from(plain.unwrap()) - (90.0 * seconds + 6.0);
            assert!(
                (-1.0..=1.5).contains(&beyond),
                "{number} {height}: {beyond}"
            );
            assert!(widest >= plain.unwrap());
        }
    }
}

#[test]
fn every_move_widens_the_gap() {
    let bare = chart("jump.coyote = 0", "");
    assert!(bare.iter().all(|row| Some(row.1) == row.2), "{bare:?}");
    let coyote = chart("", "");
    assert!(widest(&coyote, 0) > widest(&bare, 0));

    let double = chart("jump.air_jumps = 1", "");
    // Jump is let go for a tick between the two, which costs a fraction of a pixel.
    assert_eq!((double[0].0, double[0].2), (55, None));
    // A second jump from the level of the ledge flies another 0.6 s.
    assert!(widest(&double, 0) >= widest(&coyote, 0) + 54, "{double:?}");
    // A dash straight up from the peak adds its whole length.
    assert!(chart("dash.speed = 240", "")[0].0 >= 28 + 36);
    // A dash covers 36 px with no fall.
    assert!(widest(&chart("dash.speed = 240", ""), 0) >= widest(&coyote, 0) + 36);
}

#[test]
fn a_launch_a_bonus_and_kept_speed_follow_their_parabolas() {
    // 600 px/s under 1800 px/s² peaks at 100 px, after a third of a second.
    let ported = "jump.launch = 600\njump.gravity = 1800\njump.max_fall = 2000\njump.coyote = 0";
    let rows = chart(ported, "");
    assert_eq!((rows[0].0, rows[rows.len() - 1].0), (100, -104));
    assert!(widest(&rows, 0).abs_diff(60 + 6) <= 1, "{rows:?}");
    let desk = Desk::with(&[(
        "a.toml",
        &format!("{ported}\njump.stepper = 'semi-implicit'"),
    )]);
    desk.run("chart --tuning a.toml --svg a.svg").expect(0, &[]);
    assert!(desk.read("a.svg").contains("A 95 px jump"));

    assert_eq!(chart("jump.run_bonus = 12.5", "")[0].0, 40);
    // Letting go keeps 90 + 60 px/s, less the first tick's braking of 11, for the 0.6 s of the jump.
    let kept = chart(
        "jump.side_boost = 60\nrun.air_braking = 0\njump.coyote = 0",
        "",
    );
    assert!(widest(&kept, 0).abs_diff(83 + 6) <= 1, "{kept:?}");
    // Holding down makes the fall of 28 px take 1.4 s.
    let floats = chart("jump.fast_fall = 20\njump.coyote = 0", "");
    assert!(widest(&floats, 0).abs_diff(158 + 6) <= 2, "{floats:?}");
}

#[test]
fn the_later_presets_are_charted() {
    let [alpine, summit, momentum] =
        ["alpine", "summit", "momentum"].map(|name| chart(&format!("preset = '{name}'"), ""));
    assert!(widest(&summit, 0) > widest(&alpine, 0) && summit[0].0 > alpine[0].0);
    // 34 px, and a bonus of 8 within a quarter of a pixel.
    assert!((41..=42).contains(&momentum[0].0), "{momentum:?}");
}

#[test]
fn reach_crosses_the_widest_gap_and_no_wider() {
    let rows = chart("", "");
    for height in [28, 16, 0] {
        for (gap, status) in [(widest(&rows, height), 0), (widest(&rows, height) + 2, 1)] {
            // The goal hangs beyond the end of the far ledge, out of reach of a flight that misses it.
            let (x, y) = (32 + gap, 56 - height);
            let width = 168 - x;
            let ledge = format!("@platform {x} {y} {width} 64 0 0 1");
            let grid = format!("{0}{0}{0}{0}{0}{0}P\n####", ".".repeat(19) + "G\n");
            let desk = Desk::with(&[("a.txt", &format!("{ledge}\n{grid}"))]);
            desk.run("reach a.txt").expect(status, &[]);
        }
    }
}

#[test]
fn it_is_a_table_and_a_picture() {
    let desk = Desk::with(&[("far.toml", "run.speed = 6000\njump.time_up = 2")]);
    let table = desk
        .run("chart --svg a.svg --tile-size 16")
        .expect(0, &["ledge height", "16 px"]);
    let level = widest(&chart("", ""), 0);
    let row = ["0", "0", &level.to_string(), &(level / 16).to_string()].map(String::from);
    assert!(
        table
            .stdout
            .lines()
            .any(|line| line.split_whitespace().take(4).eq(&row)),
        "{table:?}"
    );
    let svg = desk.read("a.svg");
    assert!(svg.contains(&format!(">{level} px<")) && svg.contains("ledge height (px)"));
    desk.run("chart --tuning far.toml --svg b.svg")
        .expect(2, &["too far"]);
    assert!(!desk.has("b.svg"));
}
