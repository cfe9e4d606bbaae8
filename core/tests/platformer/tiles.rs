//! Solid tiles, one-way tiles, the level's edges, and tiles that are touched.

use springtail::Number;
use springtail::collision::{Contacts, Tile};
use springtail::controller::{Buttons, Events};
use test_kit::{assert_near, for_every_number};

use crate::play::{Play, TWO_STEPS, play, play_both_ways};

for_every_number!(
    pushing_into_a_step_stays_grounded_and_able_to_jump,
    seams_never_snag,
    an_exact_fit_is_no_overlap,
    a_fall_of_100_px_a_tick_lands_flush,
    a_run_of_100_px_a_tick_stops_at_a_thin_wall,
    a_head_bump_is_flush_and_stops_the_rise,
    x_is_resolved_before_y,
    fractional_bodies_rest_flush_on_odd_tiles,
    one_way_tiles_hold_only_from_above,
    one_way_tiles_do_not_lift_feet_that_fell_short,
    down_with_jump_drops_through_one_platform,
    down_with_jump_jumps_if_a_solid_holds_too,
    sides_are_walls_and_the_top_is_open,
    it_has_fallen_once_wholly_below,
    tiles_are_touched_anywhere_along_the_sweep,
    tiles_beside_the_sweep_are_not_touched,
    a_hazard_wins,
);

const FAST: &str = "run.speed = 6000, run.acceleration = 1000000, jump.max_fall = 6000";

fn pushing_into_a_step_stays_grounded_and_able_to_jump<N: Number>() {
    let mut play = play_both_ways::<N>("P.#\n###", "", "120 right");
    play.assert_always(|frame| frame.grounded && frame.y == 8.0);
    assert_eq!((play.last().x, play.last().vx), (13.0, 0.0));
    assert_eq!(play.last().contacts, Contacts::FLOOR | Contacts::RIGHT);
    assert_eq!(play.run("1 right jump").events, Events::JUMP);
}

fn seams_never_snag<N: Number>() {
    let floor = play_both_ways::<N>("P...............\n##==##HH##==####", "", "60 right");
    assert!(
        floor.frames[6..]
            .iter()
            .all(|frame| frame.grounded && frame.vx == 90.0)
    );

    let shaft = format!("P#\n{}##", ".#\n".repeat(20));
    let (free, leaning) = (
        play::<N>(&shaft, "", "60"),
        play::<N>(&shaft, "", "60 right"),
    );
    assert!(
        free.frames
            .iter()
            .zip(&leaning.frames)
            .all(|(free, leaning)| free.y == leaning.y)
    );
}

fn an_exact_fit_is_no_overlap<N: Number>() {
    let tunnel = play_both_ways::<N>("..####..\nP.......\n########", "body.width = 8", "60 right");
    assert_eq!(tunnel.last().x, 60.0);
    let shaft = play::<N>(".P.\n#.#\n#.#\n###", "body.width = 8", "30");
    assert_eq!(shaft.last().y, 24.0);
}

fn a_fall_of_100_px_a_tick_lands_flush<N: Number>() {
    for floor in ["#", "="] {
        let mut play = Play::<N>::new(&format!("P\n{}{floor}\n.", ".\n".repeat(56)), FAST);
        play.throw(0.0, 6000.0);
        assert_eq!(play.run("1").y, 108.0);
        let end = play.run("4");
        assert_eq!(
            (end.y, end.vy, end.grounded, end.events),
            (456.0, 0.0, true, Events::LAND)
        );
    }
}

fn a_run_of_100_px_a_tick_stops_at_a_thin_wall<N: Number>() {
    let level = format!("P{0}#{0}\n{1}", ".".repeat(29), "#".repeat(60));
    let play = play_both_ways::<N>(&level, FAST, "10 right");
    assert_eq!(play.frames[2].x - play.frames[1].x, 100.0);
    assert_eq!(play.last().x, 237.0);
}

fn a_head_bump_is_flush_and_stops_the_rise<N: Number>() {
    let mut play = Play::<N>::new("#\n.\nP\n#", "");
    play.until(Buttons::JUMP, |frame| frame.events == Events::BONK);
    let bump = play.last();
    assert_eq!(
        (bump.y, bump.vy, bump.contacts),
        (16.0, 0.0, Contacts::CEILING)
    );
    assert!(play.run("1 jump").y > 16.0);
}

