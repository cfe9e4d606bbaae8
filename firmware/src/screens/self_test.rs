//! The screen that runs the core's conformance suite, a case a frame.

use embedded_graphics::prelude::*;
use springtail::conformance::{Case, cases_in};
use springtail::{I16F16, NumberKind};

use super::Exit;
use crate::draw::{Anchor, Canvas, SIDE, area, art, line};
use crate::keys::Keys;
use crate::session::Session;
use crate::sound::Sound;
use crate::{Log, Pad};

/// The types that a board computes in. The third's cases would not fit in its flash.
const NUMBERS: [NumberKind; 2] = [NumberKind::I16F16, NumberKind::F32];

const BAR_WIDTH: u32 = 42;
const MIDDLE: i32 = SIDE / 2;

fn cases() -> impl Iterator<Item = Case> {
    cases_in::<I16F16>().chain(cases_in::<f32>())
}

/// How one number type's cases have gone.
#[derive(Clone, Copy, Debug, Default)]
struct Score {
    total: u32,
    passed: u32,
    failed: u32,
}

#[derive(Clone, Debug)]
pub struct SelfTest {
    /// In the order of `NUMBERS`.
    scores: [Score; NUMBERS.len()],
    /// The case that runs on the next frame, so that the screen names one that hangs.
    next: Option<Case>,
    first_failure: Option<Case>,
}

impl SelfTest {
    pub fn new() -> Self {
        let mut test = Self {
            scores: Default::default(),
            next: cases().next(),
            first_failure: None,
        };
        cases().for_each(|case| test.score(&case).total += 1);
        test
    }

    fn score(&mut self, case: &Case) -> &mut Score {
        let place = NUMBERS.iter().position(|&kind| kind == case.number());
        &mut self.scores[place.unwrap_or(0)]
    }

    fn sum(&self, part: fn(&Score) -> u32) -> u32 {
        self.scores.iter().map(part).sum()
    }

    /// The verdict, once every case has run.
    pub fn passed(&self) -> Option<bool> {
        self.next.is_none().then_some(self.first_failure.is_none())
    }

    pub fn tick(
        &mut self,
        session: &mut Session<'_>,
        keys: Keys,
        log: &mut dyn Log,
    ) -> Option<Exit> {
        if let Some(case) = self.next {
            self.enter(case, case.run(), log);
            match self.passed() {
                Some(true) => session.buzzer.play(Sound::Fanfare),
                Some(false) => session.buzzer.play(Sound::Hurt),
                None => {}
            }
        }
        session.stage.animate();
        let leaves = keys.pressed(Pad::B) || (self.next.is_none() && keys.pressed(Pad::A));
        leaves.then_some(Exit::Title)
    }

    /// Takes the hash that `case` gave, and moves on. After the last case it tells the log.
    fn enter(&mut self, case: Case, hash: u32, log: &mut dyn Log) {
        if hash == case.expected() {
            self.score(&case).passed += 1;
        } else {
            self.score(&case).failed += 1;
            self.first_failure.get_or_insert(case);
        }
        let (passed, failed) = (
            self.sum(|score| score.passed),
            self.sum(|score| score.failed),
        );
        self.next = cases().nth((passed + failed) as usize);
        if self.next.is_none() {
            let name = self.first_failure.map(|case| line(format_args!("{case}")));
            log.self_test(passed, failed, name.as_deref());
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, session: &Session<'_>) {
        session.stage.draw(canvas, 0);
        canvas.panel(area(4, 4, SIDE - 8, 69));
        canvas.text("Self-test", Anchor::Middle(MIDDLE, 10), art::GOLD);
        let rows = NUMBERS.iter().zip(&self.scores);
        for (y, (number, score)) in (21..).step_by(9).zip(rows) {
            canvas.text(number.name(), Anchor::Left(11, y), art::LILAC);
            score.draw(canvas, y);
        }

        let (verdict, colour) = match self.passed() {
            None => ("....", art::LILAC),
            Some(true) => ("Pass", art::LIME),
            Some(false) => ("Fail", art::RED),
        };
        canvas.heading(verdict, Point::new(MIDDLE, 43), colour);
        let (detail, colour) = match self.first_failure.or(self.next) {
            Some(case) if self.first_failure.is_some() => (case.name(), art::PINK),
            Some(case) => (case.name(), art::LILAC),
            None => ("Every bit agrees", art::MINT),
        };
        canvas.text(detail, Anchor::Middle(MIDDLE, 61), colour);
        canvas.label("B goes back", MIDDLE, SIDE - 9, art::WHITE);
    }
}

impl Score {
    fn draw(&self, canvas: &mut Canvas, y: i32) {
        let colour = if self.failed > 0 { art::RED } else { art::LEAF };
        let filled = BAR_WIDTH * (self.passed + self.failed) / self.total.max(1);
        canvas.fill(area(39, y, BAR_WIDTH as i32, 5), art::INK);
        canvas.fill(area(39, y, filled as i32, 5), colour);
        let count = line(format_args!("{}/{}", self.passed, self.total));
        canvas.text(&count, Anchor::Right(SIDE - 11, y), art::WHITE);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Refused;

    #[derive(Default)]
    struct Verdict(u32, u32, heapless::String<48>);

    impl Log for Verdict {
        fn replay(&mut self, _: &[u8]) -> Result<(), Refused> {
            Err(Refused)
        }

        fn self_test(&mut self, passed: u32, failed: u32, first: Option<&str>) {
            *self = Self(passed, failed, line(format_args!("{}", first.unwrap())));
        }
    }

    #[test]
    fn wrong_hashes_fail_it_and_the_first_is_named() {
        let (mut test, mut verdict) = (SelfTest::new(), Verdict::default());
        for (index, case) in cases().enumerate() {
            assert_eq!(test.passed(), None);
            let flipped_bit = u32::from(index == 4 || index == 9);
            test.enter(case, case.expected() ^ flipped_bit, &mut verdict);
        }
        assert_eq!(test.passed(), Some(false));
        assert_eq!((verdict.0 as usize, verdict.1), (cases().count() - 2, 2));
        assert_eq!(verdict.2, line(format_args!("{}", cases().nth(4).unwrap())));
    }
}
