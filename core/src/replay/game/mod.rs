//! Recordings of a user's own game, in a replay's framing. [`crate::game`] publishes them.

mod payloads;
mod raw;
mod reader;
mod recorder;

pub use payloads::Part;
pub use raw::{Checkpoint, RawRecorder};
pub use reader::{Reader, Step};
pub use recorder::Recorder;
