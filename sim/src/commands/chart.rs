//! `springtail chart`.

mod picture;

use std::ops::ControlFlow;
use std::path::PathBuf;

use springtail::controller::Field;
use springtail::level::Level;
use springtail_sim::analysis::chart::{ChartError, Row, jump_height, measure};
use springtail_sim::wording::chart as words;

use crate::options::{NumberOption, TuningOption, with_number};
use crate::output::{FileKind, Lines, check_outputs, note, say, write_file};
use crate::status::{Failure, Status};
use crate::table::print_aligned;

/// Show the widest gap that can be jumped, for each ledge height
///
/// The real controller runs off a ledge at full speed, and each gap is one that it was seen to
/// land across. "Widest" uses coyote time and any air jumps and dashes, each on its best tick.
/// "Plain" is one held jump from the very edge. Wall jumps are left out.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  springtail chart --svg chart.svg
  springtail chart --tuning floaty.toml --tile-size 16 --csv")]
pub struct Args {
    /// Draw the chart
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,

    /// Print height,widest_gap,plain_gap in pixels, instead of the table
    #[arg(long)]
    csv: bool,

    /// The pixels from one ledge height to the next
    #[arg(long, value_name = "PIXELS", default_value_t = 8)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=i64::from(Level::MAX_TILE_SIZE)))]
    tile_size: u16,

    #[command(flatten)]
    tuning: TuningOption,

    #[command(flatten)]
    number: NumberOption,
}

pub fn run(args: Args) -> Result<Status, Failure> {
    check_outputs(&args.tuning.tuning, [(FileKind::Svg, &args.svg)])?;
    let (tuning, number) = (args.tuning.load()?, args.number.number);
    let rows = with_number!(number, N => measure::<N>(&tuning, args.tile_size, |_| ControlFlow::Continue(())));
    let rows = rows.map_err(|error| match error {
        ChartError::Tuning(error) => args.tuning.refused(error, number),
        error => Failure::new(words::refusal(error, number)),
    })?;
    for text in words::notes(&tuning) {
        note!("note: {text}");
    }
    if let Some(path) = &args.svg {
        let [speed, rate] = [Field::RunSpeed, Field::TickRate].map(|it| tuning.get(it));
        let height = with_number!(number, N => jump_height::<N>(&tuning))?;
        let subtitle = format!("A {height} px jump at {speed} px/s, in {number} at {rate} Hz.");
        write_file(path, picture::draw(&rows, args.tile_size, &subtitle))?;
    }
    if args.csv {
        print_csv(&rows);
    } else {
        print_table(&rows, args.tile_size);
    }
    Ok(Status::Done)
}

fn print_csv(rows: &[Row]) {
    let mut lines = Lines::new();
    lines.line("height,widest_gap,plain_gap");
    for row in rows {
        let plain = row.plain.map(|gap| gap.to_string()).unwrap_or_default();
        lines.line(format_args!("{},{},{plain}", row.height, row.widest.gap));
    }
}

fn print_table(rows: &[Row], tile_size: u16) {
    let header = [
        "ledge height px",
        "tiles",
        "widest gap px",
        "tiles",
        "plain gap px",
        "tiles",
    ];
    let mut table = vec![header.map(String::from).to_vec()];
    let gap = |gap: Option<u32>| match gap {
        Some(pixels) => [pixels, pixels / u32::from(tile_size)].map(|length| length.to_string()),
        None => ["-", "-"].map(String::from),
    };
    for row in rows {
        let tiles = (100.0 * f64::from(row.height) / f64::from(tile_size)).round() / 100.0;
        let height = [row.height.to_string(), tiles.to_string()];
        table.push([height, gap(Some(row.widest.gap)), gap(row.plain)].concat());
    }
    print_aligned(&table, &[0, 1, 2, 3, 4, 5]);
    say!("Heights are above the take-off ledge. Tiles are {tile_size} px; gaps count whole ones.");
    say!("Widest: every move on its best tick. Plain: one held jump from the edge.");
}
