//! Lets one algorithm serve scalars, vectors and arrays.

mod array;

use core::fmt::Debug;

use crate::hash::{State, Visitor};
use crate::item::Item;
use crate::number::{Accumulator, Arithmetic, Real, Scalar};
use crate::{Number, Vec2};

/// Whatever a stepper or a spring can move: a [`Number`], a [`Vec2`], or an array of up to
/// 32 numbers, such as a colour or a 3-D point.
///
/// The trait is sealed.
///
/// ```
/// use springtail::{Particle, Time, spring::Spring};
///
/// let spring = Spring::new(Time::seconds(0.1), Time::hertz(60))?;
/// let (mut sky, dusk) = (Particle::at([0.4_f32, 0.7, 1.0]), [0.9, 0.4, 0.2]);
/// while !spring.is_settled(&sky, dusk, 0.004) {
///     spring.step(&mut sky, dusk);
/// }
/// assert!((sky.position()[2] - 0.2).abs() < 0.004);
/// # Ok::<(), springtail::Error>(())
/// ```
#[allow(private_bounds)]
pub trait Quantity: Axes<Self::Number> + Copy + Debug + Default + PartialEq + State {
    /// The type of each axis.
    type Number: Number;
}

impl<N: Number> Quantity for N {
    type Number = N;
}

impl<N: Number> Quantity for Vec2<N> {
    type Number = N;
}

/// Takes a quantity apart, axis by axis.
pub(crate) trait Axes<N>: Sized {
    /// One `T` for each axis.
    type Each<T: Item>: Item + AsRef<[T]> + AsMut<[T]>;

    fn components(quantity: Self) -> impl Iterator<Item = N>;
    fn each<T: Item>(self, make: impl FnMut(N) -> T) -> Self::Each<T>;
    fn zip<T: Item, U: Item>(
        self,
        each: &Self::Each<T>,
        make: impl FnMut(&T, N) -> U,
    ) -> Self::Each<U>;
    fn map(self, change: impl FnMut(N) -> N) -> Self;
    fn combine(self, other: Self, make: impl FnMut(N, N) -> N) -> Self;
    /// Shortened to a length of |`longest`| if it is longer.
    fn limited(self, longest: N) -> Self;
    fn gather<T: Item>(each: &Self::Each<T>, read: impl FnMut(&T) -> N) -> Self;
    /// Calls `change` for each axis, with that axis of `first` and `second`.
    fn update<T: Item>(
        each: &mut Self::Each<T>,
        first: Self,
        second: Self,
        change: impl FnMut(&mut T, N, N),
    );
    fn visit_each<T: Item + State>(each: &Self::Each<T>, visitor: &mut impl Visitor);
}

/// The straight-line distance between two points, which no number type's range limits.
#[inline(never)]
pub(crate) fn distance<Q: Quantity>(from: Q, to: Q) -> Real {
    let gaps = Q::components(from).zip(Q::components(to));
    gaps.fold(Real::ZERO, |sum, (from, to)| {
        sum.hypot(to.exact() - from.exact())
    })
}

/// An accumulator for each axis of `Q`.
pub(crate) type Accumulators<Q> =
    <Q as Axes<<Q as Quantity>::Number>>::Each<Accumulator<<Q as Quantity>::Number>>;

impl<N: Number> Axes<N> for N {
    type Each<T: Item> = [T; 1];

    fn components(only: Self) -> impl Iterator<Item = N> {
        core::iter::once(only)
    }

    #[inline(always)]
    fn each<T: Item>(self, mut make: impl FnMut(N) -> T) -> [T; 1] {
        [make(self)]
    }

    fn zip<T: Item, U: Item>(self, [only]: &[T; 1], mut make: impl FnMut(&T, N) -> U) -> [U; 1] {
        [make(only, self)]
    }

    fn map(self, mut change: impl FnMut(N) -> N) -> Self {
        change(self)
    }

    fn combine(self, other: Self, mut make: impl FnMut(N, N) -> N) -> Self {
        make(self, other)
    }

    fn limited(self, longest: N) -> Self {
        match longest.magnitude() {
            longest if self > longest => longest,
            longest if self < longest.negated() => longest.negated(),
            _ => self.sanitized(),
        }
    }

    #[inline(always)]
    fn gather<T: Item>([only]: &[T; 1], mut read: impl FnMut(&T) -> N) -> Self {
        read(only)
    }

    #[inline(always)]
    fn update<T: Item>(
        [only]: &mut [T; 1],
        first: Self,
        second: Self,
        mut change: impl FnMut(&mut T, N, N),
    ) {
        change(only, first, second);
    }

    fn visit_each<T: Item + State>([only]: &[T; 1], visitor: &mut impl Visitor) {
        only.visit(visitor);
    }
}

impl<N: Number> Axes<N> for Vec2<N> {
    type Each<T: Item> = [T; 2];

    fn components(Self { x, y }: Self) -> impl Iterator<Item = N> {
        [x, y].into_iter()
    }

    #[inline(always)]
    fn each<T: Item>(self, mut make: impl FnMut(N) -> T) -> [T; 2] {
        [make(self.x), make(self.y)]
    }

    fn zip<T: Item, U: Item>(self, [x, y]: &[T; 2], mut make: impl FnMut(&T, N) -> U) -> [U; 2] {
        [make(x, self.x), make(y, self.y)]
    }

    fn map(self, mut change: impl FnMut(N) -> N) -> Self {
        Self::new(change(self.x), change(self.y))
    }

    fn combine(self, other: Self, mut make: impl FnMut(N, N) -> N) -> Self {
        Self::new(make(self.x, other.x), make(self.y, other.y))
    }

    fn limited(self, longest: N) -> Self {
        self.limit(longest)
    }

    #[inline(always)]
    fn gather<T: Item>([x, y]: &[T; 2], mut read: impl FnMut(&T) -> N) -> Self {
        Self::new(read(x), read(y))
    }

    #[inline(always)]
    fn update<T: Item>(
        [x, y]: &mut [T; 2],
        first: Self,
        second: Self,
        mut change: impl FnMut(&mut T, N, N),
    ) {
        change(x, first.x, second.x);
        change(y, first.y, second.y);
    }

    fn visit_each<T: Item + State>([x, y]: &[T; 2], visitor: &mut impl Visitor) {
        visitor.field("x", x);
        visitor.field("y", y);
    }
}
