//! Input scripts: a count of ticks, then the buttons held during them.

use std::path::Path;
use std::{fmt, iter};

use springtail::Decimal;
use springtail::controller::{Buttons, Input};

use crate::error::refuse;
use crate::{Error, limits, source, words};

const SIDEWAYS: Buttons = Buttons::LEFT.union(Buttons::RIGHT);

/// The buttons held on each tick of a run. Collect one from [`Buttons`], or parse one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Script(StickScript);

impl Script {
    /// How many ticks it lasts.
    #[must_use]
    pub fn ticks(&self) -> u32 {
        self.0.ticks
    }

    /// The buttons of each tick in turn.
    pub fn buttons(&self) -> impl Iterator<Item = Buttons> + Clone {
        self.0.inputs().map(|input| input.buttons)
    }
}

impl FromIterator<Buttons> for Script {
    fn from_iter<I: IntoIterator<Item = Buttons>>(ticks: I) -> Self {
        Self(ticks.into_iter().map(|buttons| (buttons, 0)).collect())
    }
}

/// A script that may also push an analog stick part of the way, as in `30 stick=0.5 jump`.
///
/// Collect one from each tick's buttons and [`Input::stick`], or parse one. It displays as the
/// text that [`parse_stick_script`] reads back.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StickScript {
    /// No count is zero, and neighbours differ. A stick that is pushed fully is left or right.
    holds: Vec<(u32, (Buttons, i16))>,
    ticks: u32,
}

impl StickScript {
    /// How many ticks it lasts.
    #[must_use]
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// The input of each tick in turn.
    pub fn inputs(&self) -> impl Iterator<Item = Input> + Clone {
        self.holds.iter().flat_map(|&(ticks, (buttons, stick))| {
            iter::repeat_n(Input::new(buttons).with_stick(stick), ticks as usize)
        })
    }

    fn hold(&mut self, ticks: u32, (buttons, stick): (Buttons, i16)) {
        let others = buttons.without(SIDEWAYS);
        let input = match stick {
            0 => (buttons, 0),
            Input::FULL_STICK.. => (others | Buttons::RIGHT, 0),
            _ if stick <= -Input::FULL_STICK => (others | Buttons::LEFT, 0),
            _ => (others, stick),
        };
        let ticks = ticks.min(u32::MAX - self.ticks);
        self.ticks += ticks;
        match self.holds.last_mut() {
            Some((so_far, held)) if *held == input => *so_far += ticks,
            _ if ticks > 0 => self.holds.push((ticks, input)),
            _ => {}
        }
    }
}

impl FromIterator<(Buttons, i16)> for StickScript {
    fn from_iter<I: IntoIterator<Item = (Buttons, i16)>>(ticks: I) -> Self {
        let mut script = Self::default();
        ticks.into_iter().for_each(|input| script.hold(1, input));
        script
    }
}

impl fmt::Display for StickScript {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for &(ticks, (held, stick)) in &self.holds {
            write!(f, "{ticks}")?;
            if stick != 0 {
                write!(
                    f,
                    " stick={}",
                    Decimal::new(f64::from(stick) / f64::from(Input::FULL_STICK))
                )?;
            }
            held.names().try_for_each(|name| write!(f, " {name}"))?;
            writeln!(f)?;
        }
        Ok(())
    }
}

/// Reads an input script from a file.
///
/// # Errors
///
/// If the file cannot be read, or as [`parse_script`].
pub fn read_script(path: impl AsRef<Path>) -> Result<Script, Error> {
    read(path.as_ref(), parse_script)
}

/// Reads an input script that may push the stick from a file.
///
/// # Errors
///
/// If the file cannot be read, or as [`parse_stick_script`].
pub fn read_stick_script(path: impl AsRef<Path>) -> Result<StickScript, Error> {
    read(path.as_ref(), parse_stick_script)
}

fn read<T>(path: &Path, parse: fn(&str) -> Result<T, Error>) -> Result<T, Error> {
    let text = source::read_text(path, limits::FILE_BYTES)?;
    parse(&text).map_err(|error| error.in_file(path))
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
/// If a line is not a count and buttons, or the script passes 10,000,000 ticks. Buttons cannot
/// hold a stick that is pushed part of the way, so that needs [`parse_stick_script`].
pub fn parse_script(text: &str) -> Result<Script, Error> {
    parse(text, false).map(Script)
}

/// Reads an input script that may push the stick, from -1 for left to 1 for right.
///
/// ```
/// let script = springtail_levels::parse_stick_script("30 stick=0.5 jump")?;
/// assert!(script.inputs().all(|input| input.stick == 500));
/// # Ok::<(), springtail_levels::Error>(())
/// ```
///
/// # Errors
///
/// If a line is not a count, buttons and a stick, or the script passes 10,000,000 ticks.
pub fn parse_stick_script(text: &str) -> Result<StickScript, Error> {
    parse(text, true)
}

fn parse(text: &str, takes_stick: bool) -> Result<StickScript, Error> {
    let mut script = StickScript::default();
    for (number, line) in source::lines(text) {
        add_line(&mut script, line, takes_stick).map_err(|error| error.on_line(number))?;
    }
    Ok(script)
}

fn add_line(script: &mut StickScript, line: &str, takes_stick: bool) -> Result<(), Error> {
    let content = line.split_once('#').map_or(line, |(content, _)| content);
    // Spaces round the `=` are taken out, so that the stick is one word.
    let joined = content
        .split_once('=')
        .map(|(name, value)| format!("{}={}", name.trim_end(), value.trim_start()));
    let mut words = joined.as_deref().unwrap_or(content).split_whitespace();
    let Some(count) = words.next() else {
        return Ok(());
    };
    let ticks = ticks(count, limits::TICKS - script.ticks)?;
    let (mut held, mut pushed) = (Buttons::NONE, None);
    for word in words {
        match word
            .split_once('=')
            .filter(|(name, _)| name.eq_ignore_ascii_case("stick"))
        {
            Some(_) if pushed.is_some() => refuse!("the stick is given twice; keep one"),
            Some((_, value)) => pushed = Some(stick(value)?),
            None => held |= button(word)?,
        }
    }
    let pushed = pushed.unwrap_or(0);
    if pushed != 0 && held != held.without(SIDEWAYS) {
        refuse!("the stick takes the place of left and right; give one or the other");
    }
    if !takes_stick && pushed % Input::FULL_STICK != 0 {
        refuse!(
            "the stick is pushed part of the way, but only buttons are read here; use left or \
             right, or read the script with read_stick_script"
        );
    }
    script.hold(ticks, (held, pushed));
    Ok(())
}

fn stick(word: &str) -> Result<i16, Error> {
    match words::float(word).filter(|push| push.abs() <= 1.0) {
        Some(push) => Ok((push * f64::from(Input::FULL_STICK)).round() as i16),
        None => refuse!(
            "stick is {}; it must be a number from -1 to 1, as in stick=0.5",
            words::quoted(word)
        ),
    }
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
        "unknown button {}{hint}; the buttons are {}, with spaces between, and a stick is as \
         in stick=0.5",
        words::quoted(word),
        names.join(", ")
    )
}

/// The script as text that [`parse_script`] reads back.
#[must_use]
pub fn format_script(script: &Script) -> String {
    script.0.to_string()
}
