//! Differences between two states, printed side by side.

use springtail_sim::Difference;

use crate::output::{Lines, count};

const MOST_ROWS: usize = 40;

/// Prints each field with its two values, under the names of the two sides.
pub fn print_differences(sides: [&str; 2], differences: &[Difference]) {
    let mut rows = vec![["field", sides[0], sides[1]]];
    rows.extend(differences.iter().take(MOST_ROWS).map(|difference| {
        let [first, second] = [&difference.first, &difference.second];
        let [first, second] = [first, second].map(|value| value.as_deref().unwrap_or("none"));
        [&difference.field, first, second]
    }));
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max();
    let [left, middle] = [0, 1].map(|column| width(column).unwrap_or(0));

    let mut out = Lines::new();
    for [field, first, second] in &rows {
        out.line(format!("    {field:left$}  {first:middle$}  {second}").trim_end());
    }
    if differences.len() > MOST_ROWS {
        let rest = count(differences.len() - MOST_ROWS, "more field");
        out.line(format_args!("    and {rest}"));
    }
}