fn x_is_resolved_before_y<N: Number>() {
    // Heading straight for the block's corner, it passes over and lands on top.
    let mut play = Play::<N>::new("P..\n...\n.#.", FAST);
    play.place(3.0, 14.0);
    play.throw(240.0, 240.0);
    play.simulation.player_mut().lock_steering(1);
    let end = play.run("1");
    assert_eq!((end.x, end.y, end.grounded), (7.0, 16.0, true));
}

fn fractional_bodies_rest_flush_on_odd_tiles<N: Number>() {
    let level = "@tile 7\n#####\n.....\nP...#\n#####";
    let mut play = play_both_ways::<N>(level, "body.width = 5.3, body.height = 6.7", "60 right");
    play.assert_always(|frame| frame.grounded && frame.y == 21.0);
    assert_near!(play.last().x, 28.0 - 2.65, TWO_STEPS);
    play.run("30 jump");
    assert_near!(play.peak(), 14.0 - 6.7, TWO_STEPS);
}

fn one_way_tiles_hold_only_from_above<N: Number>() {
    let through = play::<N>("...\n===\n.P.\n###", "", "60 jump");
    assert!(through.peak() >= 28.0 && !through.saw(Events::BONK));
    assert_eq!((through.last().y, through.last().grounded), (8.0, true));
    assert_eq!(
        play_both_ways::<N>("P==.\n####", "", "60 right").last().x,
        29.0
    );
}

fn one_way_tiles_do_not_lift_feet_that_fell_short<N: Number>() {
    let level = "...\n===\n.P.\n###";
    assert_eq!(
        play::<N>(level, "jump.height = 15.9", "60 jump").last().y,
        24.0
    );
    assert_eq!(
        play::<N>(level, "jump.height = 16", "60 jump").last().y,
        8.0
    );
}

fn down_with_jump_drops_through_one_platform<N: Number>() {
    let mut play = Play::<N>::new("P\n=\n=\n#", "");
    assert_eq!(play.run("10 down").y, 8.0);
    let drop = play.run("1 down jump");
    assert!(drop.events == Events::DROP && drop.y > 8.0 && !drop.grounded);
    assert_eq!(play.run("60 down jump").y, 16.0);
}

fn down_with_jump_jumps_if_a_solid_holds_too<N: Number>() {
    let mut play = Play::<N>::new("P.\n=#\n..", "");
    play.place(5.5, 8.0);
    assert_eq!(play.run("1, 1 down jump").events, Events::JUMP);
}

fn sides_are_walls_and_the_top_is_open<N: Number>() {
    let play = play_both_ways::<N>("P.\n##", "jump.height = 100", "20 left jump, 60 right");
    assert_eq!(play.frames[20].x, 3.0);
    assert!(play.frames[20].y < -80.0);
    assert_eq!((play.last().x, play.last().y), (13.0, 8.0));
}

fn it_has_fallen_once_wholly_below<N: Number>() {
    // Long enough to reach the end of `I16F16`, where it must stop and not wrap.
    let play = play::<N>("P\n.", "jump.max_fall = 6000", "900");
    play.assert_always(|frame| frame.events.contains(Events::FELL) == (frame.y - 8.0 >= 16.0));
    assert!(play.frames.is_sorted_by(|a, b| a.y <= b.y) && play.last().y >= 31_000.0);
}

fn tiles_are_touched_anywhere_along_the_sweep<N: Number>() {
    let mut play = Play::<N>::new("P.o.o...\n####=###", FAST);
    let mut touched = Vec::new();
    let level = play.room.level();
    let report = play
        .simulation
        .tick_touching(&level, Buttons::RIGHT, |column, row, tile| {
            touched.push((column, row, tile));
        });
    touched.dedup();
    assert_eq!(report.events, Events::COIN);
    assert_eq!(touched, [(2, 0, Tile::Coin), (4, 0, Tile::Coin)]);

    let mut play = Play::<N>::new("P\n.\nG\n.\n.\n.\n#", FAST);
    play.throw(0.0, 6000.0);
    assert_eq!(play.run("1").events, Events::GOAL | Events::LAND);
}

fn tiles_beside_the_sweep_are_not_touched<N: Number>() {
    // The box is flush with the hazards above it, and with the ones that it falls past.
    let level = "^^^^.\nP....\n###^.\n###^.\n#####";
    let mut play = Play::<N>::new(level, &format!("{FAST}, body.width = 8"));
    assert_eq!(play.run("60 right").y, 32.0);
    assert!(!play.saw(Events::HAZARD));
    assert_eq!(play.run("1 left").events, Events::HAZARD);
}

fn a_hazard_wins<N: Number>() {
    assert_eq!(
        play::<N>("PoG^...\n#######", FAST, "1 right").last().events,
        Events::HAZARD
    );
}
