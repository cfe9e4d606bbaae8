//! Cancelling, which no command does.

use std::ops::ControlFlow::{self, Break, Continue};

use springtail::controller::Tuning;
use springtail_levels::parse_text_level;

use super::chart::{self, ChartError};
use super::reach::{self, Entry, Goal, Limits, Outcome, Progress, Target};

const LIMITS: Limits = Limits {
    budget: 1_000_000,
    resolution: None,
};
const TUNING: &Tuning = &Tuning::DEFAULT;

fn stop_if(stops: bool) -> ControlFlow<()> {
    if stops { Break(()) } else { Continue(()) }
}

#[test]
fn a_cancelled_search_is_undecided_and_never_says_no_way() {
    let file = parse_text_level("P..................G\n#####..............#").unwrap();
    let progress = |it: Progress| stop_if(it.states > 1);
    let whole =
        reach::search::<f32>(file.level(), TUNING, Goal::Tiles, &LIMITS, |_| Continue(())).unwrap();
    let cut = reach::search::<f32>(file.level(), TUNING, Goal::Tiles, &LIMITS, progress).unwrap();
    assert!(matches!(
        (whole.outcome, cut.outcome),
        (Outcome::NoWay(..), Outcome::Undecided(_))
    ));
    assert!(cut.states < whole.states);

    let rooms = [Target::room([152.0, 0.0], [8.0, 8.0])];
    let survey =
        reach::survey::<f32>(file.level(), TUNING, &rooms, &LIMITS, |_| Break(())).unwrap();
    assert!(survey.entries == [Entry::Undecided]);
}

#[test]
fn a_search_cancelled_after_it_has_a_route_keeps_it() {
    let file = parse_text_level(".P...............G..\n#####........#######").unwrap();
    let mut was_cancelled = false;
    let finding = reach::search::<f32>(file.level(), TUNING, Goal::Tiles, &LIMITS, |it| {
        assert!(!was_cancelled, "there is no report after that");
        was_cancelled = it.has_route;
        stop_if(it.has_route)
    });
    assert!(was_cancelled && matches!(finding.unwrap().outcome, Outcome::Reached(_)));
}

#[test]
fn a_chart_can_be_cancelled() {
    let rows = chart::measure::<f32>(TUNING, 8, |states| stop_if(states > 100));
    assert!(matches!(rows, Err(ChartError::Cancelled)));
}
