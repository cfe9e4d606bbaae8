//! Random play of mixed actors and two controllers.
//!
//! Each play is checked against the model, and against a twin that is mirrored, adds its actors
//! in another order, and is saved and restored as it goes.

use springtail::actors::{Actor, Handle, Role, Settings};
use springtail::collision::{Contacts, Platform, Rect};
use springtail::controller::{Buttons, Controller, Events, Field, Tuning};
use springtail::{Decimal, Number, Vec2};
use test_kit::{Random, for_every_number, step};

use super::model::{self, Move};
use super::{Stage, moving, shift};
use crate::play::{Room, mirror, vector};
use crate::random::generate::{self, Barriers};
use crate::random::model::{Area, is_in_tiles};

for_every_number!(a_third_of_a_million_ticks_keep_every_promise);

const PLAYS: u64 = 1112;
const TICKS: usize = 300;

/// What the plays must have reached, to mean anything.
#[derive(Debug, Default)]
struct Seen {
    meetings: u32,
    pushes: u32,
    stacks: u32,
    crushes: u32,
    rests: u32,
    shots_stopped: u32,
}

fn a_third_of_a_million_ticks_keep_every_promise<N: Number>() {
    let mut seen = Seen::default();
    let first = (N::KIND as u64) << 32;
    for seed in first..first + PLAYS {
        let mut play = Play::<N>::new(seed);
        for tick in 0..TICKS {
            if let Err(fault) = play.tick(&mut seen) {
                panic!("seed {seed}, tick {tick}: {fault}\n{:?}", play.stage.actors);
            }
        }
    }
    let Seen {
        meetings,
        pushes,
        stacks,
        crushes,
        rests,
        shots_stopped,
    } = seen;
    let counts = [meetings, pushes, stacks, crushes, rests, shots_stopped];
    assert!(counts.iter().all(|&count| count > 500), "{seen:?}");
}

struct Play<N: Number> {
    random: Random,
    barriers: Barriers,
    rate: u16,
    stage: Stage<N>,
    twin: Stage<N>,
    /// Each actor's handle in both, and its mask. The players' sensors come first.
    cast: Vec<(Handle, Handle, u16)>,
    held: [Buttons; 2],
    /// Each platform's move, and the ticks between its turns.
    paces: Vec<(f64, f64, u32)>,
    clock: u32,
}

/// On the coarsest grid, so that it mirrors exactly. Most are round, as exact fits are the hard cases.
fn length(random: &mut Random, tile: f64, least: f64, most: f64) -> f64 {
    let tiles = random.between(least, most);
    let round = (tiles * 2.0).ceil() / 2.0 * tile;
    random.pick(&[(tiles * tile * 256.0).ceil() / 256.0, round, round])
}

/// A box and its mirror image.
fn boxes<N: Number>(random: &mut Random, room: &Room, longest: f64) -> [Rect<N>; 2] {
    let tile = f64::from(room.tile_size);
    let width = length(random, tile, 0.1, longest);
    let height = length(random, tile, 0.1, 1.5);
    let x = length(random, tile, -0.4, f64::from(room.columns) - 1.5);
    let y = length(random, tile, -1.0, f64::from(room.rows()) - 2.0);
    [x, room.width() - x - width].map(|x| {
        let [x, y, width, height] = [x, y, width, height].map(N::nearest);
        Rect::new(x, y, width, height)
    })
}

impl<N: Number> Play<N> {
    fn new(seed: u64) -> Self {
        let mut random = Random(seed);
        let (mut room, barriers) = generate::room(&mut random);
        room.platforms.clear();
        if random.one_in(4) {
            generate::add_materials(&mut random, &mut room);
        }
        let tuning = generate::tuning(&mut random, room.tile_size);
        let tuning = tuning.prepare::<N>().map_or(Tuning::DEFAULT, |_| tuning);
        let mut play = Self {
            barriers,
            rate: tuning.get(Field::TickRate).as_f64() as u16,
            twin: Stage::in_room(room.mirrored(), &tuning),
            stage: Stage::in_room(room, &tuning),
            cast: Vec::new(),
            held: [Buttons::NONE; 2],
            paces: Vec::new(),
            clock: 0,
            random,
        };
        for _ in 0..play.random.pick(&[0, 0, 1, 2]) {
            play.add_platform();
        }
        play.add_actors();
        play
    }

