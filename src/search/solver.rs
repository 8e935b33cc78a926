//! What the driver asks of every algorithm, and the one loop around their steps.

use super::{Context, Details, Recovery, Setback, Step};
use crate::problem::Forbidden;

/// Why a slice ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    /// The budget is spent.
    Paused,
    /// The step to stop at is reached.
    Halted,
    Solved,
    /// This try leads no further.
    Stuck(Setback),
    /// There is no solution, or no other: all were tried.
    Exhausted,
}

/// Where a solver stands between two steps.
pub enum Standing {
    /// It has done a piece of work that is no step, such as laying out its board.
    Busy,
    Ready,
    Over(Outcome),
}

/// What one call of `Solver::step` did, for the driver to count.
#[derive(Clone, Copy)]
pub struct Work {
    steps: u64,
    accepted: u64,
    uphill: u64,
}

impl Work {
    /// A part of a step, which the next call goes on with.
    pub const UNFINISHED: Self = Self { steps: 0, accepted: 0, uphill: 0 };

    /// One step, which may have made a move that changed the cost by `delta`.
    pub fn step(made: bool, delta: i64) -> Self {
        Self { steps: 1, accepted: made.into(), uphill: (made && delta > 0).into() }
    }

    /// A step for each queen that was placed.
    pub fn placements(count: u64) -> Self {
        Self { steps: count, accepted: count, uphill: 0 }
    }
}

/// Searches for one colour.
pub trait Solver {
    /// Does a piece of whatever has to come before the next step.
    fn prepare(&mut self, cx: &mut Context) -> Standing;

    /// Takes a step or a part of one. It may take several, up to `cx.steps_left()`.
    fn step(&mut self, cx: &mut Context) -> Work;

    /// Whether another step could follow, for a solver that can run out of choices.
    fn can_step(&self) -> bool {
        true
    }

    /// The loop, which no solver replaces. As a method it is compiled for each solver, with that
    /// solver's step inside it.
    fn search(&mut self, cx: &mut Context) -> Outcome {
        while cx.budget.is_left() {
            let standing = self.prepare(cx);
            cx.counters.note_cost(self.cost());
            match standing {
                Standing::Busy => {}
                Standing::Over(outcome) => return outcome,
                Standing::Ready if cx.steps_left() == 0 => {
                    return if self.can_step() { Outcome::Halted } else { Outcome::Exhausted };
                }
                Standing::Ready => {
                    let work = self.step(cx);
                    cx.counters.steps += work.steps;
                    cx.counters.accepted += work.accepted;
                    cx.counters.uphill += work.uphill;
                }
            }
        }
        Outcome::Paused
    }

    /// Forgets everything, to begin from a new board.
    fn start_over(&mut self);

    /// Goes on after a setback, and says how.
    fn retry(&mut self, _setback: Setback, _cx: &mut Context) -> Recovery {
        self.start_over();
        Recovery::NewBoard
    }

    /// The facts of the latest step, until the next retry. They are worked out only when asked for.
    fn last_step(&self, forbidden: &Forbidden) -> Option<Step>;

    /// Each row's column. Rows past the end are empty.
    fn columns(&self) -> &[u32];

    /// The attacking pairs among `columns`.
    fn pairs(&self) -> u64 {
        0
    }

    /// The cost of its best board, once it has a full one. A solver that places queens one by one has none.
    fn cost(&self) -> Option<u64> {
        None
    }

    /// The temperature of the next step.
    fn temperature(&self) -> Option<f64> {
        None
    }

    /// Keeps its temperature at this value from now on, and never freezes.
    fn hold(&mut self, _temperature: f64) {}

    /// What else there is to show of it.
    fn details(&self, _forbidden: &Forbidden) -> Details<'_> {
        Details::default()
    }
}
