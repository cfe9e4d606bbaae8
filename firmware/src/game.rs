//! The game: which screen shows, and what a frame does.

use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::prelude::*;
use springtail::controller::{Buttons, Input, Tuning};
use springtail::level::Level;
use springtail::{Error, NumberKind};

use crate::campaign::{BONUS_INDEX, Campaign, DEMO_CHAPTER};
use crate::draw::{Canvas, FADE_LEVELS, Palette};
use crate::keys::Keys;
use crate::physics::Physics;
use crate::recorder::Recorder;
use crate::score::Score;
use crate::screens::{Ending, Exit, Pause, SelfTest, Title, attract};
use crate::session::{Phase, Session};
use crate::sound::Sound;
use crate::{Log, Pad, Refused};

/// What the game is showing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Screen {
    /// The title and its menu.
    Title,
    /// The built-in run, which the title plays when it is left alone.
    Attract,
    /// A level.
    Playing,
    /// The pause menu, over a level.
    Paused,
    /// The self-test, running or finished.
    SelfTest,
    /// The results, and the pile of coins.
    Ending,
}

// There is no allocator to box the large ones in.
#[allow(clippy::large_enum_variant)]
#[derive(Clone, Debug)]
enum Mode {
    Title(Title),
    /// Holds the frames played.
    Attract(usize),
    Playing,
    Paused(Pause),
    SelfTest(SelfTest),
    Ending(Ending),
}

/// The whole game. It borrows a level only if it is given one.
///
/// Its state follows from the pad alone: neither the display nor the log changes it.
#[derive(Clone, Debug)]
pub struct Game<'a> {
    mode: Mode,
    session: Session<'a>,
    keys: Keys,
    /// What is left of a new screen's fade from dark.
    darkness: u8,
}

impl<'a> Game<'a> {
    /// The game at its title screen, with physics in `I16F16`.
    #[must_use]
    pub fn new() -> Self {
        Self::with_number(NumberKind::I16F16)
    }

    /// The game at its title screen, with physics in `number`.
    ///
    /// On bare metal, here and elsewhere, `I16F16` stands in for `I24F8`, to save flash.
    #[must_use]
    pub fn with_number(number: NumberKind) -> Self {
        Self::at_title(Campaign::BUILT, number)
    }

    /// A game of one level, already playing.
    ///
    /// # Errors
    ///
    /// If the level has no usable start, or `number` cannot hold it or the tuning.
    pub fn with_level(
        level: Level<'a>,
        tuning: &Tuning,
        number: NumberKind,
    ) -> Result<Self, Error> {
        Self::playing(Campaign::new(Some(level), Some(*tuning)), 0, number)
    }

    fn at_title(campaign: Campaign<'a>, number: NumberKind) -> Self {
        Self {
            mode: Mode::Title(Title::new(&campaign)),
            session: Session::new(campaign, number, &Title::SCENERY),
            keys: Keys::default(),
            darkness: 0,
        }
    }

    pub(crate) fn playing(
        campaign: Campaign<'a>,
        chapter: usize,
        number: NumberKind,
    ) -> Result<Self, Error> {
        let mut game = Self::at_title(campaign, number);
        game.session.enter(chapter)?;
        game.mode = Mode::Playing;
        Ok(game)
    }

    pub(crate) fn without_introduction(mut self) -> Self {
        self.session.hud.skip_introduction();
        self
    }

    /// Starts again on `level` alone. The replay carries on.
    ///
    /// # Errors
    ///
    /// As [`with_level`](Self::with_level), and then nothing changes.
    pub fn reload(&mut self, level: Level<'a>, tuning: &Tuning) -> Result<(), Error> {
        Physics::new(self.session.number, &level, tuning)?;
        self.session.campaign = Campaign::new(Some(level), Some(*tuning));
        self.session.index = 0;
        self.start_run()
    }

