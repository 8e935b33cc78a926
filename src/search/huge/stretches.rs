//! Random swaps for a huge board, where waiting for memory takes far longer than scoring a move.
//!
//! It gathers the attacked queens of two stretches of rows, from random places, and draws its swaps
//! among those. One swap can then mend two conflicts, and the same few diagonals are looked at again
//! and again. The swaps are drawn in batches, so that all their counts can be read ahead at once.

use crate::board::{Board, Move};
use crate::problem::Square;
use crate::search::Context;
use crate::search::suspects::Suspects;

/// How many suspects a stretch has.
const STRETCH: usize = 128;
/// How many swaps a batch has, and how many batches two stretches give at most.
const BATCH: usize = 64;
const BATCHES: u32 = 64;

/// With fewer suspects than this, swaps among them alone would soon run out. Any row is a partner then.
const FEWEST_SUSPECTS: u32 = 512;

#[derive(Default)]
pub struct Stretches {
    /// The rows that were gathered, less those that have been found to be free.
    rows: Vec<u32>,
    /// How many were gathered.
    gathered: usize,
    batches_left: u32,
    /// The pairs of rows that are still to be proposed.
    batch: Vec<[u32; 2]>,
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
            let Some([row, partner]) = self.batch.pop() else {
                self.draw_batch(board, suspects, cx);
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
    fn draw_batch(&mut self, board: &Board, suspects: &Suspects, cx: &mut Context) {
        self.rows.retain(|&row| suspects.has(row));
        if self.batches_left == 0 || self.rows.len() <= self.gathered / 4 {
            self.gather(board, suspects, cx);
        }
        self.batches_left -= 1;
        for _ in 0..BATCH {
            let (first, second) = cx.dice.two_below(self.rows.len() as u32);
            self.batch.push([first, second].map(|place| self.rows[place as usize]));
        }
        let target = |row, partner| Square::new(row, board.queen(partner).column);
        board.read_ahead(self.batch.iter().map(|&[row, partner]| target(row, partner)));
        board.read_ahead(self.batch.iter().map(|&[row, partner]| target(partner, row)));
    }

    fn gather(&mut self, board: &Board, suspects: &Suspects, cx: &mut Context) {
        self.rows.clear();
        for _ in 0..2 {
            suspects.gather(STRETCH, &mut self.rows, cx);
        }
        board.read_ahead(self.rows.iter().map(|&row| board.queen(row)));
        self.gathered = self.rows.len();
        self.batches_left = BATCHES;
    }
}
