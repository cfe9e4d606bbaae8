//! A route's buttons, and the ways in which one press or release can be moved.

use std::ops::Range;

use springtail::controller::Buttons;

/// A button going down or up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    /// The index of the first tick that has it: one less than that tick's number.
    pub index: usize,
    pub button: Buttons,
    pub is_press: bool,
}

impl Change {
    /// Whether it is a press of jump or dash, which takes its release with it when it is moved.
    pub fn is_tap(self) -> bool {
        self.is_press && (Buttons::JUMP | Buttons::DASH).contains(self.button)
    }
}

/// What becomes of the later changes when one is moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rest {
    Stays,
    Follows,
}

/// The buttons held on each tick. Past its end, the last are still held.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route(pub Vec<Buttons>);

impl Route {
    pub fn at(&self, index: usize) -> Buttons {
        let held = self.0.get(index).or(self.0.last());
        held.copied().unwrap_or_default()
    }

    pub fn before(&self, index: usize) -> Buttons {
        index
            .checked_sub(1)
            .map_or(Buttons::NONE, |index| self.at(index))
    }

    pub fn changes(&self) -> Vec<Change> {
        let mut changes = Vec::new();
        for index in (0..self.0.len()).filter(|&index| self.at(index) != self.before(index)) {
            for &(button, _) in Buttons::NAMED {
                let is_press = self.at(index).contains(button);
                if is_press != self.before(index).contains(button) {
                    changes.push(Change {
                        index,
                        button,
                        is_press,
                    });
                }
            }
        }
        changes
    }

    /// The ticks from this change until its button next changes, or the route ends.
    pub fn span(&self, change: Change) -> Range<usize> {
        let is_same = |held: &&Buttons| held.contains(change.button) == change.is_press;
        change.index..change.index + self.0[change.index..].iter().take_while(is_same).count()
    }

    /// The last index at which moving this change alone moves anything.
    pub fn end_of_move(&self, change: Change) -> usize {
        if change.is_tap() {
            self.span(change).end
        } else {
            change.index
        }
    }

    /// Holds a button, or leaves it alone, for these ticks.
    pub fn set(&mut self, ticks: Range<usize>, button: Buttons, is_held: bool) {
        for held in &mut self.0[ticks] {
            *held = if is_held {
                *held | button
            } else {
                held.without(button)
            };
        }
    }

    /// The route with one change made `by` ticks later, if that can be done.
    pub fn moved(&self, change: Change, by: isize, rest: Rest) -> Option<Self> {
        let Change {
            index,
            button,
            is_press,
        } = change;
        let to = index.checked_add_signed(by)?;
        let mut moved = self.clone();
        match rest {
            Rest::Follows if by > 0 => {
                moved
                    .0
                    .splice(index..index, vec![self.before(index); by as usize]);
            }
            Rest::Follows => {
                // Only the wait since the change before may be cut short.
                if moved
                    .0
                    .drain(to..index)
                    .any(|held| held != self.before(index))
                {
                    return None;
                }
            }
            Rest::Stays if change.is_tap() => {
                let hold = self.span(change);
                let is_never_released = hold.end == self.0.len();
                let end = if is_never_released {
                    hold.end.max(to + 1)
                } else {
                    to + hold.len()
                };
                moved.0.resize(
                    moved.0.len().max(end + usize::from(!is_never_released)),
                    self.at(end),
                );
                moved.set(hold, button, false);
                moved.set(to..end, button, true);
            }
            Rest::Stays if by > 0 => {
                moved.0.resize(moved.0.len().max(to + 1), self.at(to));
                moved.set(index..to, button, !is_press);
            }
            Rest::Stays => moved.set(to..index, button, is_press),
        }
        Some(moved)
    }
}
