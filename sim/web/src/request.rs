//! Every request that the page can make.

use std::fmt::Display;

use serde::Deserialize;
use serde_json::Value;

use crate::play::Player;
use crate::work::Work;
use crate::{check, compare, conformance, export, grid, import, jumps, tuning};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Request {
    Catalogue {},
    ReadTuning { name: String },
    SetField(tuning::Edit),
    ReadGrid {},
    WriteGrid(grid::Grid),
    Import(import::Files),
    Export(export::Export),
    Arcs(Work),
    Chart(Work),
    Check(check::Search),
    Springs(compare::Chase),
    Steppers(compare::Throw),
    Conformance {},
    StartGame {},
    Load(Work),
    Tick { pad: u8 },
    Show { moment: Option<usize> },
    Trails {},
    KeepAsGhost {},
    Replay {},
}

pub struct Reply {
    pub value: Value,
    pub bytes: Vec<u8>,
}

impl From<Value> for Reply {
    fn from(value: Value) -> Self {
        let bytes = Vec::new();
        Self { value, bytes }
    }
}

/// A message for the user.
pub struct Refusal(pub String);

impl<T: Display> From<T> for Refusal {
    fn from(message: T) -> Self {
        Self(message.to_string())
    }
}

pub type Answer = Result<Reply, Refusal>;

pub fn answer(json: &[u8], bytes: &[u8], player: &mut Player) -> Answer {
    match serde_json::from_slice(json)? {
        Request::Catalogue {} => Ok(tuning::catalogue().into()),
        Request::ReadTuning { name } => tuning::read(&name, bytes),
        Request::SetField(edit) => edit.apply(),
        Request::ReadGrid {} => grid::read(str::from_utf8(bytes)?),
        Request::WriteGrid(grid) => grid.write(bytes),
        Request::Import(files) => files.read(bytes),
        Request::Export(export) => export.write(),
        Request::Arcs(work) => jumps::arcs(&work),
        Request::Chart(work) => jumps::chart(&work),
        Request::Check(search) => search.run(),
        Request::Springs(chase) => chase.run(),
        Request::Steppers(throw) => throw.run(),
        Request::Conformance {} => Ok(conformance::run().into()),
        Request::StartGame {} => Ok(player.start_game()),
        Request::Load(work) => player.load(work),
        Request::Tick { pad } => Ok(player.take()?.tick(pad).into()),
        Request::Show { moment } => Ok(player.take()?.show(moment)),
        Request::Trails {} => Ok(player.take()?.trails().into()),
        Request::KeepAsGhost {} => Ok(player.take()?.keep_as_ghost().into()),
        Request::Replay {} => Ok(player.take()?.replay()),
    }
}
