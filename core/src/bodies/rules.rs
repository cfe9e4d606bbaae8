//! The single steps: integrate, settle, walls and pairs.

use super::{Ball, Settings, Walls};
use crate::number::{Accumulator, Real, Scalar};
use crate::planar::Planar;
use crate::{Decimal, Error, Number, Problem, Time, Vec2};

/// [`Settings`] prepared for one number type and step.
///
/// These rules suit balls that meet now and then. They do not hold up a stack or keep
/// an elastic ball's height, and under weak gravity they stop a ball in mid-air: a
/// [`World`](super::World) has none of these faults.
///
/// ```
/// use springtail::bodies::{Ball, Rules, Settings};
/// use springtail::{Time, Vec2};
///
/// let rules = Rules::new(&Settings::DEFAULT, Time::hertz(60))?;
/// let mut marble = Ball::new(Vec2::ZERO, 1.0_f32)?.with_velocity(Vec2::new(20.0, 0.0));
/// let mut target = Ball::new(Vec2::new(2.5, 0.0), 2.0)?;
/// assert_eq!(rules.collide(&mut marble, &mut target), Some(20.0));
/// assert!((target.velocity().x - 4.4).abs() < 1e-5);
/// # Ok::<(), springtail::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Rules<N: Number> {
    pub(super) dt: Time,
    pub(super) dt_gain: N::Gain,
    /// Minus the share of the velocity that a step takes.
    damping: N::Gain,
    pub(super) rest_speed: N,
    pub(super) quiet_speed: N,
    pub(super) sleep_time: Time,
    restitution: N::Real,
    bounce_speed: N::Real,
}

impl<N: Number> Rules<N> {
    /// Prepares steps of `dt`. With a step of zero, integrating and settling change nothing.
    ///
    /// # Errors
    ///
    /// Names `dt` or the field that is negative, not finite, outside its range,
    /// or a speed too large for the number type.
    pub fn new(settings: &Settings, dt: Time) -> Result<Self, Error> {
        let sixtieths = Real::from_time(dt.non_negative("dt")?) * Real::from_int(60);
        let lost = match settings.velocity_kept.share("velocity_kept")?.millionths() {
            0 => Real::ONE,
            kept => (minus_log(kept as i32) * sixtieths).one_minus_exp_neg(),
        };
        let restitution = Real::from_decimal(settings.restitution.share("restitution")?);
        Ok(Self {
            dt,
            dt_gain: N::time_gain(dt),
            damping: N::gain((-lost).parts())
                .ok_or(Error::new("velocity_kept", Problem::OutOfRange))?,
            rest_speed: speed(settings.rest_speed, "rest_speed")?,
            quiet_speed: speed(settings.quiet_speed, "quiet_speed")?,
            sleep_time: settings.sleep_time.non_negative("sleep_time")?,
            restitution: N::Real::from_exact(restitution),
            bounce_speed: speed::<N>(settings.bounce_speed, "bounce_speed")?.real(),
        })
    }

    /// Takes a semi-implicit step under `acceleration`, in units a second squared:
    /// `v⁺ = v + a·Δ` and `p⁺ = p + v⁺·Δ`.
    ///
    /// Its error is that of [`Stepper::step`](crate::stepper::Stepper::step).
    pub fn integrate(&self, ball: &mut Ball<N>, acceleration: Vec2<N>) {
        if self.dt != Time::ZERO {
            ball.asleep = false;
            self.accelerate(ball, acceleration.sanitized());
            self.travel(ball);
        }
    }

    /// Damps the velocity, counts the resting time, and stops the ball if it is
    /// below the rest speed or has been quiet for the sleep time.
    ///
    /// The damped velocity stays within a step of `v·kept^(60·t)`, plus 10⁻⁶ of v
    /// (and 10⁻³⁸ in `f32`).
    pub fn settle(&self, ball: &mut Ball<N>) {
        if self.dt == Time::ZERO {
            return;
        }
        self.damp(ball);
        let quiet = is_shorter(ball.velocity(), self.quiet_speed);
        self.count_rest(ball, quiet);
        if (quiet && ball.resting == self.sleep_time)
            || is_shorter(ball.velocity(), self.rest_speed)
        {
            ball.stop();
        }
    }

    /// Moves a ball back inside `walls`, and turns its velocity inward where it was leaving.
    ///
    /// An impact at speed s rebounds at `s·restitution·min(1, s/bounce_speed)`,
    /// within a step plus 10⁻⁶ of that. If the ball touches a wall, this gives the
    /// fastest impact, in units a second, or zero if it was not leaving.
    pub fn confine(&self, ball: &mut Ball<N>, walls: &Walls<N>) -> Option<N> {
        let mut hardest = None;
        let room = walls.room(ball.radius());
        for (axis, span) in ball.motion.axes.iter_mut().zip(room) {
            let (position, velocity) = (axis.position.value(), axis.velocity.value());
            if position > span.least && position < span.most {
                continue;
            }
            let wall = span.nearest(position);
            axis.position = Accumulator::new(wall);
            let mut impact = N::ZERO;
            if (velocity < N::ZERO && wall == span.least)
                || (velocity > N::ZERO && wall == span.most)
            {
                impact = velocity.magnitude();
                axis.velocity = Accumulator::new(self.reflected(velocity));
            }
            ball.asleep &= wall == position;
            if hardest < Some(impact) {
                hardest = Some(impact);
            }
        }
        hardest
    }

