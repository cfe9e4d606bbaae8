//! [`State`] for the types that hold or wrap other states.

#[cfg(feature = "alloc")]
extern crate alloc;

#[cfg(feature = "alloc")]
use alloc::{boxed::Box, collections, rc::Rc, string::String, vec::Vec};
use core::cell::Cell;
use core::marker::PhantomData;
use core::num::{NonZero, Saturating, Wrapping};
use core::ops::Range;

use heapless::LenType;

use super::{Key, State, Visitor};

impl<T: State + ?Sized> State for &T {
    #[inline(always)]
    fn visit(&self, visitor: &mut impl Visitor) {
        T::visit(self, visitor);
    }
}

/// Whether it is present, then its content if so.
impl<T: State> State for Option<T> {
    fn visit(&self, visitor: &mut impl Visitor) {
        visitor.field("is_some", &self.is_some());
        if let Some(content) = self {
            content.visit(visitor);
        }
    }
}

/// Its length as one word, then its elements.
impl<T: State> State for [T] {
    fn visit(&self, visitor: &mut impl Visitor) {
        visit_list(self.iter(), visitor);
    }
}

/// Its elements.
impl<T: State, const LEN: usize> State for [T; LEN] {
    fn visit(&self, visitor: &mut impl Visitor) {
        visit_elements(self.iter(), visitor);
    }
}

#[inline(always)]
fn visit_list(elements: impl ExactSizeIterator<Item: State>, visitor: &mut impl Visitor) {
    // `len` holds an assertion, which not every iterator lets the compiler remove.
    visitor.field("len", &(elements.size_hint().0 as u32));
    visit_elements(elements, visitor);
}

fn visit_elements(elements: impl Iterator<Item: State>, visitor: &mut impl Visitor) {
    for (index, element) in elements.enumerate() {
        visit_element(index, &element, visitor);
    }
}

#[inline(always)]
fn visit_element(index: usize, element: &impl State, visitor: &mut impl Visitor) {
    visitor.enter(Key::Index(index));
    element.visit(visitor);
    visitor.leave();
}

/// Nothing.
impl State for () {
    fn visit(&self, _: &mut impl Visitor) {}
}

/// Implements [`State`] for each tuple that starts with the bracketed elements and
/// goes on with some of the others.
macro_rules! tuple_states {
    ([$($type:ident $index:tt)*]) => {};
    ([$($type:ident $index:tt)*] $last:ident $last_index:tt $($more:tt)*) => {
        /// Its elements.
        impl<$($type: State,)* $last: State> State for ($($type,)* $last,) {
            fn visit(&self, visitor: &mut impl Visitor) {
                $(visit_element($index, &self.$index, visitor);)*
                visit_element($last_index, &self.$last_index, visitor);
            }
        }

        tuple_states!([$($type $index)* $last $last_index] $($more)*);
    };
}

// Up to twelve, as for the standard library's traits.
tuple_states!([] A 0 B 1 C 2 D 3 E 4 F 5 G 6 H 7 I 8 J 9 K 10 L 11);

/// Whether it is `Ok`, then its content.
impl<T: State, E: State> State for Result<T, E> {
    fn visit(&self, visitor: &mut impl Visitor) {
        visitor.field("is_ok", &self.is_ok());
        match self {
            Ok(content) => content.visit(visitor),
            Err(content) => content.visit(visitor),
        }
    }
}

/// Its bits, as a `u64`.
impl State for f64 {
    fn visit(&self, visitor: &mut impl Visitor) {
        visitor.field("bits", &self.to_bits());
    }
}

/// Implements [`State`] for types that are listed as something else.
macro_rules! listed_as {
    ($($(#[$attribute:meta])* [$($generic:tt)*] $type:ty => |$this:ident| $state:expr;)+) => {$(
        $(#[$attribute])*
        impl<$($generic)*> State for $type {
            fn visit(&self, visitor: &mut impl Visitor) {
                let $this = self;
                State::visit(&$state, visitor);
            }
        }
    )+};
}

/// Lists as a slice the elements that a function gives.
struct List<F>(F);

impl<F: Fn() -> I, I: ExactSizeIterator<Item: State>> State for List<F> {
    fn visit(&self, visitor: &mut impl Visitor) {
        visit_list(self.0(), visitor);
    }
}

listed_as! {
    /// Its low half, then its high half.
    [] u128 => |this| (*this as u64, (*this >> 64) as u64);
    /// Its low half, then its high half.
    [] i128 => |this| (*this as u64, (*this >> 64) as i64);
    /// As a slice of its bytes.
    [] str => |this| this.as_bytes();
    [] NonZero<u8> => |this| this.get();
    [] NonZero<u16> => |this| this.get();
    [] NonZero<u32> => |this| this.get();
    [] NonZero<u64> => |this| this.get();
    [] NonZero<usize> => |this| this.get();
    [T: State] Wrapping<T> => |this| this.0;
    [T: State] Saturating<T> => |this| this.0;
    [T: State + Copy] Cell<T> => |this| this.get();
    /// Its start, then its end.
    [T: State] Range<T> => |this| (&this.start, &this.end);
    /// Nothing.
    [T: ?Sized] PhantomData<T> => |_this| ();
    /// As a slice.
    [T: State, const ROOM: usize, L: LenType] heapless::Vec<T, ROOM, L> => |this| this.as_slice();
    /// As a slice of its bytes.
    [const ROOM: usize, L: LenType] heapless::String<ROOM, L> => |this| this.as_bytes();
    /// As a slice, from the front.
    [T: State, const ROOM: usize] heapless::Deque<T, ROOM> => |this| List(|| this.iter());
}

#[cfg(feature = "alloc")]
listed_as! {
    [T: State + ?Sized] Box<T> => |this| **this;
    [T: State + ?Sized] Rc<T> => |this| **this;
    /// As a slice.
    [T: State] Vec<T> => |this| this.as_slice();
    /// As a slice of its bytes.
    [] String => |this| this.as_bytes();
    /// As a slice, from the front.
    [T: State] collections::VecDeque<T> => |this| List(|| this.iter());
    /// As a slice, in order.
    [T: State] collections::BTreeSet<T> => |this| List(|| this.iter());
    /// As a slice of pairs, in order.
    [K: State, V: State] collections::BTreeMap<K, V> => |this| List(|| this.iter());
}
