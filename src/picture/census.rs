//! A picture of more queens than can be drawn one by one. It counts them into the cells of a grid, in
//! passes that each take an even sample of the rows, so that the first pass already shows the whole.

use serde::Serialize;
use tsify::Tsify;

use super::ramp::{self, Tint};
use super::view::View;
use crate::problem::Queens;

/// With fewer queens than this in view, the attacked ones are marked one by one, and not as heat.
pub const FEWEST_FOR_HEAT: f64 = 5000.0;

/// A pass takes blocks of neighbouring rows, which lie together in memory.
const BLOCK: u32 = 16;

/// A dot has its full strength from so many times the mean on.
const FULL_DOT: f64 = 5.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Subject {
    /// The share of a cell's queens that are attacked.
    Attacked,
    /// How many queens a cell has, against an even spread.
    Density,
    /// A cell has the colour of its queens, the more strongly the more it has.
    Dots,
}

/// How to read the picture of a census.
#[derive(Serialize, Tsify)]
pub struct Scale {
    pub kind: ScaleKind,
    /// Dots have none.
    pub ramp: &'static [Tint],
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum ScaleKind {
    Heat,
    /// A density whose passes are not all done.
    Sample,
    Density,
    /// A density with an emptier centre and long diagonals.
    Pattern,
    Dots,
}

#[derive(Clone, Copy, Default)]
struct Cell {
    /// Its black queens and its white ones.
    of_colour: [u32; 2],
    attacked: u32,
}

impl Cell {
    fn queens(&self) -> u32 {
        self.of_colour.iter().sum()
    }
}

#[derive(Clone)]
pub struct Census {
    pub view: View,
    pub subject: Subject,
    /// Cells across.
    pub side: usize,
    cells: Vec<Cell>,
    /// What each cell would have by now if all queens were spread evenly.
    even: f64,
    passes: u32,
    done: u32,
}

impl Census {
    /// A subject that needs more queens than are in view becomes dots.
    pub fn new(n: u32, view: View, wanted: Subject) -> Self {
        let queens = view.expected_queens(n);
        let (subject, side) = match wanted {
            Subject::Attacked if queens >= FEWEST_FOR_HEAT => {
                (wanted, (queens / 50.0).sqrt().min(32.0))
            }
            Subject::Density if queens >= 5e4 => (wanted, (queens / 500.0).sqrt().min(40.0)),
            _ => (Subject::Dots, if queens < 1e4 { 220.0 } else { 400.0 }),
        };
        // Whether a queen is attacked is far slower to read than its column.
        let rows_a_pass = if subject == Subject::Attacked { 60_000 } else { 1_000_000 };
        let side = side as usize;
        let passes = (view.rows(n).len() as u32).div_ceil(rows_a_pass);
        let cells = vec![Cell::default(); side * side];
        Self { view, subject, side, cells, even: 0.0, passes, done: 0 }
    }

    pub fn is_complete(&self) -> bool {
        self.done == self.passes
    }

    /// Makes the next pass.
    pub fn advance(&mut self, colours: &[Queens], is_attacked: impl Fn(u32) -> bool) {
        if self.is_complete() {
            return;
        }
        let n = colours[0].n;
        let View { x, y, span } = self.view;
        let side = self.side;
        let rows = self.view.rows(n);
        let columns = self.view.columns(n);
        let scale = side as f64 / span;
        let place = |line: u32, from: f64| {
            (((f64::from(line) + 0.5 - from) * scale) as usize).min(side - 1)
        };
        let blocks =
            (rows.start + self.done * BLOCK..rows.end).step_by((self.passes * BLOCK) as usize);
        for (colour, queens) in colours.iter().enumerate() {
            for first in blocks.clone() {
                for row in first..rows.end.min(first + BLOCK) {
                    let column = queens.column(row);
                    if columns.contains(&column) {
                        let cell = &mut self.cells[place(row, y) * side + place(column, x)];
                        cell.of_colour[colour] += 1;
                        cell.attacked += u32::from(is_attacked(row));
                    }
                }
            }
        }
        let queens = colours.len() as f64 * self.view.expected_queens(n);
        self.even += queens / f64::from(self.passes) / (side * side) as f64;
        self.done += 1;
    }

    pub fn transposed(&self) -> Self {
        let side = self.side;
        let cells =
            (0..side * side).map(|cell| self.cells[cell % side * side + cell / side]).collect();
        Self { cells, ..*self }
    }

    /// The cell's queens, in times the mean.
    fn level(&self, cell: usize) -> f64 {
        f64::from(self.cells[cell].queens()) / self.even
    }

    /// Red, green, blue and opacity for each cell. Dots leave an empty cell clear.
    pub fn pixels(&self) -> Vec<u8> {
        let opaque = |[red, green, blue]: [u8; 3]| [red, green, blue, u8::MAX];
        let pixel = |(index, cell): (usize, &Cell)| match self.subject {
            Subject::Attacked => {
                let share = f64::from(cell.attacked) / f64::from(cell.queens().max(1));
                opaque(ramp::colour(ramp::ATTACKED, share))
            }
            Subject::Density => opaque(ramp::colour(ramp::DENSITY, self.level(index))),
            Subject::Dots => {
                let opacity = (self.level(index) / FULL_DOT * 255.0) as u8;
                let [black, white] = cell.of_colour;
                if black >= white { [22, 24, 28, opacity] } else { [255, 255, 255, opacity] }
            }
        };
        self.cells.iter().enumerate().flat_map(pixel).collect()
    }

    pub fn scale(&self, n: u32) -> Scale {
        let side = self.side;
        let last = self.side - 1;
        let level = |(row, column)| self.level(row * side + column);
        let cross = (0..side).flat_map(|row| [(row, row), (row, last - row)]);
        let diagonals = cross.map(level).sum::<f64>() / (2 * side) as f64;
        let is_pattern =
            self.view.span == f64::from(n) && diagonals.max(level((side / 2, side / 2))) < 0.95;
        let (kind, ramp) = match self.subject {
            Subject::Attacked => (ScaleKind::Heat, ramp::ATTACKED),
            Subject::Density if !self.is_complete() => (ScaleKind::Sample, ramp::DENSITY),
            Subject::Density if is_pattern => (ScaleKind::Pattern, ramp::DENSITY),
            Subject::Density => (ScaleKind::Density, ramp::DENSITY),
            Subject::Dots => (ScaleKind::Dots, &[][..]),
        };
        Scale { kind, ramp }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::finish;

    #[test]
    fn its_passes_count_each_queen_once() {
        let run = finish("n=2500001 algorithm=formula");
        let mut census = Census::new(run.n(), View::whole(run.n()), Subject::Density);
        while !census.is_complete() {
            census.advance(&run.colours(), |_| false);
        }
        let total =
            |colour: usize| census.cells.iter().map(|cell| cell.of_colour[colour]).sum::<u32>();
        assert_eq!((census.passes, total(0), total(1)), (3, run.n(), run.n()));
        assert!((census.even * 1600.0 - 5_000_002.0).abs() < 1e-3);
    }
}
