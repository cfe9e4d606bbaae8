//! Round bodies, one or two at a time.

use springtail::bodies::{Ball, Rules, Settings, Walls};
use springtail::{Number, Time, Vec2};

use crate::export::{Answer, Argument, Flag, InOut, Maybe, Out};
use crate::status::{Checked, Explained, Status};
use crate::values::{RawDecimal, RawTime, RawVec2};

structures!(
    /// How balls bounce and come to rest. The defaults suit a box of 100 by 100, a gravity
    /// of 250 and radii from 4 to 24.
    #[in_c(parameters, ball_settings)]
    struct RawSettings {
        /// The share of its velocity that a ball keeps for each 1/60 s; 0.997 by default.
        velocity_kept: RawDecimal,
        /// A ball slower than this, in units a second, stops at once; 0.05 by default.
        rest_speed: RawDecimal,
        /// A ball slower than this counts as resting; 8 by default. With 0, nothing sleeps.
        quiet_speed: RawDecimal,
        /// How long a ball rests before it stops; 0.5 s by default.
        sleep_time: RawTime,
        /// The share of a hard impact's speed that comes back; 0.1 by default.
        restitution: RawDecimal,
        /// The impact speed below which the restitution fades; 15 by default.
        bounce_speed: RawDecimal,
        reserved: [i64; 8],
    }

    /// The box that balls stay in, by the corners with the least and the greatest x and y.
    #[in_c(plain, walls)]
    struct RawWalls<N> {
        min: RawVec2<N>,
        max: RawVec2<N>,
    }

    /// What a ball is and does.
    #[in_c(plain, ball_info)]
    struct Info<N> {
        /// How long it has been resting, up to the sleep time.
        resting_time: RawTime,
        /// Its centre.
        position: RawVec2<N>,
        /// In units a second.
        velocity: RawVec2<N>,
        radius: N,
        kind: u32,
        /// A world has put it to sleep.
        asleep: Flag,
        reserved: [u8; 15],
    }

    /// Whether a ball met something, and how hard.
    #[in_c(plain, impact)]
    struct Impact<N> {
        /// The closing speed in units a second, or 0 if they were not closing.
        speed: N,
        touched: Flag,
        reserved: [u8; 11],
    }
);

opaque!(
    /// A round body, whose mass is its radius squared.
    #[bytes(96, hashed)]
    type ball<N> = Ball<N>;

    /// Settings prepared for one step, for balls that meet now and then. Stacks need a world.
    #[bytes(128)]
    type ball_rules<N> = Rules<N>;
);

functions!(
    /// Fills it with the defaults.
    fn ball_settings_init(settings: Out<RawSettings>) -> Checked {
        settings.put(Settings::DEFAULT.into());
        Ok(())
    }

    /// A still ball of kind 0, with its centre at `position`.
    fn ball_init<N>(ball: Out<Ball<N>>, position: Vec2<N>, radius: N) -> Explained {
        ball.put(Ball::new(position, radius)?);
        Ok(())
    }

    /// Reads it.
    fn ball_get<N>(ball: &Ball<N>, info: Out<Info<N>>) -> Checked {
        info.put(Info::of(ball));
        Ok(())
    }

    /// Moves its centre, and wakes it.
    fn ball_set_position<N>(ball: &mut Ball<N>, position: Vec2<N>) -> Checked {
        ball.set_position(position);
        Ok(())
    }

    /// Sets its velocity in units a second, and wakes it.
    fn ball_set_velocity<N>(ball: &mut Ball<N>, velocity: Vec2<N>) -> Checked {
        ball.set_velocity(velocity);
        Ok(())
    }

    /// Resizes it, and wakes it.
    fn ball_set_radius<N>(ball: &mut Ball<N>, radius: N) -> Checked {
        Ok(ball.set_radius(radius)?)
    }

    /// Sets a number for your own use, which the physics ignores.
    fn ball_set_kind<N>(ball: &mut Ball<N>, kind: u32) -> Checked {
        ball.set_kind(kind);
        Ok(())
    }

    /// Whether the kinds are equal, and radii, positions and velocities are within `tolerance`.
    fn ball_is_close_to<N>(
        ball: &Ball<N>,
        other: &Ball<N>,
        tolerance: N,
        close: Out<bool>,
    ) -> Checked {
        close.put(ball.is_close_to(other, tolerance));
        Ok(())
    }

    /// Prepares steps of `dt`.
    fn ball_rules_init<N>(rules: Out<Rules<N>>, settings: &RawSettings, dt: Time) -> Explained {
        rules.put(Rules::new(&(*settings).into(), dt)?);
        Ok(())
    }

    /// Takes a semi-implicit step under `acceleration`, in units a second squared.
    fn ball_rules_integrate<N>(
        rules: &Rules<N>,
        ball: &mut Ball<N>,
        acceleration: Vec2<N>,
    ) -> Checked {
        rules.integrate(ball, acceleration);
        Ok(())
    }

    /// Damps the velocity, and stops a ball that is slow or has been quiet for long enough.
    fn ball_rules_settle<N>(rules: &Rules<N>, ball: &mut Ball<N>) -> Checked {
        rules.settle(ball);
        Ok(())
    }

    /// Moves a ball back inside the walls, and makes it rebound. `impact` may be null.
    fn ball_rules_confine<N>(
        rules: &Rules<N>,
        ball: &mut Ball<N>,
        walls: Walls<N>,
        impact: Maybe<Impact<N>>,
    ) -> Checked {
        let speed = rules.confine(ball, &walls);
        impact.put(|| Impact::of(speed));
        Ok(())
    }

    /// Separates two different balls if they overlap, and makes them rebound if they are
    /// closing. `impact` may be null.
    fn ball_rules_collide<N>(
        rules: &Rules<N>,
        first: InOut<Ball<N>>,
        second: InOut<Ball<N>>,
        impact: Maybe<Impact<N>>,
    ) -> Checked {
        let (first, second) = first
            .beside(second)
            .ok_or(Status::INCONSISTENT.about("second"))?;
        let speed = rules.collide(first, second);
        impact.put(|| Impact::of(speed));
        Ok(())
    }
);

mirrored!(
    RawSettings,
    Settings,
    Settings::DEFAULT,
    [
        velocity_kept,
        rest_speed,
        quiet_speed,
        sleep_time,
        restitution,
        bounce_speed
    ]
);

impl<N: Number> Info<N> {
    pub(crate) fn of(ball: &Ball<N>) -> Self {
        Self {
            resting_time: ball.resting_time().into(),
            position: ball.position().into_raw(),
            velocity: ball.velocity().into_raw(),
            radius: ball.radius(),
            kind: ball.kind(),
            asleep: ball.is_asleep().into(),
            reserved: [0; 15],
        }
    }
}

impl<N: Number> Impact<N> {
    fn of(speed: Option<N>) -> Self {
        Self {
            speed: speed.unwrap_or(N::ZERO),
            touched: speed.is_some().into(),
            reserved: [0; 11],
        }
    }
}

impl<N: Number + Argument<Raw = N>> Argument for Walls<N> {
    type Raw = RawWalls<N>;

    unsafe fn accept(raw: RawWalls<N>) -> Result<Self, Status> {
        // SAFETY: vectors hold no pointer.
        let (min, max) = unsafe { (Vec2::accept(raw.min)?, Vec2::accept(raw.max)?) };
        Self::new(min, max).map_err(|error| error.problem().into())
    }
}
