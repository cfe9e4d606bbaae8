//! A level that only the game's own move can finish.

use springtail::collision::Tile;
use springtail::controller::{Buttons, Events, Resolution, Tuning};
use springtail::level::Level;
use springtail::simulation::Simulation;
use springtail::{Decimal, I16F16};
use springtail_sim::reach::{Reach, Unreached};

use crate::support::Folder;

#[expect(dead_code, reason = "core's tests run its `main`")]
#[path = "../../../../core/examples/bounce_pad.rs"]
mod example;

#[test]
fn the_library_finds_the_way_that_the_command_cannot() {
    let mut rows = example::MAP.map(str::to_owned);
    rows[6].replace_range(..1, "P");
    let folder = Folder::new();
    folder.write("pad.txt", rows.join("\n"));
    folder.expect(1, "reach pad.txt");

    let tiles = Vec::from_iter(example::MAP.concat().chars().filter_map(Tile::from_symbol));
    let level = Level::new(11, 8, &tiles).with_start(0, 6);
    let start = || {
        let simulation = Simulation::<I16F16>::new(&level, &Tuning::DEFAULT);
        (simulation.unwrap(), false)
    };
    let steering = [Buttons::NONE, Buttons::LEFT, Buttons::RIGHT];
    let actions = [steering, steering.map(|it| it | Buttons::JUMP)].concat();
    let cells = Resolution::new(&Tuning::DEFAULT, Decimal::new(4.0), Decimal::new(60.0), 6);
    let search = |has_pad: bool| {
        let tick = |(game, has_won): &mut (Simulation<I16F16>, bool), buttons| {
            *has_won = game.tick(&level, buttons).events.contains(Events::GOAL);
            has_pad && example::bounce(game.player_mut())
        };
        Reach::new(start, tick, actions.clone())
            .with_key(|(game, _)| game.player().merged(&cells))
            .with_hold(6)
            .search(|&(_, has_won)| has_won)
    };
    assert!(matches!(search(false), Err(Unreached::NoWay { .. })));

    // As the example shows, holding right is enough, and so the tidy route is no more than that.
    let way = search(true).unwrap();
    assert!(way.inputs().iter().all(|&it| it == Buttons::RIGHT), "{way}");
    assert!(way.tightest().unwrap().is_easy);

    // Played as the example plays, it takes the pad and ends at the goal.
    let (mut game, mut bounces, mut events) = (start().0, 0, Events::NONE);
    for &buttons in way.inputs() {
        events = game.tick(&level, buttons).events;
        bounces += u32::from(example::bounce(game.player_mut()));
    }
    assert!(events.contains(Events::GOAL) && bounces == 1, "{way}");
}
