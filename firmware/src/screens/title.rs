//! The title screen.

use embedded_graphics::prelude::*;
use springtail::controller::Buttons;

use super::Exit;
use super::menu::{Menu, cycle};
use crate::animation::Wobble;
use crate::campaign::{BONUS_INDEX, Campaign, Chapter};
use crate::draw::{Canvas, SIDE, TimeOfDay, art, line};
use crate::keys::Keys;
use crate::session::Session;
use crate::sound::Sound;
use crate::{FRAME_RATE, Pad, levels};

const IDLE_FRAMES_BEFORE_ATTRACT: u32 = 8 * FRAME_RATE;
const LETTERS: usize = art::LOGO.len();

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Item {
    Play,
    Level,
    Bonus,
    Sound,
    SelfTest,
}

const ITEMS: &[Item] = &[
    Item::Play,
    Item::Level,
    Item::Bonus,
    Item::Sound,
    Item::SelfTest,
];
const ITEMS_WITHOUT_BONUS: &[Item] = &[Item::Play, Item::Level, Item::Sound, Item::SelfTest];

/// The buttons of a player who hops on the spot now and then.
pub fn hopping(frame: u32) -> Buttons {
    match frame & 127 {
        60..70 => Buttons::JUMP,
        _ => Buttons::NONE,
    }
}

#[derive(Clone, Debug)]
pub struct Title {
    items: &'static [Item],
    menu: Menu,
    letters: Wobble<LETTERS>,
    age: u32,
    idle: u32,
}

impl Title {
    pub const SCENERY: Chapter<'static> = Chapter::new("", levels::TITLE, TimeOfDay::Morning);

    pub fn new(campaign: &Campaign<'_>) -> Self {
        let items = if campaign.has_bonus() {
            ITEMS
        } else {
            ITEMS_WITHOUT_BONUS
        };
        Self {
            items,
            menu: Menu::new(items.len(), items.len(), 0),
            letters: Wobble::new(2, 220),
            age: 0,
            idle: 0,
        }
    }

    pub fn tick(&mut self, session: &mut Session<'_>, keys: Keys) -> Option<Exit> {
        self.age = self.age.wrapping_add(1);
        self.idle = if keys.held() == Pad::NONE {
            self.idle + 1
        } else {
            0
        };
        // A ripple runs along the name, a letter every four frames.
        let struck = (self.age & 255) as usize / 4;
        if self.age & 3 == 1 && struck < LETTERS {
            self.letters.set_velocity(struck, -110);
        }
        self.letters.step();
        session.stage.tick(hopping(self.age));
        session.stage.animate();

        self.menu.tick(keys, &mut session.buzzer);
        let (item, step) = (self.items[self.menu.chosen()], keys.horizontal());
        let chosen = keys.pressed(Pad::A);
        if matches!(item, Item::Play | Item::Level) && step != 0 {
            session.index = cycle(session.index, step, session.campaign.chapter_count());
            session.buzzer.play(Sound::Click);
        }
        let exit = match item {
            Item::Play | Item::Level if chosen => Exit::Start,
            Item::Bonus if chosen => {
                session.index = BONUS_INDEX;
                Exit::Start
            }
            Item::Sound if chosen || step != 0 => {
                session.buzzer.is_muted ^= true;
                session.buzzer.play(Sound::Click);
                return None;
            }
            Item::SelfTest if chosen => Exit::SelfTest,
            _ => return (self.idle >= IDLE_FRAMES_BEFORE_ATTRACT).then_some(Exit::Attract),
        };
        session.buzzer.play(Sound::Choose);
        Some(exit)
    }

    pub fn draw(&self, canvas: &mut Canvas, session: &Session<'_>) {
        session.stage.draw(canvas, 0);
        // Neighbours share an outline.
        let advance = |letter: &art::Sprite| i32::from(letter.width) - 1;
        let mut x = (SIDE - art::LOGO.iter().map(advance).sum::<i32>()) / 2;
        for (index, letter) in art::LOGO.iter().enumerate() {
            canvas.sprite(letter, Point::new(x, 16 + self.letters.offset(index)));
            x += advance(letter);
        }
        self.menu
            .draw(canvas, Point::new(30, 40), 60, |index, row| {
                match self.items[index] {
                    Item::Play => drop(row.name("Play")),
                    Item::Level => {
                        let number = line(format_args!("{}", session.index + 1));
                        row.name("Level").choice(&number);
                    }
                    Item::Bonus => drop(row.name("Bonus level")),
                    Item::Sound => {
                        let state = if session.buzzer.is_muted { "off" } else { "on" };
                        row.name("Sound").choice(state);
                    }
                    Item::SelfTest => drop(row.name("Self-test")),
                }
            });
    }
}
