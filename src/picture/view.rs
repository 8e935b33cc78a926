//! The part of a board that is looked at.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::problem::{Formulation, Queens, Square};

/// With no more rows than this in view, each queen is drawn.
const MOST_ROWS_DRAWN: f64 = 2500.0;
/// With more rows than this in view, a square is too small to be seen.
pub const MOST_ROWS_NEAR: f64 = 256.0;

/// A square part of the board, in squares from its top left corner.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, Tsify)]
pub struct View {
    pub x: f64,
    pub y: f64,
    pub span: f64,
}

impl View {
    pub fn whole(n: u32) -> Self {
        Self { x: 0.0, y: 0.0, span: n.into() }
    }

    /// Takes a view from the drawn board to the core's, or back.
    pub fn transposed_for(self, formulation: Formulation) -> Self {
        if formulation == Formulation::Textbook {
            Self { x: self.y, y: self.x, ..self }
        } else {
            self
        }
    }

    fn covered(&self, from: f64, n: u32) -> Range<u32> {
        from as u32..n.min((from + self.span).ceil() as u32)
    }

    pub fn rows(&self, n: u32) -> Range<u32> {
        self.covered(self.y, n)
    }

    pub fn columns(&self, n: u32) -> Range<u32> {
        self.covered(self.x, n)
    }

    /// The queens of the rows in view.
    pub fn queens(&self, queens: Queens) -> impl Iterator<Item = Square> {
        self.rows(queens.n).filter_map(move |row| queens.square(row))
    }

    /// Whether it has too many rows to draw each queen.
    pub fn is_crowded(&self) -> bool {
        self.span > MOST_ROWS_DRAWN
    }

    /// Whether a square is too small to be seen, and a queen is only a dot.
    pub fn is_distant(&self) -> bool {
        self.span > MOST_ROWS_NEAR
    }

    /// How many queens of a colour it holds, if they are spread evenly.
    pub fn expected_queens(&self, n: u32) -> f64 {
        self.span * self.span / f64::from(n)
    }

    /// Of the queens in the rows around a point, the nearest, and one that is in view if any is.
    pub fn nearest(&self, queens: Queens, (x, y): (f64, f64), rows: f64) -> Option<Square> {
        let around = Self { y: y - rows / 2.0, span: rows, ..*self };
        let down = self.rows(queens.n);
        let across = self.columns(queens.n);
        around.queens(queens).min_by_key(|&Square { row, column }| {
            let distance = (f64::from(column) - x).abs().max((f64::from(row) - y).abs());
            (!(down.contains(&row) && across.contains(&column)), distance as u32)
        })
    }
}