    /// Separates two overlapping balls along the line of their centres, the
    /// lighter moving further, and makes them rebound if they are closing.
    ///
    /// If they overlapped, this gives their closing speed in units a second, or
    /// zero if they were parting. Balls with one centre part along x. Each change
    /// is within a step, plus 10⁻⁶ of the radii for a position and of the
    /// relative speed for a velocity.
    pub fn collide(&self, first: &mut Ball<N>, second: &mut Ball<N>) -> Option<N> {
        let offset = second.position() - first.position();
        let near = first.radius().plus(second.radius());
        if offset.x.magnitude() > near || offset.y.magnitude() > near {
            return None;
        }
        let (distance, normal) =
            line_of_centres(Planar::of(second.position()) - Planar::of(first.position()));
        let overlap = first.radius().real() + second.radius().real() - distance;
        if overlap <= N::Real::ZERO {
            return None;
        }
        let relative = Planar::of(first.velocity()) - Planar::of(second.velocity());
        let closing = relative.dot(normal).max(N::Real::ZERO);
        let parting = closing + self.rebound(closing);
        let shares = [-first.share_against(second), second.share_against(first)];
        for (ball, share) in [first, second].into_iter().zip(shares) {
            ball.asleep = false;
            (normal * (overlap * share)).add_to(ball.positions());
            (normal * (parting * share)).add_to(ball.velocities());
        }
        Some(N::from_real(closing))
    }

    pub(super) fn accelerate(&self, ball: &mut Ball<N>, acceleration: Vec2<N>) {
        let parts = [acceleration.x, acceleration.y];
        for (velocity, part) in ball.velocities().into_iter().zip(parts) {
            velocity.add(part.scaled(self.dt_gain));
        }
    }

    pub(super) fn travel(&self, ball: &mut Ball<N>) {
        for axis in &mut ball.motion.axes {
            axis.position
                .add(N::scaled_finely(axis.velocity, self.dt_gain));
        }
    }

    pub(super) fn damp(&self, ball: &mut Ball<N>) {
        for velocity in ball.velocities() {
            velocity.add(N::scaled_finely(*velocity, self.damping));
        }
    }

    pub(super) fn count_rest(&self, ball: &mut Ball<N>, resting: bool) {
        let dt = self.dt.to_bits();
        let so_far = ball.resting.to_bits().saturating_add(dt);
        ball.resting = if !resting {
            Time::ZERO
        } else if so_far.saturating_add(dt >> 4) >= self.sleep_time.to_bits() {
            // Thirty rounded sixtieths fall just short of half a second.
            self.sleep_time
        } else {
            Time::from_bits(so_far)
        };
    }

    /// The speed that an impact gives back.
    pub(super) fn rebound(&self, impact: N::Real) -> N::Real {
        let full = impact * self.restitution;
        if impact < self.bounce_speed {
            full * (impact / self.bounce_speed)
        } else {
            full
        }
    }

    /// One axis of a velocity after it has met a wall.
    pub(super) fn reflected(&self, velocity: N) -> N {
        let speed = N::from_real(self.rebound(velocity.magnitude().real()));
        if velocity > N::ZERO {
            speed.negated()
        } else {
            speed
        }
    }
}

/// The length and direction of the offset between two centres.
pub(super) fn line_of_centres<N: Number>(offset: Planar<N>) -> (N::Real, Planar<N>) {
    match offset.split() {
        (distance, normal) if distance > N::Real::ZERO => (distance, normal),
        (distance, _) => (distance, Planar::new(N::Real::ONE, N::Real::ZERO)),
    }
}

/// Whether its length is below `limit`. Most vectors need no root.
pub(super) fn is_shorter<N: Number>(vector: Vec2<N>, limit: N) -> bool {
    let (x, y) = (vector.x.magnitude(), vector.y.magnitude());
    x < limit && y < limit && (x.plus(y) < limit || vector.length() < limit)
}

fn speed<N: Number>(value: Decimal, name: &'static str) -> Result<N, Error> {
    N::from_decimal(value.non_negative(name)?).ok_or(Error::new(name, Problem::TooLarge))
}

/// −ln x, for x from one to a million millionths.
fn minus_log(millionths: i32) -> Real {
    const ONE: i32 = 1_000_000;
    // Doubling brings x to at least ½, where ln x = −2·artanh((1 − x)/(1 + x)) converges fast.
    let doublings = (0..20).take_while(|&n| millionths << n < ONE / 2).count() as i32;
    let x = millionths << doublings;
    let z = Real::from_int(ONE - x) / Real::from_int(ONE + x);
    let series = (0..10).rev().fold(Real::ZERO, |sum, term| {
        sum * z * z + Real::ONE / Real::from_int(2 * term + 1)
    });
    (series * z).shifted(1) + Real::LN_2 * Real::from_int(doublings)
}
