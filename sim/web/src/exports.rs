//! The functions that JavaScript calls, and the one that it provides.

use std::cell::RefCell;

use serde_json::{Value, json};

use crate::play::Player;
use crate::request;

thread_local! {
    static REQUEST: RefCell<Vec<u8>> = RefCell::default();
    static PLAYER: RefCell<Player> = RefCell::default();
}

#[cfg(target_family = "wasm")]
#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Copies a message's JSON and its bytes.
    safe fn receive(json: *const u8, json_length: usize, bytes: *const u8, length: usize);
}

/// The host has no page, and builds this crate only to check it.
#[cfg(not(target_family = "wasm"))]
fn receive(_: *const u8, _: usize, _: *const u8, _: usize) {}

fn send(message: &Value, bytes: &[u8]) {
    let json = message.to_string();
    receive(json.as_ptr(), json.len(), bytes.as_ptr(), bytes.len());
}

/// Tells the page how a long request is getting on.
pub fn report(progress: Value) {
    send(&json!({ "progress": progress }), &[]);
}

/// Where to write the next request: its JSON, and then its bytes.
#[unsafe(no_mangle)]
extern "C" fn reserve(length: usize) -> *mut u8 {
    REQUEST.with_borrow_mut(|request| {
        *request = vec![0; length];
        request.as_mut_ptr()
    })
}

/// Answers the request. The last message that the page receives is a `value` or an `error`.
#[unsafe(no_mangle)]
extern "C" fn answer(json_length: usize) {
    let message = REQUEST.take();
    let (json, bytes) = message.split_at(json_length);
    match PLAYER.with_borrow_mut(|player| request::answer(json, bytes, player)) {
        Ok(reply) => send(&json!({ "value": reply.value }), &reply.bytes),
        Err(refusal) => send(&json!({ "error": refusal.0 }), &[]),
    }
}
