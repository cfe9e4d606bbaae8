//! A list whose highlight and scrolling move on springs.

use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;

use crate::animation::Ease;
use crate::draw::{Anchor, Canvas, Colour, area, art, width};
use crate::keys::Keys;
use crate::sound::{Buzzer, Sound};

/// From one row to the next, in pixels.
pub const PITCH: i32 = 8;

#[derive(Clone, Debug)]
pub struct Menu {
    count: usize,
    /// How many rows show at once.
    window: usize,
    chosen: usize,
    first_shown: usize,
    highlight: Ease,
}

/// One row of a menu, ready to be written on.
pub struct Row<'a> {
    canvas: &'a mut Canvas,
    left: i32,
    right: i32,
    top: i32,
    chosen: bool,
}

impl Menu {
    pub fn new(count: usize, window: usize, chosen: usize) -> Self {
        let first_shown = chosen.min(count - window);
        Self {
            count,
            window,
            chosen,
            first_shown,
            highlight: Ease::at((chosen - first_shown) as i32 * PITCH),
        }
    }

    pub fn chosen(&self) -> usize {
        self.chosen
    }

    /// Moves up or down, wrapping at the ends, and says whether it moved.
    pub fn tick(&mut self, keys: Keys, buzzer: &mut Buzzer) -> bool {
        let step = keys.vertical();
        if step != 0 {
            self.chosen = cycle(self.chosen, step, self.count);
            let lowest = (self.chosen + 1).saturating_sub(self.window);
            self.first_shown = self.first_shown.clamp(lowest, self.chosen);
            buzzer.play(Sound::Click);
        }
        let place = (self.chosen - self.first_shown) as i32;
        self.highlight.step(place * PITCH);
        step != 0
    }

    /// The height of the panel that holds it.
    pub fn height(&self) -> i32 {
        self.window as i32 * PITCH + 7
    }

    /// Draws its panel with this top left and width, and has `write` fill in each row.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        corner: Point,
        width: i32,
        mut write: impl FnMut(usize, Row<'_>),
    ) {
        let Point { x, y } = corner;
        canvas.panel(area(x, y, width, self.height()));
        let highlight = area(
            x + 3,
            y + 3 + self.highlight.position(),
            width - 6,
            PITCH + 1,
        );
        canvas.pill(highlight, art::DUSK);
        if self.count > self.window {
            canvas.fill(self.thumb(x + width - 2, y + 2), art::GOLD);
        }
        for (place, index) in (0..).zip(self.first_shown..self.first_shown + self.window) {
            let row = Row {
                canvas,
                left: x + 5,
                right: x + width - 5,
                top: y + 5 + place * PITCH,
                chosen: index == self.chosen,
            };
            write(index, row);
        }
    }

    /// The scroll bar, on the panel's rim.
    fn thumb(&self, x: i32, top: i32) -> Rectangle {
        const LENGTH: i32 = 6;
        let travel = (self.height() - 4 - LENGTH) * self.chosen as i32 / (self.count as i32 - 1);
        area(x, top + travel, 1, LENGTH)
    }
}

/// `index` moved by `step` round a ring of `count`.
pub fn cycle(index: usize, step: i32, count: usize) -> usize {
    (index as i32 + step).rem_euclid(count as i32) as usize
}

impl Row<'_> {
    pub fn name(self, name: &str) -> Self {
        let colour = if self.chosen { art::GOLD } else { art::LILAC };
        let start = Anchor::Left(self.left, self.top);
        self.canvas.text(name, start, colour);
        self
    }

    pub fn value(self, value: &str, colour: Colour) {
        // A long value wins over a long name.
        let (left, behind) = (
            self.right - width(value) - 1,
            if self.chosen { art::DUSK } else { art::NIGHT },
        );
        self.canvas
            .fill(area(left, self.top, self.right - left, 5), behind);
        let end = Anchor::Right(self.right, self.top);
        self.canvas.text(value, end, colour);
    }

    /// A value that left and right change, between arrows while it is chosen.
    pub fn choice(self, value: &str) {
        let end = self.right - 5;
        self.canvas
            .text(value, Anchor::Right(end, self.top), art::WHITE);
        if self.chosen {
            let before = Anchor::Right(end - width(value) - 2, self.top);
            self.canvas.text("<", before, art::ORANGE);
            let after = Anchor::Right(self.right, self.top);
            self.canvas.text(">", after, art::ORANGE);
        }
    }
}
