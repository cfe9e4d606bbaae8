//! Flies the real controller off a ledge in every useful way, all a tick at a time.

use std::collections::HashMap;
use std::ops::ControlFlow;

use springtail::Number;
use springtail::controller::{Buttons, Events, Field, Tuning};
use springtail::simulation::{Simulation, Snapshot};

use super::ChartError;
use super::arena::{self, ARENA, Landing, RANGE, feet};
use crate::analysis::rise::{jump_height, peak};

/// The most air jumps, and the most dashes, in one flight.
pub const MOST_AIR_MOVES: u8 = 3;
const MOST_STATES: usize = 20_000_000;
/// With more nodes than this at once, they are told apart less finely from then on.
const BEAM_WIDTH: usize = 4000;
const MOST_COARSENESS: f64 = 16.0;
/// A speed is above the run speed from this share of it, which allows for rounding.
const OVERSPEED: f64 = 1.001;

#[derive(Clone, Copy, PartialEq)]
pub enum Skill {
    /// One held jump, from the last tick on the ground.
    PlainJump,
    /// Coyote time, air jumps and dashes too, each on its best tick.
    EveryMove,
}

/// One way of flying, on some tick.
#[derive(Clone, Copy)]
struct Node<N: Number> {
    snapshot: Snapshot<N>,
    edge: Edge,
    moves: Moves,
}

/// What a flight has left to use, and the ticks for which its last moves still matter.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Moves {
    air_jumps: u8,
    dashes: u8,
    coyote: u16,
    sustain: u16,
    dash: u16,
}

/// One tick of a flight.
#[derive(Clone, Copy)]
struct Edge {
    parent: u32,
    buttons: Buttons,
}

/// The furthest that the front of the body got with the feet at some height or above.
#[derive(Clone, Copy)]
struct Furthest {
    front: f64,
    edge: u32,
}

pub struct Flights<'a, N: Number> {
    tuning: &'a Tuning,
    skill: Skill,
    simulation: Simulation<N>,
    start: Snapshot<N>,
    edges: Vec<Edge>,
    /// For each whole height from `lowest` up.
    furthest: Vec<Furthest>,
    lowest: i32,
    coarseness: f64,
    /// In px/s.
    speed_cell: f64,
    /// The most height that one jump, and one dash, can add.
    jump_rise: f64,
    dash_rise: f64,
}

impl<'a, N: Number> Flights<'a, N> {
    /// Flies until no flight can get back up to `lowest`.
    pub fn fly(
        tuning: &'a Tuning,
        skill: Skill,
        lowest: i32,
        progress: &mut dyn FnMut(u64) -> ControlFlow<()>,
    ) -> Result<Self, ChartError> {
        let simulation = arena::run_up(tuning).map_err(ChartError::Tuning)?;
        let value = |field| tuning.get(field).as_f64();
        let peak = |buttons| {
            peak::<N>(tuning, buttons, value(Field::RunSpeed)).map_err(ChartError::Tuning)
        };
        let height = jump_height::<N>(tuning).map_err(ChartError::Tuning)?;
        // Half the launch speed.
        let mean_speed = match [Field::JumpLaunch, Field::JumpGravity].map(value) {
            [0.0, 0.0] => height / value(Field::JumpTimeUp),
            [0.0, gravity] => (gravity * height / 2.0).sqrt(),
            [launch, _] => launch / 2.0,
        };
        let mut flights = Self {
            speed_cell: mean_speed / 20.0,
            jump_rise: peak(Buttons::JUMP)?,
            dash_rise: peak(Buttons::UP | Buttons::DASH)?,
            tuning,
            skill,
            start: simulation.snapshot(),
            simulation,
            edges: Vec::new(),
            furthest: Vec::new(),
            lowest,
            coarseness: 1.0,
        };
        let mut nodes = vec![flights.first_node()];
        // Air moves are tried 60 times a second, whatever the tick rate.
        let spacing = ((flights.value(Field::TickRate) / 60.0) as usize).max(1);
        let mut tick = 0;
        while !nodes.is_empty() {
            nodes = flights.advance(&nodes, tick % spacing == 0)?;
            tick += 1;
            if progress(flights.edges.len() as u64).is_break() {
                return Err(ChartError::Cancelled);
            }
        }
        // What got so far at one height got that far above every lower one.
        for index in (1..flights.furthest.len()).rev() {
            if flights.furthest[index].front > flights.furthest[index - 1].front {
                flights.furthest[index - 1] = flights.furthest[index];
            }
        }
        Ok(flights)
    }

