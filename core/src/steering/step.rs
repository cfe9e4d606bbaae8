//! Preparing and taking a step.

use super::{Character, Handling};
use crate::number::{Real, Scalar};
use crate::planar::Planar;
use crate::spring::{Damped, DoubleSpring, Spring};
use crate::{Decimal, Error, Number, NumberKind, Time, Vec2};

/// A [`Handling`] prepared for one number type and step. Any number of characters can share it.
///
/// With w the wanted velocity, u the immediate velocity, and lim(a, m) for a
/// shortened to length m, a step of Δ is:
///
/// 1. Unless w is zero, u moves toward |u|·ŵ with a half-life of 1/`turn_strength`.
/// 2. If |u| < |w| + ε, then P is the directional share of the acceleration, R is
///    the rest, and the half-life h and compensation c are the acceleration's.
///    Otherwise P is 0 and R, h and c are the deceleration's. ε is 0.0001, or two
///    ulps at |w| if that is more.
/// 3. E = w − u and r = lim(E/Δ, R) + P·ŵ.
/// 4. F(T) = w if T·(E·r) ≥ E·E or |E| < ε, and otherwise lim(u + T·r, max(|u|, |w|)).
/// 5. The velocity takes a [`Spring`] step of half-life h toward F(Δ + c·h/ln 2).
/// 6. u becomes F(Δ), and the position moves by the velocity times Δ.
/// 7. The facing springs toward its goal. It never affects the position.
///
/// With S the largest of |u|, |w|, the speed and |acceleration|·h, one step
/// leaves u and the velocity within 2 ulps plus 10⁻⁵·S of that recurrence,
/// unless rounding decides the test in 2 or 4, or the acceleration saturates.
///
/// A steady wanted velocity is reached exactly if `directional_acceleration` is 0.
/// Otherwise the velocity can now and then stop short of it, where a step's thrust
/// turns u by less than its rounding. It then stays within
/// ε + 2 ulps + δ·|w|·(1 + |w|/(`acceleration`·Δ)), where δ is 2⁻²³ in `f32` and 2⁻³⁰
/// in fixed point. That bound is measured, not proved.
#[derive(Clone, Copy, Debug)]
pub struct Steering<N: Number> {
    speeding: Pace<N>,
    braking: Pace<N>,
    /// The share of the gap to the wanted direction that a step closes.
    turn: N::Real,
    least_margin: N::Real,
    rotation: Rotation<N>,
    /// `None` when no time passes.
    dt: Option<N::Gain>,
}

/// The coefficients for speeding up, or for slowing down.
///
/// They are changes in velocity for one step, so nothing is divided by Δ.
#[derive(Clone, Copy, Debug)]
struct Pace<N: Number> {
    /// R·Δ.
    correction: N::Real,
    /// P·Δ.
    thrust: N::Real,
    /// How many steps ahead the spring aims.
    horizon: N::Real,
    spring: Spring<N>,
}

#[derive(Clone, Copy, Debug)]
enum Rotation<N: Number> {
    Single(Spring<N>),
    Double(DoubleSpring<N>),
}

impl<N: Number> Steering<N> {
    /// Prepares steps of `dt`. A step of zero changes nothing.
    ///
    /// # Errors
    ///
    /// Names `dt` or the field that is negative, not finite, outside its range,
    /// or an acceleration too large for the number type.
    pub fn new(handling: &Handling, dt: Time) -> Result<Self, Error> {
        let seconds = Real::from_time(dt.non_negative("dt")?);
        let directional = handling.directional_acceleration;
        let directional = Real::from_decimal(directional.share("directional_acceleration")?);
        let turns = amount(handling.turn_strength, "turn_strength")? * seconds;
        let rotation = if handling.double_rotation_spring {
            DoubleSpring::new(handling.rotation_half_life, dt).map(Rotation::Double)
        } else {
            spring(handling.rotation_half_life, dt).map(Rotation::Single)
        };
        Ok(Self {
            speeding: Pace::new(
                (handling.acceleration, "acceleration"),
                (handling.acceleration_half_life, "acceleration_half_life"),
                (
                    handling.acceleration_compensation,
                    "acceleration_compensation",
                ),
                directional,
                dt,
            )?,
            braking: Pace::new(
                (handling.deceleration, "deceleration"),
                (handling.deceleration_half_life, "deceleration_half_life"),
                (
                    handling.deceleration_compensation,
                    "deceleration_compensation",
                ),
                Real::ZERO,
                dt,
            )?,
            turn: N::Real::from_exact((turns * Real::LN_2).one_minus_exp_neg()),
            least_margin: N::Real::from_exact(Real::ONE / Real::from_int(10_000)),
            rotation: rotation
                .map_err(|error| Error::new("rotation_half_life", error.problem()))?,
            dt: (dt != Time::ZERO).then(|| N::time_gain(dt)),
        })
    }

