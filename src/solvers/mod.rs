//! The algorithms, one to a file. Each file has the algorithm's parameters and its rule.

pub mod annealing;
pub mod backtracking;
pub mod beam;
pub mod formula;
pub mod genetic;
pub mod greedy_repair;
pub mod hill_climbing;
mod limits;
pub mod min_conflicts;
pub mod tabu;

use std::ops::Deref;

use serde::Serialize;
use tsify::Tsify;

use crate::search::Solver;
use crate::work::OutOfMemory;
pub use limits::{Advice, Avoids, Limits};

/// Makes a variant of `Algorithm` for each struct of parameters, under the same name.
macro_rules! algorithms {
    ($($file:ident :: $name:ident,)*) => {
        /// An algorithm, with its parameters.
        #[derive(Clone, Debug, Serialize, Tsify)]
        #[serde(tag = "name", rename_all = "kebab-case")]
        pub enum Algorithm {
            $($name($file::$name),)*
        }

        impl Deref for Algorithm {
            type Target = dyn Parameters;

            fn deref(&self) -> &Self::Target {
                match self {
                    $(Self::$name(parameters) => parameters,)*
                }
            }
        }
    };
}

algorithms! {
    annealing::Annealing,
    hill_climbing::HillClimbing,
    backtracking::Backtracking,
    greedy_repair::GreedyRepair,
    formula::Formula,
    min_conflicts::MinConflicts,
    tabu::Tabu,
    beam::Beam,
    genetic::Genetic,
}

/// All that a caller may ask of an algorithm.
pub trait Parameters {
    /// A search for one colour.
    fn solver(&self, n: u32) -> Result<Box<dyn Solver>, OutOfMemory>;

    fn limits(&self, n: u32) -> Limits;

    /// What a user should know before a run on this board.
    fn advice(&self, _n: u32) -> Option<Advice> {
        None
    }

    fn avoids(&self) -> Avoids {
        Avoids::AnySquares
    }

    /// Whether a try can fail, so that a limit on restarts means something.
    fn can_get_stuck(&self) -> bool {
        true
    }

    /// If not, it takes all its steps, and only its last board counts.
    fn stops_at_solution(&self) -> bool {
        true
    }

    /// Whether it tries every placement, and so can prove that there is none.
    fn is_exhaustive(&self) -> bool {
        false
    }

    fn keeps_several_boards(&self) -> bool {
        false
    }

    /// Whether it gets its candidates from `search::huge` on this board, and not as the books say.
    fn is_tuned_for(&self, _n: u32) -> bool {
        false
    }
}