    fn value(&self, field: Field) -> f64 {
        self.tuning.get(field).as_f64()
    }

    fn ticks(&self, field: Field) -> u16 {
        (self.value(field) * self.value(Field::TickRate)).ceil() as u16
    }

    fn first_node(&self) -> Node<N> {
        let has_dash = self.value(Field::DashSpeed) > 0.0;
        let allowed = |field, is_on: bool| match self.skill {
            Skill::EveryMove if is_on => (self.value(field) as u8).min(MOST_AIR_MOVES),
            _ => 0,
        };
        Node {
            snapshot: self.start,
            edge: Edge {
                parent: 0,
                buttons: Buttons::RIGHT,
            },
            moves: Moves {
                air_jumps: allowed(Field::JumpAirJumps, true),
                dashes: allowed(Field::DashCount, has_dash),
                coyote: self.ticks(Field::JumpCoyote) + 2,
                sustain: 0,
                dash: 0,
            },
        }
    }

    fn choices(&self, node: &Node<N>, may_press: bool) -> Vec<Buttons> {
        let (run, jump) = (Buttons::RIGHT, Buttons::RIGHT | Buttons::JUMP);
        if self.skill == Skill::PlainJump {
            return vec![jump];
        }
        let (held, moves) = (node.edge.buttons, node.moves);
        let glide = self.glide(node);
        let mut choices = vec![glide | (held & Buttons::JUMP)];
        if moves.coyote > 0 || (may_press && moves.air_jumps > 0) {
            choices.push(if held.contains(Buttons::JUMP) {
                glide
            } else {
                jump
            });
        }
        if may_press && moves.dashes > 0 && !held.contains(Buttons::DASH) {
            choices.extend([run, run | Buttons::UP, Buttons::UP].map(|aim| aim | Buttons::DASH));
        }
        choices
    }

    /// The direction to hold that loses the least speed and height.
    fn glide(&self, node: &Node<N>) -> Buttons {
        let speed = node.snapshot.player().velocity().x.as_f64();
        let coasts = self.value(Field::RunAirBraking) < self.value(Field::RunOverspeedBraking)
            && speed > self.value(Field::RunSpeed) * OVERSPEED;
        let fast_fall = self.value(Field::JumpFastFall);
        let floats = fast_fall > 0.0 && fast_fall < self.value(Field::JumpMaxFall);
        let sideways = if coasts {
            Buttons::NONE
        } else {
            Buttons::RIGHT
        };
        sideways | if floats { Buttons::DOWN } else { Buttons::NONE }
    }

    /// The node a tick later, unless a press did nothing.
    fn successor(&mut self, node: &Node<N>, edge: Edge) -> Option<Node<N>> {
        self.simulation.restore(&node.snapshot);
        let events = self.simulation.tick(&ARENA, edge.buttons).events;
        let mut moves = node.moves;
        for timer in [&mut moves.coyote, &mut moves.sustain, &mut moves.dash] {
            *timer = timer.saturating_sub(1);
        }
        if events.contains(Events::DASH) {
            moves.dashes = moves.dashes.checked_sub(1)?;
            moves.dash = self
                .ticks(Field::DashTime)
                .max(self.ticks(Field::DashCooldown));
        } else if events.intersects(Events::JUMP | Events::AIR_JUMP) {
            let spent = u8::from(events.contains(Events::AIR_JUMP));
            moves.air_jumps = moves.air_jumps.checked_sub(spent)?;
            (moves.coyote, moves.sustain) = (0, self.ticks(Field::JumpSustain));
        } else if !node
            .edge
            .buttons
            .contains(edge.buttons & (Buttons::JUMP | Buttons::DASH))
        {
            return None;
        }
        let snapshot = self.simulation.snapshot();
        Some(Node {
            snapshot,
            edge,
            moves,
        })
    }

