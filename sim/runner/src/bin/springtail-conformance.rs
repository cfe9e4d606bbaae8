//! Runs the conformance suite, on the host or on an emulated CPU, and names each case that differs.
#![cfg_attr(target_os = "none", no_std, no_main)]

use springtail::conformance::cases;
use springtail_runner::println;

springtail_runner::entry!(run);

fn run() -> u8 {
    let (mut passed, mut failed) = (0, 0);
    for case in cases() {
        let (found, expected) = (case.run(), case.expected());
        if found == expected {
            passed += 1;
        } else {
            failed += 1;
            let (name, number) = (case.name(), case.number());
            println!("{name} in {number} gave {found:08x}, not {expected:08x}");
        }
    }
    println!("{passed} cases passed, {failed} failed");
    u8::from(failed > 0 || passed == 0)
}
