//! A game and its last seconds, which can be shown again, or played again under another tuning.

use std::collections::VecDeque;

use serde_json::{Value, json};
use springtail::Error;
use springtail::controller::Tuning;
use springtail::level::Level;
use springtail_firmware::{FRAME_RATE, Frame, Game, Log, Pad, Refused, Screen};

use crate::request::Reply;

const MOST_MOMENTS: usize = 10 * FRAME_RATE as usize;
/// After this many frames with no button, no more are kept. Reaching for a slider then does not
/// push the play out of the take.
const IDLE_FRAMES: u32 = FRAME_RATE;
/// A longer wait starts a new take, as every frame of it has to be played again.
const LONGEST_WAIT: u32 = 30 * FRAME_RATE;

/// The replay so far.
#[derive(Clone, Default)]
pub struct Tape(Vec<u8>);

impl Log for Tape {
    fn replay(&mut self, bytes: &[u8]) -> Result<(), Refused> {
        self.0.extend_from_slice(bytes);
        Ok(())
    }
}

impl Tape {
    pub fn finish(mut self, mut game: Game<'_>) -> Vec<u8> {
        // A tape refuses nothing.
        let _ = game.finish_log(&mut self);
        self.0
    }
}

#[derive(Clone, Copy)]
pub struct OwnLevel {
    pub level: Level<'static>,
    pub tuning: Tuning,
}

/// The game after a frame, and how it got there from the moment before.
struct Moment {
    game: Box<Game<'static>>,
    tape_length: usize,
    /// Frames with no button that came first, and were not kept.
    wait: u32,
    pad: Pad,
    /// Where the feet were before the tuning changed.
    ghost: Option<[i32; 2]>,
}

pub struct Take {
    game: Game<'static>,
    tape: Tape,
    own: Option<OwnLevel>,
    moments: VecDeque<Moment>,
    /// The moment on the screen, unless that is the present.
    shown: Option<usize>,
    /// Frames since a button was held.
    idle: u32,
    /// Frames since the last moment.
    wait: u32,
}

fn feet(game: &Game<'_>) -> [i32; 2] {
    game.placement()[0].into()
}

impl Take {
    pub fn new(game: Game<'static>, own: Option<OwnLevel>) -> Self {
        Self {
            game,
            tape: Tape::default(),
            own,
            moments: VecDeque::new(),
            shown: None,
            idle: IDLE_FRAMES,
            wait: 0,
        }
    }

    /// Plays a frame on from what is shown, and answers with its tone.
    pub fn tick(&mut self, pad: u8) -> Value {
        let pad = Pad::from_bits(pad);
        if let Some(index) = self.shown.take() {
            self.moments.truncate(index + 1);
            self.return_to_last();
        }
        self.idle = match pad {
            Pad::NONE => self.idle.saturating_add(1),
            _ => 0,
        };
        if self.idle >= IDLE_FRAMES {
            self.wait = self.wait.saturating_add(1);
            self.frame(pad);
        } else {
            if self.moments.is_empty() || self.wait > LONGEST_WAIT {
                self.moments.clear();
                self.keep(Pad::NONE, None);
            }
            self.frame(pad);
            self.keep(pad, None);
        }
        json!(self.game.tone())
    }

    fn frame(&mut self, pad: Pad) {
        self.game.tick(pad, &mut self.tape);
        // The user's level has no ending: it starts again.
        if let Some(own) = self.own.filter(|_| self.game.screen() == Screen::Ending) {
            // It has started with these before.
            let _ = self.game.reload(own.level, &own.tuning);
        }
    }

    fn keep(&mut self, pad: Pad, ghost: Option<[i32; 2]>) {
        if self.moments.len() == MOST_MOMENTS {
            self.moments.pop_front();
        }
        self.moments.push_back(Moment {
            game: Box::new(self.game.clone()),
            tape_length: self.tape.0.len(),
            wait: std::mem::take(&mut self.wait),
            pad,
            ghost,
        });
    }

    fn return_to_last(&mut self) {
        if let Some(last) = self.moments.back() {
            self.game.clone_from(&last.game);
            self.tape.0.truncate(last.tape_length);
            (self.idle, self.wait) = (0, 0);
        }
        self.moments.iter_mut().for_each(|it| it.ghost = None);
    }

    /// Plays the take again with another tuning. The ghost stays that of the first.
    pub fn retake(&mut self, own: OwnLevel) -> Result<(), Error> {
        let Some(first) = self.moments.front() else {
            self.game.set_tuning(&own.tuning)?;
            self.own = Some(own);
            return Ok(());
        };
        let mut game = Game::clone(&first.game);
        game.set_tuning(&own.tuning)?;
        self.tape.0.truncate(first.tape_length);
        (self.game, self.own) = (game, Some(own));
        for (index, old) in std::mem::take(&mut self.moments).into_iter().enumerate() {
            if index > 0 {
                (0..old.wait).for_each(|_| self.frame(Pad::NONE));
                self.frame(old.pad);
            }
            self.wait = old.wait;
            self.keep(old.pad, old.ghost.or(Some(feet(&old.game))));
        }
        Ok(())
    }

    /// Makes the take as it is now the one to compare with.
    pub fn keep_as_ghost(&mut self) -> Value {
        for moment in &mut self.moments {
            moment.ghost = Some(feet(&moment.game));
        }
        Value::Null
    }

    /// The feet at each moment, now and before the tuning changed.
    pub fn trails(&self) -> Value {
        let feet = Vec::from_iter(self.moments.iter().map(|it| feet(&it.game)));
        let ghost = Vec::from_iter(self.moments.iter().map_while(|it| it.ghost));
        json!({ "feet": feet, "ghost": ghost })
    }

    /// Shows a moment, or else the present. The attached bytes are the screen, in RGBA.
    pub fn show(&mut self, moment: Option<usize>) -> Reply {
        self.shown = moment.filter(|&index| index < self.moments.len());
        let shown = self.shown.map(|index| &self.moments[index]);
        let game = shown.map_or(&self.game, |it| &it.game);
        let mut frame = Frame::new();
        let Ok(()) = game.draw(&mut frame);
        let corner: [i32; 2] = game.placement()[1].into();
        let value = json!({
            "moments": self.moments.len(),
            "corner": corner,
            "pad": shown.map(|it| it.pad.bits()),
        });
        let bytes = frame.pixels().iter().flat_map(|&it| rgba(it)).collect();
        Reply { value, bytes }
    }

    /// The attached bytes are the replay of all that was played, or none if that is nothing.
    pub fn replay(&self) -> Reply {
        let bytes = match self.moments.is_empty() {
            true => Vec::new(),
            false => self.tape.clone().finish(self.game.clone()),
        };
        let value = Value::Null;
        Reply { value, bytes }
    }
}

/// Each channel's top bits fill its low ones, so that white stays white.
fn rgba(rgb565: u16) -> [u8; 4] {
    let [red, green, blue] = [rgb565 >> 11, rgb565 >> 5 & 63, rgb565 & 31].map(|it| it as u8);
    [
        red << 3 | red >> 2,
        green << 2 | green >> 4,
        blue << 3 | blue >> 2,
        u8::MAX,
    ]
}
