//! The work behind `reach`, `chart`, `diff` and `capture`.
//!
//! Nothing here prints, opens a file or knows a flag. Long work reports its progress to a callback,
//! which cancels it by returning [`Break`](std::ops::ControlFlow::Break).
//!
//! It is public only so that the command and the playground can call it, and may change in any release.

#[cfg(feature = "headless")]
pub mod capture;
pub mod chart;
#[cfg(feature = "headless")]
pub mod diff;
pub mod reach;
mod rise;
#[cfg(test)]
mod tests;

/// Evaluates an expression with `N` as the number type that a `NumberKind` names.
#[doc(hidden)]
#[macro_export]
macro_rules! with_number {
    ($kind:expr, $number:ident => $body:expr) => {
        match $kind {
            springtail::NumberKind::I16F16 => {
                type $number = springtail::I16F16;
                $body
            }
            springtail::NumberKind::I24F8 => {
                type $number = springtail::I24F8;
                $body
            }
            springtail::NumberKind::F32 => {
                type $number = f32;
                $body
            }
            other => unreachable!("{other} is not offered as an option"),
        }
    };
}
