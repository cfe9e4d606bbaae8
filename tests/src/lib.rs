//! Cross-crate tests and emulator harnesses.
