//! What is written over a level: coins, time, the level's name and its hint.

use core::fmt;

use embedded_graphics::prelude::*;

use crate::FRAME_RATE;
use crate::animation::{Ease, Wobble};
use crate::campaign::Chapter;
use crate::draw::{Anchor, Canvas, SIDE, area, art, line, width};
use crate::score::Score;

const NAME_FRAMES: u32 = 80;
const HINT_FRAMES: u32 = 180;
/// How far a label slides to be off the screen.
const AWAY: i32 = 14;

/// Frames, written as minutes, seconds and tenths.
pub struct Clock(pub u32);

impl fmt::Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tenths = self.0 / (FRAME_RATE / 10);
        let seconds = tenths / 10;
        write!(f, "{}:{:02}.{}", seconds / 60, seconds % 60, tenths % 10)
    }
}

#[derive(Clone, Debug)]
pub struct Hud {
    age: u32,
    /// The count last shown, once there has been a frame.
    coins: Option<u32>,
    counter_hop: Wobble,
    name_slide: Ease,
    hint_slide: Ease,
}

impl Hud {
    pub fn new() -> Self {
        Self {
            age: 0,
            coins: None,
            counter_hop: Wobble::new(5, 80),
            name_slide: Ease::at(AWAY),
            hint_slide: Ease::at(AWAY),
        }
    }

    /// Skips the level's name and hint.
    pub fn skip_introduction(&mut self) {
        self.age = HINT_FRAMES;
    }

    /// The hint comes back while the player is `hurt`.
    pub fn step(&mut self, hurt: bool, coins: u32) {
        self.age = self.age.saturating_add(1);
        if self
            .coins
            .replace(coins)
            .is_some_and(|shown| shown != coins)
        {
            self.counter_hop.displace(0, 3);
        }
        self.counter_hop.step();
        let slide = |shown| if shown { 0 } else { AWAY };
        self.name_slide.step(slide(self.age < NAME_FRAMES));
        let hinted = self.age < HINT_FRAMES || hurt;
        self.hint_slide.step(slide(hinted));
    }

    /// Draws the name and the hint of `chapter`, which is at `index` in the campaign.
    pub fn draw_labels(&self, canvas: &mut Canvas, index: usize, chapter: &Chapter<'_>) {
        let name_slide = self.name_slide.position();
        if name_slide < AWAY {
            let name = line(format_args!("{}. {}", index + 1, chapter.name));
            canvas.label(&name, SIDE / 2, 16 - 2 * name_slide, art::GOLD);
        }
        let hint_slide = self.hint_slide.position();
        if hint_slide < AWAY && !chapter.hint.is_empty() {
            canvas.label(chapter.hint, SIDE / 2, SIDE - 9 + hint_slide, art::WHITE);
        }
    }

    pub fn draw_counters(&self, canvas: &mut Canvas, score: &Score) {
        let coins = line(format_args!("{}", score.coins));
        let top = 2 + self.counter_hop.offset(0);
        canvas.pill(area(2, top, width(&coins) + 11, 9), art::INK);
        canvas.sprite(&art::SMALL_COIN, Point::new(4, top + 2));
        canvas.text(&coins, Anchor::Left(11, top + 2), art::CREAM);

        let time = line(format_args!("{}", Clock(score.frames)));
        let left = SIDE - width(&time) - 13;
        canvas.pill(area(left, 2, width(&time) + 11, 9), art::INK);
        canvas.sprite(&art::CLOCK, Point::new(left + 2, 4));
        canvas.text(&time, Anchor::Left(left + 9, 4), art::WHITE);
    }
}
