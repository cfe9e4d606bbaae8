//! What a set of actors needs of a controller that pushes a solid.

use super::Controller;
use crate::Number;
use crate::number::speed::Speed;

impl<N: Number> Controller<N> {
    /// Its own sideways speed, and the part of a grid unit that it has still to move.
    pub(crate) fn sideways_quanta(&self) -> (i32, i32) {
        (self.vx.quanta(), self.carry_x.quanta())
    }

    /// Gives back some of the speed that a wall has just taken.
    pub(crate) fn restore_sideways(&mut self, quanta: i32) {
        self.vx = Speed::from_quanta(quanta);
    }
}
