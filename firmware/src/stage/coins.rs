//! Which of a level's coins have been taken.

/// The most coins that can be taken from one level. Any more stay where they are.
const CAPACITY: usize = 1024;

/// The places in the level's tiles of the coins taken, in order.
#[derive(Clone, Debug, Default)]
pub struct Taken(heapless::Vec<u32, CAPACITY>);

impl Taken {
    /// Takes the coin at `place`, and says whether it was still there.
    pub fn take(&mut self, place: u32) -> bool {
        match self.0.binary_search(&place) {
            Ok(_) => false,
            Err(rank) => self.0.insert(rank, place).is_ok(),
        }
    }

    pub fn contains(&self, place: u32) -> bool {
        self.0.binary_search(&place).is_ok()
    }

    pub fn count(&self) -> u32 {
        self.0.len() as u32
    }
}
