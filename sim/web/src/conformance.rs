//! The conformance suite, on the CPU that the browser provides.

use serde_json::{Value, json};
use springtail::conformance::cases;

use crate::exports::report;

/// Reports each case as it ends, and answers with how many there were.
pub fn run() -> Value {
    let count = cases().count();
    for case in cases() {
        report(json!({
            "name": case.name(),
            "number": case.number().name(),
            "hash": case.run(),
            "expected": case.expected(),
            "count": count,
        }));
    }
    json!(count)
}
