//! A random greedy start, then repair by swaps (Sosič and Gu, 1994).
//!
//! Give each row a safe column while there is one. The few rows left over take the columns left
//! over, and their queens are loose. Swap each loose queen with random others until a swap leaves
//! both safe. After too many failures in a row, start again.

use serde::Serialize;
use tsify::Tsify;

use super::{Avoids, Limits, Parameters};
use crate::problem::Forbidden;
use crate::search::huge::{self, SettledBoard};
use crate::search::{
    Context, Details, Outcome, Recovery, Setback, Solver, Standing, Step, SuspectRows, Work,
};
use crate::work::OutOfMemory;

/// The most swaps that are tried for one loose queen.
const MOST_FAILURES: u32 = 7000;

struct Repairer {
    board: SettledBoard,
    /// Swaps in a row that were not made.
    failures: u32,
}

impl Solver for Repairer {
    fn step(&mut self, cx: &mut Context) -> Work {
        let Some(&row) = self.board.loose().last() else {
            return match self.board.place_safely(cx) {
                Some(rows) => Work::placements(rows),
                None => self.board.place_leftovers(),
            };
        };
        let other = cx.dice.other(self.board.n(), row);
        let made = self.board.swap_if_safe(row, other, cx);
        self.failures = if made { 0 } else { self.failures + 1 };
        Work::step(made, 0)
    }

    fn prepare(&mut self, cx: &mut Context) -> Standing {
        if self.board.prepare(cx) {
            Standing::Busy
        } else if self.board.is_solved() {
            Standing::Over(Outcome::Solved)
        } else if self.failures >= MOST_FAILURES.min(3 * self.board.n()) {
            Standing::Over(Outcome::Stuck(Setback::Unrepaired))
        } else {
            Standing::Ready
        }
    }

    fn start_over(&mut self) {
        self.board.clear();
        self.failures = 0;
    }

    fn retry(&mut self, setback: Setback, _: &mut Context) -> Recovery {
        if let Setback::Collision { square, .. } = setback {
            self.board.loosen(square);
            self.failures = 0;
            return Recovery::QueenLoosened { row: square.row };
        }
        self.start_over();
        Recovery::NewBoard
    }

    fn last_step(&self, forbidden: &Forbidden) -> Option<Step> {
        self.board.last_step(forbidden)
    }

    fn columns(&self) -> &[u32] {
        self.board.columns()
    }

    fn pairs(&self) -> u64 {
        self.board.pairs()
    }

    fn details(&self, forbidden: &Forbidden) -> Details<'_> {
        Details {
            trespassers: self.board.cost(forbidden) - self.board.pairs(),
            suspects: SuspectRows::Listed(self.board.loose()),
            ..Details::default()
        }
    }
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct GreedyRepair {}

impl Parameters for GreedyRepair {
    fn solver(&self, n: u32) -> Result<Box<dyn Solver>, OutOfMemory> {
        Ok(Box::new(Repairer { board: SettledBoard::new(n)?, failures: 0 }))
    }

    fn limits(&self, n: u32) -> Limits {
        Limits { largest: 100_000_000, max_steps: 10_000_000 + 20 * u64::from(n), bytes_a_row: 5 }
    }

    fn avoids(&self) -> Avoids {
        Avoids::BlackQueens
    }

    fn is_tuned_for(&self, n: u32) -> bool {
        huge::is_huge(n)
    }
}
