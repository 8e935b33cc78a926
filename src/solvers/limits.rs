//! What an algorithm can take on, and what it is better not asked to do.

use serde::Serialize;
use tsify::Tsify;

use crate::board::MoveKind;
use crate::search::{Scoring, Walk};

pub struct Limits {
    /// The largest N.
    pub largest: u32,
    /// How many steps a run gets, unless the user says.
    pub max_steps: u64,
    /// Memory for one colour, in bytes a row, rounded up.
    pub bytes_a_row: u32,
}

/// Which squares an algorithm can keep its queens off.
#[derive(Clone, Copy, PartialEq)]
pub enum Avoids {
    Nothing,
    /// Those of the black queens, when it searches for white.
    BlackQueens,
    AnySquares,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Advice {
    /// A run can take minutes or longer.
    Slow,
    /// With shifts, about half of the runs or more end out of steps.
    ShiftsRunOut,
    /// With the textbook's breeding, more than half of the runs end out of steps.
    StringsRunOut,
    /// It never gets cold enough to settle.
    StaysHot,
    /// A greedy start would leave it far less to do.
    StartGreedily,
    /// The puzzle is the textbook's, but the algorithm is not as the book has it.
    NotTheBooks,
}

impl Limits {
    /// For a search on one board. Recounting every pair makes each move cost N², and lowers `largest`.
    pub fn of_walk(walk: &Walk, largest: u32, max_steps: u64) -> Self {
        let largest = if walk.scoring == Scoring::Rescan { largest.min(2000) } else { largest };
        let lean = walk.moves == MoveKind::Swap && largest > 10_000;
        Self { largest, max_steps, bytes_a_row: if lean { 7 } else { 32 } }
    }

    /// Steps for a search that tries one neighbour in each.
    pub fn tries(n: u32) -> u64 {
        50_000_000 + 1000 * u64::from(n)
    }

    /// Steps for a search that scans all neighbours in each.
    pub fn scans(n: u32, most: u64) -> u64 {
        (2_000_000_000 / u64::from(n).pow(2)).clamp(10_000, most)
    }
}

impl Advice {
    /// For a search that scans in each step, which is slow soon if it recounts every pair.
    pub fn for_scans(walk: &Walk, n: u32) -> Option<Self> {
        (walk.scoring == Scoring::Rescan && n > 100).then_some(Self::Slow)
    }
}
