//! The page of the pause menu that changes any value of the tuning.

use core::fmt::{self, Write};

use embedded_graphics::prelude::*;
use springtail::controller::{Field, Tuning};
use springtail::{Decimal, Error};

use super::menu::Menu;
use crate::draw::{Anchor, Canvas, Colour, SIDE, area, art, line, width};
use crate::keys::Keys;
use crate::session::Session;
use crate::sound::Sound;
use crate::{Log, Pad};

/// With the line of help, as tall as the pause menu.
const ROWS_SHOWN: usize = 5;

#[derive(Clone, Copy, Debug)]
enum Item {
    Value(Field),
    Log,
    Reset,
}

const ITEM_COUNT: usize = Field::ALL.len() + 2;

fn item(index: usize) -> Item {
    match Field::ALL.get(index) {
        Some(&field) => Item::Value(field),
        None if index == Field::ALL.len() => Item::Log,
        None => Item::Reset,
    }
}

#[derive(Clone, Debug)]
pub struct Tuner {
    menu: Menu,
    marquee: Marquee,
}

impl Tuner {
    /// Opens at the value that most people come for.
    pub fn new() -> Self {
        let first = usize::from(Field::JumpHeight.id());
        Self {
            menu: Menu::new(ITEM_COUNT, ROWS_SHOWN, first),
            marquee: help(item(first)),
        }
    }

    /// Plays one frame, and says whether the tuning changed.
    pub fn tick(&mut self, session: &mut Session<'_>, keys: Keys, log: &mut dyn Log) -> bool {
        let moved = self.menu.tick(keys, &mut session.buzzer);
        let item = item(self.menu.chosen());
        if moved {
            self.marquee = help(item);
        }
        self.marquee.step();

        let (chosen, step) = (keys.pressed(Pad::A), keys.horizontal());
        let outcome = match item {
            Item::Value(field) if chosen => set(session, field, None),
            Item::Value(field) if step != 0 => {
                let value = stepped(field, session.stage.tuning().get(field), step);
                set(session, field, Some(value))
            }
            Item::Reset if chosen => session.edit_to(&session.own_tuning()),
            Item::Log if chosen => {
                log_tuning(session.stage.tuning(), log);
                session.buzzer.play(Sound::Choose);
                self.marquee = Marquee::new(format_args!("Written to the log"), art::LIME);
                return false;
            }
            _ => return false,
        };
        let (sound, marquee) = match outcome {
            Ok(()) => (Sound::Click, help(item)),
            Err(error) => (Sound::Refuse, Marquee::error(error)),
        };
        session.buzzer.play(sound);
        self.marquee = marquee;
        outcome.is_ok()
    }

    pub fn draw(&self, canvas: &mut Canvas, top: i32, session: &Session<'_>) {
        self.menu
            .draw(canvas, Point::new(0, top), SIDE, |index, row| {
                match item(index) {
                    Item::Value(field) => {
                        let value = session.stage.tuning().get(field);
                        let text = match choice(field, value) {
                            Some(name) => line(format_args!("{name}")),
                            None if field.off() == Some(value) => line(format_args!("off")),
                            None => line(format_args!("{value}")),
                        };
                        let edited = session.campaign.is_edited(field);
                        let colour = if edited { art::LIME } else { art::WHITE };
                        row.name(field.key()).value(&text, colour);
                    }
                    Item::Log => drop(row.name("Log as a tuning file")),
                    Item::Reset => drop(row.name("Undo every change")),
                }
            });
        self.marquee.draw(canvas, top + self.menu.height() - 1);
    }
}

/// Gives `field` a value, or with `None` the level's own.
fn set(session: &mut Session<'_>, field: Field, value: Option<Decimal>) -> Result<(), Error> {
    let own = session.own_tuning().get(field);
    let tuning = session.stage.tuning().with(field, value.unwrap_or(own));
    session.retune(&tuning)?;
    session
        .campaign
        .edit(field, value.filter(|&value| value != own));
    Ok(())
}

/// The next multiple of the field's step, above or below, within its range.
fn stepped(field: Field, value: Decimal, direction: i32) -> Decimal {
    let (value, step) = (value.millionths(), field.step().millionths());
    let steps = if direction > 0 {
        value.div_euclid(step) + 1
    } else {
        (value - 1).div_euclid(step)
    };
    let (least, most) = field.range().into_inner();
    Decimal::from_millionths(steps * step).max(least).min(most)
}

fn choice(field: Field, value: Decimal) -> Option<&'static str> {
    let mut names = (0..).zip(field.choices());
    names.find_map(|(index, &name)| (Decimal::from_int(index) == value).then_some(name))
}

fn help(item: Item) -> Marquee {
    let plain = |text: fmt::Arguments<'_>| Marquee::new(text, art::MINT);
    match item {
        Item::Value(field) => match field.unit().symbol() {
            "" => plain(format_args!("{}", field.doc())),
            unit => plain(format_args!("({unit}) {}", field.doc())),
        },
        Item::Log => plain(format_args!("A sends it to the host")),
        Item::Reset => plain(format_args!("A restores the level's own")),
    }
}

/// Sends `tuning` to the log as the text of a tuning file.
pub fn log_tuning(tuning: &Tuning, log: &mut dyn Log) {
    let mut text = heapless::String::<2048>::new();
    let written = Field::ALL.iter().try_for_each(|&field| {
        let value = tuning.get(field);
        match choice(field, value) {
            Some(name) => writeln!(text, "{field} = \"{name}\""),
            None => writeln!(text, "{field} = {value}"),
        }
    });
    // A test shows that the longest tuning fits. Half a file would be worse than none.
    if written.is_ok() {
        log.tuning(&text);
    }
}

/// A line across the screen, which scrolls if it is too long.
#[derive(Clone, Debug)]
pub struct Marquee {
    text: heapless::String<112>,
    colour: Colour,
    /// How much wider than the screen it is.
    excess: i32,
    age: i32,
}

impl Marquee {
    pub const HEIGHT: i32 = 9;
    const MARGIN: i32 = 3;
    /// How long it rests at each end, in pixels of travel.
    const REST: i32 = 30;

    fn new(arguments: fmt::Arguments<'_>, colour: Colour) -> Self {
        let mut text = heapless::String::new();
        let _ = text.write_fmt(arguments);
        Self {
            excess: (width(&text) + 2 * Self::MARGIN - SIDE).max(0),
            text,
            colour,
            age: 0,
        }
    }

    pub fn error(error: Error) -> Self {
        Self::new(format_args!("{error}"), art::PINK)
    }

    pub fn step(&mut self) {
        self.age += 1;
        if self.age / 2 > self.excess + 2 * Self::REST {
            self.age = 0;
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, top: i32) {
        canvas.fill(area(0, top, SIDE, Self::HEIGHT), art::INK);
        let scroll = (self.age / 2 - Self::REST).clamp(0, self.excess);
        let start = Anchor::Left(Self::MARGIN - scroll, top + 2);
        canvas.text(&self.text, start, self.colour);
    }
}
