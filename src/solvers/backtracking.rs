//! Backtracking: the systematic baseline.
//!
//! Place a queen on the next safe square. Where there is none, take the last queen back and try
//! its next square. When the first queen has no square left, there is no solution.

use serde::Serialize;
use tsify::Tsify;

use super::{Advice, Limits, Parameters};
use crate::search::Solver;
use crate::search::choices::{Choices, FewestFirst, InRowOrder};
use crate::search::stack::{self, Stack};
use crate::work::OutOfMemory;

/// Places one more queen. False if every placement has been tried.
fn place_next(stack: &mut Stack<impl Choices>) -> bool {
    loop {
        if let Some(square) = stack.next_safe_square() {
            stack.place(square);
            return true;
        }
        if stack.is_empty() {
            return false;
        }
        stack.take_back();
    }
}

/// Which row gets the next queen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Ordering {
    /// The next from the top.
    Rows,
    /// The one with the minimum of remaining values, found by checking forward.
    Mrv,
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Backtracking {
    pub ordering: Ordering,
}

impl Parameters for Backtracking {
    fn solver(&self, n: u32) -> Result<Box<dyn Solver>, OutOfMemory> {
        Ok(match self.ordering {
            Ordering::Rows => stack::solver(InRowOrder::default(), n, place_next),
            Ordering::Mrv => stack::solver(FewestFirst::default(), n, place_next),
        })
    }

    fn limits(&self, _: u32) -> Limits {
        let max_steps =
            if self.ordering == Ordering::Rows { 10_000_000_000 } else { 1_000_000_000 };
        Limits { largest: 64, max_steps, bytes_a_row: 600 }
    }

    fn advice(&self, n: u32) -> Option<Advice> {
        (self.ordering == Ordering::Rows && n > 33).then_some(Advice::Slow)
    }

    fn can_get_stuck(&self) -> bool {
        false
    }

    fn is_exhaustive(&self) -> bool {
        true
    }
}
