//! Hill climbing, with sideways moves and random restarts (Russell and Norvig, chapter 4).
//!
//! Move to a better neighbour: the best, a random one, or the first that turns up. A level move is
//! made only a limited number of times in a row. With no move to make, give the board up.

use serde::Serialize;
use tsify::Tsify;

use super::{Advice, Limits, Parameters};
use crate::board::MoveKind;
use crate::search::local::Ruling::{Leave, Stuck, Take};
use crate::search::local::{self, Rule, Ruling};
use crate::search::{Best, Decision, Paused, Pick, Proposer, Scope, Search, Solver, Walk};
use crate::work::OutOfMemory;

/// Takes the best neighbour.
struct Steepest {
    sideways: Sideways,
}

impl Rule for Steepest {
    fn step(&mut self, search: &mut Search) -> Result<Ruling, Paused> {
        let Best { neighbour, ties, scored } = search.best_neighbour(Scope::All)?;
        Ok(if neighbour.is_better() {
            self.sideways.renew();
            Take(neighbour, Decision::Steepest { scored, ties })
        } else if neighbour.is_level() && self.sideways.are_left() {
            Take(neighbour, self.sideways.spend_one())
        } else {
            Stuck { sideways_left: self.sideways.are_left() }
        })
    }

    fn restart(&mut self) {
        self.sideways.renew();
    }
}

/// Takes any better neighbour, with no regard to how much better it is.
struct Stochastic {
    sideways: Sideways,
}

impl Rule for Stochastic {
    fn step(&mut self, search: &mut Search) -> Result<Ruling, Paused> {
        let Best { neighbour, ties, scored } = search.any_of_best_kind(Scope::All)?;
        Ok(if neighbour.is_better() {
            self.sideways.renew();
            Take(neighbour, Decision::Stochastic { scored, better: ties })
        } else if neighbour.is_level() && self.sideways.are_left() {
            Take(neighbour, self.sideways.spend_one())
        } else {
            Stuck { sideways_left: self.sideways.are_left() }
        })
    }

    fn restart(&mut self) {
        self.sideways.renew();
    }
}

/// Tries random neighbours, and takes the first that will do.
struct FirstChoice {
    sideways: Sideways,
    /// Neighbours that it has tried since its last move.
    misses: u32,
}

impl Rule for FirstChoice {
    #[inline(always)]
    fn step(&mut self, search: &mut Search) -> Result<Ruling, Paused> {
        // Random tries cannot show that no neighbour is better. So after many misses it scans.
        let is_last_look = self.misses >= 3 * search.board().n();
        let (neighbour, found) = if is_last_look {
            let best = search.any_of_best_kind(Scope::Attacked)?;
            (best.neighbour, Decision::LastLook { misses: self.misses })
        } else {
            (search.random_neighbour(), Decision::Better)
        };
        Ok(if neighbour.is_better() {
            self.misses = 0;
            self.sideways.renew();
            Take(neighbour, found)
        } else if neighbour.is_level() && self.sideways.are_left() {
            self.misses = 0;
            Take(neighbour, self.sideways.spend_one())
        } else if is_last_look {
            Stuck { sideways_left: self.sideways.are_left() }
        } else {
            self.misses += 1;
            Leave(neighbour, Decision::NoBetter)
        })
    }

    fn restart(&mut self) {
        self.misses = 0;
        self.sideways.renew();
    }
}

/// Counts the level moves that have come in a row.
struct Sideways {
    count: u64,
    limit: u64,
}

impl Sideways {
    fn are_left(&self) -> bool {
        self.count < self.limit
    }

    fn spend_one(&mut self) -> Decision {
        self.count += 1;
        Decision::Sideways { count: self.count, limit: self.limit }
    }

    fn renew(&mut self) {
        self.count = 0;
    }
}

/// Which better neighbour to take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Choice {
    First,
    Steepest,
    Stochastic,
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct HillClimbing {
    pub choice: Choice,
    /// How many level moves may come in a row.
    pub sideways: u64,
    pub pick: Pick,
    pub walk: Walk,
}

impl HillClimbing {
    fn proposer(&self, n: u32) -> Proposer {
        Proposer::fastest(self.pick, self.walk.moves, n)
    }
}

impl Parameters for HillClimbing {
    fn solver(&self, n: u32) -> Result<Box<dyn Solver>, OutOfMemory> {
        let sideways = Sideways { count: 0, limit: self.sideways };
        let walk = &self.walk;
        let proposer = self.proposer(n);
        match self.choice {
            Choice::First => local::solver(FirstChoice { sideways, misses: 0 }, n, walk, proposer),
            Choice::Steepest => local::solver(Steepest { sideways }, n, walk, proposer),
            Choice::Stochastic => local::solver(Stochastic { sideways }, n, walk, proposer),
        }
    }

    fn limits(&self, n: u32) -> Limits {
        match (self.choice, self.walk.moves) {
            (Choice::First, MoveKind::Swap) => {
                Limits::of_walk(&self.walk, 10_000_000, Limits::tries(n))
            }
            (Choice::First, MoveKind::Shift) => Limits::of_walk(&self.walk, 500, Limits::tries(n)),
            _ => Limits::of_walk(&self.walk, 500, Limits::scans(n, 2_000_000)),
        }
    }

    fn advice(&self, n: u32) -> Option<Advice> {
        match (self.choice, self.walk.moves) {
            (_, MoveKind::Shift) if self.sideways == 0 && n >= 200 => Some(Advice::ShiftsRunOut),
            (Choice::First, MoveKind::Swap) => {
                (self.pick == Pick::Any && n > 100_000).then_some(Advice::Slow)
            }
            _ => Advice::for_scans(&self.walk, n),
        }
    }

    fn is_tuned_for(&self, n: u32) -> bool {
        self.proposer(n).is_for_huge_boards()
    }
}
