//! A character with mass, steered by a wanted velocity.
//!
//! The stick, or an AI, says how fast it wants to go. The character gets there
//! with limited acceleration, smoothed by a spring, and turns to face its way.
//!
//! ```
//! use springtail::steering::{Character, Handling, Steering};
//! use springtail::{I16F16, Time, Vec2};
//!
//! let steering = Steering::new(&Handling::DEFAULT, Time::hertz(60))?;
//! let mut hero = Character::at(Vec2::<I16F16>::ZERO);
//! for _ in 0..180 {
//!     steering.step(&mut hero, Vec2::from_ints(0, 400), None);
//! }
//! assert_eq!(hero.speed(), 400);
//! assert_eq!(hero.heading().y, 1);
//! # Ok::<(), springtail::Error>(())
//! ```
//!
//! The model is Daniel Holden's, from "A New Movement Model".

mod character;
mod handling;
mod step;

pub use character::Character;
pub use handling::Handling;
pub use step::Steering;
