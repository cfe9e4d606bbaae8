//! Small sets of named flags.

/// Defines a set of named flags with the usual operations.
macro_rules! flag_set {
    (
        $(#[$set_doc:meta])*
        $set:ident($bits:ty) {
            $($(#[$doc:meta])* $flag:ident = $bit:literal, $name:literal;)+
        }
    ) => {
        $(#[$set_doc])*
        #[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
        #[cfg_attr(feature = "defmt", derive(defmt::Format))]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        pub struct $set($bits);

        impl $set {
            /// The empty set.
            pub const NONE: Self = Self(0);
            $($(#[$doc])* pub const $flag: Self = Self(1 << $bit);)+

            /// Every member, with its name.
            pub const NAMED: &'static [(Self, &'static str)] = &[$((Self::$flag, $name)),+];

            /// Its bits, whose meanings are fixed for ever.
            #[must_use]
            pub const fn bits(self) -> $bits {
                self.0
            }

            /// The set with these bits, unless one of them means nothing.
            #[must_use]
            pub const fn from_bits(bits: $bits) -> Option<Self> {
                if bits & !(0 $(| 1 << $bit)+) == 0 {
                    Some(Self(bits))
                } else {
                    None
                }
            }

            /// The member with this name, in any letter case.
            #[must_use]
            pub fn from_name(name: &str) -> Option<Self> {
                let mut named = Self::NAMED.iter();
                named.find(|(_, known)| known.eq_ignore_ascii_case(name)).map(|&(flag, _)| flag)
            }

            /// Whether it has no member.
            #[must_use]
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// Whether it has every member of `other`.
            #[must_use]
            pub const fn contains(self, other: Self) -> bool {
                self.0 & other.0 == other.0
            }

            /// Whether it has any member of `other`.
            #[must_use]
            pub const fn intersects(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            /// The members of either: `|`, for a `const`.
            #[must_use]
            pub const fn union(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }

            /// Its members that are not in `other`.
            #[must_use]
            pub const fn without(self, other: Self) -> Self {
                Self(self.0 & !other.0)
            }

            /// The names of its members.
            pub fn names(self) -> impl Iterator<Item = &'static str> {
                let named = Self::NAMED.iter();
                named.filter(move |(flag, _)| self.contains(*flag)).map(|&(_, name)| name)
            }
        }

        /// Its bits, as one word.
        impl $crate::hash::State for $set {
            fn visit(&self, visitor: &mut impl $crate::hash::Visitor) {
                $crate::hash::State::visit(&self.0, visitor);
            }
        }

        impl core::ops::BitOr for $set {
            type Output = Self;

            #[inline]
            fn bitor(self, other: Self) -> Self {
                self.union(other)
            }
        }

        impl core::ops::BitOrAssign for $set {
            #[inline]
            fn bitor_assign(&mut self, other: Self) {
                self.0 |= other.0;
            }
        }

        impl core::ops::BitAnd for $set {
            type Output = Self;

            #[inline]
            fn bitand(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }
        }

        /// Prints the names, with spaces between.
        impl core::fmt::Display for $set {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                let mut separator = "";
                for name in self.names() {
                    f.write_str(separator)?;
                    f.write_str(name)?;
                    separator = " ";
                }
                Ok(())
            }
        }

        impl core::fmt::Debug for $set {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.write_str(concat!(stringify!($set), "("))?;
                core::fmt::Display::fmt(self, f)?;
                f.write_str(")")
            }
        }
    };
}

pub(crate) use flag_set;
