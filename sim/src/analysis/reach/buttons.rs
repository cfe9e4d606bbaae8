//! The controller's buttons, each of which is timed on its own.

use springtail::controller::Buttons;

use crate::route::{self, Input, Rest};

pub type Change = route::Change<Buttons>;
pub type Window = route::Window<Buttons>;
pub type Ending = route::Ending<Buttons>;
pub type Route = route::Route<Buttons>;

impl Input for Buttons {
    fn changes_from(self, before: Self) -> impl Iterator<Item = (Self, bool)> {
        let buttons = Self::NAMED
            .iter()
            .map(move |&(it, _)| (it, self.contains(it)));
        buttons.filter(move |&(it, is_held)| is_held != before.contains(it))
    }

    fn with(self, button: Self, other: Self) -> Self {
        self.without(button) | (other & button)
    }

    fn is_tapped(self) -> bool {
        (Self::JUMP | Self::DASH).contains(self)
    }

    fn rests(change: Change) -> &'static [Rest] {
        if change.is_tap() {
            &[Rest::ReleaseFollows, Rest::Follows]
        } else {
            &[Rest::Stays, Rest::Follows]
        }
    }
}
