//! The files in `levels`, and the user's own, which the build script makes into constants.

use springtail::controller::Tuning;
use springtail::level::Level;

use crate::pad::{Hold, Pad};

include!(concat!(env!("OUT_DIR"), "/levels.rs"));
