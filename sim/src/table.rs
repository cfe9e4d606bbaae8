//! Rows of text, as aligned columns or as CSV.

use springtail_sim::Difference;
pub use springtail_sim::wording::printable;

use crate::output::{Lines, count, say};

const MOST_DIFFERENCES: usize = 40;

/// Prints the rows with their columns lined up; to the right, for those in `numeric`.
pub fn print_aligned(rows: &[Vec<String>], numeric: &[usize]) {
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max();
    let widths: Vec<_> = (0..rows[0].len()).filter_map(width).collect();
    let mut lines = Lines::new();
    for row in rows {
        let pad = |(column, (cell, &width)): (usize, (&String, &usize))| {
            let padding = " ".repeat(width - cell.chars().count());
            match numeric.contains(&column) {
                true => padding + cell,
                false => format!("{cell}{padding}"),
            }
        };
        let cells: Vec<_> = row.iter().zip(&widths).enumerate().map(pad).collect();
        lines.line(cells.join("  ").trim_end());
    }
}

/// Prints each field with its two values, under the names of the two sides.
pub fn print_differences(sides: [&str; 2], differences: &[Difference]) {
    let row = |field: &str, [first, second]: [&str; 2]| {
        vec![format!("    {field}"), first.to_owned(), second.to_owned()]
    };
    let mut rows = vec![row("field", sides)];
    rows.extend(differences.iter().take(MOST_DIFFERENCES).map(|it| {
        let values = [&it.first, &it.second].map(|value| value.as_deref().unwrap_or("none"));
        row(&it.field, values)
    }));
    print_aligned(&rows, &[]);
    if differences.len() > MOST_DIFFERENCES {
        let rest = count(differences.len() - MOST_DIFFERENCES, "more field");
        say!("    and {rest}");
    }
}

/// A name as one CSV field, which a spreadsheet will not take for a formula.
pub fn csv_field(name: &str) -> String {
    let name = printable(name);
    let is_formula = name.trim_start().starts_with(['=', '+', '-', '@']);
    let guard = if is_formula { "'" } else { "" };
    if name.contains([',', ';', '"']) {
        format!("\"{guard}{}\"", name.replace('"', "\"\""))
    } else {
        format!("{guard}{name}")
    }
}
