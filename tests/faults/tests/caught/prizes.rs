//! Each fault is caught, at the tick and in the field that the game's own events predict.

use std::cell::RefCell;

use planted_faults::{Prizes, SCRAMBLE};
use sample_game::Pad;
use springtail::game::Game;
use springtail_sim::{Cpu, Divergence, Recording, Run, random_inputs};

type Play<'a> = Run<'a, Prizes, [Pad; 2]>;

fn random_minute() -> Play<'static> {
    Run::of(1, random_inputs(6).take(60 * 60))
}

fn fields(divergence: &Divergence) -> Vec<String> {
    let differences = divergence.differences().iter();
    differences.map(ToString::to_string).collect()
}

fn roll_back(run: &Play<'_>) -> Result<(), Divergence> {
    run.check_rollback(Prizes::save, Prizes::load)
}

#[test]
fn a_field_missing_from_the_snapshot_is_caught() {
    // There is one rollback a tick, from tick 0. The fault shows at the first that undoes a kill.
    let undid_a_kill = RefCell::new(Vec::new());
    let load = |game: &mut Prizes, snapshot: &_| {
        let kills = game.kills();
        game.load(snapshot);
        undid_a_kill.borrow_mut().push(game.kills() < kills);
    };
    let caught = random_minute()
        .check_rollback(Prizes::save, load)
        .unwrap_err();
    println!("{caught}");
    let expected = undid_a_kill.borrow().iter().position(|&it| it);
    assert_eq!(Some(caught.tick()), expected);
    assert_eq!(
        fields(&caught),
        [format!("coins: 0 against {}", SCRAMBLE % 100)]
    );
}

#[test]
fn its_run_is_shrunk_to_under_30_ticks() {
    let run = random_minute();
    assert!(roll_back(&run).unwrap_err().tick() > 300);
    let shrunk = run.shrink(roll_back).unwrap_err();
    println!("{shrunk}");
    assert!(shrunk.inputs().len() < 30);

    let again = roll_back(&Run::of(1, shrunk.inputs().to_vec())).unwrap_err();
    assert_eq!(
        (&again, &*again.differences()[0].field),
        (shrunk.error(), "coins")
    );
}

#[test]
#[ignore = "needs the emulators and their Rust targets"]
#[cfg(target_pointer_width = "64")]
fn arithmetic_in_usize_is_caught_only_on_the_emulated_cpu() {
    let recording = Recording::<Prizes>::parse(&random_minute().record()).unwrap();
    let run = recording.run();
    recording.check().unwrap();
    run.check_repeats().unwrap();
    run.check_rollback(Prizes::clone, Prizes::clone_from)
        .unwrap();

    let caught = run.check_on(Cpu::CortexM0).unwrap_err();
    println!("{caught}");

    // Twice `SCRAMBLE` is the first product that needs 33 bits.
    let mut game = Prizes::start(1);
    let before_the_second_kill = run.inputs().iter().take_while(|&&pads| {
        game.tick(pads);
        game.kills() < 2
    });
    assert_eq!(caught.tick(), before_the_second_kill.count() + 1);
    let ticket = 2 * u64::from(SCRAMBLE);
    let [wide, narrow] = [ticket, ticket - (1 << 32)].map(|it| ticket / 2 % 100 + it % 100);
    assert_eq!(fields(&caught), [format!("coins: {wide} against {narrow}")]);
}
