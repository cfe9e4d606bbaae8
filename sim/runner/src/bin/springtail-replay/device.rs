//! Streams the replay from the host, through the verifier that the host itself uses.

use core::mem::MaybeUninit;

use springtail::collision::{Material, Tile};
use springtail::level::Level;
use springtail::replay::{Player, ReadError, Source, tiles_needed};
use springtail_runner::{job, machine::File, print_fields, println, spare_memory};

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
    let room = &mut Room::in_spare_memory(measure()?);
    let last_tick = last_tick();
    Ok(play(room, false, last_tick)? && play(room, true, last_tick)?)
}

#[inline(never)]
fn measure() -> Result<u32, ReadError> {
    tiles_needed(HostFile::open())
}

/// Says whether it agreed, and prints the verdict unless there is another pass to make.
#[inline(never)]
fn play(room: &mut Room, rollback: bool, last_tick: Option<u64>) -> Result<bool, ReadError> {
    let mut player =
        Player::with_materials(HostFile::open(), room.tiles, room.materials, room.made_of);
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
    print_fields(player);
    println!("{verdict}{}", summary.ticks);
    Ok(summary.desync.is_none())
}

fn last_tick() -> Option<u64> {
    let mut bytes = [0; 8];
    File::open(job::LAST_TICK)?.read(&mut bytes);
    Some(u64::from_le_bytes(bytes))
}

/// Where the player keeps its level.
struct Room {
    tiles: &'static mut [Tile],
    materials: &'static mut [Material],
    made_of: &'static mut [u8],
}

impl Room {
    /// The tiles come first, so that a level with no materials may fill the memory.
    fn in_spare_memory(tiles: u32) -> Self {
        // SAFETY: this runs once.
        let spare = &mut unsafe { spare_memory() };
        Self {
            tiles: take(spare, tiles as usize, Tile::Empty),
            materials: take(spare, Level::MAX_MATERIALS, Material::DEFAULT),
            made_of: take(spare, tiles as usize, 0),
        }
    }
}

/// Takes up to `count` copies of `value` off the front of `memory`.
fn take<T: Copy>(
    memory: &mut &'static mut [MaybeUninit<u8>],
    count: usize,
    value: T,
) -> &'static mut [T] {
    let padding = memory.as_ptr().align_offset(align_of::<T>());
    let length = memory.len().min(padding + count * size_of::<T>());
    let (bytes, rest) = core::mem::take(memory).split_at_mut(length);
    *memory = rest;
    // SAFETY: any bytes may be a `MaybeUninit`, of either type.
    let (_, slots, _) = unsafe { bytes.align_to_mut::<MaybeUninit<T>>() };
    slots.fill(MaybeUninit::new(value));
    // SAFETY: each slot now holds a `T`.
    unsafe { core::slice::from_raw_parts_mut(slots.as_mut_ptr().cast(), slots.len()) }
}

/// The replay. One that cannot be read looks empty or cut short.
struct HostFile(Option<File>);

impl HostFile {
    fn open() -> Self {
        Self(File::open(job::REPLAY))
    }
}

impl Source for HostFile {
    fn read(&mut self, buffer: &mut [u8]) -> usize {
        self.0.as_mut().map_or(0, |file| file.read(buffer))
    }
}
