//! For `#[serde(with = …)]`: values as bit patterns, so that a round trip through any format is exact.

pub(crate) mod number {
    use serde::{Deserialize, Deserializer, Serializer, de};

    use crate::Number;

    pub(crate) fn serialize<N: Number, S: Serializer>(value: &N, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_u32(value.to_raw())
    }

    pub(crate) fn deserialize<'de, N: Number, D: Deserializer<'de>>(
        from: D,
    ) -> Result<N, D::Error> {
        checked(u32::deserialize(from)?)
    }

    pub(super) fn checked<N: Number, E: de::Error>(raw: u32) -> Result<N, E> {
        let value = N::from_raw(raw);
        if value.sanitized().to_raw() == raw {
            Ok(value)
        } else {
            Err(E::custom("not a value of this number type"))
        }
    }
}

pub(crate) mod vector {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::number::checked;
    use crate::{Number, Vec2};

    pub(crate) fn serialize<N: Number, S: Serializer>(
        vector: &Vec2<N>,
        to: S,
    ) -> Result<S::Ok, S::Error> {
        (vector.x.to_raw(), vector.y.to_raw()).serialize(to)
    }

    pub(crate) fn deserialize<'de, N: Number, D: Deserializer<'de>>(
        from: D,
    ) -> Result<Vec2<N>, D::Error> {
        let (x, y) = Deserialize::deserialize(from)?;
        Ok(Vec2::new(
            checked::<N, D::Error>(x)?,
            checked::<N, D::Error>(y)?,
        ))
    }
}
