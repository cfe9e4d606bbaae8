//! Throws at a target, by the dearest way to give one: a speed, rounded to whole ticks.

use springtail::aim::Aim;
use springtail::stepper::Stepper;
use springtail::{Decimal, I16F16, Number, Time, Vec2};

use crate::{Meter, ours};

const TICK: Time = Time::hertz(60);
const SPEED: Decimal = Decimal::from_int(700);
const GRAVITY: i32 = 900;

pub(crate) fn run(meter: &mut impl Meter) {
    springtail::<I16F16>(meter);
    springtail::<f32>(meter);
}

fn springtail<N: Number>(meter: &mut impl Meter) {
    meter.row("Aim a throw", ours::<N>());
    for arc in [Aim::low_arc(SPEED), Aim::high_arc(SPEED)] {
        let aim = arc.with_stepper(Stepper::Midpoint, TICK);
        for (x, y) in [(120, -30), (-310, 45), (17, -140), (64, 0), (-5, 200)] {
            let input = (aim, Vec2::from_ints(x, y), N::from_int(GRAVITY));
            let mut launch = None;
            meter.call(&mut launch, &input, |launch, (aim, target, gravity)| {
                *launch = aim.solve(*target, *gravity).ok();
            });
            // By how much the exact parabola misses.
            meter.error(|| {
                let launch = launch.expect("every target is in range");
                let (velocity, seconds) = (launch.velocity, launch.time.as_f64());
                let fallen = f64::from(GRAVITY) * seconds * seconds / 2.0;
                libm::hypot(
                    velocity.x.as_f64() * seconds - f64::from(x),
                    velocity.y.as_f64() * seconds + fallen - f64::from(y),
                )
            });
        }
    }
}
