//! `reach --world` with no goal: which rooms can be entered.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use springtail::controller::Tuning;
use springtail_levels::{LevelFile, Room};
use springtail_sim::analysis::reach::{self, Entry, Survey};

use super::{Args, goal, picture, progress_bar, words};
use crate::options::with_number;
use crate::output::{FileKind, Lines, check_outputs, count, say, write_file};
use crate::status::{Failure, Status};
use crate::table::{csv_field, print_aligned, printable};

const HEADER: [&str; 4] = ["room", "result", "ticks", "detail"];
const LONGEST_FILE_NAME: usize = 60;

pub fn run(args: &Args, name: &str, file: &LevelFile, tuning: &Tuning) -> Result<Status, Failure> {
    let (level, rooms, number) = (file.level(), file.rooms(), args.number.number);
    let replays = paths_in(args.record.as_deref(), rooms, "replay")?;
    let scripts = paths_in(args.script.as_deref(), rooms, "inputs")?;
    let outputs = replays.iter().map(|path| (FileKind::Replay, path));
    let outputs = outputs.chain(scripts.iter().map(|path| (FileKind::Script, path)));
    check_outputs(
        file.sources().iter().chain(&args.tuning.tuning),
        outputs.chain([(FileKind::Svg, &args.svg)]),
    )?;

    let targets = Vec::from_iter(rooms.iter().map(goal::room));
    let progress = progress_bar(name, args.budget);
    let survey = with_number!(number, N => reach::survey::<N>(level, tuning, &targets, &args.limits(), progress))
        .map_err(|error| args.tuning.refused_with(Path::new(name), error, number))?;

    for ((entry, replay), script) in survey.entries.iter().zip(&replays).zip(&scripts) {
        if let Entry::Entered(buttons) = entry {
            args.save_route(&level, tuning, buttons, [replay, script])?;
        }
    }
    let total = total(&survey);
    if let Some(path) = &args.svg {
        write_file(path, picture::draw_rooms(file, &survey, &total))?;
    }
    let table = |text: fn(&str) -> String| {
        let rows = rooms.iter().zip(&survey.entries).zip(&replays);
        let rows = rows.map(|((room, entry), replay)| row(room, entry, replay.as_deref(), &survey));
        Vec::from_iter(
            [HEADER.map(String::from)]
                .into_iter()
                .chain(rows)
                .map(|row| row.map(|cell| text(&cell)).to_vec()),
        )
    };
    if args.csv {
        let mut lines = Lines::new();
        table(csv_field)
            .iter()
            .for_each(|row| lines.line(row.join(",")));
    } else {
        print_aligned(&table(printable), &[2]);
        say!("{total}");
    }
    Ok(survey
        .entries
        .iter()
        .map(status)
        .max()
        .unwrap_or(Status::Done))
}

pub fn status(entry: &Entry) -> Status {
    match entry {
        Entry::Entered(_) => Status::Done,
        Entry::CutOff | Entry::NoWay => Status::CheckFailed,
        Entry::Undecided => Status::OutOfBudget,
    }
}

pub fn result(status: Status) -> &'static str {
    match status {
        Status::Done => "entered",
        Status::CheckFailed => "not entered",
        Status::OutOfBudget => "undecided",
    }
}

fn row(room: &Room, entry: &Entry, replay: Option<&Path>, survey: &Survey) -> [String; 4] {
    let (ticks, detail) = match (entry, &survey.resolution) {
        (Entry::Entered(buttons), _) => (
            buttons.len().to_string(),
            replay
                .map(|path| path.display().to_string())
                .unwrap_or_default(),
        ),
        (Entry::CutOff, _) => (String::new(), "solids cut it off".to_owned()),
        (Entry::NoWay, Some(resolution)) => (
            String::new(),
            format!("every state tried at {}", words::cell(resolution)),
        ),
        _ => (
            String::new(),
            "the budget ran out; raise --budget".to_owned(),
        ),
    };
    [
        room.name.clone(),
        result(status(entry)).to_owned(),
        ticks,
        detail,
    ]
}

/// Such as "Of 17 rooms: 12 entered, 5 not entered, 0 undecided."
fn total(survey: &Survey) -> String {
    let parts = [Status::Done, Status::CheckFailed, Status::OutOfBudget].map(|wanted| {
        let rooms = survey.entries.iter().filter(|it| status(it) == wanted);
        format!("{} {}", rooms.count(), result(wanted))
    });
    format!(
        "Of {}: {}.",
        count(survey.entries.len(), "room"),
        parts.join(", ")
    )
}

/// A file for each room in `folder`, which is made if it is missing.
fn paths_in(
    folder: Option<&Path>,
    rooms: &[Room],
    extension: &str,
) -> Result<Vec<Option<PathBuf>>, Failure> {
    let Some(folder) = folder else {
        return Ok(vec![None; rooms.len()]);
    };
    fs::create_dir_all(folder).map_err(|error| {
        Failure::in_file(
            folder,
            format!(
                "a world needs a folder, for a file for each room, and this cannot be one: {error}"
            ),
        )
    })?;
    let mut taken = HashSet::new();
    let path = |(index, room): (usize, &Room)| {
        // A room's name may hold anything, and some file systems ignore case.
        let safe = room
            .name
            .chars()
            .map(|c| if c.is_alphanumeric() { c } else { '_' });
        let mut stem = String::from_iter(safe.take(LONGEST_FILE_NAME));
        if stem.is_empty() || !taken.insert(stem.to_lowercase()) {
            stem = format!("{stem}-{}", index + 1);
        }
        Some(folder.join(format!("{stem}.{extension}")))
    };
    Ok(rooms.iter().enumerate().map(path).collect())
}
