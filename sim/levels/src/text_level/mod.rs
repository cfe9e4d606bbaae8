//! Levels as text: a character a tile, and `@` lines for the rest.

mod format;
mod legend;

use springtail::Decimal;
use springtail::collision::Tile;
use springtail::level::{Level, Shuttle};

pub use self::format::format_text_level;
use self::legend::{Cell, Legend};
use crate::error::refuse;
use crate::{Error, LevelFile, source, words};

const DEFAULT_TILE_SIZE: u16 = 8;
const START: char = 'P';
const PLATFORM_FORM: &str = "@platform X Y W H DX DY SECONDS [one-way]";

/// What the lines so far have said.
#[derive(Default)]
struct Draft {
    legend: Legend,
    tile_size: Option<u16>,
    /// The column and row, and the line that gave them.
    start: Option<([usize; 2], usize)>,
    platforms: Vec<Shuttle>,
    /// Every row's tiles, unpadded.
    cells: Vec<Cell>,
    row_lengths: Vec<u32>,
    columns: usize,
    /// The empty lines since the last row, and the first one's number.
    gap: Option<(usize, usize)>,
    first_empty_row: Option<usize>,
}

/// Reads a text level.
///
/// ```
/// use springtail::collision::{Tile, TileMap};
///
/// let file = springtail_levels::parse_text_level("@tile 16\n.P..G\n##.##")?;
/// assert_eq!(file.level().start(), Some((1, 0)));
/// assert_eq!(file.level().tile(4, 0), Tile::Goal);
/// # Ok::<(), springtail_levels::Error>(())
/// ```
///
/// # Errors
///
/// If a line is malformed, there is no grid, or the level is past a [limit](crate#limits).
pub fn parse_text_level(text: &str) -> Result<LevelFile, Error> {
    parse(text).map(LevelFile::checking_start)
}

pub(crate) fn parse(text: &str) -> Result<LevelFile, Error> {
    let mut draft = Draft::default();
    // A character may be defined below the rows that use it.
    for (number, definition) in definitions(text) {
        draft
            .legend
            .define(definition)
            .map_err(|error| error.on_line(number))?;
    }
    for (number, line) in source::lines(text) {
        draft
            .add_line(line, number)
            .map_err(|error| error.on_line(number))?;
    }
    draft.finish()
}

/// What follows `@define` on each line that has it, with the line's number.
pub(crate) fn definitions(text: &str) -> impl Iterator<Item = (usize, &str)> {
    source::lines(text).filter_map(|(number, line)| {
        let directive = line
            .trim_start()
            .strip_prefix('@')?
            .split(';')
            .next()?
            .trim_start();
        let (name, rest) = directive
            .split_once(char::is_whitespace)
            .unwrap_or((directive, ""));
        (words::fold(name) == "define").then_some((number, rest))
    })
}

impl Draft {
    fn add_line(&mut self, line: &str, number: usize) -> Result<(), Error> {
        let (content, comment) = line.split_at(line.find(';').unwrap_or(line.len()));
        let content = content.trim_end();
        if let Some(directive) = content.trim_start().strip_prefix('@') {
            return self.add_directive(directive, number);
        }
        if !content.is_empty() {
            return self.add_row(content, number);
        }
        if comment.is_empty() && !self.row_lengths.is_empty() {
            let (empty_lines, _) = self.gap.get_or_insert((0, number));
            *empty_lines += 1;
            // No grid is this tall, so there is no need to read on and see whether it goes on.
            LevelFile::check_size([1, *empty_lines as u64])?;
        }
        Ok(())
    }

    fn add_row(&mut self, symbols: &str, number: usize) -> Result<(), Error> {
        let (empty_rows, first_empty_row) = self.gap.take().unzip();
        self.first_empty_row = self.first_empty_row.or(first_empty_row);
        let row = self.row_lengths.len() + empty_rows.unwrap_or(0);
        let length = symbols.chars().count();
        self.columns = self.columns.max(length);
        LevelFile::check_size([self.columns as u64, row as u64 + 1])?;
        self.row_lengths.resize(row, 0);
        self.row_lengths.push(length as u32);
        for (column, symbol) in symbols.chars().enumerate() {
            if self.legend.is_start(symbol) {
                self.set_start([column, row], number)?;
                self.cells.push((Tile::Empty, 0));
            } else {
                self.cells.push(self.legend.cell(symbol, column + 1)?);
            }
        }
        Ok(())
    }

    fn set_start(&mut self, place: [usize; 2], number: usize) -> Result<(), Error> {
        if let Some((_, first)) = self.start.replace((place, number)) {
            refuse!("a second start, after the one on line {first}; keep one P");
        }
        Ok(())
    }

