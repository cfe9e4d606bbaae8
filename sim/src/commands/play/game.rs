//! Plays until the window closes.

use std::{
    sync::Arc,
    sync::atomic::{AtomicBool, Ordering},
    thread,
    time::Instant,
};

use signal_hook::consts::{SIGINT, SIGTERM};
use springtail::level::Level;
use springtail_firmware::{Frame, Game, Log, Refused};

use super::{Args, KEY_HELP, pacing::Pacer, watch::Watch, window::Window};
use crate::film;
use crate::output::{check_outputs, note, say, write_and_note};
use crate::status::{Failure, Status};

const DEFAULT_SCALE: u8 = 6;

pub fn run(args: Args) -> Result<Status, Failure> {
    let mut watch = Watch::new(args.level.iter().chain(&args.tuning.tuning));
    let mut game = args.start(&mut watch)?;
    check_outputs(watch.paths(), &args.record)?;
    let mut window = Window::open(args.scale.unwrap_or(DEFAULT_SCALE))?;
    note!("{KEY_HELP}");

    // Ctrl-C ends the play as Esc does, so that it does not lose the recording.
    let interrupted = Arc::new(AtomicBool::new(false));
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register(signal, Arc::clone(&interrupted))?;
    }

    let mut log = Recording(args.record.as_ref().map(|_| Vec::new()));
    let mut frame = Box::<Frame>::default();
    let mut pacer = Pacer::new(Instant::now());
    let mut shown = Ok(());
    while shown.is_ok() && window.is_open() && !interrupted.load(Ordering::Relaxed) {
        if watch.has_changed() {
            match args.reload(&mut game, &mut watch) {
                Ok(()) => note!("Reloaded."),
                Err(failure) => note!("error: {failure}\nPlaying on as before."),
            }
        }
        for _ in 0..pacer.frames_due(Instant::now()) {
            game.tick(window.take_pad(), &mut log);
        }
        film::draw(&game, &mut frame);
        shown = window.show(&frame);
        thread::sleep(pacer.until_next(Instant::now()));
    }

    if let (Some(path), Ok(()), Some(bytes)) = (&args.record, game.finish_log(&mut log), log.0) {
        write_and_note(path, bytes)?;
    }
    shown.map(|()| Status::Done)
}

impl Args {
    fn start(&self, watch: &mut Watch) -> Result<Game<'static>, Failure> {
        let tuning = self.tuning.load()?;
        let number = self.number.number;
        match self.load_level(watch)? {
            Some(level) => Game::with_level(level, &tuning, number).map_err(|it| self.refused(it)),
            None => {
                let mut game = Game::with_number(number);
                if self.tuning.tuning.is_some() {
                    game.set_tuning(&tuning).map_err(|it| self.refused(it))?;
                }
                Ok(game)
            }
        }
    }

    fn reload(&self, game: &mut Game<'static>, watch: &mut Watch) -> Result<(), Failure> {
        let tuning = self.tuning.load()?;
        let result = match self.load_level(watch)? {
            Some(level) => game.reload(level, &tuning),
            None => game.set_tuning(&tuning),
        };
        result.map_err(|error| self.refused(error))
    }

    fn load_level(&self, watch: &mut Watch) -> Result<Option<Level<'static>>, Failure> {
        let Some(path) = &self.level else {
            return Ok(None);
        };
        // The game borrows its level for good, so each save keeps a byte for each tile.
        let file = Box::leak(Box::new(self.editors.load(path)?));
        watch.add(file.sources());
        Ok(Some(file.level()))
    }

    fn refused(&self, error: springtail::Error) -> Failure {
        match &self.level {
            Some(path) => self.tuning.refused_with(path, error, self.number.number),
            None => self.tuning.refused(error, self.number.number),
        }
    }
}

/// The replay so far, if one is wanted.
struct Recording(Option<Vec<u8>>);

impl Log for Recording {
    fn replay(&mut self, bytes: &[u8]) -> Result<(), Refused> {
        self.0.as_mut().ok_or(Refused)?.extend_from_slice(bytes);
        Ok(())
    }

    fn tuning(&mut self, toml: &str) {
        say!("{toml}");
    }
}
