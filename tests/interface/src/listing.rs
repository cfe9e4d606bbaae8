//! An interface as lines of text, and whether one keeps the promises of another.

use std::collections::BTreeSet;
use std::fmt;

const NEEDS: &str = "  NEEDS  ";
const AND: &str = "  AND  ";

/// Something that users can rely on, and what they must supply for it: a bound, a field, a flag.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry {
    pub promise: String,
    pub needs: BTreeSet<String>,
}

#[derive(Default)]
pub struct Listing(pub BTreeSet<Entry>);

impl Listing {
    pub fn add(&mut self, promise: String) {
        self.add_needing(promise, []);
    }

    pub fn add_needing(&mut self, promise: String, needs: impl IntoIterator<Item = String>) {
        let needs = needs.into_iter().collect();
        self.0.insert(Entry { promise, needs });
    }

    pub fn parse(text: &str) -> Self {
        let mut listing = Self::default();
        for line in text.lines() {
            match line.split_once(NEEDS) {
                Some((promise, needs)) => {
                    listing.add_needing(promise.to_owned(), needs.split(AND).map(str::to_owned));
                }
                None => listing.add(line.to_owned()),
            }
        }
        listing
    }

    /// Whether it still makes that promise, and needs nothing more for it.
    pub fn keeps(&self, released: &Entry) -> bool {
        self.with_promise(&released.promise)
            .any(|entry| entry.needs.is_subset(&released.needs))
    }

    pub fn with_promise<'a>(&'a self, promise: &'a str) -> impl Iterator<Item = &'a Entry> {
        self.0.iter().filter(move |entry| entry.promise == promise)
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.promise)?;
        for (index, need) in self.needs.iter().enumerate() {
            write!(f, "{}{need}", if index == 0 { NEEDS } else { AND })?;
        }
        Ok(())
    }
}