    /// Moves `character` one step, toward a velocity of `wanted` units a second.
    ///
    /// It turns toward `facing`, in radians; with none, toward `wanted`; and if
    /// that is zero, toward its last goal. NaN in `wanted` counts as zero, and a
    /// NaN facing as the last goal.
    pub fn step(&self, character: &mut Character<N>, wanted: Vec2<N>, facing: Option<N>) {
        let Some(dt) = self.dt else { return };
        let wanted = wanted.sanitized();
        if is_cruising(character, wanted) {
            self.speeding.smooth(character, wanted);
        } else {
            self.accelerate(character, wanted);
        }
        for (position, smoothed) in character.position.axes.iter_mut().zip(&character.smoothed) {
            let [velocity] = &smoothed.axes;
            position.add(N::scaled_finely(velocity.position, dt));
        }
        self.rotate(character, wanted, facing);
    }

    fn accelerate(&self, character: &mut Character<N>, wanted: Vec2<N>) {
        let aim = Planar::of(wanted);
        let (wanted_speed, way) = aim.split();
        let immediate = &mut character.immediate.axes;
        if self.turn > N::Real::ZERO && wanted_speed > N::Real::ZERO {
            let before = Planar::of_accumulators(*immediate);
            ((way * before.length() - before) * self.turn).add_to(immediate.each_mut());
        }

        let now = Planar::of_accumulators(*immediate);
        let speed = now.length();
        // With a smaller margin, rounding would make cruising count as braking.
        let ulp = N::from_real(wanted_speed).ulp().real();
        let margin = self.least_margin.max(ulp + ulp);
        let pace = if speed - wanted_speed < margin {
            &self.speeding
        } else {
            &self.braking
        };

        let (shortfall, toward) = (aim - now).split();
        let correction = shortfall.min(pace.correction);
        let change = toward * correction + way * pace.thrust;
        // E·r over |E|, which cannot overflow as the squares can.
        let mut progress = correction;
        if pace.thrust > N::Real::ZERO {
            progress = progress + toward.dot(way) * pace.thrust;
        }
        let fastest = speed.max(wanted_speed);
        // Thrust alone would never close a gap within the margin.
        let arrives = |progress| progress >= shortfall || shortfall < margin;

        let goal = if arrives(progress * pace.horizon) {
            wanted
        } else {
            (now + limited(change * pace.horizon, now, fastest)).rounded()
        };
        pace.smooth(character, goal);
        if arrives(progress) {
            character.immediate = Damped::new(wanted);
        } else {
            limited(change, now, fastest).add_to(character.immediate.axes.each_mut());
        }
    }

    fn rotate(&self, character: &mut Character<N>, wanted: Vec2<N>, facing: Option<N>) {
        let last = character.facing_goal();
        let goal = match facing {
            Some(facing) => facing.sanitized_or(last),
            None if wanted == Vec2::ZERO => last,
            None => wanted.angle(),
        };
        character.set_facing_goal(goal);
        let facing = &mut character.facing;
        match &self.rotation {
            Rotation::Double(spring) => spring.step_angle(facing, goal),
            Rotation::Single(spring) => {
                spring.step_angle(&mut facing.visible, goal);
                // A later change to the double spring then starts from here.
                facing.inner = facing.visible;
            }
        }
    }
}

