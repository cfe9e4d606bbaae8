//! What there is to say of a chart.

use springtail::NumberKind;
use springtail::controller::{Field, Tuning};

use crate::analysis::chart::{ChartError, MOST_AIR_MOVES, RANGE};

pub fn refusal(error: ChartError, number: NumberKind) -> String {
    match error {
        ChartError::Tuning(error) => super::refusal::of_tuning(error, number),
        ChartError::Cancelled => "the chart was cancelled".to_owned(),
        ChartError::TooFar => format!(
            "this tuning flies more than {RANGE} px, which is too far to chart; \
             lower its speeds, or jump.height"
        ),
        ChartError::TooManyWays => "this tuning has too many ways to fly to chart; \
             try a lower tick_rate, or fewer air jumps and dashes"
            .to_owned(),
    }
}

pub fn notes(tuning: &Tuning) -> impl Iterator<Item = String> {
    [Field::JumpAirJumps, Field::DashCount]
        .into_iter()
        .filter(|&field| tuning.get(field).as_f64() > f64::from(MOST_AIR_MOVES))
        .map(|field| format!("the chart takes {field} as {MOST_AIR_MOVES}, the most that it tries"))
}
