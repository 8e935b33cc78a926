//! A board's shapes as SVG.

use super::{DARK, Layout, Point, Shape, TYPE_SIZE, grey, outline};
use crate::picture::escaped;
use crate::problem::Colour;

/// `scale` is the pixels for each unit of the content.
pub fn document(content: &str, (width, height): (u32, u32), scale: f64) -> String {
    let [across, down] = [width, height].map(|side| (f64::from(side) * scale) as u32);
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{across}\" height=\"{down}\" viewBox=\"0 0 {width} {height}\" \
         stroke-linejoin=\"round\" font-family=\"sans-serif\" font-size=\"{TYPE_SIZE}\" text-anchor=\"middle\">\n\
         <rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n{content}</svg>\n"
    )
}

/// Centred on a point.
pub fn text((x, y): Point, size: u32, words: &str) -> String {
    let words = escaped(words);
    format!("<text x=\"{x}\" y=\"{y}\" dy=\".35em\" font-size=\"{size}\">{words}</text>\n")
}

/// A board with its numbers, and the side of the square that they fill.
pub fn board(n: u32, shapes: &[Shape]) -> (String, u32) {
    let side = 100 * n;
    let layout = Layout::new(n);
    let queen = outline(["M", " ", "Z"]);
    let number = |(line, at): (u32, Point)| text(at, layout.type_size, &line.to_string());
    let numbers: String = layout.numbers(n).map(number).collect();
    let mut text = format!("<g transform=\"translate({0} {0})\">\n{numbers}", layout.margin);
    for row in 0..n {
        text += &format!("<path fill=\"{}\" d=\"", grey(DARK));
        for column in (1 - row % 2..n).step_by(2) {
            text += &format!("M{} {}h100v100h-100z", 100 * column, 100 * row);
        }
        text += "\"/>\n";
    }
    let pen = "fill=\"none\" stroke=\"#000\" stroke-width";
    for shape in shapes {
        text += &match *shape {
            Shape::Fill((x, y), level) => {
                format!("<path d=\"M{x} {y}h100v100h-100z\" fill=\"{}\"/>\n", grey(level))
            }
            Shape::Dashes((x, y)) => {
                format!("<path d=\"M{x} {y}h82v82h-82z\" {pen}=\"3\" stroke-dasharray=\"8\"/>\n")
            }
            Shape::Disc((x, y), radius, level) => {
                format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"{radius}\" fill=\"{}\"/>\n", grey(level))
            }
            Shape::Trail((x, y), (to_x, to_y)) => {
                format!(
                    "<path d=\"M{x} {y} {to_x} {to_y}\" {pen}=\"4\" stroke-dasharray=\"4 8\"/>\n"
                )
            }
            Shape::Ring((x, y)) => {
                format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"48\" {pen}=\"5\"/>\n")
            }
            Shape::Line((x, y), (to_x, to_y), width) => {
                format!("<path d=\"M{x} {y} {to_x} {to_y}\" {pen}=\"{width}\"/>\n")
            }
            Shape::Number((x, y), cost, colour) => {
                let fill = if colour == Colour::White { " fill=\"#fff\"" } else { "" };
                format!("<text x=\"{x}\" y=\"{}\"{fill}>{cost}</text>\n", y + 13)
            }
            Shape::Queen((x, y), colour) => format!(
                "<path transform=\"translate({x} {y})\" d=\"{queen}\" fill=\"{}\" stroke=\"#000\" stroke-width=\"3\"/>\n",
                colour.name()
            ),
        };
    }
    text += &format!("<rect width=\"{side}\" height=\"{side}\" {pen}=\"3\"/>\n</g>\n");
    (text, layout.side)
}