    /// Uses `tuning` from now on, in place of every level's own and of the pause menu's changes.
    ///
    /// # Errors
    ///
    /// If some level cannot be played with it, and then nothing changes.
    pub fn set_tuning(&mut self, tuning: &Tuning) -> Result<(), Error> {
        let session = &mut self.session;
        let bonus = session.campaign.has_bonus().then_some(BONUS_INDEX);
        for index in (0..session.campaign.chapter_count()).chain(bonus) {
            Physics::new(
                session.number,
                &session.campaign.chapter(index).level,
                tuning,
            )?;
        }
        if matches!(self.mode, Mode::Playing | Mode::Paused(_)) {
            session.retune(tuning)?;
        }
        session.campaign.own_tuning = Some(*tuning);
        session.campaign.forget_edits();
        if let Mode::Paused(pause) = &mut self.mode {
            pause.retrace(session);
        }
        Ok(())
    }

    /// Plays one frame, a sixtieth of a second, with as many ticks of physics as the tuning's
    /// rate has due.
    pub fn tick(&mut self, pad: Pad, log: &mut impl Log) {
        self.frame(pad, log);
    }

    /// Plays one tick of physics in the current level, whatever its tick rate, and lets the
    /// picture catch up. It is for filming an input script, and does nothing once the level has
    /// ended or on another screen.
    pub fn tick_buttons(&mut self, buttons: Buttons, log: &mut impl Log) {
        self.tick_input(&buttons.into(), log);
    }

    /// Like [`tick_buttons`](Self::tick_buttons), with a stick or the rest of an [`Input`].
    pub fn tick_input(&mut self, input: &Input, log: &mut impl Log) {
        if matches!(self.mode, Mode::Playing) {
            self.session.play_tick(*input, log);
        }
    }

    fn frame(&mut self, pad: Pad, log: &mut dyn Log) {
        self.keys.read(pad);
        self.darkness = self.darkness.saturating_sub(1);
        let (session, keys) = (&mut self.session, self.keys);
        session.buzzer.tick();
        let exit = match &mut self.mode {
            Mode::Title(title) => title.tick(session, keys),
            Mode::Attract(frames) => attract::tick(frames, session, keys),
            Mode::Playing => play(session, keys, log),
            Mode::Paused(pause) => pause.tick(session, keys, log),
            Mode::SelfTest(test) => test.tick(session, keys, log),
            Mode::Ending(ending) => ending.tick(session, keys),
        };
        self.session.recorder.end_frame(log);
        if let Some(exit) = exit {
            self.leave(exit);
        }
    }

    fn leave(&mut self, exit: Exit) {
        self.keys.consume();
        let session = &mut self.session;
        let next = session.index + 1;
        let started = match exit {
            Exit::Pause => return self.mode = Mode::Paused(Pause::new(session)),
            Exit::Resume => return self.mode = Mode::Playing,
            Exit::Start => self.start_run(),
            Exit::NextLevel if next < session.campaign.chapter_count() => session.enter(next),
            Exit::NextLevel => {
                session.index = 0;
                session.show(&Ending::SCENERY);
                self.mode = Mode::Ending(Ending::new(session.score));
                Ok(())
            }
            Exit::Attract => {
                session.score = Score::default();
                session.show(DEMO_CHAPTER);
                self.mode = Mode::Attract(0);
                Ok(())
            }
            Exit::SelfTest => {
                self.mode = Mode::SelfTest(SelfTest::new());
                Ok(())
            }
            Exit::Title => {
                self.show_title();
                Ok(())
            }
        };
        if started.is_err() {
            // The chosen number type cannot hold this level's tuning, but the first can.
            self.session.number = NumberKind::I16F16;
            self.session.buzzer.play(Sound::Refuse);
            self.show_title();
        }
        self.darkness = FADE_LEVELS - 1;
    }

    fn show_title(&mut self) {
        self.session.show(&Title::SCENERY);
        if self.session.index == BONUS_INDEX {
            self.session.index = 0;
        }
        self.mode = Mode::Title(Title::new(&self.session.campaign));
    }

    fn start_run(&mut self) -> Result<(), Error> {
        self.session.score = Score::default();
        self.session.enter(self.session.index)?;
        self.mode = Mode::Playing;
        Ok(())
    }

