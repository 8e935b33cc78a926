//! Paints a scene on the page's canvas.

use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, ImageData, OffscreenCanvas};

use super::census::{Census, Subject};
use super::palette::{BLACK, Palette, WHITE};
use super::scene::{Mark, Piece, Scene};
use super::{QUEEN, is_dark};
use crate::problem::{Colour, Square};

/// Below these sizes of a square, in CSS pixels, the chequering goes, queens become dots, and
/// there is no room for a number.
const SMALLEST_SQUARE: f64 = 5.0;
const SMALLEST_QUEEN: f64 = 11.0;
const SMALLEST_NUMBERED: f64 = 20.0;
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
        if let Some(census) = &self.scene.census {
            self.census(census);
        }
        let marks = |wanted: fn(Mark) -> bool| {
            for &(square, mark) in self.scene.marks.iter().filter(|(_, mark)| wanted(*mark)) {
                self.mark(square, mark);
            }
        };
        marks(|mark| !mark.is_ring() && !matches!(mark, Mark::Cost(..)));
        self.trails();
        self.attacks();
        marks(|mark| matches!(mark, Mark::Cost(..)));
        self.scene.pieces.iter().for_each(|piece| self.piece(piece));
        marks(Mark::is_ring);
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
        let size = self.cell() / self.ratio;
        let strength =
            ((size - SMALLEST_SQUARE) / (FULL_CHEQUERING - SMALLEST_SQUARE)).clamp(0.0, 1.0);
        context.set_fill_style_str(self.palette.light);
        context.fill_rect(self.left, self.top, self.side, self.side);
        if strength > 0.0 {
            context.set_fill_style_str(self.palette.dark);
            context.set_global_alpha(strength);
            for row in view.rows(*n) {
                let squares = view.columns(*n).map(|column| Square::new(row, column));
                squares.filter(|&square| is_dark(square)).for_each(|square| self.fill(square));
            }
        }
        context.set_fill_style_str(self.palette.ground);
        context.set_global_alpha(1.0 - strength);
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
            .ok()?;
        if census.subject != Subject::Dots {
            self.part_cells(cells);
        }
        Some(())
    }

    /// Thin lines show that each cell is one count, and no blur.
    fn part_cells(&self, cells: u32) {
        self.pen("#ffffff55", self.ratio);
        for index in 1..cells {
            let at = (self.side * f64::from(index) / f64::from(cells)).round() + 0.5;
            self.line((self.left + at, self.top), (self.left + at, self.top + self.side));
            self.line((self.left, self.top + at), (self.left + self.side, self.top + at));
        }
        self.context.stroke();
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
                let is_refused = mark == Mark::Refused;
                let colour = if is_refused { self.palette.trail } else { self.palette.outline };
                self.pen(colour, 0.03 * cell);
                context.rect(x - 0.41 * cell, y - 0.41 * cell, 0.82 * cell, 0.82 * cell);
                self.stroke_dashed(0.08 * cell, 0.09 * cell);
            }
            Mark::Left if roomy => {
                context.set_fill_style_str(self.palette.trail);
                self.circle((x, y), (0.08 * cell).max(2.0 * self.ratio));
                context.fill();
            }
            Mark::Found => {
                // Both lines through it, as either may be the row that was asked for.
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
            Mark::Tabu(steps) => self.tabu(square, steps),
            Mark::Active | Mark::Refused | Mark::EmptyRow | Mark::Left => {}
            Mark::Fault => {
                self.pen(self.palette.fault, (0.06 * cell).max(1.3 * self.ratio));
                self.circle((x, y), (0.5 * cell).max(2.6 * self.ratio));
                context.stroke();
            }
            Mark::Magnified => {
                for (colour, width) in [(WHITE, 4.0), (BLACK, 1.5)] {
                    self.pen(colour, width * self.ratio);
                    self.circle((x, y), 5.0 * self.ratio);
                    context.stroke();
                }
            }
            Mark::Chosen => {
                self.pen(self.palette.fault, (0.06 * cell).max(2.5 * self.ratio));
                self.circle((x, y), (0.5 * cell).max(9.0 * self.ratio));
                context.stroke();
            }
            Mark::Cost(cost, is_best) => self.cost(square, cost, is_best),
        }
    }

    /// A tint, with the steps that are left in the top right corner.
    fn tabu(&self, square: Square, steps: u64) {
        let cell = self.cell();
        self.context.set_fill_style_str("#7a3fa866");
        self.fill(square);
        if cell >= SMALLEST_NUMBERED * self.ratio {
            let text = if steps > 99 { "99+".into() } else { steps.to_string() };
            let size = (0.24 * cell).max(9.0 * self.ratio);
            let (x, y) = self.centre(square);
            let across = x + 0.46 * cell - 0.3 * size * text.len() as f64;
            let down = y - 0.5 * cell + 0.7 * size;
            self.label(&text, (across, down), size, BLACK);
        }
    }

    /// A disc under the number keeps the lines of attack out of it.
    fn cost(&self, square: Square, cost: u64, is_best: bool) {
        let centre = self.centre(square);
        let ground = if is_dark(square) { self.palette.dark } else { self.palette.light };
        let radius = if is_best { 0.36 } else { 0.26 };
        self.context.set_fill_style_str(if is_best { self.palette.outline } else { ground });
        self.circle(centre, radius * self.cell());
        self.context.fill();
        let ink = if is_best { WHITE } else { BLACK };
        self.label(&cost.to_string(), centre, 0.38 * self.cell(), ink);
    }

    pub fn label(&self, text: &str, (x, y): (f64, f64), size: f64, colour: &str) {
        self.context.set_font(&format!("500 {}px system-ui, sans-serif", size as u32));
        self.context.set_text_align("center");
        self.context.set_fill_style_str(colour);
        self.context.fill_text(text, x, y + 0.35 * size).ok();
    }

    fn attacks(&self) {
        self.pen(self.palette.fault, (0.05 * self.cell()).min(3.2 * self.ratio));
        for &[from, to] in &self.scene.attacks {
            self.line(self.centre(from), self.centre(to));
        }
        self.context.stroke();
    }

    fn trails(&self) {
        let cell = self.cell();
        if cell < SMALLEST_QUEEN * self.ratio {
            return;
        }
        let width = (0.045 * cell).clamp(1.5 * self.ratio, 3.0 * self.ratio);
        self.pen(self.palette.trail, width);
        for &[from, to] in &self.scene.trails {
            self.line(self.centre(to), self.centre(from));
        }
        self.stroke_dashed(0.3 * width, 2.2 * width);
    }

    fn stroke_dashed(&self, dash: f64, gap: f64) {
        self.context.set_line_dash(&js_sys::Array::of2(&dash.into(), &gap.into())).ok();
        self.context.stroke();
        self.context.set_line_dash(&js_sys::Array::new()).ok();
    }

    fn piece(&self, piece: &Piece) {
        let context = self.context;
        let cell = self.cell();
        let (x, y) = self.point(piece.x, piece.y);
        context.set_fill_style_str(if piece.colour == Colour::Black { BLACK } else { WHITE });
        context.set_stroke_style_str(BLACK);
        context.begin_path();
        // A full pixel of outline would make a small white queen look black.
        context.set_line_width((0.022 * cell * piece.size).max(0.55 * self.ratio));
        let right = self.left + self.side;
        let bottom = self.top + self.side;
        if x + cell <= self.left {
            self.pointer((self.left, y + 0.5 * cell), (1.0, 0.0));
        } else if x >= right {
            self.pointer((right, y + 0.5 * cell), (-1.0, 0.0));
        } else if y + cell <= self.top {
            self.pointer((x + 0.5 * cell, self.top), (0.0, 1.0));
        } else if y >= bottom {
            self.pointer((x + 0.5 * cell, bottom), (0.0, -1.0));
        } else if cell >= SMALLEST_QUEEN * self.ratio {
            for polygon in QUEEN {
                let along = |part: u8| cell * (0.5 + (f64::from(part) / 100.0 - 0.5) * piece.size);
                let corner = |&(across, down): &(u8, u8)| (x + along(across), y + along(down));
                self.polygon(polygon.iter().map(corner));
            }
            context.fill();
            context.stroke();
        } else {
            let smallest = if self.scene.view.is_distant() { 1.5 } else { 2.2 };
            let radius = (0.5 * cell).max(smallest * self.ratio);
            self.circle((x + cell / 2.0, y + cell / 2.0), radius * piece.size);
            context.fill();
        }
    }

    /// An arrowhead at the edge, for a queen that is out of view to that side.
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
