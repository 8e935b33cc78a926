//! What a solver works with: dice, a budget, and the counters of its run.

use serde::Serialize;
use tsify::Tsify;

use crate::problem::Forbidden;
use crate::work::{Budget, Dice};

#[derive(Clone, Copy, Default)]
pub struct Counters {
    pub steps: u64,
    pub evaluations: u64,
    pub accepted: u64,
    pub uphill: u64,
    pub restarts: u64,
    pub best: Option<BestSoFar>,
}

/// The lowest cost, and where it was first reached. A restart lays out a new board with no step.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct BestSoFar {
    pub cost: u64,
    pub step: u64,
    pub restarts: u64,
}

impl Counters {
    /// Notes the cost of the board as it stands.
    pub fn note_cost(&mut self, cost: Option<u64>) {
        if let Some(cost) = cost.filter(|&cost| self.best.is_none_or(|best| cost < best.cost)) {
            self.best = Some(BestSoFar { cost, step: self.steps, restarts: self.restarts });
        }
    }
}

/// What a solver borrows for one slice.
pub struct Context<'a> {
    pub dice: Dice,
    pub budget: Budget,
    pub forbidden: Forbidden<'a>,
    pub(super) counters: Counters,
    pub(super) stop_at: u64,
}

impl Context<'_> {
    /// Counts candidates that were scored, for `units` of the budget.
    pub fn evaluated(&mut self, count: u64, units: u64) {
        self.counters.evaluations += count;
        self.budget.spend(units);
    }

    pub fn steps_left(&self) -> u64 {
        self.stop_at.saturating_sub(self.counters.steps)
    }
}
