//! Rows of text, as aligned columns or as CSV.

use crate::output::Lines;

/// A name from a file, with its control characters escaped so that it stays on its line.
pub fn printable(name: &str) -> String {
    let escape = |c: char| match c.is_control() {
        true => c.escape_default().to_string(),
        false => c.to_string(),
    };
    name.chars().map(escape).collect()
}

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
