//! Smooth ways to reach a goal, at any tick rate.
//!
//! | Type | Moves | Use it for |
//! |---|---|---|
//! | [`Damper`] | a [`Damped`] value | Fades and filters. It starts at full speed |
//! | [`Spring`] | a [`Particle`](crate::Particle) | Cameras and menus. It starts gently and never overshoots from rest |
//! | [`LeanSpring`] | a [`LeanParticle`] | The same path for many things, or on a slow CPU. It has no velocity |
//! | [`DoubleSpring`] | a [`DoubleParticle`] | An even gentler start |
//! | [`Oscillator`] | a [`Particle`](crate::Particle) | Bounce and wobble |
//! | [`TimedSpring`] | a [`TimedParticle`] | Arriving at a set time |
//! | [`CruiseSpring`] | a [`CruiseParticle`] | A long way, at a set speed |
//! | [`ScaleSpring`] | a [`ScaleParticle`] | Zoom, size and pitch |
//! | [`VelocitySpring`] | a [`VelocityParticle`] | A character that eases to a velocity, and where it will be |
//! | [`Inertializer`] | itself | Hiding a jump in an input |
//! | [`DeadBlend`] | itself | The same, by a set time, from the old motion alone |
//!
//! All of them move any [`Quantity`](crate::Quantity): a number, a vector or an array.
//!
//! Each is prepared once for a half-life or a duration, and a step, which is where errors
//! arise; its steps cannot fail. When either changes every frame, use
//! [`Spring::step_once`], or prepare and step in one line. A step of zero changes
//! nothing (a [`LeanSpring`] refuses it), a half-life of zero arrives at once,
//! and with a still goal all of them come to exact rest on it.
//!
//! ```
//! use springtail::{I16F16, Particle, Time, spring::Spring};
//!
//! let spring = Spring::new(Time::seconds(0.2), Time::hertz(60))?;
//! let mut camera = Particle::at(I16F16::ZERO);
//! for _ in 0..240 {
//!     spring.step(&mut camera, I16F16::from_num(400));
//! }
//! assert_eq!(camera, Particle::at(I16F16::from_num(400)));
//! # Ok::<(), springtail::Error>(())
//! ```
//!
//! # Settling
//!
//! Exact rest comes long after the motion is too small to see. `is_settled` says sooner when
//! to stop: the value is within a tolerance of its goal, and too slow to leave again while the
//! goal stays still, but for the spring's error bound. So a value that is only passing through
//! its goal has not settled. The tolerance is a straight-line distance, whose sign is ignored.
//!
//! The model is Daniel Holden's, from "Spring-It-On".

mod convert;
mod critical;
mod cruise;
mod damper;
mod dead_blend;
mod double;
mod inertializer;
mod lean;
mod matrix;
mod oscillator;
mod response;
mod scale;
mod settled;
mod timed;
mod timer;
mod velocity;

pub use convert::{damping_to_half_life, half_life_to_damping, half_life_to_lag, lag_to_half_life};
pub use critical::Spring;
pub use cruise::{CruiseParticle, CruiseSpring};
pub use damper::{Damped, Damper};
pub use dead_blend::DeadBlend;
pub use double::{DoubleParticle, DoubleSpring};
pub use inertializer::Inertializer;
pub use lean::{LeanParticle, LeanSpring};
pub(crate) use matrix::Matrix;
pub use oscillator::{Oscillation, Oscillator};
pub use scale::{ScaleParticle, ScaleSpring};
pub use timed::{TimedParticle, TimedSpring};
pub use velocity::{VelocityParticle, VelocitySpring};
