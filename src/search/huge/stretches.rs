//! Random swaps for a huge board, where waiting for memory takes far longer than scoring a move.
//!
//! It gathers the attacked queens of two stretches of rows, from random places, and draws its swaps
//! among those. One swap can then mend two conflicts, and the same few diagonals are looked at again
//! and again. The swaps come in rounds, in which each queen of one stretch meets one of the other.
//! So all the counts of a round can be read ahead at once.

use crate::board::{Board, Move};
use crate::problem::Square;
use crate::search::Context;
use crate::search::suspects::Suspects;

/// How many suspects a stretch has.
const STRETCH: usize = 128;
/// How many rounds two stretches give at most.
const ROUNDS: u32 = 64;

/// With fewer suspects than this, swaps among them alone would soon run out. Any row is a partner then.
const FEWEST_SUSPECTS: u32 = 512;

#[derive(Default)]
pub struct Stretches {
    /// The rows that were gathered, less those that have been found to be free.
    rows: Vec<u32>,
    /// How many were gathered.
    gathered: usize,
    rounds_left: u32,
    /// The pairs of rows that are still to be proposed.
    round: Vec<[u32; 2]>,
}

impl Stretches {
    #[inline(always)]
    pub(in crate::search) fn propose(
        &mut self,
        board: &Board,
        suspects: &mut Suspects,
        cx: &mut Context,
    ) -> Move {
        loop {
            let Some([row, partner]) = self.round.pop() else {
                self.draw_round(board, suspects, cx);
                continue;
            };
            let is_attacked = board.is_attacked(row, &cx.forbidden);
            if !(is_attacked & board.is_attacked(partner, &cx.forbidden)) {
                suspects.strike_off(if is_attacked { partner } else { row });
                continue;
            }
            let takes_any_partner = partner == row || suspects.count() < FEWEST_SUSPECTS;
            let target = if takes_any_partner { cx.dice.other(board.n(), row) } else { partner };
            return Move { row, target };
        }
    }

    #[inline(never)]
    fn draw_round(&mut self, board: &Board, suspects: &Suspects, cx: &mut Context) {
        self.rows.retain(|&row| suspects.has(row));
        if self.rounds_left == 0 || self.rows.len() <= self.gathered / 4 {
            self.gather(board, suspects, cx);
        }
        self.rounds_left -= 1;
        // The first half meets the second half, turned by a random number of places.
        let half = self.rows.len().div_ceil(2);
        let turn = cx.dice.below(half as u32) as usize;
        let (wrapped, turned) = self.rows[self.rows.len() - half..].split_at(turn);
        let partners = turned.iter().chain(wrapped);
        self.round.extend(self.rows.iter().zip(partners).map(|(&row, &partner)| [row, partner]));
        let target = |row, partner| Square::new(row, board.queen(partner).column);
        board.read_ahead(self.round.iter().map(|&[row, partner]| target(row, partner)));
        board.read_ahead(self.round.iter().map(|&[row, partner]| target(partner, row)));
    }

    fn gather(&mut self, board: &Board, suspects: &Suspects, cx: &mut Context) {
        self.rows.clear();
        for _ in 0..2 {
            suspects.gather(STRETCH, &mut self.rows, cx);
        }
        board.read_ahead(self.rows.iter().map(|&row| board.queen(row)));
        self.gathered = self.rows.len();
        self.rounds_left = ROUNDS;
    }
}
