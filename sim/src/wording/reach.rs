//! What a search found, in words.

use springtail::Decimal;
use springtail::controller::{Buttons, Events};

use super::count;
use crate::analysis::reach::{Change, Explored, Finding, Outcome, Resolution, Way};

/// The states that a search tries without `--budget`.
pub const DEFAULT_BUDGET: u64 = 4_000_000;

/// Parses `--resolution`.
pub fn resolution(text: &str) -> Result<Decimal, &'static str> {
    let range = Decimal::new(0.01)..=Decimal::new(1024.0);
    let pixels = text.parse().ok().filter(|pixels| range.contains(pixels));
    pixels.ok_or("give a number of pixels from 0.01 to 1024")
}

/// The answer, then what else there is to say of it.
pub fn sentences(finding: &Finding, tile_size: u16) -> [String; 2] {
    let states = count(finding.states, "state");
    match &finding.outcome {
        Outcome::Reached(way) => [
            format!(
                "the goal is reached in {} ({:.2} s)",
                count(way.buttons.len(), "tick"),
                way.seconds
            ),
            format!("Tightest timing: {}.", timing(way)),
        ],
        Outcome::CutOff(explored) => [
            "no way to the goal, as solids cut it off from the start".to_owned(),
            format!(
                "The closest that the body has room to get is in {}.",
                closest(explored, tile_size)
            ),
        ],
        Outcome::NoWay(explored, resolution) => [
            format!(
                "no way to the goal was found after trying every state, at a resolution of {}",
                cell(resolution)
            ),
            format!(
                "Of {states}, the closest was in {}.",
                closest(explored, tile_size)
            ),
        ],
        Outcome::Undecided(explored) => [
            format!(
                "the budget ran out after {states}, with no answer; raise --budget or --resolution"
            ),
            format!(
                "The closest so far was in {}.",
                closest(explored, tile_size)
            ),
        ],
    }
}

pub fn closest(explored: &Explored, tile_size: u16) -> String {
    let [column, row] = explored.closest_tile(tile_size);
    format!("column {column}, row {row}")
}

/// Such as "1 px, 30 px/s and 1 tick".
pub fn cell(resolution: &Resolution) -> String {
    let ticks = count(resolution.input_ticks, "tick");
    format!(
        "{} px, {} px/s and {ticks}",
        resolution.pixels, resolution.speed
    )
}

/// Such as "the jump at tick 212".
pub fn describe(way: &Way, change: Change) -> String {
    let moves = [
        (Buttons::JUMP, Events::AIR_JUMP, "the air jump"),
        (Buttons::JUMP, Events::WALL_JUMP, "the wall jump"),
        (Buttons::JUMP, Events::DROP, "the drop"),
        (Buttons::JUMP, Events::NONE, "the jump"),
        (Buttons::DASH, Events::NONE, "the dash"),
    ];
    let events = way.events[change.index];
    let named = moves
        .iter()
        .find(|&&(button, event, _)| button == change.button && events.contains(event));
    let tick = change.index + 1;
    match (change.is_press, named) {
        (true, Some((_, _, name))) => format!("{name} at tick {tick}"),
        (true, None) => format!("pressing {} at tick {tick}", change.button),
        (false, _) => format!("letting go of {} at tick {tick}", change.button),
    }
}

fn timing(way: &Way) -> String {
    let Some(window) = way.tightest else {
        return format!("none, as every input has at least {}", window_of(way.easy));
    };
    let tick = window.change.index + 1;
    let range = match window.ticks() {
        1 => String::new(),
        _ => format!(
            " (ticks {} to {})",
            tick - window.earlier,
            tick + window.later
        ),
    };
    let what = describe(way, window.change);
    format!("{what} has {}{range}", window_of(window.ticks()))
}

fn window_of(ticks: usize) -> String {
    let article = if matches!(ticks, 8 | 11 | 18 | 80..=89) {
        "an"
    } else {
        "a"
    };
    format!("{article} {ticks}-tick window")
}
