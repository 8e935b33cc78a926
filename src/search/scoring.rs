//! A neighbour of a board, and the ways to find its cost.

use serde::Serialize;
use tsify::Tsify;

use super::Context;
use crate::board::{Board, Move};
use crate::problem::count_pairs;

/// A move, with its change in cost.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Neighbour {
    pub step: Move,
    pub delta: i64,
}

impl Neighbour {
    pub fn is_better(self) -> bool {
        self.delta < 0
    }

    /// Whether it costs just as much as the board.
    pub fn is_level(self) -> bool {
        self.delta == 0
    }
}

/// How a neighbour's cost is found. The run is the same either way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Scoring {
    /// From the counts of the lines that the move touches.
    Incremental,
    /// By looking at every pair of queens.
    Rescan,
}

impl Scoring {
    /// Scores a move, which counts as an evaluation.
    #[inline(always)]
    pub(super) fn score(self, board: &Board, step: Move, cx: &mut Context) -> Neighbour {
        cx.evaluated(1, 1);
        let delta = match self {
            Self::Incremental => board.delta(step, &cx.forbidden),
            Self::Rescan => rescan(board, step, cx),
        };
        Neighbour { step, delta }
    }
}

#[inline(never)]
fn rescan(board: &Board, step: Move, cx: &mut Context) -> i64 {
    cx.budget.spend(u64::from(board.n()).pow(2) / 64);
    let columns = board.after(step);
    (count_pairs(&columns) + cx.forbidden.count(&columns)) as i64 - board.cost() as i64
}
