//! The Rust half of the playground.
//!
//! The page sends a request, which is JSON with some bytes attached, and gets an answer of the same
//! form. `page/engine/protocol.ts` has the type of each.

mod check;
mod compare;
mod conformance;
mod export;
mod exports;
mod grid;
mod import;
mod jumps;
mod play;
mod request;
mod take;
mod tuning;
mod work;
