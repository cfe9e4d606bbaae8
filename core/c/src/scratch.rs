//! Working memory that C lends to a call, in place of the stack.

use core::mem::MaybeUninit;

use crate::export::Argument;
use crate::status::Status;

structures!(
    /// Working memory for a function whose name ends in _with_scratch. It needs no _init and keeps
    /// nothing, so one static scratch serves every call, as long as they do not overlap.
    #[in_c(plain, scratch)]
    struct RawScratch {
        opaque: [u64; 1152],
    }
);

/// The caller's scratch, as room for a `T`.
pub(crate) type Scratch<'a, T> = &'a mut MaybeUninit<T>;

impl<T> Argument for Scratch<'_, T> {
    type Raw = *mut RawScratch;

    #[inline(always)]
    unsafe fn accept(raw: Self::Raw) -> Result<Self, Status> {
        const {
            assert!(size_of::<T>() <= size_of::<RawScratch>(), "outgrown");
            assert!(align_of::<T>() <= align_of::<RawScratch>());
        }
        // SAFETY: it is large enough, and no function takes two.
        unsafe { raw.cast::<MaybeUninit<T>>().as_mut() }.ok_or(Status::NULL_POINTER)
    }
}
