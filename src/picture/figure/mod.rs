//! A run's board as a vector figure for print: in greys, with nothing that needs colour.
//!
//! SVG, TikZ and PNG draw the same shapes. They measure in hundredths of a square, from the top left corner.

#[cfg(target_arch = "wasm32")]
pub mod raster;
mod svg;
mod tikz;

use serde::Deserialize;
use tsify::Tsify;

use super::of_run::{self, Look};
use super::scene::{Mark, Scene};
use super::view::View;
use super::{QUEEN, is_dark};
use crate::problem::{Colour, Square};
use crate::run::Run;
use crate::text::{Result, message};

pub const LARGEST: u32 = 100;

#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum FigureFormat {
    Svg,
    Tikz,
}

type Point = (i32, i32);

/// The grey of the dark squares.
const DARK: u8 = 17;
/// The size of a number on a square.
const TYPE_SIZE: u32 = 38;

/// Greys go from 0 for white to 100 for black.
enum Shape {
    Fill(Point, u8),
    Dashes(Point),
    Ring(Point),
    /// With its radius and its grey.
    Disc(Point, u8, u8),
    Trail(Point, Point),
    /// With its width.
    Line(Point, Point, u8),
    /// It is white if it stands on black.
    Number(Point, u64, Colour),
    Queen(Point, Colour),
}

pub fn check_size(n: u32) -> Result<()> {
    if n > LARGEST { Err(message!("error.figure-large", n = n, max = LARGEST)) } else { Ok(()) }
}

fn shapes_of(run: &Run, costs: bool) -> Result<Vec<Shape>> {
    check_size(run.n())?;
    Ok(shapes(&of_run::scene(run, View::whole(run.n()), Look { costs, ..Look::default() }, None)))
}

pub fn write(run: &Run, format: FigureFormat, costs: bool) -> Result<String> {
    let n = run.n();
    let shapes = shapes_of(run, costs)?;
    Ok(match format {
        FigureFormat::Svg => {
            let (board, side) = svg::board(n, &shapes);
            let pixels = (48 * n).clamp(240, 800);
            svg::document(&board, (side, side), f64::from(pixels) / f64::from(side))
        }
        FigureFormat::Tikz => tikz::picture(n, &shapes),
    })
}

/// Small boards of one size side by side, each above its caption, as SVG.
#[derive(Default)]
pub struct Strip {
    content: String,
    size: (u32, u32),
}

impl Strip {
    pub fn add(&mut self, run: &Run, caption: &str) -> Result<()> {
        let (board, side) = svg::board(run.n(), &shapes_of(run, false)?);
        let left = self.size.0;
        let caption = svg::text((side as i32 * 8 / 15, side as i32 * 13 / 12), side / 16, caption);
        self.content += &format!("<g transform=\"translate({left})\">\n{board}{caption}</g>\n");
        self.size = (left + side * 21 / 20, side * 7 / 6);
        Ok(())
    }

    pub fn svg(&self) -> String {
        svg::document(&self.content, self.size, 200.0 / f64::from(self.size.1))
    }
}

/// Where a board stands in its picture, with the numbers of its rows and columns.
struct Layout {
    type_size: u32,
    /// To the left of the board, and above it.
    margin: u32,
    side: u32,
}

impl Layout {
    fn new(n: u32) -> Self {
        let type_size = TYPE_SIZE.max(5 * n / 2);
        Self { type_size, margin: 2 * type_size, side: 100 * n + 3 * type_size }
    }

    /// Each number, with the point that it is centred on.
    fn numbers(&self, n: u32) -> impl Iterator<Item = (u32, Point)> {
        let size = self.type_size as i32;
        let both = move |(line, middle)| [(line, (-size, middle)), (line, (middle, -size * 3 / 4))];
        numbered(n).flat_map(both)
    }
}

/// The rows and the columns that get a number, with the middle of each.
fn numbered(n: u32) -> impl Iterator<Item = (u32, i32)> {
    let every = if n <= 20 { 1 } else { 5 * n.div_ceil(50) };
    (1..=n)
        .filter(move |line| *line == 1 || line % every == 0)
        .map(|line| (line, 100 * line as i32 - 50))
}