    fn add_directive(&mut self, directive: &str, number: usize) -> Result<(), Error> {
        // One more than any directive takes, to tell when there are too many.
        let words: Vec<_> = directive.split_whitespace().take(10).collect();
        let (name, values) = words.split_first().unwrap_or((&"", &[]));
        match (words::fold(name).as_str(), values) {
            ("define", _) => {}
            ("tile", [size]) => {
                let size = LevelFile::check_tile_size(whole(size, "the tile size")?)?;
                if let Some(first) = self.tile_size.replace(size).filter(|&first| first != size) {
                    refuse!("@tile was already given as {first}; keep one");
                }
            }
            ("tile", _) => refuse!("@tile takes one number, the size in pixels, as in @tile 8"),
            ("start", [column, row]) => {
                self.set_start(
                    [whole(column, "the column")?, whole(row, "the row")?],
                    number,
                )?;
            }
            ("start", _) => refuse!("the form is @start COLUMN ROW, counting from 0"),
            ("platform", _) if self.platforms.len() == Level::MAX_PLATFORMS => {
                refuse!("too many platforms: the limit is {}", Level::MAX_PLATFORMS)
            }
            ("platform", _) => self.platforms.push(platform(values)?),
            _ => refuse!(
                "unknown directive {}; there are @tile, @platform, @start and @define",
                words::quoted(&format!("@{name}"))
            ),
        }
        Ok(())
    }

    fn finish(self) -> Result<LevelFile, Error> {
        let (columns, rows) = (self.columns, self.row_lengths.len());
        if rows == 0 {
            refuse!("there is no grid of tiles; draw one with . for empty and # for solid");
        }
        if let Some(([column, row], number)) = self.start
            && (column >= columns || row >= rows)
        {
            let message = format!("the start is outside the grid of {columns}x{rows} tiles");
            return Err(Error::new(message).on_line(number));
        }
        let mut cells = vec![(Tile::Empty, 0); columns * rows];
        let mut unpadded = self.cells.as_slice();
        for (row, &length) in cells.chunks_mut(columns).zip(&self.row_lengths) {
            let (given, rest) = unpadded.split_at(length as usize);
            row[..given.len()].copy_from_slice(given);
            unpadded = rest;
        }
        let tile_size = self.tile_size.unwrap_or(DEFAULT_TILE_SIZE);
        let start = self.start.map(|(place, _)| place);
        let note = self.first_empty_row.map(|number| {
            format!(
                "line {number} is an empty line inside the grid, so it is a row of empty tiles; \
                 remove it, or put a . on it"
            )
        });
        let (tiles, made_of) = cells.into_iter().unzip();
        let file = LevelFile::new(columns, tile_size, tiles, start, self.platforms);
        file.noting(note)
            .with_materials(&self.legend.materials, made_of)
    }
}

fn whole<T: TryFrom<i64>>(word: &str, what: &str) -> Result<T, Error> {
    words::integer(word).ok_or_else(|| {
        let found = words::quoted(word);
        Error::new(format!(
            "{what} is {found}, which is not a whole number in range"
        ))
    })
}

fn platform(values: &[&str]) -> Result<Shuttle, Error> {
    const NAMES: [&str; 7] = ["X", "Y", "W", "H", "DX", "DY", "SECONDS"];
    let Some((numbers, rest)) = values.split_at_checked(NAMES.len()) else {
        refuse!(
            "@platform needs 7 numbers, and has {}: {PLATFORM_FORM}",
            values.len()
        );
    };
    let mut parsed = [Decimal::ZERO; NAMES.len()];
    for ((value, word), name) in parsed.iter_mut().zip(numbers).zip(NAMES) {
        let found = words::quoted(word);
        match words::decimal(word) {
            Some(number) if number <= Decimal::ZERO && ["W", "H", "SECONDS"].contains(&name) => {
                refuse!("the platform's {name} is {found}; it must be above zero")
            }
            Some(number) => *value = number,
            None => refuse!("the platform's {name} is {found}; write a number, such as 8 or 1.5"),
        }
    }
    let ending = rest.join(" ");
    let one_way = !rest.is_empty();
    if one_way && words::fold(&ending) != "oneway" {
        refuse!(
            "unexpected {} after the numbers: {PLATFORM_FORM}",
            words::quoted(&ending)
        );
    }
    let [x, y, width, height, dx, dy, seconds] = parsed;
    let platform = Shuttle::new(x, y, width, height).with_travel(dx, dy, seconds);
    Ok(platform.with_one_way(one_way))
}

/// A platform's numbers, in the order in which they are written.
pub(crate) fn platform_numbers(it: &Shuttle) -> [Decimal; 7] {
    [it.x, it.y, it.width, it.height, it.dx, it.dy, it.seconds]
}