    /// Every node's successors, keeping only the highest of those that are otherwise alike.
    fn advance(&mut self, nodes: &[Node<N>], may_press: bool) -> Result<Vec<Node<N>>, ChartError> {
        let length_cell = (self.value(Field::RunSpeed) / 90.0).max(1.0);
        let mut next: Vec<Node<N>> = Vec::new();
        let mut index_of = HashMap::new();
        for node in nodes {
            let parent = self.edges.len() as u32;
            self.edges.push(node.edge);
            for buttons in self.choices(node, may_press) {
                let Some(successor) = self.successor(node, Edge { parent, buttons }) else {
                    continue;
                };
                let player = successor.snapshot.player();
                let [x, y] = feet(player);
                if x > RANGE || y.abs() > RANGE {
                    return Err(ChartError::TooFar);
                }
                // The controller moves along x first, so the height that counts is the one before.
                self.note(feet(node.snapshot.player())[1], x, parent);
                if player.is_grounded() || y < self.hopeless_below(&successor) {
                    continue;
                }
                let [vx, vy] = [player.velocity().x, player.velocity().y]
                    .map(|speed| speed.as_f64() / self.speed_cell);
                let cells =
                    [x / length_cell, vx, vy].map(|cells| (cells / self.coarseness).round() as i32);
                let index = *index_of
                    .entry((cells, successor.moves, buttons))
                    .or_insert(next.len());
                match next.get_mut(index) {
                    Some(rival) if y > feet(rival.snapshot.player())[1] => *rival = successor,
                    Some(_) => {}
                    None => next.push(successor),
                }
            }
        }
        if next.len() > BEAM_WIDTH {
            self.coarseness = (1.25 * self.coarseness).min(MOST_COARSENESS);
        }
        if self.edges.len() > MOST_STATES {
            return Err(ChartError::TooManyWays);
        }
        Ok(next)
    }

    /// The height from which the moves that are left, and one under way, cannot reach `lowest`.
    fn hopeless_below(&self, node: &Node<N>) -> f64 {
        let is_rising = node.snapshot.player().velocity().y.as_f64() < 0.0;
        let moves = node.moves;
        let jumps = moves.air_jumps + u8::from(is_rising || moves.coyote > 0);
        let dashes = moves.dashes + u8::from(is_rising);
        f64::from(self.lowest)
            - f64::from(jumps) * self.jump_rise
            - f64::from(dashes) * self.dash_rise
    }

    fn note(&mut self, height: f64, x: f64, edge: u32) {
        let Ok(index) = usize::try_from(height.floor() as i32 - self.lowest) else {
            return;
        };
        if index >= self.furthest.len() {
            self.furthest.resize(
                index + 1,
                Furthest {
                    front: f64::MIN,
                    edge: 0,
                },
            );
        }
        let front = x + self.value(Field::BodyWidth) / 2.0;
        if front > self.furthest[index].front {
            self.furthest[index] = Furthest { front, edge };
        }
    }

    /// The greatest whole height that the feet reached.
    pub fn highest(&self) -> i32 {
        self.lowest + self.furthest.len() as i32 - 1
    }

    /// The widest gap at which the best flight for this height really lands on a ledge.
    pub fn widest(&self, height: i32) -> Option<Landing> {
        let furthest = self
            .furthest
            .get(usize::try_from(height - self.lowest).ok()?)?;
        let mut buttons = Vec::new();
        let mut edge = furthest.edge;
        while edge != 0 {
            buttons.push(self.edges[edge as usize].buttons);
            edge = self.edges[edge as usize].parent;
        }
        buttons.reverse();
        let mut gaps = (0..=furthest.front as u32).rev();
        gaps.find_map(|gap| arena::land(self.tuning, &self.start, &buttons, gap, height))
    }
}
