//! Materials, and the stick.

use springtail::collision::{Material, Property, Tile};
use springtail::controller::{Buttons, Events, Input, Tuning};
use springtail::level::Level;
use springtail::simulation::Simulation;
use springtail::{Decimal, Number};
use test_kit::{assert_near, for_every_number};

use crate::play::{FLAT, Play, TWO_STEPS, material, play, play_both_ways};

for_every_number!(
    grip_scales_the_ground_and_not_the_air,
    a_conveyor_carries_and_a_jump_inherits_it,
    a_conveyor_into_a_wall_does_not_run_away,
    a_bounce_is_as_exact_as_a_jump,
    nothing_cuts_a_bounce,
    gravity_scales_and_at_zero_keeps_the_speed,
    water_slows_a_fall_over_a_few_ticks,
    wind_moves_without_changing_the_velocity,
    wind_neither_shortens_a_jump_nor_ends_a_climb,
    a_seam_gives_the_mean_and_the_lower_id,
    the_nearest_tile_that_holds_is_underfoot,
    an_input_s_material_combines_with_the_tile_s,
    a_stick_scales_the_run_only,
);

/// A long floor of one material.
fn floor_of(properties: &str) -> String {
    format!("@define x # {properties}\n{}", FLAT.replace('#', "x"))
}

/// Twelve rows of one material over a floor.
fn air_of(properties: &str) -> String {
    let row = "x".repeat(61) + "\n";
    format!(
        "@define x . {properties}\n{}{}",
        row.repeat(11),
        FLAT.replace('.', "x")
    )
}

/// The same, with the start moved off the one plain tile.
fn in_air_of<N: Number>(properties: &str, changes: &str) -> Play<N> {
    let mut room = crate::play::Room::new(&air_of(properties));
    room.made_of[11 * 61 + 30] = 1;
    Play::in_room(room, &crate::play::tuned(changes))
}

fn grip_scales_the_ground_and_not_the_air<N: Number>() {
    let ice = play_both_ways::<N>(&floor_of("grip=0.1"), "", "30 right, 15");
    assert_near!(ice.frames[30].vx, 50.0, 0.01);
    assert_near!(ice.last().vx, 25.0, 0.01);
    let jump = |level: &str| play::<N>(level, "", "5 right jump").last();
    assert_eq!(jump(&floor_of("grip=0.1")), jump(FLAT));
}

fn a_conveyor_carries_and_a_jump_inherits_it<N: Number>() {
    let script = "60, 40 jump, 5 right, 12 dash, 30";
    let belt = play_both_ways::<N>(&floor_of("conveyor=30"), "dash.speed = 200", script);
    let plain = play::<N>(FLAT, "dash.speed = 200", script);
    for (tick, (seen, expected)) in belt.frames.iter().zip(&plain.frames).enumerate() {
        assert_near!(seen.x - 0.5 * tick as f64, expected.x, TWO_STEPS);
        assert_eq!((seen.y, seen.events), (expected.y, expected.events));
    }
    assert_eq!((belt.frames[60].vx, belt.frames[61].vx), (0.0, 30.0));
}

fn a_conveyor_into_a_wall_does_not_run_away<N: Number>() {
    let play = play_both_ways::<N>("@define x # conveyor=30\n...P.\nxxxxx", "", "120, 20 left");
    assert_eq!((play.frames[120].x, play.frames[120].vx), (37.0, 0.0));
    assert_eq!(play.last().x - play.frames[139].x, -1.0);
}

/// The height of the first bounce, with some buttons held throughout.
fn bounce_height<N: Number>(height: f64, changes: &str, held: Buttons) -> f64 {
    let mut play = Play::<N>::new(&floor_of(&format!("bounce={height}")), changes);
    play.place(244.0, 6.0);
    play.until(held, |frame| frame.events.contains(Events::BOUNCE));
    play.frames.drain(..play.frames.len() - 1);
    play.until(held, |frame| {
        frame.vy > 0.0 || frame.events.contains(Events::BOUNCE)
    });
    play.peak()
}

fn a_bounce_is_as_exact_as_a_jump<N: Number>() {
    let feels = [
        "",
        "jump.sustain = 0.2, jump.apex_gravity = 0.5",
        "jump.gravity = 1800, jump.stepper = explicit",
        "jump.gravity = 700, jump.stepper = semi-implicit",
    ];
    for (rate, feel) in [20, 30, 60, 144, 240]
        .into_iter()
        .flat_map(|rate| feels.map(|feel| (rate, feel)))
    {
        for height in [0.5, 7.3, 48.0, 900.0] {
            let peak = bounce_height::<N>(
                height,
                &format!("tick_rate = {rate}, {feel}"),
                Buttons::NONE,
            );
            assert_near!(peak, height + 1.0 / 128.0, 1.0 / 128.0, "{rate} Hz, {feel}");
        }
    }
}

fn nothing_cuts_a_bounce<N: Number>() {
    for before in [
        "20 jump, 30",
        "1 jump, 3, 20 down dash",
        "1 jump, 1, 1 jump, 17, 1 jump",
    ] {
        let mut play = play::<N>(
            &floor_of("bounce=48"),
            "dash.speed = 200, jump.air_jumps = 1",
            before,
        );
        play.run("60");
        assert!(play.saw(Events::BOUNCE));
        assert_near!(play.peak(), 48.0 + 1.0 / 128.0, 1.0 / 128.0, "{before}");
    }
}

