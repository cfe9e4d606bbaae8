//! Line plots over time, as SVG.

use std::ops::Range;

use plotters::coord::Shift;
use plotters::element::DashedPathElement;
use plotters::prelude::*;

pub use plotters::chart::SeriesLabelPosition as Corner;
pub use plotters::style::RGBColor as Colour;

use crate::status::Failure;

/// These are Okabe and Ito's, which stay apart under the common kinds of colour blindness.
pub const ORANGE: Colour = Colour(0xd5, 0x5e, 0x00);
pub const BLUE: Colour = Colour(0x00, 0x72, 0xb2);
pub const GREEN: Colour = Colour(0x00, 0x9e, 0x73);
pub const PINK: Colour = Colour(0xcc, 0x79, 0xa7);
pub const YELLOW: Colour = Colour(0xe6, 0x9f, 0x00);
pub const SKY: Colour = Colour(0x56, 0xb4, 0xe9);
pub const GREY: Colour = Colour(0x55, 0x55, 0x55);

const FONT: &str = "sans-serif";
const WIDTH: u32 = 720;
/// More points than pixels would only make the file larger.
const MOST_POINTS: u64 = 1000;
/// More dots than this would merge into a thick line.
const MOST_DOTS: usize = 80;

/// One set of axes. Time, in seconds, runs along the bottom.
pub struct Panel {
    pub y_label: &'static str,
    pub lines: Vec<Line>,
    pub legend: Option<Corner>,
}

pub struct Line {
    pub label: String,
    pub colour: Colour,
    pub pen: Pen,
    pub points: Vec<(f64, f64)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Pen {
    /// What was asked about.
    Bold,
    /// Shown for comparison.
    Thin,
    /// An ideal, which has no ticks.
    Dashed,
}

/// The first and last of about `count` items, and enough of the rest to draw them.
pub fn thinned<T>(items: impl Iterator<Item = T>, count: u64) -> Vec<T> {
    let stride = count.div_ceil(MOST_POINTS).max(1);
    let (mut kept, mut last) = (Vec::new(), None);
    for (index, item) in (0..).zip(items) {
        if index % stride == 0 {
            kept.push(item);
            last = None;
        } else {
            last = Some(item);
        }
    }
    kept.extend(last);
    kept
}

/// Draws `panels` one above another.
pub fn svg(title: &str, panels: &[Panel]) -> Result<String, Failure> {
    let mut svg = String::new();
    let height = 200 + 200 * panels.len() as u32;
    let page = SVGBackend::with_string(&mut svg, (WIDTH, height)).into_drawing_area();
    page.fill(&WHITE)?;
    let areas = page
        .margin(10, 0, 0, 0)
        .titled(title, (FONT, 20))?
        .split_evenly((panels.len(), 1));
    for (area, panel) in areas.into_iter().zip(panels) {
        draw(&area, panel)?;
    }
    page.present()?;
    drop(page);
    Ok(svg)
}

fn draw(area: &DrawingArea<SVGBackend, Shift>, panel: &Panel) -> Result<(), Failure> {
    let points = || panel.lines.iter().flat_map(|line| &line.points);
    let end = points().map(|point| point.0).fold(0.0, f64::max);
    let values = span(points().map(|point| point.1));
    let value_label = |value: &f64| label(*value, values.end - values.start);
    let mut chart = ChartBuilder::on(area)
        .margin(10)
        .margin_right(24)
        .x_label_area_size(44)
        .y_label_area_size(72)
        .build_cartesian_2d(0.0..if end > 0.0 { end } else { 1.0 }, values.clone())?;
    chart
        .configure_mesh()
        .x_desc("time (s)")
        .y_desc(panel.y_label)
        .x_label_formatter(&|time| label(*time, end))
        .y_label_formatter(&value_label)
        .y_labels(8)
        .label_style((FONT, 15))
        .max_light_lines(0)
        .bold_line_style(BLACK.mix(0.08))
        .draw()?;

    for line in &panel.lines {
        let width = if line.pen == Pen::Bold { 3 } else { 1 };
        let (style, points) = (line.colour.stroke_width(width), line.points.iter().copied());
        let sample = |(x, y)| [(x, y), (x + 22, y)];
        if line.pen == Pen::Dashed {
            chart
                .draw_series(DashedLineSeries::new(points, 6, 4, style))?
                .label(&line.label)
                .legend(move |at| DashedPathElement::new(sample(at), 5, 3, style));
            continue;
        }
        chart
            .draw_series(LineSeries::new(points.clone(), style))?
            .label(&line.label)
            .legend(move |at| PathElement::new(sample(at), style));
        if line.points.len() <= MOST_DOTS {
            let dot = |point| Circle::new(point, 2 + width / 2, line.colour.filled());
            chart.draw_series(points.map(dot))?;
        }
    }
    if let Some(corner) = &panel.legend {
        chart
            .configure_series_labels()
            .position(corner.clone())
            .label_font((FONT, 15))
            .background_style(WHITE.mix(0.9))
            .border_style(BLACK.mix(0.3))
            .draw()?;
    }
    Ok(())
}

/// A range around the values, which is never empty.
fn span(values: impl Iterator<Item = f64>) -> Range<f64> {
    let (low, high) = values.fold((f64::MAX, f64::MIN), |(low, high), value| {
        (low.min(value), high.max(value))
    });
    let room = if high > low {
        (high - low) * 0.05
    } else {
        high.abs().max(1.0) * 0.5
    };
    low - room..high + room
}

/// With enough digits for an axis that spans `extent`.
fn label(value: f64, extent: f64) -> String {
    if !(1e-4..1e7).contains(&extent) && extent > 0.0 {
        return format!("{:e}", value as f32);
    }
    crate::motion::rounded(value, 6)
}
