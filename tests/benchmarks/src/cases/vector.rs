//! Lengths and trigonometry.

use core::f64::consts::PI;

use springtail::{I16F16, Number, Vec2};

use crate::plain::{Agb, Plain};
use crate::{Meter, ours};

/// √(x² + y²).
pub const LENGTH: &str = "Vector length";
const COS_SIN: &str = "Cosine and sine";
/// From radians.
pub const TABLE: &str = "Cosine and sine, by table";
const TABLE_PHASE: &str = "The same, from a phase";
const DIRECTION: &str = "Direction (atan2)";

/// Radians in one unit of `idsp`'s phase.
const PHASE: f64 = PI / 2_147_483_648.0;

/// Pairs in Q16.16 that `f32` also holds, with parts from 1/4 to 64: the plain
/// fixed-point lengths overflow or hang not far above that.
fn vectors() -> impl Iterator<Item = [i32; 2]> {
    let part = |index: u32| {
        (index.wrapping_mul(0x9E37_79B9).rotate_left(11) as i32) >> (9 + index / 2 % 9)
    };
    (1..=60).map(move |index| [part(2 * index), part(2 * index + 1)])
}

fn real(bits: i32) -> f64 {
    f64::from(bits) / 65536.0
}

/// Measures `operation` on each vector, against `model`.
fn sweep<I, O: Default>(
    meter: &mut impl Meter,
    convert: impl Fn([f64; 2]) -> I,
    operation: impl Fn(&I) -> O + Copy,
    error: impl Fn([f64; 2], O) -> f64,
) {
    for vector in vectors().map(|vector| vector.map(real)) {
        let mut output = O::default();
        meter.call(&mut output, &convert(vector), move |output, input| {
            *output = operation(input)
        });
        meter.error(|| error(vector, output));
    }
}

pub(crate) fn run(meter: &mut impl Meter) {
    springtail::<I16F16>(meter);
    springtail::<f32>(meter);
    peer_lengths(meter);
    peer_cos_sin(meter);
    peer_directions(meter);
}

fn length_error([x, y]: [f64; 2], length: f64) -> f64 {
    (length - libm::hypot(x, y)).abs()
}

/// The angle that a vector stands for in the cosine and sine case: within ±4 radians.
fn angle([x, _]: [f64; 2]) -> f64 {
    real((x * 65536.0) as i32 % (4 << 16))
}

fn phase(vector: [f64; 2]) -> i32 {
    (angle(vector) / PHASE) as i64 as i32
}

fn cos_sin_error(vector: [f64; 2], cos: f64, sin: f64) -> f64 {
    (cos - libm::cos(angle(vector)))
        .abs()
        .max((sin - libm::sin(angle(vector))).abs())
}

fn direction_error([x, y]: [f64; 2], angle: f64) -> f64 {
    libm::remainder(angle - libm::atan2(y, x), 2.0 * PI).abs()
}

fn springtail<N: Number>(meter: &mut impl Meter) {
    let vector = |[x, y]: [f64; 2]| Vec2::new(N::nearest(x), N::nearest(y));
    meter.row(LENGTH, ours::<N>());
    sweep(
        meter,
        vector,
        |v| v.length(),
        |v, length| length_error(v, length.as_f64()),
    );
    meter.row(COS_SIN, ours::<N>());
    let error = |v, unit: Vec2<N>| cos_sin_error(v, unit.x.as_f64(), unit.y.as_f64());
    sweep(
        meter,
        |v| N::nearest(angle(v)),
        |&angle| Vec2::from_angle(angle),
        error,
    );
    meter.row(TABLE, ours::<N>());
    let radians = |v| N::nearest(angle(v));
    sweep(meter, radians, |&angle| Vec2::from_angle_fast(angle), error);
    meter.row(TABLE_PHASE, ours::<N>());
    sweep(meter, phase, |&phase| Vec2::from_phase(phase as u32), error);
    meter.row(DIRECTION, ours::<N>());
    sweep(
        meter,
        vector,
        |v| v.angle(),
        |v, angle| direction_error(v, angle.as_f64()),
    );
}

fn peer_lengths(meter: &mut impl Meter) {
    fn peer<P: Plain + Default>(
        meter: &mut impl Meter,
        name: &'static str,
        length: impl Fn(&[P; 2]) -> P + Copy,
    ) {
        meter.row(LENGTH, name);
        sweep(
            meter,
            |v| v.map(P::of),
            length,
            |v, length| length_error(v, length.value()),
        );
    }
    peer::<I16F16>(meter, "`fixed`", |&[x, y]| x.hypot(y));
    peer::<I16F16>(meter, "`cordic`", |&[x, y]| cordic::sqrt(x * x + y * y));
    peer::<Agb>(meter, Agb::NAME, |&[x, y]| (x * x + y * y).sqrt());
    peer::<f32>(meter, f32::NAME, |&[x, y]| libm::sqrtf(x * x + y * y));
}

fn peer_cos_sin(meter: &mut impl Meter) {
    fn peer<P: Plain + Default>(
        meter: &mut impl Meter,
        name: &'static str,
        sin_cos: impl Fn(&P) -> (P, P) + Copy,
    ) {
        meter.row(COS_SIN, name);
        sweep(
            meter,
            |v| P::of(angle(v)),
            sin_cos,
            |v, (sin, cos)| cos_sin_error(v, cos.value(), sin.value()),
        );
    }
    peer::<I16F16>(meter, "`cordic`", |&angle| cordic::sin_cos(angle));
    peer::<f32>(meter, f32::NAME, |&angle| libm::sincosf(angle));

    meter.row(TABLE_PHASE, "`idsp`");
    let unit = |part: i32| f64::from(part) / 2_147_483_648.0;
    let error = |v, (cos, sin)| cos_sin_error(v, unit(cos), unit(sin));
    sweep(meter, phase, |&phase| idsp::cossin(phase), error);
}

fn peer_directions(meter: &mut impl Meter) {
    fn peer<P: Plain + Default>(
        meter: &mut impl Meter,
        name: &'static str,
        angle: impl Fn(&[P; 2]) -> P + Copy,
    ) {
        meter.row(DIRECTION, name);
        sweep(
            meter,
            |v| v.map(P::of),
            angle,
            |v, angle| direction_error(v, angle.value()),
        );
    }
    peer::<I16F16>(meter, "`cordic`", |&[x, y]| cordic::atan2(y, x));
    peer::<f32>(meter, f32::NAME, |&[x, y]| libm::atan2f(y, x));

    meter.row(DIRECTION, "`idsp`");
    let error = |v, phase: i32| direction_error(v, f64::from(phase) * PHASE);
    sweep(
        meter,
        |v| v.map(|part| I16F16::of(part).to_bits()),
        |&[x, y]| idsp::atan2(y, x),
        error,
    );
}
