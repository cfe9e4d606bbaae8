//! Input scripts: a count of ticks, then the buttons held during them.

use std::fmt::Write;
use std::iter;
use std::path::Path;

use springtail::controller::Buttons;

use crate::error::refuse;
use crate::{Error, limits, source, words};

/// The buttons held on each tick of a run. Collect one from [`Buttons`], or parse one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Script {
    /// No count is zero, and neighbours hold different buttons.
    holds: Vec<(u32, Buttons)>,
    ticks: u32,
}

impl Script {
    /// How many ticks it lasts.
    #[must_use]
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// The buttons of each tick in turn.
    pub fn buttons(&self) -> impl Iterator<Item = Buttons> + Clone {
        let hold = |&(ticks, buttons): &(u32, Buttons)| iter::repeat_n(buttons, ticks as usize);
        self.holds.iter().flat_map(hold)
    }

    fn hold(&mut self, ticks: u32, buttons: Buttons) {
        let ticks = ticks.min(u32::MAX - self.ticks);
        self.ticks += ticks;
        match self.holds.last_mut() {
            Some((so_far, held)) if *held == buttons => *so_far += ticks,
            _ if ticks > 0 => self.holds.push((ticks, buttons)),
            _ => {}
        }
    }
}

impl FromIterator<Buttons> for Script {
    fn from_iter<I: IntoIterator<Item = Buttons>>(ticks: I) -> Self {
        let mut script = Self::default();
        ticks
            .into_iter()
            .for_each(|buttons| script.hold(1, buttons));
        script
    }
}

/// Reads an input script from a file.
///
/// # Errors
///
/// If the file cannot be read, or as [`parse_script`].
pub fn read_script(path: impl AsRef<Path>) -> Result<Script, Error> {
    let path = path.as_ref();
    let text = source::read_text(path, limits::FILE_BYTES)?;
    parse_script(&text).map_err(|error| error.in_file(path))
}

/// Reads an input script.
///
/// ```
/// let script = springtail_levels::parse_script("30 right  # run up\n20 right jump\n60")?;
/// assert_eq!(script.ticks(), 110);
/// # Ok::<(), springtail_levels::Error>(())
/// ```
///
/// # Errors
///
/// If a line is not a count and buttons, or the script passes 10,000,000 ticks.
pub fn parse_script(text: &str) -> Result<Script, Error> {
    let mut script = Script::default();
    for (number, line) in source::lines(text) {
        add_line(&mut script, line).map_err(|error| error.on_line(number))?;
    }
    Ok(script)
}

fn add_line(script: &mut Script, line: &str) -> Result<(), Error> {
    let content = line.split_once('#').map_or(line, |(content, _)| content);
    let mut words = content.split_whitespace();
    let Some(count) = words.next() else {
        return Ok(());
    };
    let ticks = ticks(count, limits::TICKS - script.ticks)?;
    let held = words.try_fold(Buttons::NONE, |held, word| Ok(held | button(word)?))?;
    script.hold(ticks, held);
    Ok(())
}

fn ticks(word: &str, room: u32) -> Result<u32, Error> {
    // 1.000 is a thousand to half the world.
    let decimals = word
        .split_once('.')
        .map_or(0, |(_, decimals)| decimals.len());
    let count = word.parse::<f64>().ok().filter(|_| decimals != 3);
    match count.filter(|count| *count >= 0.0 && count.trunc() == *count) {
        Some(count) if count <= f64::from(room) => Ok(count as u32),
        Some(_) => refuse!("the script is too long: the limit is 10,000,000 ticks; shorten it"),
        None => refuse!(
            "{} is not a count of ticks; start the line with a whole number in plain digits, \
             as in \"30 right jump\"",
            words::quoted(word)
        ),
    }
}

fn button(word: &str) -> Result<Buttons, Error> {
    if let Some(button) = Buttons::from_name(word) {
        return Ok(button);
    }
    let names = Vec::from_iter(Buttons::NAMED.iter().map(|&(_, name)| name));
    let near = names.iter().find(|name| words::distance(word, name) <= 1);
    let hint = near.map_or(String::new(), |name| format!(" (did you mean {name}?)"));
    refuse!(
        "unknown button {}{hint}; the buttons are {}, with spaces between",
        words::quoted(word),
        names.join(", ")
    )
}

/// The script as text that [`parse_script`] reads back.
#[must_use]
pub fn format_script(script: &Script) -> String {
    let mut text = String::new();
    for &(ticks, held) in &script.holds {
        text += &ticks.to_string();
        for name in held.names() {
            let _ = write!(text, " {name}");
        }
        text.push('\n');
    }
    text
}
