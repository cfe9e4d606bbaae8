//! Windows that can be worked out by hand.

use std::ops::Range;

use springtail_sim::reach::{Reach, Unreached, Way};

/// It runs a cell a tick. A hop on tick `t` keeps it over cells `t` to `t + 7`.
fn over(pits: &[Range<u32>]) -> Result<Way<bool>, Unreached> {
    let tick = |(x, air, was_held): &mut (u32, u32, bool), hop: bool| {
        *x += 1;
        *air = if hop && !*was_held && *air == 0 {
            8
        } else {
            air.saturating_sub(1)
        };
        *was_held = hop;
    };
    Reach::new(Default::default, tick, [false, true])
        .with_dead_ends(|(x, air, _)| *air == 0 && pits.iter().any(|pit| pit.contains(x)))
        .search(|&(x, ..)| x == 100)
}

#[test]
fn a_window_is_every_tick_on_which_the_hop_clears_its_pit() {
    for width in 1..=8 {
        let way = over(&[30..30 + width, 70..73]).unwrap();
        assert_eq!(way.inputs().len(), 100);
        let hops = way.windows().iter().filter(|window| window.input);
        let hops = Vec::from_iter(hops.map(|it| (it.earliest as u32, it.latest as u32)));
        assert_eq!(hops, [(22 + width, 30), (65, 70)], "{way}");
        assert_eq!(way.tightest().unwrap().ticks() as u32, (9 - width).min(6));
    }
    let too_wide = over(&[30..39, 70..73]);
    assert!(matches!(too_wide, Err(Unreached::NoWay { .. })));
}

/// The lock opens if it is pressed for one tick within each of these spans, and at no other time.
#[test]
fn a_tap_moves_whole_and_leaves_the_later_ones_where_they_are() {
    let spans = [10..15, 30..31];
    let tick = |(clock, taps, is_jammed): &mut (u32, usize, bool), press: bool| {
        *clock += 1;
        *is_jammed |= press && !spans.get(*taps).is_some_and(|span| span.contains(clock));
        *taps += usize::from(press);
    };
    let way = Reach::new(Default::default, tick, [false, true])
        .with_dead_ends(|&(clock, _, is_jammed)| is_jammed || clock > 40)
        .search(|&(_, taps, _)| taps == 2)
        .unwrap();
    let report = way.to_string();
    assert!(
        report.starts_with("the goal is reached at tick 30\n  true at tick "),
        "{report}"
    );
    assert!(
        report.contains(": a window of 5, from 10 to 14\n"),
        "{report}"
    );
    assert!(
        report.ends_with("true at tick 30: a window of 1"),
        "{report}"
    );
}

#[test]
fn motion_that_is_slower_than_the_key_is_not_lost() {
    let tick = |(clock, x): &mut (u32, u32), step: u32| (*clock, *x) = (*clock + 1, *x + step);
    let way = Reach::new(Default::default, tick, [0, 1])
        .with_key(|&(_, x)| x / 50)
        .search(|&(_, x)| x == 220);
    assert_eq!(way.unwrap().inputs(), [1; 220]);
}

#[test]
fn the_goal_and_dead_ends_count_in_the_middle_of_a_hold() {
    let walk = || Reach::new(|| 0, |x: &mut i32, step| *x += step, [0, 1]).with_hold(10);
    assert_eq!(walk().search(|&x| x == 13).unwrap().inputs().len(), 13);
    let found = walk().with_dead_ends(|&x| x == 12).search(|&x| x == 13);
    assert_eq!(found, Err(Unreached::NoWay { states: 2 }));
}
