//! The results of a run, above the coins that it collected.

use super::Exit;
use super::pile::Pile;
use super::title::hopping;
use crate::animation::Wobble;
use crate::campaign::Chapter;
use crate::draw::{Anchor, Canvas, SIDE, TimeOfDay, area, art, line};
use crate::hud::Clock;
use crate::keys::Keys;
use crate::score::Score;
use crate::session::Session;
use crate::sound::Sound;
use crate::{FRAME_RATE, Pad, levels};

/// Until then a button is more likely a late jump than a wish to leave.
const FRAMES_BEFORE_LEAVING: u32 = 2 * FRAME_RATE;

#[derive(Clone, Debug)]
pub struct Ending {
    score: Score,
    pile: Pile,
    panel_drop: Wobble,
    age: u32,
}

impl Ending {
    pub const SCENERY: Chapter<'static> = Chapter::new("", levels::HOARD, TimeOfDay::Sunset);

    pub fn new(score: Score) -> Self {
        let mut panel_drop = Wobble::new(2, 110);
        panel_drop.displace(0, -50);
        Self {
            score,
            pile: Pile::new(score.coins),
            panel_drop,
            age: 0,
        }
    }

    pub fn tick(&mut self, session: &mut Session<'_>, keys: Keys) -> Option<Exit> {
        self.age = self.age.saturating_add(1);
        session.stage.tick(hopping(self.age));
        session.stage.animate();
        self.panel_drop.step();
        if self.pile.step() {
            session.buzzer.play(Sound::Coin);
        }
        let may_leave = self.age >= FRAMES_BEFORE_LEAVING;
        (may_leave && keys.pressed(Pad::A)).then_some(Exit::Title)
    }

    pub fn draw(&self, canvas: &mut Canvas, session: &Session<'_>) {
        session.stage.draw(canvas, 0);
        self.pile.draw(canvas);

        let (score, top) = (&self.score, 6 + self.panel_drop.offset(0));
        canvas.panel(area(24, top, 72, 41));
        canvas.text(
            "Home at last!",
            Anchor::Middle(SIDE / 2, top + 5),
            art::GOLD,
        );
        let rows = [
            ("Time", line(format_args!("{}", Clock(score.frames)))),
            (
                "Coins",
                line(format_args!("{}/{}", score.coins, score.coins_offered)),
            ),
            ("Falls", line(format_args!("{}", score.falls))),
        ];
        for (y, (name, value)) in (top + 15..).step_by(8).zip(rows) {
            canvas.text(name, Anchor::Left(30, y), art::LILAC);
            canvas.text(&value, Anchor::Right(90, y), art::WHITE);
        }
        if self.age >= FRAMES_BEFORE_LEAVING && self.age & 63 < 44 {
            canvas.label("Press A", SIDE / 2, top + 44, art::CREAM);
        }
    }
}
