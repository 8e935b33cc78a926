//! Paints a scene on the page's canvas.

use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, ImageData, OffscreenCanvas};

use super::QUEEN;
use super::census::Census;
use super::scene::{Mark, Piece, Scene};
use crate::problem::{Colour, Square};

/// The two squares are mid-tones in every palette, so that both colours of queen read on both.
pub struct Palette {
    light: &'static str,
    dark: &'static str,
    active: &'static str,
    outline: &'static str,
    fault: &'static str,
    /// How strongly a queen shows who is only a hint of what may come.
    faint: f64,
    /// For text beside a board, on the page's own background.
    pub caption: &'static str,
}

pub const LIGHT: Palette = Palette {
    light: "#c6d2d7",
    dark: "#9db0b8",
    active: "#f7d26b",
    outline: "#14566c",
    fault: "#c2380a",
    faint: 0.42,
    caption: "#565f67",
};
pub const DARK: Palette = Palette {
    light: "#8b9ba3",
    dark: "#6e8089",
    active: "#dcb651",
    outline: "#06303f",
    fault: "#a51d00",
    faint: 0.42,
    caption: "#a9b3b9",
};
pub const PRINT: Palette = Palette {
    light: "#ffffff",
    dark: "#d4d4d4",
    active: "#a8a8a8",
    outline: "#000000",
    fault: "#000000",
    faint: 0.0,
    caption: "#000000",
};

const BLACK: &str = "#16181c";
const WHITE: &str = "#ffffff";
const NUMBERS: &str = "#16181cd8";

/// Below these sizes of a square, in CSS pixels, the chequering goes, queens become dots, and
/// rows lose their numbers.
const SMALLEST_SQUARE: f64 = 5.0;
const SMALLEST_QUEEN: f64 = 11.0;
const SMALLEST_NUMBERED: f64 = 20.0;
/// Zoomed in, the numbers say where the view is, so they stay for longer.
const SMALLEST_NUMBERED_ZOOMED: f64 = 10.0;
const FULL_CHEQUERING: f64 = 24.0;

/// A square area of a canvas, in device pixels.
pub struct Painter<'a> {
    pub context: &'a CanvasRenderingContext2d,
    pub palette: &'a Palette,
    pub left: f64,
    pub top: f64,
    pub side: f64,
    /// Device pixels to a CSS pixel.
    pub ratio: f64,
    pub scene: &'a Scene,
}

