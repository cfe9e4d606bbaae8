//! The flag can be reached, but only with a rocket jump.

use sample_game::{Hunt, Pad};
use springtail::Decimal;
use springtail::controller::{Resolution, Tuning};
use springtail::game::Game;
use springtail_sim::reach::{Reach, Unreached};

const FULL: i8 = 127;
/// The top of the ledge that is nearest to the flag, in px.
const LEDGE: i32 = 88;

/// Player one's search. Its shots go ahead if `aim` is 0, and down if it is `FULL`.
fn reach(aim: i8) -> Reach<'static, Hunt, Pad> {
    let pad = |x, y, jump, fire| Pad { x, y, jump, fire };
    let actions = [
        Pad::default(),
        pad(FULL, 0, false, false),
        pad(FULL, 0, true, false),
        pad(FULL, aim, true, true),
        pad(-FULL, 0, true, false),
    ];
    // Cells of 8 px, 80 px/s and 30 ticks. Beetles and crates are left out, to keep it quick.
    let cells = Resolution::new(&Tuning::DEFAULT, Decimal::new(8.0), Decimal::new(80.0), 30);
    let tick = |game: &mut Hunt, pad| game.tick([pad, Pad::default()]);
    Reach::new(|| Hunt::start(1), tick, actions)
        .with_key(move |game| {
            let player = &game.players[0];
            (player.controller.merged(&cells), player.has_rocket)
        })
        .with_hold(8)
}

fn has_flag(game: &Hunt) -> bool {
    game.players[0].flags > 0
}

/// Whether player one gets the flag, and whether it makes a rocket jump.
fn play(pads: impl Iterator<Item = Pad>) -> (bool, bool) {
    let (mut game, mut has_rocketed) = (Hunt::start(1), false);
    for pad in pads {
        game.tick([pad, Pad::default()]);
        has_rocketed |= !game.players[0].has_rocket;
    }
    (has_flag(&game), has_rocketed)
}

#[test]
fn a_rocket_jump_reaches_the_flag() {
    let way = reach(FULL).with_widest_window(6).search(has_flag).unwrap();
    println!("{way}");
    let (wins, has_rocketed) = play(way.inputs().iter().copied());
    assert!(wins && has_rocketed);

    // The tightest change may move within its window, and no further.
    let tightest = way.tightest().unwrap();
    assert!(!tightest.is_easy);
    for tick in tightest.earliest - 1..=tightest.latest + 1 {
        // The later changes stay, or the next one moves too, or they all do.
        let wins = [1, 2, usize::MAX].into_iter().any(|count| {
            let mut changes = way.windows().to_vec();
            let later = changes.iter_mut().filter(|it| it.tick >= tightest.tick);
            for change in later.take(count) {
                change.tick = change.tick + tick - tightest.tick;
            }
            let held = |now| changes.iter().rfind(|it| it.tick <= now);
            let ticks = 1..=way.inputs().len() + 60;
            play(ticks.map(|now| held(now).map_or(Pad::default(), |it| it.input))).0
        });
        assert_eq!(wins, (tightest.earliest..=tightest.latest).contains(&tick));
    }
}

#[test]
fn without_one_the_ledge_below_is_the_end() {
    let on_ledge = |game: &Hunt| {
        let player = &game.players[0].controller;
        player.is_grounded() && player.position().y == LEDGE && player.position().x > 230
    };
    reach(0).with_widest_window(1).search(on_ledge).unwrap();

    let unreached = reach(0).search(has_flag).unwrap_err();
    println!("{unreached}");
    assert!(matches!(unreached, Unreached::NoWay { .. }));
}
