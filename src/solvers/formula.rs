//! The closed-form placement (Hoffman, Loessi and Moore, 1969). It does no search at all: each
//! row's column is worked out from N, so every seed gives the same board.

use super::{Algorithm, Limits, Outcome, Setback, Solver};
use crate::context::Context;
use crate::memory;
use crate::message::message;
use crate::queens::Square;
use crate::settings::White;
use crate::step::Step;

pub const ALGORITHM: Algorithm = Algorithm {
    name: "formula",
    settings: &[],
    complete: |settings| match settings.white {
        White::Search => Err(message!("error.formula-search")),
        _ => Ok(()),
    },
    limits: |settings| Limits {
        largest: 100_000_000,
        quick: u32::MAX,
        max_steps: settings.n.into(),
        bytes_a_row: 4,
    },
    build: |settings| {
        Ok(Box::new(Formula { n: settings.n, columns: memory::reserve(settings.n as usize)? }))
    },
};

const ROWS_AT_A_TIME: u64 = 256;

/// Two staircases of knight's moves fill the largest even board. They leave its long diagonal
/// free, so an odd board takes its last queen in the corner.
#[inline(always)]
fn column(n: u32, row: u32) -> u32 {
    let (even, half) = (n & !1, n / 2);
    let wrapped = |column| if column < even { column } else { column - even };
    match (even % 6 == 2, row < half) {
        _ if row == even => row,
        (false, true) => 2 * row + 1,
        (false, false) => 2 * (row - half),
        (true, true) => wrapped(2 * row + half - 1),
        (true, false) => even - 1 - wrapped(2 * (even - 1 - row) + half - 1),
    }
}

struct Formula {
    n: u32,
    columns: Vec<u32>,
}

impl Solver for Formula {
    fn search(&mut self, cx: &mut Context) -> Outcome {
        let n = self.n;
        while cx.has_budget() {
            let row = self.columns.len() as u32;
            let rows = ROWS_AT_A_TIME.min(cx.steps_left()).min((n - row).into());
            if rows == 0 {
                return if row == n { Outcome::Solved } else { Outcome::Halted };
            }
            let last = row + rows as u32 - 1;
            let mut piece = [0; ROWS_AT_A_TIME as usize];
            for (slot, row) in piece[..rows as usize].iter_mut().zip(row..) {
                *slot = column(n, row);
            }
            self.columns.extend_from_slice(&piece[..rows as usize]);
            cx.spend(rows.div_ceil(8));
            cx.counters.accepted += rows;
            cx.steps(rows, || {
                Step::placing(Square::new(last, column(n, last)), message!("step.formula"))
            });
        }
        Outcome::Paused
    }

    /// The half turn slides each staircase queen one square along its own diagonal, where no other
    /// queen can be, so there is never a setback.
    fn retry(&mut self, _: Setback, _: &mut Context) {
        self.columns.clear();
    }

    fn columns(&self) -> &[u32] {
        &self.columns
    }
}