    fn tile(&self) -> f64 {
        self.stage.room.tile_size.into()
    }

    fn add_platform(&mut self) {
        let tile = self.tile();
        let random = &mut self.random;
        let make = random.pick(&[Platform::solid, Platform::solid, Platform::one_way]);
        let [own, image] = boxes(random, &self.stage.room, 4.0).map(|rect| make(rect).unwrap());
        self.stage.platforms.push(own);
        self.twin.platforms.push(image);
        let (most, ticks) = random.pick(&[(0.1, 60), (0.1, 25), (0.3, 20), (3.0, 2)]);
        let [dx, dy] = [(); 2].map(|()| {
            let pace = (random.between(-most, most) * tile * 256.0).round() / 256.0;
            random.pick(&[0.0, pace])
        });
        self.paces.push((dx, dy, ticks));
    }

    fn add_actors(&mut self) {
        let mut pairs = Vec::new();
        for _ in 0..2 {
            let feet = self.above_the_map();
            let player = |stage: &Stage<N>, feet| {
                Controller::new(&stage.tuning, feet, &stage.room.level(), &[]).unwrap()
            };
            let players = [player(&self.stage, feet[0]), player(&self.twin, feet[1])];
            let sensors = players.map(|each| Actor::new(&Settings::SENSOR, each.bounds()).unwrap());
            self.stage.players.push((Handle::from_bits(0), players[0]));
            self.twin.players.push((Handle::from_bits(0), players[1]));
            pairs.push((sensors, u16::MAX));
        }
        for _ in 0..2 + self.random.below(7) {
            pairs.push(self.new_actor());
        }
        for &([own, _], mask) in &pairs {
            let handle = self.stage.actors.add(own).unwrap();
            self.cast.push((handle, handle, mask));
        }
        let mut waiting: Vec<_> = (0..pairs.len()).collect();
        while !waiting.is_empty() {
            let index = waiting.swap_remove(self.random.below(waiting.len()));
            self.cast[index].1 = self.twin.actors.add(pairs[index].0[1]).unwrap();
        }
        for index in 0..2 {
            (self.stage.players[index].0, self.twin.players[index].0, _) = self.cast[index];
        }
    }

    fn above_the_map(&mut self) -> [Vec2<N>; 2] {
        let (tile, room) = (self.tile(), &self.stage.room);
        let x = length(&mut self.random, tile, 1.0, f64::from(room.columns) - 1.5);
        let x = if room.tile_size < 8 {
            room.width() / 2.0
        } else {
            x
        };
        [x, room.width() - x].map(|x| vector(x, 0.0))
    }

    fn velocity(&mut self) -> (f64, f64) {
        let most = self.tile() * self.random.pick(&[0.0, 5.0, 5.0, 20.0, 200.0]);
        let vy = self.random.between(-most, most).clamp(-1000.0, 1000.0);
        (
            self.random.between(-most, most),
            self.random.pick(&[0.0, vy]),
        )
    }

    /// An actor, its mirror image and its mask.
    fn new_actor(&mut self) -> ([Actor<N>; 2], u16) {
        let ((vx, vy), tile) = (self.velocity(), self.tile());
        let random = &mut self.random;
        let kinds = [
            Settings::SOLID,
            Settings::SOLID,
            Settings::WALKER,
            Settings::SHOT,
        ];
        let mut some = |usual: f64, most: f64| {
            let any = random.between(0.0, most);
            Decimal::new(random.pick(&[usual, usual, usual, usual, any, any, 0.0]))
        };
        let (gravity, friction) = (some(100.0 * tile, 200.0 * tile), some(60.0 * tile, tile));
        let (bounce, push_speed) = (some(0.0, 1.0), some(8.0 * tile, 100.0 * tile));
        let settings = (random.pick(&kinds).with_tick_rate(self.rate))
            .with_gravity(gravity)
            .with_friction(friction)
            .with_bounce(bounce)
            .with_push_speed(push_speed)
            .with_layers(1 << random.below(3))
            .with_mask(random.pick(&[7, 7, 7, 1, 2, 0]));
        let [own, image] = boxes(random, &self.stage.room, 2.0);
        let make = |rect, vx| moving(Actor::new(&settings, rect).unwrap(), vx, vy);
        ([make(own, vx), make(image, -vx)], settings.mask)
    }

