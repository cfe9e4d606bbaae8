//! A view that follows a target.

use springtail::camera::{Camera, Framing};
use springtail::collision::Rect;
use springtail::{Decimal, Time, Vec2};

use crate::export::{Maybe, Out};
use crate::level::{Map, Source};
use crate::status::{Checked, Explained};
use crate::values::{RawDecimal, RawTime};

structures!(
    /// How a camera frames its target.
    #[in_c(parameters, framing)]
    struct RawFraming {
        /// The size of the view, in pixels.
        width: RawDecimal,
        height: RawDecimal,
        /// The spring's half-life: 0.15 s by default, and 0 for a rigid camera.
        half_life: RawTime,
        /// The size of the box in which the target moves unfollowed; 0 by default.
        dead_zone_width: RawDecimal,
        dead_zone_height: RawDecimal,
        /// The share of the lag that is made up: by default 1 along x and 0 along y.
        lead_x: RawDecimal,
        lead_y: RawDecimal,
        reserved: [i64; 8],
    }
);

opaque!(
    /// A view that follows a target on a spring, and stays inside its bounds.
    #[bytes(256, hashed)]
    type camera<N> = Camera<N>;
);

functions!(
    /// A view of this many pixels, with the defaults.
    fn framing_init(framing: Out<RawFraming>, width: Decimal, height: Decimal) -> Checked {
        framing.put(Framing::new(width, height).into());
        Ok(())
    }

    /// A camera at rest on `target`, for ticks of `dt`. With a null level it has no bounds.
    fn camera_init<N>(
        camera: Out<Camera<N>>,
        framing: &RawFraming,
        dt: Time,
        level: Option<&Source>,
        target: Vec2<N>,
    ) -> Explained {
        let framing = Framing::from(*framing);
        camera.put(Camera::new(&framing, dt, &Map::new(level), target)?);
        Ok(())
    }

    /// Advances by one tick, given where the target is now, in pixels.
    fn camera_follow<N>(camera: &mut Camera<N>, target: Vec2<N>) -> Checked {
        camera.follow(target);
        Ok(())
    }

    /// Cuts straight to `target` plus the offset, at rest: for a respawn or a teleport.
    fn camera_snap_to<N>(camera: &mut Camera<N>, target: Vec2<N>) -> Checked {
        camera.snap_to(target);
        Ok(())
    }

    /// Cuts to a place where the target is not. Following then pans back, with no overshoot.
    fn camera_cut_to<N>(camera: &mut Camera<N>, place: Vec2<N>) -> Checked {
        camera.cut_to(place);
        Ok(())
    }

    /// Keeps the view inside `bounds`. A view that is outside them pans in, with no overshoot.
    fn camera_set_bounds<N>(camera: &mut Camera<N>, bounds: Rect<N>) -> Explained {
        Ok(camera.set_bounds(bounds)?)
    }

    /// Lets the view go anywhere.
    fn camera_clear_bounds<N>(camera: &mut Camera<N>) -> Checked {
        camera.clear_bounds();
        Ok(())
    }

    /// Eases to look this many pixels away from the target, within the bounds.
    fn camera_set_offset<N>(camera: &mut Camera<N>, offset: Vec2<N>) -> Checked {
        camera.set_offset(offset);
        Ok(())
    }

    /// Moves the view and its bounds: for a target that passes into a map with another origin.
    fn camera_translate<N>(camera: &mut Camera<N>, by: Vec2<N>) -> Checked {
        camera.translate(by);
        Ok(())
    }

    /// Shakes the view by up to `amplitude` pixels each way, fading to nothing over `duration`.
    /// It replaces a shake in progress, unless what is left of that is stronger.
    fn camera_shake<N>(camera: &mut Camera<N>, amplitude: Vec2<N>, duration: Time) -> Explained {
        Ok(camera.shake(amplitude, duration)?)
    }

    /// The view's top left, to subtract when drawing, and its middle. Either may be null.
    fn camera_get<N>(
        camera: &Camera<N>,
        top_left: Maybe<Vec2<N>>,
        centre: Maybe<Vec2<N>>,
    ) -> Checked {
        top_left.put(|| camera.top_left());
        centre.put(|| camera.centre());
        Ok(())
    }
);

mirrored!(
    RawFraming,
    Framing,
    Framing::new(Decimal::ZERO, Decimal::ZERO),
    [
        width,
        height,
        half_life,
        dead_zone_width,
        dead_zone_height,
        lead_x,
        lead_y
    ]
);
