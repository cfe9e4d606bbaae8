//! The results, as Markdown.

use std::cmp::Reverse;

use crate::Row;

pub fn print(rows: &[Row], sizes: &[(&str, u64)]) {
    println!(
        "| Operation | Written with | M0 mean | M0 worst | × ours | M4F mean | M0 stack | Worst error |"
    );
    println!("|---|---|--:|--:|--:|--:|--:|--:|");
    let first_of = |row: &Row| {
        rows.iter()
            .position(|other| other.operation == row.operation)
            .unwrap_or(0)
    };
    let mut grouped: Vec<(usize, &Row)> = rows.iter().enumerate().collect();
    grouped.sort_by_key(|(_, row)| first_of(row));
    for (index, row) in grouped {
        let first = first_of(row);
        println!(
            "| {} | {} | {} | {} | {:.2} | {} | {} | {} |",
            if index == first { row.operation } else { "" },
            row.contender,
            row.m0.mean(),
            row.m0.worst(),
            f64::from(row.m0.mean()) / f64::from(rows[first].m0.mean()),
            row.m4f.mean(),
            row.stack,
            row.worst_error
                .map_or(String::new(), |error| format!("{error:.1e}")),
        );
    }
    println!("\n| Cortex-M0 flash, I16F16, optimised for size | Bytes |\n|---|--:|");
    for (what, bytes) in sizes {
        println!("| {what} | {bytes} |");
    }
}

pub fn print_throughput(rates: &[(&str, f64)]) {
    println!("\n| Host, one core | Million ticks a second |\n|---|--:|");
    for (contender, rate) in rates {
        println!("| {contender} | {:.1} |", rate / 1e6);
    }
}

/// Where Springtail's instructions go on Cortex-M0, for operations whose name holds `wanted`.
pub fn print_profiles(rows: &[Row], wanted: &str) {
    let is_wanted = |row: &&Row| {
        row.is_ours()
            && row
                .operation
                .to_lowercase()
                .contains(&wanted.to_lowercase())
    };
    for row in rows.iter().filter(is_wanted) {
        let (mean, worst) = (row.m0.mean(), row.m0.worst());
        let worst_call = row
            .m0
            .each_call
            .iter()
            .position(|&count| count == worst)
            .unwrap_or(0);
        println!(
            "{}, {}: mean {mean}, worst {worst} at call {worst_call}",
            row.operation, row.contender
        );
        let mut symbols: Vec<_> = row.m0.by_symbol.iter().collect();
        symbols.sort_by_key(|&(symbol, total)| (Reverse(total), symbol));
        for (symbol, &total) in symbols.into_iter().take(20) {
            let mean = total as f64 / row.calls as f64;
            println!("{mean:9.1}  {}", function_name(symbol));
        }
    }
}

/// Demangled, without generic arguments: one fixed-point type alone fills two lines.
fn function_name(symbol: &[u8]) -> String {
    let symbol = String::from_utf8_lossy(symbol);
    let mut name = String::new();
    let mut depth = 0;
    for character in format!("{:#}", rustc_demangle::demangle(&symbol)).chars() {
        match character {
            '<' if !name.is_empty() => depth += 1,
            '>' if depth > 0 => depth -= 1,
            '<' | '>' => {}
            _ if depth == 0 => name.push(character),
            _ => {}
        }
    }
    name.trim_end_matches("::").to_owned()
}
