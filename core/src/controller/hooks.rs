//! What a game can do to a controller between ticks.

use super::Controller;
use super::stance::Stance;
use super::state::{Flight, MAX_SHARE, WHOLE_SHARE, standing_at};
use crate::collision::{Body, Outcome, Platform, Side, TileMap};
use crate::number::division::nearest_quotient;
use crate::number::grid::Grid;
use crate::number::speed::Speed;
use crate::{Decimal, Error, Number, Problem, Vec2};

/// Each of these changes only what it names. Grounding, coyote time, the buffer, a held jump,
/// a dash and a climb all survive.
impl<N: Number> Controller<N> {
    /// Adds to its velocity, in pixels a second: a gust or a recoil.
    ///
    /// On a ladder the climb sets the velocity afresh on each tick, so nothing comes of it.
    pub fn add_velocity(&mut self, change: Vec2<N>) {
        for (speed, change) in [(&mut self.vx, change.x), (&mut self.vy, change.y)] {
            *speed = (*speed + Speed::from_per_second(change, self.rate)).limited();
        }
    }

    /// Moves it by `motion` pixels, as far as tiles and platforms allow. See [`Body::nudge`].
    pub fn nudge(
        &mut self,
        motion: Vec2<N>,
        map: &(impl TileMap + ?Sized),
        platforms: &[Platform<N>],
    ) -> Outcome {
        self.body.nudge(motion, map, platforms)
    }

    /// Moves it by `offset` pixels, through anything: into the coordinates of the next room.
    ///
    /// # Errors
    ///
    /// Names `offset` if that is not finite or takes it out of reach. Nothing changes then.
    pub fn translate(&mut self, offset: Vec2<N>) -> Result<(), Error> {
        const NAME: &str = "offset";
        let (dx, dy) = (
            Grid::checked(offset.x, NAME)?,
            Grid::checked(offset.y, NAME)?,
        );
        let (x, y) = (self.body.x, self.body.y);
        if x.limited(dx) != dx || y.limited(dy) != dy {
            return Err(Error::new(NAME, Problem::TooLarge));
        }
        self.body = Body::from_spans(x.shifted(dx), y.shifted(dy));
        Ok(())
    }

    /// Moves it out of the solids that it is inside. See [`Body::push_out`].
    ///
    /// # Errors
    ///
    /// Names `position` if there is no way within `limit` pixels. Nothing changes then.
    pub fn push_out(
        &mut self,
        limit: N,
        map: &(impl TileMap + ?Sized),
        platforms: &[Platform<N>],
    ) -> Result<Vec2<N>, Error> {
        self.body.push_out(limit, map, platforms)
    }

    /// Makes it jump on the next tick, wherever it is, to `share` of the full height.
    ///
    /// It is a jump like any other, which letting go cuts. It uses up a waiting press, and spends no air jump.
    ///
    /// # Errors
    ///
    /// Names `share` unless that is from 0.001 to 3.999. Nothing changes then.
    pub fn start_jump(&mut self, share: Decimal) -> Result<(), Error> {
        const NAME: &str = "share";
        let millionths = share.positive(NAME)?.millionths() as u64;
        if !(1_000..=3_999_000).contains(&millionths) {
            return Err(Error::new(NAME, Problem::OutOfRange));
        }
        let share = nearest_quotient(millionths * u64::from(WHOLE_SHARE), 1_000_000) as u16;
        (self.flight, self.jump_share) = (Flight::Ordered, share.min(MAX_SHARE));
        self.timers.buffer = 0;
        Ok(())
    }
}

impl<N: Number> Controller<N> {
    /// Turns it, which aims a dash that is given no direction.
    pub const fn set_facing(&mut self, side: Side) {
        self.facing = match side {
            Side::Left => -1,
            Side::Right => 1,
        };
    }

    /// Replaces its velocity, in pixels a second: a throw or a knock.
    ///
    /// It ends a dash and a climb. A new vertical speed ends a jump, so letting go
    /// of the button does not cut it, and an upward one leaves the ground. Each
    /// part is limited to 1,000 px a tick, and `jump.max_fall` still applies.
    pub fn set_velocity(&mut self, velocity: Vec2<N>) {
        let before = self.velocity();
        if velocity.x != before.x {
            self.vx = Speed::from_per_second(velocity.x, self.rate);
            self.drift = Speed::ZERO;
        }
        if velocity.y != before.y {
            self.lift = 0;
            self.launch(Speed::from_per_second(velocity.y, self.rate));
        }
        self.let_go();
        self.timers.dash = 0;
    }

    /// Ignores left and right for some ticks, so that a knock is not steered out
    /// of. The body keeps its sideways speed until then, or until it lands.
    pub const fn lock_steering(&mut self, ticks: u16) {
        self.timers.steering_lock = ticks;
    }

    /// Gives back its air jumps and dashes, as landing does.
    pub const fn refill(&mut self) {
        self.air_jumps_used = 0;
        self.dashes_used = 0;
    }

    /// Puts the middle of its feet at `position`, in the air, keeping its
    /// [`velocity`](Self::velocity). A rider's is relative, so the platform's speed stays behind.
    ///
    /// Inside a solid it reports a crush on every tick, and can move out.
    ///
    /// # Errors
    ///
    /// If the position is not finite or is out of reach. Nothing changes then.
    pub fn teleport(&mut self, position: Vec2<N>) -> Result<(), Error> {
        const NAME: &str = "position";
        let (x, y) = (
            Grid::checked(position.x, NAME)?,
            Grid::checked(position.y, NAME)?,
        );
        self.body = standing_at(x, y, self.body.x.length() / 2, self.body.y.length(), NAME)?;
        (self.carry_x, self.carry_y) = (Speed::ZERO, Speed::ZERO);
        if self.is_grounded() {
            self.drift = Speed::ZERO;
        }
        self.stance.set(Stance::CLIMBING, false);
        self.stance.set(Stance::WALL_SLIDING, false);
        self.leave_ground();
        Ok(())
    }
}
