//! A C game's fields, listed by name for a hash or a checkpoint.

use core::ffi::c_void;

use springtail::I16F16;
use springtail::game::{Checkpoint, Part};
use springtail::hash::{Hasher, State, Visitor as _};

use crate::export::{Answer, Argument, List, Out, Slot, Stored};
use crate::status::{Checked, Letter, Status};

/// `springtail_visitor`. It lives only while a state's callback runs.
pub(crate) struct Visitor<'a> {
    target: Target<'a>,
    /// Kept for the caller, as a callback should not have to check each field.
    status: Status,
}

export_stored!("springtail_", "", (visitor, Visitor<'_>));

pub(crate) type Sink<'a> = &'a mut dyn FnMut(&[u8]) -> bool;

enum Target<'a> {
    Hash(Hasher),
    Checkpoint(Checkpoint<'a, Sink<'a>>),
}

type StateFunction = unsafe extern "C" fn(visitor: *mut Slot<Visitor<'_>>, state: *const c_void);

/// `springtail_state_callback`.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub(crate) struct StateCallback(Option<StateFunction>);

/// A state's callback that is not null.
#[derive(Clone, Copy)]
pub(crate) struct Lister(StateFunction);

impl Argument for Lister {
    type Raw = StateCallback;

    unsafe fn accept(raw: StateCallback) -> Result<Self, Status> {
        raw.0.map(Self).ok_or(Status::NULL_POINTER)
    }
}

impl Lister {
    pub(crate) fn hash(self, state: *const c_void) -> Result<u32, Status> {
        match self.list(state, Target::Hash(Hasher::default())) {
            (Target::Hash(hasher), Status::OK) => Ok(hasher.finish()),
            (_, status) => Err(status),
        }
    }

    pub(crate) fn fill<'a>(
        self,
        state: *const c_void,
        checkpoint: Checkpoint<'a, Sink<'a>>,
    ) -> Status {
        let (target, status) = self.list(state, Target::Checkpoint(checkpoint));
        match target {
            Target::Checkpoint(checkpoint) if status == Status::OK => checkpoint.end(),
            Target::Checkpoint(checkpoint) => checkpoint.abandon(),
            Target::Hash(_) => {}
        }
        status
    }

    #[inline(always)]
    fn list(self, state: *const c_void, target: Target<'_>) -> (Target<'_>, Status) {
        let status = Status::OK;
        let mut slot = Visitor { target, status }.into_raw();
        // SAFETY: C gave the callback for such states.
        unsafe { self.0(&raw mut slot, state) };
        let Visitor { target, status } = slot.into_value();
        (target, status)
    }
}

/// A `float` that may be NaN or infinite, as finding one is much of the point.
#[repr(transparent)]
pub(crate) struct AnyFloat(f32);

impl Argument for AnyFloat {
    type Raw = f32;

    unsafe fn accept(raw: f32) -> Result<Self, Status> {
        Ok(Self(raw))
    }
}

pub(crate) type Name = List<Letter>;

functions!(
    /// Lists one field, for a hash or a checkpoint. Rust gives the same hash for the same values
    /// in the same order. Only the first 64 bytes of a name are kept. With a null name the value
    /// belongs to whatever was last entered, such as an element.
    fn visit_bool(visitor: &mut Visitor<'_>, name: Name, value: bool) -> Checked {
        visitor.field(name, &value)
    }

    /// The same, for a signed integer of up to 32 bits.
    fn visit_int32(visitor: &mut Visitor<'_>, name: Name, value: i32) -> Checked {
        visitor.field(name, &value)
    }

    /// The same, for an unsigned integer of up to 32 bits, or an enum.
    fn visit_uint32(visitor: &mut Visitor<'_>, name: Name, value: u32) -> Checked {
        visitor.field(name, &value)
    }

    /// The same, for 64 bits, or a long, whose size differs between CPUs.
    fn visit_int64(visitor: &mut Visitor<'_>, name: Name, value: i64) -> Checked {
        visitor.field(name, &value)
    }

    /// The same, for 64 bits, or a size_t.
    fn visit_uint64(visitor: &mut Visitor<'_>, name: Name, value: u64) -> Checked {
        visitor.field(name, &value)
    }

    /// The same, for Q16.16.
    fn visit_fixed(visitor: &mut Visitor<'_>, name: Name, value: I16F16) -> Checked {
        visitor.field(name, &value)
    }

    /// The same, for any float, even NaN.
    fn visit_float(visitor: &mut Visitor<'_>, name: Name, value: AnyFloat) -> Checked {
        visitor.field(name, &value.0)
    }

    /// What follows belongs to a structure or an array with this name, until visit_leave.
    fn visit_enter(visitor: &mut Visitor<'_>, name: Name) -> Checked {
        if name.is_null() {
            return visitor.fail(Status::NULL_POINTER);
        }
        if let Target::Checkpoint(checkpoint) = &mut visitor.target {
            enter(checkpoint, name);
        }
        Ok(())
    }

    /// What follows belongs to this element of an array, until visit_leave.
    fn visit_element(visitor: &mut Visitor<'_>, index: u32) -> Checked {
        if let Target::Checkpoint(checkpoint) = &mut visitor.target {
            checkpoint.enter_part(Part::Index(index));
        }
        Ok(())
    }

    /// Ends the latest visit_enter or visit_element.
    fn visit_leave(visitor: &mut Visitor<'_>) -> Checked {
        if let Target::Checkpoint(checkpoint) = &mut visitor.target {
            checkpoint.leave();
        }
        Ok(())
    }

    /// Hashes the fields that `visit` lists. `state` is only passed on, and may be null.
    fn hash_state(visit: Lister, state: *const c_void, hash: Out<u32>) -> Checked {
        hash.put(visit.hash(state).map_err(|status| status.about("state"))?);
        Ok(())
    }
);

impl Visitor<'_> {
    #[inline(always)]
    fn field(&mut self, name: Name, state: &impl State) -> Checked {
        match &mut self.target {
            Target::Hash(hasher) => state.visit(hasher),
            Target::Checkpoint(checkpoint) => {
                if !name.is_null() {
                    enter(checkpoint, name);
                }
                state.visit(checkpoint);
                if !name.is_null() {
                    checkpoint.leave();
                }
            }
        }
        Ok(())
    }

    /// The body of every `_visit` function.
    ///
    /// # Safety
    ///
    /// As for [`Argument::accept`].
    #[inline(always)]
    pub(crate) unsafe fn stored<T: State + Stored>(
        &mut self,
        name: Name,
        state: *const Slot<T>,
    ) -> Checked {
        // SAFETY: as above.
        match unsafe { <&T>::accept(state) } {
            Ok(state) => self.field(name, state),
            Err(status) => self.fail(status),
        }
    }

    fn fail(&mut self, status: Status) -> Checked {
        self.status = status;
        Err(status.about("state"))
    }
}

