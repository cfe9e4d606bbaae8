//! What a tile is made of: ice, a conveyor, a spring, water, wind.

use core::fmt;
use core::ops::RangeInclusive;

use crate::hash::{State, Visitor};
use crate::{Decimal, Error, Problem};

macro_rules! properties {
    ($($name:ident = $id:literal, $key:literal, $default:literal, $least:literal ..= $most:literal, $doc:literal;)+) => {
        /// One value of a [`Material`].
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[cfg_attr(feature = "defmt", derive(defmt::Format))]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        #[repr(u8)]
        #[non_exhaustive]
        pub enum Property {
            $(
                #[doc = concat!(
                    "`", $key, "`: ", $doc, " From ", stringify!($least), " to ", stringify!($most), "."
                )]
                $name = $id,
            )+
        }

        const COUNT: usize = [$($id),+].len();
        const DEFAULTS: [i32; COUNT] = [$($default * ONE),+];
        const KEYS: [&str; COUNT] = [$($key),+];
        const DOCS: [&str; COUNT] = [$($doc),+];
        const RANGES: [[i32; 2]; COUNT] =
            [$([($least as f64 * 1000.0) as i32, $most * ONE]),+];

        impl Property {
            /// Every property, in the order of their numbers (`property as u8`), which never change.
            pub const ALL: &'static [Self] = &[$(Self::$name),+];

            /// Other errors name a plain `gravity`, whose range is not a material's. It is a
            /// `match`, as the optimiser cannot bound an index that comes from a copied `Option`.
            const fn error_name(self) -> &'static str {
                match self {
                    $(Self::$name => concat!("material.", $key),)+
                }
            }
        }
    };
}

/// Values are kept in thousandths.
const ONE: i32 = 1000;

properties! {
    Grip = 0, "grip", 1, 0..=16,
        "Underfoot, the share of ground acceleration and deceleration.";
    Conveyor = 1, "conveyor", 0, -10000..=10000,
        "Underfoot, px/s to the right. It carries as a platform does.";
    Bounce = 2, "bounce", 0, 0..=10000,
        "On landing, launches to this height in px.";
    Gravity = 3, "gravity", 1, 0..=16,
        "Inside, the share of gravity.";
    MaxFall = 4, "max_fall", 0, 0.1..=10000,
        "Inside, the top fall speed in px/s, in place of the tuning's.";
    WindX = 5, "wind.x", 0, -10000..=10000,
        "Inside, px/s to the right, added to the move and not to the velocity.";
    WindY = 6, "wind.y", 0, -10000..=10000,
        "Inside, px/s downward, added to the move and not to the velocity.";
    Id = 7, "id", 0, 0..=65535,
        "The game's own whole number.";
}

impl Property {
    /// Its name in files and errors, such as `grip`.
    #[must_use]
    pub const fn key(self) -> &'static str {
        KEYS[self as usize]
    }

    /// One sentence that says what it does.
    #[must_use]
    pub const fn doc(self) -> &'static str {
        DOCS[self as usize]
    }

    /// The values that it takes.
    #[must_use]
    pub const fn range(self) -> RangeInclusive<Decimal> {
        let [least, most] = RANGES[self as usize];
        decimal(least)..=decimal(most)
    }
}

const fn decimal(thousandths: i32) -> Decimal {
    Decimal::from_millionths(thousandths as i64 * 1000)
}

/// How a tile acts on a body that stands on it or is inside it: one value for each [`Property`].
///
/// ```
/// use springtail::Decimal;
/// use springtail::collision::{Material, Property};
///
/// const ICE: Material = Material::DEFAULT.with(Property::Grip, Decimal::new(0.1));
/// assert_eq!(ICE.check(), Ok(()));
/// let wrong = ICE.with(Property::Bounce, Decimal::new(-1.0));
/// assert_eq!(wrong.check().unwrap_err().parameter(), "material.bounce");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Material {
    /// Within range unless two have been combined, so that a tick can trust them.
    values: [i32; COUNT],
    refused: Option<Property>,
}

impl Material {
    /// One that changes nothing: `grip` and `gravity` are 1, and the rest read 0.
    pub const DEFAULT: Self = Self {
        values: DEFAULTS,
        refused: None,
    };

    /// The same material with one property changed, to the nearest thousandth.
    ///
    /// A value outside the property's range is left out, and [`check`](Self::check) then names it.
    #[must_use]
    pub const fn with(mut self, property: Property, value: Decimal) -> Self {
        let [least, most] = RANGES[property as usize];
        let millionths = value.millionths();
        let fits = least as i64 * 1000 <= millionths && millionths <= most as i64 * 1000;
        if fits && (!matches!(property, Property::Id) || millionths % 1_000_000 == 0) {
            self.values[property as usize] =
                ((millionths + 500 * millionths.signum()) / 1000) as i32;
        } else if self.refused.is_none() {
            self.refused = Some(property);
        }
        self
    }

