//! Riding platforms, and keeping their speed on leaving them.

use super::prelude::*;

/// Lets the platforms carry and push the body.
///
/// A rider's drift is its platform's sideways speed. It outlasts a jump or a step
/// off the edge, and air control does not wear it down, so a jump straight up
/// comes down on the same spot.
#[inline]
pub(in crate::controller) fn follow_platforms<N: Number, M: TileMap + ?Sized>(
    state: &mut Controller<N>,
    tick: &mut Tick<'_, N, M>,
) {
    tick.carrier = tick.sweep.ride();
    match tick.carrier {
        Some(carrier) => state.drift = Speed::from_units(carrier.dx),
        None if state.grounded => state.drift = Speed::ZERO,
        None => {}
    }
}

/// The vertical speed of the platform underfoot, y down.
#[inline]
pub(super) fn lift<N: Number, M: TileMap + ?Sized>(tick: &Tick<'_, N, M>) -> Speed<N> {
    Speed::from_units(tick.carrier.map_or(0, |carrier| carrier.dy))
}
