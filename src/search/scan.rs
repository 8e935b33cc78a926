//! A look at many neighbours in turn, which can be paused and taken up again.

use super::{Context, Neighbour, Scoring};
use crate::board::{Board, Move};
use crate::work::Dice;

/// The budget ran out in the middle of a scan.
pub struct Paused;

#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    /// Every neighbour, once.
    All,
    /// The moves of attacked queens. No other move can lower the cost.
    Attacked,
    /// The moves of one row's queen.
    Row(u32),
}

/// The neighbour with the lowest rank of those `scored`, drawn at random from `ties` such.
#[derive(Clone, Copy)]
pub struct Best {
    pub neighbour: Neighbour,
    pub ties: u32,
    pub scored: u32,
}

pub struct Scan {
    scope: Scope,
    next: Move,
    scored: u32,
    best: Option<Neighbour>,
    rank: i64,
    ties: u32,
}

impl Scan {
    pub fn new(scope: Scope) -> Self {
        let row = if let Scope::Row(row) = scope { row } else { 0 };
        Self {
            scope,
            next: Move { row, target: 0 },
            scored: 0,
            best: None,
            rank: i64::MAX,
            ties: 0,
        }
    }

    pub fn scope(&self) -> Scope {
        self.scope
    }

    /// Scores neighbours while the budget lasts.
    pub fn proceed(
        &mut self,
        board: &Board,
        scoring: Scoring,
        cx: &mut Context,
        rank: impl Fn(&Board, Neighbour) -> Option<i64>,
    ) -> Result<Option<Best>, Paused> {
        let end = if let Scope::Row(row) = self.scope { row + 1 } else { board.n() };
        while self.next.row < end {
            if !cx.budget.is_left() {
                return Err(Paused);
            }
            let step = self.next;
            let skip_row = self.scope == Scope::Attacked
                && step.target == 0
                && !board.is_attacked(step.row, &cx.forbidden);
            if skip_row || step.target == board.n() {
                self.next = Move { row: step.row + 1, target: 0 };
                cx.budget.spend(1);
                continue;
            }
            self.next.target += 1;
            let repeated = self.scope == Scope::All && !board.is_canonical(step);
            if repeated || step.target == board.idle_target(step.row) {
                continue;
            }
            let neighbour = scoring.score(board, step, cx);
            self.scored = self.scored.saturating_add(1);
            if let Some(rank) = rank(board, neighbour) {
                self.consider(neighbour, rank, &mut cx.dice);
            }
        }
        Ok(self.best.map(|neighbour| Best { neighbour, ties: self.ties, scored: self.scored }))
    }

    fn consider(&mut self, neighbour: Neighbour, rank: i64, dice: &mut Dice) {
        if rank < self.rank {
            self.best = Some(neighbour);
            self.rank = rank;
            self.ties = 1;
        } else if rank == self.rank {
            self.ties += 1;
            if dice.below(self.ties) == 0 {
                self.best = Some(neighbour);
            }
        }
    }
}
