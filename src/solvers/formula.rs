//! The closed-form placement (Hoffman, Loessi and Moore, 1969). It does no search at all: each
//! row's column is worked out from N, so every seed gives the same board.
//!
//! Its half turn never collides: that slides each staircase queen one square along its own
//! diagonal, where no other queen can be.

use serde::Serialize;
use tsify::Tsify;

use super::{Avoids, Limits, Parameters};
use crate::problem::{Forbidden, Square};
use crate::search::{Action, Context, Decision, Outcome, Solver, Standing, Step, Work};
use crate::work::{OutOfMemory, memory};

/// Two staircases of knight's moves fill the largest even board. They leave its long diagonal
/// free, so an odd board takes its last queen in the corner.
fn column(n: u32, row: u32) -> u32 {
    let even = n & !1;
    let half = n / 2;
    let wrapped = |column| if column < even { column } else { column - even };
    match (even % 6 == 2, row < half) {
        _ if row == even => row,
        (false, true) => 2 * row + 1,
        (false, false) => 2 * (row - half),
        (true, true) => wrapped(2 * row + half - 1),
        (true, false) => even - 1 - wrapped(2 * (even - 1 - row) + half - 1),
    }
}

const ROWS_AT_A_TIME: u64 = 256;

/// The rows that are written down so far.
struct Rows {
    n: u32,
    columns: Vec<u32>,
}

impl Solver for Rows {
    fn prepare(&mut self, _: &mut Context) -> Standing {
        let done = self.columns.len() == self.n as usize;
        if done { Standing::Over(Outcome::Solved) } else { Standing::Ready }
    }

    fn step(&mut self, cx: &mut Context) -> Work {
        let n = self.n;
        let first = self.columns.len() as u32;
        let rows = ROWS_AT_A_TIME.min(cx.steps_left()).min((n - first).into());
        self.columns.extend((first..first + rows as u32).map(|row| column(n, row)));
        cx.evaluated(0, rows.div_ceil(8));
        Work::placements(rows)
    }

    fn start_over(&mut self) {
        self.columns.clear();
    }

    fn last_step(&self, _: &Forbidden) -> Option<Step> {
        let square = Square::new(self.columns.len().checked_sub(1)? as u32, *self.columns.last()?);
        Some(Step::new(Action::Place { square }, Decision::Formula))
    }

    fn columns(&self) -> &[u32] {
        &self.columns
    }
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Formula {}

impl Parameters for Formula {
    fn solver(&self, n: u32) -> Result<Box<dyn Solver>, OutOfMemory> {
        Ok(Box::new(Rows { n, columns: memory::reserve(n as usize)? }))
    }

    fn limits(&self, n: u32) -> Limits {
        Limits { largest: 100_000_000, max_steps: n.into(), bytes_a_row: 4 }
    }

    fn avoids(&self) -> Avoids {
        Avoids::Nothing
    }

    fn can_get_stuck(&self) -> bool {
        false
    }
}
