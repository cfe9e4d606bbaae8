//! Conversions, vectors, angles and the state hash.

use super::Probe;
use crate::hash::hash_of;
use crate::{Decimal, Error, Number, Time, Vec2, angle};

algorithms! {
    "conversions": conversions, 32;
    "times": times, 16;
    "vector-arithmetic": vector_arithmetic, 32;
    "vector-length": vector_length, 24;
    "vector-angle": vector_angle, 24;
    "angle-wrap": angle_wrap, 32;
    "state-hash": state_hash, 8;
}

fn conversions<N: Number>(probe: &mut Probe) -> Result<(), Error> {
    let value: N = probe.number();
    probe.note(&value.floor_to_int());
    probe.note(&value.round_to_int());
    probe.note(&value.to_decimal());
    let (whole, decimal) = (probe.bits() as i32 >> probe.below(32), probe.decimal());
    probe.note(&N::from_int(whole));
    probe.note(&N::from_decimal(decimal));
    Ok(())
}

fn times<N: Number>(probe: &mut Probe) -> Result<(), Error> {
    let seconds: Decimal = probe.number::<N>().to_decimal();
    let (time, dt) = (Time::from_decimal(seconds), Time::hertz(probe.below(1000)));
    probe.note(&time);
    probe.note(&dt);
    probe.note(&time.ticks(dt));
    Ok(())
}

fn vector_arithmetic<N: Number>(probe: &mut Probe) -> Result<(), Error> {
    let (a, b) = (probe.vector::<N>(), probe.vector());
    probe.note(&(a + b));
    probe.note(&(a - b));
    probe.note(&-a);
    probe.note(&(a * b.x));
    probe.note(&a.dot(b));
    Ok(())
}

fn vector_length<N: Number>(probe: &mut Probe) -> Result<(), Error> {
    let (vector, longest) = (probe.vector::<N>(), probe.number());
    probe.note(&vector.length());
    probe.note(&vector.normalize_or_zero());
    probe.note(&vector.try_normalize().is_some());
    probe.note(&vector.limit(longest));
    Ok(())
}

fn vector_angle<N: Number>(probe: &mut Probe) -> Result<(), Error> {
    let vector = probe.vector::<N>();
    probe.note(&vector.angle());
    probe.note(&Vec2::from_angle(vector.x));
    Ok(())
}

fn angle_wrap<N: Number>(probe: &mut Probe) -> Result<(), Error> {
    let (from, to) = (probe.number::<N>(), probe.number());
    probe.note(&angle::wrap(from));
    probe.note(&angle::between(from, to));
    Ok(())
}

fn state_hash<N: Number>(probe: &mut Probe) -> Result<(), Error> {
    let particle = probe.particle::<N>();
    probe.note(&hash_of(&particle));
    Ok(())
}
