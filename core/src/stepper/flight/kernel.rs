//! A flight's two additions, in each kind of number.

use crate::number::kernels::float_bits::{pack, power_of_two, size};
use crate::number::kernels::{FlightKernel, Format, Increment, RawAccumulator};
use crate::number::{Accumulator, Arithmetic, Real};

impl<F: Format> FlightKernel for F {
    /// The amount of an [`Increment`] with no shift.
    type PerStep = i64;

    fn per_step(change: Real) -> Option<i64> {
        // Below 2⁶², two of them add with no overflow.
        change
            .to_wide(Increment::unit::<F>())
            .filter(|amount| amount.unsigned_abs() >> 62 == 0)
    }

    fn per_step_exact(change: i64) -> Real {
        Real::from_wide(change, Increment::unit::<F>())
    }

    #[inline(always)]
    fn coast(position: &mut Accumulator<Self>, travel: &mut i64, travel_change: i64) {
        let (start, amount) = (RawAccumulator::of(*position), *travel);
        let end = if RawAccumulator::is_moderate((amount >> 32) as i32) {
            *travel = amount.wrapping_add(travel_change);
            start.plus(Increment { amount, shift: 0 })
        } else {
            *travel = amount.saturating_add(travel_change).max(-i64::MAX);
            start.plus_carefully(amount, 0)
        };
        *position = end.typed();
    }
}

impl FlightKernel for f32 {
    type PerStep = Accumulator<f32>;

    fn per_step(change: Real) -> Option<Accumulator<Self>> {
        let half_range = size(power_of_two(127));
        let value = pack(change.parts(), false).filter(|&value| size(value) < half_range)?;
        let rest = Self::from_exact(change - value.exact());
        Some(Accumulator::with_rest(value, rest))
    }

    fn per_step_exact(change: Accumulator<Self>) -> Real {
        change.value().exact() + change.rest().exact()
    }

    #[inline(always)]
    fn coast(
        position: &mut Accumulator<Self>,
        travel: &mut Accumulator<Self>,
        travel_change: Accumulator<Self>,
    ) {
        position.add(travel.value());
        travel.add(travel_change.value());
    }
}
