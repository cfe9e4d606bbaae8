//! Which levels are played, in what order, and with what tuning.

use springtail::Decimal;
use springtail::controller::{Field, Tuning};
use springtail::level::Level;

use crate::draw::TimeOfDay::{self, Morning, Night, Sunset};
use crate::levels::*;

/// A level, with all that goes with it.
#[derive(Clone, Copy, Debug)]
pub struct Chapter<'a> {
    pub name: &'static str,
    /// How to do the move that it introduces.
    pub hint: &'static str,
    pub level: Level<'a>,
    pub tuning: &'static Tuning,
    pub time: TimeOfDay,
}

impl<'a> Chapter<'a> {
    pub const fn new(name: &'static str, level: Level<'a>, time: TimeOfDay) -> Self {
        Self {
            name,
            hint: "",
            level,
            tuning: &Tuning::DEFAULT,
            time,
        }
    }

    const fn with_hint(mut self, hint: &'static str) -> Self {
        self.hint = hint;
        self
    }

    const fn with_tuning(mut self, tuning: &'static Tuning) -> Self {
        self.tuning = tuning;
        self
    }
}

pub static CHAPTERS: [Chapter<'static>; 7] = [
    Chapter::new("First hop", FIRST_HOP, Morning).with_hint("Hold A to jump high"),
    Chapter::new("Thorny hills", THORNY_HILLS, Morning).with_hint("Mind the thorns"),
    Chapter::new("Up the vine", UP_THE_VINE, Sunset).with_hint("Up climbs a vine"),
    Chapter::new("Full tilt", FULL_TILT, Sunset)
        .with_hint("Aim, and dash with B")
        .with_tuning(&FULL_TILT_TUNING),
    Chapter::new("The hollow", THE_HOLLOW, Night)
        .with_hint("Jump from wall to wall")
        .with_tuning(&THE_HOLLOW_TUNING),
    Chapter::new("Second wind", SECOND_WIND, Night)
        .with_hint("Jump again in the air")
        .with_tuning(&SECOND_WIND_TUNING),
    Chapter::new("Home run", HOME_RUN, Morning)
        .with_hint("All together now")
        .with_tuning(&SECOND_WIND_TUNING),
];

/// A chapter outside the run, which the title screen offers by itself.
static BONUS: Chapter<'static> =
    Chapter::new("The elements", THE_ELEMENTS, Sunset).with_hint("Slide, bounce and float");

/// The bonus chapter's index, after those of the run.
pub const BONUS_INDEX: usize = CHAPTERS.len();

/// The chapter in which the built-in run is played.
pub static DEMO_CHAPTER: &Chapter<'static> = &CHAPTERS[CHAPTERS.len() - 1];

/// The built-in chapters, or the user's level in their place, and the changes to their tunings.
#[derive(Clone, Debug)]
pub struct Campaign<'a> {
    pub own_level: Option<Level<'a>>,
    /// Replaces every chapter's tuning.
    pub own_tuning: Option<Tuning>,
    /// What was changed in the pause menu, by field id. It lasts from level to level.
    edits: [Option<Decimal>; Field::ALL.len()],
}

impl<'a> Campaign<'a> {
    /// The campaign that the firmware was built with.
    pub const BUILT: Self = Self::new(OWN_LEVEL, OWN_TUNING);

    pub const fn new(own_level: Option<Level<'a>>, own_tuning: Option<Tuning>) -> Self {
        Self {
            own_level,
            own_tuning,
            edits: [None; _],
        }
    }

    /// How many chapters a whole run has.
    pub fn chapter_count(&self) -> usize {
        self.own_level.map_or(CHAPTERS.len(), |_| 1)
    }

    pub fn has_bonus(&self) -> bool {
        self.own_level.is_none()
    }

    pub fn chapter(&self, index: usize) -> Chapter<'a> {
        match self.own_level {
            Some(level) => Chapter::new("Your level", level, Morning),
            None => *CHAPTERS.get(index).unwrap_or(&BONUS),
        }
    }

    /// A chapter's tuning before any edit.
    pub fn tuning(&self, index: usize) -> Tuning {
        self.own_tuning.unwrap_or(*self.chapter(index).tuning)
    }

    pub fn edited_tuning(&self, index: usize) -> Tuning {
        let mut tuning = self.tuning(index);
        for (&field, edit) in Field::ALL.iter().zip(self.edits) {
            tuning.set(field, edit.unwrap_or(tuning.get(field)));
        }
        tuning
    }

    /// Remembers `value`, or with `None` goes back to each chapter's own.
    pub fn edit(&mut self, field: Field, value: Option<Decimal>) {
        self.edits[usize::from(field.id())] = value;
    }

    pub fn is_edited(&self, field: Field) -> bool {
        self.edits[usize::from(field.id())].is_some()
    }

    pub fn has_edits(&self) -> bool {
        self.edits.iter().any(Option::is_some)
    }

    pub fn forget_edits(&mut self) {
        self.edits.fill(None);
    }
}
