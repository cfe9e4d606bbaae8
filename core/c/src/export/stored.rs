//! Rust values that live in the caller's memory.

use core::marker::PhantomData;

use super::{Answer, Argument};
use crate::status::Status;

/// A type that C keeps for us. It owns nothing, so C may copy it or forget it.
pub(crate) trait Stored: Sized {
    /// Its name in C.
    const NAME: &'static str;
    /// Marks memory that holds one.
    const TAG: u32;
}

/// FNV-1a of a name, made odd so that zeroed memory never passes.
pub(crate) const fn tag_of(name: &str) -> u32 {
    let mut tag: u32 = 0x811c_9dc5;
    let mut rest = name.as_bytes();
    while let [byte, others @ ..] = rest {
        tag = (tag ^ *byte as u32).wrapping_mul(0x0100_0193);
        rest = others;
    }
    tag | 1
}

/// A [`Stored`] value as it lies in C's memory.
#[repr(C)]
pub(crate) struct Slot<T> {
    tag: u32,
    value: T,
}

impl<T: Stored> Slot<T> {
    #[inline(always)]
    pub(crate) fn into_value(self) -> T {
        self.value
    }

    /// # Safety
    ///
    /// `slot` must be a place to write to.
    #[inline(always)]
    pub(crate) unsafe fn fill(slot: *mut Self, value: &T) {
        // SAFETY: as above, and a `Stored` value may be copied.
        unsafe {
            (&raw mut (*slot).tag).write(T::TAG);
            (&raw mut (*slot).value).copy_from_nonoverlapping(value, 1);
        }
    }

    /// Reads only the tag, as the rest may not be a `T` at all.
    ///
    /// # Safety
    ///
    /// As for [`Argument::accept`].
    #[inline(always)]
    unsafe fn check(slot: *const Self) -> Result<(), Status> {
        const { assert!(align_of::<T>() <= align_of::<u64>()) };
        if slot.is_null() {
            Err(Status::NULL_POINTER)
        // SAFETY: it is not null, so it is valid.
        } else if unsafe { (*slot).tag } != T::TAG {
            Err(Status::UNINITIALISED)
        } else {
            Ok(())
        }
    }
}

impl<T: Stored> Answer for T {
    type Raw = Slot<T>;

    #[inline(always)]
    fn into_raw(self) -> Slot<T> {
        Slot {
            tag: T::TAG,
            value: self,
        }
    }
}

impl<T: Stored> Argument for &T {
    type Raw = *const Slot<T>;

    #[inline(always)]
    unsafe fn accept(slot: Self::Raw) -> Result<Self, Status> {
        // SAFETY: the tag shows that a `T` was put there.
        unsafe { Slot::check(slot).map(|()| &(*slot).value) }
    }
}

impl<T: Stored> Argument for &mut T {
    type Raw = *mut Slot<T>;

    #[inline(always)]
    unsafe fn accept(slot: Self::Raw) -> Result<Self, Status> {
        // SAFETY: the tag shows that a `T` was put there. No function takes a second
        // reference to the same type, so this one is unique.
        unsafe { Slot::check(slot).map(|()| &mut (*slot).value) }
    }
}

impl<T: Stored> Argument for Option<&T> {
    type Raw = *const Slot<T>;

    #[inline(always)]
    unsafe fn accept(slot: Self::Raw) -> Result<Self, Status> {
        if slot.is_null() {
            return Ok(None);
        }
        // SAFETY: the caller's promise is the same.
        unsafe { Argument::accept(slot) }.map(Some)
    }
}

/// A copy of an input, for when C may pass the same structure as an output too.
pub(crate) struct Copied<T>(pub(crate) T);

impl<T: Stored + Copy> Argument for Copied<T> {
    type Raw = *const Slot<T>;

    #[inline(always)]
    unsafe fn accept(slot: Self::Raw) -> Result<Self, Status> {
        // SAFETY: the caller's promise is the same.
        unsafe { <&T>::accept(slot) }.map(|value| Self(*value))
    }
}

/// One of two things of a type that a function changes. C may pass the same one twice.
pub(crate) struct InOut<'a, T>(*mut Slot<T>, PhantomData<&'a mut T>);

impl<'a, T> InOut<'a, T> {
    /// Both, unless they are one.
    pub(crate) fn beside(self, other: Self) -> Option<(&'a mut T, &'a mut T)> {
        // SAFETY: each holds a `T`, and they are not the same.
        (self.0 != other.0).then(|| unsafe { (&mut (*self.0).value, &mut (*other.0).value) })
    }
}

impl<T: Stored> Argument for InOut<'_, T> {
    type Raw = *mut Slot<T>;

    unsafe fn accept(slot: Self::Raw) -> Result<Self, Status> {
        // SAFETY: the caller's promise is the same.
        unsafe { Slot::check(slot) }.map(|()| Self(slot, PhantomData))
    }
}
