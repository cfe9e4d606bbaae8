//! From the jump that you want to the launch speed and gravity that give it.
//!
//! Describe the jump with a [`JumpShape`], in heights and times, and solve it
//! into a [`Jump`]. Every solver rests on two equations: a rise of H in T
//! seconds needs a launch of 2H/T and a gravity of 2H/T².
//!
//! ```
//! use springtail::jump::{Jump, JumpShape};
//! use springtail::{Decimal, Particle, Time, YAxis, stepper::Stepper};
//!
//! const SHAPE: JumpShape = JumpShape::from_time_up(Decimal::new(32.0), Time::seconds(0.4));
//!
//! let jump = Jump::new(SHAPE, YAxis::Down)?;
//! let mut hero = Particle::new(100.0_f32, jump.launch());
//! for _ in 0..24 {
//!     let gravity = jump.gravity_at(hero.velocity());
//!     Stepper::Midpoint.step(&mut hero, gravity, Time::hertz(60))?;
//! }
//! assert!((hero.position() - 68.0).abs() < 1e-4);
//! # Ok::<(), springtail::Error>(())
//! ```

mod shape;
mod solve;
mod stepped;

pub use shape::JumpShape;

use crate::number::Real;
use crate::stepper::Stepper;
use crate::{Error, Number, Time, YAxis};

/// A solved jump. Velocities and gravities have the signs of its [`YAxis`]; heights are positive.
///
/// Each result is within half an ulp (2⁻³² s for times) plus 2⁻²⁶ of itself,
/// unless a time down takes over three quarters of an airtime.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Jump<N: Number> {
    axis: YAxis,
    /// These three are magnitudes.
    launch: N,
    gravity: N,
    fall_gravity: N,
    height: N,
    /// The most that rounding can leave of the launch at the apex.
    apex_speed: N,
    time_up: Time,
    time_down: Time,
    keep: Real,
    /// keep · launch.
    cut_speed: N,
}

impl<N: Number> Jump<N> {
    /// Solves `shape` for a game whose y points along `axis`.
    ///
    /// # Errors
    ///
    /// If a parameter is outside the range that its constructor gives, or makes
    /// a height, speed or gravity that is too large or too small for `N`. The error
    /// names the parameter to change.
    pub fn new(shape: JumpShape, axis: YAxis) -> Result<Self, Error> {
        solve::solve(&shape, axis)
    }

    /// The velocity to leave the ground with, in units a second.
    #[must_use]
    pub fn launch(&self) -> N {
        self.axis.upward(self.launch)
    }

    /// The acceleration while rising, in units a second squared.
    #[must_use]
    pub fn gravity(&self) -> N {
        self.axis.upward(self.gravity.negated())
    }

    /// The acceleration while falling, in units a second squared.
    #[must_use]
    pub fn fall_gravity(&self) -> N {
        self.axis.upward(self.fall_gravity.negated())
    }

    /// [`gravity`](Self::gravity) if `velocity` is upward, else [`fall_gravity`](Self::fall_gravity).
    ///
    /// What rounding leaves of the launch at the apex does not count as upward, so
    /// an apex on a tick changes the gravity on that tick in every number type.
    #[must_use]
    pub fn gravity_at(&self, velocity: N) -> N {
        if self.axis.upward(velocity) > self.apex_speed {
            self.gravity()
        } else {
            self.fall_gravity()
        }
    }

    /// The height of the apex, in the game's units.
    #[must_use]
    pub fn height(&self) -> N {
        self.height
    }

    /// From the launch to the apex.
    #[must_use]
    pub fn time_up(&self) -> Time {
        self.time_up
    }

    /// From the apex back to the height of the launch.
    #[must_use]
    pub fn time_down(&self) -> Time {
        self.time_down
    }

    /// How much higher a body at `velocity` will go: v²/(2·|gravity|) while it rises, else zero.
    ///
    /// It saturates.
    #[must_use]
    pub fn height_to_come(&self, velocity: N) -> N {
        let speed = self.rise(velocity).unwrap_or(N::ZERO).exact();
        N::from_exact(stepped::apex(speed, self.gravity.exact()))
    }

    /// An upward `velocity` times the shape's `keep`; a fall is untouched.
    ///
    /// Call it once, when the button is released. Every release then shortens the jump.
    #[must_use]
    pub fn cut_by_scaling(&self, velocity: N) -> N {
        self.cut(velocity, |speed| N::from_exact(speed.exact() * self.keep))
    }

    /// An upward `velocity` held to `keep` times the launch; a fall is untouched.
    ///
    /// It is safe to call on every tick that the button is up. A late release changes nothing.
    #[must_use]
    pub fn cut_by_clamping(&self, velocity: N) -> N {
        self.cut(velocity, |speed| {
            if speed > self.cut_speed {
                self.cut_speed
            } else {
                speed
            }
        })
    }

    /// The highest position, above the start, that `stepper` reaches in steps of `dt`.
    ///
    /// It differs from [`height`](Self::height) by the stepper's drift, and because the
    /// apex may fall between two ticks. [`JumpShape::with_stepper`] makes up for both.
    /// It is within half an ulp plus 2⁻²⁶ of (launch + gravity·Δ)²/(2·gravity).
    /// A step of zero gives the apex itself.
    ///
    /// # Errors
    ///
    /// If `dt` is negative or not finite, or the peak is too large for `N`.
    pub fn stepped_peak(&self, stepper: Stepper, dt: Time) -> Result<N, Error> {
        let ticks = stepped::Ticks::new(stepper, dt)?;
        N::fitted(ticks.peak(self.launch.exact(), self.gravity.exact()), "dt")
    }

    fn cut(&self, velocity: N, shorten: impl FnOnce(N) -> N) -> N {
        self.rise(velocity).map_or(velocity.sanitized(), |speed| {
            self.axis.upward(shorten(speed))
        })
    }

    /// The upward speed, if there is any.
    fn rise(&self, velocity: N) -> Option<N> {
        Some(self.axis.upward(velocity)).filter(|&speed| speed > N::ZERO)
    }
}
