//! Writes an answer in pieces, so that a huge one never has to be whole in memory.

use std::fmt::Write;

use serde::Deserialize;
use tsify::Tsify;

use crate::problem::{Formulation, Queens};

const ROWS_A_PIECE: u32 = 16_384;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Layout {
    /// A labelled line for each colour.
    Lines,
    /// A line for each queen, black first.
    Lab,
    /// A spreadsheet, with a column for each colour.
    Csv,
}

/// A spreadsheet's first line, for one colour and for two.
fn headers(formulation: Formulation) -> [&'static str; 2] {
    match formulation {
        Formulation::TwoColours => ["row,black\n", "row,black,white\n"],
        Formulation::Textbook => ["column,row\n", "column,black,white\n"],
    }
}

/// What leads the line of each colour, in English.
#[cfg(not(target_arch = "wasm32"))]
pub const LABELS: [&str; 2] = ["Black:", "White:"];

pub fn pieces(layout: Layout, colours: &[Queens]) -> u32 {
    let passes = if layout == Layout::Csv { 1 } else { colours.len() as u32 };
    passes * colours[0].n.div_ceil(ROWS_A_PIECE)
}

/// The piece with this index, or `None` past the last. Every row must have its queen.
pub fn piece(
    layout: Layout,
    formulation: Formulation,
    colours: &[Queens],
    labels: [&str; 2],
    index: u32,
) -> Option<String> {
    if index >= pieces(layout, colours) {
        return None;
    }
    let n = colours[0].n;
    let pieces_a_pass = n.div_ceil(ROWS_A_PIECE);
    let pass = (index / pieces_a_pass) as usize;
    let first = index % pieces_a_pass * ROWS_A_PIECE;
    let queens = colours[pass];

    let mut text = String::new();
    if first == 0 {
        text += match layout {
            Layout::Lines => labels[pass],
            Layout::Lab => "",
            Layout::Csv => headers(formulation)[colours.len() - 1],
        };
    }
    let mut push = |before: &str, index: u32, after: &str| {
        write!(text, "{before}{}{after}", index + 1).expect("a string takes any text");
    };
    for row in first..n.min(first + ROWS_A_PIECE) {
        match layout {
            Layout::Lines => push(" ", queens.column(row), if row + 1 == n { "\n" } else { "" }),
            Layout::Lab => push("", queens.column(row), "\n"),
            Layout::Csv => {
                push("", row, "");
                for (index, queens) in (1..).zip(colours) {
                    push(",", queens.column(row), if index == colours.len() { "\n" } else { "" });
                }
            }
        }
    }
    Some(text)
}
