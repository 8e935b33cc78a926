//! A board's shapes on a canvas, for a PNG. A content security policy may refuse to load the SVG as an image.

use std::f64::consts::TAU;

use js_sys::Array;
use web_sys::CanvasRenderingContext2d;

use super::{DARK, Layout, Point, QUEEN, Shape, TYPE_SIZE, grey, shapes_of};
use crate::run::Run;
use crate::text::Result;

/// It fills a square of `pixels` by `pixels`.
pub fn paint(
    context: &CanvasRenderingContext2d,
    pixels: f64,
    run: &Run,
    costs: bool,
) -> Result<()> {
    let shapes = shapes_of(run, costs)?;
    let n = run.n() as i32;
    let layout = Layout::new(run.n());
    let scale = pixels / f64::from(layout.side);
    let margin = scale * f64::from(layout.margin);
    let pen = Pen(context);
    context.save();
    context.set_fill_style_str("#fff");
    context.fill_rect(0.0, 0.0, pixels, pixels);
    context.transform(scale, 0.0, 0.0, scale, margin, margin).ok();
    context.set_line_join("round");
    context.set_text_align("center");
    for (line, at) in layout.numbers(run.n()) {
        pen.text(at, layout.type_size, &line.to_string(), "#000");
    }
    for row in 0..n {
        for column in (1 - row % 2..n).step_by(2) {
            pen.shape(&Shape::Fill((100 * column, 100 * row), DARK));
        }
    }
    shapes.iter().for_each(|shape| pen.shape(shape));
    context.begin_path();
    pen.square((0, 0), 100 * n);
    pen.stroke(3, &[]);
    context.restore();
    Ok(())
}

struct Pen<'a>(&'a CanvasRenderingContext2d);

impl Pen<'_> {
    fn shape(&self, shape: &Shape) {
        self.0.begin_path();
        match *shape {
            Shape::Fill(corner, level) => {
                self.square(corner, 100);
                self.fill(&grey(level));
            }
            Shape::Dashes(corner) => {
                self.square(corner, 82);
                self.stroke(3, &[8]);
            }
            Shape::Ring(centre) => {
                self.circle(centre, 48);
                self.stroke(5, &[]);
            }
            Shape::Disc(centre, radius, level) => {
                self.circle(centre, radius);
                self.fill(&grey(level));
            }
            Shape::Trail(from, to) => {
                self.through([from, to]);
                self.stroke(4, &[4, 8]);
            }
            Shape::Line(from, to, width) => {
                self.through([from, to]);
                self.stroke(width, &[]);
            }
            Shape::Number(centre, number, colour) => {
                self.text(centre, TYPE_SIZE, &number.to_string(), colour.name());
            }
            Shape::Queen((x, y), colour) => {
                for polygon in QUEEN {
                    let corner =
                        |&(across, down): &(u8, u8)| (x + i32::from(across), y + i32::from(down));
                    self.through(polygon.iter().map(corner));
                    self.0.close_path();
                }
                self.fill(colour.name());
                self.stroke(3, &[]);
            }
        }
    }

    fn square(&self, (x, y): Point, side: i32) {
        self.0.rect(x.into(), y.into(), side.into(), side.into());
    }

    fn circle(&self, (x, y): Point, radius: u8) {
        self.0.arc(x.into(), y.into(), radius.into(), 0.0, TAU).ok();
    }

    fn through(&self, points: impl IntoIterator<Item = Point>) {
        let mut points = points.into_iter().map(|(x, y)| (f64::from(x), f64::from(y)));
        if let Some((x, y)) = points.next() {
            self.0.move_to(x, y);
        }
        points.for_each(|(x, y)| self.0.line_to(x, y));
    }

    fn fill(&self, colour: &str) {
        self.0.set_fill_style_str(colour);
        self.0.fill();
    }

    fn stroke(&self, width: u8, dashes: &[u8]) {
        let dashes: Array = dashes.iter().map(|&length| js_sys::Number::from(length)).collect();
        self.0.set_line_dash(&dashes).ok();
        self.0.set_line_width(width.into());
        self.0.set_stroke_style_str("#000");
        self.0.stroke();
    }

    fn text(&self, (x, y): Point, size: u32, text: &str, colour: &str) {
        self.0.set_font(&format!("{size}px sans-serif"));
        self.0.set_fill_style_str(colour);
        self.0.fill_text(text, x.into(), f64::from(y) + 0.35 * f64::from(size)).ok();
    }
}
