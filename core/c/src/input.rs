//! What a game tells one tick, and how it hears back.

use core::ffi::c_void;

use springtail::Number;
use springtail::collision::{Material, Tile};
use springtail::controller::{Buttons, Encounter, Input, Manual};

use crate::export::{Argument, Slot};
use crate::hit::HitCallback;
use crate::status::Status;

structures!(
    /// Everything that a game tells one tick. None of it ends a jump, a dash or a climb.
    /// Start from zeros, which ask for nothing.
    #[in_c(plain, input)]
    struct RawInput {
        /// SPRINGTAIL_BUTTON_ bits.
        buttons: u32,
        /// The stick's push to the right, within +-SPRINGTAIL_FULL_STICK. Unless it is 0, it takes
        /// the place of left and right, and scales the running speed.
        stick: i32,
        /// SPRINGTAIL_MANUAL_ bits.
        manual: u32,
        reserved: [u32; 5],
        /// Null, or one that acts together with the tiles': shares multiply, speeds add, and the
        /// lower max_fall and the higher bounce win.
        material: *const Slot<Material>,
    }
);

/// A checked input, which borrows its material so that the stack holds only one copy.
#[derive(Clone, Copy)]
pub(crate) struct Given<'a> {
    buttons: Buttons,
    stick: i16,
    manual: Manual,
    material: &'a Material,
}

impl Given<'_> {
    #[inline(never)]
    pub(crate) fn input(self) -> Input {
        Input::new(self.buttons)
            .with_stick(self.stick)
            .with_manual(self.manual)
            .with_material(*self.material)
    }
}

impl Argument for Given<'_> {
    type Raw = *const RawInput;

    #[inline(always)]
    unsafe fn accept(raw: Self::Raw) -> Result<Self, Status> {
        // SAFETY: the caller's promise covers the pointer inside it too.
        let (raw, buttons, material) = unsafe {
            let raw = raw.as_ref().ok_or(Status::NULL_POINTER)?;
            let material = Option::<&Material>::accept(raw.material)?;
            (raw, Buttons::accept(raw.buttons)?, material)
        };
        if raw.stick.unsigned_abs() > Input::FULL_STICK as u32 {
            return Err(Status::OUT_OF_RANGE);
        }
        let manual = raw.manual.try_into().ok().and_then(Manual::from_bits);
        Ok(Self {
            buttons,
            stick: raw.stick as i16,
            manual: manual.ok_or(Status::OUT_OF_RANGE)?,
            material: material.unwrap_or(&Material::DEFAULT),
        })
    }
}

impl Argument for Buttons {
    type Raw = u32;

    unsafe fn accept(bits: u32) -> Result<Self, Status> {
        let buttons = bits.try_into().ok().and_then(Self::from_bits);
        buttons.ok_or(Status::OUT_OF_RANGE)
    }
}

/// `springtail_touch_callback`.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub(crate) struct TouchCallback(Option<unsafe extern "C" fn(*mut c_void, u32, u32, u8)>);

impl TouchCallback {
    pub(crate) const NONE: Self = Self(None);

    #[inline]
    pub(crate) fn with(self, context: *mut c_void) -> impl FnMut(u32, u32, Tile) {
        move |column, row, tile| {
            if let Some(callback) = self.0 {
                // SAFETY: C gave the two together.
                unsafe { callback(context, column, row, tile as u8) }
            }
        }
    }
}

impl Argument for TouchCallback {
    type Raw = Self;

    unsafe fn accept(raw: Self) -> Result<Self, Status> {
        raw.0.map(|_| raw).ok_or(Status::NULL_POINTER)
    }
}

impl Argument for Option<TouchCallback> {
    type Raw = TouchCallback;

    unsafe fn accept(raw: TouchCallback) -> Result<Self, Status> {
        Ok(raw.0.map(|_| raw))
    }
}

/// Hands each encounter to the callback for its kind.
#[inline]
pub(crate) fn on_encounter<N: Number>(
    on_touch: Option<TouchCallback>,
    on_hit: HitCallback<N>,
    context: *mut c_void,
) -> impl FnMut(Encounter<N>) {
    let mut on_touch = on_touch.unwrap_or(TouchCallback::NONE).with(context);
    // Inlined, a touch deep in a sweep has no path to the hit's larger frame.
    core::convert::identity(
        #[inline(always)]
        move |encounter| match &encounter {
            Encounter::Hit(hit) => on_hit.tell(context, hit),
            &Encounter::Touch { column, row, tile } => on_touch(column, row, tile),
            _ => {}
        },
    )
}

#[cfg(test)]
pub(crate) fn describe_bits(header: &mut crate::header::Header) {
    header.comment(&[" The buttons held during a tick. The controller finds the presses itself."]);
    for (button, name) in Buttons::NAMED {
        header.bit(&format!("BUTTON_{name}"), button.bits());
    }
    header.comment(&[" A stick pushed fully to the right."]);
    header.constant("FULL_STICK", Input::FULL_STICK, "");
    header.comment(&[
        " What a tick leaves alone, because the game is doing it: the sideways speed; a press of",
        " jump, which then only waits in the buffer; and the vertical speed.",
    ]);
    for (part, name) in Manual::NAMED {
        header.bit(&format!("MANUAL_{name}"), part.bits());
    }
    header.comment(&[" Hears of a tile that a character overlaps, perhaps more than once."]);
    header.line("typedef void (*springtail_touch_callback)(");
    header.line("    void *context, uint32_t column, uint32_t row, uint8_t tile);");
}
