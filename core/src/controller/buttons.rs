//! A tick's input.

use crate::flags::flag_set;

flag_set! {
    /// The buttons held during one tick. The controller finds the presses itself.
    ///
    /// Left with right is neither, and so is up with down.
    Buttons(u8) {
        /// Run left.
        LEFT = 0, "left";
        /// Run right.
        RIGHT = 1, "right";
        /// Climb, or aim a dash.
        UP = 2, "up";
        /// Climb down, aim a dash, or with jump drop through a one-way platform.
        DOWN = 3, "down";
        /// Jump, higher while held.
        JUMP = 4, "jump";
        /// Dash, if the tuning has one.
        DASH = 5, "dash";
    }
}
