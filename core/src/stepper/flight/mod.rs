//! A stepper prepared for one step and one acceleration.
//!
//! Each step of a parabola travels a·Δ² further than the last. So, starting from a travel
//! of (v + β·a·Δ)·Δ, a step needs no multiplication (this is forward differencing):
//!
//! ```text
//! position += travel
//! travel   += a·Δ²
//! ```

mod kernel;

use super::Stepper;
use crate::hash::{State, Visitor};
use crate::number::kernels::FlightKernel;
use crate::number::{Accumulator, Arithmetic, Real};
use crate::particle::Axis;
use crate::quantity::Axes;
use crate::{Error, Number, Particle, Problem, Quantity, Time};

/// A particle in free flight, for which a step is two additions an axis.
///
/// It works in per-tick units, so it holds its own state. To bounce or steer,
/// take the [`particle`](Self::particle) out, change it and make a new flight.
///
/// ```
/// use springtail::stepper::{Flight, Stepper};
/// use springtail::{I16F16, Particle, Time, Vec2};
///
/// let thrown: Particle<Vec2<I16F16>> = Particle::new(Vec2::ZERO, Vec2::from_ints(90, -600));
/// let gravity = Vec2::from_ints(0, 1800);
/// let mut spark = Flight::new(Stepper::Midpoint, &thrown, gravity, Time::hertz(60))?;
/// for _ in 0..20 {
///     spark.step();
/// }
/// assert_eq!(spark.position(), Vec2::from_ints(30, -100));
/// # Ok::<(), springtail::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format), defmt(bound()))]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(bound = "")
)]
pub struct Flight<Q: Quantity> {
    axes: <Q as Axes<Q::Number>>::Each<Course<Q::Number>>,
    stepper: Stepper,
    dt: Time,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format), defmt(bound()))]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(bound = "")
)]
struct Course<N: Number> {
    position: Accumulator<N>,
    /// The next step's change in position. Stored flights and diffs fix the outer names.
    #[cfg_attr(feature = "serde", serde(rename = "stride"))]
    travel: N::PerStep,
    /// a·Δ².
    #[cfg_attr(feature = "serde", serde(rename = "bend"))]
    travel_change: N::PerStep,
}

impl<Q: Quantity> Flight<Q> {
    /// Launches `particle` under `acceleration`, in units a second squared, in steps of `dt`.
    ///
    /// # Errors
    ///
    /// If `dt` is not above zero, or is so long that one step's travel is half
    /// of the number type's range.
    pub fn new(
        stepper: Stepper,
        particle: &Particle<Q>,
        acceleration: Q,
        dt: Time,
    ) -> Result<Self, Error> {
        let seconds = Real::from_time(dt.positive("dt")?);
        let mut fits = true;
        let mut per_step = |real: Real| {
            let change = Q::Number::per_step(real);
            fits &= change.is_some();
            change.unwrap_or_default()
        };
        let axes = acceleration.zip(&particle.axes, |axis, acceleration| {
            let change = acceleration.exact() * seconds;
            Course {
                position: axis.position,
                travel: per_step((axis.velocity.exact() + stepper.beta() * change) * seconds),
                travel_change: per_step(change * seconds),
            }
        });
        if fits {
            Ok(Self { axes, stepper, dt })
        } else {
            Err(Error::new("dt", Problem::TooLarge))
        }
    }

    /// Advances by one step, saturating.
    ///
    /// For 50,000 steps the position stays within an ulp of the stepper's exact
    /// recurrence, plus 2⁻²⁷ (2⁻²¹ in `f32`) of |v|·t + |a|·t².
    #[inline]
    pub fn step(&mut self) {
        let unused = Q::default();
        Q::update(
            &mut self.axes,
            unused,
            unused,
            #[inline(always)]
            |course, _, _| {
                Q::Number::coast(
                    &mut course.position,
                    &mut course.travel,
                    course.travel_change,
                );
            },
        );
    }

    /// Where it is.
    #[must_use]
    pub fn position(&self) -> Q {
        Q::gather(&self.axes, |course| course.position.value())
    }

    /// Its position and its velocity in units a second. This costs a division an axis.
    #[must_use]
    pub fn particle(&self) -> Particle<Q> {
        let seconds = Real::from_time(self.dt);
        let axes = Q::default().zip(&self.axes, |course, _| Axis {
            position: course.position,
            velocity: Accumulator::from_exact(
                (Q::Number::per_step_exact(course.travel)
                    - self.stepper.beta() * Q::Number::per_step_exact(course.travel_change))
                    / seconds,
            ),
        });
        Particle { axes }
    }
}

impl<Q: Quantity> State for Flight<Q> {
    fn visit(&self, visitor: &mut impl Visitor) {
        Q::visit_each(&self.axes, visitor);
        visitor.field("stepper", &(self.stepper as u8));
        visitor.field("dt", &self.dt);
    }
}

impl<N: Number> State for Course<N> {
    fn visit(&self, visitor: &mut impl Visitor) {
        visitor.field("position", &self.position);
        visitor.field("stride", &self.travel);
        visitor.field("bend", &self.travel_change);
    }
}
