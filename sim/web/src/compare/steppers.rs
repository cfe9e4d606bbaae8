//! One jump, as each stepper flies it.

use serde::Deserialize;
use serde_json::{Value, json};
use springtail::jump::{Jump, JumpShape};
use springtail::stepper::{Stepper, closed_form};
use springtail::{Decimal, Error, Number, NumberKind, Particle, Time, YAxis};
use springtail_sim::with_number;
use springtail_sim::wording::refusal;

use crate::request::Answer;

/// How many pieces the exact parabola is drawn in.
const PIECES: u32 = 64;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Throw {
    height: f64,
    time_up: f64,
    rate: u32,
    #[serde(deserialize_with = "crate::work::number")]
    number: NumberKind,
}

impl Throw {
    /// Each path is of seconds and heights, until it is back at the ground.
    pub fn run(&self) -> Answer {
        let paths = with_number!(self.number, N => self.paths::<N>());
        Ok(paths
            .map_err(|it| refusal::of_tuning(it, self.number))?
            .into())
    }

    fn paths<N: Number>(&self) -> Result<Value, Error> {
        let shape = JumpShape::from_time_up(Decimal::new(self.height), Time::seconds(self.time_up));
        let jump = Jump::<N>::new(shape, YAxis::Up)?;
        let launched = Particle::new(N::ZERO, jump.launch());
        let mut exact = Vec::new();
        for piece in 0..=PIECES {
            let seconds = 2.0 * self.time_up * f64::from(piece) / f64::from(PIECES);
            let body = closed_form(&launched, jump.gravity(), Time::seconds(seconds))?;
            exact.push([seconds, body.position().as_f64()]);
        }
        let dt = Time::hertz(self.rate);
        let mut steppers = Vec::new();
        for stepper in Stepper::ALL {
            let (mut body, mut path) = (launched, vec![[0.0; 2]]);
            while body.velocity() > N::ZERO || body.position() > N::ZERO {
                stepper.step(&mut body, jump.gravity(), dt)?;
                path.push([path.len() as f64 * dt.as_f64(), body.position().as_f64()]);
            }
            steppers.push(json!({ "name": stepper.name(), "path": path }));
        }
        Ok(json!({ "exact": exact, "steppers": steppers }))
    }
}
