//! Backtracking: the systematic baseline.
//!
//! Place a queen on the next safe square. Where there is none, take the last queen back and try
//! its next square. When the first queen has no square left, there is no solution.

use super::parts::choices::{Choices, FewestFirst, InRowOrder};
use super::{Algorithm, Limits, Outcome, Setback, Solver};
use crate::context::Context;
use crate::message::message;
use crate::queens::EMPTY;
use crate::settings::Ordering;
use crate::step::Step;

pub const ALGORITHM: Algorithm = Algorithm {
    name: "backtracking",
    settings: &["ordering", "blocked", "board"],
    complete: |_| Ok(()),
    limits: |settings| {
        let (quick, max_steps) = match settings.ordering {
            Ordering::Rows => (33, 10_000_000_000),
            Ordering::Mrv => (64, 1_000_000_000),
        };
        Limits { largest: 64, quick, max_steps, bytes_a_row: 600 }
    },
    build: |settings| {
        Ok(match settings.ordering {
            Ordering::Rows => Box::new(Backtracking::<InRowOrder>::new(settings.n)),
            Ordering::Mrv => Box::new(Backtracking::<FewestFirst>::new(settings.n)),
        })
    },
};

struct Backtracking<C> {
    choices: C,
    columns: Vec<u32>,
    /// The rows that have a queen, in the order in which they got it.
    rows: [u8; 64],
    depth: usize,
    started: bool,
}

impl<C: Choices + Default> Backtracking<C> {
    fn new(n: u32) -> Self {
        let columns = vec![EMPTY; n as usize];
        Self { choices: C::default(), columns, rows: [0; 64], depth: 0, started: false }
    }
}

impl<C: Choices> Backtracking<C> {
    #[inline(always)]
    fn take_back(&mut self) {
        self.depth -= 1;
        self.columns[usize::from(self.rows[self.depth])] = EMPTY;
    }
}

impl<C: Choices> Solver for Backtracking<C> {
    fn search(&mut self, cx: &mut Context) -> Outcome {
        let n = self.columns.len();
        if !std::mem::replace(&mut self.started, true) {
            self.choices.reset(&cx.forbidden.open_squares(n as u32));
        }
        while cx.has_budget() {
            if self.depth == n {
                return Outcome::Solved;
            }
            if cx.steps_left() == 0 {
                let open = (0..=self.depth).any(|depth| self.choices.any(depth));
                return if open { Outcome::Halted } else { Outcome::Exhausted };
            }
            let deepest = self.depth;
            let square = loop {
                match self.choices.take(self.depth) {
                    Some(square) => break square,
                    None if self.depth == 0 => return Outcome::Exhausted,
                    None => self.take_back(),
                }
            };
            self.columns[square.row as usize] = square.column;
            self.rows[self.depth] = square.row as u8;
            cx.spend(1);
            cx.counters.evaluations += 1;
            cx.counters.accepted += 1;
            cx.step(|| {
                let key = if deepest > self.depth {
                    "step.back"
                } else {
                    self.choices.reason(self.depth)
                };
                Step::placing(square, message!(key, undone = deepest - self.depth))
            });
            self.depth += 1;
        }
        Outcome::Paused
    }

    fn retry(&mut self, setback: Setback, _: &mut Context) {
        if setback == Setback::NewBlack {
            self.columns.fill(EMPTY);
            (self.depth, self.started) = (0, false);
        } else {
            self.take_back();
        }
    }

    fn columns(&self) -> &[u32] {
        &self.columns
    }

    fn open_squares(&self, row: u32) -> Option<u64> {
        self.choices.open_squares(self.depth, row)
    }
}
