//! Throws at a target.

use springtail::aim::{Aim, AimError};
use springtail::stepper::Stepper;
use springtail::{Decimal, Time, Vec2};

use crate::export::{Answer, Maybe, Out};
use crate::status::{Checked, Explained, Failure, Status};
use crate::values::{RawTime, RawVec2};

structures!(
    /// How to throw, and when the throw arrives.
    #[in_c(plain, launch)]
    struct RawLaunch<N> {
        /// From the launch to the target. With a stepper it is a whole number of steps.
        time: RawTime,
        /// In units a second.
        velocity: RawVec2<N>,
        reserved: [u32; 4],
    }
);

opaque!(
    /// Which arc to take to a target. It is checked when it is solved.
    #[bytes(64)]
    type aim = Aim;
);

functions!(
    /// Arrives after `time`, which is above zero.
    fn aim_init_time(aim: Out<Aim>, time: Time) -> Checked {
        aim.put(Aim::from_time(time));
        Ok(())
    }

    /// Rises to `apex` units above the start, zero or more, and comes down on the target.
    fn aim_init_apex(aim: Out<Aim>, apex: Decimal) -> Checked {
        aim.put(Aim::from_apex(apex));
        Ok(())
    }

    /// The flatter of the two arcs that start at `speed` units a second, which is above zero.
    fn aim_init_low_arc(aim: Out<Aim>, speed: Decimal) -> Checked {
        aim.put(Aim::low_arc(speed));
        Ok(())
    }

    /// The steeper of the two.
    fn aim_init_high_arc(aim: Out<Aim>, speed: Decimal) -> Checked {
        aim.put(Aim::high_arc(speed));
        Ok(())
    }

    /// Rounds the flight to whole steps of `dt`, so that `stepper` lands on the target.
    fn aim_set_stepper(aim: &mut Aim, stepper: Stepper, dt: Time) -> Checked {
        *aim = aim.with_stepper(stepper, dt);
        Ok(())
    }

    /// The launch toward a target that is `displacement` away. `gravity` is the acceleration
    /// along y, in units a second squared, so it is positive if y points down.
    ///
    /// If the speed or the apex is too low, it returns SPRINGTAIL_OUT_OF_RANGE and writes the
    /// least that is enough to `least`, which may be null. Otherwise it leaves `least` alone.
    fn aim_solve<N>(
        aim: &Aim,
        displacement: Vec2<N>,
        gravity: N,
        launch: Out<RawLaunch<N>>,
        least: Maybe<Decimal>,
    ) -> Explained {
        let solved = aim.solve(displacement, gravity);
        let solved = solved.map_err(|error| failure(error, least))?;
        launch.put(RawLaunch {
            time: solved.time.into(),
            velocity: solved.velocity.into_raw(),
            reserved: [0; 4],
        });
        Ok(())
    }
);

/// Also writes the least speed or apex, if the error gives one.
fn failure(error: AimError, place: Maybe<Decimal>) -> Failure {
    let (name, least) = match error {
        AimError::SpeedTooLow { least } => ("speed", least),
        AimError::ApexTooLow { least } => ("apex", least),
        AimError::Parameter(error) => return error.into(),
        _ => return Status::REFUSED.about("aim"),
    };
    place.put(|| least);
    Status::OUT_OF_RANGE.about(name)
}
