//! Recordings of a C game.

use core::ffi::c_void;

use springtail::game::RawRecorder;

use crate::export::{Argument, List, Out};
use crate::status::{Checked, Explained, Letter, Status};
use crate::visitor::{Lister, StateCallback, letters};

structures!(
    /// What a recorder needs to know of your game.
    #[in_c(plain, game)]
    struct RawGame {
        /// Tells its recordings from another game's: at most 64 bytes of UTF-8.
        name: List<Letter>,
        /// Raise it when a change to the game makes old recordings play differently.
        version: u32,
        /// The bytes of what is chosen before play, such as a seed: from 0 to 64.
        setup_size: usize,
        /// The bytes of each tick's input, for all the players: from 0 to 64.
        input_size: usize,
        visit: StateCallback,
    }
);

impl Argument for &RawGame {
    type Raw = *const RawGame;

    unsafe fn accept(raw: Self::Raw) -> Result<Self, Status> {
        // SAFETY: the caller promises null or a structure.
        unsafe { raw.as_ref() }.ok_or(Status::NULL_POINTER)
    }
}

type SinkFunction =
    unsafe extern "C" fn(context: *mut c_void, bytes: *const u8, size: usize) -> bool;

/// `springtail_sink_callback`.
#[repr(transparent)]
pub(crate) struct SinkCallback(Option<SinkFunction>);

impl Argument for SinkFunction {
    type Raw = SinkCallback;

    unsafe fn accept(raw: SinkCallback) -> Result<Self, Status> {
        raw.0.ok_or(Status::NULL_POINTER)
    }
}

pub(crate) struct Recorder {
    visit: Lister,
    sink: SinkFunction,
    context: *mut c_void,
    raw: RawRecorder,
}

impl Recorder {
    fn sink(&self) -> impl FnMut(&[u8]) -> bool + use<> {
        let (sink, context) = (self.sink, self.context);
        // SAFETY: C gave the two together.
        move |record| unsafe { sink(context, record.as_ptr(), record.len()) }
    }
}

opaque!(
    /// Records one run of your game, for `springtail diff`. It holds back at most 30 ticks.
    #[bytes(384)]
    type recorder = Recorder;
);

functions!(
    /// Begins a recording of `state`, which your game has just made from `setup`. Nothing goes to
    /// the sink yet. Here and below, `state` and `context` are only passed on, and may be null.
    fn recorder_init(
        recorder: Out<Recorder>,
        game: &RawGame,
        setup: List<u8>,
        state: *const c_void,
        sink: SinkFunction,
        context: *mut c_void,
    ) -> Explained {
        if game.name.is_null() {
            return Err(Status::NULL_POINTER.about("name"));
        }
        // SAFETY: the header asks for a string, for that many bytes, and for a callback or null.
        let (name, setup, visit) = unsafe {
            let setup = setup.slice(game.setup_size);
            (letters(game.name), setup, Lister::accept(game.visit))
        };
        let name = str::from_utf8(name).map_err(|_| Status::OUT_OF_RANGE.about("name"))?;
        let setup = setup.map_err(|status| status.about("setup"))?;
        let visit = visit.map_err(|status| status.about("visit"))?;
        let hash = visit.hash(state).map_err(|status| status.about("state"))?;
        let raw = RawRecorder::new(name, game.version, setup, game.input_size, hash)?;
        recorder.put(Recorder {
            visit,
            sink,
            context,
            raw,
        });
        Ok(())
    }

    /// Records the input of the tick that was just played, and the hash of the state after it.
    fn recorder_tick(recorder: &mut Recorder, input: List<u8>, state: *const c_void) -> Checked {
        let size = recorder.raw.input_bytes();
        // SAFETY: the header asks for that many bytes.
        let input = unsafe { input.slice(size) }.map_err(|status| status.about("input"))?;
        let hash = (recorder.visit.hash(state)).map_err(|status| status.about("state"))?;
        let encode = |bytes: &mut [u8]| {
            for (byte, given) in bytes.iter_mut().zip(input) {
                *byte = *given;
            }
        };
        recorder.raw.tick(&mut recorder.sink(), size, encode, hash);
        Ok(())
    }

    /// Records every field by name, as the last tick left it, so that a desync can be told by its
    /// fields. That takes about 20 bytes a value, all sent at once.
    fn recorder_checkpoint(recorder: &mut Recorder, state: *const c_void) -> Checked {
        let mut sink = recorder.sink();
        match recorder
            .visit
            .fill(state, recorder.raw.checkpoint(&mut sink))
        {
            Status::OK => Ok(()),
            status => Err(status.about("state")),
        }
    }

    /// Sends the ticks that are held back, as when the game is paused.
    fn recorder_flush(recorder: &mut Recorder) -> Checked {
        recorder.raw.flush(&mut recorder.sink());
        Ok(())
    }

    /// Writes the end, without which a recording is refused as cut short. If the sink does not take
    /// it, this gives SPRINGTAIL_FULL: call it again later. Once it is done, no call sends more.
    fn recorder_finish(recorder: &mut Recorder) -> Checked {
        let is_done = recorder.raw.finish(&mut recorder.sink());
        is_done.then_some(()).ok_or(Status::FULL.about("sink"))
    }
);

#[cfg(test)]
pub(crate) fn describe_callbacks(header: &mut crate::header::Header) {
    header.comment(&[
        " Takes all of a record, of at most 252 bytes, and returns true; or takes none, and returns",
        " false. What it refuses is left out, a gap counts the ticks in it, and recording goes on.",
    ]);
    header.line(
        "typedef bool (*springtail_sink_callback)(void *context, const uint8_t *bytes, size_t size);",
    );
}
