//! How exact each press and release of a run has to be.

use super::edit::{Change, Input, Rest};
use super::play::{End, Playable, RunOf};

/// The ticks on which one change can be made with the goal still reached.
#[derive(Clone, Copy, Debug)]
pub struct Window<I> {
    pub change: Change<I>,
    pub earlier: usize,
    pub later: usize,
}

impl<I> Window<I> {
    pub fn ticks(&self) -> usize {
        self.earlier + 1 + self.later
    }
}

/// Widens on both sides in turn, until each fails or the window is easy.
pub fn window_of<P: Playable>(
    game: &mut P,
    run: &RunOf<P>,
    change: Change<P::Input>,
) -> Window<P::Input> {
    let mut room = [0, 0];
    let mut is_open = [true, true];
    while is_open.contains(&true) {
        for (side, sign) in [(0, -1), (1, 1)] {
            let by = sign * (room[side] as isize + 1);
            let mut rests = Input::rests(change).iter();
            is_open[side] &= room[0] + 1 + room[1] < game.easy()
                && rests.any(|&rest| survives(game, run, change, by, rest));
            room[side] += usize::from(is_open[side]);
        }
    }
    let [earlier, later] = room;
    Window {
        change,
        earlier,
        later,
    }
}

fn survives<P: Playable>(
    game: &mut P,
    run: &RunOf<P>,
    change: Change<P::Input>,
    by: isize,
    rest: Rest,
) -> bool {
    let Some(route) = run.route.moved(change, by, rest) else {
        return false;
    };
    let first = change.index.min(change.index.wrapping_add_signed(by));
    let (last_moved, lag) = match rest {
        Rest::Stays => (change.index, 0),
        Rest::ReleaseFollows => (run.route.span(change).end, 0),
        Rest::Follows => (change.index, by),
    };
    // From here on, the inputs are the run's own, `lag` ticks late.
    let settled = last_moved + by.unsigned_abs();
    game.restore(&run.states[first]);
    for index in first..route.0.len() + game.overtime() {
        let expected = run.states.get(index.wrapping_add_signed(-lag));
        let foreseen = expected
            .filter(|_| index >= settled)
            .and_then(|expected| game.foresee(expected, index, settled));
        if let Some(end) = foreseen.or_else(|| P::end(game.tick(route.at(index)))) {
            return end == End::Won;
        }
    }
    false
}
