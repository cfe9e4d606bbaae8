//! The controller's state as named fields, for hashes and diffs.

use super::Controller;
use super::stance::Stance;
use crate::Number;
use crate::hash::{State, Visitor};

/// First the position and velocity as they are reported, then the exact state behind them.
impl<N: Number> State for Controller<N> {
    fn visit(&self, visitor: &mut impl Visitor) {
        let (position, velocity) = (self.position(), self.velocity());
        visitor.field("x", &position.x);
        visitor.field("y", &position.y);
        visitor.field("vx", &velocity.x);
        visitor.field("vy", &velocity.y);
        visitor.field("body", &self.body);
        visitor.field("tick_vx", &self.vx.bits());
        visitor.field("tick_vy", &self.vy.bits());
        visitor.field("remainder_x", &self.carry_x.bits());
        visitor.field("remainder_y", &self.carry_y.bits());
        visitor.field("drift", &self.drift.bits());
        visitor.field("grounded", &self.is_grounded());
        visitor.field("climbing", &self.is_climbing());
        visitor.field("wall_sliding", &self.is_wall_sliding());
        visitor.field("let_go", &self.stance.has(Stance::LET_GO));
        visitor.field("flight", &(self.flight as u8));
        visitor.field("facing", &self.facing);
        visitor.field("held", &self.held.bits());
        visitor.field("air_jumps_used", &self.air_jumps_used);
        visitor.field("dashes_used", &self.dashes_used);
        visitor.field("tick_rate", &self.rate);
        visitor.field("coyote", &self.timers.coyote);
        visitor.field("since_coyote", &self.timers.late);
        visitor.field("buffer", &self.timers.buffer);
        visitor.field("sustain", &self.timers.sustain);
        visitor.field("steering_lock", &self.timers.steering_lock);
        visitor.field("dash", &self.timers.dash);
        visitor.field("dash_cooldown", &self.timers.dash_cooldown);
        // Only while in use, so that runs without it keep the hashes in their replays.
        if self.lift != 0 {
            visitor.field("lift", &self.lift);
        }
        if self.jump_share != 0 {
            visitor.field("jump_share", &self.jump_share);
        }
    }
}
