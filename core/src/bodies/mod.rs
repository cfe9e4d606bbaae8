//! Round bodies that fall, collide and come to rest.
//!
//! A [`World`] steps a fixed number of [`Ball`]s between four [`Walls`], and
//! puts them to sleep once they lie still. [`Rules`] offers the single steps, for
//! a game with a loop of its own. Balls neither spin nor grip.
//!
//! ```
//! use springtail::bodies::{Ball, Settings, Walls, World};
//! use springtail::{I16F16, Time, Vec2};
//!
//! let jar = Walls::new(Vec2::ZERO, Vec2::from_ints(100, 100))?;
//! let gravity = Vec2::from_ints(0, 250);
//! let mut world: World<I16F16, 8> = World::new(&Settings::DEFAULT, jar, gravity, Time::hertz(60))?;
//! for height in [10, 40, 70] {
//!     world.add(Ball::new(Vec2::from_ints(50, height), I16F16::from_num(9))?)?;
//! }
//!
//! let mut clinks = 0;
//! for _ in 0..300 {
//!     world.step(|contact| clinks += u32::from(contact.speed > 30));
//! }
//! assert!(world.is_asleep() && clinks >= 3);
//! assert_eq!(world.balls()[2].position(), Vec2::from_ints(50, 91));
//! # Ok::<(), springtail::Error>(())
//! ```

mod ball;
mod contact;
mod direction;
mod energy;
mod environment;
mod guard;
mod impact;
mod island;
mod pair;
mod proxy;
mod rules;
mod scene;
mod settings;
mod sleep;
mod solver;
mod step;
#[cfg(feature = "serde")]
mod stored;
mod travel;
mod walls;
mod world;

pub use ball::Ball;
pub use contact::Contact;
pub use rules::Rules;
pub use settings::Settings;
pub use walls::Walls;
#[doc(hidden)]
pub use world::Workspace;
pub use world::World;
