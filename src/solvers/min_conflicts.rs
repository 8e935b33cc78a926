//! Min-conflicts (Minton, Johnston, Philips and Laird, 1992).
//!
//! Pick an attacked queen at random, and move it to where it has the fewest conflicts, breaking
//! ties at random. It stays only if every move is worse.

use serde::Serialize;
use tsify::Tsify;

use super::{Advice, Limits, Parameters};
use crate::board::MoveKind;
use crate::search::local::{self, Rule, Ruling};
use crate::search::{
    Best, Decision, Patience, Paused, Proposer, Scope, Search, Setback, Solver, Start, Walk,
};
use crate::work::OutOfMemory;

struct FewestConflicts {
    patience: Patience,
}

impl Rule for FewestConflicts {
    fn step(&mut self, search: &mut Search) -> Result<Ruling, Paused> {
        let queen = search.random_attacked_queen();
        let Best { neighbour, ties, .. } = search.best_neighbour(Scope::Row(queen))?;
        Ok(if neighbour.is_better() || neighbour.is_level() {
            Ruling::Take(neighbour, Decision::FewestConflicts { ties })
        } else {
            Ruling::Leave(neighbour, Decision::AllWorse)
        })
    }

    fn stalls(&mut self, cost: u64) -> Option<Setback> {
        self.patience.runs_out(cost).then_some(Setback::Stalled)
    }

    fn restart(&mut self) {
        self.patience.renew();
    }
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct MinConflicts {
    pub walk: Walk,
}

impl MinConflicts {
    pub const DEFAULT_MOVES: MoveKind = MoveKind::Shift;
}

impl Parameters for MinConflicts {
    fn solver(&self, n: u32) -> Result<Box<dyn Solver>, OutOfMemory> {
        let rule = FewestConflicts { patience: Patience::new(100 + 2 * u64::from(n)) };
        local::solver(rule, n, &self.walk, Proposer::AttackedQueen)
    }

    fn limits(&self, _: u32) -> Limits {
        Limits::of_walk(&self.walk, 10_000, 2_000_000)
    }

    fn advice(&self, n: u32) -> Option<Advice> {
        let from_random = self.walk.start == Start::Random && n >= 100;
        Advice::for_scans(&self.walk, n).or(from_random.then_some(Advice::StartGreedily))
    }
}
