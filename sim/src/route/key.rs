//! Keys, which stand for states in a search.

use std::collections::HashSet;
use std::hash::{BuildHasherDefault, Hash, Hasher};

use springtail::hash::{Value, Visitor};

pub type Keys = HashSet<u64, BuildHasherDefault<KeyHasher>>;

/// A quick hash: a wide multiply, with the product's halves folded together.
#[derive(Default)]
pub struct KeyHasher(u64);

impl Hasher for KeyHasher {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            self.write_u64(u64::from_le_bytes(word));
        }
    }

    fn write_u64(&mut self, word: u64) {
        let product = u128::from(self.0 ^ word ^ 0x243f_6a88_85a3_08d3) * 0x9e37_79b9_7f4a_7c15;
        self.0 = product as u64 ^ (product >> 64) as u64;
    }
}

/// The state's own hash has 32 bits, too few to tell millions of states apart.
impl Visitor for KeyHasher {
    #[inline]
    fn value(&mut self, value: Value) {
        self.write_u64(match value {
            Value::Bool(value) => value.into(),
            Value::I32(value) => value as u64,
            Value::U32(value) | Value::Number(_, value) => value.into(),
            Value::I64(value) => value as u64,
            Value::U64(value) => value,
            other => return other.hash(self),
        });
    }
}
