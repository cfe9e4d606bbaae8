//! The files in `levels`, and the user's own, which the build script makes into constants.

use springtail::controller::Tuning;
use springtail::level::Level;

use crate::Pad;
use crate::script::Hold;

include!(concat!(env!("OUT_DIR"), "/levels.rs"));
