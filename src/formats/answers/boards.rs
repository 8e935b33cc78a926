//! Finds single boards one after another, for the reader of runs: in lists, in squares and in drawings.

use std::ops::Range;

use super::gather::chess_squares;
use super::line::{Line, List};
use super::numbers::{Number, values};
use super::{FEWEST, grid, list};
use crate::text::Message;

/// The most bytes in a line. The largest board takes less, even as a grid.
pub const LONGEST_LINE: usize = 4_000_000;

pub enum Shape {
    Columns(Vec<i32>),
    /// A row and a column for each queen.
    Squares(Vec<(i32, i32)>),
    /// A list that cannot be read, and why.
    Spoiled(Message),
}

pub struct Seen {
    pub shape: Shape,
    /// The byte at which it begins.
    pub at: usize,
    /// Whether it is a string of digits, such as `15863724`.
    pub is_packed: bool,
}

/// Each line that has a board, as its bytes and its boards. A line goes on while a bracket is open.
/// One that passes `LONGEST_LINE` is broken off there, and comes even if it has no board.
pub fn on_lines(text: &str) -> impl Iterator<Item = (Range<usize>, Vec<Seen>)> {
    let mut line = Line::default();
    let mut numbers = Vec::new();
    let lines = std::iter::from_fn(move || {
        numbers.clear();
        let mut ends = line.place.end + LONGEST_LINE + 1..text.len();
        let text = ends.find_map(|end| text.get(..end)).unwrap_or(text);
        line.read(text, &mut numbers).then(|| (line.place.clone(), of_line(text, &line, &numbers)))
    });
    lines.filter(|(place, boards)| !boards.is_empty() || place.len() > LONGEST_LINE)
}

fn of_line(text: &str, line: &Line, numbers: &[Number]) -> Vec<Seen> {
    let columns = |list: &[Number]| Seen {
        shape: Shape::Columns(values(list).collect()),
        at: list[0].at as usize,
        is_packed: false,
    };
    let of_list = |list: &List| {
        let own = &numbers[list.numbers.clone()];
        match list.flaw(text) {
            Some(cause) => {
                Seen { shape: Shape::Spoiled(cause), at: own[0].at as usize, is_packed: false }
            }
            None => columns(own),
        }
    };
    let mut found: Vec<_> = line.lists.iter().filter(|list| list.is_long()).map(of_list).collect();
    if !found.is_empty() {
        return found;
    }
    let mut squares: Vec<_> = line.pairs.iter().map(|&at| [numbers[at], numbers[at + 1]]).collect();
    if squares.len() < FEWEST && line.words.len() >= FEWEST {
        squares = chess_squares(text, line);
    }
    if squares.len() >= FEWEST {
        let shape =
            Shape::Squares(squares.iter().map(|[row, column]| (row.value, column.value)).collect());
        found.push(Seen { shape, at: squares[0][0].at as usize, is_packed: false });
    } else {
        let packed = numbers.iter().filter_map(|number| list::packed(text, number));
        let fits =
            |digits: &Vec<Number>| values(digits).all(|digit| digit as usize <= digits.len());
        found
            .extend(packed.filter(fits).map(|digits| Seen { is_packed: true, ..columns(&digits) }));
    }
    found
}

/// Each drawn board, with its bytes. Of two colours, the first counts.
pub fn drawn(text: &str) -> impl Iterator<Item = (Range<usize>, Vec<(i32, i32)>)> {
    // A placement counts its rows from 0 and its columns from 1.
    grid::one_by_one(text).map(|(place, board)| {
        let squares = board.queens().map(|(row, column)| (row, column - 1));
        (place.start as usize..place.end as usize, squares.collect())
    })
}
