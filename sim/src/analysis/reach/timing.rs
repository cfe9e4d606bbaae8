//! How exact each press and release of a run has to be.

use springtail::Number;
use springtail::collision::TileMap;
use springtail::controller::Events;

use super::route::{Change, Rest};
use super::simulator::{Run, Simulator, feet, is_win};

/// A window of this many seconds is as good as any wider one, so it is measured no further.
const EASY: f64 = 0.25;
/// A run that is still on course this many seconds after a mistimed input has survived it.
const HORIZON: f64 = 10.0;

/// The ticks on which one change can be made with the goal still reached.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    pub change: Change,
    pub earlier: usize,
    pub later: usize,
}

impl Window {
    pub fn ticks(&self) -> usize {
        self.earlier + 1 + self.later
    }
}

impl<N: Number> Simulator<'_, N> {
    /// The width from which a window counts as easy.
    pub fn easy(&self) -> usize {
        self.ticks(EASY).max(3)
    }

    pub fn windows(&mut self, run: &Run<N>) -> Vec<Window> {
        let changes = run.route.changes().into_iter();
        changes.map(|change| self.window(run, change)).collect()
    }

    /// Widens on both sides in turn, until each fails or the window is easy.
    pub fn window(&mut self, run: &Run<N>, change: Change) -> Window {
        let mut room = [0, 0];
        let mut is_open = [true, true];
        while is_open.contains(&true) {
            for (side, sign) in [(0, -1), (1, 1)] {
                let by = sign * (room[side] as isize + 1);
                is_open[side] &= room[0] + 1 + room[1] < self.easy()
                    && [Rest::Stays, Rest::Follows]
                        .into_iter()
                        .any(|rest| self.survives(run, change, by, rest));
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

    fn survives(&mut self, run: &Run<N>, change: Change, by: isize, rest: Rest) -> bool {
        let Some(route) = run.route.moved(change, by, rest) else {
            return false;
        };
        let first = change.index.min(change.index.wrapping_add_signed(by));
        // From `settled` on, the buttons are the run's own, `lag` ticks late.
        let (settled, lag) = match rest {
            Rest::Follows => (change.index + by.unsigned_abs(), by),
            Rest::Stays => (run.route.end_of_move(change) + by.unsigned_abs(), 0),
        };
        let horizon = settled + self.ticks(HORIZON);
        self.simulation.restore(&run.states[first]);
        for index in first..route.0.len() + self.ticks(1.0) {
            let expected = run.states.get(index.wrapping_add_signed(-lag));
            if let Some(expected) = expected.filter(|_| index >= settled && index % 8 == 0) {
                if self.simulation.snapshot() == *expected {
                    return true;
                }
                if index >= horizon {
                    let [here, there] = [self.player(), expected.player()].map(feet);
                    let stray = (here[0] - there[0]).hypot(here[1] - there[1]);
                    return stray <= f64::from(self.level.tile_size());
                }
            }
            let events = self.tick(route.at(index));
            if events.intersects(Events::ENDINGS) {
                return is_win(events);
            }
        }
        false
    }
}
