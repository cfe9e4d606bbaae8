//! Derives Springtail's `State` and `Encode`. Turn on `springtail`'s `derive` feature, and import
//! each macro with its trait.
#![forbid(unsafe_code)]

mod encode;
mod shape;
mod state;

use proc_macro::TokenStream;
use syn::{DeriveInput, Error, parse_macro_input};

/// Implements `State` by listing every field, in order. The `hash` module says how.
#[proc_macro_derive(State, attributes(state))]
pub fn derive_state(item: TokenStream) -> TokenStream {
    let code = state::derive(&parse_macro_input!(item as DeriveInput));
    code.unwrap_or_else(Error::into_compile_error).into()
}

/// Implements `Encode` as the bytes of every field, in order.
///
/// An enum starts with one byte for its variant's place, from 0, so put the idle one first. It is
/// padded with zeros to the size of its largest variant.
#[proc_macro_derive(Encode)]
pub fn derive_encode(item: TokenStream) -> TokenStream {
    let code = encode::derive(&parse_macro_input!(item as DeriveInput));
    code.unwrap_or_else(Error::into_compile_error).into()
}
