//! State that the main loop shares with interrupt handlers.

use core::cell::{Cell, UnsafeCell};

/// A value that is only used with interrupts masked. Unlike a `RefCell` in a mutex, the panic
/// handler can take it back from code that was stopped while using it.
pub struct Shared<T> {
    value: UnsafeCell<T>,
    in_use: Cell<bool>,
}

// SAFETY: only one core runs, and `with` masks its interrupts.
unsafe impl<T: Send> Sync for Shared<T> {}

impl<T> Shared<T> {
    pub const fn new(value: T) -> Self {
        Self {
            value: UnsafeCell::new(value),
            in_use: Cell::new(false),
        }
    }

    pub fn with<R>(&self, action: impl FnOnce(&mut T) -> R) -> R {
        critical_section::with(|_| {
            assert!(!self.in_use.replace(true), "shared state is already in use");
            // SAFETY: `in_use` was clear, so there is no other reference.
            let result = action(unsafe { &mut *self.value.get() });
            self.in_use.set(false);
            result
        })
    }

    /// Forgets any use that is under way.
    ///
    /// # Safety
    ///
    /// Code that is inside [`with`](Self::with) must never resume.
    pub unsafe fn reclaim(&self) {
        self.in_use.set(false);
    }
}