impl Painter<'_> {
    pub fn paint(&self) {
        self.context.set_line_join("round");
        self.context.set_line_cap("round");
        self.squares();
        self.scene.census.as_ref().and_then(|census| self.census(census));
        let marks = |wanted: fn(Mark) -> bool| {
            for &(square, mark) in self.scene.marks.iter().filter(|(_, mark)| wanted(*mark)) {
                self.mark(square, mark);
            }
        };
        marks(|mark| !matches!(mark, Mark::Fault | Mark::Chosen | Mark::Cost(..)));
        self.coordinates();
        self.attacks();
        marks(|mark| matches!(mark, Mark::Cost(..)));
        self.scene.pieces.iter().for_each(|piece| self.piece(piece));
        self.context.set_global_alpha(1.0);
        marks(|mark| matches!(mark, Mark::Fault | Mark::Chosen));
        if let Some((queen, scene)) = &self.scene.magnifier {
            self.magnifier(*queen, scene);
        }
    }

    fn cell(&self) -> f64 {
        self.side / self.scene.view.span
    }

    fn point(&self, x: f64, y: f64) -> (f64, f64) {
        let view = self.scene.view;
        (self.left + (x - view.x) * self.cell(), self.top + (y - view.y) * self.cell())
    }

    fn centre(&self, square: Square) -> (f64, f64) {
        self.point(f64::from(square.column) + 0.5, f64::from(square.row) + 0.5)
    }

    /// Fills a square on whole pixels, so that no seam shows between neighbours.
    fn fill(&self, square: Square) {
        let x = f64::from(square.column);
        let y = f64::from(square.row);
        let (left, top) = self.point(x, y);
        let (right, bottom) = self.point(x + 1.0, y + 1.0);
        let left = left.floor();
        let top = top.floor();
        self.context.fill_rect(
            left,
            top,
            (right.floor() - left).max(1.0),
            (bottom.floor() - top).max(1.0),
        );
    }

    fn pen(&self, colour: &str, width: f64) {
        self.context.set_stroke_style_str(colour);
        self.context.set_line_width(width.max(self.ratio));
        self.context.begin_path();
    }

    fn line(&self, (x, y): (f64, f64), (to_x, to_y): (f64, f64)) {
        self.context.move_to(x, y);
        self.context.line_to(to_x, to_y);
    }

    fn circle(&self, (x, y): (f64, f64), radius: f64) {
        self.context.begin_path();
        self.context.arc(x, y, radius, 0.0, std::f64::consts::TAU).ok();
    }

    /// The chequering fades as the squares shrink, so that it never drowns the queens.
    fn squares(&self) {
        let context = self.context;
        let Scene { n, view, .. } = self.scene;
        let strength = ((self.cell() / self.ratio - SMALLEST_SQUARE)
            / (FULL_CHEQUERING - SMALLEST_SQUARE))
            .min(1.0);
        context.set_fill_style_str(self.palette.light);
        context.fill_rect(self.left, self.top, self.side, self.side);
        context.set_fill_style_str(self.palette.dark);
        context.set_global_alpha(strength.max(0.0));
        for row in view.rows(*n).take_while(|_| strength > 0.0) {
            for column in view.columns(*n).filter(|column| (row + column) % 2 == 1) {
                self.fill(Square::new(row, column));
            }
        }
        // As the dark squares fade, the whole board gets a little darker, so that white queens still show.
        context.set_global_alpha(0.7 * (1.0 - strength.max(0.0)));
        context.fill_rect(self.left, self.top, self.side, self.side);
        context.set_global_alpha(1.0);
    }

    /// Writes a pixel for each cell, and lets the canvas stretch that over the view.
    fn census(&self, census: &Census) -> Option<()> {
        let context = self.context;
        let cells = census.side as u32;
        let pixels = census.pixels();
        let image = ImageData::new_with_u8_clamped_array(Clamped(&pixels), cells).ok()?;
        let sheet = OffscreenCanvas::new(cells, cells).ok()?;
        let own: CanvasRenderingContext2d = sheet.get_context("2d").ok()??.unchecked_into();
        own.put_image_data(&image, 0.0, 0.0).ok()?;
        context.set_image_smoothing_enabled(false);
        context
            .draw_image_with_offscreen_canvas_and_dw_and_dh(
                &sheet, self.left, self.top, self.side, self.side,
            )
            .ok()
    }

    /// In a corner, with a line to its queen, and her row and column below it.
    fn magnifier(&self, queen: Square, scene: &Scene) {
        let context = self.context;
        let side = (0.24 * self.side).floor();
        let size = 10.5 * self.ratio;
        let gap = 6.0 * self.ratio;
        let caption = format!("{}, {}", queen.row + 1, queen.column + 1);
        let width = side.max(0.6 * size * caption.len() as f64) + gap;
        let height = side + gap + 1.3 * size;
        let left = (self.left + self.side - width - gap).floor();
        let top = (self.top + gap).floor();
        self.pen(BLACK, self.ratio);
        if self.scene.view.rows(scene.n).contains(&queen.row)
            && self.scene.view.columns(scene.n).contains(&queen.column)
        {
            self.circle(self.centre(queen), 3.0 * self.ratio);
            self.line(self.centre(queen), (left, top + height));
            context.stroke();
        }
        context.set_fill_style_str(WHITE);
        context.fill_rect(left, top, width, height);
        context.stroke_rect(left, top, width, height);
        self.label(&caption, (left + width / 2.0, top + height - 0.8 * size), size, BLACK);
        let close = Painter {
            left: (left + (width - side) / 2.0).floor(),
            top: (top + gap / 2.0).floor(),
            side,
            scene,
            ..*self
        };
        close.squares();
        let is_inside = |piece: &&Piece| {
            [piece.x - scene.view.x, piece.y - scene.view.y]
                .iter()
                .all(|at| (0.0..scene.view.span).contains(at))
        };
        scene.pieces.iter().filter(is_inside).for_each(|piece| close.piece(piece));
        context.set_global_alpha(1.0);
        scene
            .marks
            .iter()
            .filter(|(_, mark)| *mark == Mark::Fault)
            .for_each(|&(square, mark)| close.mark(square, mark));
    }

    fn mark(&self, square: Square, mark: Mark) {
        let context = self.context;
        let cell = self.cell();
        let (x, y) = self.centre(square);
        let roomy = cell >= SMALLEST_SQUARE * self.ratio;
        let cross = |colour, reach: f64, width: f64| {
            self.pen(colour, width * cell);
            self.line((x - reach * cell, y - reach * cell), (x + reach * cell, y + reach * cell));
            self.line((x - reach * cell, y + reach * cell), (x + reach * cell, y - reach * cell));
            context.stroke();
        };
        match mark {
            Mark::Blocked => {
                context.set_fill_style_str("#46525a");
                self.fill(square);
                if roomy {
                    cross("#9aa7ad", 0.24, 0.05);
                }
            }
            Mark::RuledOut => cross("#33434c99", 0.12, 0.035),
            Mark::Active if roomy => {
                context.set_fill_style_str(self.palette.active);
                self.fill(square);
            }
            Mark::Refused | Mark::EmptyRow if roomy => {
                self.pen(self.palette.outline, 0.035 * cell);
                let dashes = js_sys::Array::of2(&(0.08 * cell).into(), &(0.09 * cell).into());
                context.set_line_dash(&dashes).ok();
                context.stroke_rect(x - 0.41 * cell, y - 0.41 * cell, 0.82 * cell, 0.82 * cell);
                context.set_line_dash(&js_sys::Array::new()).ok();
            }
            Mark::Left if roomy => {
                context.set_fill_style_str(self.palette.active);
                self.pen(self.palette.outline, 0.025 * cell);
                self.circle((x, y), 0.11 * cell);
                context.fill();
                context.stroke();
            }
            Mark::Found => {
                // Both lines through her, as either may be the row that was asked for.
                let thickness = cell.max(2.0 * self.ratio);
                context.set_fill_style_str(self.palette.active);
                context.set_global_alpha(0.55);
                context.fill_rect(self.left, y - thickness / 2.0, self.side, thickness);
                context.fill_rect(x - thickness / 2.0, self.top, thickness, self.side);
                context.set_global_alpha(1.0);
            }
            Mark::Aimed => {
                self.pen(self.palette.outline, (0.07 * cell).max(2.0 * self.ratio));
                context.stroke_rect(x - 0.45 * cell, y - 0.45 * cell, 0.9 * cell, 0.9 * cell);
            }
            Mark::Tabu(steps) => {
                context.set_fill_style_str("#7a3fa866");
                self.fill(square);
                if cell >= SMALLEST_NUMBERED * self.ratio {
                    let text = steps.min(99).to_string() + if steps > 99 { "+" } else { "" };
                    let size = (0.24 * cell).max(9.0 * self.ratio);
                    self.label(
                        &text,
                        (
                            x + 0.46 * cell - 0.3 * size * text.len() as f64,
                            y - 0.5 * cell + 0.7 * size,
                        ),
                        size,
                        BLACK,
                    );
                }
            }
            Mark::Active | Mark::Refused | Mark::EmptyRow | Mark::Left => {}
            Mark::Fault => {
                self.pen(self.palette.fault, (0.06 * cell).max(1.3 * self.ratio));
                self.circle((x, y), (0.5 * cell).max(2.6 * self.ratio));
                context.stroke();
            }
            Mark::Chosen => {
                self.pen(self.palette.fault, (0.06 * cell).max(2.5 * self.ratio));
                self.circle((x, y), (0.5 * cell).max(9.0 * self.ratio));
                context.stroke();
            }
            Mark::Cost(cost, best) => {
                // A disc in the square's own colour keeps the lines of attack out of the number.
                let ground = if (square.row + square.column) % 2 == 1 {
                    self.palette.dark
                } else {
                    self.palette.light
                };
                context.set_fill_style_str(if best { self.palette.outline } else { ground });
                self.circle((x, y), if best { 0.36 } else { 0.26 } * cell);
                context.fill();
                self.label(
                    &cost.to_string(),
                    (x, y),
                    0.38 * cell,
                    if best { WHITE } else { BLACK },
                );
            }
        }
    }

    /// None if there is no room for them.
    fn size_of_numbers(&self) -> Option<f64> {
        let cell = self.cell() / self.ratio;
        let is_zoomed = self.scene.view.span < self.scene.n.into();
        let smallest = if is_zoomed { SMALLEST_NUMBERED_ZOOMED } else { SMALLEST_NUMBERED };
        (cell >= smallest).then(|| (0.18 * cell).clamp(8.5, 12.0) * self.ratio)
    }

    /// The rows' numbers down the left edge, and the columns' along the bottom, where they fit.
    fn coordinates(&self) {
        let cell = self.cell();
        let Scene { n, view, .. } = self.scene;
        let Some(size) = self.size_of_numbers() else { return };
        let half_width = |text: &str| (0.2 + 0.32 * text.len() as f64) * size;
        for row in view.rows(*n) {
            let text = (row + 1).to_string();
            let (_, top) = self.point(0.0, row.into());
            // The columns' numbers have the bottom edge.
            if top + 2.4 * size > self.top + self.side && 2.0 * half_width(&text) > cell / 2.0 {
                continue;
            }
            self.label(
                &text,
                (self.left + half_width(&text) + self.ratio, top + 0.7 * size),
                size,
                NUMBERS,
            );
        }
        // A long number needs the room of several squares.
        let every = ((2.0 * half_width(&view.columns(*n).end.to_string()) + 0.3 * size) / cell)
            .ceil() as u32;
        for column in view.columns(*n).filter(|column| (column + 1) % every == 0) {
            let text = (column + 1).to_string();
            let (right, _) = self.point(f64::from(column + 1), 0.0);
            if every > 1 {
                self.pen(NUMBERS, self.ratio);
                self.line(
                    (right - cell / 2.0, self.top + self.side - 1.9 * size),
                    (right - cell / 2.0, self.top + self.side - 1.2 * size),
                );
                self.context.stroke();
            }
            self.label(
                &text,
                (right - half_width(&text) - self.ratio, self.top + self.side - 0.6 * size),
                size,
                NUMBERS,
            );
        }
    }

    pub fn label(&self, text: &str, (x, y): (f64, f64), size: f64, colour: &str) {
        self.context.set_font(&format!("500 {}px system-ui, sans-serif", size as u32));
        self.context.set_text_align("center");
        self.context.set_fill_style_str(colour);
        self.context.fill_text(text, x, y + 0.35 * size).ok();
    }

    fn attacks(&self) {
        self.pen(self.palette.fault, (0.06 * self.cell()).min(4.0 * self.ratio));
        for &[from, to] in &self.scene.attacks {
            self.line(self.centre(from), self.centre(to));
        }
        self.context.stroke();
    }

    fn piece(&self, piece: &Piece) {
        let context = self.context;
        let cell = self.cell();
        let (x, y) = self.point(piece.x, piece.y);
        context.set_global_alpha(if piece.faint { self.palette.faint } else { 1.0 });
        context.set_fill_style_str(if piece.colour == Colour::Black { BLACK } else { WHITE });
        self.pen(BLACK, 0.022 * cell);
        let right = self.left + self.side;
        let bottom = self.top + self.side;
        // An arrow keeps clear of the numbers along its edge.
        let size = self.size_of_numbers().unwrap_or(0.0);
        let digits = f64::from(self.scene.view.rows(self.scene.n).end.max(1).ilog10() + 1);
        if x + cell <= self.left {
            self.pointer((self.left + (0.3 + 0.64 * digits) * size, y + 0.5 * cell), (1.0, 0.0));
        } else if x >= right {
            self.pointer((right, y + 0.5 * cell), (-1.0, 0.0));
        } else if y + cell <= self.top {
            self.pointer((x + 0.5 * cell, self.top), (0.0, 1.0));
        } else if y >= bottom {
            self.pointer((x + 0.5 * cell, bottom - 1.1 * size), (0.0, -1.0));
        } else if cell >= SMALLEST_QUEEN * self.ratio {
            for polygon in QUEEN {
                let corner = |&(dx, dy): &(u8, u8)| {
                    (x + f64::from(dx) * cell / 100.0, y + f64::from(dy) * cell / 100.0)
                };
                self.polygon(polygon.iter().map(corner));
            }
            context.fill();
            context.stroke();
        } else {
            self.circle(
                (x + cell / 2.0, y + cell / 2.0),
                (0.5 * cell).max(if self.scene.view.is_distant() { 1.5 } else { 2.2 } * self.ratio),
            );
            context.fill();
        }
    }

    /// An arrowhead at the edge, for a queen who is out of view to that side.
    fn pointer(&self, (x, y): (f64, f64), inward: (f64, f64)) {
        let size = (0.25 * self.cell()).min(6.0 * self.ratio);
        let across = inward.0 * size;
        let down = inward.1 * size;
        let corner = |depth: f64, side: f64| {
            (x + depth * across + side * down, y + depth * down + side * across)
        };
        self.polygon([corner(0.6, 0.0), corner(2.0, -1.0), corner(2.0, 1.0)].into_iter());
        self.context.fill();
    }

    fn polygon(&self, corners: impl Iterator<Item = (f64, f64)>) {
        for (index, (x, y)) in corners.enumerate() {
            if index == 0 { self.context.move_to(x, y) } else { self.context.line_to(x, y) }
        }
        self.context.close_path();
    }
}
