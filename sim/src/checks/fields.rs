//! States as lists of named values, and what differs between two of them.

use std::collections::{HashMap, VecDeque};
use std::fmt::{self, Write};

use springtail::NumberKind;
use springtail::hash::{Key, State, Value, Visitor};

/// Every value in a state as text, under a path such as `enemies[2].health`.
///
/// ```
/// use springtail_sim::Fields;
///
/// let differences = Fields::of(&[1, 2, 3]).differences(&Fields::of(&[1, 5, 3]));
/// assert_eq!(differences.len(), 1);
/// assert_eq!(differences[0].to_string(), "[1]: 2 against 5");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fields(Vec<(String, String)>);

/// A field that differs between two states.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difference {
    /// Its path, such as `player.velocity.x`.
    pub field: String,
    /// Its value in the first state, if that has the field.
    pub first: Option<String>,
    /// Its value in the second state, if that has the field.
    pub second: Option<String>,
}

impl Fields {
    /// Lists `state`, with enough digits to tell any two values apart.
    #[must_use]
    pub fn of(state: &(impl State + ?Sized)) -> Self {
        let mut lister = Lister::default();
        state.visit(&mut lister);
        lister.fields
    }

    /// The fields that differ, in this one's order, and then those that only `second` has.
    #[must_use]
    pub fn differences(&self, second: &Self) -> Vec<Difference> {
        // Several values may share a path. They pair up in order.
        let mut unpaired: HashMap<&str, VecDeque<&String>> = HashMap::new();
        for (path, value) in &second.0 {
            unpaired.entry(path).or_default().push_back(value);
        }
        let mut take = |path: &str| unpaired.get_mut(path).and_then(VecDeque::pop_front);

        let mut differences = Vec::new();
        let mut compare = |path: &String, first: Option<&String>, second: Option<&String>| {
            if first != second {
                differences.push(Difference {
                    field: path.clone(),
                    first: first.cloned(),
                    second: second.cloned(),
                });
            }
        };
        for (path, value) in &self.0 {
            compare(path, Some(value), take(path));
        }
        for (path, _) in &second.0 {
            compare(path, None, take(path));
        }
        differences
    }
}

/// From paths and values that were printed elsewhere, such as on a device.
impl FromIterator<(String, String)> for Fields {
    fn from_iter<I: IntoIterator<Item = (String, String)>>(fields: I) -> Self {
        Self(fields.into_iter().collect())
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, second] = [&self.first, &self.second].map(|it| it.as_deref().unwrap_or("none"));
        write!(f, "{}: {first} against {second}", self.field)
    }
}

#[derive(Default)]
pub(super) struct Lister {
    pub(super) fields: Fields,
    pub(super) path: String,
    lengths: Vec<usize>,
}

impl Lister {
    pub(super) fn enter_field(&mut self, name: &str) {
        self.lengths.push(self.path.len());
        if !self.path.is_empty() {
            self.path.push('.');
        }
        self.path.push_str(name);
    }
}

impl Visitor for Lister {
    fn value(&mut self, value: Value) {
        let text = match value {
            Value::Number(NumberKind::F32, bits) if f32::from_bits(bits).is_nan() => {
                format!("NaN({bits:#x})")
            }
            _ => value.to_string(),
        };
        self.fields.0.push((self.path.clone(), text));
    }

    fn enter(&mut self, key: Key) {
        match key {
            Key::Field(name) => self.enter_field(name),
            Key::Index(index) => {
                self.lengths.push(self.path.len());
                let _ = write!(self.path, "[{index}]");
            }
            other => self.enter_field(&format!("{other:?}")),
        }
    }

    fn leave(&mut self) {
        self.path.truncate(self.lengths.pop().unwrap_or_default());
    }
}
