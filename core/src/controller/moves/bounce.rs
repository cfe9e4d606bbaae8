//! Landing on a spring.

use super::prelude::*;
use crate::collision::Property;
use crate::controller::arc::MARGIN;
use crate::controller::effects;
use crate::controller::rise::Rise;
use crate::number::division::quotient;
use crate::number::speed::FRACTION;

/// Launches a body that has just landed, if what it landed on has a bounce.
#[inline(never)]
pub(super) fn launch<N: Number, M: TileMap + ?Sized>(
    state: &mut Controller<N>,
    tick: &mut Tick<'_, N, M>,
) {
    let floor = effects::floor(tick);
    let height = floor.thousandths(Property::Bounce);
    if height == 0 {
        return;
    }
    let height = quotient((height as u64) << FRACTION, 1000) + MARGIN;
    let guess = tick.tuning.jump.launch.quanta() as u32;
    let (launch, _) = Rise::free(tick.tuning).launch_for(height, guess);
    state.launch(-Speed::from_quanta(launch as i32));
    state.drift = tick
        .tuning
        .per_tick
        .speed(floor.thousandths(Property::Conveyor));
    // Neither a dash nor a waiting press may change the height.
    (state.timers.dash, state.timers.buffer) = (0, 0);
    state.refill();
    tick.report.events |= Events::BOUNCE;
}