/// From the back to the front. Small queens are left out, as they only show what may come.
fn shapes(scene: &Scene) -> Vec<Shape> {
    let at = |square: Square, x: i32, y: i32| {
        (100 * square.column as i32 + x, 100 * square.row as i32 + y)
    };
    let mut back = Vec::new();
    let mut front = Vec::new();
    for &(square, mark) in &scene.marks {
        let cross = |reach: i32| {
            [reach, -reach].map(|side| {
                Shape::Line(at(square, 50 - reach, 50 - side), at(square, 50 + reach, 50 + side), 4)
            })
        };
        match mark {
            Mark::Blocked => {
                back.push(Shape::Fill(at(square, 0, 0), 55));
                back.extend(cross(30));
            }
            Mark::RuledOut => back.extend(cross(11)),
            Mark::Active => back.push(Shape::Fill(at(square, 0, 0), 38)),
            Mark::Refused | Mark::EmptyRow => back.push(Shape::Dashes(at(square, 9, 9))),
            Mark::Left => back.push(Shape::Disc(at(square, 50, 50), 10, 100)),
            Mark::Aimed | Mark::Found | Mark::Magnified => {}
            Mark::Tabu(steps) => {
                back.push(Shape::Fill(at(square, 0, 0), 28));
                front.push(Shape::Number(at(square, 78, 20), steps, Colour::Black));
            }
            Mark::Fault | Mark::Chosen => front.push(Shape::Ring(at(square, 50, 50))),
            Mark::Cost(cost, true) => {
                front.push(Shape::Disc(at(square, 50, 50), 36, 100));
                front.push(Shape::Number(at(square, 50, 50), cost, Colour::White));
            }
            Mark::Cost(cost, false) => {
                // A disc in the square's own grey keeps the lines of attack out of the number.
                let grey = if is_dark(square) { DARK } else { 0 };
                front.push(Shape::Disc(at(square, 50, 50), 29, grey));
                front.push(Shape::Number(at(square, 50, 50), cost, Colour::Black));
            }
        }
    }
    let middle = |square| at(square, 50, 50);
    back.extend(scene.trails.iter().map(|&[from, to]| Shape::Trail(middle(from), middle(to))));
    back.extend(scene.attacks.iter().map(|&[from, to]| Shape::Line(middle(from), middle(to), 5)));
    for piece in scene.pieces.iter().filter(|piece| !piece.is_small()) {
        back.push(Shape::Queen(((100.0 * piece.x) as i32, (100.0 * piece.y) as i32), piece.colour));
    }
    back.append(&mut front);
    back
}

/// A grey as a colour of CSS.
fn grey(level: u8) -> String {
    let light = 255 - 255 * u32::from(level) / 100;
    format!("#{light:02x}{light:02x}{light:02x}")
}

/// The queen's outline, with these marks before each polygon, between corners, and after it.
fn outline([before, between, after]: [&str; 3]) -> String {
    let polygon = |corners: &[(u8, u8)]| {
        let corners: Vec<_> = corners.iter().map(|(x, y)| format!("{x},{y}")).collect();
        [before, &corners.join(between), after].concat()
    };
    QUEEN.map(polygon).concat()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::finish;

    #[test]
    fn a_figure_has_each_queen_on_its_square() {
        let run = finish("start=3,1,4,2");
        let svg = write(&run, FigureFormat::Svg, false).unwrap();
        let tikz = write(&run, FigureFormat::Tikz, false).unwrap();
        assert_eq!(
            (svg.matches("fill=\"black\"").count(), svg.matches("fill=\"white\"").count()),
            (4, 4)
        );
        assert!(svg.contains("translate(200 0)") && tikz.contains("\\queen{black}{200,0}"));
        assert!(tikz.contains("\\queen{white}{100,0}"));
    }

    #[test]
    fn each_cost_has_a_disc_over_the_lines_of_attack() {
        let shapes = shapes_of(&finish("start=1,3,2,4,6,5 max-steps=0"), true).unwrap();
        let last_line = shapes.iter().rposition(|shape| matches!(shape, Shape::Line(..))).unwrap();
        let is_covered = |pair: &&[Shape]| matches!(pair, [Shape::Disc(disc, ..), Shape::Number(number, ..)] if disc == number);
        assert_eq!(shapes[last_line..].windows(2).filter(is_covered).count(), 30);
    }

    #[test]
    fn an_unfinished_board_shows_its_attacks_and_no_white() {
        let tikz = write(&finish("start=1,2,4,3 max-steps=0"), FigureFormat::Tikz, false).unwrap();
        assert!(tikz.contains("(50,50)--(150,150)") && !tikz.contains("\\queen{white}"));
        assert_eq!(
            write(&finish("n=101"), FigureFormat::Svg, false).unwrap_err().key,
            "error.figure-large"
        );
    }
}
