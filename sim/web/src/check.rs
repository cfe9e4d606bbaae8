//! `springtail reach`, for the page.

use std::ops::ControlFlow;

use serde::Deserialize;
use serde_json::{Value, json};
use springtail::collision::TileMap;
use springtail::controller::Buttons;
use springtail_firmware::Game;
use springtail_levels::format_script;
use springtail_sim::analysis::reach::{self, Goal, Limits, Outcome, Progress, Way};
use springtail_sim::with_number;
use springtail_sim::wording::{goal, reach as words};

use crate::exports::report;
use crate::request::{Answer, Reply};
use crate::take::Tape;
use crate::work::Work;

/// The work, and the command's options of the same names.
#[derive(Deserialize)]
pub struct Search {
    work: Work,
    goal: Option<String>,
    budget: u64,
    resolution: Option<String>,
}

impl Search {
    /// The attached bytes are the route's replay, or with no route, 1 for each cell that was reached.
    pub fn run(&self) -> Answer {
        let work = &self.work;
        let (file, tuning) = (work.file()?, work.tuning()?);
        let level = file.level();
        let targets = goal::targets(&file, self.goal.as_deref())?;
        let goal = match targets.is_empty() {
            true => Goal::Tiles,
            false => Goal::Targets(&targets),
        };
        let resolution = self.resolution.as_deref().map(words::resolution);
        let limits = Limits {
            budget: self.budget,
            resolution: resolution
                .transpose()
                .map_err(|cure| format!("--resolution: {cure}"))?,
        };
        let progress = |it: Progress| {
            report(json!({ "states": it.states, "hasRoute": it.has_route }));
            ControlFlow::Continue(())
        };
        let finding = with_number!(work.number, N => reach::search::<N>(level, &tuning, goal, &limits, progress))
            .map_err(|error| work.refused(error))?;

        let mut value = json!({
            "sentences": words::sentences(&finding, level.tile_size()),
            "isDecided": !matches!(finding.outcome, Outcome::Undecided(_)),
        });
        let bytes = match &finding.outcome {
            Outcome::Reached(way) => {
                value["route"] = route(way);
                let mut game = Game::with_level(level, &tuning, work.number)?;
                let mut tape = Tape::default();
                for &buttons in &way.buttons {
                    game.tick_buttons(buttons, &mut tape);
                }
                tape.finish(game)
            }
            Outcome::CutOff(explored)
            | Outcome::NoWay(explored, _)
            | Outcome::Undecided(explored) => {
                value["closest"] = json!(explored.closest);
                explored.stood.iter().map(|&it| it.into()).collect()
            }
        };
        Ok(Reply { value, bytes })
    }
}

fn route(way: &Way) -> Value {
    let is_jump = |&tick: &usize| {
        let held = |tick: usize| way.buttons[tick].contains(Buttons::JUMP);
        held(tick) && (tick == 0 || !held(tick - 1))
    };
    let tightest = way.tightest.map(|window| {
        json!({ "index": window.change.index, "earlier": window.earlier, "later": window.later })
    });
    json!({
        "path": way.path,
        "seconds": way.seconds,
        "jumps": Value::from_iter((0..way.buttons.len()).filter(is_jump)),
        "tightest": tightest,
        "script": format_script(&way.buttons.iter().copied().collect()),
    })
}
