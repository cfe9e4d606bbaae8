//! What `jump` and `spring` share: the tick rate, and how numbers and refusals read.

use springtail::hash::Value;
use springtail::{Number, NumberKind, Problem, Time};

use crate::status::Failure;

/// As for an input script.
pub const MOST_TICKS: u32 = 10_000_000;

#[derive(clap::Args)]
pub struct RateOption {
    /// Ticks a second, from 0.01 to 100000; it may be fractional
    #[arg(long, value_name = "HZ", default_value_t = 60.0, value_parser = rate)]
    pub rate: f64,
}

impl RateOption {
    pub fn dt(&self) -> Time {
        Time::seconds(1.0 / self.rate)
    }

    /// When a tick ends, in seconds.
    pub fn time_of(&self, tick: u32) -> f64 {
        f64::from(tick) / self.rate
    }
}

fn rate(text: &str) -> Result<f64, &'static str> {
    Some(finite(text)?)
        .filter(|rate| (0.01..=100_000.0).contains(rate))
        .ok_or("expected from 0.01 to 100000 ticks a second")
}

/// Parses an option's number.
pub fn finite(text: &str) -> Result<f64, &'static str> {
    let number = text.trim().parse().ok();
    number
        .filter(|number: &f64| number.is_finite())
        .ok_or("expected a number such as 28 or 0.35, with no unit")
}

/// Explains an error from core in terms of `option`, which sets the parameter that it names.
pub fn refused(option: &str, problem: Problem, number: NumberKind) -> Failure {
    let cure = match problem {
        Problem::TooLarge => "lower it",
        Problem::TooSmall => "raise it",
        // The option's text was finite, so it is beyond what a parameter holds.
        Problem::NotFinite => return Failure::new(format!("{option} is far too large")),
        _ => return Failure::new(format!("{option} {problem}")),
    };
    let or_widen = match number {
        NumberKind::F32 => "",
        _ => ", or try --number f32",
    };
    Failure::new(format!("{option} {problem} {number}; {cure}{or_widen}"))
}

/// Prints with enough digits to tell any two values apart.
pub fn exactly<N: Number>(number: N) -> Value {
    Value::Number(N::KIND, number.to_raw())
}

/// For people: four decimals, or six for a small value.
pub fn briefly(value: f64) -> String {
    rounded(value, if value.abs() < 0.01 { 6 } else { 4 })
}

/// To `places` decimals, with no trailing zeros and no negative zero.
pub fn rounded(value: f64, places: usize) -> String {
    let text = format!("{value:.places$}");
    match text.trim_end_matches('0').trim_end_matches('.') {
        "-0" => "0".to_owned(),
        trimmed => trimmed.to_owned(),
    }
}
