//! Plays until the window closes.

use std::{
    sync::Arc,
    sync::atomic::{AtomicBool, Ordering},
    thread,
    time::Instant,
};

use signal_hook::consts as signals;
use springtail::level::Level;
use springtail_firmware::{Frame, Game};

use super::{Args, KEY_HELP, pacing::Pacer, recording::Recording, watch::Watch, window::Window};
use crate::film;
use crate::output::{FileKind, check_outputs, note};
use crate::status::{Failure, Status};

const DEFAULT_SCALE: u8 = 6;
const ENDING_SIGNALS: &[i32] = &[
    signals::SIGINT,
    signals::SIGTERM,
    #[cfg(unix)]
    signals::SIGHUP,
];

pub fn run(args: Args) -> Result<Status, Failure> {
    let mut watch = Watch::new(args.level.iter().chain(&args.tuning.tuning));
    let mut game = args.start(&mut watch)?;
    check_outputs(watch.paths(), [(FileKind::Replay, &args.record)])?;
    // These end the play as Esc does.
    let interrupted = Arc::new(AtomicBool::new(false));
    for &signal in ENDING_SIGNALS {
        signal_hook::flag::register(signal, Arc::clone(&interrupted))?;
    }
    let mut window = Window::open(args.scale.unwrap_or(DEFAULT_SCALE))?;
    note!("{KEY_HELP}");

    let mut log = Recording::new(args.record.clone());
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
        log.save(&game);
        film::draw(&game, &mut frame);
        shown = window.show(&frame);
        thread::sleep(pacer.until_next(Instant::now()));
    }

    log.finish(&game)?;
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
