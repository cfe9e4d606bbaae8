//! The springs that move a position, following the same goal.

use serde::Deserialize;
use serde_json::json;
use springtail::spring::{
    CruiseParticle, CruiseSpring, Damped, Damper, DoubleParticle, DoubleSpring, LeanParticle,
    LeanSpring, Oscillation, Oscillator, Spring, TimedParticle, TimedSpring,
};
use springtail::{Decimal, Error, Number, NumberKind, Particle, Time};
use springtail_sim::with_number;
use springtail_sim::wording::refusal;

use crate::request::{Answer, Reply};

/// Low enough to show a bounce.
const DAMPING_RATIO: Decimal = Decimal::new(0.35);
/// The timed spring's duration, which is about when the others look still.
const HALF_LIVES_TO_ARRIVE: i64 = 4;
const CRUISING_SPEED: Decimal = Decimal::new(50.0);

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Chase {
    /// The goal on each tick. Every spring starts at rest on the first.
    goals: Vec<f64>,
    half_life: f64,
    rate: u32,
    #[serde(deserialize_with = "crate::work::number")]
    number: NumberKind,
}

struct Kind<N> {
    name: &'static str,
    about: &'static str,
    /// Takes a tick toward a goal, and gives the position.
    step: Box<dyn FnMut(N) -> N>,
}

impl<N> Kind<N> {
    fn new(name: &'static str, about: &'static str, step: impl FnMut(N) -> N + 'static) -> Self {
        let step = Box::new(step);
        Self { name, about, step }
    }
}

impl Chase {
    /// The attached bytes are each kind's position on each tick, as `f64`.
    pub fn run(&self) -> Answer {
        let reply = with_number!(self.number, N => self.follow::<N>());
        Ok(reply.map_err(|error| refusal::of_tuning(error, self.number))?)
    }

    fn follow<N: Number + 'static>(&self) -> Result<Reply, Error> {
        let start = N::nearest(self.goals.first().copied().unwrap_or_default());
        let (mut names, mut bytes) = (Vec::new(), Vec::new());
        for mut kind in kinds(start, Time::seconds(self.half_life), Time::hertz(self.rate))? {
            names.push(json!({ "name": kind.name, "about": kind.about }));
            for &goal in &self.goals {
                bytes.extend((kind.step)(N::nearest(goal)).as_f64().to_le_bytes());
            }
        }
        let value = names.into();
        Ok(Reply { value, bytes })
    }
}

fn kinds<N: Number + 'static>(start: N, half_life: Time, dt: Time) -> Result<Vec<Kind<N>>, Error> {
    let (damper, mut damped) = (Damper::new(half_life, dt)?, Damped::new(start));
    let (spring, mut sprung) = (Spring::new(half_life, dt)?, Particle::at(start));
    let (double, mut doubled) = (DoubleSpring::new(half_life, dt)?, DoubleParticle::at(start));
    let oscillation = Oscillation::from_damping_ratio(DAMPING_RATIO, half_life);
    let (oscillator, mut swung) = (Oscillator::new(oscillation, dt)?, Particle::at(start));
    let duration = Time::from_bits(half_life.to_bits().saturating_mul(HALF_LIVES_TO_ARRIVE));
    let (timed, mut due) = (TimedSpring::new(duration, dt)?, TimedParticle::at(start));
    let cruise = CruiseSpring::new(half_life, CRUISING_SPEED, dt)?;
    let mut cruising = CruiseParticle::at(start);
    let (lean, mut follower) = (LeanSpring::new(half_life, dt)?, LeanParticle::at(start));
    Ok(vec![
        Kind::new("Damper", "Starts at full speed", move |goal| {
            damper.step(&mut damped, goal);
            damped.value()
        }),
        Kind::new(
            "Spring",
            "Starts gently, and does not overshoot",
            move |goal| {
                spring.step(&mut sprung, goal);
                sprung.position()
            },
        ),
        Kind::new("Double", "Starts more gently still", move |goal| {
            double.step(&mut doubled, goal);
            doubled.position()
        }),
        Kind::new(
            "Oscillator",
            "Bounces, at a damping ratio of 0.35",
            move |goal| {
                oscillator.step(&mut swung, goal);
                swung.position()
            },
        ),
        Kind::new("Timed", "Arrives after four half-lives", move |goal| {
            timed.step(&mut due, goal);
            due.position()
        }),
        Kind::new("Cruise", "Keeps to 50 a second", move |goal| {
            cruise.step(&mut cruising, goal);
            cruising.position()
        }),
        Kind::new("Lean", "The spring's path, for less work", move |goal| {
            lean.step(&mut follower, goal);
            follower.position()
        }),
    ])
}
