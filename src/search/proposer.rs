//! The ways to draw a random move.

use serde::Serialize;
use tsify::Tsify;

use super::Context;
use super::huge::{self, Stretches};
use super::suspects::Suspects;
use crate::board::{Board, Move, MoveKind};
use crate::work::OutOfMemory;

/// Which queen a random move begins with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Pick {
    Attacked,
    Any,
}

pub enum Proposer {
    /// Every move is as likely as any other.
    AnyQueen,
    /// A random attacked queen, and a random one of its moves.
    AttackedQueen,
    /// Swaps of attacked queens, in an order that suits a huge board.
    Stretches(Stretches),
}

impl Proposer {
    /// The fastest proposer that picks as asked.
    pub fn fastest(pick: Pick, moves: MoveKind, n: u32) -> Self {
        match (pick, moves) {
            (Pick::Any, _) => Self::AnyQueen,
            // Only swaps gain from it: a shift can take a queen to any diagonal, far from those in cache.
            (Pick::Attacked, MoveKind::Swap) if huge::is_huge(n) => {
                Self::Stretches(Stretches::default())
            }
            (Pick::Attacked, _) => Self::AttackedQueen,
        }
    }

    pub fn is_for_huge_boards(&self) -> bool {
        matches!(self, Self::Stretches(_))
    }

    /// The list that it draws from. Only a fair draw of an attacked queen needs a complete one, but
    /// a small board can afford it, and the page then marks every attacked queen.
    pub(super) fn suspects(&self, n: u32, moves: MoveKind) -> Result<Suspects, OutOfMemory> {
        if matches!(self, Self::AttackedQueen) || !huge::is_huge(n) {
            Suspects::complete(n, moves)
        } else {
            Suspects::one_of_each_pair(n)
        }
    }

    #[inline(always)]
    pub(super) fn propose(
        &mut self,
        board: &Board,
        suspects: &mut Suspects,
        cx: &mut Context,
    ) -> Move {
        let row = match self {
            Self::AnyQueen => cx.dice.below(board.n()),
            Self::AttackedQueen => suspects.draw(board, cx),
            Self::Stretches(stretches) => return stretches.propose(board, suspects, cx),
        };
        Move { row, target: cx.dice.other(board.n(), board.idle_target(row)) }
    }
}
