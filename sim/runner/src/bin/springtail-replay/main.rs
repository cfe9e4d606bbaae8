//! Verifies a replay on an emulated CPU, for `springtail verify --on`.
#![cfg_attr(target_os = "none", no_std, no_main)]

#[cfg(target_os = "none")]
mod device;

#[cfg(target_os = "none")]
springtail_runner::entry!(device::run);

#[cfg(not(target_os = "none"))]
fn main() {
    eprintln!("error: this runs only in an emulator; use `springtail verify REPLAY --on CPU`");
    std::process::exit(2);
}
