//! The list of attacked queens.

use crate::context::Context;
use crate::memory;
use crate::message::Result;

/// Rows that were attacked when they were listed. A row that no longer is stays until it is drawn.
///
/// A queen that arrives on a line attacks the one that was alone there. A complete list finds that
/// one from the XOR of the rows on each line. Without the XORs, which are most of a board's memory,
/// only the arriving queen is listed. That still lists a queen of every attacking pair.
pub struct Suspects {
    n: u32,
    /// The number of lines that have an XOR: all or none.
    lines: usize,
    rows: Vec<u32>,
    listed: Vec<u32>,
    xor_of_rows: Vec<u32>,
}

impl Suspects {
    pub fn new(n: u32, lines: usize, complete: bool) -> Result<Self> {
        let lines = if complete { lines } else { 0 };
        Ok(Self {
            n,
            lines,
            rows: memory::reserve(n as usize)?,
            listed: memory::reserve(n.div_ceil(32) as usize)?,
            xor_of_rows: memory::reserve(lines)?,
        })
    }

    pub fn clear(&mut self) {
        self.rows.clear();
        self.listed.clear();
        self.xor_of_rows.clear();
    }

    /// Zeroes a piece after `clear`. False once all is ready.
    pub fn prepare(&mut self, cx: &mut Context) -> bool {
        memory::fill(&mut self.listed, self.n.div_ceil(32) as usize, 0, cx)
            || memory::fill(&mut self.xor_of_rows, self.lines, 0, cx)
    }

    #[inline(always)]
    pub fn rows(&self) -> &[u32] {
        &self.rows
    }

    #[inline(always)]
    pub fn insert(&mut self, row: u32) {
        let (word, bit) = (&mut self.listed[row as usize / 32], 1 << (row % 32));
        if *word & bit == 0 {
            *word |= bit;
            self.rows.push(row);
        }
    }

    #[inline(always)]
    pub fn remove_at(&mut self, index: usize) {
        let row = self.rows.swap_remove(index);
        self.listed[row as usize / 32] &= !(1 << (row % 32));
    }

    /// Notes that `row` joins `others` queens on `line`.
    #[inline(always)]
    pub fn arrive(&mut self, row: u32, line: u32, others: u32) {
        if let Some(xor) = self.xor_of_rows.get_mut(line as usize) {
            let resident = *xor;
            *xor ^= row;
            if others == 1 {
                self.insert(resident);
            }
        }
    }

    #[inline(always)]
    pub fn leave(&mut self, row: u32, line: u32) {
        if let Some(xor) = self.xor_of_rows.get_mut(line as usize) {
            *xor ^= row;
        }
    }
}
