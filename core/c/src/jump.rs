//! Jumps from a designer's heights and times.

use springtail::jump::{Jump, JumpShape};
use springtail::stepper::Stepper;
use springtail::{Decimal, Time, YAxis};

use crate::export::{Argument, Out};
use crate::status::{Checked, Explained, Status};
use crate::values::RawTime;

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub(crate) struct RawAxis(u32);

constants!(
    /// The values of springtail_y_axis: which way y grows in your game.
    #[prefix("Y_")]
    impl RawAxis {
        /// As on a screen, so a launch is negative.
        const DOWN: Self = Self(0);
        /// As on a graph, so a launch is positive.
        const UP: Self = Self(1);
    }
);

impl Argument for YAxis {
    type Raw = RawAxis;

    unsafe fn accept(raw: RawAxis) -> Result<Self, Status> {
        match raw {
            RawAxis::DOWN => Ok(Self::Down),
            RawAxis::UP => Ok(Self::Up),
            _ => Err(Status::OUT_OF_RANGE),
        }
    }
}

structures!(
    /// A solved jump's figures. The launch and the gravities have the signs of its y axis.
    #[in_c(plain, jump_figures)]
    struct Figures<N> {
        time_up: RawTime,
        time_down: RawTime,
        /// The velocity to leave the ground with, in units a second.
        launch: N,
        /// The acceleration while rising, in units a second squared.
        gravity: N,
        /// The same while falling.
        fall_gravity: N,
        /// The height of the apex.
        height: N,
        reserved: [u32; 4],
    }
);

opaque!(
    /// A jump as a designer gives it. Every length, speed, gravity and time is above zero,
    /// which is checked when the jump is solved.
    #[bytes(128)]
    type jump_shape = JumpShape;

    /// A solved jump.
    #[bytes(96)]
    type jump<N> = Jump<N>;
);

functions!(
    /// Rises by `height` in `time_up`.
    fn jump_shape_init(shape: Out<JumpShape>, height: Decimal, time_up: Time) -> Checked {
        shape.put(JumpShape::from_time_up(height, time_up));
        Ok(())
    }

    /// Rises by `height` and is back down after `airtime`.
    fn jump_shape_init_airtime(shape: Out<JumpShape>, height: Decimal, airtime: Time) -> Checked {
        shape.put(JumpShape::from_airtime(height, airtime));
        Ok(())
    }

    /// Rises by `height` against `gravity`, in units a second squared.
    fn jump_shape_init_gravity(
        shape: Out<JumpShape>,
        height: Decimal,
        gravity: Decimal,
    ) -> Checked {
        shape.put(JumpShape::from_gravity(height, gravity));
        Ok(())
    }

    /// Rises by `height` and lands `distance` away, at `run_speed` units a second.
    fn jump_shape_init_distance(
        shape: Out<JumpShape>,
        height: Decimal,
        distance: Decimal,
        run_speed: Decimal,
    ) -> Checked {
        shape.put(JumpShape::from_distance(height, distance, run_speed));
        Ok(())
    }

    /// The jump that a game already has, to learn its apex.
    fn jump_shape_init_launch(shape: Out<JumpShape>, launch: Decimal, gravity: Decimal) -> Checked {
        shape.put(JumpShape::from_launch(launch, gravity));
        Ok(())
    }

    /// Falls back in `time_down`. It replaces any fall multiple.
    fn jump_shape_set_time_down(shape: &mut JumpShape, time_down: Time) -> Checked {
        *shape = shape.with_time_down(time_down);
        Ok(())
    }

    /// Falls under this many times the rise's gravity, 1 by default. It replaces any time down.
    fn jump_shape_set_fall_multiple(shape: &mut JumpShape, fall_multiple: Decimal) -> Checked {
        *shape = shape.with_fall_multiple(fall_multiple);
        Ok(())
    }

    /// The share of speed that a cut keeps, from 0 to 1; 0.5 by default.
    fn jump_shape_set_keep(shape: &mut JumpShape, keep: Decimal) -> Checked {
        *shape = shape.with_keep(keep);
        Ok(())
    }

    /// Adjusts the launch so that `stepper`, in steps of `dt`, peaks at exactly the height.
    fn jump_shape_set_stepper(shape: &mut JumpShape, stepper: Stepper, dt: Time) -> Checked {
        *shape = shape.with_stepper(stepper, dt);
        Ok(())
    }

    /// Solves a shape.
    fn jump_init<N>(jump: Out<Jump<N>>, shape: &JumpShape, axis: YAxis) -> Explained {
        jump.put(Jump::new(*shape, axis)?);
        Ok(())
    }

    /// Reads it.
    fn jump_get<N>(jump: &Jump<N>, figures: Out<Figures<N>>) -> Checked {
        figures.put(Figures {
            time_up: jump.time_up().into(),
            time_down: jump.time_down().into(),
            launch: jump.launch(),
            gravity: jump.gravity(),
            fall_gravity: jump.fall_gravity(),
            height: jump.height(),
            reserved: [0; 4],
        });
        Ok(())
    }

    /// The rise's gravity if `velocity` is upward, else the fall's.
    fn jump_gravity_at<N>(jump: &Jump<N>, velocity: N, gravity: Out<N>) -> Checked {
        gravity.put(jump.gravity_at(velocity));
        Ok(())
    }

    /// How much higher something at `velocity` will go.
    fn jump_height_to_come<N>(jump: &Jump<N>, velocity: N, height: Out<N>) -> Checked {
        height.put(jump.height_to_come(velocity));
        Ok(())
    }

    /// An upward velocity times keep. Call it once, when the button is let go.
    fn jump_cut_by_scaling<N>(jump: &Jump<N>, velocity: N, cut: Out<N>) -> Checked {
        cut.put(jump.cut_by_scaling(velocity));
        Ok(())
    }

    /// An upward velocity held to keep times the launch. Call it whenever the button is up.
    fn jump_cut_by_clamping<N>(jump: &Jump<N>, velocity: N, cut: Out<N>) -> Checked {
        cut.put(jump.cut_by_clamping(velocity));
        Ok(())
    }

    /// The height that `stepper` reaches in steps of `dt`.
    fn jump_stepped_peak<N>(jump: &Jump<N>, stepper: Stepper, dt: Time, peak: Out<N>) -> Checked {
        peak.put(jump.stepped_peak(stepper, dt)?);
        Ok(())
    }
);
