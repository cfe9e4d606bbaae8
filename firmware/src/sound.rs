//! Short tunes for a buzzer that sounds one pitch at a time.

/// Something to be heard. A sound does not interrupt one that comes later in this list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sound {
    Thud,
    Click,
    Jump,
    AirJump,
    Boing,
    Dash,
    Coin,
    Choose,
    Refuse,
    Hurt,
    Fanfare,
}

const REST: u16 = 0;

impl Sound {
    /// Each note's pitch in hertz and its length in frames.
    fn notes(self) -> &'static [(u16, u8)] {
        match self {
            Self::Thud => &[(147, 1), (110, 1)],
            Self::Click => &[(1319, 1)],
            Self::Jump => &[(392, 1), (494, 1), (587, 1), (740, 1), (880, 2)],
            Self::AirJump => &[(587, 1), (740, 1), (880, 1), (1175, 1), (1480, 2)],
            Self::Boing => &[
                (330, 2),
                (659, 1),
                (523, 1),
                (880, 1),
                (740, 1),
                (1175, 1),
                (988, 1),
                (1397, 3),
            ],
            Self::Dash => &[(1760, 1), (1175, 1), (1397, 1), (784, 1), (523, 2)],
            Self::Coin => &[(1568, 2), (2093, 2), (2637, 3)],
            Self::Choose => &[(784, 3), (1175, 4)],
            Self::Refuse => &[(196, 4), (REST, 2), (165, 6)],
            Self::Hurt => &[(622, 2), (440, 2), (311, 3), (220, 3), (156, 5)],
            Self::Fanfare => &[
                (587, 5),
                (784, 5),
                (988, 5),
                (REST, 3),
                (880, 4),
                (1175, 4),
                (1568, 14),
            ],
        }
    }
}

/// Plays one sound at a time.
#[derive(Clone, Copy, Debug, Default)]
pub struct Buzzer {
    sound: Option<Sound>,
    age: u8,
    pub is_muted: bool,
}

impl Buzzer {
    pub fn play(&mut self, sound: Sound) {
        if Some(sound) >= self.sound {
            (self.sound, self.age) = (Some(sound), 0);
        }
    }

    /// Moves on one frame.
    pub fn tick(&mut self) {
        self.age = self.age.saturating_add(1);
        if self.note().is_none() {
            self.sound = None;
        }
    }

    pub fn tone(&self) -> Option<u16> {
        self.note().filter(|&pitch| pitch != REST && !self.is_muted)
    }

    fn note(&self) -> Option<u16> {
        let mut end = 0;
        self.sound?.notes().iter().find_map(|&(pitch, frames)| {
            end += frames;
            (self.age < end).then_some(pitch)
        })
    }
}
