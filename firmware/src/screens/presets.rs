//! The pause menu's choice between the level's own tuning and the presets.

use springtail::Error;
use springtail::controller::Tuning;

use super::menu::cycle;
use crate::session::Session;

/// The choice last tried: 0 for the level's own, and then each preset.
#[derive(Clone, Copy, Debug)]
pub struct Presets(usize);

impl Presets {
    pub fn new(session: &Session<'_>) -> Self {
        Self(in_use(session).unwrap_or(0))
    }

    /// Plays with the next choice in `direction`. One that is refused is passed on the next press.
    pub fn turn(&mut self, session: &mut Session<'_>, direction: i32) -> Result<(), Error> {
        let own = session.own_tuning();
        loop {
            self.0 = cycle(self.0, direction, Tuning::PRESETS.len() + 1);
            match self.0.checked_sub(1).map(|index| &Tuning::PRESETS[index].1) {
                None => return session.edit_to(&own),
                Some(preset) if *preset != own => return session.edit_to(preset),
                // The press would seem to do nothing.
                Some(_) => {}
            }
        }
    }
}

/// What to call the tuning in use.
pub fn name(session: &Session<'_>) -> &'static str {
    match in_use(session) {
        Some(0) => "level's own",
        Some(choice) => Tuning::PRESETS[choice - 1].0,
        None => "custom",
    }
}

fn in_use(session: &Session<'_>) -> Option<usize> {
    let own = session.own_tuning();
    let presets = Tuning::PRESETS.iter().map(|(_, preset)| preset);
    let mut choices = [&own].into_iter().chain(presets);
    choices.position(|choice| choice == session.stage.tuning())
}
