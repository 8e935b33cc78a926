//! Random swaps for a huge board, where waiting for memory takes far longer than scoring a move.
//!
//! It gathers the attacked queens of two stretches of rows, from random places, and draws its swaps
//! among those. One swap can then mend two conflicts, and the same few diagonals are looked at again
//! and again. The swaps come in rounds, in which the first half of those queens is paired with the
//! second half. So all the counts of a round can be read ahead at once.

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
    /// The board must have a conflict, so that one suspect is truly attacked. Then the loop ends, as
    /// a new round has only suspects, and so gives a swap or strikes one of them off.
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
        let turn = cx.dice.below(self.rows.len().div_ceil(2) as u32);
        self.round.extend(pair_halves(&self.rows, turn as usize));
        let target = |row, partner| Square::new(row, board.queen(partner).column);
        board.read_ahead(self.round.iter().map(|&[row, partner]| target(row, partner)));
        board.read_ahead(self.round.iter().map(|&[row, partner]| target(partner, row)));
    }

    fn gather(&mut self, board: &Board, suspects: &Suspects, cx: &mut Context) {
        self.rows.clear();
        for _ in 0..2 {
            let first = self.rows.len();
            suspects.gather(STRETCH, &mut self.rows, cx);
            // Otherwise the swaps would be seen to go from one row to the next.
            cx.dice.shuffle(&mut self.rows[first..]);
        }
        board.read_ahead(self.rows.iter().map(|&row| board.queen(row)));
        self.gathered = self.rows.len();
        self.rounds_left = ROUNDS;
    }
}

/// Pairs the first half of the rows with the second half, which is turned by `turn` places. Of an
/// odd number of rows, the middle one is in both halves, and may be its own partner.
fn pair_halves(rows: &[u32], turn: usize) -> impl Iterator<Item = [u32; 2]> {
    let second_half = &rows[rows.len() / 2..];
    let (front, back) = second_half.split_at(turn);
    rows.iter().zip(back.iter().chain(front)).map(|(&row, &partner)| [row, partner])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_round_has_every_row_once_but_the_middle_one_twice() {
        for count in 1..=2 * STRETCH as u32 {
            let rows: Vec<u32> = (0..count).collect();
            let expected: Vec<u32> = (0..count.div_ceil(2)).chain(count / 2..count).collect();
            for turn in 0..rows.len().div_ceil(2) {
                let mut paired: Vec<u32> = pair_halves(&rows, turn).flatten().collect();
                paired.sort_unstable();
                assert_eq!(paired, expected, "{count} rows, turned by {turn}");
            }
        }
    }
}
