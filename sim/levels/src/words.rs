//! Comparing the names and numbers that people type, and quoting them back.

use springtail::Decimal;

/// The most characters of a name that a message repeats.
const QUOTED_CHARS: usize = 60;
/// The most names that a message lists.
const LISTED_NAMES: usize = 24;

/// The form in which names are compared: `One-Way`, `one_way` and `oneWay` are all `oneway`.
pub(crate) fn fold(name: &str) -> String {
    let is_kept = |c: char| !c.is_whitespace() && c != '-' && c != '_';
    // Every name of every object comes through here, and Unicode's tables are slow.
    if name.is_ascii() {
        let mut folded = name.to_ascii_lowercase();
        folded.retain(is_kept);
        return folded;
    }
    name.chars()
        .filter(|&c| is_kept(c))
        .flat_map(char::to_lowercase)
        .collect()
}

/// The text with its control characters escaped, so that it cannot drive a terminal.
pub(crate) fn printable(text: &str) -> String {
    const MOST_CHARS: usize = 400;
    let mut shown = String::new();
    for c in text.chars().take(MOST_CHARS) {
        if c.is_control() {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}

/// A name from a file, fit for a message.
pub(crate) fn quoted(name: &str) -> String {
    match name.char_indices().nth(QUOTED_CHARS) {
        Some((end, _)) => format!("{:?}...", &name[..end]),
        None => format!("{name:?}"),
    }
}

/// Quoted names with commas between, without repeats, cut short if they are many.
pub(crate) fn listed(names: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let mut shown = Vec::new();
    for name in names {
        let name = quoted(name.as_ref());
        if shown.contains(&name) {
            continue;
        }
        if shown.len() == LISTED_NAMES {
            shown.push("and more".to_owned());
            break;
        }
        shown.push(name);
    }
    if shown.is_empty() {
        return "none".to_owned();
    }
    shown.join(", ")
}

/// Edits between a word and a known name, a swap of neighbours counting as one.
pub(crate) fn distance(word: &str, known: &str) -> usize {
    let word: String = word.chars().take(QUOTED_CHARS).collect();
    strsim::osa_distance(&fold(&word), &fold(known))
}

/// The items that go by `wanted`: those spelled just so, or else those alike when folded.
pub(crate) fn called<'a, T>(
    items: &'a [T],
    wanted: &str,
    name: impl Fn(&T) -> &str,
) -> Vec<(usize, &'a T)> {
    let all = || items.iter().enumerate();
    let exact: Vec<_> = all().filter(|(_, item)| name(item) == wanted).collect();
    if !exact.is_empty() {
        return exact;
    }
    let wanted = fold(wanted);
    all()
        .filter(|(_, item)| fold(name(item)) == wanted)
        .collect()
}

/// Reads `28`, `28.0`, `+28` and `2.8e1` alike.
pub(crate) fn decimal(word: &str) -> Option<Decimal> {
    let by_way_of_float = || word.parse().ok().map(Decimal::new);
    let value = word.parse().ok().or_else(by_way_of_float)?;
    value.is_finite().then_some(value)
}

/// The value as an integer, if it has no fraction.
pub(crate) fn whole(value: Decimal) -> Option<i64> {
    let one = Decimal::ONE.millionths();
    (value.millionths() % one == 0).then(|| value.millionths() / one)
}

/// An editor's whole number, which a script that wrote the file may have spelled `8.0`.
pub(crate) fn integer<T: TryFrom<i64>>(word: &str) -> Option<T> {
    let word = word.trim();
    let value = word.parse().ok().or_else(|| whole(decimal(word)?))?;
    value.try_into().ok()
}

/// A finite number, with any spaces round it.
pub(crate) fn float(word: &str) -> Option<f64> {
    word.trim()
        .parse()
        .ok()
        .filter(|number: &f64| number.is_finite())
}

/// The words of `solid grip=0.1 wind = -40, 0`, each with its value if it has one.
pub(crate) fn settings(mut text: &str) -> impl Iterator<Item = (&str, Option<&str>)> {
    let is_separator = |c: char| c.is_whitespace() || c == ',' || c == ';';
    std::iter::from_fn(move || {
        text = text.trim_start_matches(is_separator);
        let end = text
            .find(|c| is_separator(c) || c == '=')
            .unwrap_or(text.len());
        let (name, rest) = text.split_at(end);
        let Some(rest) = rest.trim_start().strip_prefix('=').map(str::trim_start) else {
            text = rest;
            return (!name.is_empty()).then_some((name, None));
        };
        // A value goes on after a comma for as long as numbers follow.
        let mut end = 0;
        loop {
            end += rest[end..].find(is_separator).unwrap_or(rest.len() - end);
            let next = rest[end..]
                .trim_start()
                .strip_prefix(',')
                .map(str::trim_start);
            match next
                .filter(|next| next.starts_with(|c: char| c.is_ascii_digit() || "+-.".contains(c)))
            {
                Some(next) => end = rest.len() - next.len(),
                None => break,
            }
        }
        text = &rest[end..];
        Some((name, Some(&rest[..end])))
    })
}
