//! The arithmetic that every algorithm is written in. It has four ideas:
//!
//! | Idea | Type | Is | File |
//! |---|---|---|---|
//! | A value | [`Number`] | What a game holds: a position, a velocity, a goal | `value.rs` |
//! | A soft float | [`Real`] | What formulas are prepared in, the same for every type | `real.rs` |
//! | A coefficient | [`Scaling::Gain`] | A prepared factor, with a scale of its own | `gain.rs` |
//! | An accumulator | [`Accumulator`] | A value that keeps what rounding left over | `accumulator.rs` |
//!
//! An algorithm works out its coefficients once, as soft floats. Each step then multiplies
//! values by coefficients, and adds the products to accumulators:
//!
//! ```text
//! let gain = N::gain((drag * seconds).parts())?;  // Once.
//! position.add(velocity.scaled(gain));            // On every step.
//! ```
//!
//! The rest is detail. `fixed_point/` and `float/` implement the four for each number type,
//! on the routines in `integer/`. `kernels.rs` declares the inner loops that an algorithm
//! writes for itself.
//!
//! Collision and the controller need touching to be exact, so they count in integers: edges on
//! a [`grid`], a [`speed`] in pixels a tick, an exact [`share`] of a line, and
//! [`division`] that cannot panic.
//! `ratio.rs` has the 15-bit factors of the round bodies' solver.

mod accumulator;
mod fixed_point;
mod float;
mod gain;
mod integer;
mod octaves;
mod real;
mod value;

pub(crate) mod division;
pub(crate) mod grid;
pub(crate) mod kernels;
pub(crate) mod ratio;
pub(crate) mod share;
pub(crate) mod speed;

pub(crate) use accumulator::{Accumulation, Accumulator};
pub(crate) use gain::Scaling;
pub(crate) use integer::{Decay, LN_2, Magnitude, Signed, Turn, table_cos_sin};
pub(crate) use real::{Real, Scalar};
pub(crate) use value::Arithmetic;
pub use value::Number;
