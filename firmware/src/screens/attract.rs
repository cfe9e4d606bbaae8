//! The built-in run, played by a title that has been left alone.

use super::Exit;
use crate::Script;
use crate::draw::{Canvas, SIDE, art};
use crate::keys::Keys;
use crate::session::Session;

/// Frames after the route's end at which to leave, even if the goal was not reached.
const TIMEOUT_FRAMES: usize = 120;

pub fn tick(frames: &mut usize, session: &mut Session<'_>, keys: Keys) -> Option<Exit> {
    let pad = Script::DEMO.pad_at(*frames);
    let stuck = Script::DEMO
        .pad_at(frames.saturating_sub(TIMEOUT_FRAMES))
        .is_none();
    *frames += 1;
    let over = session.play_frame(pad.unwrap_or_default().buttons(), None);
    (over || stuck || keys.any_pressed()).then_some(Exit::Title)
}

pub fn draw(frames: usize, canvas: &mut Canvas, session: &Session<'_>) {
    session.stage.draw(canvas, 0);
    session.hud.draw_counters(canvas, &session.score);
    if frames & 63 < 44 {
        canvas.label("Press any button", SIDE / 2, SIDE - 10, art::CREAM);
    }
}
