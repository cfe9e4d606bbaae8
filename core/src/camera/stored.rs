//! A camera as `serde` stores it: the spring is prepared again, and the rest is checked.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::Camera;
use super::axis::Axis;
use super::shake::Shake;
use crate::spring::Spring;
use crate::{Error, Number, Problem, Time};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Camera", bound = "")]
struct Stored<N: Number> {
    half_life: Time,
    dt: Time,
    x: Axis<N>,
    y: Axis<N>,
    shake: Option<Shake<N>>,
}

impl<N: Number> Stored<N> {
    fn checked(self) -> Result<Camera<N>, Error> {
        for (name, is_consistent) in [
            ("x", self.x.is_consistent()),
            ("y", self.y.is_consistent()),
            (
                "shake",
                self.shake.as_ref().is_none_or(Shake::is_consistent),
            ),
        ] {
            if !is_consistent {
                return Err(Error::new(name, Problem::OutOfRange));
            }
        }
        Ok(Camera {
            spring: Spring::new(self.half_life, self.dt.positive("dt")?)?,
            x: self.x,
            y: self.y,
            shake: self.shake,
            half_life: self.half_life,
            dt: self.dt,
        })
    }
}

impl<N: Number> Serialize for Camera<N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = Stored {
            half_life: self.half_life,
            dt: self.dt,
            x: self.x,
            y: self.y,
            shake: self.shake,
        };
        stored.serialize(serializer)
    }
}

impl<'de, N: Number> Deserialize<'de> for Camera<N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Stored::deserialize(deserializer)?
            .checked()
            .map_err(de::Error::custom)
    }
}