impl<N: Number> Pace<N> {
    /// Each parameter comes with its name.
    fn new(
        (rate, rate_name): (Decimal, &'static str),
        (half_life, half_life_name): (Time, &'static str),
        (compensation, compensation_name): (Decimal, &'static str),
        directional: Real,
        dt: Time,
    ) -> Result<Self, Error> {
        let rate = amount(rate, rate_name)?;
        N::fitted(rate, rate_name)?;
        let spring =
            spring(half_life, dt).map_err(|error| Error::new(half_life_name, error.problem()))?;
        let seconds = Real::from_time(dt);
        let lag = Real::from_time(half_life) / Real::LN_2;
        let lead = amount(compensation, compensation_name)? * lag;
        Ok(Self {
            correction: N::Real::from_exact((Real::ONE - directional) * rate * seconds),
            thrust: N::Real::from_exact(directional * rate * seconds),
            horizon: N::Real::from_exact(Real::ONE + lead / seconds),
            spring,
        })
    }

    #[inline(never)]
    fn smooth(&self, character: &mut Character<N>, goal: Vec2<N>) {
        for (smoothed, goal) in character.smoothed.iter_mut().zip([goal.x, goal.y]) {
            self.spring.step(smoothed, goal);
        }
    }
}

/// Whether the immediate velocity is the wanted one, and is sure to stay so.
///
/// Turning toward its own direction moves it by rounding alone. In fixed point below 2²⁶ ulps that
/// is under an ulp, so within the margin.
#[inline]
fn is_cruising<N: Number>(character: &Character<N>, wanted: Vec2<N>) -> bool {
    let is_small = |part: N| part.magnitude().to_raw() < 1 << 26;
    N::KIND != NumberKind::F32
        && character.immediate.axes == Damped::new(wanted).axes
        && is_small(wanted.x)
        && is_small(wanted.y)
}

/// As much of a change to the velocity `now` as leaves it no faster than `fastest`.
#[inline(never)]
fn limited<N: Number>(change: Planar<N>, now: Planar<N>, fastest: N::Real) -> Planar<N> {
    let after = now + change;
    if !after.is_surely_shorter_than(fastest) {
        let speed = after.length();
        if speed > fastest {
            return after / speed * fastest - now;
        }
    }
    change
}

/// One copy of a long function that is otherwise inlined.
#[inline(never)]
fn spring<N: Number>(half_life: Time, dt: Time) -> Result<Spring<N>, Error> {
    Spring::new(half_life, dt)
}

fn amount(value: Decimal, name: &'static str) -> Result<Real, Error> {
    value.non_negative(name).map(Real::from_decimal)
}

#[cfg(test)]
mod tests {
    use test_kit::Random;

    use super::*;
    use crate::{I16F16, I24F8};

    fn cruising_matches<N: Number>() {
        let mut random = Random(18);
        for _ in 0..20_000 {
            let dt = Time::hertz(random.pick(&[30, 60, 144, 240]));
            let mut handling = Handling::DEFAULT;
            handling.turn_strength = Decimal::new(random.between(0.0, 30.0));
            let steering = Steering::<N>::new(&handling, dt).unwrap();
            let mut vector = || {
                let mut part =
                    || N::from_raw((random.bits() as i32 >> (5 + random.below(27))) as u32);
                Vec2::new(part(), part())
            };
            let (mut short, wanted) = (Character::at(Vec2::ZERO), vector());
            short.set_velocity(vector());
            short.set_immediate_velocity(wanted);
            assert!(is_cruising(&short, wanted));
            let mut general = short;
            steering.speeding.smooth(&mut short, wanted);
            steering.accelerate(&mut general, wanted);
            assert_eq!(short, general, "{wanted:?} with {handling:?}");
        }
    }

    #[test]
    fn cruising_gives_the_general_steps_bits() {
        cruising_matches::<I16F16>();
        cruising_matches::<I24F8>();
    }

    #[test]
    fn what_is_surely_shorter_is_shorter() {
        let (mut random, mut sure) = (Random(18), 0);
        for _ in 0..100_000 {
            let size = random.scale(1e-4, 2e4);
            let mut part = || I16F16::nearest(random.between(-size, size));
            let vector = Planar::of(Vec2::new(part(), part()));
            let share = Decimal::new(1.0 + random.between(-5e-4, 5e-4));
            let limit = vector.length() * Real::from_decimal(share);
            if vector.is_surely_shorter_than(limit) {
                assert!(vector.length() < limit);
                sure += 1;
            }
        }
        assert!(sure > 20_000, "{sure}");
    }
}
