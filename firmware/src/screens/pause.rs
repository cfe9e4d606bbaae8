//! The pause menu, under a view of the jump's arc.

use embedded_graphics::prelude::*;
use springtail::{Error, NumberKind};

use super::Exit;
use super::menu::Menu;
use super::presets::{self, Presets};
use super::tuner::{Marquee, Tuner, log_tuning};
use crate::animation::Ease;
use crate::draw::{Canvas, SIDE};
use crate::keys::Keys;
use crate::session::Session;
use crate::sound::Sound;
use crate::stage::Arc;
use crate::{Log, Pad};

/// Where the player's feet are moved to, so that the arc shows above the menu.
const FEET_ROW: i32 = 56;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Item {
    Resume,
    Tune,
    Numbers,
    Contacts,
    Preset,
    Quit,
}

const ITEMS: [Item; 6] = [
    Item::Resume,
    Item::Tune,
    Item::Numbers,
    Item::Contacts,
    Item::Preset,
    Item::Quit,
];

#[derive(Clone, Debug)]
pub struct Pause {
    menu: Menu,
    /// The page of values, while it is open.
    tuner: Option<Tuner>,
    /// Whether the tuning has changed, and so is to be logged on leaving.
    changed: bool,
    presets: Presets,
    arc: Arc,
    raise: Ease,
    /// How far the panel still is below its place.
    slide: Ease,
    /// Why a number type or a preset was refused.
    error: Option<Marquee>,
}

impl Pause {
    pub fn new(session: &Session<'_>) -> Self {
        let menu = Menu::new(ITEMS.len(), ITEMS.len(), 0);
        Self {
            tuner: None,
            changed: false,
            presets: Presets::new(session),
            arc: Arc::new(&session.stage),
            raise: Ease::at(0),
            slide: Ease::at(menu.height()),
            error: None,
            menu,
        }
    }

    /// Draws the arc afresh, for a new tuning.
    pub fn retrace(&mut self, session: &Session<'_>) {
        self.arc = Arc::new(&session.stage);
    }

    pub fn tick(
        &mut self,
        session: &mut Session<'_>,
        keys: Keys,
        log: &mut dyn Log,
    ) -> Option<Exit> {
        self.slide.step(0);
        let feet = session.stage.feet_on_screen().y.clamp(0, SIDE);
        self.raise.step(feet - FEET_ROW);
        self.arc.grow(&session.stage);

        let exit = match &mut self.tuner {
            _ if keys.pressed(Pad::X) => Some(Exit::Resume),
            Some(_) if keys.pressed(Pad::B) => {
                session.buzzer.play(Sound::Click);
                self.tuner = None;
                None
            }
            Some(tuner) => {
                if tuner.tick(session, keys, log) {
                    self.changed = true;
                    self.presets = Presets::new(session);
                    self.retrace(session);
                }
                None
            }
            None => self.choose(session, keys),
        };
        if exit.is_some() && self.changed {
            log_tuning(session.stage.tuning(), log);
        }
        exit
    }

    fn choose(&mut self, session: &mut Session<'_>, keys: Keys) -> Option<Exit> {
        if self.menu.tick(keys, &mut session.buzzer) {
            self.error = None;
        }
        if let Some(error) = &mut self.error {
            error.step();
        }
        let chosen = keys.pressed(Pad::A);
        let step = if chosen { 1 } else { keys.horizontal() };
        match ITEMS[self.menu.chosen()] {
            _ if keys.pressed(Pad::B) => return Some(Exit::Resume),
            Item::Resume if chosen => return Some(Exit::Resume),
            Item::Quit if chosen => return Some(Exit::Title),
            Item::Tune if chosen => self.tuner = Some(Tuner::new()),
            Item::Numbers if step != 0 => self.change_number(session),
            Item::Contacts if step != 0 => session.show_contacts = !session.show_contacts,
            Item::Preset if step != 0 => {
                let outcome = self.presets.turn(session, step);
                self.changed |= outcome.is_ok();
                self.show_outcome(session, outcome);
            }
            _ => return None,
        }
        session.buzzer.play(Sound::Click);
        None
    }

    fn change_number(&mut self, session: &mut Session<'_>) {
        let next = match session.number {
            NumberKind::F32 => NumberKind::I16F16,
            _ => NumberKind::F32,
        };
        let outcome = session.set_number(next);
        self.show_outcome(session, outcome);
    }

    fn show_outcome(&mut self, session: &mut Session<'_>, outcome: Result<(), Error>) {
        self.error = outcome.err().map(Marquee::error);
        match self.error {
            Some(_) => session.buzzer.play(Sound::Refuse),
            None => self.retrace(session),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, session: &Session<'_>) {
        let (stage, raise) = (&session.stage, self.raise.position());
        stage.draw(canvas, raise);
        self.arc.draw(canvas, stage.corner() + Point::new(0, raise));
        stage.draw_contacts(canvas, raise);

        let top = SIDE - self.menu.height() + self.slide.position();
        if let Some(tuner) = &self.tuner {
            return tuner.draw(canvas, top, session);
        }
        self.menu
            .draw(canvas, Point::new(0, top), SIDE, |index, row| {
                match ITEMS[index] {
                    Item::Resume => drop(row.name("Resume")),
                    Item::Tune => drop(row.name("Tune...")),
                    Item::Numbers => row.name("Numbers").choice(session.number.name()),
                    Item::Contacts => {
                        let state = if session.show_contacts {
                            "always"
                        } else {
                            "paused"
                        };
                        row.name("Show contacts").choice(state);
                    }
                    Item::Preset => row.name("Preset").choice(presets::name(session)),
                    Item::Quit => drop(row.name("Quit to title")),
                }
            });
        if let Some(error) = &self.error {
            error.draw(canvas, top - Marquee::HEIGHT + 1);
        }
    }
}
