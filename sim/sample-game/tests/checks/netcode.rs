//! ggrs's sync test, which rolls back on every tick as its netcode would, with no sockets.

use ggrs::{GgrsError, GgrsRequest, PredictRepeatLast, SessionBuilder};
use sample_game::{Hunt, Pad};
use springtail::game::{Encode, Game};
use springtail::hash::hash_of;
use springtail_sim::{Run, random_inputs};

/// A pad as ggrs sends it.
type PadBytes = [u8; Pad::BYTES];

struct Config;

impl ggrs::Config for Config {
    type Input = PadBytes;
    type InputPredictor = PredictRepeatLast;
    type State = Hunt;
    type Address = ();
}

fn sync_test(inputs: &[[Pad; 2]], load: fn(&mut Hunt, &Hunt)) -> Result<Hunt, GgrsError> {
    let builder = SessionBuilder::<Config>::new().with_num_players(2)?;
    let mut session = builder.with_check_distance(7).start_synctest_session()?;
    let mut game = Hunt::start(1);
    for pads in inputs {
        for (player, pad) in pads.iter().enumerate() {
            let mut bytes = PadBytes::default();
            pad.encode(&mut bytes);
            session.add_local_input(player, bytes)?;
        }
        for request in session.advance_frame()? {
            match request {
                GgrsRequest::SaveGameState { cell, frame } => {
                    cell.save(frame, Some(game.clone()), Some(hash_of(&game).into()));
                }
                GgrsRequest::LoadGameState { cell, .. } => load(&mut game, &cell.load().unwrap()),
                GgrsRequest::AdvanceFrame { inputs } => {
                    game.tick([0, 1].map(|player| Pad::decode(&inputs[player].0)));
                }
            }
        }
    }
    Ok(game)
}

#[test]
fn the_sync_test_passes() {
    let run = Run::<Hunt, _>::of(1, random_inputs(2).take(60 * 60));
    let game = sync_test(run.inputs(), Hunt::clone_from).unwrap();
    assert_eq!(Some(&hash_of(&game)), run.hashes().last());

    let with_no_load = sync_test(run.inputs(), |_, _| {});
    assert!(matches!(
        with_no_load,
        Err(GgrsError::MismatchedChecksum { .. })
    ));
}
