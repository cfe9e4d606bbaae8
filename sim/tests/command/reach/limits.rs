//! Searches that stop short, games that misbehave, and what a large game costs.

use std::cell::Cell;
use std::ops::ControlFlow::{Break, Continue};
use std::rc::Rc;

use springtail::hash::{State, Visitor};
use springtail_sim::reach::{Reach, Unreached};

/// It has the states 0 to `last`.
fn line(last: i32) -> Reach<'static, i32, i32> {
    let tick = move |x: &mut i32, step: i32| *x = (*x + step).clamp(0, last);
    Reach::new(|| 0, tick, [0, 1, -1])
}

#[test]
fn no_way_is_said_only_when_every_state_was_tried() {
    let search = |most| line(99).with_budget(most).search(|_| false).unwrap_err();
    assert_eq!(search(100), Unreached::NoWay { states: 100 });
    assert_eq!(search(99), Unreached::Undecided { states: 99 });
    assert!(format!("{:?}", search(100)).starts_with("no way: every state"));
    assert!(format!("{:?}", search(99)).starts_with("undecided: "));
}

#[test]
fn cancelling_is_prompt_and_keeps_a_route_that_was_found() {
    let reach = line(i32::MAX).with_progress(|it| {
        if it.states < 5000 {
            Continue(())
        } else {
            Break(())
        }
    });
    let found = reach.search(|_| false);
    assert!(matches!(
        found,
        Err(Unreached::Cancelled { states: 5000..6000 })
    ));

    let reach = line(9999).with_progress(|it| {
        if it.has_route {
            Break(())
        } else {
            Continue(())
        }
    });
    assert_eq!(reach.search(|&x| x == 5000).unwrap().inputs().len(), 5000);
}

#[test]
fn the_start_may_settle_it_and_there_must_be_actions() {
    assert_eq!(line(9).search(|&x| x == 0).unwrap().inputs(), [0; 0]);
    let found = line(9).with_dead_ends(|&x| x == 0).search(|_| true);
    assert_eq!(found, Err(Unreached::NoWay { states: 1 }));
    let found = Reach::new(|| 0, |_: &mut i32, (): ()| (), []).search(|&x| x == 1);
    assert_eq!(found, Err(Unreached::NoActions));
}

#[test]
fn a_route_that_cannot_be_played_again_is_not_given() {
    // The door is a global, and is open only for the first game that is started.
    let games = Cell::new(0);
    let start = || (0, games.replace(games.get() + 1) == 0);
    let tick = |(x, is_open): &mut (u32, bool), step: u32| *x += step * u32::from(*is_open);
    let found = Reach::new(start, tick, [0, 1]).search(|&(x, _)| x == 5);
    assert_eq!(found, Err(Unreached::Unrepeatable));
}

/// A walk in four dimensions, with 8 KB of other state.
#[derive(Clone)]
struct Large {
    place: [i32; 4],
    rest: [u32; 2048],
    /// Its count of references is that of the copies.
    copies: Rc<()>,
}

impl State for Large {
    fn visit(&self, visitor: &mut impl Visitor) {
        visitor.field("place", &self.place);
        visitor.field("rest", &self.rest);
    }
}

#[test]
fn a_large_game_is_searched_with_few_copies_and_little_replaying() {
    const SIDE: i32 = 20;
    let (copies, most_copies, ticks) = (Rc::new(()), Cell::new(0), Cell::new(0));
    let start = || Large {
        place: [0; 4],
        rest: [0; 2048],
        copies: copies.clone(),
    };
    let tick = |game: &mut Large, axis: usize| {
        game.place[axis] = (game.place[axis] + 1) % SIDE;
        most_copies.set(most_copies.get().max(Rc::strong_count(&game.copies)));
        ticks.set(ticks.get() + 1);
    };
    let found = Reach::new(start, tick, 0..4)
        .with_key(|game| game.place)
        .search(|_| false);
    let states = SIDE.pow(4) as u64;
    assert_eq!(found, Err(Unreached::NoWay { states }));
    assert!(most_copies.get() < 4200, "{most_copies:?}");
    // Keeping every state would take 4 ticks for each, and playing each from the start 42.
    assert!(ticks.get() < 16 * states, "{ticks:?}");
}
