//! The attacked queens.

use super::Context;
use crate::board::{Board, Listener, MoveKind};
use crate::work::{Budget, OutOfMemory, memory};

/// Rows that were attacked when they were noted. A row that no longer is stays until it is looked at.
pub struct Suspects {
    n: u32,
    /// A bit for each such row, and how many are set.
    bits: Vec<u64>,
    count: u32,
    /// Kept only where every attacked queen must be equally likely to be drawn.
    complete: Option<Complete>,
}

struct Complete {
    /// The same rows, in a list.
    rows: Vec<u32>,
    /// For each line, the XOR of its queens' rows. With one queen on a line, that is its row.
    xor_of_rows: Vec<u32>,
    lines: usize,
}

impl Suspects {
    /// Notes every attacked queen: the one that arrives on a line, and the one that was alone there.
    pub fn complete(n: u32, moves: MoveKind) -> Result<Self, OutOfMemory> {
        let rows = memory::reserve(n as usize)?;
        let lines = moves.lines(n);
        let complete = Some(Complete { rows, xor_of_rows: memory::reserve(lines)?, lines });
        Ok(Self { complete, ..Self::one_of_each_pair(n)? })
    }

    /// Notes only the queen that arrives, which takes a bit for each row and no more.
    pub fn one_of_each_pair(n: u32) -> Result<Self, OutOfMemory> {
        Ok(Self { n, bits: memory::reserve(n.div_ceil(64) as usize)?, count: 0, complete: None })
    }

    pub fn clear(&mut self) {
        self.bits.clear();
        self.count = 0;
        if let Some(Complete { rows, xor_of_rows, .. }) = &mut self.complete {
            rows.clear();
            xor_of_rows.clear();
        }
    }

    /// Zeroes a piece after `clear`. False once all is ready.
    pub fn prepare(&mut self, budget: &mut Budget) -> bool {
        memory::fill(&mut self.bits, self.n.div_ceil(64) as usize, 0, budget)
            || (self.complete.as_mut())
                .is_some_and(|it| memory::fill(&mut it.xor_of_rows, it.lines, 0, budget))
    }

    pub fn has(&self, row: u32) -> bool {
        self.bits[row as usize / 64] >> (row % 64) & 1 == 1
    }

    pub fn count(&self) -> u32 {
        self.count
    }

    /// Adds up to `most` of them to `rows`, in order, from a word of the bits on.
    pub fn list(&self, first_word: usize, most: usize, rows: &mut Vec<u32>) {
        let end = rows.len() + most;
        for (word, mut bits) in (first_word as u32..).zip(self.bits[first_word..].iter().copied()) {
            while bits != 0 {
                if rows.len() == end {
                    return;
                }
                rows.push(64 * word + bits.trailing_zeros());
                bits &= bits - 1;
            }
        }
    }

    /// Adds up to `most` rows that follow each other, from a random word of the bits that has one.
    /// There must be a suspect.
    pub fn gather(&self, most: usize, rows: &mut Vec<u32>, cx: &mut Context) {
        // A start in a gap would favour the suspects after it, and the gaps would grow ever wider.
        let mut word = cx.dice.below(self.bits.len() as u32) as usize;
        while self.bits[word] == 0 {
            word = cx.dice.below(self.bits.len() as u32) as usize;
            // A try is cheap: on average, 16 of them cost one unit.
            cx.budget.spend(u64::from(word.is_multiple_of(16)));
        }
        self.list(word, most, rows);
    }

    /// For a row that is no longer attacked.
    pub fn strike_off(&mut self, row: u32) {
        let word = &mut self.bits[row as usize / 64];
        let bit = 1 << (row % 64);
        self.count -= u32::from(*word & bit != 0);
        *word &= !bit;
    }

    /// A random attacked row of a complete list. The board must have a conflict.
    pub fn draw(&mut self, board: &Board, cx: &mut Context) -> u32 {
        loop {
            let rows = &mut self.complete.as_mut().expect("a fair draw has a complete list").rows;
            let place = cx.dice.below(rows.len() as u32) as usize;
            if board.is_attacked(rows[place], &cx.forbidden) {
                return rows[place];
            }
            let row = rows.swap_remove(place);
            self.strike_off(row);
        }
    }
}

impl Listener for Suspects {
    #[inline(always)]
    fn arrived(&mut self, row: u32, line: u32, others: u32) {
        if let Some(complete) = &mut self.complete {
            let xor = &mut complete.xor_of_rows[line as usize];
            let resident = std::mem::replace(xor, *xor ^ row);
            if others == 1 {
                self.placed(resident, true);
            }
        }
    }

    #[inline(always)]
    fn left(&mut self, row: u32, line: u32) {
        if let Some(complete) = &mut self.complete {
            complete.xor_of_rows[line as usize] ^= row;
        }
    }

    #[inline(always)]
    fn placed(&mut self, row: u32, has_conflict: bool) {
        let word = &mut self.bits[row as usize / 64];
        let new = !*word & u64::from(has_conflict) << (row % 64);
        *word |= new;
        self.count += u32::from(new != 0);
        if let Some(complete) = &mut self.complete
            && new != 0
        {
            complete.rows.push(row);
        }
    }
}
