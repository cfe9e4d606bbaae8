//! The controller's state in another number type.

use super::Controller;
use crate::collision::Body;
use crate::number::grid::Grid;
use crate::number::speed::Speed;
use crate::{Error, Number, Problem};

impl<N: Number> Controller<N> {
    /// The nearest state in another number type.
    ///
    /// The box only ever shrinks on to a coarser grid, so it enters no tile.
    pub(crate) fn convert<To: Number>(&self) -> Result<Controller<To>, Error> {
        let (from, to) = (Grid::<N>::FRACTION, Grid::<To>::FRACTION);
        let down = |edge: i32| (i64::from(edge) << to) >> from;
        let up = |edge: i32| -down(-edge);
        let (x, y) = (self.body.x, self.body.y);
        let (left, right) = (up(x.low), down(x.high));
        // An even width gives it a middle. The trimmed side is the one that touches no tile.
        let odd = (right - left) & 1;
        let (left, right) = if left << from == i64::from(x.low) << to {
            (left, right - odd)
        } else {
            (left + odd, right)
        };
        let edges = [left, right, up(y.low), down(y.high)].map(i32::try_from);
        let [Ok(left), Ok(right), Ok(top), Ok(bottom)] = edges else {
            return Err(Error::new("position", Problem::TooLarge));
        };
        let body = Body::from_edges([left, right, top, bottom], "position")?;
        let speed = |speed: Speed<N>| Speed::from_quanta(speed.quanta());
        Ok(Controller {
            stance: self.stance,
            flight: self.flight,
            jump_share: self.jump_share,
            facing: self.facing,
            held: self.held,
            air_jumps_used: self.air_jumps_used,
            dashes_used: self.dashes_used,
            timers: self.timers,
            vx: speed(self.vx),
            vy: speed(self.vy),
            drift: speed(self.drift),
            lift: down(self.lift) as i32,
            ..Controller::at_rest(body, self.rate)
        })
    }
}
