//! Smooth ways to reach a goal, each exact at any tick rate.
//!
//! | Type | Moves | Use it for |
//! |---|---|---|
//! | [`Damper`] | a [`Damped`] value | Fades and filters. It starts at full speed |
//! | [`Spring`] | a [`Particle`](crate::Particle) | Cameras and menus. It starts gently and never overshoots from rest |
//! | [`DoubleSpring`] | a [`DoubleParticle`] | An even gentler start |
//! | [`Oscillator`] | a [`Particle`](crate::Particle) | Bounce and wobble |
//! | [`Inertializer`] | itself | Hiding a jump in an input |
//!
//! Each is prepared once for a half-life and a step, which is where errors
//! arise; its steps cannot fail. When either changes every frame, use
//! [`Spring::step_once`], or prepare and step in one line. A step of zero changes
//! nothing, a half-life of zero arrives at once, and with a still goal all
//! of them come to exact rest on it.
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
//! The model is Daniel Holden's, from "Spring-It-On".

mod convert;
mod critical;
mod damper;
mod double;
mod inertializer;
mod lean;
mod matrix;
mod oscillator;
mod response;

pub use convert::{damping_to_half_life, half_life_to_damping, half_life_to_lag, lag_to_half_life};
pub use critical::Spring;
pub use damper::{Damped, Damper};
pub use double::{DoubleParticle, DoubleSpring};
pub use inertializer::Inertializer;
pub use lean::{LeanParticle, LeanSpring};
pub(crate) use matrix::Matrix;
pub use oscillator::{Oscillation, Oscillator};
