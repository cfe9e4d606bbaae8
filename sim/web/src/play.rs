//! Which game is being played: the whole one, or the user's level.

use serde_json::Value;
use springtail_firmware::{Game, NoLog, Pad};

use crate::request::{Answer, Refusal, Reply};
use crate::take::{OwnLevel, Take};
use crate::work::Work;

#[derive(Default)]
pub struct Player {
    take: Option<Take>,
    /// What the take is of, unless it is the whole game.
    own: Option<(Work, OwnLevel)>,
}

impl Player {
    pub fn take(&mut self) -> Result<&mut Take, Refusal> {
        Ok(self.take.as_mut().ok_or("no game has started")?)
    }

    /// Starts the whole game, past its title and in its first level.
    pub fn start_game(&mut self) -> Reply {
        let mut game = Game::new();
        game.tick(Pad::A, &mut NoLog);
        (self.take, self.own) = (Some(Take::new(game, None)), None);
        Value::Null.into()
    }

    /// Plays `work`, or changes nothing if it is refused. If only its tuning is new, the last
    /// seconds are played again with that, and the answer is `true`.
    pub fn load(&mut self, work: Work) -> Answer {
        let tuning = work.tuning()?;
        let known = self.own.as_ref().filter(|(old, _)| old.level == work.level);
        let level = match known {
            Some((_, own)) => own.level,
            // The game borrows its level for good, so each one that is played keeps a byte a tile.
            None => Box::leak(Box::new(work.file()?)).level(),
        };
        let own = OwnLevel { level, tuning };
        let game = Game::with_level(level, &tuning, work.number).map_err(|it| work.refused(it))?;
        let is_only_tuned = known.is_some_and(|(old, _)| old.number == work.number);
        // A body that has grown may not fit where the take begins.
        let is_retaken = is_only_tuned && self.take()?.retake(own).is_ok();
        if !is_retaken {
            self.take = Some(Take::new(game, Some(own)));
        }
        self.own = Some((work, own));
        Ok(Value::Bool(is_retaken).into())
    }
}
