//! Streams the replay from the host, through the verifier that the host itself uses.

use core::mem::MaybeUninit;

use semihosting::{fs::File, io::Read};
use springtail::collision::Tile;
use springtail::hash::{Key, State, Value, Visitor};
use springtail::replay::{Player, ReadError, Source, tiles_needed};
use springtail_runner::{job, print, println, spare_memory};

pub fn run() -> u8 {
    match verify() {
        Ok(agrees) => u8::from(!agrees),
        Err(error) => {
            println!("{error}");
            2
        }
    }
}

fn verify() -> Result<bool, ReadError> {
    let tiles = level_storage(measure()?);
    let last_tick = last_tick();
    Ok(play(tiles, false, last_tick)? && play(tiles, true, last_tick)?)
}

#[inline(never)]
fn measure() -> Result<u32, ReadError> {
    tiles_needed(HostFile::open())
}

/// Says whether it agreed, and prints the verdict unless there is another pass to make.
#[inline(never)]
fn play(tiles: &mut [Tile], rollback: bool, last_tick: Option<u64>) -> Result<bool, ReadError> {
    let mut player = Player::new(HostFile::open(), tiles);
    // Borrowed where it stands, as a move would hold two on the stack.
    let player = player.as_mut().map_err(|error| *error)?;
    player.set_rollback(rollback);
    let summary = player.verify(last_tick)?;
    let verdict = match (summary.desync, rollback) {
        (None, false) => return Ok(true),
        (None, true) => job::AGREES,
        (Some(_), false) => job::DESYNC,
        (Some(_), true) => job::ROLLBACK_DESYNC,
    };
    player.visit(&mut Printer::default());
    println!("{verdict}{}", summary.ticks);
    Ok(summary.desync.is_none())
}

fn last_tick() -> Option<u64> {
    let mut bytes = [0; 8];
    File::open(job::LAST_TICK)
        .ok()?
        .read_exact(&mut bytes)
        .ok()?;
    Some(u64::from_le_bytes(bytes))
}

fn level_storage(tiles: u32) -> &'static mut [Tile] {
    // SAFETY: this runs once.
    let spare = unsafe { spare_memory() };
    let count = spare.len().min(tiles as usize);
    spare[..count].fill(MaybeUninit::new(Tile::Empty as u8));
    // SAFETY: `Tile` is `repr(u8)`, and each of these bytes now holds one.
    unsafe { core::slice::from_raw_parts_mut(spare.as_mut_ptr().cast(), count) }
}

/// The replay. One that cannot be read looks empty or cut short.
struct HostFile(Option<File>);

impl HostFile {
    fn open() -> Self {
        Self(File::open(job::REPLAY).ok())
    }
}

impl Source for HostFile {
    fn read(&mut self, buffer: &mut [u8]) -> usize {
        let count = self.0.as_mut().and_then(|file| file.read(buffer).ok());
        count.unwrap_or(0)
    }
}

#[derive(Default)]
struct Printer {
    path: [Option<Key>; 8],
    depth: usize,
}

impl Visitor for Printer {
    #[inline(never)]
    fn value(&mut self, value: Value) {
        print!("{}", job::FIELD);
        for key in self.path.iter().take(self.depth).flatten() {
            match key {
                Key::Field(name) => print!(".{name}"),
                Key::Index(index) => print!("[{index}]"),
                other => print!(".{other:?}"),
            }
        }
        println!("={value}");
    }

    fn enter(&mut self, key: Key) {
        if let Some(slot) = self.path.get_mut(self.depth) {
            *slot = Some(key);
        }
        self.depth += 1;
    }

    fn leave(&mut self) {
        self.depth -= 1;
    }
}
