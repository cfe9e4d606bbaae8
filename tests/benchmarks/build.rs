//! Links the counted program for QEMU. The sized ones are never run, and need no script.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var_os("CARGO_FEATURE_DEVICE").is_some() {
        println!("cargo::rustc-link-arg-bin=counted=-Trunner.x");
    }
}
