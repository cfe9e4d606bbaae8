//! The number types, by name.

use core::fmt::{self, Display};

/// Names a [`Number`](crate::Number) type at run time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum NumberKind {
    /// ±32,768 with an ulp of 1/65,536.
    #[default]
    I16F16,
    /// ±8,388,608 with an ulp of 1/256.
    I24F8,
    /// IEEE 754 single precision.
    F32,
}

impl NumberKind {
    /// Every kind.
    pub const ALL: &'static [Self] = &[Self::I16F16, Self::I24F8, Self::F32];

    /// Its name in files and on the command line: `i16f16`, `i24f8` or `f32`.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::I16F16 => "i16f16",
            Self::I24F8 => "i24f8",
            Self::F32 => "f32",
        }
    }
}

impl Display for NumberKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
