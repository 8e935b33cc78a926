//! What backtracking may try next, kept as a stack with one level for each queen on the board.

use super::Decision;
use crate::problem::Square;

/// A set of columns on a board of at most 64, a bit each.
type Columns = u64;

/// The deepest stack: a level for each of 64 rows, and one for the full board.
const LEVELS: usize = 65;

pub trait Choices {
    /// Starts again from an empty board, where each row may use its `open` columns.
    fn reset(&mut self, open: &[Columns]);

    /// Takes the next square to try with `depth` queens on the board, and readies the next level.
    fn take(&mut self, depth: usize) -> Option<Square>;

    /// Whether a square is left to try with `depth` queens on the board.
    fn any(&self, depth: usize) -> bool;

    /// Why the square taken at `depth` came next.
    fn reason(&self, depth: usize) -> Decision;
}

fn take_lowest(columns: &mut Columns) -> Option<u32> {
    let lowest = (*columns != 0).then_some(columns.trailing_zeros());
    *columns &= columns.wrapping_sub(1);
    lowest
}

/// The rows from the top, and in each the lowest safe column first.
pub struct InRowOrder {
    levels: [Attacks; LEVELS],
}

/// The columns of one row that the queens above it attack, in each of the three directions.
#[derive(Clone, Copy, Default)]
struct Attacks {
    open: Columns,
    down: Columns,
    left: Columns,
    right: Columns,
    untried: Columns,
}

impl Default for InRowOrder {
    fn default() -> Self {
        Self { levels: [Attacks::default(); LEVELS] }
    }
}

impl Choices for InRowOrder {
    fn reset(&mut self, open: &[Columns]) {
        for (level, &open) in self.levels.iter_mut().zip(open) {
            *level = Attacks { open, untried: open, ..Attacks::default() };
        }
    }

    fn take(&mut self, depth: usize) -> Option<Square> {
        let column = take_lowest(&mut self.levels[depth].untried)?;
        let above = self.levels[depth];
        let queen = 1 << column;
        let below = &mut self.levels[depth + 1];
        below.down = above.down | queen;
        below.left = (above.left | queen) >> 1;
        below.right = (above.right | queen) << 1;
        below.untried = below.open & !(below.down | below.left | below.right);
        Some(Square::new(depth as u32, column))
    }

    fn any(&self, depth: usize) -> bool {
        self.levels[depth].untried != 0
    }

    fn reason(&self, _: usize) -> Decision {
        Decision::LowestColumn
    }
}

/// Forward checking: the row with the fewest squares left, or a column that only one row can use.
#[derive(Default)]
pub struct FewestFirst {
    levels: Vec<Domains>,
}

#[derive(Clone)]
struct Domains {
    /// The columns that each empty row can still use.
    open: [Columns; 64],
    /// A bit for each row, and each column, that has no queen.
    empty_rows: u64,
    empty_columns: Columns,
    row: u32,
    untried: Columns,
    lone_column: bool,
}

impl Domains {
    /// Decides which row comes next. Nothing is left to try if a row or a column has no square.
    fn choose(&mut self) {
        let mut fewest = u32::MAX;
        let mut once = 0;
        let mut twice = 0;
        let mut rows = self.empty_rows;
        while let Some(row) = take_lowest(&mut rows) {
            let open = self.open[row as usize];
            twice |= once & open;
            once |= open;
            if open.count_ones() < fewest {
                fewest = open.count_ones();
                self.row = row;
                self.untried = open;
            }
        }
        let lone = once & !twice;
        self.lone_column = fewest > 1 && lone != 0;
        if once != self.empty_columns || self.empty_rows == 0 {
            self.untried = 0;
        } else if self.lone_column {
            self.untried = 1 << lone.trailing_zeros();
            let mut rows = self.empty_rows;
            self.row = std::iter::from_fn(|| take_lowest(&mut rows))
                .find(|&row| self.open[row as usize] & self.untried != 0)
                .unwrap_or(self.row);
        }
    }
}

impl Choices for FewestFirst {
    fn reset(&mut self, open: &[Columns]) {
        let all = u64::MAX >> (64 - open.len());
        let mut first = Domains {
            open: [0; 64],
            empty_rows: all,
            empty_columns: all,
            row: 0,
            untried: 0,
            lone_column: false,
        };
        first.open[..open.len()].copy_from_slice(open);
        first.choose();
        self.levels.resize(open.len() + 1, first.clone());
        self.levels[0] = first;
    }

    fn take(&mut self, depth: usize) -> Option<Square> {
        let [now, next, ..] = &mut self.levels[depth..] else { return None };
        let column = take_lowest(&mut now.untried)?;
        let queen: Columns = 1 << column;
        next.empty_rows = now.empty_rows & !(1 << now.row);
        next.empty_columns = now.empty_columns & !queen;
        let mut rows = next.empty_rows;
        while let Some(row) = take_lowest(&mut rows) {
            let distance = row.abs_diff(now.row);
            let attacked = queen | queen << distance | queen >> distance;
            next.open[row as usize] = now.open[row as usize] & !attacked;
        }
        next.choose();
        Some(Square::new(now.row, column))
    }

    fn any(&self, depth: usize) -> bool {
        self.levels[depth].untried != 0
    }

    fn reason(&self, depth: usize) -> Decision {
        if self.levels[depth].lone_column { Decision::LoneColumn } else { Decision::FewestSquares }
    }
}
