//! The ways from a board to its neighbours.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::Board;
use crate::problem::Square;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum MoveKind {
    /// Two rows exchange their columns.
    Swap,
    /// One queen moves along its row.
    Shift,
}

impl MoveKind {
    /// How many lines a board counts. Swaps never repeat a column, so they need only diagonals.
    pub fn lines(self, n: u32) -> usize {
        n as usize * if self == Self::Shift { 5 } else { 4 }
    }
}

/// `target` is the row to swap with, or the column to shift to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Move {
    pub row: u32,
    pub target: u32,
}

/// One queen's part in a move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct Hop {
    pub from: Square,
    pub to: Square,
}

impl Hop {
    pub fn reversed(self) -> Self {
        Self { from: self.to, to: self.from }
    }
}

impl Board {
    /// The target with which a move of this row would change nothing.
    pub fn idle_target(&self, row: u32) -> u32 {
        match self.kind {
            MoveKind::Swap => row,
            MoveKind::Shift => self.queen(row).column,
        }
    }

    /// The square where the move puts the queen of its row.
    pub fn destination(&self, step: Move) -> Square {
        match self.kind {
            MoveKind::Swap => Square::new(step.row, self.queen(step.target).column),
            MoveKind::Shift => Square::new(step.row, step.target),
        }
    }

    /// One hop for a shift, and two for a swap.
    pub fn hops(&self, step: Move) -> impl Iterator<Item = Hop> + use<> {
        let from = self.queen(step.row);
        let partner = (self.kind == MoveKind::Swap).then(|| Hop {
            from: self.queen(step.target),
            to: Square::new(step.target, from.column),
        });
        [Hop { from, to: self.destination(step) }].into_iter().chain(partner)
    }

    /// The move that would take this one back, once it is made.
    pub fn opposite(&self, step: Move) -> Move {
        match self.kind {
            MoveKind::Swap => step,
            MoveKind::Shift => Move { row: step.row, target: self.queen(step.row).column },
        }
    }

    /// The columns that the move leads to.
    pub fn after(&self, step: Move) -> Vec<u32> {
        let mut columns = self.columns.clone();
        self.hops(step).for_each(|hop| columns[hop.to.row as usize] = hop.to.column);
        columns
    }

    /// Every move of one row's queen.
    pub fn moves_of(&self, row: u32) -> impl Iterator<Item = Move> {
        let idle = self.idle_target(row);
        (0..self.n).filter(move |&target| target != idle).map(move |target| Move { row, target })
    }

    /// The move that takes a row's queen to another square of its row.
    pub fn move_to(&self, square: Square) -> Option<Move> {
        self.moves_of(square.row).find(|&step| self.destination(step) == square)
    }

    /// One move to each neighbour.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        (0..self.n).flat_map(|row| self.moves_of(row)).filter(|&step| self.is_canonical(step))
    }

    /// A swap can be written with either of its rows first. This picks one way, so that it counts once.
    pub fn is_canonical(&self, step: Move) -> bool {
        self.kind == MoveKind::Shift || step.row < step.target
    }
}

/// Whether a board has a queen in every column, as swaps need.
pub fn is_permutation(columns: &[u16]) -> bool {
    let mut used = vec![false; columns.len()];
    columns.iter().all(|&column| !std::mem::replace(&mut used[usize::from(column)], true))
}
