//! How values cross from C and back, and the checks on the way in.

use core::ffi::c_void;
use core::ptr::NonNull;

use springtail::{Decimal, I16F16, Time};

use super::{Slot, Stored};
use crate::status::Status;

/// A checked value, made from what C passed.
pub(crate) trait Argument: Sized {
    /// What C passes. Every bit pattern of it is valid.
    type Raw;

    /// # Safety
    ///
    /// A pointer must be null or valid for its type during the call, and nothing
    /// else may change what it points to meanwhile.
    unsafe fn accept(raw: Self::Raw) -> Result<Self, Status>;
}

/// A value that can be handed to C.
pub(crate) trait Answer {
    /// What C receives.
    type Raw;

    fn into_raw(self) -> Self::Raw;
}

macro_rules! unchanged {
    ($($type:ty),+) => {$(
        impl Argument for $type {
            type Raw = Self;

            unsafe fn accept(raw: Self) -> Result<Self, Status> {
                Ok(raw)
            }
        }

        impl Answer for $type {
            type Raw = Self;

            fn into_raw(self) -> Self {
                self
            }
        }
    )+};
}

unchanged!(
    i32,
    u32,
    i64,
    u64,
    usize,
    I16F16,
    *mut c_void,
    *const c_void
);

impl Argument for f32 {
    type Raw = Self;

    unsafe fn accept(raw: Self) -> Result<Self, Status> {
        // By its bits, which costs nothing where floats are done in software.
        if raw.to_bits() << 1 < Self::INFINITY.to_bits() << 1 {
            Ok(raw)
        } else {
            Err(Status::NOT_FINITE)
        }
    }
}

impl Answer for f32 {
    type Raw = Self;

    fn into_raw(self) -> Self {
        self
    }
}

/// C's `bool`, which in a structure may hold any byte.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub(crate) struct Flag(u8);

impl From<bool> for Flag {
    fn from(value: bool) -> Self {
        Self(value.into())
    }
}

impl From<Flag> for bool {
    fn from(flag: Flag) -> Self {
        flag.0 != 0
    }
}

impl Argument for bool {
    type Raw = Flag;

    unsafe fn accept(raw: Flag) -> Result<Self, Status> {
        Ok(raw.into())
    }
}

impl Answer for bool {
    type Raw = Flag;

    fn into_raw(self) -> Flag {
        self.into()
    }
}

/// Makes a type cross as another that it converts to and from with no check.
macro_rules! converted {
    ($($type:ty => $raw:ty),+) => {$(
        impl Argument for $type {
            type Raw = $raw;

            unsafe fn accept(raw: $raw) -> Result<Self, Status> {
                Ok(raw.into())
            }
        }

        impl Answer for $type {
            type Raw = $raw;

            fn into_raw(self) -> $raw {
                self.into()
            }
        }
    )+};
}

converted!(Decimal => crate::values::RawDecimal, Time => crate::values::RawTime);

/// A place for a result. It is only written, so it may be uninitialised.
pub(crate) struct Out<T: Answer>(NonNull<T::Raw>);

impl<T: Answer> Out<T> {
    #[inline(always)]
    pub(crate) fn put(self, value: T) {
        // SAFETY: `accept` was promised a place to write to.
        unsafe { self.0.write(value.into_raw()) }
    }
}

impl<T: Stored> Out<T> {
    /// As `put`, for a large value, which then needs no room on the stack.
    #[inline(always)]
    pub(crate) fn put_copy(self, value: &T) {
        // SAFETY: `accept` was promised a place to write to.
        unsafe { Slot::fill(self.0.as_ptr(), value) }
    }
}

impl<T: Answer> Argument for Out<T> {
    type Raw = *mut T::Raw;

    unsafe fn accept(raw: Self::Raw) -> Result<Self, Status> {
        NonNull::new(raw).map(Self).ok_or(Status::NULL_POINTER)
    }
}

/// A place for a result that C may decline by passing null.
pub(crate) struct Maybe<T: Answer>(Option<Out<T>>);

impl<T: Answer> Maybe<T> {
    /// Works the value out only if it is wanted.
    #[inline(always)]
    pub(crate) fn put(self, value: impl FnOnce() -> T) {
        if let Some(out) = self.0 {
            out.put(value());
        }
    }
}

impl<T: Answer> Argument for Maybe<T> {
    type Raw = *mut T::Raw;

    unsafe fn accept(raw: Self::Raw) -> Result<Self, Status> {
        Ok(Self(NonNull::new(raw).map(Out)))
    }
}

/// An array of plain values, whose length is another argument.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub(crate) struct List<T>(*const T);

impl<T: Copy> List<T> {
    pub(crate) const EMPTY: Self = Self(core::ptr::null());

    pub(crate) fn as_ptr(self) -> *const T {
        self.0
    }

    pub(crate) fn is_null(self) -> bool {
        self.0.is_null()
    }

    /// # Safety
    ///
    /// The array must still exist, and be longer than `index`.
    #[inline(always)]
    pub(crate) unsafe fn get(self, index: usize) -> T {
        // SAFETY: as above.
        unsafe { self.0.add(index).read() }
    }

    /// Null stands for an empty array.
    ///
    /// # Safety
    ///
    /// The array must hold `count` values, which stay as they are for `'a`.
    pub(crate) unsafe fn slice<'a>(self, count: usize) -> Result<&'a [T], Status> {
        if count == 0 {
            Ok(&[])
        } else if self.is_null() {
            Err(Status::NULL_POINTER)
        } else if count > isize::MAX as usize / size_of::<T>() {
            Err(Status::OUT_OF_RANGE)
        } else {
            // SAFETY: as above.
            Ok(unsafe { core::slice::from_raw_parts(self.0, count) })
        }
    }
}

impl<T> Argument for List<T> {
    type Raw = *const T;

    unsafe fn accept(raw: Self::Raw) -> Result<Self, Status> {
        Ok(Self(raw))
    }
}

/// Room for an array of results, whose length is another argument.
pub(crate) struct OutList<T: Answer> {
    start: *mut T::Raw,
    room: usize,
    count: usize,
}

impl<T: Answer> OutList<T> {
    /// Null stands for no room.
    ///
    /// # Safety
    ///
    /// The array must be a place to write `room` values to.
    pub(crate) unsafe fn with_room(self, room: usize) -> Result<Self, Status> {
        if room > 0 && self.start.is_null() {
            return Err(Status::NULL_POINTER);
        }
        Ok(Self { room, ..self })
    }

    /// Counts a value, and writes it if there is room.
    pub(crate) fn push(&mut self, value: T) {
        if self.count < self.room {
            // SAFETY: `with_room` was promised this place.
            unsafe { self.start.add(self.count).write(value.into_raw()) }
        }
        self.count += 1;
    }

    pub(crate) fn count(&self) -> usize {
        self.count
    }
}

impl<T: Answer> Argument for OutList<T> {
    type Raw = *mut T::Raw;

    unsafe fn accept(start: Self::Raw) -> Result<Self, Status> {
        Ok(Self {
            start,
            room: 0,
            count: 0,
        })
    }
}
