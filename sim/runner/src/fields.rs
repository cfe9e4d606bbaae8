//! Prints a state for the host to compare with its own.

use springtail::NumberKind;
use springtail::hash::{Key, State, Value, Visitor};

use crate::{job, machine::print};

/// Prints a line for each value, in the words of the host's `Fields`.
#[inline(never)]
pub fn print_fields(state: &impl State) {
    state.visit(&mut Printer::default());
}

#[derive(Default)]
struct Printer {
    path: [Option<Key>; 32],
    depth: usize,
}

impl Visitor for Printer {
    #[inline(never)]
    fn value(&mut self, value: Value) {
        print(format_args!("{}", job::FIELD));
        for key in self.path.iter().take(self.depth).flatten() {
            match key {
                Key::Field(name) => print(format_args!(".{name}")),
                Key::Index(index) => print(format_args!("[{index}]")),
                other => print(format_args!(".{other:?}")),
            }
        }
        match value {
            Value::Number(NumberKind::F32, bits) if f32::from_bits(bits).is_nan() => {
                print(format_args!("=NaN({bits:#x})\n"));
            }
            _ => print(format_args!("={value}\n")),
        }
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
