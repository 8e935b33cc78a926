//! Runs a solver, a slice at a time. It keeps the dice, the counters and the budget from one slice
//! to the next, and never reads a clock.

use super::{Context, Counters, Outcome, Recovery, Setback, Solver};
use crate::problem::Forbidden;
use crate::work::{Budget, Dice};

/// What lasts from one slice of a run to the next.
#[derive(Clone)]
pub struct Driver {
    dice: Dice,
    pub budget: Budget,
    counters: Counters,
}

impl Driver {
    pub fn new(seed: u64) -> Self {
        Self { dice: Dice::new(seed), budget: Budget::default(), counters: Counters::default() }
    }

    pub fn counters(&self) -> Counters {
        self.counters
    }

    pub fn forget_best(&mut self) {
        self.counters.best = None;
    }

    /// Runs a solver until the budget is spent, `stop_at` steps are done, or its try is over.
    pub fn drive(
        &mut self,
        solver: &mut dyn Solver,
        forbidden: Forbidden,
        stop_at: u64,
    ) -> Outcome {
        self.lend(forbidden, stop_at, |cx| solver.search(cx))
    }

    /// Lets a solver try again, which counts as a restart.
    pub fn retry(
        &mut self,
        solver: &mut dyn Solver,
        setback: Setback,
        forbidden: Forbidden,
    ) -> Recovery {
        self.counters.restarts += 1;
        self.budget.spend(1);
        self.lend(forbidden, 0, |cx| solver.retry(setback, cx))
    }

    fn lend<T>(
        &mut self,
        forbidden: Forbidden,
        stop_at: u64,
        work: impl FnOnce(&mut Context) -> T,
    ) -> T {
        let Self { dice, budget, counters } = self.clone();
        let mut cx = Context { dice, budget, forbidden, counters, stop_at };
        let result = work(&mut cx);
        *self = Self { dice: cx.dice, budget: cx.budget, counters: cx.counters };
        result
    }
}
