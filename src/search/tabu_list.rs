//! The squares that queens have lately left, and may not yet return to.

use crate::board::{Board, Move};
use crate::problem::Square;

pub struct TabuList {
    n: u32,
    pub tenure: u64,
    now: u64,
    /// For each square, the last step at which it is tabu.
    until: Vec<u64>,
}

impl TabuList {
    pub fn new(n: u32, tenure: u64) -> Self {
        Self { n, tenure, now: 1, until: vec![0; (n * n) as usize] }
    }

    fn index(&self, square: Square) -> usize {
        (square.row * self.n + square.column) as usize
    }

    /// For how many more steps no queen may go to a square.
    pub fn steps_left(&self, square: Square) -> u64 {
        (self.until[self.index(square)] + 1).saturating_sub(self.now)
    }

    pub fn bars(&self, step: Move, board: &Board) -> bool {
        board.hops(step).any(|hop| self.steps_left(hop.to) > 0)
    }

    /// Ends a step in which these squares were left.
    pub fn advance(&mut self, left: impl IntoIterator<Item = Square>) {
        for square in left {
            let index = self.index(square);
            self.until[index] = self.now + self.tenure;
        }
        self.now += 1;
    }

    /// Lets so many steps pass that no square is tabu.
    pub fn clear(&mut self) {
        self.now += self.tenure;
    }
}