    /// What a game does between ticks.
    fn meddle(&mut self) {
        for index in 0..self.cast.len() {
            let (own, image, _) = self.cast[index];
            let (Area { top, .. }, tile) = (self.stage.area(own), self.tile());
            let is_lost = !(-8.0 * tile..f64::from(self.stage.room.rows()) * tile).contains(&top);
            let is_stuck = self.is_crushed(index) && self.random.one_in(5);
            if index < 2 {
                self.held[index] = generate::buttons(&mut self.random, self.held[index]);
                if is_lost || is_stuck {
                    let feet = self.above_the_map();
                    self.stage.players[index].1.teleport(feet[0]).unwrap();
                    self.twin.players[index].1.teleport(feet[1]).unwrap();
                }
            } else if is_lost || is_stuck {
                self.stage.actors.remove(own).unwrap();
                self.twin.actors.remove(image).unwrap();
                let ([own, image], mask) = self.new_actor();
                let own = self.stage.actors.add(own).unwrap();
                self.cast[index] = (own, self.twin.actors.add(image).unwrap(), mask);
            } else if self.random.one_in(60) {
                let (vx, vy) = self.velocity();
                self.stage.throw(own, vx, vy);
                self.twin.throw(image, -vx, vy);
            }
        }
        #[cfg(feature = "serde")]
        if self.random.one_in(500) {
            let saved = serde_json::to_string(&self.twin.actors).unwrap();
            self.twin.actors = serde_json::from_str(&saved).unwrap();
        }
    }

    fn is_crushed(&self, index: usize) -> bool {
        match self.stage.reports.get(index) {
            Some(report) => report.events.contains(Events::CRUSH),
            None => self.stage.get(self.cast[index].0).outcome().crushed,
        }
    }

    /// The boxes of the cast, and then of the platforms.
    fn areas(&self) -> Vec<Area> {
        let players = self.stage.players.iter().map(|(_, each)| each.bounds());
        let others = self.cast[2..]
            .iter()
            .map(|each| self.stage.get(each.0).bounds());
        let platforms = self.stage.platforms.iter().map(Platform::bounds);
        players
            .chain(others)
            .chain(platforms)
            .map(Area::of)
            .collect()
    }

    fn tick(&mut self, seen: &mut Seen) -> Result<(), String> {
        self.meddle();
        let before = self.areas();
        for (index, &(dx, dy, ticks)) in self.paces.iter().enumerate() {
            let way = if self.clock % (2 * ticks) < ticks {
                1.0
            } else {
                -1.0
            };
            shift(&mut self.stage.platforms[index], dx * way, dy * way);
            shift(&mut self.twin.platforms[index], -dx * way, dy * way);
        }
        self.clock += 1;
        self.stage.tick(&self.held);
        self.twin.tick(&self.held.map(mirror));
        let moves = before.into_iter().zip(self.areas());
        let moves: Vec<_> = moves.map(|(from, to)| Move { from, to }).collect();
        self.check_solids(&moves, seen)?;
        self.check_meetings(&moves, seen)?;
        self.check_twin(&moves)
    }

    fn check_solids(&self, moves: &[Move], seen: &mut Seen) -> Result<(), String> {
        let (stage, count) = (&self.stage, self.cast.len());
        let is_solid = |index: usize| match self.cast.get(index) {
            Some(each) => stage.get(each.0).role() == Role::Solid,
            None => !stage.platforms[index - count].is_one_way(),
        };
        let solids: Vec<_> = (0..moves.len()).filter(|&index| is_solid(index)).collect();
        let height = f64::from(stage.room.rows()) * self.tile();
        for (index, &own) in moves[..count].iter().enumerate() {
            let (actor, crushed) = (stage.get(self.cast[index].0), self.is_crushed(index));
            let fault = |what: &str| Err(format!("{index} {what}: {own:?}"));
            let outcome = actor.outcome();
            seen.crushes += u32::from(crushed);
            seen.rests += u32::from(actor.is_resting());
            seen.shots_stopped +=
                u32::from(actor.role() == Role::Shot && outcome.contacts.bits() > 1);
            // Only one that was put inside the tiles may be there, crushed or not.
            let is_buried = is_in_tiles(&stage.room, own.to);
            if (is_buried || model::crosses(self.barriers, self.tile(), height, own))
                && !(crushed && is_in_tiles(&stage.room, own.from))
            {
                return fault("went into the tiles");
            }
            for &other in solids.iter().filter(|&&other| other != index) {
                let theirs = moves[other];
                let are_actors = is_solid(index) && other < count;
                let is_through = own.to.overlaps(theirs.to) || model::pass_through(own, theirs);
                let is_excused = crushed && (!are_actors || own.from.overlaps(theirs.from));
                if is_through && !is_excused {
                    return fault(&format!("went into {other} {theirs:?}"));
                }
                let is_behind = own.to.right == theirs.to.left && own.to.shares_y(theirs.to);
                seen.pushes +=
                    u32::from(index < 2 && is_behind && theirs.to.left > theirs.from.left);
                let is_on = own.to.bottom == theirs.to.top && own.to.shares_x(theirs.to);
                seen.stacks += u32::from(are_actors && is_on);
            }
        }
        Ok(())
    }

