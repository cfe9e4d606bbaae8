//! A tick's input, for games that need more than buttons.

use super::Buttons;
use crate::builders::builders;
use crate::collision::Material;
use crate::flags::flag_set;
use crate::hash::state_of_fields;

flag_set! {
    /// What a tick leaves alone, because the game is doing it: for a rope, a climb or a swim.
    Manual(u8) {
        /// The sideways speed stays as it is.
        STEERING = 0, "steering";
        /// A press of jump only [waits](super::Controller::is_jump_waiting) in the buffer.
        JUMPING = 1, "jumping";
        /// The vertical speed stays as it is.
        GRAVITY = 2, "gravity";
    }
}

/// Everything that a game tells one tick. None of it ends a jump, a dash or a climb.
///
/// ```
/// use springtail::controller::{Buttons, Input};
///
/// let half_speed_jump = Input::new(Buttons::JUMP).with_stick(Input::FULL_STICK / 2);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Input {
    /// The buttons that are held.
    pub buttons: Buttons,
    /// The stick's push to the right, in thousandths: up to [`FULL_STICK`](Self::FULL_STICK)
    /// either way. Unless it is 0, it takes the place of left and right, and scales the running speed.
    pub stick: i16,
    /// Acts together with the tiles' materials: shares multiply, speeds add, and the lower
    /// `max_fall` and the higher `bounce` win.
    pub material: Material,
    /// What the tick leaves alone.
    pub manual: Manual,
}

impl Input {
    /// A stick pushed fully to the right, which is the same as [`Buttons::RIGHT`].
    pub const FULL_STICK: i16 = 1000;

    /// Buttons and nothing else.
    #[must_use]
    pub const fn new(buttons: Buttons) -> Self {
        Self {
            buttons,
            stick: 0,
            material: Material::DEFAULT,
            manual: Manual::NONE,
        }
    }

    builders! {
        with_stick => stick: i16,
        with_material => material: Material,
        with_manual => manual: Manual,
    }

    /// The buttons, with the stick as left or right.
    pub(super) const fn held(&self) -> Buttons {
        let others = self.buttons.without(Buttons::LEFT.union(Buttons::RIGHT));
        match self.stick {
            0 => self.buttons,
            1.. => others.union(Buttons::RIGHT),
            _ => others.union(Buttons::LEFT),
        }
    }

    /// The thousandths of the run speed that are asked for.
    pub(super) fn pace(&self) -> i32 {
        match i32::from(self.stick).abs() {
            0 => Self::FULL_STICK.into(),
            push => push.min(Self::FULL_STICK.into()),
        }
    }
}

impl From<Buttons> for Input {
    fn from(buttons: Buttons) -> Self {
        Self::new(buttons)
    }
}

state_of_fields!(Input {
    buttons,
    stick,
    material,
    manual
});