fn gravity_scales_and_at_zero_keeps_the_speed<N: Number>() {
    let mut light = in_air_of::<N>("gravity=0.5", "");
    light.run("60 jump");
    assert_near!(light.peak(), 56.0, 0.05);
    for vy in [-33.0, 300.0] {
        let mut none = in_air_of::<N>("gravity=0", "");
        none.place(244.0, 40.0);
        none.throw(0.0, vy);
        assert_eq!(none.run("6").vy, vy);
    }
}

fn water_slows_a_fall_over_a_few_ticks<N: Number>() {
    let mut play = in_air_of::<N>("gravity=0.3 max_fall=40", "");
    play.place(244.0, -40.0);
    play.run("50");
    let entry = play
        .frames
        .iter()
        .rposition(|frame| frame.vy == 240.0)
        .unwrap();
    let slowing = play.frames[entry + 1..]
        .iter()
        .take_while(|frame| frame.vy > 40.0)
        .count();
    assert!((3..8).contains(&slowing), "{slowing}");
    assert_eq!(play.last().vy, 40.0);
}

fn wind_moves_without_changing_the_velocity<N: Number>() {
    let mut breeze = in_air_of::<N>("wind.x=-40 wind.y=-50", "");
    assert_near!(breeze.run("120").x, 244.0 - 80.0, TWO_STEPS);
    breeze.assert_always(|frame| frame.grounded && frame.vx == 0.0 && frame.events.is_empty());

    let mut gale = in_air_of::<N>("wind.y=-300", "");
    gale.run("30");
    assert!(gale.peak() > 30.0 && gale.last().vy > 0.0);
}

fn wind_neither_shortens_a_jump_nor_ends_a_climb<N: Number>() {
    let mut jump = in_air_of::<N>("wind.x=100", "");
    jump.run("40 jump");
    assert_eq!(jump.peak(), play::<N>(FLAT, "", "40 jump").peak());

    let ladder = "@define x H wind.x=100 wind.y=100\n.x.\n.x.\n.x.\n.H.\n.P.\n###";
    let climb = play_both_ways::<N>(ladder, "body.height = 9", "30 up, 60").last();
    assert_eq!((climb.x, climb.y, climb.climbing), (12.0, 17.5, true));
}

fn a_seam_gives_the_mean_and_the_lower_id<N: Number>() {
    let level = "@define a # conveyor=-0.003 id=9\n@define b # grip=0.5 id=4\n@define c . gravity=0 id=2\nPc\nab";
    let mut play = Play::<N>::new(level, "");
    play.place(8.0, 8.0);
    let (body, level) = (play.simulation.player().body(), play.room.level());
    assert_eq!(
        body.ground(&level, &[]).unwrap().material,
        material("conveyor=-0.001 grip=0.75 id=4")
    );
    assert_eq!(body.medium(&level), material("gravity=0.5"));
}

fn the_nearest_tile_that_holds_is_underfoot<N: Number>() {
    let mut play = Play::<N>::new("@define a # id=1\n@define b / id=2\nP..b\na.##", "");
    let mut id_at = |x, y| {
        play.place(x, y);
        let ground = play
            .simulation
            .player()
            .body()
            .ground(&play.room.level(), &[]);
        ground.map(|hit| hit.material.id())
    };
    assert_eq!(
        [id_at(10.0, 8.0), id_at(12.0, 8.0), id_at(23.0, 6.0)],
        [Some(1), None, Some(2)]
    );
}

fn an_input_s_material_combines_with_the_tile_s<N: Number>() {
    let mut play = Play::<N>::new(&floor_of("grip=0.5 conveyor=30"), "");
    let own = material("grip=0.2 conveyor=-60 wind.x=30");
    let frame = play.hold(30, Input::new(Buttons::RIGHT).with_material(own));
    assert_near!(frame.vx, 50.0, 0.01);
    assert_near!(frame.x, 244.0 + 12.5, 0.01);
}

fn a_stick_scales_the_run_only<N: Number>() {
    let stick = |push| Input::new(Buttons::NONE).with_stick(push);
    let mut half = Play::<N>::new(FLAT, "dash.speed = 200");
    assert_eq!(half.hold(30, stick(-500)).vx, -45.0);
    assert_eq!(
        half.hold(1, Input::new(Buttons::DASH).with_stick(1)).vx,
        200.0
    );

    let mut full = Play::<N>::new(FLAT, "");
    full.hold(30, stick(i16::MAX));
    assert_eq!(
        full.simulation.hash(),
        play::<N>(FLAT, "", "30 right").simulation.hash()
    );
}

#[test]
fn a_bad_material_is_refused_by_name_with_its_range() {
    let refusal = |materials: &[Material], made_of: &[u8]| {
        let level = Level::new(1, 8, &[Tile::Empty])
            .with_start(0, 0)
            .with_materials(materials, made_of);
        Simulation::<f32>::new(&level, &Tuning::DEFAULT)
            .unwrap_err()
            .to_string()
    };
    for &property in Property::ALL {
        let (least, most) = property.range().into_inner();
        for value in [least.as_f64() - 0.001, most.as_f64() + 0.001, f64::NAN] {
            let message = refusal(
                &[Material::DEFAULT.with(property, Decimal::new(value))],
                &[1],
            );
            assert!(
                message.contains(property.key())
                    && message.ends_with(&format!("from {least} to {most}")),
                "{message}"
            );
        }
    }
    assert!(refusal(&[material("id=1.5")], &[1]).contains("whole number"));
    assert!(refusal(&[Material::DEFAULT], &[2]).starts_with("made_of"));
    assert!(refusal(&[Material::DEFAULT], &[]).starts_with("made_of"));
    assert!(refusal(&[Material::DEFAULT; 33], &[1]).starts_with("materials"));
}
