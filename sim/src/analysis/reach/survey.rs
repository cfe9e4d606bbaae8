//! Finds which of many rooms can be entered, with one search for them all.

use std::ops::ControlFlow;

use springtail::collision::TileMap;
use springtail::controller::{Buttons, Tuning};
use springtail::level::Level;
use springtail::{Error, Number};

use super::explored::Explored;
use super::resolution::Resolution;
use super::schedule::{schedule, ticks_for};
use super::search::{Arrival, Guide, Search};
use super::simulator::{Simulator, feet};
use super::target::{Goal, Target, middle};
use super::{Limits, Progress, region};
use crate::route::{BestFirst, Budget, Ending};

pub struct Survey {
    /// One for each room, in their order.
    pub entries: Vec<Entry>,
    /// The finest at which every state was tried. There is one if any room is [`Entry::NoWay`].
    pub resolution: Option<Resolution>,
    pub explored: Explored,
    pub states: u64,
}

#[derive(PartialEq)]
pub enum Entry {
    /// These buttons lead into it from the start.
    Entered(Vec<Buttons>),
    /// Solids leave the body no room to get there.
    CutOff,
    /// No state of an exhausted search was in it.
    NoWay,
    Undecided,
}

/// Ranks a state by how crowded its tile already is, so that the search spreads before it fills in.
struct Novelty<'a> {
    level: Level<'a>,
    body: [f64; 2],
    rooms: &'a [Target],
    /// The rooms yet to be entered, and how many of them overlap each tile.
    pending: Vec<usize>,
    pending_in_tile: Vec<u32>,
    states_in_tile: Vec<u32>,
    /// Each room that this search entered, with the edge that did.
    entered: Vec<(usize, u32)>,
    explored: &'a mut Explored,
}

impl Guide for Novelty<'_> {
    fn rank(&mut self, state: Arrival) -> (u32, u32) {
        let [column, row] =
            middle(state.feet, self.body).map(|it| (it / f64::from(self.level.tile_size())) as u32);
        let columns = self.level.columns();
        let tile = (row.min(self.level.rows() - 1) * columns + column.min(columns - 1)) as usize;
        if self.pending_in_tile[tile] > 0 {
            let is_entered = |room: &mut usize| self.rooms[*room].is_reached(state.feet, self.body);
            for room in self.pending.extract_if(.., is_entered) {
                self.entered.push((room, state.edge));
                self.rooms[room]
                    .tiles(&self.level)
                    .for_each(|tile| self.pending_in_tile[tile] -= 1);
            }
        }
        if state.is_supported {
            self.explored.note_footing(state.feet, &self.level);
        }
        self.states_in_tile[tile] += 1;
        // Among tiles that are about as crowded, the quickest state goes first, for short routes.
        (self.states_in_tile[tile].ilog2(), state.cost)
    }

    fn is_satisfied(&self) -> bool {
        self.pending.is_empty()
    }
}

/// A survey that is cancelled leaves the rooms that it has not settled undecided.
pub fn survey<N: Number>(
    level: Level<'_>,
    tuning: &Tuning,
    rooms: &[Target],
    limits: &Limits,
    mut progress: impl FnMut(Progress) -> ControlFlow<()>,
) -> Result<Survey, Error> {
    let simulator = &mut Simulator::<N>::new(level, tuning, Goal::Targets(&[]), &mut progress)?;
    let start = feet(simulator.player());
    let region = region::flood(&level, simulator.body, start);
    let first = |room: &Target| match room.is_outside(&region, &level) {
        true => Entry::CutOff,
        false => Entry::Undecided,
    };
    let mut survey = Survey {
        entries: rooms.iter().map(first).collect(),
        resolution: None,
        explored: Explored::new(&level, start),
        states: 0,
    };

    let [nearby, complete] = schedule(simulator, limits.resolution);
    // Minding only the platforms nearby enters most rooms sooner, but proves nothing.
    if nearby != complete {
        survey.search(simulator, rooms, &nearby[0], limits.budget, u64::MAX);
        survey.resolution = None;
    }
    let mut last_ticks = 0;
    for (pass, resolution) in complete.iter().enumerate() {
        let ticks = match limits.resolution {
            None => ticks_for(pass, last_ticks, &level),
            Some(_) => u64::MAX,
        };
        let before = simulator.meter.work;
        if !survey.search(simulator, rooms, resolution, limits.budget, ticks) {
            // A resolution that was asked for is the only one that will do.
            survey.resolution.take_if(|_| limits.resolution.is_some());
            break;
        }
        last_ticks = simulator.meter.work - before;
    }
    if survey.resolution.is_some() {
        let undecided = survey
            .entries
            .iter_mut()
            .filter(|it| **it == Entry::Undecided);
        undecided.for_each(|entry| *entry = Entry::NoWay);
    }
    Ok(survey)
}

impl Survey {
    /// Looks for the undecided rooms at one resolution, and says whether it finished.
    fn search<N: Number>(
        &mut self,
        simulator: &mut Simulator<'_, N>,
        rooms: &[Target],
        resolution: &Resolution,
        budget: u64,
        ticks: u64,
    ) -> bool {
        let level = simulator.level;
        let pending =
            Vec::from_iter((0..rooms.len()).filter(|&room| self.entries[room] == Entry::Undecided));
        let mut pending_in_tile = vec![0; level.tiles().len()];
        for tile in pending.iter().flat_map(|&room| rooms[room].tiles(&level)) {
            pending_in_tile[tile] += 1;
        }
        let guide = Novelty {
            level,
            body: simulator.body,
            rooms,
            pending,
            pending_in_tile,
            states_in_tile: vec![0; level.tiles().len()],
            entered: Vec::new(),
            explored: &mut self.explored,
        };
        let states = budget - self.states;
        let mut search = Search::new(simulator, resolution, guide);
        let mut ending = search.run(Budget { states, ticks });
        // The coarser search missed a way, so it says nothing of what lies beyond it.
        if !search.guide.entered.is_empty() {
            self.resolution = None;
            if matches!(ending, Ending::OutOfTicks) {
                ending = search.run(Budget {
                    states,
                    ticks: u64::MAX,
                });
            }
        }
        for &(room, edge) in &search.guide.entered {
            self.entries[room] = Entry::Entered(search.frontier.tree.route_to(edge).0);
        }
        self.states += search.frontier.states().min(states);
        let is_finished = matches!(ending, Ending::Exhausted);
        if is_finished {
            self.resolution = Some(resolution.clone());
        }
        is_finished
    }
}
