//! Records a replay again from its inputs.

use springtail::replay::{Step, Writer};

use crate::recording::{finish, into};
use crate::replay_file::{ReplayFile, Room};
use crate::status::Failure;

/// The same levels, tunings, inputs and outside changes, with today's hashes.
pub fn from_inputs(replay: &ReplayFile) -> Result<Vec<u8>, Failure> {
    let mut room = Room::default();
    let mut player = replay.player(&mut room)?;
    let (mut writer, mut bytes) = (Writer::new(), Vec::new());
    loop {
        let step = player.step().map_err(|error| replay.explain(error))?;
        if step == Step::End {
            return Ok(finish(writer, bytes));
        }
        let sink = into(&mut bytes);
        let (Some(level), Some(tuning), Some(state)) =
            (player.level(), player.tuning(), player.snapshot())
        else {
            // Only a gap leaves nothing in play.
            writer.gap(sink);
            continue;
        };
        match step {
            Step::Tick(tick) => writer.tick_with(sink, &tick.input, tick.hash),
            Step::Started => writer.start(sink, &level, tuning, state),
            Step::Retuned => writer.retune(sink, tuning),
            Step::Checkpoint(_) => writer.checkpoint(sink, state),
            _ => writer.restore(sink, state),
        }
    }
}