    /// Draws the screen at the top left of `target`, with one call of `fill_contiguous`.
    ///
    /// It composes the picture on the stack, of which it needs about 16 KB.
    ///
    /// # Errors
    ///
    /// The target's own.
    pub fn draw<D: DrawTarget<Color = Rgb565>>(&self, target: &mut D) -> Result<(), D::Error> {
        let mut canvas = Canvas::BLANK;
        self.compose(&mut canvas);
        let fading_out = match self.session.phase {
            Phase::Cleared(left) => u16::from(FADE_LEVELS).saturating_sub(left + 1) as u8,
            _ => 0,
        };
        let (stage, darkness) = (&self.session.stage, self.darkness.max(fading_out));
        let palette = Palette::new(stage.chapter().time, darkness, stage.has_tints());
        canvas.show(&palette, target)
    }

    fn compose(&self, canvas: &mut Canvas) {
        let session = &self.session;
        match &self.mode {
            Mode::Title(title) => title.draw(canvas, session),
            Mode::Attract(frames) => attract::draw(*frames, canvas, session),
            Mode::Playing => {
                session.stage.draw(canvas, 0);
                if session.show_contacts {
                    session.stage.draw_contacts(canvas, 0);
                }
                let (hud, chapter) = (&session.hud, session.stage.chapter());
                hud.draw_counters(canvas, &session.score);
                hud.draw_labels(canvas, session.index, chapter);
            }
            Mode::Paused(pause) => pause.draw(canvas, session),
            Mode::SelfTest(test) => test.draw(canvas, session),
            Mode::Ending(ending) => ending.draw(canvas, session),
        }
    }

    /// The pitch to sound during this frame, in hertz.
    #[must_use]
    pub fn tone(&self) -> Option<u16> {
        let silent = matches!(self.mode, Mode::Attract(_));
        self.session.buzzer.tone().filter(|_| !silent)
    }

    /// What it is showing.
    #[must_use]
    pub fn screen(&self) -> Screen {
        match self.mode {
            Mode::Title(_) => Screen::Title,
            Mode::Attract(_) => Screen::Attract,
            Mode::Playing => Screen::Playing,
            Mode::Paused(_) => Screen::Paused,
            Mode::SelfTest(_) => Screen::SelfTest,
            Mode::Ending(_) => Screen::Ending,
        }
    }

    /// How many goals have been reached since the latest run began.
    #[must_use]
    pub fn levels_cleared(&self) -> u32 {
        self.session.score.levels_cleared
    }

    /// Whether the self-test passed, while its result is on the screen.
    #[must_use]
    pub fn self_test_result(&self) -> Option<bool> {
        match &self.mode {
            Mode::SelfTest(test) => test.passed(),
            _ => None,
        }
    }

    /// The hash of the physics, as a replay records it, while a level is on the screen.
    #[must_use]
    pub fn state_hash(&self) -> Option<u32> {
        let in_level = matches!(
            self.mode,
            Mode::Playing | Mode::Paused(_) | Mode::Attract(_)
        );
        in_level.then(|| self.session.stage.physics().hash())
    }

    /// The player's feet and the screen's top left, in the level, for a host that draws over it.
    #[doc(hidden)]
    #[must_use]
    pub fn placement(&self) -> [Point; 2] {
        let stage = &self.session.stage;
        [stage.corner() + stage.feet_on_screen(), stage.corner()]
    }

    /// Begins a new replay stream, header first. Call it when a new host starts to listen.
    pub fn restart_log(&mut self) {
        self.session.recorder = Recorder::default();
    }

    /// Sends what is left of the replay, and its end record. Nothing more is recorded until
    /// [`restart_log`](Self::restart_log).
    ///
    /// # Errors
    ///
    /// If the log refused some of it. Call it again to send the rest.
    pub fn finish_log(&mut self, log: &mut impl Log) -> Result<(), Refused> {
        self.session.recorder.finish(log)
    }
}

impl Default for Game<'_> {
    fn default() -> Self {
        Self::new()
    }
}

fn play(session: &mut Session<'_>, keys: Keys, log: &mut dyn Log) -> Option<Exit> {
    if session.phase == Phase::Running {
        if keys.pressed(Pad::X) {
            session.buzzer.play(Sound::Choose);
            return Some(Exit::Pause);
        }
        if keys.pressed(Pad::Y) {
            session.respawn();
        }
    }
    let over = session.play_frame(keys.held().buttons(), Some(log));
    over.then_some(Exit::NextLevel)
}
