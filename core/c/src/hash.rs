//! Hashes of Springtail's states and of a game's own.

use springtail::hash::{State, Value, Visitor, hash_of};

use crate::export::{List, Out};
use crate::status::Checked;

functions!(
    /// Hashes a game's own fields, or joins other hashes into one. It is the function behind
    /// every _hash: MurmurHash3 (x86, 32-bit, seed 0) of the words, little-endian.
    fn hash_words(words: List<u32>, count: usize, hash: Out<u32>) -> Checked {
        // SAFETY: the header asks for `count` words, and they are read before `hash` is written.
        let words = unsafe { words.slice(count) }.map_err(|status| status.about("words"))?;
        hash.put(hash_of(&Words(words)));
        Ok(())
    }
);

/// Unlike a slice, it leaves out its length.
struct Words<'a>(&'a [u32]);

impl State for Words<'_> {
    fn visit(&self, visitor: &mut impl Visitor) {
        for &word in self.0 {
            visitor.value(Value::U32(word));
        }
    }
}

/// The body of every `_hash` function.
#[inline(always)]
pub(crate) fn of<T: State>(state: &T, hash: Out<u32>) -> Checked {
    hash.put(hash_of(state));
    Ok(())
}
