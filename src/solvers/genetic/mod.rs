//! The genetic algorithm, with its two ways to breed.

mod permutation;
mod textbook;

use serde::Serialize;
use tsify::Tsify;

use super::{Advice, Limits, Parameters};
use crate::search::{Patience, Solver, population};
use crate::work::OutOfMemory;
use permutation::OfPermutations;
use textbook::OfStrings;

/// From this N on, more than half of the runs with the textbook's breeding end out of steps.
const TOO_LARGE_FOR_STRINGS: u32 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Breeding {
    Permutation,
    Textbook,
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Genetic {
    pub breeding: Breeding,
    pub population: u32,
    /// The chance that a child mutates.
    pub mutation: f64,
}

impl Genetic {
    pub const DEFAULT_POPULATION: u32 = 48;

    pub fn default_mutation(breeding: Breeding) -> f64 {
        match breeding {
            Breeding::Permutation => 0.8,
            Breeding::Textbook => 0.1,
        }
    }
}

impl Parameters for Genetic {
    fn solver(&self, n: u32) -> Result<Box<dyn Solver>, OutOfMemory> {
        let Self { breeding, population: size, mutation } = *self;
        Ok(match breeding {
            Breeding::Permutation => {
                let patience = Patience::new(20 + 5 * u64::from(n));
                population::solver(OfPermutations::new(mutation), n, size, Some(patience))
            }
            Breeding::Textbook => population::solver(OfStrings::new(mutation), n, size, None),
        })
    }

    fn keeps_several_boards(&self) -> bool {
        true
    }

    fn limits(&self, _: u32) -> Limits {
        Limits { largest: 100, max_steps: 200_000, bytes_a_row: 10_000 }
    }

    fn advice(&self, n: u32) -> Option<Advice> {
        let runs_out = self.breeding == Breeding::Textbook && n >= TOO_LARGE_FOR_STRINGS;
        runs_out.then_some(Advice::StringsRunOut)
    }
}