#[inline(never)]
fn enter(checkpoint: &mut Checkpoint<'_, Sink<'_>>, name: Name) {
    // SAFETY: each caller has checked that it is not null, so it is a string.
    checkpoint.enter_part(Part::Field(unsafe { letters(name) }));
}

/// The bytes of a C string. It stops at one more than a recording keeps of a name.
///
/// # Safety
///
/// `name` must be a string that lasts for `'a`.
pub(crate) unsafe fn letters<'a>(name: Name) -> &'a [u8] {
    const ENOUGH: usize = 65;
    // SAFETY: as above, and nothing past its end is read.
    unsafe {
        let end = (0..ENOUGH).find(|&index| name.get(index).0 == 0);
        core::slice::from_raw_parts(name.as_ptr().cast(), end.unwrap_or(ENOUGH))
    }
}

#[cfg(test)]
pub(crate) fn describe_callbacks(header: &mut crate::header::Header) {
    header.comment(&[
        " Lists each field of your game that can affect its future, always in the same order, by the",
        " visit_ functions and those of Springtail's states, such as fixed_controller_visit. If one of",
        " them fails, so does the call that ran this. The visitor lasts only until this returns.",
    ]);
    header.line("typedef struct springtail_visitor springtail_visitor;");
    header.line(
        "typedef void (*springtail_state_callback)(springtail_visitor *visitor, const void *state);",
    );
}