    fn check_meetings(&self, moves: &[Move], seen: &mut Seen) -> Result<(), String> {
        let unit = grid_unit::<N>();
        let mut reported = 0;
        for (first, &(one, one_s_twin, mask)) in self.cast.iter().enumerate() {
            let its = self.stage.get(one);
            for (second, &(other, other_s_twin, other_mask)) in
                self.cast[..first].iter().enumerate()
            {
                let side = |stage: &Stage<N>, one, other| {
                    let mut own = stage.meetings.iter().filter_map(|each| each.seen_by(one));
                    own.find(|each| each.other == other).map(|each| each.side)
                };
                let (met, others) = (side(&self.stage, one, other), self.stage.get(other));
                reported += usize::from(met.is_some());
                let sees = mask & others.layers() != 0 || other_mask & its.layers() != 0;
                let is_solid = its.role() == Role::Solid || others.role() == Role::Solid;
                let margin = if is_solid { unit } else { 0.0 };
                let expected = if sees {
                    model::meeting(moves[first], moves[second], margin)
                } else {
                    Some(None)
                };
                let is_right = match expected {
                    None => true,
                    Some(None) => met.is_none(),
                    Some(Some(side)) => met.is_some() && (side.is_none() || side == met),
                };
                let twin_s = side(&self.twin, one_s_twin, other_s_twin).map(mirror_contacts);
                if !is_right || twin_s != met {
                    let (one, other) = (moves[first], moves[second]);
                    return Err(format!(
                        "{first} and {second}: {met:?}, {twin_s:?} in the twin, and {expected:?} \
                         in the model, for {one:?} and {other:?}"
                    ));
                }
            }
        }
        seen.meetings += reported as u32;
        if reported != self.stage.meetings.len() {
            return Err("a meeting was reported twice".into());
        }
        Ok(())
    }

    fn check_twin(&self, moves: &[Move]) -> Result<(), String> {
        let width = self.stage.room.width();
        for (index, &(own, image, _)) in self.cast.iter().enumerate() {
            let (own, image) = (self.stage.get(own), self.twin.get(image));
            let Area { left, top, .. } = Area::of(image.bounds());
            let (outcome, its) = (own.outcome(), image.outcome());
            let (Vec2 { x, y }, its_velocity) = (own.velocity(), image.velocity());
            if (-x.as_f64(), y) != (its_velocity.x.as_f64(), its_velocity.y)
                || (width - left, top) != (moves[index].to.right, moves[index].to.top)
                || (outcome.contacts, outcome.crushed)
                    != (mirror_contacts(its.contacts), its.crushed)
            {
                let (own_move, twin) = (moves[index], &self.twin.actors);
                return Err(format!(
                    "{index} {own_move:?} differs: {image:?} of {twin:?}"
                ));
            }
        }
        Ok(())
    }
}

/// The distance between two lines of the grid.
fn grid_unit<N: Number>() -> f64 {
    if test_kit::is_fixed::<N>() {
        step::<N>(0.0)
    } else {
        1.0 / 4096.0
    }
}

fn mirror_contacts(contacts: Contacts) -> Contacts {
    let sides = Contacts::LEFT | Contacts::RIGHT;
    if contacts.intersects(sides) && !contacts.contains(sides) {
        contacts.without(sides) | sides.without(contacts)
    } else {
        contacts
    }
}
