//! The algorithms, one to a file, and what they have in common.

mod parts;

pub use parts::choices::{Choices, InRowOrder};
pub use parts::population::Member;

use crate::board::Board;
use crate::context::Context;
use crate::message::Result;
use crate::queens::Square;
use crate::settings::Settings;

macro_rules! algorithms {
    ($($file:ident,)*) => {
        $(mod $file;)*

        /// Every algorithm. The first is the default.
        pub const ALGORITHMS: &[&Algorithm] = &[$(&$file::ALGORITHM),*];
    };
}

algorithms! {
    annealing,
    hill_climbing,
    backtracking,
    greedy_repair,
    formula,
    min_conflicts,
    tabu,
    beam,
    genetic,
}

/// What to offer when another algorithm is too slow for a board.
pub const FOR_HUGE_BOARDS: &Algorithm = &greedy_repair::ALGORITHM;

pub struct Algorithm {
    pub name: &'static str,
    /// The settings that it honours, beside those that every algorithm does.
    pub settings: &'static [&'static str],
    /// Fills in the defaults that are its own, and refuses what it cannot do.
    pub complete: fn(&mut Settings) -> Result<()>,
    pub limits: fn(&Settings) -> Limits,
    pub build: fn(&Settings) -> Result<Box<dyn Solver>>,
}

impl Algorithm {
    /// Whether it tries every placement, and so can prove that there is none.
    pub fn proves(&self) -> bool {
        self.name == backtracking::ALGORITHM.name
    }
}

pub struct Limits {
    /// The largest N.
    pub largest: u32,
    /// The N above which a run can take minutes.
    pub quick: u32,
    /// The default of `max-steps`.
    pub max_steps: u64,
    /// Memory for one colour, in bytes a row, rounded up.
    pub bytes_a_row: u32,
}

/// Why a solver hands control back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    /// The budget of work is spent.
    Paused,
    /// The step to stop at is reached.
    Halted,
    Solved,
    /// This try leads no further.
    Stuck,
    /// There is no solution, or no other: all were tried.
    Exhausted,
}

/// Why a solver has to try again.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setback {
    Stuck,
    /// Its solution, turned half a turn, covers its own queen on this square.
    Collision(Square),
    /// No white was found for its black.
    NoPartner,
    /// It searches for white, and black has changed.
    NewBlack,
}

/// Searches for one colour. It works while `cx` has budget, and never reads a clock.
pub trait Solver {
    fn search(&mut self, cx: &mut Context) -> Outcome;

    fn retry(&mut self, setback: Setback, cx: &mut Context);

    /// Each row's column. Rows past the end are empty.
    fn columns(&self) -> &[u32];

    /// The attacking pairs among `columns`.
    fn conflicts(&self) -> u64 {
        0
    }

    fn temperature(&self) -> Option<f64> {
        None
    }

    /// The board, for a solver that moves from neighbour to neighbour.
    fn board(&self) -> Option<&Board> {
        None
    }

    /// Rows that may be attacked, with one of every attacking pair among them.
    fn suspects(&self) -> &[u32] {
        self.board().map_or(&[], Board::suspects)
    }

    /// A bit for each column that an empty row can still use, for a solver that looks ahead.
    fn open_squares(&self, _row: u32) -> Option<u64> {
        None
    }

    /// All its boards, best first, for a solver that keeps several.
    fn population(&self) -> &[Member] {
        &[]
    }
}
