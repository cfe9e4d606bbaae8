//! Balls, walls and worlds as `serde` stores them. Each is checked on the way back in.

use core::fmt;

use serde::de::{self, SeqAccess};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Ball, Settings, Walls, World};
use crate::number::Accumulator;
use crate::{Error, Number, Particle, Problem, Time, Vec2};

#[derive(Deserialize)]
#[serde(rename = "Ball", bound = "")]
struct StoredBall<N: Number> {
    motion: Particle<Vec2<N>>,
    radius: Accumulator<N>,
    kind: u32,
    resting: Time,
    asleep: bool,
}

impl<N: Number> StoredBall<N> {
    fn checked(self) -> Result<Ball<N>, Error> {
        if self.asleep && self.motion.velocity() != Vec2::ZERO {
            return Err(Error::new("asleep", Problem::Inconsistent));
        }
        let mut ball = Ball::new(Vec2::ZERO, self.radius.value())?.with_kind(self.kind);
        ball.resting = self.resting.non_negative("resting")?;
        (ball.motion, ball.asleep) = (self.motion, self.asleep);
        Ok(ball)
    }
}

impl<'de, N: Number> Deserialize<'de> for Ball<N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        StoredBall::deserialize(deserializer)?
            .checked()
            .map_err(de::Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Walls", bound = "")]
struct StoredWalls<N: Number> {
    #[serde(with = "crate::stored::vector")]
    min: Vec2<N>,
    #[serde(with = "crate::stored::vector")]
    max: Vec2<N>,
}

impl<N: Number> Serialize for Walls<N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredWalls {
            min: self.min(),
            max: self.max(),
        }
        .serialize(serializer)
    }
}

impl<'de, N: Number> Deserialize<'de> for Walls<N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredWalls { min, max } = StoredWalls::deserialize(deserializer)?;
        Self::new(min, max).map_err(de::Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(
    rename = "World",
    bound(serialize = "B: Serialize", deserialize = "B: Deserialize<'de>")
)]
struct StoredWorld<N: Number, B> {
    settings: Settings,
    walls: Walls<N>,
    #[serde(with = "crate::stored::vector")]
    gravity: Vec2<N>,
    dt: Time,
    balls: B,
}

impl<N: Number, const CAPACITY: usize> Serialize for World<N, CAPACITY> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = StoredWorld {
            settings: self.environment.settings,
            walls: self.walls(),
            gravity: self.gravity(),
            dt: self.environment.rules.dt,
            balls: self.balls(),
        };
        stored.serialize(serializer)
    }
}

impl<'de, N: Number, const CAPACITY: usize> Deserialize<'de> for World<N, CAPACITY> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = StoredWorld::<N, Balls<N, CAPACITY>>::deserialize(deserializer)?;
        let mut world = Self::new(&stored.settings, stored.walls, stored.gravity, stored.dt)
            .map_err(de::Error::custom)?;
        world.restore(&stored.balls.0).map_err(de::Error::custom)?;
        Ok(world)
    }
}

/// A list that refuses more than a world holds. It is its own visitor.
struct Balls<N: Number, const CAPACITY: usize>(heapless::Vec<Ball<N>, CAPACITY>);

impl<'de, N: Number, const CAPACITY: usize> Deserialize<'de> for Balls<N, CAPACITY> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self(heapless::Vec::new()))
    }
}

impl<'de, N: Number, const CAPACITY: usize> de::Visitor<'de> for Balls<N, CAPACITY> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of balls")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<Self, A::Error> {
        while let Some(ball) = list.next_element()? {
            if self.0.push(ball).is_err() {
                return Err(de::Error::custom(Error::new("balls", Problem::Full)));
            }
        }
        Ok(self)
    }
}
