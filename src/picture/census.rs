//! A picture of more queens than can be drawn one by one. It counts them into the cells of a grid, in
//! passes that each take an even sample of the rows, so that the first pass already shows the whole.

use serde::Serialize;
use tsify::Tsify;

use super::view::View;
use crate::problem::Queens;

/// With fewer queens than this in view, the attacked ones are marked one by one, and not as heat.
pub const FEWEST_FOR_HEAT: f64 = 5000.0;

/// A pass takes blocks of neighbouring rows, which lie together in memory.
const BLOCK: u32 = 16;

/// From nothing to the most, as red, green and blue. The page's legend has the same.
const HEAT: [[f64; 3]; 2] = [[236.0, 226.0, 221.0], [194.0, 56.0, 10.0]];
const DENSITY: [[f64; 3]; 2] = [[206.0, 220.0, 226.0], [20.0, 74.0, 92.0]];
/// The ends of the scale of density, in times the mean.
const DENSITIES: (f64, f64) = (0.5, 1.3);
/// A dot has its full strength from so many times the mean on.
const FULL_DOT: f64 = 5.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Subject {
    /// How many attacked queens a cell has, from none to as many as an even spread has queens.
    Attacked,
    /// How many queens a cell has, against an even spread.
    Density,
    /// A cell has the colour of its queens, the more strongly the more it has.
    Dots,
}

/// What the legend has to say of a census.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Scale {
    Heat,
    /// A density whose passes are not all done.
    Sample,
    Density,
    /// A density with an emptier centre and long diagonals.
    Pattern,
    Dots,
}

#[derive(Clone)]
pub struct Census {
    pub view: View,
    pub subject: Subject,
    /// Cells across.
    pub side: usize,
    /// For each cell, its black queens and its white ones.
    cells: Vec<[u32; 2]>,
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
        // Whether a queen is attacked is far slower to read than her column.
        let rows_a_pass = if subject == Subject::Attacked { 60_000 } else { 1_000_000 };
        let side = side as usize;
        let passes = (view.rows(n).len() as u32).div_ceil(rows_a_pass);
        Self { view, subject, side, cells: vec![[0; 2]; side * side], even: 0.0, passes, done: 0 }
    }

    pub fn is_complete(&self) -> bool {
        self.done == self.passes
    }

    /// Makes the next pass, over the queens of those rows that `counts`.
    pub fn advance(&mut self, colours: &[Queens], counts: impl Fn(u32) -> bool) {
        if self.is_complete() {
            return;
        }
        let n = colours[0].n;
        let View { x, y, span } = self.view;
        let side = self.side;
        let rows = self.view.rows(n);
        let columns = self.view.columns(n);
        let scale = side as f64 / span;
        let cell = |line: u32, from: f64| {
            (((f64::from(line) + 0.5 - from) * scale) as usize).min(side - 1)
        };
        let blocks =
            (rows.start + self.done * BLOCK..rows.end).step_by((self.passes * BLOCK) as usize);
        for (colour, queens) in colours.iter().enumerate() {
            for first in blocks.clone() {
                for row in first..rows.end.min(first + BLOCK) {
                    let column = queens.column(row);
                    if columns.contains(&column) {
                        self.cells[cell(row, y) * side + cell(column, x)][colour] +=
                            u32::from(counts(row));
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

    fn level(&self, cell: usize) -> f64 {
        f64::from(self.cells[cell][0] + self.cells[cell][1]) / self.even
    }

    /// Red, green, blue and opacity for each cell. Dots leave an empty cell clear.
    pub fn pixels(&self) -> Vec<u8> {
        let mix = |[from, to]: [[f64; 3]; 2], share: f64| {
            let [red, green, blue] = [0, 1, 2]
                .map(|part| (from[part] + (to[part] - from[part]) * share.clamp(0.0, 1.0)) as u8);
            [red, green, blue, u8::MAX]
        };
        let pixel = |cell: usize| match (self.subject, self.cells[cell]) {
            // The square root keeps the last few attacked queens visible. The legend marks where 10% is.
            (Subject::Attacked, _) => mix(HEAT, self.level(cell).sqrt()),
            (Subject::Density, _) => {
                mix(DENSITY, (self.level(cell) - DENSITIES.0) / (DENSITIES.1 - DENSITIES.0))
            }
            (Subject::Dots, [black, white]) => {
                let opacity = (self.level(cell) / FULL_DOT * 255.0) as u8;
                if black >= white { [22, 24, 28, opacity] } else { [255, 255, 255, opacity] }
            }
        };
        (0..self.cells.len()).flat_map(pixel).collect()
    }

    pub fn scale(&self, n: u32) -> Scale {
        let side = self.side;
        let last = self.side - 1;
        let level = |(row, column)| self.level(row * side + column);
        let cross = (0..side).flat_map(|row| [(row, row), (row, last - row)]);
        let diagonals = cross.map(level).sum::<f64>() / (2 * side) as f64;
        let is_pattern =
            self.view.span == f64::from(n) && diagonals.max(level((side / 2, side / 2))) < 0.95;
        match self.subject {
            Subject::Attacked => Scale::Heat,
            Subject::Density if !self.is_complete() => Scale::Sample,
            Subject::Density if is_pattern => Scale::Pattern,
            Subject::Density => Scale::Density,
            Subject::Dots => Scale::Dots,
        }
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
            census.advance(&run.colours(), |_| true);
        }
        let total = |colour: usize| census.cells.iter().map(|cell| cell[colour]).sum::<u32>();
        assert_eq!((census.passes, total(0), total(1)), (3, run.n(), run.n()));
        assert!((census.even * 1600.0 - 5_000_002.0).abs() < 1e-3);
    }
}
