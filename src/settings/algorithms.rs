//! Each algorithm's name, and the settings that fill its parameters. An algorithm uses just the
//! settings that it takes here.

use super::names::Settable;
use super::{Given, Value};
use crate::board::MoveKind;
use crate::problem::Formulation;
use crate::run::HeldHeat;
use crate::search::cooling::Schedule;
use crate::search::{Pick, Scoring, Start, Walk};
use crate::solvers::Algorithm;
use crate::solvers::annealing::{Annealing, Until};
use crate::solvers::backtracking::{Backtracking, Ordering};
use crate::solvers::beam::Beam;
use crate::solvers::formula::Formula;
use crate::solvers::genetic::{Breeding, Genetic};
use crate::solvers::greedy_repair::GreedyRepair;
use crate::solvers::hill_climbing::{Choice, HillClimbing};
use crate::solvers::min_conflicts::MinConflicts;
use crate::solvers::tabu::Tabu;

/// What to offer when another algorithm is too slow for a board.
pub const FOR_HUGE_BOARDS: &str = "greedy-repair";
/// What to offer when a search cannot tell whether there is a solution.
pub const FOR_PROOFS: &str = "backtracking";

type Read = fn(&mut Reader, u32) -> Algorithm;

/// The first is the default.
pub const ALGORITHMS: &[(&str, Read)] = &[
    ("annealing", |reader, n| {
        let schedule = reader.take("schedule", Schedule::Geometric);
        let temperature = reader.take("temperature", Annealing::default_temperature(n));
        reader.take("heat", HeldHeat::default());
        Algorithm::Annealing(Annealing {
            schedule,
            temperature,
            cooling: reader.take("cooling", Annealing::default_cooling(n, schedule, temperature)),
            until: reader.take("until", Until::Solved),
            pick: reader.pick(),
            walk: reader.walk(MoveKind::Swap),
        })
    }),
    ("hill-climbing", |reader, _| {
        Algorithm::HillClimbing(HillClimbing {
            choice: reader.take("choice", Choice::First),
            sideways: reader.take("sideways", 0),
            pick: reader.pick(),
            walk: reader.walk(MoveKind::Swap),
        })
    }),
    (FOR_PROOFS, |reader, _| {
        Algorithm::Backtracking(Backtracking { ordering: reader.take("ordering", Ordering::Rows) })
    }),
    (FOR_HUGE_BOARDS, |_, _| Algorithm::GreedyRepair(GreedyRepair {})),
    ("formula", |_, _| Algorithm::Formula(Formula {})),
    ("min-conflicts", |reader, _| {
        Algorithm::MinConflicts(MinConflicts { walk: reader.walk(MinConflicts::DEFAULT_MOVES) })
    }),
    ("tabu", |reader, n| {
        let tenure = reader.take("tenure", Tabu::default_tenure(n));
        Algorithm::Tabu(Tabu { tenure, walk: reader.walk(MoveKind::Swap) })
    }),
    ("beam", |reader, _| {
        let width = reader.take("width", Beam::DEFAULT_WIDTH);
        // Links of the textbook's puzzle that name no move have always had swaps.
        Algorithm::Beam(Beam { width, moves: reader.take("move", MoveKind::Swap) })
    }),
    ("genetic", |reader, _| {
        let breeding = reader.take("breeding", Breeding::Permutation);
        Algorithm::Genetic(Genetic {
            breeding,
            population: reader.take("population", Genetic::DEFAULT_POPULATION),
            mutation: reader.take("mutation", Genetic::default_mutation(breeding)),
        })
    }),
];

impl Given {
    /// The name of the algorithm that is given, or of the default.
    pub fn algorithm(&self) -> &'static str {
        if let Some(&Value::Name(name)) = self.value("algorithm") { name } else { ALGORITHMS[0].0 }
    }
}

/// Hands out the given values or their defaults, and remembers each.
pub struct Reader<'a> {
    given: &'a Given,
    pub taken: Given,
}

impl<'a> Reader<'a> {
    pub fn new(given: &'a Given) -> Self {
        Self { given, taken: Given::default() }
    }

    pub fn take<T: Settable>(&mut self, name: &'static str, default: T) -> T {
        let value = self.given.get(name).unwrap_or(default);
        self.taken.set(name, value.to_value());
        value
    }

    /// The algorithm that is given, with its name.
    pub fn algorithm(&mut self, n: u32) -> (&'static str, Algorithm) {
        let name = self.given.algorithm();
        let (_, read) =
            ALGORITHMS.iter().find(|(known, _)| *known == name).expect("the name was checked");
        self.taken.set("algorithm", Value::Name(name));
        (name, read(self, n))
    }

    fn is_textbook(&self) -> bool {
        self.given.formulation() == Formulation::Textbook
    }

    fn pick(&mut self) -> Pick {
        let picks_any = self.is_textbook() || self.given.goes_past_solutions();
        self.take("pick", if picks_any { Pick::Any } else { Pick::Attacked })
    }

    fn walk(&mut self, default: MoveKind) -> Walk {
        let moves = self.take("move", if self.is_textbook() { MoveKind::Shift } else { default });
        let start = self.take("start", Start::default_for(moves));
        Walk { moves, start, scoring: self.take("scoring", Scoring::Incremental) }
    }
}