    /// One property's value.
    #[must_use]
    pub const fn get(&self, property: Property) -> Decimal {
        decimal(self.thousandths(property))
    }

    /// The game's own number for it.
    #[must_use]
    pub const fn id(&self) -> u16 {
        (self.thousandths(Property::Id) / ONE) as u16
    }

    /// The properties that differ from [`DEFAULT`](Self::DEFAULT)'s, with their values.
    pub fn changes(&self) -> impl Iterator<Item = (Property, Decimal)> + use<> {
        let material = *self;
        Property::ALL.iter().filter_map(move |&property| {
            let value = material.get(property);
            (value != Self::DEFAULT.get(property)).then_some((property, value))
        })
    }

    /// A [`Simulation`](crate::simulation::Simulation) calls this for the materials of a
    /// [`Level`](crate::level::Level). Call it yourself for any others.
    ///
    /// # Errors
    ///
    /// Names the first property that was given a value outside its range, such as `material.grip`.
    pub const fn check(&self) -> Result<(), Error> {
        match self.refused {
            Some(property) => Err(Error::new(property.error_name(), Problem::OutOfRange)),
            None => Ok(()),
        }
    }

    #[inline]
    pub(crate) const fn thousandths(&self, property: Property) -> i32 {
        self.values[property as usize]
    }

    /// Whether it is [`DEFAULT`](Self::DEFAULT). On Cortex-M0, `==` would go byte by byte.
    pub(crate) fn is_default(&self) -> bool {
        let pairs = self.values.iter().zip(DEFAULTS);
        pairs.fold(0, |differences, (value, usual)| {
            differences | (value ^ usual)
        }) == 0
            && self.refused.is_none()
    }

    /// Adds a material that acts at the same time. Shares multiply, and speeds add.
    pub(crate) fn combine(&mut self, other: &Self) {
        for ((value, &other), property) in
            self.values.iter_mut().zip(&other.values).zip(Property::ALL)
        {
            *value = match property {
                Property::Grip | Property::Gravity if other == ONE => *value,
                Property::Grip | Property::Gravity => (*value * other + ONE / 2) / ONE,
                Property::MaxFall if *value != 0 && other != 0 => other.min(*value),
                Property::Bounce => other.max(*value),
                Property::Id => *value,
                _ => *value + other,
            };
        }
    }

    /// What a body feels on the seam between two: the means, toward zero, and the lower id.
    ///
    /// Where only one has a `max_fall`, the other's is `usual_max_fall`, or the same if that is 0.
    #[inline(never)]
    pub(crate) fn blend(&mut self, other: &Self, usual_max_fall: i32) {
        let pairs = self.values.iter_mut().zip(&other.values);
        for (index, (value, &other)) in pairs.enumerate() {
            let lone = (*value == 0) != (other == 0);
            *value = if index == Property::Id as usize {
                other.min(*value)
            } else if index != Property::MaxFall as usize || !lone {
                (*value + other) / 2
            } else if usual_max_fall == 0 {
                *value + other
            } else {
                (*value + other + usual_max_fall) / 2
            };
        }
    }
}

impl Default for Material {
    fn default() -> Self {
        Self::DEFAULT
    }
}

impl fmt::Debug for Material {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Material");
        for (property, value) in self.changes() {
            fields.field(property.key(), &value);
        }
        fields.finish()
    }
}

/// Each property, in thousandths.
impl State for Material {
    fn visit(&self, visitor: &mut impl Visitor) {
        for (key, value) in KEYS.iter().zip(&self.values) {
            visitor.field(key, value);
        }
    }
}

/// As a list of its [`changes`](Material::changes).
#[cfg(feature = "serde")]
impl serde::Serialize for Material {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeSeq;
        // Binary formats need the length first.
        let mut list = serializer.serialize_seq(Some(self.changes().count()))?;
        self.changes()
            .try_for_each(|change| list.serialize_element(&change))?;
        list.end()
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Material {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Changes;

        impl<'de> serde::de::Visitor<'de> for Changes {
            type Value = Material;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a list of properties with their values")
            }

            fn visit_seq<A: serde::de::SeqAccess<'de>>(
                self,
                mut list: A,
            ) -> Result<Material, A::Error> {
                let mut material = Material::DEFAULT;
                while let Some((property, value)) = list.next_element()? {
                    material = material.with(property, value);
                }
                material.check().map_err(serde::de::Error::custom)?;
                Ok(material)
            }
        }

        deserializer.deserialize_seq(Changes)
    }
}
