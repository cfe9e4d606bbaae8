//! `run` and `demo`.

use crate::support::*;

fn rows(folder: &Folder, options: &str) -> Vec<Vec<String>> {
    let printed = folder.expect(
        0,
        &format!("run level.txt --inputs script.txt --csv {options}"),
    );
    let cells = |line: &str| line.split(',').map(str::to_owned).collect();
    printed.out.lines().map(cells).collect()
}

/// Each frame's delay in hundredths of a second, and its pixels.
fn frames(gif: &[u8]) -> Vec<(u16, Vec<u8>)> {
    let decoder = gif::DecodeOptions::new().read_info(gif).unwrap();
    assert_eq!((decoder.width(), decoder.height()), (360, 360));
    let frames = decoder.into_iter().map(Result::unwrap);
    frames
        .map(|frame| (frame.delay, frame.buffer.into_owned()))
        .collect()
}

#[test]
fn the_csv_starts_at_tick_0_and_stops_at_the_goal() {
    for number in ["i16f16", "i24f8", "f32"] {
        let rows = rows(&Folder::new(), &format!("--number {number}"));
        assert_eq!(
            rows[0][..8].join(","),
            "tick,x,y,vx,vy,grounded,events,hash"
        );
        assert_eq!(rows[1][..7], ["0", "12", "48", "0", "0", "1", ""]);
        for (tick, row) in rows[1..].iter().enumerate() {
            assert_eq!((row[0].parse(), row.len()), (Ok(tick), rows[0].len()));
            assert_eq!(row[6].contains("jump"), tick == 13);
            assert_eq!(row[6].contains("goal"), tick == rows.len() - 2);
        }
        let value = |tick: usize, column: usize| rows[tick + 1][column].parse::<f64>().unwrap();
        assert!(
            (value(12, 3) - 90.0).abs() < 0.01,
            "the top speed, per second"
        );
        assert!(value(13, 4) < 0.0 && value(13, 2) < 48.0, "y is down");
    }
}

#[test]
fn the_summary_names_what_ended_the_run() {
    let folder = Folder::new();
    folder.write("script.txt", "200 right");
    for (level, ending) in [
        ("P.G\n###", "ended by goal"),
        ("P.^\n###", "ended by hazard"),
        ("P...\n#...", "ended by fell"),
        (
            "P..\n###",
            "200 ticks (3.33 s) in i16f16, the script ran out",
        ),
    ] {
        folder.write("level.txt", level);
        assert_says(
            &folder.expect(0, "run level.txt --inputs script.txt").out,
            &[ending],
        );
    }
}

#[test]
fn a_refused_press_is_explained() {
    let folder = Folder::new();
    folder.write("script.txt", "3\n1 dash");
    let printed = folder.expect(0, "run level.txt --inputs script.txt");
    assert_says(&printed.out, &["tick 4: the tuning has no dash"]);
}

#[test]
fn the_tuning_sets_the_height_of_the_jump() {
    let folder = Folder::new();
    folder.write("script.txt", "60 jump");
    folder.write("high.toml", "[jump]\nheight = 40");
    let rows = rows(&folder, "--tuning high.toml");
    let heights = rows[1..]
        .iter()
        .map(|row| 48.0 - row[2].parse::<f64>().unwrap());
    let peak = heights.fold(0.0, f64::max);
    assert!((40.0..=40.0 + 1.0 / 64.0).contains(&peak), "{peak}");
}

#[test]
fn bad_input_names_its_file_and_writes_nothing() {
    let folder = Folder::new();
    folder.write("startless.txt", "..G\n###");
    folder.write("typo.txt", "3 right\n4 jmup");
    folder.write("fast.toml", "[run]\nspeed = 99000");
    folder.write("wide.toml", "[body]\nwidth = 200");
    let files = folder.files();
    for (arguments, parts) in [
        (
            "startless.txt --inputs script.txt",
            &["startless.txt", "start", "P"][..],
        ),
        ("level.txt --inputs typo.txt", &["typo.txt: line 2", "jmup"]),
        ("absent.txt --inputs script.txt", &["absent.txt"]),
        (
            "level.txt --inputs script.txt --tuning fast.toml",
            &["fast.toml", "run.speed"],
        ),
        (
            "level.txt --inputs script.txt --tuning wide.toml",
            &["level.txt", "start"],
        ),
        (
            "level.txt --inputs script.txt --number f64",
            &["i16f16, i24f8, f32"],
        ),
        (
            "level.txt --inputs script.txt --gif no/run.gif",
            &["no/run.gif", "folder"],
        ),
    ] {
        let printed = folder.expect(2, &format!("run {arguments} --record r"));
        assert_says(&printed.err, parts);
        assert_eq!((printed.out.as_str(), folder.files()), ("", files));
    }
}

#[test]
fn a_gif_plays_in_real_time_at_any_tick_rate() {
    let folder = Folder::new();
    for rate in [20, 60, 240] {
        folder.write("script.txt", format!("{rate} jump"));
        folder.write("rate.toml", format!("tick_rate = {rate}"));
        folder.expect(
            0,
            "run level.txt --inputs script.txt --tuning rate.toml --gif run.gif",
        );
        let frames = frames(&folder.read("run.gif"));
        let (_, moving) = frames.split_last().unwrap();
        assert_eq!(moving.iter().map(|(delay, _)| delay).sum::<u16>(), 100);
        assert_ne!(moving[0].1, moving[moving.len() / 3].1);
    }
}

#[test]
fn the_demo_checks_both_number_types_and_writes_a_gif() {
    let folder = Folder::new();
    let printed = folder.expect(0, "demo --out new/folder");
    assert_says(&printed.out, &["i16f16: all", "f32: all", "demo.gif"]);
    let mut frames = frames(&folder.read("new/folder/demo.gif"));
    frames.dedup_by(|next, last| next.1 == last.1);
    assert!(frames.len() > 100, "{} different frames", frames.len());
}

#[test]
fn a_stick_scales_the_run_and_is_recorded_printed_and_filmed() {
    let folder = Folder::new();
    folder.write("half.txt", "15 stick=0.5\n1 stick=-0.25 jump");
    let run = "run level.txt --inputs half.txt --csv --record a --gif half.gif";
    let csv = folder.expect(0, run).out;
    let row = |tick: usize| Vec::from_iter(csv.lines().nth(tick + 1).unwrap().split(','));
    assert_eq!((row(15)[3], row(15)[8]), ("45", "stick=0.5"));
    assert_eq!(row(16)[8], "stick=-0.25 jump");

    folder.expect(0, "verify a --record b");
    assert_eq!(folder.read("a"), folder.read("b"));

    folder.write("none.txt", "15\n1 jump");
    folder.expect(0, "run level.txt --inputs none.txt --gif none.gif");
    assert_ne!(folder.read("half.gif"), folder.read("none.gif"));
}
