//! A small SVG writer. All text goes through [`Svg::text`], which escapes it.

use std::fmt::{self, Write};

pub const MARGIN: f64 = 16.0;

pub const INK: &str = "#1f2933";
pub const FAINT_INK: &str = "#616e7c";
pub const SKY: &str = "#eef4fa";
pub const GRID: &str = "#d9e2ec";
pub const GROUND: &str = "#52606d";
pub const BLUE: &str = "#0b69c7";
pub const ORANGE: &str = "#d9480f";

/// A picture on white, with the origin at the top left.
pub struct Svg(String);

impl Svg {
    /// A white page under its heading.
    pub fn new([width, height]: [f64; 2], [title, subtitle]: [&str; 2]) -> Self {
        let mut svg = Self(String::new());
        svg.add(format_args!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width:.0}\" \
             height=\"{height:.0}\" viewBox=\"0 0 {width:.0} {height:.0}\" \
             font-family=\"sans-serif\" font-size=\"13\">\n<title>{}</title>",
            escaped(title)
        ));
        svg.rect([0.0, 0.0], [width, height], "fill=\"white\"");
        let large = "font-size=\"17\" font-weight=\"bold\"";
        svg.text([MARGIN, 26.0], title, INK, large);
        svg.text([MARGIN, 46.0], subtitle, FAINT_INK, "");
        svg
    }

    /// Adds markup, which must hold nothing that came from a file but numbers.
    pub fn add(&mut self, markup: impl fmt::Display) {
        let _ = writeln!(self.0, "{markup}");
    }

    pub fn rect(&mut self, [x, y]: [f64; 2], [width, height]: [f64; 2], style: &str) {
        self.add(format_args!(
            "<rect x=\"{x:.2}\" y=\"{y:.2}\" width=\"{width:.2}\" height=\"{height:.2}\" {style}/>"
        ));
    }

    pub fn circle(&mut self, [x, y]: [f64; 2], radius: f64, style: &str) {
        self.add(format_args!(
            "<circle cx=\"{x:.2}\" cy=\"{y:.2}\" r=\"{radius:.2}\" {style}/>"
        ));
    }

    pub fn line(&mut self, points: impl IntoIterator<Item = [f64; 2]>, colour: &str, style: &str) {
        let mut list = String::new();
        for [x, y] in points {
            let _ = write!(list, "{x:.1},{y:.1} ");
        }
        self.add(format_args!(
            "<polyline points=\"{}\" fill=\"none\" stroke=\"{colour}\" \
             stroke-linejoin=\"round\" {style}/>",
            list.trim_end()
        ));
    }

    pub fn text(&mut self, [x, y]: [f64; 2], text: &str, colour: &str, style: &str) {
        self.add(format_args!(
            "<text x=\"{x:.1}\" y=\"{y:.1}\" fill=\"{colour}\" {style}>{}</text>",
            escaped(text)
        ));
    }

    /// Text with a white edge, which can be read on anything.
    pub fn label(&mut self, place: [f64; 2], text: &str, colour: &str, style: &str) {
        let edge = format!("stroke=\"white\" stroke-width=\"3\" stroke-linejoin=\"round\" {style}");
        self.text(place, text, "white", &edge);
        self.text(place, text, colour, style);
    }

    pub fn finish(self) -> String {
        self.0 + "</svg>\n"
    }
}

/// About how wide a line of text is at the usual size.
pub fn text_width(text: &str) -> f64 {
    7.0 * text.chars().count() as f64
}

fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars() {
        match c {
            '&' => escaped += "&amp;",
            '<' => escaped += "&lt;",
            '>' => escaped += "&gt;",
            // XML has no way at all to write most of these.
            _ if c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}') => escaped.push('\u{fffd}'),
            _ => escaped.push(c),
        }
    }
    escaped
}
