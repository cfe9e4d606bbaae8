//! Which of a level's coins have been collected.

/// The most coins that can be collected from one level. Any more stay where they are.
const CAPACITY: usize = 1024;

/// The indices in the level's tiles of the coins collected, in order.
#[derive(Clone, Debug, Default)]
pub struct Collected(heapless::Vec<u32, CAPACITY>);

impl Collected {
    /// Collects the coin at `index`, and says whether it was still there.
    pub fn collect(&mut self, index: u32) -> bool {
        match self.0.binary_search(&index) {
            Ok(_) => false,
            Err(at) => self.0.insert(at, index).is_ok(),
        }
    }

    pub fn contains(&self, index: u32) -> bool {
        self.0.binary_search(&index).is_ok()
    }

    pub fn count(&self) -> u32 {
        self.0.len() as u32
    }
}
