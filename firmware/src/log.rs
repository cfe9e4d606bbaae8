//! What the game tells a listening host.

/// The most bytes that one call of [`Log::replay`] carries.
pub const MAX_CHUNK: usize = 128;

/// A log's answer when it has no room, or nobody is listening.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refused;

/// Where the game sends its replay and its reports. No method may wait.
pub trait Log {
    /// Takes the next piece of the replay stream, of at most [`MAX_CHUNK`] bytes, whole or not
    /// at all.
    ///
    /// The pieces taken, joined in order, are always a valid stream. The game offers a refused
    /// piece again on later frames. Once its own queue is full it leaves play out, and carries
    /// on with a gap record and a fresh level, tuning, number type and snapshot.
    ///
    /// # Errors
    ///
    /// [`Refused`] if none of `bytes` was taken.
    fn replay(&mut self, bytes: &[u8]) -> Result<(), Refused>;

    /// Takes the player's tuning, as the whole text of a tuning file.
    fn tuning(&mut self, _toml: &str) {}

    /// Takes the result of a finished self-test, with the name of the first case that failed.
    fn self_test(&mut self, _passed: u32, _failed: u32, _first_failure: Option<&str>) {}
}

/// The log for when nobody will ever listen.
#[derive(Clone, Copy, Debug, Default)]
pub struct NoLog;

impl Log for NoLog {
    fn replay(&mut self, _bytes: &[u8]) -> Result<(), Refused> {
        Err(Refused)
    }
}
