//! Lays out a starting board, a piece at a time.

use super::Board;
use crate::context::Context;
use crate::queens::Square;
use crate::settings::{MoveKind, Start};

const ROWS_AT_A_TIME: u32 = 256;

/// How many random columns a greedy start tries for a row before it settles for an attacked one.
const GREEDY_TRIES: u32 = 64;

pub struct Layout {
    start: Start,
    /// The rows whose columns are drawn. Those past `placed` are not counted on their lines yet.
    drawn: u32,
    pub placed: u32,
}

impl Layout {
    pub fn new(start: Start) -> Self {
        Self { start, drawn: 0, placed: 0 }
    }
}

impl Board {
    #[inline]
    pub fn is_laid_out(&self) -> bool {
        self.layout.placed == self.n
    }

    /// Takes the queens off, to be laid out anew. Given columns serve only once.
    pub fn clear(&mut self) {
        self.clear_for(self.layout.start.for_later_tries(self.kind));
    }

    /// Takes the queens off, to be laid out as `start` says.
    pub fn clear_for(&mut self, start: Start) {
        self.layout = Layout::new(start);
        self.columns.clear();
        self.counts.clear();
        self.suspects.clear();
        (self.focus, self.pairs, self.trespassers) = (None, 0, 0);
    }

    /// Does the next piece of the layout.
    pub fn lay_out(&mut self, cx: &mut Context) {
        if self.counts.prepare(cx) || self.suspects.prepare(cx) {
            return;
        }
        let n = self.n;
        let piece = |done: u32, cx: &mut Context| {
            cx.spend(ROWS_AT_A_TIME.min(n - done).into());
            done..n.min(done + ROWS_AT_A_TIME)
        };
        if self.columns.len() < n as usize {
            self.columns.extend(piece(self.columns.len() as u32, cx));
        } else if self.layout.drawn < n && self.layout.start != Start::Greedy {
            let rows = piece(self.layout.drawn, cx);
            self.layout.drawn = rows.end;
            rows.for_each(|row| self.draw(row, cx));
        } else {
            for row in piece(self.layout.placed, cx) {
                if matches!(self.layout.start, Start::Greedy) {
                    self.draw_greedily(row, cx);
                }
                self.put(self.queen(row), &cx.forbidden);
                self.layout.placed += 1;
            }
        }
    }

    #[inline]
    fn draw(&mut self, row: u32, cx: &mut Context) {
        let (n, index) = (self.n, row as usize);
        match &self.layout.start {
            Start::Shuffle | Start::Greedy => {
                self.columns.swap(index, (row + cx.dice.below(n - row)) as usize);
            }
            Start::Random => self.columns[index] = cx.dice.below(n),
            Start::Diagonals => {
                let row = cx.dice.below(n);
                self.columns.swap(row as usize, (n - 1 - row) as usize);
            }
            Start::Given(columns) => self.columns[index] = columns[index],
        }
    }

    fn draw_greedily(&mut self, row: u32, cx: &mut Context) {
        for _ in 0..GREEDY_TRIES {
            self.draw(row, cx);
            cx.counters.evaluations += 1;
            cx.spend(1);
            let square = Square::new(row, self.columns[row as usize]);
            if self.attackers(square, 0) == 0 && !cx.forbidden.contains(square) {
                return;
            }
        }
    }
}

impl Start {
    pub fn default_for(kind: MoveKind) -> Self {
        match kind {
            MoveKind::Swap => Self::Shuffle,
            MoveKind::Shift => Self::Random,
        }
    }

    pub fn for_later_tries(&self, kind: MoveKind) -> Self {
        match self {
            Self::Given(_) => Self::default_for(kind),
            other => other.clone(),
        }
    }
}
