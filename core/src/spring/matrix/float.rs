//! The matrix kernel in `f32`.

use crate::number::kernels::MatrixKernel;
use crate::number::kernels::float_bits::{power_of_two, size};
use crate::number::{Accumulator, Arithmetic, Scaling, Signed};

/// A gap and a rate that are both below this count as rest.
const SETTLED: u32 = size(power_of_two(-20));
/// From here up, a gap or a rate is scaled down, as a coefficient of up to 2³¹ could overflow it.
const HUGE: u32 = size(power_of_two(90));
/// Scaling down by this power of two brings the largest difference, 2¹²⁹, below [`HUGE`].
const HEADROOM: i32 = 40;

#[derive(Clone, Copy)]
pub(crate) struct Deviation {
    gap: f32,
    rate: f32,
    scaled_down: bool,
}

impl MatrixKernel for f32 {
    type MatrixRow = [f32; 2];
    type Deviation = Deviation;

    #[inline]
    fn matrix_row(a: Signed, b: Signed) -> Option<[f32; 2]> {
        Some([Self::gain(a)?, Self::gain(b)?])
    }

    #[inline(always)]
    fn deviation(
        position: Accumulator<Self>,
        goal: Self,
        velocity: Accumulator<Self>,
        goal_velocity: Self,
    ) -> Option<Deviation> {
        let gap = (position.value() - goal) + position.rest();
        let rate = velocity.value() - goal_velocity;
        match size(gap).max(size(rate)) {
            ..SETTLED => None,
            SETTLED..HUGE => Some(Deviation {
                gap,
                rate,
                scaled_down: false,
            }),
            _ => Some(huge(position, goal, velocity.value(), goal_velocity)),
        }
    }

    #[inline(always)]
    fn row_times(row: &[f32; 2], error: Deviation) -> f32 {
        let sum = row[0] * error.gap + row[1] * error.rate;
        if error.scaled_down {
            (sum * power_of_two(HEADROOM)).sanitized()
        } else {
            sum
        }
    }
}

/// For an error that is huge, infinite or NaN.
#[cold]
fn huge(position: Accumulator<f32>, goal: f32, velocity: f32, goal_velocity: f32) -> Deviation {
    let down = power_of_two(-HEADROOM);
    let goal = goal.sanitized_or(position.value());
    Deviation {
        gap: (position.value() * down - goal * down) + position.rest() * down,
        rate: velocity * down - goal_velocity.sanitized() * down,
        scaled_down: true,
    }
}
