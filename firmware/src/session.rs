//! A run through the levels: the rules of the game, above those of its physics.

use springtail::controller::{Buttons, Events, Field, Input, Tuning};
use springtail::{Error, NumberKind};

use crate::campaign::{Campaign, Chapter};
use crate::certain::certain;
use crate::hud::Hud;
use crate::recorder::{Change, Recorder};
use crate::score::Score;
use crate::sound::Buzzer;
use crate::stage::{DEATHS, Stage, sound_of};
use crate::{FRAME_RATE, Log};

/// Frames from a death to being back at the start.
const RESPAWN_FRAMES: u16 = 20;
/// Frames from touching the goal to the next level.
pub const CELEBRATION_FRAMES: u16 = 48;

/// What the level is doing. A number counts the frames left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Running,
    Hurt(u16),
    Cleared(u16),
}

#[derive(Clone, Debug)]
pub struct Session<'a> {
    pub campaign: Campaign<'a>,
    pub number: NumberKind,
    /// The chapter being played, or chosen on the title screen.
    pub index: usize,
    pub stage: Stage<'a>,
    pub hud: Hud,
    pub phase: Phase,
    pub score: Score,
    pub recorder: Recorder,
    pub buzzer: Buzzer,
    /// Whether contacts are drawn during play.
    pub show_contacts: bool,
    /// Time not yet simulated, in frames times the tick rate.
    tick_accumulator: u32,
    /// Time not yet animated when physics leads, in the same units.
    frame_accumulator: u32,
    /// Buttons held since the last tick, so that a slow tick rate misses no tap.
    pending: Buttons,
}

/// A stage that is part of the game, and so always starts.
fn built_in(chapter: &Chapter<'static>) -> Stage<'static> {
    certain(Stage::new(*chapter, chapter.tuning, NumberKind::I16F16))
}

impl<'a> Session<'a> {
    pub fn new(campaign: Campaign<'a>, number: NumberKind, scenery: &Chapter<'static>) -> Self {
        Self {
            campaign,
            number,
            index: 0,
            stage: built_in(scenery),
            hud: Hud::new(),
            phase: Phase::Running,
            score: Score::default(),
            recorder: Recorder::default(),
            buzzer: Buzzer::default(),
            show_contacts: false,
            tick_accumulator: 0,
            frame_accumulator: 0,
            pending: Buttons::NONE,
        }
    }

    /// Puts up a built-in level that nobody plays.
    pub fn show(&mut self, scenery: &Chapter<'static>) {
        self.stage = built_in(scenery);
        self.begin();
    }

    /// Starts a chapter. Edits that do not suit its tuning are left out.
    pub fn enter(&mut self, index: usize) -> Result<(), Error> {
        let chapter = self.campaign.chapter(index);
        self.stage = Stage::new(chapter, &self.campaign.tuning(index), self.number)?;
        if self.campaign.has_edits()
            && self
                .stage
                .retune(&self.campaign.edited_tuning(index))
                .is_ok()
        {
            self.stage.respawn();
        }
        self.index = index;
        self.score.coins_offered += self.stage.coins_offered();
        self.begin();
        Ok(())
    }

    fn begin(&mut self) {
        (self.phase, self.tick_accumulator, self.pending) = (Phase::Running, 0, Buttons::NONE);
        self.hud = Hud::new();
        self.recorder.note(Change::Level);
    }

    pub fn retune(&mut self, tuning: &Tuning) -> Result<(), Error> {
        self.stage.retune(tuning)?;
        self.recorder.note(Change::Tuning);
        Ok(())
    }

    /// The current chapter's tuning before any edit.
    pub fn own_tuning(&self) -> Tuning {
        self.campaign.tuning(self.index)
    }

    /// Plays with `tuning`, and keeps what differs from the chapter's own as the edits.
    pub fn edit_to(&mut self, tuning: &Tuning) -> Result<(), Error> {
        self.retune(tuning)?;
        let own = self.own_tuning();
        for &field in Field::ALL {
            let value = Some(tuning.get(field)).filter(|&value| value != own.get(field));
            self.campaign.edit(field, value);
        }
        Ok(())
    }

    pub fn set_number(&mut self, number: NumberKind) -> Result<(), Error> {
        self.stage.set_number(number)?;
        self.number = number;
        self.recorder.note(Change::State);
        Ok(())
    }

    pub fn respawn(&mut self) {
        self.stage.respawn();
        self.phase = Phase::Running;
        self.recorder.note(Change::State);
    }

    /// Plays one frame, and says whether the level is over. Without a log nothing is recorded.
    pub fn play_frame(&mut self, buttons: Buttons, mut log: Option<&mut dyn Log>) -> bool {
        match self.phase {
            Phase::Running => {
                self.score.frames = self.score.frames.saturating_add(1);
                self.tick_accumulator += self.stage.tick_rate();
                self.pending |= buttons;
                while self.tick_accumulator >= FRAME_RATE && self.phase == Phase::Running {
                    self.tick_accumulator -= FRAME_RATE;
                    let pending = core::mem::take(&mut self.pending);
                    self.tick(pending | buttons, log.as_deref_mut());
                }
                self.tick_accumulator %= FRAME_RATE;
            }
            Phase::Hurt(0) => self.respawn(),
            Phase::Hurt(left) => {
                self.score.frames = self.score.frames.saturating_add(1);
                self.phase = Phase::Hurt(left - 1);
            }
            Phase::Cleared(0) => return true,
            Phase::Cleared(left) => self.phase = Phase::Cleared(left - 1),
        }
        self.animate();
        false
    }

    /// Plays one tick, and the frames of animation that fall within it.
    pub fn play_tick(&mut self, input: Input, log: &mut dyn Log) {
        if self.phase == Phase::Running {
            self.tick(input, Some(log));
            self.frame_accumulator += FRAME_RATE;
            while self.frame_accumulator >= self.stage.tick_rate() {
                self.frame_accumulator -= self.stage.tick_rate();
                self.score.frames = self.score.frames.saturating_add(1);
                self.animate();
            }
        }
    }

    fn animate(&mut self) {
        self.stage.animate();
        let hurt = matches!(self.phase, Phase::Hurt(_));
        self.hud.step(hurt, self.score.coins);
    }

    fn tick(&mut self, input: impl Into<Input> + Copy, log: Option<&mut (dyn Log + '_)>) {
        let coins_before = self.stage.coins();
        let events = match log {
            Some(log) => self.recorder.tick(&mut self.stage, input, log),
            None => self.stage.tick(input),
        };
        self.score.coins += self.stage.coins() - coins_before;
        if let Some(sound) = sound_of(events) {
            self.buzzer.play(sound);
        }
        if events.intersects(DEATHS) {
            self.score.falls += 1;
            self.phase = Phase::Hurt(RESPAWN_FRAMES - 1);
        } else if events.contains(Events::GOAL) {
            self.score.levels_cleared += 1;
            self.phase = Phase::Cleared(CELEBRATION_FRAMES - 1);
        }
    }
}
