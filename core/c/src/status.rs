//! Error codes, and failures in words.

use core::ffi::{CStr, c_char};

use springtail::{Error, Problem};

use crate::export::Flag;

/// What a function returns to C.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(transparent)]
pub(crate) struct Status(i32);

constants!(
    /// The values of springtail_status. Later versions may add more.
    #[prefix("")]
    impl Status {
        /// It was done.
        const OK: Self = Self(0);
        /// A pointer that is needed is null.
        const NULL_POINTER: Self = Self(1);
        /// A structure was not filled by its _init function.
        const UNINITIALISED: Self = Self(2);
        /// A value is NaN or infinite.
        const NOT_FINITE: Self = Self(3);
        /// A value is below zero.
        const NEGATIVE: Self = Self(4);
        /// A value must be above zero, and is not.
        const NOT_POSITIVE: Self = Self(5);
        /// A value, an index or a choice is outside its range.
        const OUT_OF_RANGE: Self = Self(6);
        /// A value or its result is too large for the number type.
        const TOO_LARGE: Self = Self(7);
        /// A value or its result is too small for the number type.
        const TOO_SMALL: Self = Self(8);
        /// A value contradicts another.
        const INCONSISTENT: Self = Self(9);
        /// Something that is needed was not given.
        const MISSING: Self = Self(10);
        /// A container has no room.
        const FULL: Self = Self(11);
        /// The place is inside a solid.
        const BLOCKED: Self = Self(12);
        /// A level gave a number that is no SPRINGTAIL_TILE_.
        const UNKNOWN_TILE: Self = Self(13);
        /// Refused for a reason that has no code of its own.
        const REFUSED: Self = Self(14);
    }
);

structures!(
    /// A failure in words. It is written only when a call fails.
    #[in_c(plain, error)]
    struct Explanation {
        /// What the call returned.
        status: Status,
        /// What was refused, such as "half_life" or "jump.height".
        parameter: [Letter; 44],
        /// Such as "half_life must not be negative".
        message: [Letter; 96],
    }
);

functions!(
    /// What a status says of the value that caused it, such as "must not be negative".
    fn status_message(status: Status) -> Text {
        Text(status.message().as_ptr())
    }

    /// Whether the library comes from the version that a header does. Pass SPRINGTAIL_VERSION.
    fn is_version(version: u32) -> Flag {
        (version == VERSION).into()
    }
);

/// Major, minor and patch, with three decimal digits each.
pub(crate) const VERSION: u32 = {
    const fn part(digits: &str) -> u32 {
        match u32::from_str_radix(digits, 10) {
            Ok(part) => part,
            Err(_) => panic!("a version is made of numbers"),
        }
    }
    part(env!("CARGO_PKG_VERSION_MAJOR")) * 1_000_000
        + part(env!("CARGO_PKG_VERSION_MINOR")) * 1000
        + part(env!("CARGO_PKG_VERSION_PATCH"))
};

/// C's `char`, which is signed on some CPUs and not on others.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub(crate) struct Letter(pub(crate) u8);

/// A string that lasts for ever.
#[repr(transparent)]
pub(crate) struct Text(*const c_char);

/// What was refused, and why.
pub(crate) struct Failure {
    status: Status,
    parameter: &'static str,
}

/// The result of a function that gives C a status.
pub(crate) type Checked = Result<(), Failure>;

/// The result of a function that also offers C the failure in words.
pub(crate) type Explained = Result<(), Failure>;

impl Status {
    pub(crate) const NO_SUCH_INDEX: Failure = Self::OUT_OF_RANGE.about("index");

    #[inline(always)]
    pub(crate) fn of(result: Checked) -> Self {
        result.map_or_else(|failure| failure.status, |()| Self::OK)
    }

    pub(crate) const fn about(self, parameter: &'static str) -> Failure {
        Failure {
            status: self,
            parameter,
        }
    }

    fn message(self) -> &'static CStr {
        match self {
            Self::OK => c"is fine",
            Self::NULL_POINTER => c"must not be null",
            Self::UNINITIALISED => c"was not filled by its _init function",
            Self::NOT_FINITE => c"must be a finite number",
            Self::NEGATIVE => c"must not be negative",
            Self::NOT_POSITIVE => c"must be above zero",
            Self::OUT_OF_RANGE => c"is outside its range",
            Self::TOO_LARGE => c"is too large for the number type",
            Self::TOO_SMALL => c"is too small for the number type",
            Self::INCONSISTENT => c"contradicts another parameter",
            Self::MISSING => c"is missing",
            Self::FULL => c"does not fit: the container is full",
            Self::BLOCKED => c"is inside a solid",
            Self::UNKNOWN_TILE => c"holds a number that is no tile",
            Self::REFUSED => c"was refused",
            _ => c"has an unknown status",
        }
    }
}

impl From<Problem> for Status {
    fn from(problem: Problem) -> Self {
        match problem {
            Problem::NotFinite => Self::NOT_FINITE,
            Problem::Negative => Self::NEGATIVE,
            Problem::NotPositive => Self::NOT_POSITIVE,
            Problem::OutOfRange => Self::OUT_OF_RANGE,
            Problem::TooLarge => Self::TOO_LARGE,
            Problem::TooSmall => Self::TOO_SMALL,
            Problem::Inconsistent => Self::INCONSISTENT,
            Problem::Missing => Self::MISSING,
            Problem::Full => Self::FULL,
            Problem::Blocked => Self::BLOCKED,
            _ => Self::REFUSED,
        }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Status::from(error.problem()).about(error.parameter())
    }
}

/// A C string of these words, cut short if it must be.
pub(crate) fn spell<const LEN: usize>(words: &[&[u8]]) -> [Letter; LEN] {
    // Out of line, or it is unrolled for each length.
    #[inline(never)]
    fn copy(words: &[&[u8]], letters: &mut [Letter]) {
        for (letter, &byte) in letters.iter_mut().zip(words.iter().copied().flatten()) {
            *letter = Letter(byte);
        }
    }

    let mut letters = [Letter(0); LEN];
    copy(words, &mut letters[..LEN - 1]);
    letters
}

/// # Safety
///
/// `place` must be null or valid to write to.
#[inline(never)]
pub(crate) unsafe fn explain(result: Explained, place: *mut Explanation) -> Status {
    let Err(Failure { status, parameter }) = result else {
        return Status::OK;
    };
    if !place.is_null() {
        let (name, reason) = (parameter.as_bytes(), status.message().to_bytes());
        let explanation = Explanation {
            status,
            parameter: spell(&[name]),
            message: spell(&[name, b" ", reason]),
        };
        // SAFETY: as above.
        unsafe { place.write(explanation) };
    }
    status
}
