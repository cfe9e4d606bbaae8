//! The user's inputs, which are timed whole: nothing is known of what is inside one.

use crate::route::{Change, Input, Rest};

/// An index into the list of actions. Each is like a button whose press lets go of the others,
/// so a route never holds an input that is not in the list.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Action(pub u32);

impl Input for Action {
    fn changes_from(self, before: Self) -> impl Iterator<Item = (Self, bool)> {
        (self != before).then_some((self, true)).into_iter()
    }

    fn with(self, _: Self, other: Self) -> Self {
        other
    }

    fn is_tapped(self) -> bool {
        false
    }

    /// Any action may be a tap or a hold, so both are tried.
    fn rests(_: Change<Self>) -> &'static [Rest] {
        &[Rest::ReleaseFollows, Rest::Stays, Rest::Follows]
    }
}
