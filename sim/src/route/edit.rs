//! A route's inputs, and the ways in which one press or release can be moved.

use std::ops::Range;

/// What is held for one tick. The default is held before the first.
pub trait Input: Copy + Default + PartialEq {
    /// Each button that differs from `before`, and whether it has gone down.
    fn changes_from(self, before: Self) -> impl Iterator<Item = (Self, bool)>;

    /// This, but with `button` as it is in `other`.
    fn with(self, button: Self, other: Self) -> Self;

    /// Whether this button acts when it is pressed, as jump does, and not for as long as it is held.
    fn is_tapped(self) -> bool;

    /// The ways in which a player could mistime this change.
    fn rests(change: Change<Self>) -> &'static [Rest];
}

/// A button going down or up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change<I> {
    /// The index of the first tick that has it: one less than that tick's number.
    pub index: usize,
    pub button: I,
    pub is_press: bool,
}

impl<I: Input> Change<I> {
    pub fn is_tap(self) -> bool {
        self.is_press && self.button.is_tapped()
    }
}

/// What becomes of the later changes when one is moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rest {
    Stays,
    /// Only the same button's next change moves too, so it is held for as long as before.
    ReleaseFollows,
    Follows,
}

/// The input of each tick. Past its end, the last is still held.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route<I>(pub Vec<I>);

impl<I: Input> Route<I> {
    pub fn at(&self, index: usize) -> I {
        let held = self.0.get(index).or(self.0.last());
        held.copied().unwrap_or_default()
    }

    pub fn before(&self, index: usize) -> I {
        index
            .checked_sub(1)
            .map_or(I::default(), |index| self.at(index))
    }

    pub fn changes(&self) -> Vec<Change<I>> {
        let mut changes = Vec::new();
        for index in (0..self.0.len()).filter(|&index| self.at(index) != self.before(index)) {
            for (button, is_press) in self.at(index).changes_from(self.before(index)) {
                changes.push(Change {
                    index,
                    button,
                    is_press,
                });
            }
        }
        changes
    }

    /// The ticks from this change until its button next changes, or the route ends.
    pub fn span(&self, change: Change<I>) -> Range<usize> {
        let changed = self.at(change.index);
        let is_same = |&&held: &&I| held.with(change.button, changed) == held;
        change.index..change.index + self.0[change.index..].iter().take_while(is_same).count()
    }

    /// For these ticks, has `button` as it is in `other`.
    pub fn set(&mut self, ticks: Range<usize>, button: I, other: I) {
        for held in &mut self.0[ticks] {
            *held = held.with(button, other);
        }
    }

    /// The route with one change made `by` ticks later, if that can be done.
    pub fn moved(&self, change: Change<I>, by: isize, rest: Rest) -> Option<Self> {
        let Change { index, button, .. } = change;
        let (before, changed) = (self.before(index), self.at(index));
        let to = index.checked_add_signed(by)?;
        let mut moved = self.clone();
        match rest {
            Rest::Follows if by > 0 => {
                moved.0.splice(index..index, vec![before; by as usize]);
            }
            Rest::Follows => {
                // Only the wait since the change before may be cut short.
                if moved.0.drain(to..index).any(|held| held != before) {
                    return None;
                }
            }
            Rest::ReleaseFollows => {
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
                let instead = if by > 0 { before } else { self.at(hold.end) };
                moved.set(hold, button, instead);
                moved.set(to..end, button, changed);
            }
            Rest::Stays if by > 0 => {
                moved.0.resize(moved.0.len().max(to + 1), self.at(to));
                moved.set(index..to, button, before);
            }
            Rest::Stays => moved.set(to..index, button, changed),
        }
        Some(moved)
    }
}
