//! What an output may replace. A shell turns `--svg *.txt` into an output that names a level.

use std::{fs::File, io::Read, path::Path};

use springtail::replay::{ReadError, Reader};
use springtail_levels::{Options, read_level, read_stick_script, read_tuning};

/// Enough to get past a picture's or a map's XML declaration.
const HEAD_BYTES: u64 = 512;

#[derive(Clone, Copy, PartialEq)]
pub enum FileKind {
    Svg,
    Gif,
    Replay,
    Script,
    Tuning,
    Level,
}

impl FileKind {
    /// Refuses to replace a file of another kind, and says why.
    ///
    /// A file of no known kind may be a level with a mistake in it, so its name decides.
    pub fn may_replace(self, path: &Path) -> Result<(), String> {
        let mut head = Vec::new();
        let read = File::open(path).and_then(|file| file.take(HEAD_BYTES).read_to_end(&mut head));
        let is_own_name = path.extension().is_none_or(|extension| {
            self.extension()
                .is_some_and(|own| extension.eq_ignore_ascii_case(own))
        });
        match (read, Self::of(path, &head)) {
            (Ok(0), _) => Ok(()),
            (Err(error), _) => Err(format!("cannot read it to see what it holds ({error})")),
            (_, Some(found)) if found == self => Ok(()),
            (_, Some(found)) => Err(format!(
                "it is {}, and would be replaced by {}",
                found.name(),
                self.name()
            )),
            (_, None) if is_own_name => Ok(()),
            (_, None) => Err(format!(
                "it is not {}, and would be replaced by one",
                self.name()
            )),
        }
    }

    /// By content, which starts with `head`.
    fn of(path: &Path, head: &[u8]) -> Option<Self> {
        let text = String::from_utf8_lossy(head);
        let is_map = ["<map ", "<tileset ", "\"__header__\""]
            .iter()
            .any(|mark| text.contains(mark));
        // A level with a wall on its left also reads as a script or a tuning that is all comments.
        let has_statement = || {
            text.lines()
                .any(|line| line.contains('=') && !line.starts_with('#'))
        };
        Some(
            if !matches!(Reader::new(head), Err(ReadError::NotAReplay)) {
                Self::Replay
            } else if head.starts_with(b"GIF8") {
                Self::Gif
            } else if text.starts_with('<') && text.contains("<svg") {
                Self::Svg
            } else if read_stick_script(path).is_ok_and(|script| script.ticks() > 0) {
                Self::Script
            } else if is_map || read_level(path, &Options::new()).is_ok() {
                Self::Level
            } else if read_tuning(path).is_ok_and(|it| it != Default::default() || has_statement())
            {
                Self::Tuning
            } else {
                return None;
            },
        )
    }

    /// None where other people's files have the same one.
    fn extension(self) -> Option<&'static str> {
        match self {
            Self::Svg => Some("svg"),
            Self::Gif => Some("gif"),
            Self::Replay => Some("replay"),
            Self::Script => Some("inputs"),
            Self::Tuning | Self::Level => None,
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Svg => "an SVG picture",
            Self::Gif => "a GIF",
            Self::Replay => "a replay",
            Self::Script => "an input script",
            Self::Tuning => "a tuning",
            Self::Level => "a level",
        }
    }
}
