//! Notices that a file has been saved.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    time::{Duration, Instant, SystemTime},
};

const INTERVAL: Duration = Duration::from_millis(100);

type Stamp = Option<(SystemTime, u64)>;

pub struct Watch {
    files: BTreeMap<PathBuf, Stamp>,
    looked: Instant,
    is_settling: bool,
}

impl Watch {
    pub fn new<'a>(paths: impl IntoIterator<Item = &'a PathBuf>) -> Self {
        let mut watch = Self {
            files: BTreeMap::new(),
            looked: Instant::now(),
            is_settling: false,
        };
        watch.add(paths);
        watch
    }

    pub fn add<'a>(&mut self, paths: impl IntoIterator<Item = &'a PathBuf>) {
        for path in paths {
            self.files.entry(path.clone()).or_insert(stamp(path));
        }
    }

    pub fn paths(&self) -> impl Iterator<Item = &PathBuf> {
        self.files.keys()
    }

    /// True once after a change, when the files are still again, since editors save in steps.
    pub fn has_changed(&mut self) -> bool {
        if self.looked.elapsed() < INTERVAL {
            return false;
        }
        self.looked = Instant::now();
        let was_settling = std::mem::take(&mut self.is_settling);
        for (path, known) in &mut self.files {
            let now = stamp(path);
            self.is_settling |= std::mem::replace(known, now) != now;
        }
        was_settling && !self.is_settling
    }
}

fn stamp(path: &Path) -> Stamp {
    let found = fs::metadata(path).ok()?;
    Some((found.modified().ok()?, found.len()))
}
