//! What `springtail diff` says of two recordings of a user's game.

use springtail_sim::analysis::diff::games::{Comparison, Recording, compare};

use crate::output::{count, say};
use crate::status::Status;
use crate::table::print_differences;

/// `None` stands for a replay of the built-in simulation.
pub fn run(names: [&str; 2], recordings: [Option<Recording<'_>>; 2]) -> Status {
    match &recordings {
        [Some(first), Some(second)] if first.name() == second.name() => {
            report(names, [first, second])
        }
        _ => {
            let [first, second] = recordings.map(|recording| match recording {
                Some(recording) => format!("the game \"{}\"", recording.name()),
                None => "the built-in simulation".to_owned(),
            });
            say!("The games differ, so their ticks are not compared.");
            say!(
                "{} records {first}, and {} records {second}.",
                names[0],
                names[1]
            );
            Status::CheckFailed
        }
    }
}

fn report(names: [&str; 2], recordings: [&Recording<'_>; 2]) -> Status {
    let comparison = compare(recordings);
    if !comparison.settings.is_empty() {
        say!("Tick 0: the settings differ.");
        print_differences(names, &comparison.settings);
    }
    if let Some((tick, bytes)) = &comparison.inputs
        && comparison.states.is_none_or(|states| *tick <= states)
    {
        say!("Tick {tick}: the inputs differ.");
        print_differences(names, bytes);
    }
    if let Some(tick) = comparison.states {
        say!(
            "Tick {tick}: the states differ. {}",
            cause(tick, &comparison)
        );
        print_fields(names, tick, &comparison);
        return Status::CheckFailed;
    }

    let [first, second] = recordings.map(|recording| recording.ticks);
    let (shorter, length) = (first.min(second), count(comparison.compared, "tick"));
    let is_same = comparison.settings.is_empty() && comparison.inputs.is_none() && first == second;
    if is_same {
        say!("The same settings, inputs and states for all {length}.");
    } else if first == second {
        say!("The states are the same to the end.");
    } else {
        let [ended, other] = if first < second {
            names
        } else {
            [names[1], names[0]]
        };
        let tick = shorter + 1;
        say!("Tick {tick}: the lengths differ. {ended} has ended, and {other} goes on.");
        say!("The states are the same until then.");
    }
    if comparison.compared < shorter {
        let lost = count(shorter - comparison.compared, "tick");
        say!("That leaves out {lost} in gaps, which could not be compared.");
    }
    if is_same {
        Status::Done
    } else {
        Status::CheckFailed
    }
}

/// Whether the states that differ at `tick` are a desync.
fn cause(tick: u64, comparison: &Comparison) -> String {
    let inputs = comparison.inputs.as_ref();
    if !comparison.settings.is_empty() {
        "The settings may explain that.".into()
    } else if inputs.is_some_and(|(first, _)| *first <= tick) {
        "The inputs may explain that.".into()
    } else if comparison.compared < tick {
        let lost = count(tick - comparison.compared, "tick");
        format!("They may have parted earlier, or had other inputs: {lost} fell in gaps.")
    } else {
        "This is a desync, as the settings and inputs are the same so far.".into()
    }
}

fn print_fields(names: [&str; 2], tick: u64, comparison: &Comparison) {
    let narrow = format!("record both again with a checkpoint after tick {tick}.");
    let Some(checkpoint) = &comparison.checkpoint else {
        return say!("They share no checkpoint from then on. To name the fields, {narrow}");
    };
    let at = checkpoint.tick;
    let later = format!("They share no checkpoint on that tick. At the next, on tick {at},");
    if checkpoint.fields.is_empty() {
        let place = if at == tick {
            "At its checkpoint"
        } else {
            &later
        };
        let reason = match (checkpoint.hashes_agree, at == tick) {
            (false, _) => "but they differ in size or order",
            (true, true) => "so it lists other fields than the hash does",
            (true, false) => "so the difference has passed",
        };
        say!("{place} the fields have the same values, {reason}.");
    } else {
        if at > tick {
            say!("{later} these differ:");
        }
        print_differences(names, &checkpoint.fields);
    }
    if at > tick {
        if let Some((inputs, _)) = comparison
            .inputs
            .as_ref()
            .filter(|(first, _)| *first > tick)
        {
            say!("The inputs differ too by then, from tick {inputs}.");
        }
        say!("To see which field differs first, {narrow}");
    }
}
