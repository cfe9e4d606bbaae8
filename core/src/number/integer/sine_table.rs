//! Cosine and sine from a table: the nearest entry, plus its slope times the distance from it.

use core::f64::consts::FRAC_PI_2;

/// Intervals in a quarter turn.
const INTERVALS: usize = 256;
/// π/4 in counts of 2⁻¹⁶.
const EIGHTH_TURN: i32 = 51_472;

/// Sines over a quarter turn, in counts of 2⁻³⁰, plus the half that rounds them to 2⁻¹⁶.
static SINES: [i32; INTERVALS + 1] = {
    // Following the slope overshoots by up to (π/1024)²/2. Entries are short by half of that.
    const SCALE: f64 = (1.0 - 2.35e-6) * (1 << 30) as f64;
    let mut table = [0; INTERVALS + 1];
    let mut index = 0;
    while index <= INTERVALS {
        let sine = taylor_sine(index as f64 * FRAC_PI_2 / INTERVALS as f64);
        table[index] = (sine * SCALE) as i32 + (1 << 13);
        index += 1;
    }
    table
};

const fn taylor_sine(x: f64) -> f64 {
    let (mut sum, mut term, mut power) = (0.0, x, 1.0);
    while power < 25.0 {
        sum += term;
        term *= -x * x / ((power + 1.0) * (power + 2.0));
        power += 2.0;
    }
    sum
}

/// The cosine and sine, in counts of 2⁻¹⁶, of an angle in 2⁻³² of a turn.
#[inline(always)]
pub(crate) fn table_cos_sin(phase: u32) -> (i32, i32) {
    // From the top, a phase is 2 bits of quadrant, 8 of interval and 22 within the interval.
    let nearest = (((phase << 2 >> 23) + 1) >> 1) as usize;
    let (cos, sin) = (SINES[INTERVALS - nearest], SINES[nearest]);
    // Read as signed, those 22 are the way from the nearest entry. This is in 2⁻²³ of a radian.
    let beyond = (((phase << 10) as i32 >> 16) * EIGHTH_TURN) >> 16;
    let along = |slope: i32| (beyond * (slope >> 14)) >> 9;
    let (cos, sin) = ((cos - along(sin)) >> 14, (sin + along(cos)) >> 14);

    match phase >> 30 {
        0 => (cos, sin),
        1 => (-sin, cos),
        2 => (-cos, -sin),
        _ => (sin, -cos),
    }
}
