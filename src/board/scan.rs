//! A look at many neighbours in turn, which can be left off and taken up again.

use std::task::Poll;

use super::{Board, Move};
use crate::context::Context;

#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    /// Every neighbour, once.
    All,
    /// The moves of attacked queens. No other move can lower the cost.
    Attacked,
    /// The moves of one row's queen.
    Row(u32),
}

/// The neighbour with the lowest rank, drawn at random from `ties` such.
#[derive(Clone, Copy)]
pub struct Best {
    pub step: Move,
    pub delta: i64,
    pub ties: u32,
    rank: i64,
}

pub struct Scan {
    scope: Scope,
    next: Move,
    best: Option<Best>,
    /// How many neighbours were scored.
    pub scored: u64,
}

impl Scan {
    pub fn new(scope: Scope) -> Self {
        let row = if let Scope::Row(row) = scope { row } else { 0 };
        Self { scope, next: Move { row, target: 0 }, best: None, scored: 0 }
    }

    /// Scores neighbours while the budget lasts. `rank` orders them from their move and their
    /// change in cost, and rules one out with `None`.
    pub fn best(
        &mut self,
        board: &Board,
        cx: &mut Context,
        rank: &dyn Fn(Move, i64) -> Option<i64>,
    ) -> Poll<Option<Best>> {
        let end = if let Scope::Row(row) = self.scope { row + 1 } else { board.n };
        while self.next.row < end {
            if !cx.has_budget() {
                return Poll::Pending;
            }
            let step = self.next;
            let skip_row = self.scope == Scope::Attacked
                && step.target == 0
                && !board.is_attacked(step.row, &cx.forbidden);
            if skip_row || step.target == board.n {
                self.next = Move { row: step.row + 1, target: 0 };
                cx.spend(1);
                continue;
            }
            self.next.target += 1;
            let repeated = self.scope == Scope::All && !board.is_canonical(step);
            if repeated || step.target == board.idle_target(step.row) {
                continue;
            }
            let delta = board.score(step, cx);
            self.scored += 1;
            if let Some(rank) = rank(step, delta) {
                self.consider(Best { step, delta, rank, ties: 1 }, cx);
            }
        }
        Poll::Ready(self.best)
    }

    fn consider(&mut self, new: Best, cx: &mut Context) {
        match &mut self.best {
            Some(best) if new.rank > best.rank => {}
            Some(best) if new.rank == best.rank => {
                best.ties += 1;
                if cx.dice.below(best.ties) == 0 {
                    (best.step, best.delta) = (new.step, new.delta);
                }
            }
            _ => self.best = Some(new),
        }
    }
}
