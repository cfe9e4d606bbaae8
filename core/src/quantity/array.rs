//! Arrays as quantities.

use super::{Axes, Quantity, distance};
use crate::Number;
use crate::hash::{State, Visitor};
use crate::item::Item;

/// The standard library gives `Default` to arrays of up to 32.
impl<N: Number, const LEN: usize> Quantity for [N; LEN]
where
    Self: Default,
{
    type Number = N;
}

/// An array that `serde` can store whatever its length, which generic code cannot ask of `[T; LEN]`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) struct Elements<T, const LEN: usize>([T; LEN]);

impl<N: Number, const LEN: usize> Axes<N> for [N; LEN]
where
    Self: Default,
{
    type Each<T: Item> = Elements<T, LEN>;

    fn components(array: Self) -> impl Iterator<Item = N> {
        array.into_iter()
    }

    fn each<T: Item>(self, make: impl FnMut(N) -> T) -> Elements<T, LEN> {
        Elements(self.map(make))
    }

    fn zip<T: Item, U: Item>(
        self,
        each: &Elements<T, LEN>,
        mut make: impl FnMut(&T, N) -> U,
    ) -> Elements<U, LEN> {
        let mut parts = self.into_iter();
        Elements(
            each.0
                .map(|item| make(&item, parts.next().unwrap_or_default())),
        )
    }

    fn map(self, change: impl FnMut(N) -> N) -> Self {
        // The array's own `map`, which goes before this one.
        self.map(change)
    }

    fn combine(mut self, other: Self, mut make: impl FnMut(N, N) -> N) -> Self {
        for (part, other) in self.iter_mut().zip(other) {
            *part = make(*part, other);
        }
        self
    }

    fn limited(self, longest: N) -> Self {
        let (length, longest) = (distance(Self::default(), self), longest.magnitude().exact());
        if length <= longest {
            return self.map(N::sanitized);
        }
        let factor = longest / length;
        self.map(|part| N::from_exact(part.exact() * factor))
    }

    fn gather<T: Item>(each: &Elements<T, LEN>, read: impl FnMut(&T) -> N) -> Self {
        each.0.each_ref().map(read)
    }

    fn update<T: Item>(
        each: &mut Elements<T, LEN>,
        first: Self,
        second: Self,
        mut change: impl FnMut(&mut T, N, N),
    ) {
        for ((item, first), second) in each.0.iter_mut().zip(first).zip(second) {
            change(item, first, second);
        }
    }

    fn visit_each<T: Item + State>(each: &Elements<T, LEN>, visitor: &mut impl Visitor) {
        each.0.visit(visitor);
    }
}

impl<T, const LEN: usize> AsRef<[T]> for Elements<T, LEN> {
    fn as_ref(&self) -> &[T] {
        &self.0
    }
}

impl<T, const LEN: usize> AsMut<[T]> for Elements<T, LEN> {
    fn as_mut(&mut self) -> &mut [T] {
        &mut self.0
    }
}

#[cfg(feature = "serde")]
impl<T: serde::Serialize, const LEN: usize> serde::Serialize for Elements<T, LEN> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.as_slice().serialize(serializer)
    }
}

#[cfg(feature = "serde")]
impl<'de, T: serde::Deserialize<'de>, const LEN: usize> serde::Deserialize<'de>
    for Elements<T, LEN>
{
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let elements = heapless::Vec::<T, LEN>::deserialize(deserializer)?;
        elements.into_array().map(Self).map_err(|short| {
            serde::de::Error::invalid_length(short.len(), &"one element for each axis")
        })
    }
}
