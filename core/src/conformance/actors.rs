//! Actors, alone and in a set.

use super::Probe;
use super::platformer::{RIGHT, ROOM, TUNING, px};
use crate::actors::{Actor, Actors, Settings};
use crate::collision::{Platform, Rect, Side, Tile};
use crate::controller::Controller;
use crate::level::Level;
use crate::{Error, Number, Vec2};

algorithms! {
    "actor": alone, 6;
    "actor-set": in_a_set, 2;
}

/// Tiles of 8 px, which take the short moves.
#[rustfmt::skip]
const HILL: Level = {
    use Tile::{Empty as O, GentleUpHigh, GentleUpLow, SlopeDown, Solid as X};
    Level::new(6, 8, &[
        O, O, O, O, O, O,
        O, GentleUpLow, GentleUpHigh, SlopeDown, O, X,
        X, X, X, X, X, X,
    ])
};

fn alone<N: Number>(probe: &mut Probe) -> Result<(), Error> {
    let bounce = probe.share();
    for settings in &[Settings::WALKER, Settings::SHOT.with_gravity(px(700.0))] {
        let settings = settings.with_tick_rate(30).with_friction(px(40.0));
        let bounds = Rect::from_ints(probe.below(30) as i32, 3, 3, 4);
        let mut actor = Actor::<N>::new(&settings.with_bounce(bounce), bounds)?;
        actor.set_velocity(probe.vector());
        for _ in 0..10 {
            probe.note(&actor.step(&HILL, &[]));
        }
        probe.note(&(
            actor,
            actor.velocity(),
            actor.is_at_ledge(Side::Right, &HILL, &[]),
        ));
    }
    Ok(())
}

/// A player pushes a stack at another solid, under a platform, while a shot flies about.
fn in_a_set<N: Number>(probe: &mut Probe) -> Result<(), Error> {
    let tuning = TUNING.prepare::<N>()?;
    let mut player = Controller::new(&tuning, Vec2::from_ints(31, 35), &ROOM, &[])?;
    let mut actors = Actors::<N, 5, 4>::new();
    let hero = actors.add(Actor::new(&Settings::SENSOR, player.bounds())?)?;
    let solid = Settings::SOLID;
    for &(settings, x, y) in &[
        (solid, 35, 30),
        (solid, 36, 22),
        (solid, 42, 30),
        (Settings::SHOT, 20, 20),
    ] {
        let mut actor = Actor::new(&settings.with_tick_rate(30), Rect::from_ints(x, y, 5, 5))?;
        if settings != solid {
            actor.set_velocity(probe.vector());
        }
        actors.add(actor)?;
    }
    let mut press = [Platform::solid(Rect::from_ints(38, 10, 12, 3))?];
    for tick in 0..12 {
        press[0].move_to(Vec2::from_ints(38, 10 + tick));
        actors.step(&ROOM, &press)?;
        let report =
            actors.tick_controller(hero, &mut player, &tuning, &ROOM, &RIGHT.into(), drop)?;
        probe.note(&report);
        actors.meet(|_, meeting| probe.note(&meeting));
    }
    probe.note(&(&actors, &player));
    Ok(())
}
